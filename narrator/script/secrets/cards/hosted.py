"""A night that one person watches. At dawn they are asked for what the morning announces, and no more."""

from collections.abc import Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Stage
from narrator.script.asking import agree, keyword_for, until_ready, window
from narrator.script.secrets.cards.keeper import Cards
from narrator.script.secrets.cards.turned import REHEARSAL_SECONDS
from narrator.script.secrets.keeper import Round
from narrator.script.steps import DONE, Ask, Say, Script, aloud
from narrator.script.table import lovers_meet


class Hosted(Cards):
    GONE, CHOSEN = "host.gone", "host.cover"

    def props(self) -> Script[None]:
        if not self.table.plan.rematch:
            yield aloud("props.host")

    def _set_out(self) -> Sequence[Say]:
        return [aloud("props.marker")] if any(call.marker for call in self.setup.calls) else []

    def rehearse(self) -> Script[None]:
        yield aloud("rehearsal.begins")
        firsts = {(call.gang, call.role): call for call in reversed(self.setup.calls) if not call.after}
        calls = [call for call in self.setup.calls if call in firsts.values()]
        for seat, call in zip(self.setup.seats, calls, strict=False):
            role = {} if call.gang else {"role": call.role}
            casting = aloud("rehearsal.gang" if call.gang else "rehearsal.role", player=seat, **role)
            yield from window(REHEARSAL_SECONDS, casting, _how(call))
        yield from until_ready(aloud("rehearsal.host"))

    def deal(self) -> Script[None]:
        yield from self._take_cards()
        yield from [aloud("deal.cards"), aloud("deal.host_looks")]
        yield from until_ready(aloud("deal.ready"))

    def in_order(self, calls: tuple[Call, ...]) -> tuple[Call, ...]:
        """Both lovers are pointed at in one call."""
        return tuple(call for call in calls if call.gang or not call.completes)

    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        (call,) = round_.calls
        yield from [*round_.opening, *([] if call in self._taught else [_how(call)])]
        yield Ask(aloud("host.done"), (DONE,), patient=True, quiet=True, minor=True)
        return {}

    def after_call(self, call: Call) -> Script[None]:
        if call.effect.picks > 1:
            yield from lovers_meet()

    def _victims(self, question: Ask) -> Script[tuple[int, ...]]:
        """They are read back, since nobody but the host could tell that a name was misheard."""
        while victims := (yield from super()._victims(question)):
            if (yield from agree(aloud("confirm.victims", players=victims), keyword_for(victims))):
                break
        return victims

    def _stoppers(self, guards: Sequence[Call], most: int) -> Script[tuple[Call, ...]]:
        stoppers: list[Call] = []
        for guard in guards:
            if len(stoppers) < most and (yield from agree(aloud("host.stopped", role=guard.role))):
                stoppers.append(guard)
        return tuple(stoppers)


def _how(call: Call) -> Say:
    if call.marker:
        return aloud("how.marker")
    has_task = call.effect.learns or call.effect.stage is Stage.BOND
    return aloud(f"how.host_{call.does}" if has_task else "how.host")
