"""The real `narrator` command, held after each piece of news until a test has looked at it.

Without sound, its clock moves only by skipping the waits in which nothing has been typed, so a loaded machine
can't make a test miss a window.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.connection import Client, Listener

from narrator.cli import main
from narrator.cli.wiring import game_ports
from narrator.hosting.ports import Ports
from narrator.ui.keyboard import LineKeyboard
from tests.ui.stand_ins import point_at
from tests.ui.tmux import until


class Game:
    def __init__(self, connection):
        self._connection = connection
        self.has_typed = False

    def __iter__(self):
        while True:
            assert self._connection.poll(120), "the game hangs"
            try:
                yield self._connection.recv()
            except EOFError:
                return
            self._connection.send(self.has_typed)
            self.has_typed = False


@contextmanager
def watched(start, root, *arguments, sound=False):
    """`start` is given the command to run. `root` holds the saved games and the stand-in devices."""
    with tempfile.TemporaryDirectory() as folder, Listener(f"{folder}/game") as listener:
        listener._listener._socket.settimeout(120)
        start(sys.executable, "-m", "tests.ui.watched", listener.address, root, int(sound), *arguments)
        with listener.accept() as connection:
            yield Game(connection)


class _SilentAudio:
    """Says every line in no time, and hears nothing."""

    has_heard = talking = False
    volume, level, can_hear, microphone_lost, in_speech = 1.0, 0.0, True, False, False

    seconds = 0.0

    def __init__(self):
        self.clock = self

    def now(self):
        return self.seconds

    def listen(self, expected, seconds, *, chime=False, interrupted=lambda: False):
        self.seconds += 0 if interrupted() else seconds

    def notices(self):
        return ()

    def _nothing(self, *arguments, **options):
        pass

    close = prepare = say = night_sound = use_voice = _nothing


class _HeldScreen:
    def __init__(self, console, connection):
        self._console, self._connection = console, connection

    def show(self, news):
        self._console.screen.show(news)
        self._connection.send(news)
        if self._connection.recv():
            until(self._console.keyboard.has_line)


def _run(address, root, sound, *arguments):
    open_console, read_line, audio = game_ports.open_console, LineKeyboard.read_line, _SilentAudio()

    def read_at_once(keyboard, seconds):
        audio.listen(None, seconds or 0, interrupted=keyboard.has_line)
        return read_line(keyboard, seconds and 0)

    @contextmanager
    def open_held_console(**options):
        with open_console(**options) as console:
            yield replace(console, screen=_HeldScreen(console, connection))

    os.environ |= {"NARRATOR_HOME": f"{root}/home", "NARRATOR_TRACEBACK": "1"}
    point_at(root, setattr)
    game_ports.open_console = open_held_console
    if sound == "0":
        game_ports.open_sound = lambda *arguments, **options: audio
        game_ports.Ports = lambda *arguments, **options: Ports(*arguments, **options | {"now": audio.now})
        LineKeyboard.read_line = read_at_once
    sys.argv[1:] = arguments
    with Client(address) as connection:
        main.run()


if __name__ == "__main__":
    _run(*sys.argv[1:])
