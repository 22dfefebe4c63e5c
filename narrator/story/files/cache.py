"""Keeps what has been read from the shipped files on disk, since reading them is a third of a start."""

import os
import pickle
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import TypeVar, cast

from platformdirs import user_cache_path

from narrator.story import shipped
from narrator.whole_files import replacing

Read = TypeVar("Read")


def kept_between_runs(read: Callable[..., Read]) -> Callable[..., Read]:
    """Like `functools.cache`. `read` may depend on nothing but the shipped files and this package."""

    @cache
    @wraps(read)
    def kept(*arguments: Hashable) -> Read:
        call = ascii((shipped.STORIES, read.__qualname__, arguments))
        file = user_cache_path("mafia-narrator", False) / "stories" / f"{zlib.crc32(call.encode()):08x}"
        # Unpickling what a power cut left behind can raise anything.
        with suppress(Exception), file.open("rb") as stored:
            if pickle.load(stored) == (call, _version()):
                return cast(Read, pickle.load(stored))
        stamp, result = (call, _version()), read(*arguments)
        with suppress(OSError):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(file) as draft:
                draft.write_bytes(pickle.dumps(stamp) + pickle.dumps(result))
        return result

    return kept


@cache
def _version() -> int:
    """Changes with any shipped file, and with the code that reads them."""
    code = Path(shipped.__file__).parent.rglob("*.py")
    files = filter(os.path.isfile, (*shipped.STORIES.rglob("*.*"), *shipped.VOICES.rglob("*.*"), *code))
    return zlib.crc32(ascii([(stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, files)]).encode())
