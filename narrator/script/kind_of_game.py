"""What every kind of game shares: the deal, the rules played out and written down, and the true story.

The runner, the journal, the pages and the score know a game by this class alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from narrator.rules.events import Avenging, Blamed, CardShown, Event, Grieved, Over, Reprieved, VotesDeclared
from narrator.rules.requests import Procedure, Request, Result
from narrator.rules.secrets.dealer import Dealer
from narrator.script.announcing import announce, result
from narrator.script.happenings import DEALT, RESULT, Happened, Misfit, read, written
from narrator.script.lesson import welcome
from narrator.script.secrets.keeper import Keeper
from narrator.script.shortening import shortened
from narrator.script.steps import Ordered, Recalled, Say, Script, UndoBarrier, aloud
from narrator.script.storyline import Storyline
from narrator.script.table import Table

GIVES_A_SECRET_OUT = (CardShown, Blamed, Grieved, Avenging, Reprieved, VotesDeclared, Over)


class GameScript(ABC):
    def __init__(self, table: Table, keeper: Keeper, known: Sequence[Happened]) -> None:
        """What is `known` to have happened stands, whatever the answers and the rules now come to."""
        self.table = table
        self.keeper = keeper
        self._storyline = Storyline(table)
        self._known = known
        self.happened: list[Happened] = []
        # The places in `happened` where the answers came to something else.
        self.overruled: set[int] = set()
        self.over: Over | None = None
        # The table as it was before the last cards came out.
        self._seen = table.scene

    @abstractmethod
    def _rules(self) -> Procedure[object]: ...

    @abstractmethod
    def _answer(self, request: Request) -> Script[object]: ...

    @abstractmethod
    def _last_cards(self) -> Mapping[int, str]:
        """Every seat's role as the game ends, or nothing where the narrator never learnt them."""

    @abstractmethod
    def _true_story(self) -> Iterator[Say]: ...

    @abstractmethod
    def winners(self) -> list[int] | None:
        """The seats that have won. None where the narrator never learnt every role."""

    def _cast(self) -> Mapping[int, str]:
        """The roles that are read out at the end, with a word on each that is no longer its player's."""
        return self._last_cards()

    def run(self) -> Script[None]:
        return shortened(self._run(), self.table)

    def _run(self) -> Script[None]:
        yield self.table.scene
        yield from self._open()
        rules = self._rules()
        answer: Any = None
        while True:
            try:
                message = rules.send(answer)
            except StopIteration:
                break
            yield from self._storyline.before(message)
            if isinstance(message, Event):
                yield from self._tell(message)
                answer = None
            elif isinstance(message, Result):
                answer = self._result(message)
            else:
                answer = yield from self._settle(message)
        yield from self._ending()
        yield aloud("end.farewell")

    def _ending(self) -> Script[None]:
        yield from self._true_story()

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
            table.state.dealer = Dealer(table.setup, roles, table.plan.seed)

    def _settle(self, request: Request) -> Script[object]:
        happened = None
        try:
            happened = written(request, (yield from self._answer(request)))
        except Ordered as ordered:
            happened = written(request, ordered.order)
        except Recalled:
            pass
        return read(request, self._stands(happened), self.table.setup)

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

    def _cast_list(self, seen: Mapping[int, str] = {}) -> Iterator[Say]:
        """Without the roles whose cards have all been `seen`."""
        setup, roles = self.table.setup, self._cast()
        changed = {seat: role for seat, role in self._last_cards().items() if roles.get(seat, role) != role}
        for role in setup.deck:
            seats = [seat for seat in roles if roles[seat] == role and seat not in changed]
            if role != setup.rulebook.plain and any(seen.get(seat) != role for seat in seats):
                yield (
                    aloud("end.role", player=seats[0], role=role)
                    if len(seats) == 1
                    else aloud("end.roles", players=seats, role=role)
                )
        for seat, role in changed.items():
            if seen.get(seat) != role:
                yield aloud("end.changed", player=seat, role=roles[seat], other=role)
        if changed and (winners := self.winners()):
            yield aloud("end.winners", players=winners)

    def _tell(self, event: Event) -> Script[None]:
        yield from announce(self.table, event)
        if isinstance(event, GIVES_A_SECRET_OUT) and self.table.plan.way.knows_roles:
            yield UndoBarrier()
        if isinstance(event, Over):
            self.over = event
            self._seen = self.table.scene
            yield from self._storyline.epilogue(event)
            yield from self._cast_list(self._seen.shown) if self.keeper.roles else [aloud("end.show_cards")]
            yield self.table.change(shown={**self.table.scene.shown, **self._last_cards()})
