"""What lets phones and the table page come back after a restart: the address, the codes and the seats."""

from contextlib import suppress
from dataclasses import dataclass

from narrator.storage.records import as_record, read_stored, write_record

FORMAT = 1


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    # The hash of the token in its phone's link. The token itself is kept nowhere.
    key: str | None = None
    # Whom its player, once out, takes for the gang.
    guess: tuple[int, ...] = ()


@dataclass(frozen=True)
class PhoneRecord:
    """The names of these fields, and of `Seat`'s, are the stored keys: add to them, never rename."""

    # The file name of the game's journal.
    game: str
    host: str
    port: int
    code: str
    seats: tuple[Seat, ...]
    table_key: str = ""
    # The phones that had joined or were waiting to, whether or not that game was still on.
    known: tuple[Seat, ...] = ()


def recall_phones() -> PhoneRecord | None:
    """Without a record a game still resumes, and each player asks for their seat again."""
    return as_record(read_stored("phones.json"), PhoneRecord)


def remember_phones(record: PhoneRecord) -> None:
    """A full disk doesn't stop a game, and the journal is what warns of it."""
    with suppress(OSError):
        write_record("phones.json", FORMAT, record)
