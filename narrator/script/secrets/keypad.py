"""Secrets keyed in by the waking role. What is said aloud, and when, never depends on who has which role."""

from narrator.rules.calls import Call
from narrator.rules.effects import Learns
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Taken
from narrator.rules.secrets.turns import Turn, acquaintances, reply, turn
from narrator.rules.settling import Choices
from narrator.rules.ways import Way
from narrator.script.asking import seat_choices, to_seat, until_ready
from narrator.script.secrets import keypad_deal
from narrator.script.secrets.keeper import Keeper
from narrator.script.secrets.keypad_news import tell_lovers, tell_sides
from narrator.script.secrets.private_lines import has_link, private_line, private_lines
from narrator.script.steps import (
    NOBODY,
    Clock,
    Keys,
    Phase,
    Script,
    Signal,
    UndoBarrier,
    Wait,
    aloud,
    whisper,
)
from narrator.script.table import Table, name_the_cards

SIGNAL_SECONDS = 3
SHOTS = ("shot.leader", "shot.first", "shot.second")


class Keypad(Keeper):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        # By night, call, the seat with the last say and what they were told. So a removed player's choice
        # goes with them, and a healer is asked again if the victim is now another.
        self._chosen: dict[tuple[object, ...], int | None] = {}

    def props(self, teaching: bool) -> Script[None]:
        if not self.table.plan.rematch:
            yield aloud("props.keypad" if self.table.plan.way is Way.KEYPAD else "props.pad")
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
        if self.table.plan.way is Way.KEYPAD:
            yield aloud("rehearsal.screen")
            return
        for signal in Signal:
            yield Clock((aloud(f"light.{signal}"),), SIGNAL_SECONDS, window=True)
            yield whisper((), "light.shown", signal)
            yield Wait("window")

    def deal(self) -> Script[None]:
        if not self.roles:
            yield from [aloud("deck.same")] if self.table.plan.rematch else name_the_cards(self.setup)
            yield aloud("deal.drawn")
            yield from until_ready(aloud("deal.ready"))
        elif self.table.plan.way is Way.KEYPAD:
            yield from keypad_deal.show_roles(self.table, self.dealer)
        yield UndoBarrier()

    def night(self, night: Night) -> Script[Choices]:
        yield from self.table.dusk(night)
        if not self.roles:
            yield self.table.change(phase=Phase.DEAL)
            self.table.state.dealer = Dealer(self.setup, (yield from keypad_deal.roll_call(self.table)))
            yield self.table.change(phase=Phase.NIGHT)
        table, dealer = self.table, self.dealer
        if night.meeting:
            yield from table.meeting(lambda role: private_lines(acquaintances(dealer, night, role), dealer))
        yield from tell_sides(table, dealer, night, night.dusk_news, {})
        choices: dict[Call, list[int | None]] = {}
        for call in night.calls:
            if call.effect.learns is not Learns.NOTHING:
                yield UndoBarrier()
            is_blind = call.gang and self.setup.rulebook.gang.strike is GangStrike.BLIND
            choices[call] = yield from (self._blind_shot if is_blind else self._call)(night, call, choices)
        if has_link(night):
            yield from tell_lovers(table, dealer, night, choices)
        yield from tell_sides(table, dealer, night, night.dawn_news, choices)
        yield from table.dawn()
        yield UndoBarrier()
        return choices

    def _call(self, night: Night, call: Call, choices: Choices) -> Script[list[int | None]]:
        opening = self.table.opening(night, call)
        if call.marker:
            opening.append(aloud("how.marker_and_keys"))
        elif (night.quiet or self.table.is_new(night)) and call is next(
            c for c in night.calls if not c.marker
        ):
            # Said for the first call only, since the other roles hear it too.
            opening.append(aloud("how.keys"))
        yield Clock(tuple(opening), self.table.seconds(call), window=True)
        own = turn(self.dealer, night, call, choices)
        for note in own.notes:
            yield private_line(own.awake, note, call.role)
        chosen = [(yield from self._choose(night, call, own, choices, call.role))] if own.choosers else []
        yield Wait("window")
        yield from self.table.closing(night, call)
        return chosen

    def _blind_shot(self, night: Night, call: Call, choices: Choices) -> Script[list[int | None]]:
        shots, shared = [], turn(self.dealer, night, call, choices)
        yield aloud("shot.begins")
        if self.table.is_new(night):
            yield aloud("how.keys")
        has_leader = self.setup.rulebook.gang.leader in self.setup.deck
        cues = iter(SHOTS if has_leader else SHOTS[1:])
        # Those who may yet join the gang have a turn too, or the number of turns would show that they have.
        dealt = [seat for seat, role in self.roles.items() if role in self.setup.gang_cards]
        for seat in dict.fromkeys([*self.dealer.gang, *dealt]):
            yield Clock((aloud(next(cues, "shot.next")),), self.setup.options.window, window=True)
            if seat in shared.choosers:
                own = shared._replace(choosers=(seat,))
                shots.append((yield from self._choose(night, call, own, choices, self.dealer.roles[seat])))
            yield Wait("window")
            yield aloud("shot.ends")
        return shots

    def _choose(self, night: Night, call: Call, own: Turn, choices: Choices, role: str) -> Script[int | None]:
        to = own.choosers
        key = (night.number, call, to[0], own.notes)
        if key not in self._chosen:
            if len(to) > 1 and self.setup.rulebook.gang.leader in self.setup.deck:
                yield whisper(to, "key.last_say", player=to[0])
            yield whisper(to, "key.choose")
            offered = seat_choices(own.targets, NOBODY)
            self._chosen[key] = to_seat((yield Keys(to, "night.choose", offered, role, call.does)))
        seat = self._chosen[key]
        yield private_line(to, reply(self.dealer, night, call, {**choices, call: [seat]}), call.role)
        return seat
