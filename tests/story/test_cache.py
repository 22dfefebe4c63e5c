"""What is kept between runs never outlives the files that it was read from."""

import os
import shutil
import subprocess
import sys

import pytest

from narrator.story import shipped

SHOW = """
from narrator.story.catalogue import catalogue
from narrator.story.loading import library
from narrator.story.loading.languages import load_language

story = library.find_story("classic", None)
assert story.language is load_language("en")
assert all(line.cue is catalogue()[line.cue.name] and line.variants for line in story.lines.values())
print(story.title)
"""


@pytest.fixture
def checkout(tmp_path):
    for name in ("narrator", "scripts", "voices"):
        left_out = shutil.ignore_patterns("*.safetensors")
        shutil.copytree(shipped.STORIES.parent / name, tmp_path / name, ignore=left_out)
    return tmp_path


def title(checkout):
    variables = {**os.environ, "PYTHONPATH": str(checkout), "XDG_CACHE_HOME": str(checkout / "cache")}
    return subprocess.check_output(
        [sys.executable, "-c", SHOW], cwd=checkout, env=variables, text=True
    ).strip()


def kept(checkout):
    return {file: file.stat().st_mtime_ns for file in (checkout / "cache/mafia-narrator/stories").iterdir()}


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")
def test_it_is_used_until_it_is_damaged_or_a_story_changes(checkout):
    assert title(checkout) == "Classic Mafia"
    first = kept(checkout)
    assert any(b"'_shipped'" in file.read_bytes()[:1000] for file in first), "a story can't be pickled"
    assert title(checkout) == "Classic Mafia" and kept(checkout) == first

    for file in first:
        file.write_bytes(file.read_bytes()[:-20])
    assert title(checkout) == "Classic Mafia"

    story = checkout / "scripts/classic.yaml"
    story.write_bytes(story.read_bytes().replace(b"Classic Mafia", b"Classic Mobs!"))
    assert title(checkout) == "Classic Mobs!"


def test_a_cache_that_cannot_be_written_stops_nothing(checkout):
    (checkout / "cache").touch()
    assert title(checkout) == "Classic Mafia"
