"""What the narrator remembers between games: the volume that was asked for, and the last table."""

from dataclasses import dataclass, field

from narrator.errors import BadInput
from narrator.storage.records import as_record, read_stored, write_record
from narrator.story.text import clean_name

FORMAT = 1
_FILE = "memory.json"
# Far past the loudest setting, to which the speaker holds any volume.
_LOUDEST = 100


@dataclass(frozen=True)
class LastTable:
    """The names of these fields are the stored keys, here and in `Memory`: add to them, never rename."""

    story: str
    names: list[str | None]
    secrets: str
    host: bool = False
    roles: dict[str, int] | None = None
    rules: dict[str, str] = field(default_factory=dict)
    role_changes: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Memory:
    volume: float | None = None
    table: LastTable | None = None


def recall() -> Memory:
    """It is only a convenience, so any part that can't be read is as good as none."""
    stored = read_stored(_FILE)
    volume, table = stored.get("volume"), as_record(stored.get("table"), LastTable)
    is_volume = isinstance(volume, int | float) and 0 < volume <= _LOUDEST
    return Memory(volume if is_volume else None, table if table and _is_sound(table) else None)


def remember(memory: Memory) -> None:
    write_record(_FILE, FORMAT, memory)


def _is_sound(table: LastTable) -> bool:
    try:
        has_clean_names = all(name is None or clean_name(name) == name for name in table.names)
    except BadInput:
        return False
    counts = [*(table.roles or {}).values(), *table.role_changes.values()]
    return has_clean_names and all(0 <= count < 10_000 for count in counts)
