"""`narrator print`, and what it puts on paper."""

import resource
import signal
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from narrator.cli.main import main
from narrator.errors import BadInput, NarratorError
from narrator.printing import fonts
from narrator.storage.slip_register import Register
from narrator.story.loading.library import story_files
from tests.script.codes.aloud import NARRATOR
from tests.script.codes.reading import page_ink, read_slips
from tests.script.codes.table import story_named

pytestmark = [pytest.mark.usefixtures("home"), pytest.mark.slow]


def printed(*arguments):
    before = set(Path().glob("*.pdf"))
    assert main(["print", *map(str, arguments)]) == 0
    (path,) = set(Path().glob("*.pdf")) - before
    return path


def text_of(path):
    return [piece.text for page in PdfReader(path).pages for piece in page_ink(page)]


def theme(**names):
    path = Path("theme.yaml")
    roles = "".join(f"  {role}: {{name: {name}}}\n" for role, name in names.items())
    path.write_text(f"extends: classic\ntitle: Theme\nroles:\n{roles}", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("story", "players", "paper", "pages", "inches"),
    [
        ("classic", 5, "a4", 3, 8.27),
        ("classic", 18, "letter", 9, 8.5),
        ("classic", 20, "a4", 20, 11.69),
        ("forest", 16, "letter", 8, 8.5),
        ("sport", 10, "letter", 10, 8.5),
    ],
)
def test_every_seat_gets_a_whole_slip_in_large_type(story, players, paper, pages, inches):
    path = printed(story, "--players", players, "--paper", paper)
    slips, record = read_slips(path), Register().load(1)
    assert [slip.seat for slip in slips] == list(range(1, players + 1))
    for slip in slips:
        assert slip.code_size >= 12
        assert slip.codes == {
            row: [record.codes(slip.seat, row, line) for line in range(record.codes_a_night)]
            for row in range(13)
        }
    sheets = PdfReader(path).pages
    assert (len(sheets), round(sheets[0].mediabox.width / 72, 2)) == (pages, inches)


def test_only_the_seat_and_the_set_stand_above_the_fold_line():
    page = PdfReader(printed("classic", "--players", "Ann,Bob,Cyd,Dee,Eve")).pages[0]
    whose, which, *hidden = page_ink(page)
    line = (6.5 + 11) / 25.4 * 72
    assert "Ann" in whose.text and Register().load(1).stamp in which.text
    assert max(whose.y, which.y) < line < min(piece.y - piece.size * 0.75 for piece in hidden)


def test_each_game_gets_a_set_of_its_own_and_the_file_is_private(capsys):
    path = printed("--players", 5, "--games", 2)
    slips = read_slips(path)
    assert [slip.number for slip in slips] == [1] * 5 + [2] * 5
    assert len({str(slip.codes[2]) for slip in slips}) == 10
    assert path.stat().st_mode & 0o077 == 0
    assert "narrator play classic --players 5 --secrets codes" in capsys.readouterr().out


def test_a_file_is_never_overwritten():
    Path("classic-set-1.pdf").write_text("mine")
    assert printed("--players", 5).name == "classic-set-1_2.pdf"
    assert Path("classic-set-1.pdf").read_text() == "mine"


def test_a_full_disk_leaves_no_file_and_no_set():
    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    command = [NARRATOR[0], "-B", *NARRATOR[1:], "print", "--players", "5"]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=small_disk)
    assert done.returncode == 1 and "free some space" in done.stderr
    assert list(Path().iterdir()) == [] and Register().numbers() == []


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("classic", "add --players"),
        ("classic --players 4", "5 to 20"),
        ("classic --players 5 --games 0", "1 to 20"),
        ("classic --players 5 --games 2 --secrets cards", "leave out --games"),
        ("classic --players Ann,Ann,Cyd,Dee,Eve", "another name"),
        ("classic --players 5 --font missing.ttf", ".ttf or .otf"),
        ("sport --secrets cards", "use --secrets codes"),
    ],
)
def test_bad_input_names_its_cure_and_leaves_nothing(arguments, cure):
    with pytest.raises(BadInput, match=cure):
        main(["print", *arguments.split()])
    assert list(Path().iterdir()) == [] and Register().numbers() == []


def test_english_needs_no_font(monkeypatch):
    monkeypatch.setattr(fonts, "font_folders", list)
    assert any("Zoë" in text for text in text_of(printed("--players", "Zoë,Bob,Cyd,Dee,Eve")))


def test_role_names_in_other_alphabets_are_printed_as_written():
    slips = read_slips(printed(theme(boss="главарь", citizen="πολίτης"), "--players", 5))
    assert {"Главарь", "Πολίτης"} < set(slips[0].roles.values())


def test_a_letter_that_no_font_has_is_refused_and_a_named_font_cures_it(monkeypatch):
    (found,) = fonts.FontFinder(None).covering("главарь")
    monkeypatch.setattr(fonts, "font_folders", list)
    with pytest.raises(NarratorError, match="--font, or install"):
        printed(theme(boss="главарь"), "--players", 5)
    assert Register().numbers() == []
    assert "Главарь" in text_of(printed("theme.yaml", "--players", 5, "--font", found.regular))


def test_a_name_stays_text():
    name = "**A** (b) \\ nb"
    assert any(name in text for text in text_of(printed("--players", f"{name},Bob,Cyd,Dee,Eve")))


def test_the_kit_has_a_card_for_each_role_and_a_guide_with_a_picture():
    story = story_named("forest")
    path = printed("forest", "--players", 9, "--secrets", "cards", "--preset", "standard")
    guide, *sheets = PdfReader(path).pages
    ink = [piece for page in sheets for piece in page_ink(page)]
    cards = " ".join(piece.text.lower() for piece in ink if 14 < piece.size <= 20)
    counts = {
        role: cards.count(story.role_name(role).lower()) for role in ("thief", "sheriff", "animal", "deputy")
    }
    assert counts == {"thief": 1, "sheriff": 1, "animal": 4, "deputy": 0}
    assert "Sideways: this player is gone" in guide.extract_text() and len(sheets) <= 3
    assert sum(piece.text in ("Red", "Black") for piece in ink) == 18
    assert story.role_name("trickster").lower() in guide.extract_text().lower()
    assert Register().numbers() == []


@pytest.mark.parametrize("name", story_files(None))
def test_every_shipped_story_prints_within_the_page(name):
    rulebook = story_named(name).rulebook
    way = "cards" if rulebook.one_night else "codes"
    paths = [printed(name, "--players", rulebook.fewest_players, "--paper", "letter", "--secrets", way)]
    if not rulebook.fixed_deck:
        paths += [
            printed(name, "--players", rulebook.most_players, "--paper", "letter", "--secrets", "cards")
        ]
    for page in (page for path in paths for page in PdfReader(path).pages):
        assert all(18 < piece.y < page.mediabox.height - 18 and piece.size >= 6 for piece in page_ink(page))
