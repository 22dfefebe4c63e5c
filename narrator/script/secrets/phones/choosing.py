"""One secret round of a night: what each phone is offered, and what its taps come to."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from narrator.rules.calls import Call
from narrator.rules.effects import Stage
from narrator.rules.requests import Night
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Taken
from narrator.rules.secrets.turns import Turn, reply, targets_of
from narrator.rules.settling import Choices
from narrator.script.asking import seat_choices, to_seat
from narrator.script.secrets.private_lines import private_line
from narrator.script.steps import NOBODY, PhoneTurn, Say, whisper

# A night's taps, by seat, call and what the player had been told. They outlive a night that starts again
# after a removal, and a healer is asked again if the victim is now another. A suspicion's call is a number.
Tapped: TypeAlias = dict[tuple[int, Call | int, object], int | None]


def is_remembered(call: Call) -> bool:
    return call.effect.stage in (Stage.BOND, Stage.LOOK)


class Choosing:
    def __init__(
        self,
        dealer: Dealer,
        night: Night,
        turns: Mapping[Call, Turn],
        earlier: Choices,
        tapped: Tapped,
        suspicion: int | None = None,
    ) -> None:
        """With `suspicion`, the round's place in the night, whoever has nothing to choose names a suspect."""
        self._dealer, self._night, self._turns, self._earlier = dealer, night, turns, earlier
        self._tapped, self._suspicion = tapped, suspicion
        self._call_of = {seat: call for call, turn in turns.items() for seat in turn.awake}

    def phone_turns(self) -> dict[int, PhoneTurn]:
        seats = self._call_of if self._suspicion is None else self._night.alive
        return {seat: self._phone_turn(seat) for seat in seats}

    def tap(self, seat: int, choice: str) -> None:
        key = self._key(seat)
        assert key, "only a phone that has a choice can tap"
        self._tapped[key] = to_seat(choice)

    def to_keep(self, seat: int) -> list[Say]:
        """What came of this seat's tap, if its card should remember it."""
        call = self._chooses(seat)
        return [self._reply(seat, call)] if call and is_remembered(call) else []

    def choices(self, call: Call) -> list[int | None]:
        choosers, picks = self._turns[call].choosers, self._picks(call)
        if self._dealer.setup.shoots_blind(call):
            return [picks.get(seat) for seat in choosers]
        # The picks are in the order of who has the last say, which also settles a gang with no leader's tie.
        made = list(picks.values())
        if made and not self._dealer.setup.has_leader:
            made = [Counter(made).most_common(1)[0][0]]
        return made[:1]

    def _chooses(self, seat: int) -> Call | None:
        call = self._call_of.get(seat)
        return call if call and seat in self._turns[call].choosers else None

    def _key(self, seat: int) -> tuple[int, Call | int, object] | None:
        if call := self._chooses(seat):
            return seat, call, self._turns[call].notes
        return None if self._suspicion is None else (seat, self._suspicion, ())

    def _picks(self, call: Call) -> dict[int, int | None]:
        keys = {seat: self._key(seat) for seat in self._turns[call].choosers}
        return {seat: self._tapped[key] for seat, key in keys.items() if key in self._tapped}

    def _phone_turn(self, seat: int) -> PhoneTurn:
        to, key, woken, call = (seat,), self._key(seat), self._call_of.get(seat), self._chooses(seat)
        notes = [private_line(to, note, woken.role) for note in self._turns[woken].notes] if woken else []
        if key is None:
            return PhoneTurn(tuple(notes))
        fellows = list(self._fellows(seat, call)) if call and call.gang else []
        if key in self._tapped:
            own = self._reply(seat, call) if call else private_line(to, Taken(self._tapped[key]), "")
            return PhoneTurn((own, *fellows))
        if call is None:
            others = (other for other in self._night.alive if other != seat)
            return PhoneTurn((*notes, whisper(to, "tap.suspect")), seat_choices(others, NOBODY))
        ask = whisper(to, "tap.gang") if call.gang else whisper(to, f"tap.{call.does}", role=call.role)
        return PhoneTurn(
            (*notes, ask, *fellows),
            seat_choices(targets_of(self._dealer, call, self._turns[call], seat), NOBODY),
        )

    def _reply(self, seat: int, call: Call) -> Say:
        choices = {**self._earlier, call: [self._picks(call)[seat]]}
        return private_line((seat,), reply(self._dealer, self._night, call, choices), call.role)

    def _fellows(self, seat: int, call: Call) -> Iterator[Say]:
        to, choosers = (seat,), self._turns[call].choosers
        if self._dealer.setup.shoots_blind(call) or len(choosers) < 2:
            return
        yield (
            whisper(to, "key.last_say", player=choosers[0])
            if self._dealer.setup.has_leader
            else whisper(to, "tap.most")
        )
        for other, pick in self._picks(call).items():
            if other != seat and pick:
                yield whisper(to, "tap.picked", player=other, other=pick)
            elif other != seat:
                yield whisper(to, "tap.picked_nobody", player=other)
