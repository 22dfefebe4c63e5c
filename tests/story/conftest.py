import pytest

from tests.story.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The user's own stories folder."""
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path))
    return Desk(tmp_path / "stories")
