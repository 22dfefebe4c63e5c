"""The real command in the virtual room, through PortAudio and in real time."""

import json
import os
import queue
import signal
import subprocess
import threading
import time
from contextlib import suppress

from tests.cli.machine.commands import environment
from tests.speech import audience
from tests.whole_games.table import Table


class RealTimeTable(Table):
    def __init__(self, folder, *command):
        super().__init__()
        self.process = subprocess.Popen(
            [*map(str, command), "--json"],
            env=environment(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        self._arrived = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def read_line(self, seconds):
        try:
            line = self._arrived.get(timeout=seconds)
        except queue.Empty:
            raise TimeoutError from None
        assert line is not None, f"the narrator ended with status {self.process.wait()}"
        return line

    def speak(self, words, voice):
        # The players' sound takes a shorter way to the microphone than the narrator's.
        time.sleep(0.25)
        audience.say(words, voice)

    def _read(self):
        for line in self.process.stdout:
            self._arrived.put(json.loads(line))
        self._arrived.put(None)
