"""The two kinds of night with phones. Which rounds there are, and how long, follows from public facts."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Learns
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.turns import Turn, rounds, turn
from narrator.rules.settling import Choices
from narrator.script.asking import window
from narrator.script.secrets.keypad import SHOTS
from narrator.script.secrets.phones.cards import PhoneCards
from narrator.script.secrets.phones.choosing import Choosing, Tapped, is_blind
from narrator.script.secrets.phones.rounds import Rounds
from narrator.script.secrets.private_lines import dawn_news, dusk_news, has_link
from narrator.script.steps import Checkpoint, Clock, Phase, Say, Script, UndoBarrier, Wait, aloud
from narrator.script.table import Table

# To find the button, hold it, and read two lines.
READING_SECONDS = 7


class Nights:
    def __init__(self, table: Table, dealer: Dealer, cards: PhoneCards, taps: Rounds) -> None:
        self._table, self._dealer, self._cards, self._rounds = table, dealer, cards, taps
        self._setup = table.setup
        self._tapped: defaultdict[int, Tapped] = defaultdict(dict)
        self._has_said_how = table.plan.rematch

    def play(self, night: Night) -> Script[Choices]:
        # A gang that will shoot blind must agree on its victims by signs, while all other eyes are shut.
        must_meet = night.meeting and self._setup.rulebook.gang.strike is GangStrike.BLIND
        is_together = self._setup.options.night == "together" and not must_meet
        choices = yield from self._together(night) if is_together else self._called(night)
        if has_link(night) or night.dawn_news:
            cue = "together.look" if is_together else "phones.look"
            yield from self._read_cards(cue, dawn_news(self._dealer, night, choices))
        yield from self._table.dawn()
        yield UndoBarrier()
        return choices

    def suspicions(self) -> Counter[int]:
        taps = (tap for night in self._tapped.values() for tap in night.items())
        return Counter(suspect for (_, call, _), suspect in taps if suspect and isinstance(call, int))

    def _called(self, night: Night) -> Script[Choices]:
        table = self._table
        yield from table.dusk(night)
        self._cards.at_dusk(night.alive)
        self._cards.add(dusk_news(self._dealer, night))
        if night.meeting:
            yield from table.meeting()
        if night.dusk_news:
            yield from self._read_cards("phones.look", ())
            yield aloud("phones.looked")
        choices: dict[Call, list[int | None]] = {}
        for call in night.calls:
            own = turn(self._dealer, night, call, choices)
            if is_blind(self._dealer, call):
                choices[call] = yield from self._blind_shot(night, call, own, choices)
                continue
            # There is no marker on the table: the gang's phones leave its player out.
            opening = [line for line in table.opening(night, call) if line.cue != "limit.marker"]
            clock = Clock((*opening, *self._how("how.phones")), table.seconds(call), window=True)
            choices |= yield from self._round(night, clock, {call: own}, choices)
            yield from table.closing(night, call)
        return choices

    def _blind_shot(
        self, night: Night, call: Call, shared: Turn, choices: Choices
    ) -> Script[list[int | None]]:
        shots = []
        yield aloud("shot.begins")
        yield from self._how("how.phones")
        cues = iter(SHOTS if self._setup.rulebook.gang.leader in self._setup.deck else SHOTS[1:])
        # Those who may yet join the gang have a turn too, or the number of turns would show that they have.
        dealt = [seat for seat, role in self._dealer.dealt.items() if role in self._setup.gang_cards]
        for seat in dict.fromkeys([*self._dealer.gang, *dealt]):
            alone = (seat,) if seat in shared.choosers else ()
            clock = Clock((aloud(next(cues, "shot.next")),), self._setup.options.window, window=True)
            own = shared._replace(awake=alone, choosers=alone)
            shots += (yield from self._round(night, clock, {call: own}, choices))[call]
            yield aloud("shot.ends")
        return shots

    def _together(self, night: Night) -> Script[Choices]:
        table = self._table
        restarting = table.scene.phase is Phase.NIGHT
        yield from table.lessons.on_being_out(table.scene)
        yield Checkpoint()
        yield table.darken(night)
        yield aloud("together.goes_on" if restarting else "together.falls")
        self._cards.at_dusk(night.alive)
        has_introductions = night.meeting and any(role.knows for role in self._setup.roles)
        if has_introductions or night.dusk_news or not night.calls:
            yield from self._read_cards("together.look", dusk_news(self._dealer, night))
        choices: dict[Call, list[int | None]] = {}
        for place, calls in enumerate(rounds(self._setup, night.calls)):
            if place:
                # A resumed night goes on from its open round, since nobody has to be woken in order.
                yield from (Checkpoint(), table.scene)
            seconds = max(map(table.seconds, calls))
            line = aloud("together.again" if place else "together.choose", time=seconds)
            clock = Clock((*self._how("together.how"), line), seconds, window=True)
            turns = {call: turn(self._dealer, night, call, choices) for call in calls}
            choices |= yield from self._round(night, clock, turns, choices, suspicion=place)
        return choices

    def _round(
        self,
        night: Night,
        clock: Clock,
        turns: Mapping[Call, Turn],
        earlier: Choices,
        suspicion: int | None = None,
    ) -> Script[dict[Call, list[int | None]]]:
        """It is played whether or not anybody has a choice in it."""
        choosing = Choosing(self._dealer, night, turns, earlier, self._tapped[night.number], suspicion)

        def on_tap(seat: int, choice: str) -> None:
            choosing.tap(seat, choice)
            self._cards.add(choosing.to_keep(seat))

        if any(call.effect.learns is not Learns.NOTHING for call in turns):
            yield UndoBarrier()
        yield clock
        yield from self._rounds.run("phones.choose", choosing.phone_turns, on_tap, is_secret=True)
        yield Wait("window")
        return {call: choosing.choices(call) for call in turns}

    def _read_cards(self, cue: str, news: Sequence[Say]) -> Script[None]:
        """Everybody looks, so that having news shows nothing."""
        yield UndoBarrier()
        self._cards.add(news)
        yield from window(READING_SECONDS, aloud(cue))

    def _how(self, cue: str) -> list[Say]:
        has_said, self._has_said_how = self._has_said_how, True
        return [] if has_said else [aloud(cue)]
