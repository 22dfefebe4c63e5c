"""Puts the requests of a game of one night to the table, and tells what comes of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from narrator.rules import events, requests
from narrator.rules.events import Event
from narrator.rules.one_night.game import Game
from narrator.rules.one_night.night import Deal
from narrator.rules.requests import TIE, Procedure, Request
from narrator.rules.ways import Way
from narrator.script.asking import OUT, agree, seat_choices
from narrator.script.day_questions import put
from narrator.script.happenings import Happened
from narrator.script.kind_of_game import GameScript
from narrator.script.one_night.nights import NightOnPhones, called_night
from narrator.script.one_night.telling import true_story
from narrator.script.plan import Plan
from narrator.script.secrets.cards.turned import TurnedCards
from narrator.script.secrets.keeper import Keeper
from narrator.script.secrets.keypad import Keypad
from narrator.script.steps import NOBODY, Ask, Kind, Say, Script, UndoBarrier, aloud
from narrator.script.table import Table
from narrator.story.story import Story

KEEPERS: dict[Way, Callable[[Table], Keeper]] = {
    Way.CARDS: TurnedCards,
    Way.KEYPAD: Keypad,
    Way.PHONES: NightOnPhones,
}


class OneNight(GameScript):
    def __init__(self, plan: Plan, story: Story, known: Sequence[Happened] = ()) -> None:
        table = Table(plan, story)
        super().__init__(table, KEEPERS[plan.way](table), known)
        self._deal = Deal(plan.setup, plan.deal) if plan.deal else None
        self._game = Game(plan.setup, self._deal)
        self._phones = self.keeper if isinstance(self.keeper, NightOnPhones) else None

    def winners(self) -> list[int] | None:
        assert self.over, "until the end, this is secret"
        if self._deal is None:
            return None
        return [seat for seat in self._last_cards() if self._game.has_won(seat, self.over.winners)]

    def _rules(self) -> Procedure[object]:
        return self._game.play()

    def _last_cards(self) -> Mapping[int, str]:
        game = self._game
        return {seat: game.cards[seat] for seat in game.players} if game.night else {}

    def _true_story(self) -> Iterator[Say]:
        yield from true_story(self._game.night) if self._game.night else ()

    def _settle(self, request: Request) -> Script[object]:
        answer = yield from super()._settle(request)
        if isinstance(request, requests.OnlyNight) and isinstance(answer, dict):
            if self._phones and self._deal:
                self._phones.note_picks(self._deal, answer)
            self.table.scene = self.table.scene.at_dusk(1)
            yield from self.table.dawn()
            yield UndoBarrier()
        return answer

    def _tell(self, event: Event) -> Script[None]:
        if isinstance(event, events.Over):
            for seat, role in self._last_cards().items():
                if self._phones:
                    self._phones.note_last_card(seat, role)
            yield aloud(f"one_night.why_{self._game.why or 'called_off'}")
        yield from super()._tell(event)
        if isinstance(event, events.VotedOut | events.NobodyLeaves) and not self._deal:
            yield aloud("one_night.cards_up")

    def _answer(self, request: Request) -> Script[object]:
        match request:
            case requests.OnlyNight() if self._phones and self._deal:
                return (yield from self._phones.night(self._deal))
            case requests.OnlyNight():
                return (yield from called_night(self.table, self._deal))
            case requests.MostVotes(candidates):
                return (yield from _most_votes(candidates))
            case requests.Verdict(()):
                return (yield from agree(aloud("confirm.nobody_out"), OUT))
            case requests.RoleOf():
                return (yield from _card(request))
            case requests.Holders(role, candidates):
                return (yield from _holders(role, candidates))
            case requests.Revenge():
                return (yield from _pointed_at(request))
            case requests.Ballot():
                return (yield from self.keeper.ballot(request))
        assert isinstance(request, requests.Talk | requests.Verdict)
        return (yield from put(request))


def _most_votes(candidates: tuple[int, ...]) -> Script[list[int]]:
    one_each = {NOBODY: "one_each"}
    choices = seat_choices(candidates, TIE, NOBODY)
    most = yield Ask(aloud("vote.most"), choices, Kind.SEAT, wording=one_each, names_ties=True)
    if most != TIE:
        return _seats(most)
    question = Ask(
        aloud("one_night.who_tied"), seat_choices(candidates, NOBODY), Kind.SEATS, wording=one_each
    )
    tied = named = _seats((yield question))
    # A table that gives one name at a time is asked until it has no more.
    while len(named) == 1:
        offered = seat_choices((seat for seat in candidates if seat not in tied), NOBODY)
        more = Ask(aloud("one_night.who_else"), offered, Kind.SEATS, wording={NOBODY: "no_more"})
        named = _seats((yield more))
        tied = sorted(tied + named)
    return tied


def _card(request: requests.RoleOf) -> Script[str]:
    """Each is read back, since each can decide the game."""
    seat, refusal = request.seat, aloud("card.impossible", roles=request.possible)
    question = Ask(
        aloud("card.ask", player=seat), request.possible, Kind.ROLE, refusals=(refusal,), seat=seat
    )
    while True:
        role: str = yield question
        if (yield from agree(aloud("confirm.card", player=seat, role=role), str(seat))):
            return role


def _holders(role: str, candidates: tuple[int, ...]) -> Script[list[int]]:
    """Any answer may end the game, so each is read back."""
    line, offered = aloud("one_night.holders", role=role), seat_choices(candidates, NOBODY)
    while True:
        seats = _seats((yield Ask(line, offered, Kind.SEATS, wording={NOBODY: "in_middle"}, role=role)))
        held = aloud("confirm.holders", players=seats, role=role)
        if (yield from agree(held if seats else aloud("confirm.no_holder", role=role))):
            return seats


def _pointed_at(request: requests.Revenge) -> Script[object]:
    """Here even "nobody" may end the game."""
    while True:
        seat = yield from put(request)
        if seat or (yield from agree(aloud("confirm.no_revenge"))):
            return seat


def _seats(answer: str) -> list[int]:
    return [int(seat) for seat in answer.split() if seat != NOBODY]
