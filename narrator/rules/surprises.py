"""Days that go otherwise than usual, for a table that asks for them."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from random import Random


class Surprise(StrEnum):
    SHORT = auto()
    # As short, and the table may only mime.
    SILENT = auto()
    NO_VOTE = auto()
    TWO_VOTES = auto()


# With fewer still in, a vote more or less would decide the game.
FEWEST_TO_CHANGE_THE_VOTE = 7
# A short day has a third of the time to talk, but leaves time for a sentence.
SHORTEST_SECONDS = 10


def drawn_surprises(dice: Random, players: int, pick: Callable[[list[str]], str]) -> Mapping[int, Surprise]:
    """By day: one on the second or third, and then on about every third. None comes twice.

    Many games end before a second, so `pick` chooses the first, from those that are likely to stand.
    """
    days = [dice.choice((2, 2, 3)) if players > 7 else 2]
    while len(days) < len(Surprise):
        days.append(days[-1] + dice.randint(2, 4))
    order, still_in = dice.sample(list(Surprise), len(days)), players - 2 * (days[0] - 1)
    first = Surprise(pick([each for each in order if as_it_falls(each, still_in) is each]))
    return dict(zip(days, sorted(order, key=lambda each: each is not first), strict=True))


def as_it_falls(drawn: Surprise | None, still_in: int) -> Surprise | None:
    if drawn and still_in < FEWEST_TO_CHANGE_THE_VOTE:
        return {Surprise.NO_VOTE: Surprise.SILENT, Surprise.TWO_VOTES: Surprise.SHORT}.get(drawn, drawn)
    return drawn


def time_to_talk(surprise: Surprise | None, usual: int) -> int:
    is_short = surprise in (Surprise.SHORT, Surprise.SILENT)
    return min(usual, max(usual // 3, SHORTEST_SECONDS)) if is_short else usual
