"""The few shapes of question and window that scripts are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from narrator.script.steps import CONFIRM, DONE, NO, NOBODY, YES, Ask, Clock, Kind, Say, Script, Wait, aloud

# The recogniser is told of every number up to this one.
HIGHEST_COUNT = 20
# Keywords, for a yes that concerns no one seat.
OUT, DEAL = "out", "deal"


def seat_choices(seats: Iterable[int], *words: str) -> tuple[str, ...]:
    return (*map(str, seats), *words)


def to_seat(value: str) -> int | None:
    return int(value) if value.isdecimal() else None


def yes_no(line: Say, keyword: str | None = None) -> Ask:
    return Ask(line, (YES, NO), minor=line.cue.startswith(CONFIRM + "."), keyword=keyword)


def agree(line: Say, keyword: str | None = None) -> Script[bool]:
    """`keyword` is for a yes that can't be undone."""
    answer: str = yield yes_no(line, keyword)
    return answer == YES


def keyword_for(leaving: Sequence[int]) -> str:
    return str(leaving[0]) if len(leaving) == 1 else OUT


def until_ready(line: Say) -> Script[None]:
    yield Ask(line, (DONE,), wording={DONE: "ready"}, patient=True, on_skip=DONE)


def ask_seat(line: Say, seats: Iterable[int], role: str | None = None, *refusals: Say) -> Script[int | None]:
    return to_seat((yield Ask(line, seat_choices(seats, NOBODY), Kind.SEAT, refusals=refusals, role=role)))


def seat_to_put_out(question: Ask, read_back: str) -> Script[int | None]:
    """A card is about to be shown, which can't be undone, so the answer is read back first."""
    while True:
        seat = to_seat((yield question))
        if seat is None:
            return None
        if (yield replace(yes_no(aloud(read_back, player=seat), str(seat)), seat=question.seat)) == YES:
            return seat


def ask_count(line: Say, most: int, *, allow_more: bool = False, seat: int | None = None) -> Script[int]:
    more = seat_choices(range(most + 1, HIGHEST_COUNT + 1)) if allow_more else ()
    choices = seat_choices(range(most + 1))
    return int((yield Ask(line, choices, Kind.NUMBER, also=more, wording={"0": "no_hands"}, seat=seat)))


def window(seconds: int, *opening: Say, shown: Iterable[Say] = ()) -> Script[None]:
    """`shown` are private lines, for whoever the opening has woken."""
    yield Clock(opening, seconds, window=True)
    yield from shown
    yield Wait("window")
