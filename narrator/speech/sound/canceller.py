"""Takes the narrator's own voice out of what the microphone hears, so that it can listen while it speaks.

The speaker and the microphone have separate clocks, and either may drop sound at any moment. So whenever
something loud is left over, it is compared with all that was lately played. If it matches, it is no second
voice: the gate is shut, and the filter is lined up again.
"""

import numpy as np

from narrator.speech.sound import echo
from narrator.speech.sound.echo_filter import BLOCK, LEAD, EchoFilter
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.ring import Ring
from narrator.speech.sound.samples import RATE, Samples
from narrator.speech.sound.voice_gate import HELD, VoiceGate

# What is left over is checked twice before the gate lets it out, over this much sound each time.
CHECK_EVERY, CHECKED = HELD // 2 * BLOCK, 24 * BLOCK
# Until an echo is found, it is sought this often, in this much sound. A new filter first learns from that.
SEEK_EVERY, SOUGHT = 32 * BLOCK, 64 * BLOCK
# Each device moves its sound in bursts, so an echo can seem to come this much before it was played.
JITTER = RATE // 4
# The delay to assume while no echo has been found.
USUAL_DELAY = RATE // 6
# A lag that is out by less than this many samples is left to the filter.
LINED_UP = 0.2
# After so many failed checks in a row with no change in the lag, it is the room that has changed.
PATIENCE = 3
# Sound older than this is skipped: nobody was listening to it, or the microphone is too far behind.
FURTHEST_BEHIND = 3 * RATE
# What is played is the narrator speaking if it has a sample above this.
AUDIBLE = 0.01


class Canceller:
    def __init__(self, microphone: Microphone, played: Ring) -> None:
        self.gate = VoiceGate()
        # The microphone's sound without the narrator, at the same places.
        self.clean = Ring(-VoiceGate.DELAY)
        # Counts the times that sound already in `clean` turned out to be cut off or untrustworthy.
        self.breaks = 0
        self._microphone, self._played = microphone, played
        self._left = Ring()
        self._filter: EchoFilter | None = None
        self._failed_checks = 0
        self._question_from = 0

    @property
    def delay(self) -> int:
        """Samples from a sound's being played to its echo."""
        delay = round(self._filter.lag) + LEAD - self._clock_gap() if self._filter else USUAL_DELAY
        # When the speaker has stuttered, the filter's lag is out of date until the echo is found again.
        return delay if -JITTER <= delay <= echo.LONGEST_DELAY + JITTER else USUAL_DELAY

    def await_question(self) -> None:
        """Shuts out whoever speaks before the next line is under way, since they haven't heard it."""
        self.gate.shut()
        self._question_from = self._played.place

    def catch_up(self) -> None:
        """Cleans all that the microphone has heard since the last call."""
        end = self._microphone.place // BLOCK * BLOCK
        if self._microphone.now - self._left.place > FURTHEST_BEHIND:
            self._left, self.clean = Ring(end), Ring(end - VoiceGate.DELAY)
            self.gate.restart()
            self.breaks += 1
        while self._left.place < end:
            self._clean_block(self._left.place)
            if self._left.place % CHECK_EVERY == 0 and self.gate.holds_sound:
                self._check()
            if self._left.place % SEEK_EVERY == 0 and self._filter is None:
                self._start_filter()

    def _clock_gap(self) -> int:
        return self._microphone.now - self._played.place

    def _clean_block(self, place: int) -> None:
        heard = self._microphone.between(place, place + BLOCK)
        predicted = self._filter.predict(place, heard) if self._filter else np.zeros_like(heard)
        source = place - self._clock_gap() - self.delay
        peak = float(np.abs(self._played.between(source, source + BLOCK)).max())
        narrating = source >= self._question_from and peak > AUDIBLE
        self._left.add(heard - predicted)
        self.clean.add(self.gate.push(heard - predicted, predicted, narrating))

    def _check(self) -> None:
        if not self.gate.holds_echo and self._find_lag(self._left, CHECKED) is None:
            self._failed_checks = 0
            return
        self.gate.shut()
        self.breaks += 1
        self._failed_checks += 1
        if self._filter is None:
            return
        lag = self._find_lag(self._microphone, CHECKED, self._filter.response)
        if lag is not None and abs(lag - self._filter.lag) > LINED_UP:
            self._filter.move_to(lag)
        elif self._failed_checks % (4 * PATIENCE) == 0:
            self._start_filter()
        elif self._failed_checks % PATIENCE == 0:
            self._filter.relearn()
            self.gate.forget_leak()

    def _start_filter(self) -> None:
        if (lag := self._find_lag(self._microphone, SOUGHT)) is None:
            return
        start = self._left.place - SOUGHT
        heard = self._microphone.between(start, start + SOUGHT)
        played = self._played.between(start - round(lag), start - round(lag) + SOUGHT)
        self._filter = EchoFilter(self._played, round(lag) - LEAD, float(heard.var() / (played.var() + 1e-9)))
        for offset in range(0, SOUGHT, BLOCK):
            self._filter.predict(start + offset, heard[offset : offset + BLOCK])
        self.gate.forget_leak()

    def _find_lag(self, ring: Ring, length: int, response: Samples | None = None) -> float | None:
        """By how much the newest sound in `ring` follows what was played, if it does at all."""
        end = self._left.place
        longest = self._clock_gap() + echo.LONGEST_DELAY
        span = echo.LONGEST_DELAY + JITTER
        played = self._played.between(end - length - longest, end - longest + span)
        found = echo.best_match(ring.between(end - length, end), played, span, response)
        return None if found is None else longest - found
