"""Fetches models from their publishers, and never hands over a file that fails its checksum."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import TypeAlias
from urllib.parse import urlsplit

from platformdirs import user_cache_path

from narrator.errors import NarratorError

# Short, so that a machine with no network soon plays without the model.
CONNECT_SECONDS = 5
# The longest wait for the next bytes. Mirrors can be slow to start a large file.
STALL_SECONDS = 60
# Attempts that bring damaged bytes or none. One that breaks off after some good ones is not counted.
ATTEMPTS = 3
CHUNK_BYTES = 1 << 16
HUGGING_FACE = "https://huggingface.co"

# Called with the file's name, the bytes so far and the bytes in all.
Progress: TypeAlias = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Download:
    url: str
    sha256: str
    size: int
    # The file's path inside the models folder.
    name: str


class DownloadFailed(NarratorError):
    """A model is not on this machine and could not be fetched."""


def no_room(path: Path, error: OSError) -> DownloadFailed:
    cure = "make room there, or set NARRATOR_MODELS to a folder that can be written."
    return DownloadFailed(f"Can't save {path.name} in {path.parent} ({error.strerror}): {cure}")


def models_folder() -> Path:
    named = os.environ.get("NARRATOR_MODELS")
    return Path(named).expanduser() if named else user_cache_path("mafia-narrator", False) / "models"


def is_intact(download: Download, path: Path) -> bool:
    try:
        if path.stat().st_size != download.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == download.sha256
    except OSError:
        return False


def fetch(download: Download, progress: Progress | None = None, folder: Path | None = None) -> Path:
    """The verified file. Opens no connection if it is in place, and goes on from where a break left it."""
    path = (folder or models_folder()) / download.name
    partial = path.with_name(f"{path.name}.part")
    urls, failures = _urls(download), 0
    try:
        while not is_intact(download, path):
            if failures == ATTEMPTS:
                raise DownloadFailed(
                    f"{download.name} arrived damaged or cut short {ATTEMPTS} times: "
                    "check the network, then run `narrator setup`."
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            if (before := _size(partial)) < download.size:
                _transfer(download, urls, partial, progress)
            if is_intact(download, partial):
                with suppress(FileNotFoundError):  # Another copy of the program got there first.
                    partial.replace(path)
            elif not before < _size(partial) < download.size:
                failures += 1
                if _size(partial) >= download.size:
                    partial.unlink(missing_ok=True)
                    urls.reverse()
    except OSError as error:
        raise no_room(path, error) from error
    return path


def _urls(download: Download) -> list[str]:
    """Some mirrors have only the main branch. The checksum says whether that is still the same file."""
    if not download.url.startswith(f"{HUGGING_FACE}/"):
        return [download.url]
    endpoint = (os.environ.get("HF_ENDPOINT") or HUGGING_FACE).strip().rstrip("/")
    file = download.url.removeprefix(HUGGING_FACE)
    return [endpoint + file, endpoint + re.sub("/resolve/[^/]+/", "/resolve/main/", file, count=1)]


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _transfer(download: Download, urls: list[str], partial: Path, progress: Progress | None) -> None:
    """Adds whatever arrives from the first address that has the file. The caller judges it."""
    import requests  # Slow to import, and most runs fetch nothing.

    start = _size(partial)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
    try:
        for url in urls:
            response = requests.get(
                url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)
            )
            if response.ok or response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                break
            response.close()
        response.raise_for_status()
    except requests.RequestException as error:
        host, status = urlsplit(url).hostname or url, getattr(error.response, "status_code", None)
        raise DownloadFailed(f"Can't download {download.name}, since {host} {_why(status)}") from error
    partial.touch()
    # Never appended, so that two copies of the program that fetch at once write the same bytes in each place.
    with response, partial.open("r+b") as file:
        file.seek(start if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0)
        with suppress(requests.RequestException):
            for chunk in response.iter_content(CHUNK_BYTES):
                file.write(chunk)
                if file.tell() > download.size:
                    break
                if progress:
                    progress(download.name, file.tell(), download.size)
        file.flush()
        os.fsync(file.fileno())


def _why(status: int | None) -> str:
    if status is None:
        return "can't be reached: run `narrator setup` once this machine is online."
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return "has had too many requests from this network: wait five minutes, then run `narrator setup`."
    return f"answered {status}: run `narrator setup` again later."
