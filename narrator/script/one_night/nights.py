"""The night under each way of keeping secrets. What is said aloud, and when, follows from the deck alone."""

from collections.abc import Iterator

from narrator.rules.one_night.night import Call, Deal, Picks, Place, calls
from narrator.rules.requests import Night
from narrator.rules.rulebook import MIDDLE
from narrator.script.asking import seat_choices, window
from narrator.script.one_night.telling import company, learnt, question
from narrator.script.secrets.keypad_deal import LOOK_SECONDS
from narrator.script.secrets.phones.keeper import Phones
from narrator.script.secrets.phones.nights import READING_SECONDS, call_to_choose
from narrator.script.steps import (
    LAPSED,
    NOBODY,
    Checkpoint,
    Clock,
    Keys,
    PhoneTurn,
    Say,
    Script,
    UndoBarrier,
    Wait,
    aloud,
    whisper,
)
from narrator.script.table import Table

# On top of the window: for hands that are new to the game, for each choice that is keyed in, and on a phone
# to hold the card, read the question and confirm.
BEGINNER_SECONDS, KEYING_SECONDS, TAPPING_SECONDS = 4, 2, 6


def called_night(table: Table, deal: Deal | None) -> Script[Picks]:
    """With no `deal`, the players move real cards. Otherwise they key their choices in."""
    picks: dict[str, list[Place | None]] = {}
    yield from _dusk(table, together=False)
    for call in calls(table.setup):
        seconds = table.setup.options.window + (0 if table.has_played else BEGINNER_SECONDS)
        if deal:
            # With nothing to key in, there is only a line to read.
            seconds = (
                seconds + KEYING_SECONDS * call.most_picks if call.most_picks else min(seconds, LOOK_SECONDS)
            )
        opening, closing = _call_lines(table, call)
        yield Clock(opening, seconds, window=True)
        if deal:
            yield from _key_in(table, deal, call, picks)
        yield Wait("window")
        yield from closing
    return picks


def _dusk(table: Table, together: bool) -> Script[None]:
    # Cards that have been moved can't be put back, so no undo leads into the night.
    yield UndoBarrier()
    night = Night(1, quiet=False, calls=(), alive=(), barred={}, uses_left={})
    # After a deal on the screen, eyes are shut already.
    yield from (table.darken(night), aloud("night.drum")) if table.scene.dark else table.dusk(night, together)


def _call_lines(table: Table, call: Call) -> tuple[tuple[Say, ...], list[Say]]:
    if call.gang:
        return (aloud("one_night.wake_gang"),), [aloud("sleep.gang")]
    role = table.setup.rulebook.roles[call.role]
    move = (aloud(f"one_night.wake_{call.move}", role=role.name),) if call.move else ()
    asleep = aloud("sleep.role", role=role.name)
    if role.meets_its_own:
        return (aloud("meet.together", role=role.name),), [aloud("meet.parted", role=role.name)]
    if known := table.setup.dealt_among(role.knows):
        watch = aloud("meet.watch", role=role.name, roles=known)
        return (watch, *move), [asleep, aloud("meet.watched", roles=known)]
    return move, [asleep]


def _key_in(table: Table, deal: Deal, call: Call, picks: dict[str, list[Place | None]]) -> Script[None]:
    to, picked = deal.awake(call), picks.setdefault(call.name, [])
    yield from (line for seat in to for line in company(deal, call, seat))
    while offered := deal.offered(call, picked):
        yield from (question(to, call, picked), whisper(to, "key.choose"))
        key = yield Keys(to, "night.choose", (*offered, NOBODY), call.role, call.move)
        picked.append(None if key in (NOBODY, LAPSED) else key)
    for deed in deal.settle(picks).deeds:
        yield from learnt(table, deed) if deed.call == call else ()


class NightOnPhones(Phones):
    """All choose at once, since nobody's choice can hang on another's. The cards then move in their order."""

    def night(self, deal: Deal) -> Script[Picks]:
        every, setup = calls(self.setup), self.setup
        picks: dict[str, list[Place | None]] = {call.name: [] for call in every}
        self._cards.add(self._company(deal))
        yield from _dusk(self.table, together=True)
        yield aloud("one_night.all_wake", roles=list(dict.fromkeys(call.role for call in every)))
        rounds = max(
            sum(c.most_picks for c in every if (setup.rulebook.in_gang(role) if c.gang else c.role == role))
            for role in setup.deck
        )
        for number in range(rounds):
            yield from (Checkpoint(), self.table.scene) if number else self._how("together.how")
            yield from self._round(deal, picks, number)
        self.note_picks(deal, picks)
        yield from window(READING_SECONDS, aloud("together.look"))
        return picks

    def note_picks(self, deal: Deal, picks: Picks) -> None:
        """Puts on each phone whatever of the night is not there yet."""
        self._cards.add(self._company(deal))
        for deed in deal.settle(picks).deeds:
            self._cards.add(reversed([*learnt(self.table, deed)]))

    def note_last_card(self, seat: int, role: str) -> None:
        self._cards.add([whisper((seat,), "one_night.own_card", role=role)])

    def _company(self, deal: Deal) -> Iterator[Say]:
        """A phone names the rest of the gang by itself."""
        for call in calls(self.setup):
            for seat in deal.awake(call):
                yield from () if call.gang and deal.awake(call)[1:] else company(deal, call, seat)

    def _round(self, deal: Deal, picks: dict[str, list[Place | None]], place: int) -> Script[None]:
        """Whoever has nothing to choose guesses at a card, so that no tap stands out, wherever it falls."""
        seats, turns, call_of = self.setup.seats, dict[int, PhoneTurn](), dict[int, Call]()
        for seat in seats:
            others = seat_choices((other for other in seats if other != seat), *MIDDLE, NOBODY)
            turns[seat] = PhoneTurn((whisper((seat,), "tap.suspect"),), others)
        for call in reversed(calls(self.setup)):
            if offered := deal.offered(call, picks[call.name]):
                (seat,) = deal.awake(call)
                turns[seat] = PhoneTurn((question((seat,), call, picks[call.name]),), (*offered, NOBODY))
                call_of[seat] = call

        def on_tap(seat: int, choice: str) -> None:
            turns[seat] = PhoneTurn((whisper((seat,), "one_night.tapped"),))
            if seat in call_of:
                picks[call_of[seat].name].append(None if choice == NOBODY else choice)

        seconds = self.setup.options.window + TAPPING_SECONDS
        yield Clock((call_to_choose(place, seconds),), seconds, window=True)
        yield from self._rounds.run("phones.choose", turns.copy, on_tap, is_secret=True)
        yield Wait("window")
