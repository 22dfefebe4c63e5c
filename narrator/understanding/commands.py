"""What the table can tell the narrator to do, whatever is being asked."""

from dataclasses import dataclass
from enum import StrEnum, auto

# The answer "yes, five" or "yes, deal": a yes with words that talk won't supply by chance.
KEYED_YES = "keyed yes"


class Verb(StrEnum):
    """The values are the keys in a language's data, and what `narrator hear` prints."""

    PAUSE = auto()
    CONTINUE = auto()
    REPEAT = auto()
    LOUDER = auto()
    QUIETER = auto()
    HELP = auto()
    STOP = auto()
    UNDO = auto()
    SKIP = auto()
    MORE_TIME = auto()
    TIME_LEFT = auto()
    ALIVE = auto()
    RULES = auto()
    REDEAL = auto()
    REMOVE = auto()
    FOUL = auto()
    CONDUCT = auto()
    PLAY = auto()
    SHUT_DOWN = auto()


# These change something, so a sentence that only asks about one is never taken for it.
ORDERS = frozenset(Verb) - {Verb.REPEAT, Verb.HELP, Verb.TIME_LEFT, Verb.ALIVE, Verb.RULES, Verb.CONDUCT}


@dataclass(frozen=True)
class Command:
    verb: Verb
    # The player to remove, or to give a foul.
    seat: int | None = None
    # How much more time, if the table said.
    seconds: int | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.seat or ''}".strip()

    @classmethod
    def parse(cls, text: str) -> "Command | None":
        """The reverse of `str`."""
        verb, _, seat = text.partition(" ")
        if verb not in tuple(Verb) or (seat and not (seat.isdecimal() and len(seat) < 3)):
            return None
        return cls(Verb(verb), int(seat) if seat else None)
