"""Secrets keyed in by the waking role. What is said aloud, and when, never depends on who has which role."""

from collections.abc import Sequence

from narrator.rules.calls import Call
from narrator.rules.requests import Night
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Taken
from narrator.rules.secrets.turns import Turn, reply
from narrator.rules.ways import Way
from narrator.script.asking import seat_choices, to_seat, until_ready, window
from narrator.script.secrets import keypad_deal
from narrator.script.secrets.keeper import Keeper, Round
from narrator.script.secrets.keypad_deal import LOOK_SECONDS
from narrator.script.secrets.private_lines import News, acquaintances, private_line
from narrator.script.steps import (
    NOBODY,
    Clock,
    Keys,
    Say,
    Script,
    Signal,
    UndoBarrier,
    Wait,
    aloud,
    whisper,
)
from narrator.script.table import Table, lovers_meet

SIGNAL_SECONDS = 3


class Keypad(Keeper):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # By night, call, the seat with the last say and what they were told. So a removed player's choice
        # goes with them, and a healer is asked again if the victim is now another.
        self._chosen: dict[tuple[object, ...], int | None] = {}
        self._has_screen = table.plan.way is Way.KEYPAD
        self._explained_on = 0

    def props(self) -> Script[None]:
        if not self.table.plan.rematch:
            yield aloud("props.keypad" if self._has_screen else "props.pad")
            if any(call.marker for call in self.setup.calls):
                yield aloud("props.marker")

    def rehearse(self) -> Script[None]:
        yield aloud("rehearsal.begins")
        yield Clock(
            (aloud("rehearsal.keys", player=1), aloud("how.keys")), self.setup.options.window, window=True
        )
        choices = seat_choices(self.setup.seats, NOBODY)
        seat = to_seat((yield Keys((1,), "rehearsal.keys", choices, self.setup.rulebook.gang.member)))
        yield private_line((1,), Taken(seat), self.setup.rulebook.gang.member)
        yield Wait("window")
        yield aloud("rehearsal.keyed", player=seat) if seat else aloud("rehearsal.not_keyed")
        if self._has_screen:
            yield aloud("rehearsal.screen")
            return
        for signal in Signal:
            yield Clock((aloud(f"light.{signal}"),), SIGNAL_SECONDS, window=True)
            yield whisper((), "light.shown", signal)
            yield Wait("window")

    def deal(self) -> Script[None]:
        if not self.roles:
            yield from self.table.name_the_cards()
            yield aloud("deal.drawn")
            yield from until_ready(aloud("deal.ready"))
            yield UndoBarrier()
            self.table.state.dealer = Dealer(
                self.setup, (yield from keypad_deal.roll_call(self.table)), self.table.plan.seed
            )
        elif self._has_screen:
            yield from keypad_deal.show_roles(self.table, self.dealer)
        yield UndoBarrier()

    def meet(self, night: Night) -> Script[None]:
        return self.table.meeting(lambda role: acquaintances(self.dealer, night, role))

    def tell(self, night: Night, news: Sequence[News], at_dusk: bool) -> Script[None]:
        key = [] if self._has_screen else [aloud("light.news")]
        for opening, role, lines in news:
            yield UndoBarrier()
            if role:
                yield from window(LOOK_SECONDS, aloud(opening, role=role), *key, shown=lines)
                yield aloud("sleep.role", role=role)
                continue
            # Nobody knows that they have news until they look, so every seat has its turn.
            yield from [aloud(opening), *key]
            for seat in night.alive:
                own = [line for line in lines if line.to == (seat,)]
                yield from window(LOOK_SECONDS, aloud("deal.look", player=seat), shown=own)
                yield aloud("deal.looked")
            if not self._has_screen:
                yield from lovers_meet()

    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        ((call, own),) = round_.turns(self.dealer).items()
        yield Clock((*round_.opening, *self._how(round_.night, call)), round_.seconds, window=True)
        for note in own.notes:
            yield private_line(own.awake, note, call.role)
        chosen = [(yield from self._choose(round_, call, own))] if own.choosers else []
        yield Wait("window")
        return {call: chosen}

    def _how(self, night: Night, call: Call) -> list[Say]:
        """Said for a night's first call only, since the other roles hear it too."""
        if call.marker:
            return [aloud("how.marker_and_keys")]
        is_due = (night.quiet or self.table.is_new(night)) and self._explained_on != night.number
        self._explained_on = night.number
        return [aloud("how.keys")] if is_due else []

    def _choose(self, round_: Round, call: Call, own: Turn) -> Script[int | None]:
        night, to = round_.night, own.choosers
        role = self.dealer.roles[round_.shooter] if round_.shooter else call.role
        key = (night.number, call, to[0], own.notes)
        if key not in self._chosen:
            if len(to) > 1 and self.setup.has_leader:
                yield whisper(to, "key.last_say", player=to[0])
            yield whisper(to, "key.choose")
            offered = seat_choices(own.targets, NOBODY)
            self._chosen[key] = to_seat((yield Keys(to, "night.choose", offered, role, call.does)))
        seat = self._chosen[key]
        yield private_line(to, reply(self.dealer, night, call, {**round_.earlier, call: [seat]}), call.role)
        return seat
