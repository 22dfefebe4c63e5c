"""The game of many nights as a script: nights and days in turn, until one side has won."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from narrator.rules.events import Event
from narrator.rules.game import play
from narrator.rules.requests import (
    Ballot,
    LoverOf,
    Night,
    OneNightRequest,
    Procedure,
    Request,
    Result,
    RoleOf,
)
from narrator.rules.settling import Played, outcome_of
from narrator.rules.ways import Way
from narrator.script.day_questions import put
from narrator.script.happenings import Happened
from narrator.script.kind_of_game import GameScript
from narrator.script.last_cards import LAST_CARDS, ask_for_the_rest, only_news
from narrator.script.night import play_night
from narrator.script.plan import Plan
from narrator.script.recap import Recap
from narrator.script.secrets.cards.hosted import Hosted
from narrator.script.secrets.cards.turned import TurnedCards
from narrator.script.secrets.codes.keeper import Codes
from narrator.script.secrets.keeper import Keeper
from narrator.script.secrets.keypad import Keypad
from narrator.script.secrets.phones.keeper import Phones
from narrator.script.steps import Recalled, Say, Script, UndoBarrier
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


class ManyNights(GameScript):
    def __init__(self, plan: Plan, story: Story, known: Sequence[Happened] = ()) -> None:
        table = Table(plan, story)
        super().__init__(table, KEEPERS[plan.way](table), known)
        self._recap = Recap(table.state)

    def _rules(self) -> Procedure[object]:
        return play(self.table.state)

    def _settle(self, request: Request) -> Script[object]:
        answer = yield from super()._settle(request)
        if isinstance(request, Night) and isinstance(answer, Played):
            if not self.table.has_dawned(request):
                yield from [self.table.darken(request), *self.table.dawn()]
            self.keeper.note(request, answer)
            self._recap.note(request)
            if self.table.plan.way.knows_roles:
                yield UndoBarrier()
        return answer

    def winners(self) -> list[int] | None:
        assert self.over, "until the end, this is secret"
        state = self.table.state
        return state.winning_seats(self.over) if state.dealer else None

    def _cast(self) -> Mapping[int, str]:
        return self.keeper.roles

    def _last_cards(self) -> Mapping[int, str]:
        dealer = self.table.state.dealer
        return dealer.roles if dealer else {}

    def _true_story(self) -> Iterator[Say]:
        yield from self._recap.tell(self.keeper.roles or self.table.state.turned_over)
        yield from self.keeper.afterword()

    def _ending(self) -> Script[None]:
        if self.over and self.table.plan.tale and not self.keeper.roles:
            happened = None
            with suppress(Recalled):
                cards = yield from ask_for_the_rest(self.table, self.over.winners)
                happened = Happened(LAST_CARDS, {str(seat): role for seat, role in cards.items()})
            yield self.table.change(
                shown={int(seat): role for seat, role in self._stands(happened).value.items()}
            )
        yield from only_news(self._true_story(), self.table, self._seen)
        yield from self._storyline.awards()

    def _tell(self, event: Event) -> Script[None]:
        self._recap.note(event)
        return super()._tell(event)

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
        assert not isinstance(request, Result | OneNightRequest), "nobody is asked for these"
        return (yield from put(request))
