import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A device that has printed nothing, and an empty folder to print into."""
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path / "home"))
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    return tmp_path / "home"
