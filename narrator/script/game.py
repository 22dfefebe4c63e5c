"""A whole game as a script: the welcome, the deal, the rules played out, and the true story."""

from collections.abc import Callable, Iterator
from typing import Any

from narrator.rules.events import Avenging, CardShown, Event, Grieved, Over, Reprieved, VotesDeclared
from narrator.rules.game import play
from narrator.rules.requests import Ballot, Night, Request, RoleOf
from narrator.rules.rulebook import LOVERS
from narrator.rules.ways import Way
from narrator.script.announcing import announce, result
from narrator.script.day_questions import put
from narrator.script.lesson import welcome
from narrator.script.plan import Plan
from narrator.script.recap import Recap
from narrator.script.secrets.cards import Cards
from narrator.script.secrets.codes.keeper import Codes
from narrator.script.secrets.keeper import Keeper
from narrator.script.secrets.keypad import Keypad
from narrator.script.secrets.phones.keeper import Phones
from narrator.script.shortening import shortened
from narrator.script.steps import Ordered, Say, Script, UndoBarrier, aloud
from narrator.script.table import Table
from narrator.story.story import Story

KEEPERS: dict[Way, Callable[[Table], Keeper]] = {
    Way.CARDS: Cards,
    Way.HOST: Cards,
    Way.KEYPAD: Keypad,
    Way.LIGHT: Keypad,
    Way.CODES: Codes,
    Way.PHONES: Phones,
}
GIVES_A_SECRET_OUT = (CardShown, Grieved, Avenging, Reprieved, VotesDeclared, Over)


class GameScript:
    def __init__(self, plan: Plan, story: Story) -> None:
        self.table = Table(plan, story)
        self.keeper = KEEPERS[plan.way](self.table)
        self._recap = Recap(self.table.state)
        self.over: Over | None = None

    def run(self) -> Script[None]:
        return shortened(self._run(), self.table)

    def _run(self) -> Script[None]:
        yield self.table.scene
        yield from welcome(self.table, self.keeper)
        yield from self.keeper.deal()
        rules = play(self.table.state)
        answer: Any = None
        while True:
            try:
                message = rules.send(answer)
            except StopIteration:
                break
            if isinstance(message, Event):
                yield from self._tell(message)
                answer = None
                continue
            try:
                answer = yield from self._answer(message)
            except Ordered as ordered:
                answer = ordered.order
        yield from self._true_story()
        yield aloud("end.farewell")

    def recap(self) -> Iterator[Say]:
        """All of a finished game: who was who, what happened, and who won."""
        assert self.over, "until the end, all of this is secret"
        yield from self._cast_list()
        yield from self._true_story()
        yield result(self.over)

    def winners(self) -> list[int] | None:
        """The seats that have won. None where the narrator never learnt every role."""
        assert self.over, "until the end, this is secret"
        state = self.table.state
        if (dealer := state.dealer) is None:
            return None
        mixed = {seat for couple in dealer.couples if dealer.has_mixed_couple(couple) for seat in couple}
        if self.over.winner == LOVERS and mixed:
            return list(state.alive)
        # One who won by being voted out did so whoever they loved.
        apart = set() if state.martyrs else mixed
        return [s for s in dealer.roles if dealer.role(s).team == self.over.winner and s not in apart]

    def _cast_list(self) -> Iterator[Say]:
        setup, roles = self.table.setup, self.keeper.roles
        for role in setup.deck:
            seats = [seat for seat in roles if roles[seat] == role]
            if seats and role != setup.rulebook.plain:
                yield (
                    aloud("end.role", player=seats[0], role=role)
                    if len(seats) == 1
                    else aloud("end.roles", players=seats, role=role)
                )

    def _true_story(self) -> Iterator[Say]:
        yield from self._recap.tell(self.keeper.roles or self.table.state.turned_over)
        yield from self.keeper.afterword()

    def _tell(self, event: Event) -> Script[None]:
        self._recap.note(event)
        yield from announce(self.table, event)
        if isinstance(event, GIVES_A_SECRET_OUT) and self.table.plan.way.knows_roles:
            yield UndoBarrier()
        if isinstance(event, Over):
            self.over = event
            yield from self._cast_list() if self.keeper.roles else [aloud("end.show_cards")]
            dealer = self.table.state.dealer
            yield self.table.change(shown={**self.table.scene.shown, **(dealer.roles if dealer else {})})

    def _answer(self, request: Request) -> Script[object]:
        if isinstance(request, Night):
            choices = yield from self.keeper.night(request)
            self._recap.note(request)
            return choices
        if isinstance(request, RoleOf):
            return (yield from self.keeper.role_of(request))
        if isinstance(request, Ballot):
            return (yield from self.keeper.ballot(request))
        return (yield from put(request))
