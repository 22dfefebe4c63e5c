"""Mixes the voice, the chime and the night sound, a block at a time, as the speaker asks for them."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from narrator.speech.sound.clips import FULL_SCALE, RATE, Clip
from narrator.speech.sound.ring import Ring
from narrator.speech.sound.samples import Resampler, Samples

BLOCK = RATE // 50
BLOCK_SECONDS = BLOCK / RATE
# The night sound stays loud enough under the voice to go on covering movement.
DUCKED = 0.4
DUCK_SECONDS = 0.2
SWELL_SECONDS = 1.5
# Peaks above this are rounded off, so that a high volume doesn't crackle.
KNEE = 0.8
REMEMBERED_SECONDS = 2.0


@dataclass(frozen=True, eq=False)
class LastWords:
    """The end of what was said, by which its echo is found."""

    samples: Samples
    # The mixer's clock as the last sample went out.
    at: int


class Mixer:
    def __init__(self, clock: Callable[[], int] = lambda: 0) -> None:
        self.volume = 1.0
        self.last_words: LastWords | None = None
        # All that went to the speaker, at the microphone's rate, for cancelling its echo.
        self.played = Ring()
        self._to_played = Resampler(RATE)
        self._clock = clock
        self._lock = threading.Lock()
        # What remains of each clip, and whether it is more than a pause.
        self._queue: deque[tuple[Clip, bool]] = deque()
        self._said: deque[Samples] = deque(maxlen=round(REMEMBERED_SECONDS / BLOCK_SECONDS))
        self._chime: Clip = np.zeros(0, np.int16)
        self._night: Clip | None = None
        self.night_on = False
        self._night_place = 0
        self._night_gain = 0.0

    @property
    def speaking(self) -> bool:
        return bool(self._queue)

    def say(self, clip: Clip) -> None:
        if len(clip):
            with self._lock:
                self._queue.append((clip, bool(clip.any())))

    def hush(self, fade: bool = True) -> None:
        """Drops all that is left to say."""
        with self._lock:
            current = self._queue[0] if self._queue and fade else None
            self._queue.clear()
            if current:
                end = current[0][:BLOCK]
                self._queue.append(((end * np.linspace(1, 0, len(end))).astype(np.int16), current[1]))

    def ring(self, chime: Clip) -> None:
        with self._lock:
            self._chime = chime

    def night(self, loop: Clip | None) -> None:
        """Fades the loop in, or with None fades it out."""
        with self._lock:
            self.night_on = loop is not None and len(loop) > 0
            if self.night_on:
                self._night = loop

    def player(self, rate: int) -> Callable[[Samples], None]:
        """The function that fills each block of a speaker that runs at `rate`."""
        # The better qualities hold sound back for up to 40 ms. This one loses only the highest notes.
        resampler = soxr.ResampleStream(RATE, rate, 1, quality="LQ")
        ready = np.zeros(0, np.float32)

        def fill(block: Samples) -> None:
            nonlocal ready
            while len(ready) < len(block):
                ready = np.concatenate([ready, resampler.resample_chunk(self.next_block())])
            block[:], ready = ready[: len(block), None], ready[len(block) :]

        return fill

    def next_block(self) -> Samples:
        with self._lock:
            block = self._night_block() + self._voice_block()
            chime, self._chime = self._chime[:BLOCK], self._chime[BLOCK:]
        block[: len(chime)] += chime
        block *= self.volume / FULL_SCALE
        loud = np.abs(block) > KNEE
        if loud.any():
            excess = (np.abs(block[loud]) - KNEE) / (1 - KNEE)
            block[loud] = np.sign(block[loud]) * (KNEE + (1 - KNEE) * np.tanh(excess))
        self.played.add(self._to_played.convert(block))
        return block

    def _voice_block(self) -> Samples:
        block = np.zeros(BLOCK, np.float32)
        filled = 0
        while self._queue and filled < BLOCK:
            clip, audible = self._queue[0]
            taken = clip[: BLOCK - filled]
            block[filled : filled + len(taken)] = taken
            filled += len(taken)
            if len(taken) < len(clip):
                self._queue[0] = clip[len(taken) :], audible
                break
            if audible:
                self.last_words = LastWords(np.concatenate([*self._said, block[:filled]]), self._clock())
            self._queue.popleft()
        self._said.append(block)
        return block

    def _night_block(self) -> Samples:
        target = 0.0 if not self.night_on else DUCKED if self._queue else 1.0
        before = self._night_gain
        if self._night is None or before == target == 0:
            return np.zeros(BLOCK, np.float32)
        step = BLOCK_SECONDS / (DUCK_SECONDS if self._queue and before > DUCKED else SWELL_SECONDS)
        self._night_gain = min(max(target, before - step), before + step)
        places = (self._night_place + np.arange(BLOCK)) % len(self._night)
        self._night_place = int(places[-1]) + 1
        return (self._night[places] * np.linspace(before, self._night_gain, BLOCK)).astype(np.float32)
