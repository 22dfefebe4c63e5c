"""The real `narrator` command, typed, on a clock that skips every wait but never runs out on a player.

It stands still while a question is open or a phone has yet to tap, however long a browser takes over that.
"""

from itertools import cycle
from types import SimpleNamespace

from narrator.cli import main
from narrator.cli.wiring import game_ports
from narrator.hosting.dialogue import narration
from narrator.hosting.ports import Answered, Asked, PhoneTurns, Said, Tick, Waiting

POLL_SECONDS = 0.03


class Hurry:
    """Stands between the game and its ports."""

    def __init__(self, ports):
        self._seconds, self._left = 0.0, None
        self._is_asking = False
        # Each is a round and a seat.
        self._turns, self._tapped = set(), set()
        self._to_and_fro = cycle((-1, 1))
        self._show, self._read_line = ports.screen.show, ports.keyboard.read_line
        self._take_taps = ports.pages.take_taps
        ports.screen.show, ports.keyboard.read_line = self.show, self.read_line
        ports.pages.take_taps, ports.now = self.take_taps, lambda: self._seconds

    def show(self, news):
        if isinstance(news, Tick):
            self._left = news.seconds_left
        elif isinstance(news, Asked | Answered | Said | Waiting):
            self._is_asking = isinstance(news, Asked)
        elif isinstance(news, PhoneTurns):
            self._turns = {(news.round, seat) for seat, turn in news.by_seat.items() if turn.choices}
        self._show(news)

    def take_taps(self):
        if taps := self._take_taps():
            self._tapped |= {(tap.round, tap.seat) for tap in taps}
            # A secret reply is sent only when the clock shows another second.
            self._seconds += next(self._to_and_fro)
        return taps

    def read_line(self, seconds):
        if not seconds:
            return self._read_line(seconds)
        # A secret tap is taken only in the middle of a second, so that is where the clock stops.
        if (
            self._left is None
            or self._is_asking
            or (self._turns - self._tapped and 0.5 < self._left % 1 < 0.7)
        ):
            return self._read_line(POLL_SECONDS)
        self._seconds += seconds
        return self._read_line(0)


def _run():
    make_ports = game_ports.Ports

    def hurried_ports(*arguments, **options):
        Hurry(ports := make_ports(*arguments, **options))
        return ports

    game_ports.Ports = hurried_ports
    narration.time = SimpleNamespace(sleep=lambda seconds: None)
    main.run()


if __name__ == "__main__":
    _run()
