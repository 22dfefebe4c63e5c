"""What the narrator's tables have heard, kept from one evening to the next."""

from contextlib import suppress
from dataclasses import dataclass

from narrator.storage.records import as_record, read_stored, write_record
from narrator.story.heard import Heard

FORMAT = 1
_FILE = "heard.json"


@dataclass(frozen=True)
class _Stored:
    lately: dict[str, list[int]]


def recall_heard() -> Heard:
    stored = as_record(read_stored(_FILE), _Stored)
    return Heard(stored.lately if stored else None)


def remember_heard(heard: Heard) -> None:
    with suppress(OSError):
        write_record(_FILE, FORMAT, _Stored({cue: list(marks) for cue, marks in heard.lately.items()}))
