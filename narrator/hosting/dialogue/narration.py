"""The one way out for every line. Only a line for the whole table reaches the speaker."""

import time
from collections.abc import Iterable

from narrator.hosting.dialogue.spoken_parts import spoken_parts
from narrator.hosting.ports import Labels, Ports, Said
from narrator.script.steps import Say, aloud
from narrator.speech.expected import Expected
from narrator.speech.speaking.parts import Part
from narrator.speech.speaking.sentences import pieces
from narrator.story.teller import Pause, Teller


class Narration:
    def __init__(self, ports: Ports, teller: Teller) -> None:
        self.ports = ports
        self.teller = teller
        words = (self.text(aloud(f"label.{name}")) for name in ("say", "heard", "microphone", "paused"))
        ports.screen.show(Labels(*words))

    def say(self, line: Say, until_typed: bool = False, listening_for: Expected | None = None) -> None:
        """With `listening_for`, the line stops as soon as somebody surely says one of those things."""
        parts = self._tell(line)
        if parts and self.ports.audio:
            interrupted = self.ports.keyboard.has_line if until_typed else lambda: False
            self.ports.audio.say(parts, interrupted, listening_for)

    def read_back(self, line: Say, listening_for: Expected, meanwhile: Expected | None) -> None:
        """Takes an answer only during the last sentence, so that nobody agrees to what they haven't heard."""
        parts, audio = self._tell(line), self.ports.audio
        if not (parts and audio):
            return
        last = pieces(parts[-1]) if isinstance(parts[-1], str) else []
        if len(last) > 1:
            audio.say([*parts[:-1], " ".join(last[:-1])], self.ports.keyboard.has_line, meanwhile)
            audio.say(last[-1:], self.ports.keyboard.has_line, listening_for)
        else:
            audio.say(parts, self.ports.keyboard.has_line, meanwhile)

    def _tell(self, line: Say) -> list[Part]:
        """Shows the line, and returns what of it may be spoken."""
        told = self.teller.tell(line.cue, line.facts, line.past)
        self.ports.screen.show(Said(line.to, line.cue, told.text, line.signal))
        if line.to != "all" or self.ports.scripted:
            return []
        if self.ports.audio is None:
            # Without these, one player's secret would follow another's with no time to look away.
            pauses = sum(part.seconds for part in told.parts if isinstance(part, Pause))
            time.sleep(pauses * self.ports.settings.timers)
        return spoken_parts(told)

    def show(self, line: Say) -> None:
        """Without speaking it."""
        self.ports.screen.show(Said(line.to, line.cue, self.text(line)))

    def text(self, line: Say) -> str:
        return self.teller.fork().tell(line.cue, line.facts, line.past).text

    def prepare(self, *runs: Iterable[Say], wait: bool = False) -> None:
        """Each run is lines that may come next, one after another. The first run is the most urgent."""
        if self.ports.audio is None:
            return
        lines = []
        for run in runs:
            teller = self.teller.fork()
            lines += [
                spoken_parts(teller.tell(line.cue, line.facts, line.past)) for line in run if line.to == "all"
            ]
        self.ports.audio.prepare(lines, wait)
