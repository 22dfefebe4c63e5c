"""What the script asks of a way of keeping secrets. `script/night.py` has the order of a night's steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from narrator.rules.calls import Call
from narrator.rules.requests import Ballot, LoverOf, Night, RoleOf
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.turns import Turn, turn
from narrator.rules.settling import Choices, Played
from narrator.script.secrets.codes.slips import SlipSet
from narrator.script.secrets.private_lines import News
from narrator.script.steps import PhoneCard, Say, Script
from narrator.script.table import Table


class NightAgain(Exception):
    """The morning's report can't be made sense of, so the night is played once more."""


class Round(NamedTuple):
    """One call, or several that are answered at once. It is played whether or not anybody has a choice."""

    night: Night
    calls: Sequence[Call]
    earlier: Choices
    # What wakes a role. Empty where all act together.
    opening: tuple[Say, ...]
    seconds: int
    # Where all act together: which round of the night this is, from 0.
    place: int | None = None
    # In a blind shot: the one seat that is woken.
    shooter: int | None = None

    def turns(self, dealer: Dealer) -> dict[Call, Turn]:
        turns = {call: turn(dealer, self.night, call, self.earlier) for call in self.calls}
        for call, shared in turns.items() if self.shooter else ():
            alone = tuple(seat for seat in shared.choosers if seat == self.shooter)
            turns[call] = shared._replace(awake=alone, choosers=alone)
        return turns


class Keeper(ABC):
    def __init__(self, table: Table) -> None:
        self.table = table
        self.setup = table.setup

    @property
    def dealer(self) -> Dealer:
        assert self.table.state.dealer, "the narrator doesn't know the roles"
        return self.table.state.dealer

    @property
    def roles(self) -> Mapping[int, str]:
        """Every seat's role as it was dealt, or nothing while the narrator doesn't know them."""
        return self.dealer.dealt if self.table.state.dealer else {}

    def props(self) -> Script[None]:
        """Gets what is needed onto the table, before the lesson."""
        yield from ()

    @abstractmethod
    def rehearse(self) -> Script[None]:
        """One night with eyes open, for a first game."""

    @abstractmethod
    def deal(self) -> Script[None]: ...

    def dusk(self, night: Night) -> Script[None]:
        return self.table.dusk(night)

    def meet(self, night: Night) -> Script[None]:
        """Lets the gang see each other, and any role see those whom it knows."""
        return self.table.meeting()

    def tell(self, night: Night, news: Sequence[News], at_dusk: bool) -> Script[None]:
        """Before the first choice and after the last, with or without news."""
        yield from ()

    def rounds(self, night: Night) -> Sequence[Sequence[Call]] | None:
        """The calls that are answered at once. None where roles are woken in turn."""
        return None

    def in_order(self, calls: tuple[Call, ...]) -> tuple[Call, ...]:
        return calls

    @abstractmethod
    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        """Returns the choices, as far as the narrator gets to know them."""

    def after_call(self, call: Call) -> Script[None]:
        yield from ()

    def dawn(self, night: Night) -> Script[None]:
        return self.table.dawn()

    def report(self, night: Night, choices: Choices) -> Script[Played]:
        """With eyes open: what the night came to."""
        yield from ()
        return Played(choices)

    def note(self, night: Night, played: Played) -> None:  # noqa: B027
        """A night as it stands in the journal, which may have been played under other questions."""

    def hold(self, slips: SlipSet) -> None:
        raise AssertionError("only a game with codes has slips")

    def role_of(self, request: RoleOf) -> Script[str]:
        raise AssertionError("the rules ask for a role only where there is no dealer")

    def lover_of(self, request: LoverOf) -> Script[int | None]:
        raise AssertionError("the rules ask for a lover only where there is no dealer")

    def ballot(self, request: Ballot) -> Script[Mapping[int, int]]:
        raise AssertionError("check_plan allows a ballot only where every player has a phone")

    def cards(self) -> Mapping[int, PhoneCard]:
        """What each seat's phone holds just now, where there are phones."""
        return {}

    def afterword(self) -> Iterable[Say]:
        """Its own addition to the recap."""
        return ()
