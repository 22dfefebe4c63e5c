"""Models that are missing or damaged."""

import hashlib
import zipfile

import pytest

from narrator.errors import BadInput, NarratorError
from narrator.speech.downloads import Download
from narrator.speech.hearing import models
from narrator.speech.hearing.loading import open_ears
from narrator.speech.hearing.models import fetch_ears
from tests.speech.audience import phrase
from tests.speech.hearing.questions import answers, question, scene


@pytest.mark.parametrize("engine", ["whisper", "vosk"])
def test_a_missing_model_names_the_cure_and_leaves_nothing(engine, tmp_path):
    with pytest.raises(NarratorError, match="narrator setup"):
        open_ears(engine, "en", folder=tmp_path, download=False)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_damaged_whisper_model_names_its_folder(tmp_path, language):
    (tmp_path / models.whisper_name(language)).mkdir()
    with pytest.raises(NarratorError, match=f"damaged: delete .*{models.whisper_name(language)}"):
        open_ears("whisper", language, folder=tmp_path, download=False)


def test_the_adapter_is_small():
    assert models.ADAPTER.stat().st_size < 5_000_000


@pytest.mark.slow
def test_the_first_release_s_models_folder_needs_no_network(tmp_path):
    """The adapted model is made from the download that is there."""
    (tmp_path / "whisper-tiny").symlink_to(fetch_ears("whisper", "ru").parent / "whisper-tiny")
    ears = open_ears("whisper", "en", folder=tmp_path, download=False)
    for kind, text, value in [("seat", "five", "5"), ("command", "narrator, pause", "pause")]:
        assert answers(ears, question(kind), scene(0.5, phrase(text), 2)) == [(value, True)]


def test_english_is_never_heard_without_the_adapter(tmp_path):
    (tmp_path / models.whisper_name("ru")).mkdir()
    with pytest.raises(NarratorError, match="narrator setup"):
        fetch_ears("whisper", "en", folder=tmp_path, download=False)


def test_vosk_in_another_language_says_where_to_put_a_model(tmp_path):
    with pytest.raises(BadInput, match="vosk-ru"):
        open_ears("vosk", "ru", folder=tmp_path)


def test_a_vosk_model_that_would_ignore_the_grammar_is_refused(tmp_path):
    (tmp_path / "am").mkdir()
    (tmp_path / "am" / "final.mdl").touch()
    with pytest.raises(BadInput, match="takes no grammar"):
        open_ears("vosk", "en", folder=tmp_path)


def test_the_vosk_archive_is_unpacked_once(tmp_path, monkeypatch):
    archive = tmp_path / "small.zip"
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("small/am/final.mdl", "weights")
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    monkeypatch.setattr(models, "VOSK_ENGLISH", Download("", checksum, archive.stat().st_size, archive.name))
    folder = fetch_ears("vosk", "en", folder=tmp_path, download=False)
    assert (folder / "am" / "final.mdl").read_text() == "weights"
    archive.unlink()
    assert fetch_ears("vosk", "en", folder=tmp_path, download=False) == folder
