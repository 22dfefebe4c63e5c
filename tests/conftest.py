import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees or touches the user's games and settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("NARRATOR_HOME", str(folder))
    return folder
