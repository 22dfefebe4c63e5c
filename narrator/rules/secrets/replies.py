"""All that one player can be told in private."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Taken:
    seat: int | None


@dataclass(frozen=True)
class Checked:
    seat: int
    found: bool
    # What it looked for, if the reply is to say so.
    sought: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sniffed:
    seat: int
    found: bool


@dataclass(frozen=True)
class Tracked:
    seat: int
    visited: tuple[int, ...]


@dataclass(frozen=True)
class Watched:
    seat: int
    visitors: tuple[int, ...]


@dataclass(frozen=True)
class Charmed:
    pass


@dataclass(frozen=True)
class Target:
    """Whom this player must have voted out."""

    seat: int


@dataclass(frozen=True)
class NotTonight:
    """For a call that has nobody to choose from, or a second strike that is not due."""


@dataclass(frozen=True)
class Identified:
    seat: int
    role: str


@dataclass(frozen=True)
class Blocked:
    """In place of an answer."""


@dataclass(frozen=True)
class Bitten:
    """For a healer: whom the gang's strike would kill."""

    seat: int | None


@dataclass(frozen=True)
class UsesLeft:
    count: int


@dataclass(frozen=True)
class NotYet:
    """For an heir, while this role is still in."""

    role: str


@dataclass(frozen=True)
class Knows:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Loves:
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Became:
    # None for a player who still has the role that they were dealt.
    role: str | None


Reply: TypeAlias = (
    Taken
    | Checked
    | Sniffed
    | Tracked
    | Watched
    | Charmed
    | Target
    | NotTonight
    | Identified
    | Blocked
    | Bitten
    | UsesLeft
    | NotYet
    | Knows
    | Loves
    | Became
)
