"""Keeps synthesised pieces on disk, or in memory when the disk won't take them."""

import hashlib
import io
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import soundfile
from platformdirs import user_cache_path

from narrator.speech.sound.clips import RATE, Clip
from narrator.whole_files import replacing

# About two hours of speech. The pieces that were used longest ago go first.
DISK_BYTES = 200_000_000
# About six minutes: more than is ever prepared for one night.
MEMORY_BYTES = 16_000_000
# Trimming goes well under the limit, so that it is rare.
TRIM_TO = 0.8
# Raise it when the same text should sound different.
VERSION = 1


def cache_folder() -> Path:
    return user_cache_path("mafia-narrator", False) / "speech"


def key_for(identity: str, text: str) -> str:
    return hashlib.sha256(f"{VERSION}\n{identity}\n{text}".encode()).hexdigest()[:32]


class SpeechCache:
    """Readable by its owner alone, since what was prepared holds names and may hint at a game."""

    def __init__(self, folder: Path, on_full: Callable[[], None], limit: int = DISK_BYTES) -> None:
        self._folder = folder
        self._on_full = on_full
        self._limit = limit
        self._bytes_on_disk = limit  # Unknown, so the first write counts them.
        self._warned = False
        self._lock = threading.Lock()
        self._in_memory: dict[str, Clip] = {}

    def has(self, key: str) -> bool:
        """Also marks it as used, so that what is prepared is not trimmed away."""
        try:
            os.utime(self._path(key))
        except OSError:
            return key in self._in_memory or os.access(self._path(key), os.R_OK)
        return True

    def get(self, key: str) -> Clip | None:
        if (clip := self._in_memory.get(key)) is not None:
            return clip
        try:
            # FLAC has checksums, so a damaged file is a miss and never a screech.
            with soundfile.SoundFile(io.BytesIO(self._path(key).read_bytes())) as file:
                stored: Clip = file.read(dtype="int16")
                if len(stored) == file.frames:
                    return stored
        except (OSError, ValueError, MemoryError, soundfile.SoundFileError):
            pass
        return None

    def put(self, key: str, clip: Clip) -> None:
        try:
            if len(clip):  # FLAC can't hold nothing.
                self._write(key, clip)
                return
        except OSError:
            if not self._warned:
                self._warned = True
                self._on_full()
        with self._lock:
            self._in_memory[key] = clip
            while sum(kept.nbytes for kept in self._in_memory.values()) > MEMORY_BYTES:
                del self._in_memory[next(iter(self._in_memory))]

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.flac"

    def _write(self, key: str, clip: Clip) -> None:
        encoded = io.BytesIO()
        soundfile.write(encoded, clip, RATE, format="FLAC")
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(self._path(key)) as partial:
            partial.touch(mode=0o600)
            size = partial.write_bytes(encoded.getvalue())
        self._bytes_on_disk += size
        if self._bytes_on_disk > self._limit:
            self._bytes_on_disk = self._trim()

    def _trim(self) -> int:
        """Returns the bytes that remain."""
        files = []
        for path in self._folder.iterdir():
            with suppress(OSError):  # Another copy of the program may be trimming too.
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        total = sum(size for _, size, _ in files)
        if total > self._limit:
            for _, size, path in sorted(files):
                if total <= self._limit * TRIM_TO:
                    break
                path.unlink(missing_ok=True)
                total -= size
        return total
