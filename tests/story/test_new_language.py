"""Languages that are not shipped, added as docs/languages.md says."""

import io
import json
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml

from narrator.cli.main import main
from narrator.errors import BadInput
from narrator.script.made_up_games.sample_game import sample_evening
from narrator.story.authoring.samples import sample_lines
from narrator.story.loading.checking import check_story
from narrator.story.loading.library import find_story
from narrator.story.teller import Teller
from tests.story.test_russian import narrator

GUIDE = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
HEARD, LINES, CASES, GRAMMAR = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
NEW, CHECK, PLAY = map(shlex.split, re.findall("^narrator (.*)", GUIDE, re.MULTILINE))
# Stands for the translating of a line that the guide has no example of.
TRANSLATED = "Żż"


def filled(blanks, *examples):
    """Each blank gets the guide's words for it, or else its English with a mark."""
    given = [yaml.load(example, yaml.BaseLoader) for example in examples]
    rows, keys, english = [], [], ""
    for row in blanks.splitlines():
        if note := re.fullmatch(" *# English: (.*)", row):
            english = note[1]
        elif blank := re.fullmatch(r"( *)([\w.]+):", row):
            keys[len(blank[1]) // 2 :] = [blank[2]]
            values = given
            for key in keys:
                values = [value[key] for value in values if key in value]
            if english and values:
                row += f" {json.dumps(values[0], ensure_ascii=False)}"
            elif english:
                row += f" {english} {TRANSLATED}"
            english = ""
        rows.append(row)
    return "\n".join(rows)


def fill(author, *files):
    for file in files:
        path = author.folder / "languages/pl" / file
        author.write(filled(path.read_text(encoding="utf-8"), HEARD, LINES, CASES), path)


def check(capsys, name="polski"):
    capsys.readouterr()
    assert main(["check", name]) == 0
    return capsys.readouterr()


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NARRATOR_HOME", str(home := tmp_path_factory.mktemp("polish")))
        assert main(NEW) == 0
    return home / "stories"


@pytest.fixture
def polish(author, started):
    shutil.copytree(started, author.folder)
    fill(author, "language.yaml", "1-first-game.yaml")
    return find_story("polski", author.folder)


def play(home, *argv, typed):
    output = narrator(home, *argv, "--text", "--json", typed="\n".join(typed) + "\n")
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.slow
def test_a_game_is_played_once_the_first_two_files_are_filled_in(author, polish, tmp_path):
    shutil.copytree(author.folder, tmp_path / "home" / "stories")
    typed = ("nie", "gotowe", "już", "pięć", "narratorze, cofnij", "cztery")
    events = play(tmp_path, *PLAY, typed=(*typed, "winny", "szef", "tak"))
    said = [event["text"] for event in events if event["type"] == "say"]
    assert events[-1] == {"type": "end", "winner": "town", "winners": ["town"]}
    assert [text for text in said if TRANSLATED not in text] == [
        "Weźcie 6 kart.",
        "W mieście zapada noc. Zamknijcie oczy.",
        *["Raz, dwa, trzy! Kto ma najwięcej głosów?"] * 2,
    ]


def test_the_first_file_has_every_line_of_other_games_too(polish):
    games = (next(sample_evening(polish, (None,) * (5 + seed % 8), seed)) for seed in range(100, 130))
    cues = {cue for game in games for cue, _ in game}
    assert (cues | {"end.draw", "end.stalemate"}) & polish.untranslated == set()
    assert len(polish.untranslated) > 200


def test_plurals_and_lists_come_from_cldr(polish):
    tell = Teller(polish, ("Ala", "Ola", "Jan"), 0).tell
    cards = [tell("deck.take_brief", {"count": count}).text[7:-1] for count in (1, 2, 5, 12, 21, 22)]
    assert cards == ["1 kartę", "2 karty", "5 kart", "12 kart", "21 kart", "22 karty"]
    assert "Ala, Ola i Jan" in tell("vote.nominees", {"players": (1, 2, 3)}).text


@pytest.mark.slow
def test_check_says_what_is_left_until_nothing_is(author, polish, capsys):
    out, err = check(capsys, CHECK[1])
    assert "plays partly in English" in out
    assert re.findall(r"([\w-]+)\.yaml:1: warning: For", err) == ["2-spoken-set-up", "3-the-rest"]

    # As after a new release, with lines that no file has a blank for.
    (author.folder / "languages/pl/3-the-rest.yaml").unlink()
    assert main(["check", "polski", "--missing"]) == 0
    author.write(capsys.readouterr().out, "languages/pl/more.txt")
    fill(author, "more.txt")
    out, err = check(capsys)
    assert "ready to play" in out
    assert "English" not in err


@pytest.mark.slow
def test_play_says_when_a_game_needs_more(polish, capsys, monkeypatch):
    for preset, warns in (("party", False), ("standard", True)):
        monkeypatch.setattr("sys.stdin", io.StringIO())
        main([*PLAY, "--preset", preset, "--text"])
        assert ("will be in English" in capsys.readouterr().err) == warns


@pytest.mark.slow
def test_a_pack_brings_its_language_sounds_and_role(author, polish, tmp_path, monkeypatch):
    author.sound("dzwon.wav")
    author.write(
        "extends: classic\nlanguage: Polish\nlines: {game.welcome: '[sound dzwon.wav] Witajcie.'}\n"
        "roles: {robot: {team: town, does: protect, card: dżoker, from_players: 6}}",
        "zamek.yaml",
    )
    monkeypatch.chdir(tmp_path)
    assert main(["pack", "zamek"]) == 0
    narrator(empty := tmp_path / "empty", "install", tmp_path / "zamek.zip")
    typed = ("nie", "gotowe", "już", "cztery", "to wszystko", "pięć", "tak", "szef", "tak")
    events = play(empty, "play", "zamek", "--players", 6, typed=typed)
    said = " ".join(event["text"] for event in events if event["type"] == "say")
    assert events[-1] == {"type": "end", "winner": "town", "winners": ["town"]}
    assert all(words in said for words in ("Witajcie.", "Weźcie 6 kart.", "dżoker"))


def language(author, code, text=""):
    author.write(text or "voice: system", f"languages/{code}/language.yaml")
    return author.write(f"extends: classic\nlanguage: {code}")


@pytest.mark.parametrize(
    ("code", "said", "number"),
    [("de", "zwölf", 12), ("fr", "dix-sept", 17), ("pl", "Dwanaście.", 12), ("ja", "十二", 12)],
)
def test_a_number_is_understood_with_no_word_of_ours(author, capsys, monkeypatch, code, said, number):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{said}\n".encode())))
    assert main(["hear", "--text", "--story", str(language(author, code)), "--expect", "number"]) == 0
    assert json.loads(capsys.readouterr().out) == {"text": said, "answer": str(number), "sure": True}


def test_units_may_come_before_tens(author):
    assert find_story(str(language(author, "de")), None).language.number_forms(21) == ("einundzwanzig",)


def test_the_guides_grammar(author):
    words = "words: {place: vila, victim: homem}\n"
    words += "lines:\n  night.falls: De {the place}, {a victim}, {victim.plural}."
    story = find_story(str(language(author, "pt", GRAMMAR + words)), None)
    assert [line.text for _, line in sample_lines(story, "night.falls")] == ["Da vila, um homem, homens."]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("seat: numer", "put {number} in it"),
        ("answers: {yess: tak}", "did you mean yes?"),
        ("answers: {yes: tak, no: 'nie, tak'}", "'tak' also means yes"),
        ("numbers: {two: dwa}", "'two' is no number"),
        ("omen_words: kot, pies", "needs 3 different words"),
        ("locale: Poland", "no locale 'Poland'"),
        ("lines:\n  deck.take: '{count|a|b|c|d}'", "or 3 for counts like 1, 2, 5"),
    ],
)
def test_a_mistake_is_told_with_its_file(author, text, error):
    [problem] = check_story(language(author, "pl", text)).problems
    assert (problem.file.name, problem.is_error) == ("language.yaml", True)
    assert error in problem.message


@pytest.mark.parametrize("code", ["xx", "../pl", "", "Klingonese"])
def test_an_unknown_language_starts_nothing(author, code):
    with pytest.raises(BadInput, match="such as pl or Polish"):
        main(["new", "mine", "--language", code])
    assert not author.folder.exists()


def test_a_second_story_leaves_the_language_as_it_is(author, polish):
    assert main(["new", "Drugi", "--language", "Polish"]) == 0
    assert find_story("drugi", author.folder).language is polish.language


def test_a_story_in_a_shipped_language_starts_from_its_classic(author):
    assert main(["new", "Луна", "--language", "ru"]) == 0
    assert "extends: classic-ru" in (author.folder / "луна.yaml").read_text(encoding="utf-8")
    assert not (author.folder / "languages").exists()
