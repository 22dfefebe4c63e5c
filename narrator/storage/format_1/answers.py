"""Reads an old journal's answers one at a time, by the questions that they were given to."""

from collections.abc import Iterator, Sequence

from narrator.rules.requests import Foul, Remove
from narrator.script.asking import to_seat
from narrator.script.playthrough import Entry
from narrator.script.secrets.codes.slips import SlipSet
from narrator.script.steps import Ordered


class RanOut(Exception):
    """The game was saved here."""


class Answers:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.taken = 0

    def take(self, *asks: str) -> Entry:
        """The next answer to one of these. Any before it, such as a "ready", changed nothing."""
        while self.taken < len(self.entries):
            entry, self.taken = self.entries[self.taken], self.taken + 1
            if entry.ask in ("remove", "foul"):
                raise Ordered((Remove if entry.ask == "remove" else Foul)(int(entry.value)))
            if entry.ask in asks:
                return entry
        raise RanOut

    def seat(self, *asks: str) -> int | None:
        return to_seat(self.take(*asks).value)

    def agreed(self, ask: str = "confirm") -> bool:
        return self.take(ask).value == "yes"

    def windows(self, count: int) -> None:
        for _ in range(count):
            self.take("window")

    def taps(self, ask: str) -> Iterator[tuple[int, int | None]]:
        """Each phone's seat and choice, up to the end of the round."""
        while value := self.take(ask).value:
            seat, _, choice = value.partition(":")
            yield int(seat), to_seat(choice)

    @property
    def slips(self) -> SlipSet:
        return next(entry.slips for entry in reversed(self.entries[: self.taken]) if entry.slips)

    @property
    def took_a_host(self) -> bool:
        return Entry("host.offer", "yes") in self.entries[: self.taken]
