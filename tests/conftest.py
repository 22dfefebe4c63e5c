import gc
import os
import signal
import sys
import tempfile
from pathlib import Path

import pytest

# Otherwise each of the hundreds of narrators that the tests start would compile all of its source again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_configure():
    """A background job ignores these signals, and so would every narrator that a test starts and signals.

    A handler that does nothing keeps them ignored here, but is not inherited.
    """
    for name in ("SIGINT", "SIGQUIT", "SIGHUP", "SIGTSTP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def pytest_collection_modifyitems(items):
    """The longest games start first."""
    items.sort(key=lambda item: "whole_games" not in item.nodeid)


def pytest_collection_finish():
    """The collector need not look through all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """Only a power cut would show the difference. The commands that tests start do still wait."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees or touches the user's games and settings."""
    folder = Path(tempfile.mkdtemp(prefix="home-", dir=tmp_path_factory.getbasetemp()))
    monkeypatch.setenv("NARRATOR_HOME", str(folder))
    return folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A device that has printed nothing, and an empty folder to print into."""
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    return tmp_path / "home"
