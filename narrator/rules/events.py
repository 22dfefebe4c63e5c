"""What the rules tell the table. Only what the whole table may know is ever put in one of these."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from narrator.rules.calls import Call
from narrator.rules.rulebook import DRAW
from narrator.rules.surprises import Surprise


class Floor(StrEnum):
    """Why somebody, or everybody, has time to talk."""

    DISCUSSION = "discussion"
    TURN = "turn"
    SPEECH = "speech"
    SILENCED = "silenced"
    TIE_SPEECH = "tie_speech"
    DEFENCE = "defence"
    LAST_WORD = "last_word"


class WhySpared(StrEnum):
    """Why the day ends with nobody leaving."""

    NO_NOMINEE = "no_nominee"
    LONE_NOMINEE = "lone_nominee"
    NO_VOTES = "no_votes"
    TIE = "tie"
    ALL_STAY = "all_stay"
    CANCELLED = "cancelled"
    INNOCENT = "innocent"
    FIRST_DAY = "first_day"
    DAY_OFF = "day_off"


@dataclass(slots=True)
class FirstMorning:
    """The morning after a night of introductions only."""


@dataclass(slots=True)
class Struck:
    # None where the table has told only who is gone, and more than one could have done it.
    by: Call | None
    victim: int


@dataclass(slots=True)
class Foiled:
    """Never names the player who was saved."""

    by: Call | None
    stopped_by: Call


@dataclass(slots=True)
class Covered:
    """Whom a protecting or shielding role chose, where the morning says so."""

    by: Call
    seat: int | None


@dataclass(slots=True)
class Sensed:
    """Whether this role has a neighbour that it senses. Never, once it has left."""

    role: str
    found: bool


@dataclass(slots=True)
class HeadStart:
    """Before a vote: those that are against this player already."""

    seat: int
    votes: int


@dataclass(slots=True)
class Blamed:
    """The vote was a tie, so this player leaves."""

    seat: int
    role: str


@dataclass(slots=True)
class Victims:
    seats: tuple[int, ...]


@dataclass(slots=True)
class CardShown:
    seat: int
    role: str
    # Another than `role` after a change of side.
    dealt: str


@dataclass(slots=True)
class Grieved:
    seat: int
    lover: int


@dataclass(slots=True)
class Avenging:
    seat: int
    role: str


@dataclass(slots=True)
class Avenged:
    victim: int | None


@dataclass(slots=True)
class Reprieved:
    """Voted out, and stays."""

    seat: int
    role: str


@dataclass(slots=True)
class VotesDeclared:
    """A role with other than one vote shows its card, or the table couldn't count."""

    seat: int
    role: str


@dataclass(slots=True)
class MayorChosen:
    seat: int | None


@dataclass(slots=True)
class UnequalVotes:
    """Before a vote: those who have other than one."""

    votes: dict[int, int]


@dataclass(slots=True)
class FloorGiven:
    floor: Floor
    seat: int | None
    seconds: int
    # The first of the day's circle of speakers.
    opens: bool = False


@dataclass(slots=True)
class Surprised:
    surprise: Surprise
    # It is time for the second of two votes.
    again: bool = False


@dataclass(slots=True)
class Nominated:
    seat: int


@dataclass(slots=True)
class Withdrawn:
    seat: int


@dataclass(slots=True)
class LoneNominee:
    seat: int


@dataclass(slots=True)
class HandsBegin:
    nominees: tuple[int, ...]
    again: bool


@dataclass(slots=True)
class PointingBegins:
    again: bool


@dataclass(slots=True)
class BallotBegins:
    pass


@dataclass(slots=True)
class Counted:
    """A nominee's votes, or None until they are counted. Only a ballot knows the voters."""

    seat: int
    votes: int | None
    voters: tuple[int, ...] = ()


@dataclass(slots=True)
class RestGoTo:
    seat: int
    hands: int


@dataclass(slots=True)
class Recount:
    # Otherwise the table refused the result.
    too_many: bool


@dataclass(slots=True)
class Tied:
    seats: tuple[int, ...]


@dataclass(slots=True)
class VoteRestarts:
    """Somebody was removed in the middle of it."""


@dataclass(slots=True)
class NobodyLeaves:
    why: WhySpared


@dataclass(slots=True)
class VotedOut:
    seats: tuple[int, ...]


@dataclass(slots=True)
class Removed:
    seat: int


@dataclass(slots=True)
class Fouled:
    seat: int
    fouls: int


@dataclass(slots=True)
class SuspectsNamed:
    seat: int
    suspects: tuple[int, ...]


@dataclass(slots=True)
class LastChance:
    """One more day and night in which nobody leaves, and the game is a draw."""


@dataclass(slots=True)
class Over:
    winner: str
    stalemate: bool = False
    # Announced with two players left, since playing on could end in no other way.
    duel: bool = False
    # The teams that have won too, without ending the game.
    also: tuple[str, ...] = ()

    @property
    def winners(self) -> tuple[str, ...]:
        return self.also if self.winner == DRAW else (self.winner, *self.also)


@dataclass(slots=True)
class ProtestSettled:
    team: str
    # None if the protest failed.
    remedy: str | None


Event: TypeAlias = (
    FirstMorning
    | Struck
    | Foiled
    | Covered
    | Sensed
    | HeadStart
    | Blamed
    | Victims
    | CardShown
    | Grieved
    | Avenging
    | Avenged
    | Reprieved
    | VotesDeclared
    | MayorChosen
    | UnequalVotes
    | FloorGiven
    | Surprised
    | Nominated
    | Withdrawn
    | LoneNominee
    | HandsBegin
    | PointingBegins
    | BallotBegins
    | Counted
    | RestGoTo
    | Recount
    | Tied
    | VoteRestarts
    | NobodyLeaves
    | VotedOut
    | Removed
    | Fouled
    | SuspectsNamed
    | LastChance
    | Over
    | ProtestSettled
)
