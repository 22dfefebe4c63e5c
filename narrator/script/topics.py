"""What the table can ask the narrator about, and what can go wrong at it."""

from enum import StrEnum, auto
from typing import NamedTuple


class Topic(StrEnum):
    """The values are the keys of a language's `questions`, and what `narrator hear` prints."""

    # The game so far.
    LAST_NIGHT = auto()
    LAST_VOTE = auto()
    ALIVE = auto()
    ROLE_OF = auto()
    COUNT_LEFT = auto()
    SEAT_OF = auto()
    DAY_NUMBER = auto()
    WHOSE_TURN = auto()
    MAYOR = auto()
    TIME_LEFT = auto()
    SCORE = auto()
    # The deck.
    DECK = auto()
    EXPLAIN = auto()
    CARD_MEANS = auto()
    NIGHT_ORDER = auto()
    HOW_TO_WIN = auto()
    PROPS = auto()
    GAME_LENGTH = auto()
    # The rules.
    RULE_TIE = auto()
    RULE_MUST_VOTE = auto()
    RULE_SELF = auto()
    RULE_REPEAT = auto()
    RULE_DEAD = auto()
    RULE_CLAIM = auto()
    RULE_SWAP = auto()
    VOTES_NEEDED = auto()
    WHAT_NOW = auto()
    # What it won't tell.
    SECRET = auto()
    OTHER = auto()
    # Mishaps.
    SAW_CARD = auto()
    MISDEAL = auto()
    FORGOT_ROLE = auto()
    NOT_READY = auto()
    WRONG_REPORT = auto()
    MISSED_TURN = auto()
    LATE_ARRIVAL = auto()


MISHAPS = tuple(Topic)[list(Topic).index(Topic.SAW_CARD) :]


class Inquiry(NamedTuple):
    """A question or a mishap, with the players and roles that it names, in the order said."""

    topic: Topic
    seats: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()
    team: str | None = None
    # It names a role or a card that this story lacks.
    has_stranger: bool = False
    # Those that it says are wrong: "it was Priya, not Tom".
    denied_seats: tuple[int, ...] = ()
    denied_roles: tuple[str, ...] = ()
    # If the topic is in doubt: it and any that came close, to be offered.
    offers: tuple[Topic, ...] = ()
    # It is enough like a command for a doubtful one in it to be offered too.
    may_be_command: bool = False

    @property
    def is_clear(self) -> bool:
        return not self.offers and self.topic is not Topic.OTHER

    def __str__(self) -> str:
        return " ".join(map(str, (self.topic, *self.seats, *self.roles, *filter(None, [self.team]))))
