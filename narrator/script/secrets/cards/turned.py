"""A night played on the cards themselves. `hands.py` has the scheme."""

from collections.abc import Sequence

from narrator.rules.calls import Call
from narrator.rules.requests import Night
from narrator.rules.settling import Choices, Played
from narrator.script.asking import agree, seat_choices, until_ready, window
from narrator.script.secrets.cards.hands import Hands, black_look_cards
from narrator.script.secrets.cards.keeper import Cards
from narrator.script.secrets.keeper import Round
from narrator.script.steps import NOBODY, Ask, Kind, Phase, Say, Script, aloud
from narrator.script.table import Table, lovers_meet, sleep

# On top of the window: the first time, hands are slow.
HANDLING_SECONDS = 4
REHEARSAL_SECONDS = 6
# To point, to feel under a card, or to take a scrap back.
MOMENT_SECONDS = 4
BLACK, RED, BOTH, NEITHER = "black", "red", "both", "neither"


class TurnedCards(Cards):
    GONE, CHOSEN = "dawn.sideways", "dawn.whose_marker"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._hands = Hands(self.setup)
        self._is_laid_out = False

    def _set_out(self) -> Sequence[Say]:
        return list(self._hands.props())

    def rehearse(self) -> Script[None]:
        """On cards that nobody has looked at, so that a peek gives nothing away."""
        yield from self._take_cards()
        yield from [aloud("rehearsal.lay_out"), aloud("deal.ring")]
        yield from until_ready(aloud("rehearsal.ready"))
        hands, seats = self._hands, self.setup.seats
        calls = [call for call in hands.in_order(self.setup.calls) if not (call.after or call.completes)]
        parts = list(dict.fromkeys((call.gang, call.role) for call in calls))
        cast = {call: seats[parts.index((call.gang, call.role)) % len(seats)] for call in calls}
        for at, call in enumerate(calls):
            role = {} if call.gang else {"role": call.role}
            casting = aloud("rehearsal.gang" if call.gang else "rehearsal.role", player=cast[call], **role)
            is_cast = at and cast[calls[at - 1]] == cast[call]
            opening = aloud(f"then.{call.does}", **role) if is_cast and call.effect.is_attack else casting
            yield from window(REHEARSAL_SECONDS, opening, *hands.how(call, calls, in_full=True))
            if call.effect.picks > 1:
                yield from window(MOMENT_SECONDS, aloud("rehearsal.lovers"))
        if scraps := [cast[call] for call in calls if call in hands.scraps]:
            yield from window(MOMENT_SECONDS, aloud("rehearsal.scraps", players=scraps))
        yield Ask(aloud("rehearsal.sideways"), seat_choices(seats, NOBODY), Kind.SEATS)
        yield aloud("rehearsal.over")

    def deal(self) -> Script[None]:
        is_ring_known = self._has_cards or self.table.plan.rematch
        yield from self._take_cards()
        yield aloud("deal.cards")
        if not is_ring_known:
            yield aloud("deal.ring")
        if found := black_look_cards(self.setup):
            yield aloud("deal.look_cards", roles=found)
        yield from until_ready(aloud("deal.ready"))
        self._is_laid_out = True

    def dusk(self, night: Night) -> Script[None]:
        if not self._is_laid_out:
            # The game was dealt under other instructions, by an earlier narrator.
            yield from [aloud("deal.ring"), *self._set_out()]
            yield from until_ready(aloud("props.ready"))
            self._is_laid_out = True
        elif self.table.scene.phase is Phase.NIGHT:
            yield aloud("night.straighten")
        yield from self.table.dusk(night)

    def in_order(self, calls: tuple[Call, ...]) -> tuple[Call, ...]:
        return self._hands.in_order(calls)

    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        (call,), calls = round_.calls, round_.night.calls
        is_new = call not in self._taught
        blind = self._hands.chooses_blind(call, calls)
        if blind:
            yield from window(MOMENT_SECONDS, aloud("how.choose_blind", role=call.role))
        how = [*([aloud("how.stick")] if blind and is_new else []), *self._hands.how(call, calls, is_new)]
        yield from window(round_.seconds + HANDLING_SECONDS * is_new, *round_.opening, *how)
        return {}

    def after_call(self, call: Call) -> Script[None]:
        if call.effect.picks > 1:
            # One at a time, since hands that can't be seen would knock each other's cards.
            yield aloud("lovers.feel")
            yield from (aloud("lovers.turn", player=seat) for seat in self.table.scene.alive)
            yield from lovers_meet()

    def dawn(self, night: Night) -> Script[None]:
        for call in night.calls:
            if call in self._hands.scraps:
                yield from window(MOMENT_SECONDS, *self._hands.taking_back(call, call not in self._taught))
                yield sleep(call)
        yield from self.table.dawn()

    def report(self, night: Night, choices: Choices) -> Script[Played]:
        played = yield from super().report(night, choices)
        if played.stoppers:
            yield aloud("dawn.spares_back", count=len(played.stoppers))
        if any(call in self._hands.markers for call in night.calls):
            yield aloud("dawn.marker")
        return played

    def _stoppers(self, guards: Sequence[Call], most: int) -> Script[tuple[Call, ...]]:
        if len(guards) == 1:
            return tuple(guards) if (yield from agree(aloud("dawn.spare"))) else ()
        black, red = sorted(guards, key=lambda guard: guard.scares != self._hands.spares[0].scares)
        found = {BLACK: (black,), RED: (red,), **({BOTH: (black, red)} if most > 1 else {}), NEITHER: ()}
        answer: str = yield Ask(aloud("dawn.spares"), tuple(found))
        return found[answer]
