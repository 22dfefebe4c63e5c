"""What all ways of keeping secrets share: the scene, dusk and dawn, the calls and the gang's meeting."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from narrator.rules.calls import Call
from narrator.rules.effects import Stage, Targets
from narrator.rules.events import Event
from narrator.rules.requests import Night
from narrator.rules.roles import Role
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.state import State
from narrator.rules.ways import Way
from narrator.script.asking import window
from narrator.script.plan import Plan
from narrator.script.steps import Checkpoint, Phase, Say, Scene, Script, aloud
from narrator.script.teaching import Lessons
from narrator.story.story import Story

# On top of the window: a gang has to agree before it chooses.
GANG_EXTRA_SECONDS = 6
INTRODUCTION_SECONDS = 5


class Table:
    """A game's plan, the state of its rules, and what everybody has been told so far."""

    def __init__(self, plan: Plan, story: Story) -> None:
        self.story = story
        self.plan = plan
        self.setup = plan.setup
        to_seats = (plan.deal or ())[: plan.setup.players]
        self.state = State(plan.setup, Dealer(plan.setup, to_seats, plan.seed) if to_seats else None)
        self.state.surprises = plan.surprises
        self.scene = Scene(alive=plan.setup.seats)
        self.has_shown_hands = plan.rematch
        self.has_played = plan.rematch
        # The cards that are on the table already.
        self.last_deck = plan.last_deck or (plan.setup.deck if plan.rematch else {})
        self.lessons = Lessons(plan.setup)
        self.gang_size = plan.setup.gang_size

    def change(self, **changes: Any) -> Scene:
        self.scene = replace(self.scene, **changes)
        return self.scene

    def learn(self, event: Event) -> Iterator[Scene]:
        if (scene := self.scene.after(event)) != self.scene:
            self.scene = scene
            yield scene

    def darken(self, night: Night, together: bool = False) -> Scene:
        self.scene = replace(self.scene.at_dusk(night.number), looks_down=together)
        return self.scene

    def has_dawned(self, night: Night) -> bool:
        """A night is asked for again after a removal, even one that comes when eyes are open."""
        return self.scene.phase is Phase.DAY and self.scene.number == night.number

    def dusk(self, night: Night, together: bool = False) -> Script[None]:
        restarting = self.scene.phase is Phase.NIGHT
        yield from self.lessons.on_being_out(self.scene)
        yield Checkpoint()
        yield self.darken(night, together)
        if together:
            yield aloud("together.goes_on" if restarting else "together.falls")
        elif restarting:
            yield aloud("night.again")
        else:
            yield aloud("night.falls")
            if night.number <= 2:
                yield aloud("night.drum")

    def dawn(self) -> Script[None]:
        yield self.change(phase=Phase.DAY, dark=False)
        yield aloud("day.breaks")

    def meeting(self, shown_to: Callable[[str], Iterable[Say]] = lambda role: ()) -> Script[None]:
        """`shown_to` gives the private lines for a role that is woken to see whom it knows."""
        rulebook = self.setup.rulebook
        if self.gang_size > 1:
            lines = [aloud("meet.gang", time=self.setup.options.meeting)]
            if self.setup.has_leader:
                lines.append(aloud("meet.leader", role=rulebook.gang.leader))
            yield from window(self.setup.options.meeting, *lines)
            yield aloud("sleep.gang")
        elif self.gang_size:
            yield from window(INTRODUCTION_SECONDS, aloud("meet.alone"))
            yield aloud("sleep.gang")
        for role in rulebook.introduced:
            if role in self.setup.deck:
                yield from window(INTRODUCTION_SECONDS, aloud("meet.role", role=role))
                yield aloud("sleep.role", role=role)
        for knowing in self.setup.roles:
            if knowing.knows and knowing.name in self.setup.deck:
                yield from self._sees_whom_it_knows(knowing, shown_to(knowing.name))

    def _sees_whom_it_knows(self, role: Role, shown: Iterable[Say]) -> Script[None]:
        seconds = self.setup.options.meeting
        if role.meets_its_own:
            yield from window(seconds, aloud("meet.together", role=role.name), shown=shown)
            yield aloud("meet.parted", role=role.name)
        elif known := self.setup.dealt_among(role.knows):
            yield from window(seconds, aloud("meet.watch", role=role.name, roles=known), shown=shown)
            yield aloud("sleep.role", role=role.name)
            yield aloud("meet.watched", roles=known)

    def is_new(self, night: Night) -> bool:
        """Whether this is the first night with choices, when each call needs its instructions."""
        return night.number == self.setup.options.first_live_night

    def seconds(self, call: Call) -> int:
        return self.setup.options.window + (GANG_EXTRA_SECONDS if call.gang and self.gang_unseen() > 1 else 0)

    def gang_unseen(self) -> int:
        """How many of the gang may still be in, going by the cards that everybody has seen."""
        return sum(map(self.state.unseen, self.setup.gang_cards)) + self.setup.anyone_may_join

    def opening(self, night: Night, call: Call) -> tuple[Say, ...]:
        first = aloud(f"then.{call.does}", role=call.role) if _follows_on(night, call) else wake(call)
        return (first,) if call.completes else (first, *self._limits(night, call))

    def closing(self, night: Night, call: Call) -> list[Say]:
        following = night.calls[night.calls.index(call) + 1 :]
        return [] if following and _follows_on(night, following[0]) else [sleep(call)]

    def name_the_cards(self) -> Iterator[Say]:
        """In a rematch, only what has changed."""
        deck, last = self.setup.deck, self.last_deck
        yield aloud("deck.same") if last else aloud("deck.take", count=len(self.setup.cards))
        for role in {**last, **deck}:
            more = deck.get(role, 0) - last.get(role, 0)
            if more < 0:
                yield aloud("deck.remove", role=role, count=-more)
            elif more and self.setup.options.boxed:
                yield aloud("deck.boxed", role=role, count=more)
            elif more and last:
                yield aloud("deck.add", role=role, count=more)
            elif more:
                yield (
                    aloud("deck.one", role=role)
                    if more == 1
                    else aloud("deck.several", role=role, count=more)
                )
        if not self.setup.options.boxed and any(
            role in self.story.rulebook.extras for role in deck.keys() - last
        ):
            yield aloud("deck.named")

    def _limits(self, night: Night, call: Call) -> Iterator[Say]:
        """The reminders that a call needs on this night. They depend on the rules alone."""
        gang = self.setup.rulebook.gang
        if self.is_new(night):
            if call.effect.helps and call.targets is Targets.OTHERS:
                yield aloud("limit.not_self")
        elif not call.may_repeat:
            yield aloud("limit.no_repeat")
        if call.gang and self.is_new(night):
            # Phones have no marker on the table: the gang's leave its player out.
            if self.plan.way is not Way.PHONES and any(other.marker for other in night.calls):
                yield aloud("limit.marker")
            if self.gang_size > 1 and self.setup.has_leader:
                yield aloud("limit.last_say", role=gang.leader)
            yield from (aloud("limit.peek", role=role.name) for role in self.setup.roles if role.peeks)


def _follows_on(night: Night, call: Call) -> bool:
    """Whether its player is still awake from the call before."""
    at = night.calls.index(call)
    before = [(other.role, other.effect.stage) for other in night.calls[:at][-1:]]
    is_second_potion = call.effect.stage is Stage.POISON and before == [(call.role, Stage.HEAL)]
    return bool(call.completes) or is_second_potion


def lovers_meet() -> Script[None]:
    yield from window(INTRODUCTION_SECONDS, aloud("lovers.meet"))
    yield aloud("lovers.sleep")


def wake(call: Call) -> Say:
    return aloud("wake.gang") if call.gang else aloud(f"wake.{call.does}", role=call.role)


def sleep(call: Call) -> Say:
    return aloud("sleep.gang") if call.gang else aloud("sleep.role", role=call.role)
