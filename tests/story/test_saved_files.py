"""Files as people really save and type them."""

import codecs
import json

import pytest
import yaml

from narrator.story.authoring.samples import sample_lines
from narrator.story.loading.library import find_story
from narrator.story.loading.voices import find_voice
from narrator.story.story import VoiceProfile

CLEAN = """\
rulebook: classic
title: Café Noir
words:
  place: café
roles:
  boss: {name: "Zoë, the chef", proper: yes}
rules:
  self_protect: no
lines:
  night.falls:
    - "It’s dark in {the place}."
    - Sleep well, {the boss}.
  day.breaks: yes
"""

SAVED = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "doubled cr": CLEAN.replace("\n", "\r\r\n").encode(),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252": CLEAN.encode("cp1252"),
    "decomposed": CLEAN.replace("é", "e\u0301"),
    "fenced": f"```yaml\n{CLEAN}```\n",
    "full width": CLEAN.replace("classic", "ｃｌａｓｓｉｃ"),
    "dos end": CLEAN + "\x1a",
    "curly quotes": CLEAN.replace(' "', " “").replace('"', "”"),
    "capitals": CLEAN.replace("rulebook: classic", "RuleBook: Classic")
    .replace("night.falls", "Night.Falls")
    .replace("self_protect: no", "Self Protect: FALSE")
    .replace("boss", "Boss"),
    "trailing spaces": CLEAN.replace("\n", " \t \n"),
    "tabs": CLEAN.replace("  ", "\t"),
    "hard spaces": CLEAN.replace(" ", "\u00a0"),
    "all indented": "".join(f"   {row}\n" for row in CLEAN.splitlines()),
    "list not indented": CLEAN.replace("    - ", "  - "),
    "bullets": CLEAN.replace("- ", "• "),
    "no space after marks": CLEAN.replace("- ", "-")
    .replace("title: ", "title:")
    .replace("place: ", "place :"),
    "blank lines and notes": CLEAN.replace("\n", "\n\n# a note: here\n"),
    "notes after values": CLEAN.replace("\n", "  # note\n"),
    "document marks": f"---\n{CLEAN}...\n",
    "wrapped": CLEAN.replace("Sleep well,", "Sleep\n      well,").replace("dark in", "dark\n      in"),
    "text below its key": CLEAN.replace("breaks: yes", "breaks:\n    yes"),
    "block": CLEAN.replace("breaks: yes", "breaks: |\n    yes"),
    "list of one": CLEAN.replace("breaks: yes", "breaks: [yes]"),
    "alias": CLEAN.replace("proper: yes", "proper: &y yes").replace("breaks: yes", "breaks: *y"),
    "json": json.dumps(yaml.load(CLEAN, yaml.BaseLoader), indent=2),
    "dumped": yaml.safe_dump(yaml.load(CLEAN, yaml.BaseLoader), width=20),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_saved_story_reads_like_the_clean_one(author, way):
    story = find_story(str(author.write(SAVED[way])), None)
    told = [line.text for cue in ("night.falls", "day.breaks") for _, line in sample_lines(story, cue)]
    assert told == ["It’s dark in the café.", "Sleep well, Zoë, the chef.", "yes"]
    assert (story.title, story.rulebook.options["self_protect"]) == ("Café Noir", "no")


@pytest.mark.parametrize("notes", [0, 60])
@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Ночной дозор", "cp1251"), ("Wilkołaki z Łodzi", "cp1250"), ("São João", "cp1252")],
)
def test_a_few_words_from_windows_among_english_notes(author, title, encoding, notes):
    english = "# This story already plays. Change what you like: the rest comes from classic.\n" * notes
    path = author.write(f"{english}rulebook: classic\ntitle: {title}\n".encode(encoding))
    assert find_story(str(path), None).title == title


def test_a_file_in_two_encodings_opens_and_says_so(author):
    story = find_story(str(author.write(CLEAN[:40].encode() + CLEAN[40:].encode("cp1252"))), None)
    [warning] = story.warnings
    assert warning.line == 2 and "not Unicode, or only in part" in warning.message
    assert story.title in warning.message


@pytest.mark.parametrize(
    "line",
    [
        "Night falls: sleep",
        "Cabin #1",
        "Night falls:",
        '"Run," he said',
        '"Run," he said, "now"',
        "“Run,” he said, “now”",
        "'Tis night",
        "*yawn* Good night",
        "&more besides",
        "!!python/object/apply:os.getcwd",
        "% of you, @home, `quietly`",
        "? Who",
        "> Go",
        "1:30",
        "no",
        "null",
        "007",
        "C:\\new",
    ],
)
@pytest.mark.parametrize("shape", ["\n    - {}", " {}"])
def test_a_line_is_read_as_written(author, line, shape):
    story = author.story("lines:\n  night.falls:" + shape.format(line))
    assert [told.text for _, told in sample_lines(story, "night.falls")] == [line]


def test_a_line_may_start_with_a_placeholder_or_hold_a_tab(author):
    assert author.says("{player} is\tout", "vote.out", player=1) == "Ann is out"
    assert author.says("{player}", "vote.out", player=1) == "Ann"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("lines:\n  night.falls: Cabin # 1", "3: What follows the # could be a note or words to say"),
        ("lines:\n  night.falls: [Cabin #1, Deck]", "3: Inside brackets a # starts a note"),
        ("lines:\n  night.falls: [Night falls: sleep]", "3: `night.falls` must be one piece of text"),
        ("lines:\n  night.falls:\n\t- Hush", "4: This line is indented with a tab and others with spaces"),
        ("lines:\n  night.falls:\n    - Hush\n     - Sleep", "5: This line is indented as if it went on"),
        ("lines:\n  night.falls: Hush\n    - Sleep", "4: This line is indented as if it went on"),
        ("lines:\n  night.falls: Hush\n   day.breaks: Up", "4: This line is indented as if it went on"),
        ("lines:\n   night.falls: Hush\n  day.breaks: Up", "4: This line doesn't fit with those above"),
        ("lines:\n  night.falls:\n    - Hush\n    Sleep", "5: This line is neither `key: value` nor part"),
        (
            "lines:\n  night.falls:\n    - Hush\n  #day.breaks:\n    - Up",
            "6: The cue above this line is still",
        ),
        ("lines:\n  night.falls:\n    -\n    - Hush", "4: `night.falls` is empty"),
        ('lines:\n  night.falls: "C:\\my"', "3: A \\ or a quote is out of place"),
        ("lines:\nnight.falls: Hush", "3: 'night.falls' is a cue: put it under `lines:`"),
        ("words: {place: ship\ntitle: A", "2: A bracket on this line is never closed"),
        ("words: {place: !big ship}", "2: A ! starts a YAML tag"),
        ("title: A\nTitle: B", "3: 'title' is already on line 2"),
        ("title: A\n---\ntitle: B", "4: A second document starts here"),
        ("title: *oops", "2: *oops refers to no &oops"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(author, text, error):
    assert [found[: len(error)] for found in author.errors(text)] == [error]


@pytest.mark.parametrize("start", [b"{\\rtf1 extends: classic}", b"PK\x03\x04\x14\x00", b"\xff\xfe\x00\xd8a"])
def test_a_word_processors_file_is_named_as_such(author, start):
    assert author.errors(start, start=None) == [
        "1: This is not a plain text file: save it as plain text, in UTF-8."
    ]


def test_notepads_file_name(author):
    author.write("rulebook: classic\n", "My Game.YAML.txt")
    assert find_story("my game", author.folder).title == "My game"


@pytest.mark.parametrize("pace", ["0.9", "0,9", ".90", "90%", "“0.9”", "0.9 # slower"])
def test_a_saved_voice_profile(author, pace):
    text = f"Engine: Piper\r\nVoice: EN_us-John-medium \r\nPace: {pace}\r\nNight Sound: Sea\r\n"
    author.write(text.encode("utf-16"), "voices/slow.yaml")
    assert find_voice("slow", author.folder) == VoiceProfile("piper", "en_US-john-medium", 0.9, "sea")
