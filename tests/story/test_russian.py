"""The Russian classic: its grammar, a typed game, the system voice, and a real person's numbers."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from narrator.story.authoring.samples import sample_lines
from narrator.story.loading.languages import load_language
from narrator.story.loading.library import find_story
from narrator.story.teller import Teller
from tests.cli.machine.commands import NARRATOR, environment

# From Debian's asterisk-core-sounds-ru-wav: 5.wav is «пять», and h-5.wav «пятый».
DIGITS = Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU/digits")


@pytest.fixture(scope="module")
def story():
    return find_story("classic-ru", None)


def tell(story, cue, **facts):
    return Teller(story, (), seed=0).tell(cue, facts)


def narrator(folder, *argv, typed=""):
    done = subprocess.run(
        [NARRATOR, *map(str, argv)],
        input=typed,
        env=environment(folder),
        capture_output=True,
        encoding="utf-8",
        timeout=280,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("count", "seconds", "votes"),
    [
        (1, "секунда", "голос"),
        (2, "секунды", "голоса"),
        (5, "секунд", "голосов"),
        (11, "секунд", "голосов"),
        (21, "секунда", "голос"),
    ],
)
def test_plurals(story, count, seconds, votes):
    assert tell(story, "clock.warning", time=count).text == f"{count} {seconds}."
    assert tell(story, "vote.rest", player=3, count=count).text.endswith(f" {count} {votes}.")


def test_figures_are_spoken_in_their_gender_and_case(story):
    assert tell(story, "clock.warning", time=120).parts == ("две минуты.",)
    assert tell(story, "clock.warning", time=12 * 60).parts == ("12 минут.",)
    assert "от пяти до двадцати игроков" in tell(story, "lobby.player_limits", fewest=5, most=20).parts[0]


def test_roles_are_declined_and_verbs_agree(story):
    assert " мафии" in tell(story, "recap.missed", players=(1, 2)).text
    assert " доктора" in tell(story, "dawn.whose_marker", role="doctor").text
    assert tell(story, "end.win", team="town").text.endswith("Побеждают мирные жители!")
    assert tell(story, "end.win", team="mafia").text.endswith("Побеждает мафия!")


def test_no_english_is_left_but_the_commands_to_type(story):
    texts = (re.sub(r"«narrator \w+»", "", line.text) for _, line in sample_lines(story))
    assert [text for text in texts if re.search("[A-Za-z]", text)] == []


def test_every_english_answer_and_command_has_its_russian():
    english, russian = load_language("en"), load_language("ru")
    assert russian.answers.keys() == english.answers.keys()
    assert russian.commands.keys() == english.commands.keys()
    assert russian.numbers.keys() == english.numbers.keys()


def test_a_whole_game_typed_in_russian(tmp_path):
    typed = [
        *("нет", "готово", "готово"),
        # Day one: Борис is voted out, and declines to host.
        *("пятый", "ведущий, назад", "Борис", "всё", "три голоса", "да", "мирный", "нет"),
        # The mafia's cup holds 3, and the commissioner's is empty.
        *("номер три", "пусто", "да", "король червей"),
        *("четвёртого", "больше никого", "две руки", "да", "туз пик", "да"),
    ]
    game = ("classic-ru", "--players", "Анна,Борис,Вера,Глеб,Даша", "--text", "--json")
    output = narrator(tmp_path, "play", *game, typed="\n".join(typed) + "\n")
    events = [json.loads(line) for line in output.splitlines()]
    shown = [event["text"] for event in events if event.get("cue") == "card.shown"]
    assert events[-1] == {"type": "end", "winner": "town", "winners": ["town"]}
    assert [re.match(r"(\w+) — .*?(мирный житель|комиссар|дон)", text).groups() for text in shown] == [
        ("Борис", "мирный житель"),
        ("Вера", "комиссар"),
        ("Глеб", "дон"),
    ]


@pytest.mark.slow
def test_the_system_voice_speaks_russian(tmp_path, story):
    path = tmp_path / "line.wav"
    narrator(tmp_path, "preview", "classic-ru", "--cue", "lesson.idea", "--out", path)
    samples, rate = soundfile.read(path)
    letters = sum(map(str.isalpha, tell(story, "lesson.idea").text))
    assert np.abs(samples).max() > 0.1
    # A voice of another language spells Cyrillic out, which takes several times as long.
    assert 7 < letters / (len(samples) / rate) < 20


@pytest.mark.slow
@pytest.mark.skipif(not DIGITS.is_dir(), reason="needs the package asterisk-core-sounds-ru-wav")
def test_a_real_person_names_a_seat(tmp_path):
    seats, hiss = {}, np.random.default_rng(0)
    for seat in range(1, 11):
        for name in (f"{seat}.wav", f"h-{seat}.wav"):
            samples, rate = soundfile.read(DIGITS / name)
            # The recordings are cut close to the word, where a room would be quiet round it.
            padded = np.pad(samples, rate // 2)
            soundfile.write(tmp_path / name, padded + hiss.normal(0, 3e-4, len(padded)), rate)
            seats[str(tmp_path / name)] = str(seat)
    output = narrator(tmp_path, "hear", "--story", "classic-ru", "--expect", "seat", *seats)
    heard = [json.loads(line) for line in output.splitlines()]
    right = [answer for answer in heard if answer["answer"] == seats[answer["file"]]]
    assert [answer for answer in heard if answer["sure"] and answer not in right] == []
    assert len(right) >= 12
    assert sum(answer["sure"] for answer in right) >= 4
