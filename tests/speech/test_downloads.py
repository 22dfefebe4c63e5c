"""Downloads, from a server of the test's own."""

import hashlib
import threading
from contextlib import closing
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from narrator.cli.wiring.voice_choice import voice_spec
from narrator.speech.downloads import CHUNK_BYTES, Download, DownloadFailed, fetch, models_folder
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.speaking.synthesis_queue import open_synthesis
from narrator.speech.speaking.voices import PIPER_VOICES
from narrator.story.loading.library import find_story

MODEL = bytes(range(256)) * 2000


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.server.replies.pop(0)
        wanted = self.headers["Range"] if self.server.resumes else None
        start = int(wanted.removeprefix("bytes=").rstrip("-")) if wanted else 0
        self.server.asked.append((self.path, start))
        self.send_response(self.server.refusal if body is None else 206 if start else 200)
        self.send_header("Content-Length", str(len(MODEL) - start))
        self.end_headers()
        self.wfile.write((body or b"")[start:])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.resumes, server.asked, server.refusal = True, [], 404
        url = f"http://127.0.0.1:{server.server_port}/model"
        server.download = Download(url, hashlib.sha256(MODEL).hexdigest(), len(MODEL), "voice/model.bin")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_an_interrupted_or_corrupt_download_is_redone(server, tmp_path):
    server.replies = [MODEL[:1000], MODEL[::-1], MODEL]
    steps = []
    path = fetch(server.download, lambda *step: steps.append(step), tmp_path)
    assert path.read_bytes() == MODEL
    assert list(path.parent.iterdir()) == [path]
    assert steps[-1] == ("voice/model.bin", len(MODEL), len(MODEL))


@pytest.mark.parametrize("resumes", [True, False])
def test_a_download_goes_on_after_every_break_even_in_the_next_run(server, tmp_path, resumes):
    breaks = [count * CHUNK_BYTES for count in range(1, 6)]
    server.resumes, server.replies = resumes, [*(MODEL[:end] for end in breaks), None, MODEL]
    with pytest.raises(DownloadFailed):
        fetch(server.download, folder=tmp_path)
    assert fetch(server.download, folder=tmp_path).read_bytes() == MODEL
    assert [start for _, start in server.asked] == ([0, *breaks, breaks[-1]] if resumes else [0] * 7)


def test_a_damaged_beginning_is_not_kept(server, tmp_path):
    server.replies = [MODEL[::-1][:CHUNK_BYTES], MODEL, MODEL]
    assert fetch(server.download, folder=tmp_path).read_bytes() == MODEL


@pytest.mark.parametrize("pinned", [None, MODEL[::-1]], ids=["missing", "different"])
def test_a_mirror_is_asked_for_the_pinned_revision_and_then_for_main(server, tmp_path, monkeypatch, pinned):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    server.replies = [pinned, MODEL]
    download = replace(server.download, url=PIPER_VOICES["en_US-john-medium"][0].url)
    assert fetch(download, folder=tmp_path).read_bytes() == MODEL
    assert [path.split("/")[4] for path, _ in server.asked] == ["v1.0.0", "main"]


def test_a_file_in_place_is_fetched_again_only_if_it_has_rotted(server, tmp_path):
    server.replies = [MODEL, MODEL]
    path = fetch(server.download, folder=tmp_path)
    fetch(server.download, folder=tmp_path)
    assert len(server.replies) == 1
    path.write_bytes(MODEL[::-1])
    assert fetch(server.download, folder=tmp_path).read_bytes() == MODEL


@pytest.mark.parametrize(
    ("replies", "cause"), [([MODEL[::-1]] * 3, "arrived damaged"), ([None], "answered 404")]
)
def test_a_download_that_fails_leaves_nothing_to_be_used(server, tmp_path, replies, cause):
    server.replies = replies
    with pytest.raises(DownloadFailed, match=f"{cause}.*narrator setup"):
        fetch(server.download, folder=tmp_path)
    assert not list((tmp_path / "voice").iterdir())


def test_too_many_requests_are_not_taken_for_being_offline(server, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
    server.refusal, server.replies = 429, [None, None]
    with pytest.raises(
        DownloadFailed, match=r"too many requests.*wait five minutes, then run `narrator setup`"
    ):
        fetch(replace(server.download, url=PIPER_VOICES["en_US-john-medium"][0].url), folder=tmp_path)
    assert len(server.asked) == 1


def test_no_network_is_one_sentence(server, tmp_path):
    server.shutdown()
    server.server_close()
    with pytest.raises(DownloadFailed, match=r"can't be reached.*online"):
        fetch(server.download, folder=tmp_path)


def test_a_folder_that_cannot_be_written_is_named(server, tmp_path):
    (tmp_path / "voice").touch()
    with pytest.raises(DownloadFailed, match=r"Can't save.*NARRATOR_MODELS"):
        fetch(server.download, folder=tmp_path)


def test_only_its_own_variable_moves_the_models(monkeypatch, tmp_path):
    monkeypatch.delenv("NARRATOR_MODELS", raising=False)
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path))
    assert tmp_path not in models_folder().parents
    monkeypatch.setenv("NARRATOR_MODELS", str(tmp_path))
    assert models_folder() == tmp_path


@pytest.mark.parametrize(
    ("name", "folder"), [("classic-es", "es/es_ES/davefx"), ("classic-ru", "ru/ru_RU/dmitri")]
)
def test_spanish_and_russian_fetch_a_voice_or_fall_back(server, tmp_path, monkeypatch, name, folder):
    """The real addresses, at a mirror of the test's own that serves stand-in bytes."""
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    spec, notices = voice_spec(find_story(name, None)), NoticeQueue()
    files = [
        replace(file, sha256=server.download.sha256, size=len(MODEL)) for file in PIPER_VOICES[spec.voice]
    ]
    monkeypatch.setitem(PIPER_VOICES, spec.voice, files)

    def voices():
        with closing(open_synthesis(spec, notices, models=tmp_path)) as synthesis:
            return [voice.identity.split()[0] for voice in synthesis._voices], notices.collect()

    server.replies = [None, None, MODEL, MODEL]
    assert voices() == (["system"], [Notice.FALLBACK_VOICE])
    assert voices() == (["piper", "system"], [])
    model = f"/rhasspy/piper-voices/resolve/v1.0.0/{folder}/medium/{spec.voice}.onnx"
    assert [path for path, _ in server.asked[-2:]] == [model, f"{model}.json"]
