"""What is kept between runs never outlives the files that it was read from."""

import os
import shutil
import subprocess
import sys

import pytest

from narrator.story import shipped


@pytest.fixture
def checkout(tmp_path):
    for name in ("narrator", "scripts", "voices"):
        left_out = shutil.ignore_patterns("*.safetensors")
        shutil.copytree(shipped.STORIES.parent / name, tmp_path / name, ignore=left_out)
    return tmp_path


def title(checkout):
    show = "from narrator.story.loading.library import find_story; print(find_story('classic', None).title)"
    variables = {**os.environ, "PYTHONPATH": str(checkout), "XDG_CACHE_HOME": str(checkout / "cache")}
    return subprocess.check_output(
        [sys.executable, "-c", show], cwd=checkout, env=variables, text=True
    ).strip()


def kept(checkout):
    return {file: file.stat().st_mtime_ns for file in (checkout / "cache/mafia-narrator/stories").iterdir()}


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")
def test_it_is_used_until_it_is_damaged_or_a_story_changes(checkout):
    assert title(checkout) == "Classic Mafia"
    first = kept(checkout)
    assert title(checkout) == "Classic Mafia" and first and kept(checkout) == first

    for file in first:
        file.write_bytes(file.read_bytes()[:-20])
    assert title(checkout) == "Classic Mafia"

    story = checkout / "scripts/classic.yaml"
    story.write_bytes(story.read_bytes().replace(b"Classic Mafia", b"Classic Mobs!"))
    assert title(checkout) == "Classic Mobs!"


def test_a_cache_that_cannot_be_written_stops_nothing(checkout):
    (checkout / "cache").touch()
    assert title(checkout) == "Classic Mafia"
