"""`narrator pack` and `narrator install`."""

import shutil
import stat
import unicodedata
import zipfile

import pytest
import soundfile

from narrator.cli import install, pack, preview
from narrator.errors import BadInput
from narrator.story import limits, shipped
from narrator.story.authoring.samples import sample_lines
from narrator.story.loading.library import find_story, list_stories
from tests.story.author_folder import command

MOON = """\
extends: base
title: Moon
voice: slow
roles:
  robot: {team: town, does: protect, card: a joker, from_players: 8}
lines:
  night.falls: [sound sounds/Hum.ogg] Close your eyes.
"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(entries, name="gift.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry, content in entries.items():
            archive.writestr(entry, content)
    return name


@pytest.mark.parametrize(
    ("name", "encoding", "form"),
    [("Ночной", "utf-8", "NFD"), ("señal", "utf-8", "NFD"), ("señal", "cp437", "NFC")],
)
def test_names_as_a_mac_or_windows_zips_them(author, tmp_path, name, encoding, form):
    """Neither marks a name as UTF-8, and `zipfile` can't be made to leave the mark out."""
    raw = unicodedata.normalize(form, name).encode(encoding)
    stand_in, sound = "Q" * len(raw), tmp_path / "hum.wav"
    soundfile.write(sound, [0.0] * 800, 8000)
    text = f"extends: classic\nlines:\n  night.falls: [sound {name}.wav] Hush."
    gift = tmp_path / zipped({f"{stand_in}.yaml": text, f"{stand_in}.wav": sound.read_bytes()})
    gift.write_bytes(gift.read_bytes().replace(stand_in.encode(), raw))
    assert command(install, gift) == 0
    assert find_story(name, author.folder).title == name.capitalize()


def test_a_pack_plays_in_an_empty_home(author, tmp_path, capsys):
    author.write(MOON, "moon.yaml")
    author.write("rulebook: book", "base.yaml")
    author.write((shipped.RULEBOOKS / "classic.yaml").read_bytes(), "book.yaml")
    author.write("engine: system\nnight_sound: wind.wav", "voices/slow.yaml")
    author.write("extends: classic", "private.yaml")
    author.sound("voices/wind.wav")
    author.sound("sounds/hum.ogg")
    said = [line.text for _, line in sample_lines(find_story("moon", author.folder))]
    assert command(pack, "moon") == 0
    assert sorted(zipfile.ZipFile("moon.zip").namelist()) == [
        *("base.yaml", "book.yaml", "moon.yaml", "sounds/hum.ogg", "voices/slow.yaml", "voices/wind.wav")
    ]

    shutil.rmtree(author.folder)
    assert command(install, (tmp_path / "moon.zip").rename("moon (1).zip")) == 0
    story = find_story("moon", author.folder)
    assert [line.text for _, line in sample_lines(story)] == said
    assert story.voice.night_sound == author.folder / "moon/voices/wind.wav"
    assert "Moon" in [listed.title for listed in list_stories(author.folder)]
    assert command(preview, "moon", "--players", 8) == 0
    assert "robot" in capsys.readouterr().out


def test_a_story_with_a_mistake_is_not_packed(author, tmp_path):
    with pytest.raises(BadInput, match="is missing"):
        command(pack, author.write("extends: classic\nvoice: {night_sound: gone.ogg}"))
    assert not list(tmp_path.glob("*.zip"))


def test_a_folder_zipped_by_hand_installs_without_its_clutter(author):
    entries = {"Moon/moon.yaml": "extends: classic", "Moon/run.sh": "", "__MACOSX/Moon/._moon.yaml": "\0"}
    assert command(install, zipped(entries)) == 0
    assert sorted(author.folder.rglob("*")) == [author.folder / "moon", author.folder / "moon/moon.yaml"]


def test_nothing_is_overwritten_unasked(author):
    command(install, zipped({"moon.yaml": "extends: classic\ntitle: Old"}))
    newer = zipped({"moon.yaml": "extends: classic\ntitle: New"})
    with pytest.raises(BadInput, match="add --replace"):
        command(install, newer)
    assert find_story("moon", author.folder).title == "Old"
    assert command(install, newer, "--replace") == 0
    assert find_story("moon", author.folder).title == "New"

    author.write("extends: classic", "sun.yaml")
    with pytest.raises(BadInput, match="You already have a story called sun"):
        command(install, zipped({"sun.yaml": "extends: forest"}), "--replace")


LINK = zipfile.ZipInfo("sound.wav")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        *(
            (name, "outside")
            for name in ("../a.yaml", "a/../../a.yaml", "..\\a.yaml", "C:a.yaml", ".. /a.yaml")
        ),
        ("{home}/a.yaml", "outside"),
        (LINK, "is a link"),
        ("a\x1b[2J.yaml", "is no name"),
    ],
)
def test_a_pack_that_reaches_outside_is_refused_with_nothing_written(author, tmp_path, entry, why):
    entry = entry.format(home=tmp_path) if isinstance(entry, str) else entry
    with pytest.raises(BadInput, match=why) as refusal:
        command(install, zipped({"moon.yaml": "extends: classic", entry: "a"}))
    assert str(refusal.value).isprintable()
    assert list(tmp_path.iterdir()) == [tmp_path / "gift.zip"]


@pytest.mark.parametrize(("limit", "most"), [("PACK_BYTES", 100_000), ("PACK_FILES", 1)])
def test_a_huge_pack_is_refused_with_nothing_written(author, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    with pytest.raises(BadInput, match="holds too much"):
        command(install, zipped({"moon.yaml": "extends: classic", "a.wav": bytes(200_000)}))
    assert not author.folder.exists()


@pytest.mark.parametrize(
    ("entries", "why"),
    [({"a.txt": "Hello"}, "holds no story"), ({"a.yaml": "extends: clasic"}, r"gift.zip.a\.yaml:1: error")],
)
def test_a_pack_that_cannot_play_leaves_nothing(author, entries, why):
    with pytest.raises(BadInput, match=why):
        command(install, zipped(entries))
    assert not list(author.folder.iterdir())


def test_a_download_that_was_cut_short(author, tmp_path):
    path = tmp_path / zipped({"moon.yaml": "extends: classic"})
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(BadInput, match="is damaged"):
        command(install, path)
