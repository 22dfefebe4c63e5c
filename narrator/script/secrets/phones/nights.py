"""The two kinds of night with phones. Which rounds there are, and how long, follows from public facts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from narrator.rules.calls import Call
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.rules.secrets.turns import reply, rounds
from narrator.rules.settling import Played
from narrator.script.asking import window
from narrator.script.secrets.keeper import Keeper, Round
from narrator.script.secrets.phones.cards import PhoneCards
from narrator.script.secrets.phones.choosing import Choosing, Tapped, is_remembered
from narrator.script.secrets.phones.rounds import Rounds
from narrator.script.secrets.private_lines import News, acquaintances, dawn_news, dusk_news, private_line
from narrator.script.steps import Checkpoint, Clock, Say, Script, UndoBarrier, Wait, aloud
from narrator.script.table import Table

# To find the button, hold it, and read two lines.
READING_SECONDS = 7
# On top of a round's window: to hold the card and read the question, and later to confirm.
HANDLING_SECONDS = 4


class PhoneNights(Keeper):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._rounds = Rounds()
        self._cards = PhoneCards(self.dealer, table.state.uses_left)
        self._tapped: defaultdict[int, Tapped] = defaultdict(dict)
        self._has_said_how = table.plan.rematch

    def suspicions(self) -> Counter[int]:
        taps = (tap for night in self._tapped.values() for tap in night.items())
        return Counter(suspect for (_, call, _), suspect in taps if suspect and isinstance(call, int))

    def _is_together(self, night: Night) -> bool:
        # A gang that will shoot blind must agree on its victims by signs, while all other eyes are shut.
        must_meet = night.meeting and self.setup.rulebook.gang.strike is GangStrike.BLIND
        return self.setup.options.night == "together" and not must_meet

    def dusk(self, night: Night) -> Script[None]:
        yield from self.table.dusk(night, together=self._is_together(night))
        self._cards.at_dusk(night.alive)

    def meet(self, night: Night) -> Script[None]:
        self._cards.add(self._introductions(night))
        yield from () if self._is_together(night) else self.table.meeting()

    def _introductions(self, night: Night) -> Iterator[Say]:
        for role in self.setup.roles:
            yield from acquaintances(self.dealer, night, role.name) if role.knows and night.meeting else ()

    def tell(self, night: Night, news: Sequence[News], at_dusk: bool) -> Script[None]:
        """Everybody looks, so that having news shows nothing."""
        is_together = self._is_together(night)
        has_introductions = night.meeting and any(role.knows for role in self.setup.roles)
        if news or (at_dusk and is_together and (has_introductions or not night.calls)):
            yield UndoBarrier()
            self._cards.add(line for item in news for line in item.lines)
            yield from window(READING_SECONDS, aloud("together.look" if is_together else "phones.look"))
            if at_dusk and not is_together:
                yield aloud("phones.looked")

    def rounds(self, night: Night) -> Sequence[Sequence[Call]] | None:
        return rounds(self.setup, night.calls) if self._is_together(night) else None

    def ask(self, round_: Round) -> Script[dict[Call, list[int | None]]]:
        night, place, seconds = round_.night, round_.place, round_.seconds + HANDLING_SECONDS
        if place is None:
            opening = (*round_.opening, *self._how("how.phones"))
        else:
            line = call_to_choose(place, seconds)
            opening = (*_who_wakes(round_.calls), *self._how("together.how"), line)
        if place:
            # A resumed night goes on from its open round, since nobody has to be woken in order.
            yield from (Checkpoint(), self.table.scene)
        turns = round_.turns(self.dealer)
        choosing = Choosing(self.dealer, night, turns, round_.earlier, self._tapped[night.number], place)

        def on_tap(seat: int, choice: str) -> None:
            choosing.tap(seat, choice)
            self._cards.add(choosing.to_keep(seat))

        yield Clock(opening, seconds, window=True)
        yield from self._rounds.run("phones.choose", choosing.phone_turns, on_tap, is_secret=True)
        yield Wait("window")
        return {call: choosing.choices(call) for call in turns}

    def note(self, night: Night, played: Played) -> None:
        """Puts on the cards whatever of this night is not there yet."""
        dealer, choices = self.dealer, played.choices
        self._cards.add(self._introductions(night))
        for call in filter(is_remembered, choices):
            if any(choices[call]):
                to = dealer.actors(call, night.alive)
                self._cards.add([private_line(to, reply(dealer, night, call, choices), call.role)])
        for item in (*dusk_news(dealer, night), *dawn_news(dealer, night, choices)):
            self._cards.add(item.lines)

    def _how(self, cue: str) -> list[Say]:
        has_said, self._has_said_how = self._has_said_how, True
        return [] if has_said else [aloud(cue)]


def call_to_choose(place: int, seconds: int) -> Say:
    """A later round is numbered, or two for the same role would sound like one said twice."""
    if place:
        return aloud("together.again", number=place + 1, time=seconds)
    return aloud("together.choose", time=seconds)


def _who_wakes(calls: Sequence[Call]) -> Iterator[Say]:
    """Nobody is called, but it is still told as a night. Which calls a round has is public."""
    if any(call.gang for call in calls):
        yield aloud("together.gang")
    else:
        yield aloud("together.roles", roles=list(dict.fromkeys(call.role for call in calls)))
