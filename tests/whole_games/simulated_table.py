"""The real command, recogniser and voice in a simulated room, as fast as the processor allows.

The narrator and the test take turns: the narrator runs only while the test waits for it.
"""

import json
from collections import deque
from contextlib import ExitStack, nullcontext
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from greenlet import getcurrent, greenlet

from narrator.cli.main import main
from narrator.cli.wiring.console import Console
from narrator.speech.sound.samples import RATE
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.pipes.json_screen import JsonScreen
from tests.speech.audience import phrase
from tests.speech.simulated_audio import SimulatedAudio, SimulatedCard
from tests.whole_games.table import SILENCE_SECONDS, Table

REACTION_SECONDS = 0.4
# The work lies in making and hearing the narrator's lines, so they are said at twice the usual speed.
PACE = 2


class SimulatedTable(Table):
    """Runs `narrator ARGUMENTS` for the length of a `with` block. `room` is passed on to `SimulatedCard`.

    The table gets JSON lines even without --json, which would end the command after one game.
    """

    def __init__(self, *arguments, **room):
        super().__init__()
        self.room = SimulatedCard(**room)
        self.room.meanwhile = self._give_way
        self.keyboard = LineKeyboard(can_end=False)
        # The command's exit status, once it has ended.
        self.status = None
        self._unread = deque()
        self._narrator = greenlet(partial(self._narrate, list(map(str, arguments))))
        self._has_waited = lambda: False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._has_waited = lambda: False
        if self._narrator:
            self._narrator.throw()

    def wait(self, seconds, until=lambda: False):
        """Lets the narrator run for so long, unless it ends or `until` comes true."""
        end = self.room.seconds + seconds
        self._has_waited = lambda: until() or self.room.seconds >= end
        if not (self._narrator.dead or self._has_waited()):
            self._narrator.parent = getcurrent()
            self._narrator.switch()

    def wait_for_silence(self):
        """A line comes as soon as it begins, and people let the narrator finish."""
        self.wait(SILENCE_SECONDS, until=lambda: not self.room.mixer.speaking)

    def finish(self):
        """Returns the command's exit status."""
        self.wait(SILENCE_SECONDS)
        return self.status

    def read_line(self, seconds):
        self.wait(seconds, until=lambda: self._unread)
        if self._unread:
            return self._unread.popleft()
        assert not self._narrator.dead, f"the narrator ended with status {self.status}"
        raise TimeoutError

    def speak(self, words, voice="rms"):
        """Returns when it has been said. The room's delay is the narrator's alone, so people wait it out."""
        sound, after = phrase(words, voice), self.room.delay / RATE + REACTION_SECONDS
        self.room.someone_says(sound, after)
        self.wait(after + len(sound) / RATE)

    def write(self, text):
        """The table is the screen's output."""
        self._unread.append(json.loads(text))

    def _narrate(self, arguments):
        console = Console(
            screen=JsonScreen(self),
            keyboard=self.keyboard,
            has_screen="--no-screen" not in arguments,
            scripted=False,
            has_keys=lambda: True,
            has_light=lambda: False,
        )
        with ExitStack() as stack:
            for name, stand_in in {
                "narrator.speech.audio.open_audio": partial(SimulatedAudio, card=self.room, pace=PACE),
                "narrator.cli.wiring.game_ports.open_console": lambda **_: nullcontext(console),
                # A game with no --seed is worded the same way every time.
                "narrator.hosting.lobby.choices.secrets": SimpleNamespace(randbelow=lambda _: 1),
                "narrator.hosting.lobby.choices._FIRST_SURPRISE": 1,
            }.items():
                stack.enter_context(patch(name, stand_in))
            self.status = main(arguments)

    def _give_way(self):
        if self._has_waited():
            self._narrator.parent.switch()
