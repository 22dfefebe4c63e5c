import pytest

from narrator.speech import studio


@pytest.fixture(autouse=True)
def speech_cache(tmp_path, monkeypatch):
    """Every test starts with nothing synthesised."""
    folder = tmp_path / "speech"
    monkeypatch.setattr(studio, "cache_folder", lambda: folder)
    return folder
