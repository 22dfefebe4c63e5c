"""The journal's format, JSON Lines: the plan, then the game's record, each line with a checksum."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from narrator.errors import NarratorError
from narrator.script.happenings import Happened
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry
from narrator.script.steps import ChooseSlips
from narrator.storage.format_1.plan import upgraded_plan
from narrator.storage.plan_record import from_record, to_record
from narrator.storage.slip_record import from_journal, to_journal

FORMAT = 2


class UnreadableJournal(NarratorError):
    pass


@dataclass
class Contents:
    # The first line, as it is stored.
    header: dict[str, Any]
    plan: Plan
    # The file up to the end of its last good line.
    good: bytes
    record: list[Entry | Happened] = field(default_factory=list)
    # The game was played to its end, or given up for a redeal.
    closed: bool = False
    # More was lost than a last line that a power cut tore.
    damaged: bool = False

    @property
    def is_old(self) -> bool:
        return bool(self.header["format"] < FORMAT)


def journal_line(fields: dict[str, Any]) -> bytes:
    return json.dumps({**fields, "crc": zlib.crc32(json.dumps(fields).encode())}).encode() + b"\n"


def first_line(plan: Plan) -> bytes:
    return journal_line({"format": FORMAT, "plan": to_record(plan)})


def line_for(item: Entry | Happened) -> bytes:
    if isinstance(item, Happened):
        return journal_line({"happened": item.what, "value": item.value})
    return journal_line({"ask": item.ask, "value": to_journal(item.slips) if item.slips else item.value})


def _fields(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        fields: dict[str, Any] = json.loads(line)
        if fields.pop("crc") == zlib.crc32(json.dumps(fields).encode()):
            return fields
    return None


def read_journal(path: Path, unsaved: bytes | None = None) -> Contents:
    """`unsaved` stands in for a file that is behind."""
    try:
        header, *lines = (unsaved or path.read_bytes()).splitlines(keepends=True) or [b""]
    except OSError as error:
        raise UnreadableJournal(
            f"The saved game {path} can't be read ({error.strerror}): check it."
        ) from None
    contents = _read_header(path, header)
    for number, line in enumerate(lines, 1):
        match _fields(line):
            case {"ask": ChooseSlips.id, "value": str(value)}:
                contents.record.append(_read_slips(path, value))
            case {"ask": str(ask), "value": str(value)}:
                contents.record.append(Entry(ask, value))
            case {"happened": str(what), "value": value}:
                contents.record.append(Happened(what, value))
            case {"undo_to": int(count)}:
                del contents.record[count:]
            case {"closed": True}:
                contents.closed = True
            case {"note": dict()}:
                pass
            case _:
                contents.damaged = number < len(lines)
                break
        contents.good += line
    return contents


def notes_if_closed(content: bytes) -> list[dict[str, Any]] | None:
    """What has been learnt of a game since its end, such as who won. The game itself is not read."""
    _, closed, rest = content.partition(journal_line({"closed": True}).rstrip())
    return (
        [fields["note"] for fields in map(_fields, rest.splitlines()) if fields and "note" in fields]
        if closed
        else None
    )


def _read_header(path: Path, line: bytes) -> Contents:
    with suppress(ValueError, KeyError, TypeError, AttributeError, RecursionError):
        if json.loads(line)["format"] > FORMAT:
            raise UnreadableJournal(f"The game {path} was saved by a newer narrator: update this one.")
        if header := _fields(line):
            stored = upgraded_plan(header["plan"]) if header["format"] < FORMAT else header["plan"]
            return Contents(header, from_record(stored), line)
    raise UnreadableJournal(f"The saved game {path} is damaged in its first line: start a new game.")


def _read_slips(path: Path, value: str) -> Entry:
    with suppress(ValueError, KeyError, TypeError):
        return Entry.of_slips(from_journal(value))
    raise UnreadableJournal(f"The record of the slips in {path} is damaged: start a new game.")
