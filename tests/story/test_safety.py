"""Stories get passed around, so one can reach nothing and exhaust nothing."""

import os

import pytest

from narrator.story import limits
from narrator.story.loading.checking import check_story
from narrator.story.shipped import RULEBOOKS
from narrator.story.teller import Teller


@pytest.mark.parametrize(
    "slot",
    ["{player.__class__}", "{player.seat.real}", "{player[0]}", "{player!r}", "{player:>9}", "{0}", "{}"],
)
def test_a_placeholder_reaches_no_attribute(author, slot):
    assert len(author.errors(f"lines:\n  vote.out: Bye {slot}")) == 1


def test_a_tag_runs_no_code(author, tmp_path):
    made = tmp_path / "made"
    errors = author.errors(f"words: {{place: !!python/object/apply:os.mkdir ['{made}']}}")
    assert errors[0].startswith("2: A ! starts a YAML tag")
    assert not made.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
@pytest.mark.parametrize("way", ["../{}", "..\\{}", "sub/../../{}", "{home}/{}", "link-{}", "up/{}"])
@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("rulebook: classic\nlines:\n  night.falls: [sound {}] Hush", "far.wav"),
        ("rulebook: classic\nvoice:\n  night_sound: {}", "far.wav"),
        ("rulebook: classic\nvoice: {}", "voice.yaml"),
        ("extends: {}", "far.yaml"),
        ("rulebook: {}", "book.yaml"),
    ],
)
def test_no_file_outside_the_folder_is_read(author, tmp_path, way, text, file):
    author.sound("far.wav")
    author.write("rulebook: classic", "far.yaml")
    author.write("engine: system", "voice.yaml")
    author.write((RULEBOOKS / "classic.yaml").read_bytes(), "book.yaml")
    assert author.errors(text.format(file), start=None) == []

    (author.folder / file).rename(tmp_path / file)
    (author.folder / f"link-{file}").symlink_to(tmp_path / file)
    (author.folder / "up").symlink_to(tmp_path)
    assert len(author.errors(text.format(way.format(file, home=tmp_path)), start=None)) == 1


@pytest.mark.parametrize(
    "code", ["\x1b[2J", "\x9b", "\x07", "\u202e", "\\e[2J", "\\x9b", "\\0", "\\u202e", "\\ud800"]
)
@pytest.mark.parametrize("text", ['title: "A{}"', 'lines: {{night.falls: "A{}"}}', '"A{}": b'])
def test_control_codes_are_refused_and_never_echoed(author, code, text):
    errors = author.errors(text.format(code))
    assert errors[0].startswith("2: ")
    assert all(error.isprintable() for error in errors)


def test_no_fact_carries_a_control_code_into_a_line(author):
    assert Teller(author.story(""), (), 0).tell("echo", {"words": "a\x1b[2J"}).text.isprintable()


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_a_files_name_is_made_printable(author):
    checked = check_story(author.write("rulebook: classic\ntitel: A", "a\x1b[2J.yaml"))
    assert str(checked.problems[0]).isprintable() and checked.draft.title.isprintable()


BOMB = "words:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20)
)
TOO_MUCH = {
    "The file is too big": "#" * limits.FILE_BYTES,
    "The file is too long": "\r" * 900_000,
    "This line is too long": "title: " + "a" * 50_000,
    "The file holds too much": "words: [\n" + ("a," * 1000 + "\n") * 30 + "]",
    "nested too deeply: keep to 12": "words: " + "[" * 5000 + "]" * 5000,
    "nested too deeply": "".join(" " * n + "a:\n" for n in range(1000)),
    "Aliases repeat too much": BOMB,
    "refers to no &a": "words: &a [*a]",
    "is too long: keep it to 2,000 letters": "lines:\n  night.falls: " + "a" * 2001,
    "is too long: keep it to 100 letters": "words:\n  place: " + "a" * 101,
    "too much to respell": "respell:\n" + "".join(f"  a{n}: b\n" for n in range(1001)),
    "too many roles": "roles:\n" + "".join(f"  a{n}: {{team: town, card: c{n}}}\n" for n in range(80)),
}


@pytest.mark.parametrize("error", TOO_MUCH)
def test_limits(author, error):
    assert [error in found for found in author.errors(TOO_MUCH[error])] == [True]


@pytest.mark.parametrize("row", ["plain words {}\n", "key{}: a\n"])
def test_a_file_that_is_no_story_gets_a_short_answer(author, row):
    assert len(author.errors("".join(map(row.format, range(5000))))) == limits.ERRORS


def test_a_long_chain_of_extends(author):
    for n in range(20):
        author.write(f"extends: s{n + 1}", f"s{n}.yaml")
    assert author.errors("extends: s0", start=None) == [
        "1: Too many stories extend one another: keep it to 10."
    ]


def test_sounds_must_be_sounds_of_a_fair_length(author):
    author.sound("long.wav", 61)
    author.sound("longer.flac", 301)
    author.write("not a sound", "fake.ogg")
    text = "voice: {night_sound: longer.flac}\nlines:\n  night.falls:\n"
    text += "".join(
        f"    - [sound {name}] Hush\n" for name in ("long.wav", "fake.ogg", "mine.yaml", "lung.wav")
    )
    assert author.errors(text) == [
        "2: The sound 'longer.flac' lasts 301 seconds: cut it to 300.",
        "5: The sound 'long.wav' lasts 61 seconds: cut it to 60.",
        "6: The sound 'fake.ogg' can't be played: save it again as WAV, OGG, FLAC, MP3 or M4A.",
        "7: The sound 'mine.yaml' is not named like one: use a file that ends in .wav, .ogg, .flac, .mp3, "
        ".m4a.",
        "8: The sound 'lung.wav' is missing: did you mean long.wav?",
    ]
