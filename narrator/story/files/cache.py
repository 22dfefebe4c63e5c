"""Keeps what has been read from the shipped files on disk, since reading them is half of a start."""

import os
import pickle
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial, wraps
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from narrator.story import shipped
from narrator.whole_files import replacing

Read = TypeVar("Read")


# By the identity of a kept result, or of a value in one: the call that gives that very object.
_sources: dict[int, tuple[Callable[..., object], tuple[object, ...]]] = {}


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        """A story points to its language and its cues. With copies of them, `is` would fail."""
        return _sources.get(id(thing), NotImplemented)


def kept_between_runs(read: Callable[..., Read]) -> Callable[..., Read]:
    """Like `functools.cache`. `read` may depend only on the shipped files, this package and the rules."""

    @cache
    @wraps(read)
    def kept(*arguments: Hashable) -> Read:
        call = ascii((shipped.STORIES, read.__qualname__, arguments))
        result: Read = _stored(call, partial(read, *arguments))
        _sources[id(result)] = kept, arguments
        if isinstance(result, dict):
            _sources.update({id(value): (_value, (kept, arguments, key)) for key, value in result.items()})
        return result

    return kept


def _value(kept: Callable[..., Any], arguments: tuple[Hashable, ...], key: Hashable) -> object:
    return kept(*arguments)[key]


def _stored(call: str, read: Callable[[], Any]) -> Any:
    """It only saves time, so no fault in loading or saving counts. A damaged pickle can raise anything."""
    file = user_cache_path("mafia-narrator", False) / "stories" / f"{zlib.crc32(call.encode()):08x}"
    stamp = f"{call} {_version()}\n".encode()
    with suppress(Exception), file.open("rb") as stored:
        if stored.readline() == stamp:
            return pickle.load(stored)
    result = read()
    with suppress(Exception):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(file) as draft, draft.open("wb") as stored:
            stored.write(stamp)
            _Pickler(stored).dump(result)
    return result


@cache
def _version() -> int:
    """Changes with any shipped file, and with the code that reads them."""
    package = Path(shipped.__file__).parent
    code = (*package.rglob("*.py"), *package.with_name("rules").rglob("*.py"))
    files = filter(os.path.isfile, (*shipped.STORIES.rglob("*.*"), *shipped.VOICES.rglob("*.*"), *code))
    return zlib.crc32(ascii([(stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, files)]).encode())
