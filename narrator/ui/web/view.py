"""What there is to show on the pages, as a fold over the news, and the one filter on who may see it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import NamedTuple

from narrator.hosting import ports
from narrator.hosting.offer import Offer
from narrator.hosting.ports import Asked, CardText, News, PhoneCards, PhoneTurns, Said, Status, TurnText
from narrator.hosting.seating import Seating
from narrator.rules.events import Counted
from narrator.rules.roles import OnDeath
from narrator.script.public_view import Departure, Left, Phase
from narrator.script.steps import CONFIRM
from narrator.story.story import Story
from narrator.understanding.commands import Verb

# Enough to scroll back over a dawn that went by too fast.
_CAPTIONS_KEPT = 30
_RESULTS = ("end.win", "end.draw", "end.stalemate")
_AWARDS = ("award.", "recap.suspected", "recap.best_guess")
_ONES_OWN = ("revenge.choose", "mayor.successor", "mayor.casts", CONFIRM)
_BUTTONS = (Verb.PLAY, Verb.CONTINUE, Verb.PAUSE, Verb.UNDO, Verb.REPEAT, Verb.MORE_TIME, Verb.SKIP)


class Person(NamedTuple):
    """One seat of the public view."""

    seat: int
    name: str | None
    left: Departure | None = None
    role: str | None = None
    fouls: int = 0
    is_nominee: bool = False
    votes: int | None = None
    voters: tuple[int, ...] = ()
    has_floor: bool = False
    is_mayor: bool = False
    has_won: bool = False


def _people(staged: ports.Staged) -> tuple[Person, ...]:
    scene = staged.scene
    left, counts = {d.seat: d for d in scene.departures}, {count.seat: count for count in scene.counts}
    return tuple(
        Person(
            seat,
            name,
            left=left.get(seat),
            role=scene.shown.get(seat),
            fouls=scene.fouls.get(seat, 0),
            is_nominee=seat in counts,
            votes=(count := counts.get(seat, Counted(seat, None))).votes,
            voters=count.voters,
            has_floor=bool(scene.floor and scene.floor.seat == seat),
            is_mayor=seat == scene.mayor,
            has_won=seat in staged.winners,
        )
        for seat, name in enumerate(staged.names, 1)
    )


@dataclass(frozen=True)
class Public:
    """Every page is sent a message when this changes, and at no other time."""

    story: Story
    status: Status = Status("", "", dark=False, players=())  # noqa: RUF009
    people: tuple[Person, ...] = ()
    deck: tuple[tuple[str, int], ...] = ()
    # Those who have just left, until the next speaker, vote or night takes the stage.
    fallen: tuple[int, ...] = ()
    seating: Seating = Seating()  # noqa: RUF009
    # The next game's choices, while the table is making them.
    offer: Offer | None = None
    captions: tuple[str, ...] = ()
    question: Asked | None = None
    # The commands that are listened for, in the language's words.
    commands: tuple[str, ...] = ()
    can_undo: bool = False
    # Everybody has the floor, so to skip is to go on to the vote.
    is_discussing: bool = False
    # Counts the questions and clocks. A button carries it, so that a late or doubled press can be told.
    moment: int = 0
    seconds: int | None = None
    paused: bool = False
    # The round of taps that is open, if any, and who has yet to tap, if that is no secret.
    round: str = ""
    waiting: tuple[int, ...] | None = None
    result: str = ""
    # The true story, in chapters that each begin with their heading.
    recap: tuple[tuple[str, ...], ...] = ()
    awards: tuple[str, ...] = ()
    # The narrator has stopped serving.
    closed: bool = False

    @property
    def mood(self) -> str:
        if self.seating.open_for:
            return "joining"
        if self.status.dark:
            return "night"
        return str(self.status.part) if self.people else "lobby"

    @property
    def can_start(self) -> bool:
        return self.question is not None and self.question.cue == "phones.start"

    @property
    def buttons(self) -> tuple[Verb, ...]:
        """The commands that are listened for, and that would do something just now."""
        said_as = self.story.language.commands
        is_talk = self.seconds is not None and not self.status.dark
        useful = {
            Verb.CONTINUE: self.paused,
            Verb.MORE_TIME: is_talk,
            Verb.SKIP: is_talk,
            Verb.UNDO: self.can_undo and self.mood not in ("lobby", "joining", "over"),
        }
        return tuple(v for v in _BUTTONS if said_as[v][0] in self.commands and useful.get(v, True))

    def is_asking(self, seat: int) -> bool:
        """Whether the open question is this player's alone to answer, as a hunter's shot is."""
        return self.question is not None and self.question.seat == seat and self.question.cue in _ONES_OWN

    def is_out(self, seat: int) -> bool:
        return self.mood in ("day", "night") and any(p.seat == seat and p.left for p in self.people)

    def may_guess(self, seat: int) -> bool:
        """By the card that the table has seen, or a phone with no guess on it would give its role away."""
        if not self.is_out(seat):
            return False
        role, rulebook = self.people[seat - 1].role, self.story.rulebook
        if role is None or role not in rulebook.roles:
            return True
        has_shot = any(p.left and p.left.how is Left.BY_REVENGE for p in self.people if p.seat in self.fallen)
        is_to_shoot = (
            rulebook.roles[role].on_death is OnDeath.REVENGE and seat in self.fallen and not has_shot
        )
        return not (rulebook.in_gang(role) or is_to_shoot)

    def after(self, news: News) -> "Public":
        match news:
            # The table page shows the join code, so it must never show the key.
            case Said(to="all") if news.cue != "phones.key":
                return self._after_line(news)
            case Asked(to="all") if news != self.question:
                return replace(self, question=news, moment=self.moment + 1)
            case ports.Answered(to="all") | ports.Waiting():
                return replace(self, question=None, moment=self.moment + 1)
            case ports.Sayable():
                return replace(self, commands=news.commands)
            case Offer():
                return replace(self, offer=news)
            case ports.Undoable():
                return replace(self, can_undo=news.can_undo)
            case ports.Tick():
                seconds = None if news.seconds_left is None else max(0, math.ceil(news.seconds_left))
                return replace(self, seconds=seconds, paused=news.paused)
            case Status(players=()) if self.status.part is Phase.OVER and news.title == self.status.title:
                # The recap stays up while the table decides what to play next.
                return self
            case Status():
                people = self.people if news.players else ()
                if news.phase == self.status.phase:
                    return replace(self, status=news, people=people)
                fresh = replace(self, captions=(), question=None, result="", recap=(), awards=(), fallen=())
                return replace(fresh, status=news, people=people, moment=self.moment + 1)
            case ports.Staged():
                is_discussing = bool(news.scene.floor and news.scene.floor.seat is None)
                story = (line for line in news.recap if not line.cue.startswith(_AWARDS))
                told = reduce(Public._after_line, story, self)
                return replace(told._after_scene(_people(news)), deck=news.deck, is_discussing=is_discussing)
            case PhoneTurns():
                moment = self.moment + (news.round != self.round)
                fallen = () if news.round else self.fallen
                return replace(self, round=news.round, waiting=news.waiting, moment=moment, fallen=fallen)
        return self

    def _after_scene(self, people: tuple[Person, ...]) -> "Public":
        was_in = {person.seat for person in self.people if not person.left}
        has_voted = [p.is_nominee for p in people] != [p.is_nominee for p in self.people]
        has_floor = [p.seat for p in people if p.has_floor and not p.left]
        is_new_speaker = has_floor and has_floor != [p.seat for p in self.people if p.has_floor]
        earlier = () if has_voted or is_new_speaker else self.fallen
        fallen = tuple(p.seat for p in people if p.left and (p.seat in was_in or p.seat in earlier))
        return replace(self, people=people, fallen=fallen, offer=None)

    def _after_line(self, line: Said) -> "Public":
        if line.cue in _RESULTS:
            return replace(self, result=line.text)
        if line.cue.startswith(_AWARDS):
            return replace(self, awards=(*self.awards, line.text))
        if line.cue == "recap.opens":
            return replace(self, recap=(("",),))
        if self.recap and line.cue == "recap.night":
            return replace(self, recap=(*self.recap, (line.text,)))
        if self.recap and line.cue.startswith("recap."):
            return replace(self, recap=(*self.recap[:-1], (*self.recap[-1], line.text)))
        return replace(self, captions=(*self.captions, line.text)[-_CAPTIONS_KEPT:])


@dataclass(frozen=True)
class Own:
    """One seat's secrets."""

    seat: int
    card: CardText | None
    turn: TurnText | None


@dataclass(frozen=True)
class View:
    public: Public
    _cards: Mapping[int, CardText] = field(default_factory=dict)
    _turns: Mapping[int, TurnText] = field(default_factory=dict)

    def after(self, news: News) -> "View":
        view = replace(self, public=self.public.after(news))
        match news:
            case PhoneCards():
                return replace(view, _cards=news.by_seat)
            case PhoneTurns():
                return replace(view, _turns=news.by_seat)
            case Status(part=Phase.SETUP):
                return replace(view, _cards={})
        return view

    def own(self, key: str) -> Own | None:
        """The only way to a secret. None unless this phone's key holds a seat."""
        seat = self.public.seating.seat_of(key)
        if seat is None:
            return None
        # While seats change hands, the last game's cards belong to nobody.
        card = None if self.public.seating.open_for else self._cards.get(seat)
        return Own(seat, card, self._turns.get(seat))
