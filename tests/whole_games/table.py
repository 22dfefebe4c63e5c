"""A table of players in the virtual room. They follow the narrator's JSON lines, and answer aloud."""

import json
import os
import queue
import signal
import subprocess
import threading
import time
from contextlib import suppress

from narrator.speech.hearing.loading import fetch_ears
from narrator.speech.speaking.voices import fetch_piper_voice
from tests.cli.machine.commands import environment
from tests.speech import audience

# Generous, for a busy machine that must synthesise a whole night first.
SILENCE_SECONDS = 240
# With no reply for this long, a person says it again.
PATIENCE_SECONDS = 8
TRIES = 4


def fetch_models():
    fetch_ears("whisper", "en")
    fetch_piper_voice("en_US-john-medium")


def voice_flags(folder, pace):
    """The default voice at another pace, since a game takes as long as its lines do."""
    profile = folder / "paced.yaml"
    profile.write_text(f"engine: piper\nvoice: en_US-john-medium\npace: {pace}\n")
    return "--voice", profile


class Running:
    """A narrator whose lines arrive in a queue, with None after the last."""

    def __init__(self, folder, *command):
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=environment(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        )
        # How often something had to be said again.
        self.repeats = 0
        self._arrived = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def read_line(self, seconds):
        """Raises queue.Empty if the narrator is silent."""
        line = self._arrived.get(timeout=seconds)
        assert line is not None, f"the narrator ended with status {self.process.wait()}"
        print(line)
        return line

    def _read(self):
        for line in self.process.stdout:
            self._arrived.put(line.rstrip("\n"))
        self._arrived.put(None)


class Table(Running):
    def __init__(self, folder, *command):
        super().__init__(folder, *command, "--json")
        self.lines = []
        # Every value that somebody said, and that the narrator then took.
        self.meant = []

    @property
    def accepted(self):
        return [line["value"] for line in self.lines if line["type"] == "answer"]

    def told(self, cue):
        return [line["text"] for line in self.lines if line["type"] == "say" and line["cue"] == cue]

    def next_line(self, seconds=SILENCE_SECONDS):
        self.lines.append(json.loads(self.read_line(seconds)))
        return self.lines[-1]

    def next_question(self):
        """Or the end of the game. An answer on the way would be one that nobody gave."""
        while (line := self.next_line())["type"] not in ("ask", "end"):
            assert line["type"] != "answer", f"the narrator answered itself: {line}"
        return line

    def keep_quiet(self, seconds):
        with suppress(queue.Empty):
            raise AssertionError(f"the narrator took something for an answer: {self.next_line(seconds)}")

    def answer(self, words, value=None, voice="rms"):
        """Says it until the narrator takes it, and checks what it took."""
        value = value or words
        reply = self.say(words, voice)
        for _ in range(TRIES):
            if reply["type"] == "answer":
                break
            assert reply["type"] == "say", reply
            self.repeats += 1
            self.next_question()
            if reply["cue"] == "confirm.heard":
                right = value in reply["text"].lower() or words in reply["text"].lower()
                self.answer("yes" if right else "no")
                reply = self.next_line()
            else:
                reply = self.say(words, voice)
        assert reply.get("value") == value, f"{words!r} was taken as {reply}"
        self.meant.append(value)

    def say(self, words, voice="rms"):
        """Returns the narrator's next line."""
        for _ in range(TRIES):
            # The players' sound takes a shorter way to the microphone than the narrator's.
            time.sleep(0.25)
            audience.say(words, voice)
            with suppress(queue.Empty):
                return self.next_line(PATIENCE_SECONDS)
            self.repeats += 1
        raise AssertionError(f"the narrator never heard {words!r}")


FIVE_PLAYERS = ("play", "classic", "--players", "5", "--timers", "0.02", "--seed", "1")


def answer_as_five_players(table, question, boss=3):
    """Seat 1 is voted out, seat 2 is killed and seat 3 is voted out, unless the boss falls sooner."""
    choices = question["choices"]
    match question["cue"]:
        case "card.ask":
            table.answer("boss" if question["seat"] == boss else "citizen")
        case "lesson.first_time" | "host.offer":
            table.answer("no")
        case "cups.role":
            table.answer("4", voice="allison")
        case "vote.nominate_more" if "5" not in choices:
            table.answer("nobody")
        case "vote.nominate_more" | "vote.hands":
            table.answer([choice for choice in choices if choice.isdecimal()][-1], voice="allison")
        case _ if choices[0] == "done":
            table.answer("ready", "done")
        case _:
            table.answer(choices[0], voice="allison" if choices[0].isdecimal() else "rms")
