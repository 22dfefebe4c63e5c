"""A game on code slips. Who is asked, what for and in which order never depends on who has which role."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Learns
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.script.asking import DEAL, OUT, agree, ask_seat, until_ready, window
from narrator.script.secrets.codes.questions import Picks, ask_code
from narrator.script.secrets.codes.reading import Reading, read_round
from narrator.script.secrets.codes.sets import two_choice_roles
from narrator.script.secrets.codes.slips import NIGHTS, PRACTICE_ROW, SlipSet, row_for
from narrator.script.secrets.keeper import Keeper, Round
from narrator.script.steps import Checkpoint, ChooseSlips, Phase, Say, Script, UndoBarrier, aloud
from narrator.script.table import Table

# Enough for everyone to see how it goes, and few enough to bore nobody.
REHEARSED_SEATS = 3


class Codes(Keeper):
    def __init__(self, table: Table) -> None:
        assert table.plan.deal, "with codes it is the narrator who deals"
        super().__init__(table)
        self._sets: list[SlipSet] = []
        self._handed_out = False
        # Each night's codes so far. Kept through a removal, since a second code from one row would leak.
        self._picks: dict[int, dict[int, Picks]] = {}
        self._right_suspicions: Counter[int] = Counter()

    @property
    def _slips(self) -> SlipSet:
        return self._sets[-1]

    def props(self) -> Script[None]:
        yield aloud("codes.fetch")
        yield from self._take_set(self.table.plan.code_set)

    def rehearse(self) -> Script[None]:
        yield from self._hand_out()
        yield aloud("codes.practice" if self._slips.codes_a_night == 1 else "codes.practice_two")
        for seat in self.setup.seats[:REHEARSED_SEATS]:
            pick, *_ = yield from ask_code(self._slips, seat, PRACTICE_ROW, self.setup.seats)
            yield aloud("codes.practised", player=pick) if pick else aloud("codes.practised_nobody")
        yield aloud("codes.practice_why")
        if any(call.effect.learns is Learns.YES_OR_NO for call in self.setup.calls):
            yield aloud("codes.practice_omen", word=self._slips.omen_words[0])

    def deal(self) -> Script[None]:
        yield from self._hand_out()
        opening = "codes.deal"
        while True:
            yield UndoBarrier()
            yield Checkpoint()
            yield self.table.change(phase=Phase.DEAL)
            yield aloud(opening)
            for seat, role in self.roles.items():
                yield aloud("codes.word", player=seat, word=self._slips.role_words(seat)[role])
            if (yield from agree(aloud("codes.found"), DEAL)):
                break
            opening = "codes.deal_again"
        yield UndoBarrier()

    def hold(self, slips: SlipSet) -> None:
        self._sets.append(slips)

    def dusk(self, night: Night) -> Script[None]:
        if night.number > NIGHTS * len(self._sets):
            yield aloud("codes.fresh_set")
            yield from self._take_set(None)
            yield from self._hand_out()
        if night.number in self._picks:
            yield Checkpoint()
            yield self.table.change(dark=False)
            yield aloud("codes.go_on", number=row_for(night.number))
        else:
            yield from self.table.dusk(night)

    def meet(self, night: Night) -> Script[None]:
        yield from () if night.number in self._picks else self.table.meeting()

    def rounds(self, night: Night) -> Sequence[Sequence[Call]]:
        return [night.calls] if night.calls else []

    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        night = round_.night
        if night.number not in self._picks:
            yield from self._gang_agrees(night)
            yield from self._look_down(night)
        reading = read_round(self.dealer, night, (yield from self._round(night)))
        # No prompt comes between here and dawn, so nothing can call this night again once an omen is out.
        yield UndoBarrier()
        yield from self._omens(night, reading)
        self._score(reading)
        return reading.choices

    def afterword(self) -> Iterator[Say]:
        scores = self._right_suspicions
        if best := max(scores.values(), default=0):
            yield aloud(
                "codes.best", players=sorted(seat for seat in scores if scores[seat] == best), count=best
            )
        elif scores:
            yield aloud("codes.none_right")

    def _take_set(self, wanted: int | None) -> Script[None]:
        self.hold((yield ChooseSlips(wanted)))
        self._handed_out = False
        yield UndoBarrier()

    def _hand_out(self) -> Iterator[Say]:
        if not self._handed_out:
            self._handed_out = True
            if self._slips.seats > self.setup.players:
                yield aloud("codes.spare", number=self.setup.players)
            yield aloud("codes.hand_out")

    def _gang_agrees(self, night: Night) -> Script[None]:
        """Left out only where the table itself can tell that there is nobody to agree with."""
        rulebook = self.setup.rulebook
        if rulebook.gang.strike is GangStrike.BLIND or self.table.gang_unseen() < 2:
            return
        opening = [aloud("codes.gang")]
        if self.table.is_new(night):
            leader = rulebook.gang.leader
            opening.append(
                aloud("codes.last_say", role=leader) if self.setup.has_leader else aloud("codes.lowest_says")
            )
        yield from window(self.setup.options.window, *opening)
        yield aloud("sleep.gang")

    def _look_down(self, night: Night) -> Script[None]:
        """Everyone searches at once, so that how long a player takes when called shows nothing."""
        yield self.table.change(dark=False)
        opening = [aloud("codes.look", number=row_for(night.number))]
        if self.table.is_new(night):
            yield from [*opening, aloud("codes.how")]
            for role in two_choice_roles(self.setup)[:1]:
                yield aloud("codes.how_two", role=role)
            yield from until_ready(aloud("codes.ready"))
            return
        opening += [aloud("codes.no_repeat", role=call.role) for call in night.calls if not call.may_repeat]
        yield from window(self.setup.options.window, *opening)

    def _round(self, night: Night) -> Script[dict[int, Picks]]:
        picks, row = self._picks.setdefault(night.number, {}), row_for(night.number)
        yield UndoBarrier()
        for seat in night.alive:
            if seat not in picks:
                picks[seat] = yield from ask_code(self._slips, seat, row, night.alive)
        # A code can put a player out, and once an omen is given it is too late to mend.
        while not (yield from agree(aloud("confirm.codes"), OUT)):
            if misheard := (yield from ask_seat(aloud("codes.whose"), night.alive)):
                del picks[misheard]
                picks[misheard] = yield from ask_code(self._slips, misheard, row, night.alive)
        return picks

    def _omens(self, night: Night, reading: Reading) -> Iterator[Say]:
        if not any(call.effect.learns is Learns.YES_OR_NO for call in night.calls):
            return
        yield aloud("codes.omens_how" if self.table.is_new(night) else "codes.omens")
        row = row_for(night.number)
        for seat in night.alive:
            omen = reading.omens.get(seat) or self._slips.idle_omen(seat, row)
            yield aloud("codes.word", player=seat, word=self._slips.omens(seat, row)[omen])

    def _score(self, reading: Reading) -> None:
        rulebook = self.setup.rulebook
        for seat, suspect in reading.suspects.items():
            self._right_suspicions[seat] += self.dealer.role(suspect).side != rulebook.town
