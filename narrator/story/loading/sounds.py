"""An author's own sound files: inside the story's folder, really sound, and not too long."""

import math
from contextlib import suppress
from pathlib import Path

from narrator.story.files.document import Node
from narrator.story.files.folders import inside, is_file
from narrator.story.files.reader import Reader
from narrator.story.text import quoted
from narrator.suggestions import closest

SOUND_SUFFIXES = (".wav", ".ogg", ".flac", ".mp3", ".m4a")
EFFECTS = tuple(
    """
    bell birds boing clock coins crow door drumroll fanfare footsteps gavel gong heartbeat howl knock magic
    owl rooster shot splash thunder trombone whistle wind
    """.split()  # noqa: SIM905
)


def find_sound(reader: Reader, node: Node, name: str, longest: int) -> Path | None:
    path = inside(node.file.parent, name)
    if path is None:
        fault = "is outside this file's folder: copy it into the folder and give just its name."
    elif not name.lower().endswith(SOUND_SUFFIXES):
        fault = f"is not named like one: use a file that ends in {', '.join(SOUND_SUFFIXES)}."
    elif not is_file(path):
        close = closest(name, (p.name for p in path.parent.glob("*") if p.suffix.lower() in SOUND_SUFFIXES))
        fault = f"is missing: did you mean {close}?" if close else "is missing: put it in this file's folder."
    elif not (seconds := _length(path)):
        fault = "can't be played: save it again as WAV, OGG, FLAC, MP3 or M4A."
    elif seconds > longest:
        fault = f"lasts {math.ceil(seconds * 10) / 10:g} seconds: cut it to {longest}."
    else:
        reader.files.add(path)
        return path
    reader.error(node, f"The sound {quoted(name)} {fault}")
    return None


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
