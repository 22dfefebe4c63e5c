"""All that the table may know, now and so far. It is made from the rules' events, which hold no secret."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from narrator.rules import events
from narrator.rules.effects import Ability
from narrator.rules.events import Counted, Event, Floor, FloorGiven, Over, WhySpared


class Phase(StrEnum):
    SETUP = "setup"
    DEAL = "deal"
    NIGHT = "night"
    DAY = "day"
    OVER = "over"


class Left(StrEnum):
    """How a player came to be out."""

    AT_NIGHT = auto()
    BY_VOTE = auto()
    OF_GRIEF = auto()
    BY_REVENGE = auto()
    REMOVED = auto()


@dataclass(frozen=True)
class Departure:
    seat: int
    how: Left
    # A night has the number of the day that follows it.
    day: int


@dataclass(frozen=True)
class PastVote:
    day: int
    # Whom it went against. One who was then let off for their card is among them.
    lost: tuple[int, ...]
    counts: tuple[Counted, ...]
    spared: WhySpared | None = None
    # Who stood trial, and was found innocent.
    let_off: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scene:
    """The table as everybody knows it at this point of the telling, which may be behind the rules."""

    phase: Phase = Phase.SETUP
    number: int = 0
    dark: bool = False
    # In the latest night eyes stay open, each pair on its own phone.
    looks_down: bool = False
    alive: tuple[int, ...] = ()
    shown: Mapping[int, str] = field(default_factory=dict)
    fouls: Mapping[int, int] = field(default_factory=dict)
    departures: tuple[Departure, ...] = ()
    # With cards, a day begins before anybody knows what its night came to.
    nights_told: int = 0
    past_votes: tuple[PastVote, ...] = ()
    # Today's nominees, and their votes as far as they have been counted.
    counts: tuple[Counted, ...] = ()
    # Who was last given time to talk today, and why.
    floor: FloorGiven | None = None
    # Those who can't be voted on today.
    shielded: tuple[int, ...] = ()
    mayor: int | None = None
    result: Over | None = None

    def left(self, how: Left) -> list[Departure]:
        return [departure for departure in self.departures if departure.how is how]

    def at_dusk(self, night: int) -> "Scene":
        return replace(self, phase=Phase.NIGHT, number=night, dark=True, counts=(), floor=None, shielded=())

    def after(self, event: Event) -> "Scene":
        """Once the table has been told of it."""
        match event:
            case events.Victims(seats):
                return replace(self._without(seats, Left.AT_NIGHT), nights_told=self.number)
            case events.FirstMorning():
                return replace(self, nights_told=self.number)
            case events.VotedOut(seats):
                return self._voted(seats)._without(seats, Left.BY_VOTE)
            case events.Grieved(seat):
                return self._without([seat], Left.OF_GRIEF)
            case events.Avenged(int(seat)):
                return self._without([seat], Left.BY_REVENGE)
            case events.Removed(seat):
                return self._without([seat], Left.REMOVED)
            case events.NobodyLeaves(why):
                return self._voted((), why)
            case events.Reprieved(seat, role):
                return replace(self._voted((seat,)), shown={**self.shown, seat: role})
            case events.CardShown(seat, role) | events.VotesDeclared(seat, role):
                return replace(self, shown={**self.shown, seat: role})
            case events.Covered(by, int(seat)) if by.does is Ability.SHIELD:
                return replace(self, shielded=(*self.shielded, seat))
            case events.Nominated(seat):
                return self.after(Counted(seat, None))
            case events.RestGoTo(seat, hands):
                return self.after(Counted(seat, hands))
            case Counted(seat):
                counts = {count.seat: count for count in self.counts} | {seat: event}
                return replace(self, counts=tuple(counts.values()))
            case events.Withdrawn(seat):
                return replace(self, counts=tuple(count for count in self.counts if count.seat != seat))
            case (
                events.HandsBegin(again=True)
                | events.BallotBegins()
                | events.Recount()
                | events.Surprised(again=True)
                | events.VoteRestarts()
            ):
                return replace(self, counts=())
            case FloorGiven():
                return replace(self, floor=event)
            case events.MayorChosen(mayor):
                return replace(self, mayor=mayor)
            case events.Fouled(seat, fouls):
                return replace(self, fouls={**self.fouls, seat: fouls})
            case Over():
                return replace(self, result=event, counts=(), floor=None)
        return self

    def _without(self, seats: Iterable[int], how: Left) -> "Scene":
        gone = {seat: Departure(seat, how, self.number) for seat in seats}
        alive = tuple(seat for seat in self.alive if seat not in gone)
        return replace(self, alive=alive, departures=(*self.departures, *gone.values()))

    def _voted(self, lost: tuple[int, ...], spared: WhySpared | None = None) -> "Scene":
        accused = self.floor.seat if self.floor and self.floor.floor is Floor.DEFENCE else None
        let_off = (accused,) if accused and spared is WhySpared.INNOCENT else ()
        vote = PastVote(self.number, lost, self.counts, spared, let_off)
        return replace(self, past_votes=(*self.past_votes, vote))
