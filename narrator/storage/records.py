"""Small JSON files in the narrator's folder, each checked against the types of its dataclass."""

import json
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypeVar

from narrator.storage.home import home_folder, write_privately

Record = TypeVar("Record")


def read_stored(name: str) -> dict[str, Any]:
    """Empty if the file is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(stored := json.loads((home_folder() / name).read_bytes()), dict):
            return stored
    return {}


def as_record(stored: object, kind: type[Record]) -> Record | None:
    """None if it doesn't fit. A missing or null key has its default, and an unknown one is left out."""
    if not (stored and isinstance(stored, dict)):
        return None
    import msgspec  # Only now, since a first start has nothing stored to wait for.

    try:
        return msgspec.convert({key: value for key, value in stored.items() if value is not None}, kind)
    except (ValueError, msgspec.ValidationError):
        return None


def write_record(name: str, format_: int, record: Any) -> None:
    write_privately(home_folder() / name, json.dumps({"format": format_, **asdict(record)}).encode())
