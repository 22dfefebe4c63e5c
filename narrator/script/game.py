"""A whole game as a script: the welcome, the deal, the rules played out, and the true story."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from narrator.rules.events import Avenging, CardShown, Event, Grieved, Over, Reprieved, VotesDeclared
from narrator.rules.game import play
from narrator.rules.requests import Ballot, LoverOf, Night, Request, Result, RoleOf
from narrator.rules.rulebook import LOVERS
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.settling import Played, outcome_of
from narrator.rules.ways import Way
from narrator.script.announcing import announce, result
from narrator.script.day_questions import put
from narrator.script.happenings import DEALT, RESULT, Happened, Misfit, read, written
from narrator.script.lesson import welcome
from narrator.script.night import play_night
from narrator.script.plan import Plan
from narrator.script.recap import Recap
from narrator.script.secrets.cards.hosted import Hosted
from narrator.script.secrets.cards.turned import TurnedCards
from narrator.script.secrets.codes.keeper import Codes
from narrator.script.secrets.keeper import Keeper
from narrator.script.secrets.keypad import Keypad
from narrator.script.secrets.phones.keeper import Phones
from narrator.script.shortening import shortened
from narrator.script.steps import Ordered, Recalled, Say, Script, UndoBarrier, aloud
from narrator.script.table import Table
from narrator.story.story import Story

KEEPERS: dict[Way, Callable[[Table], Keeper]] = {
    Way.CARDS: TurnedCards,
    Way.HOST: Hosted,
    Way.KEYPAD: Keypad,
    Way.LIGHT: Keypad,
    Way.CODES: Codes,
    Way.PHONES: Phones,
}
GIVES_A_SECRET_OUT = (CardShown, Grieved, Avenging, Reprieved, VotesDeclared, Over)


class GameScript:
    def __init__(self, plan: Plan, story: Story, known: Sequence[Happened] = ()) -> None:
        """What is `known` to have happened stands, whatever the answers and the rules now come to."""
        self.table = Table(plan, story)
        self.keeper = KEEPERS[plan.way](self.table)
        self._recap = Recap(self.table.state)
        self._known = known
        self.happened: list[Happened] = []
        # The places in `happened` where the answers came to something else.
        self.overruled: set[int] = set()
        self.over: Over | None = None

    def run(self) -> Script[None]:
        return shortened(self._run(), self.table)

    def _run(self) -> Script[None]:
        yield self.table.scene
        yield from self._open()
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
            elif isinstance(message, Result):
                answer = self._result(message)
            else:
                answer = yield from self._settle(message)
        yield from self._true_story()
        yield aloud("end.farewell")

    def _open(self) -> Script[None]:
        table = self.table
        with suppress(Recalled):
            yield from welcome(table, self.keeper)
            yield from self.keeper.deal()
        keyed_in = None if table.plan.deal else list(self.keeper.roles.values()) or None
        what, roles = self._stands(Happened(DEALT, keyed_in))
        if what != DEALT:
            raise Misfit(what)
        if roles and roles != keyed_in:
            table.state.dealer = Dealer(table.setup, roles)

    def _settle(self, request: Request) -> Script[object]:
        happened = None
        try:
            happened = written(request, (yield from self._answer(request)))
        except Ordered as ordered:
            happened = written(request, ordered.order)
        except Recalled:
            pass
        answer = read(request, self._stands(happened), self.table.setup)
        if isinstance(request, Night) and isinstance(answer, Played):
            if not self.table.has_dawned(request):
                yield from [self.table.darken(request), *self.table.dawn()]
            self.keeper.note(request, answer)
            self._recap.note(request)
            if self.table.plan.way.knows_roles:
                yield UndoBarrier()
        return answer

    def _result(self, request: Result) -> Over | None:
        """A game that is known to have gone on goes on, so that a mended rule can't end it in its past."""
        following = self._known[len(self.happened) :][:1]
        if following[0].what != RESULT if following else request.over is None:
            return None
        over: Over = read(request, self._stands(written(request, request.over)), self.table.setup)
        return over

    def _stands(self, happened: Happened | None) -> Happened:
        at = len(self.happened)
        if at < len(self._known) and happened != self._known[at]:
            happened = self._known[at]
            self.overruled.add(at)
        assert happened, "only what is known can be recalled"
        self.happened.append(happened)
        return happened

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
        match request:
            case Night():
                played = yield from play_night(self.keeper, request)
                return replace(played, victims=outcome_of(request, played, self.table.state.dealer).victims)
            case RoleOf():
                return (yield from self.keeper.role_of(request))
            case LoverOf():
                return (yield from self.keeper.lover_of(request))
            case Ballot():
                return (yield from self.keeper.ballot(request))
        assert not isinstance(request, Result), "nobody is asked for the result"
        return (yield from put(request))
