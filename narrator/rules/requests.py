"""What the rules ask for, one thing at a time. Any request before the end may be answered by an `Order`."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from narrator.rules.calls import Call
from narrator.rules.events import Event, Over

TIE = "tie"
WITHDRAW = "withdraw"
REMEDIES = ("annul", "replay", "change")


@dataclass(slots=True)
class Remove:
    seat: int


@dataclass(slots=True)
class Foul:
    seat: int


Order: TypeAlias = Remove | Foul


@dataclass(slots=True)
class Night:
    """Answered by the night as it was `Played`."""

    number: int
    # Nobody is harmed or checked, and the only calls are for bonds.
    quiet: bool
    # As far as the table knows: a role whose departure is secret is still called.
    calls: tuple[Call, ...]
    alive: tuple[int, ...]
    # These two are secret. Whom a call may not choose, having chosen them last night.
    barred: Mapping[Call, int]
    uses_left: Mapping[Call, int]
    # The roles that may have changed side, and are called to be told: before the calls, and after them.
    dusk_news: tuple[str, ...] = ()
    dawn_news: tuple[str, ...] = ()

    @property
    def meeting(self) -> bool:
        """The gang meets before any call."""
        return self.number == 1


@dataclass(slots=True)
class RoleOf:
    """Answered by one of `possible`. Like the next three, it is asked only where there is no dealer."""

    seat: int
    possible: tuple[str, ...]
    voted: bool
    # Their lover will be asked for next, so one question can serve for both.
    may_love: bool = False


@dataclass(slots=True)
class HolderOf:
    """Answered by the seat of a player who has this role, which everybody is to know."""

    role: str
    candidates: tuple[int, ...]


@dataclass(slots=True)
class LoverOf:
    """Answered by the seat of this player's lover, who may have left too, or by None."""

    seat: int
    alive: tuple[int, ...]
    gone: tuple[int, ...]


@dataclass(slots=True)
class MixedCouple:
    """Answered by whether two lovers from different sides are both still in."""


@dataclass(slots=True)
class Revenge:
    """Answered by a candidate or None."""

    seat: int
    role: str
    candidates: tuple[int, ...]


@dataclass(slots=True)
class Election:
    """Answered by a candidate, `TIE` or None."""

    candidates: tuple[int, ...]
    again: bool
    # The mayor will settle ties, and not have two votes.
    for_ties: bool = False


@dataclass(slots=True)
class Successor:
    """Answered by a candidate or None."""

    mayor: int
    candidates: tuple[int, ...]


@dataclass(slots=True)
class CastingVote:
    """After a tie. Answered by a candidate or None."""

    mayor: int
    candidates: tuple[int, ...]


@dataclass(slots=True)
class Talk:
    """Answered by None when the floor is given up, by a seat to nominate it, or by `WITHDRAW`."""

    seat: int | None
    may_nominate: tuple[int, ...] = ()
    may_withdraw: bool = False


@dataclass(slots=True)
class Nomination:
    """Answered by a candidate, or by None to close the list."""

    candidates: tuple[int, ...]
    first: bool


@dataclass(slots=True)
class Hands:
    """Answered by a count. One above `left` means that somebody voted twice."""

    nominee: int
    left: int


@dataclass(slots=True)
class AllLeave:
    """Answered by the count of hands for all of these leaving."""

    seats: tuple[int, ...]
    voters: int


@dataclass(slots=True)
class Pointing:
    """Answered by a candidate, `TIE` or None."""

    candidates: tuple[int, ...]


@dataclass(slots=True)
class Ballot:
    """Answered by each voter's candidate. Who is missing has abstained."""

    candidates: tuple[int, ...]
    voters: tuple[int, ...]


@dataclass(slots=True)
class Verdict:
    """Answered by whether the table agrees that it has just voted these out."""

    seats: tuple[int, ...]


@dataclass(slots=True)
class Trial:
    """Answered by whether at least `needed` of the others find this player guilty."""

    seat: int
    needed: int
    voters: int
    # A last word comes before the card is shown, so a wrong verdict can still be taken back.
    has_last_word: bool


@dataclass(slots=True)
class Suspect:
    """Answered by a candidate, or by None to name no more."""

    seat: int
    candidates: tuple[int, ...]
    first: bool


@dataclass(slots=True)
class Result:
    """Answered by the result that stands: this one, unless a saved game has announced otherwise."""

    over: Over | None


@dataclass(slots=True)
class Protest:
    """Answered by the protesting team, or None."""

    teams: tuple[str, ...]


@dataclass(slots=True)
class Backers:
    """Answered by how many of this team back the protest."""

    team: str
    size: int


@dataclass(slots=True)
class Remedy:
    """Answered by one of `REMEDIES`."""


@dataclass(slots=True)
class OnlyNight:
    """Answered by the places that were picked at each call, or by none where the players hold the cards."""


@dataclass(slots=True)
class MostVotes:
    """Answered by all the candidates who share the most votes."""

    candidates: tuple[int, ...]


@dataclass(slots=True)
class Holders:
    """Answered by all the candidates who have this card before them."""

    role: str
    candidates: tuple[int, ...]


OneNightRequest: TypeAlias = OnlyNight | MostVotes | Holders
PublicRequest: TypeAlias = (
    HolderOf
    | MixedCouple
    | Revenge
    | Election
    | Successor
    | CastingVote
    | Talk
    | Nomination
    | Hands
    | AllLeave
    | Pointing
    | Verdict
    | Trial
    | Suspect
    | Protest
    | Backers
    | Remedy
)
Request: TypeAlias = Night | RoleOf | LoverOf | Ballot | Result | PublicRequest | OneNightRequest

_Result = TypeVar("_Result")
Procedure: TypeAlias = Generator[Event | Request, Any, _Result]
