"""An author's own sound files: inside the story's folder, really sound, and not too long."""

import math
from contextlib import suppress
from pathlib import Path

from narrator.story.files.document import Node
from narrator.story.files.folders import is_file
from narrator.story.files.reader import Reader
from narrator.story.loading.own_files import MISSING, find_own_file
from narrator.suggestions import closest

SOUND_SUFFIXES = (".wav", ".ogg", ".flac", ".mp3", ".m4a")
EFFECTS = tuple(
    """
    bell birds boing clock coins crow door drumroll fanfare footsteps gavel gong heartbeat howl knock magic
    owl rooster shot splash thunder trombone whistle wind
    """.split()  # noqa: SIM905
)


def find_sound(reader: Reader, node: Node, name: str, longest: int) -> Path | None:
    def fault_of(path: Path) -> str | None:
        if not is_file(path):
            sounds = (p.name for p in path.parent.glob("*") if p.suffix.lower() in SOUND_SUFFIXES)
            return f"is missing: did you mean {close}?" if (close := closest(name, sounds)) else MISSING
        if not (seconds := _length(path)):
            return "can't be played: save it again as WAV, OGG, FLAC, MP3 or M4A."
        if seconds > longest:
            return f"lasts {math.ceil(seconds * 10) / 10:g} seconds: cut it to {longest}."
        return None

    return find_own_file(reader, node, name, "sound", SOUND_SUFFIXES, fault_of)


def _length(path: Path) -> float:
    """0 if it can't be played. The libraries are imported late: they are slow to load on a Pi."""
    if path.suffix.lower() == ".m4a":
        import av

        # With its format named, a file that only claims to be M4A can't be a playlist that opens other files.
        unplayable = suppress(av.FFmpegError, OSError, IndexError, StopIteration)
        with unplayable, path.open("rb") as raw, av.open(raw, "r", "m4a") as file:
            next(file.decode(audio=0))
            return (file.duration or 0) / av.time_base
    else:
        import soundfile

        with suppress(RuntimeError, OSError, ValueError):
            return float(soundfile.info(str(path)).duration)
    return 0.0
