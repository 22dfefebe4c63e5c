"""Remembers when people were talking, near or far, from the syllables in the sound."""

from collections import deque
from typing import NamedTuple

import numpy as np

from narrator.speech.hearing.stretches import FRAMES_A_SECOND, MARGIN, StretchFinder, frames
from narrator.speech.sound.samples import RATE, Samples

# A syllable is a rise of the level by this much in this time, to a sound that has a voice's pitch.
RISE_DB, SYLLABLE = 2.5, frames(0.12)
PITCH_LAGS, PERIODIC = slice(RATE // 400, RATE // 70), 0.33
SHORTLY = frames(1.5)
# So many within this time are talk. A chime or a cough has fewer.
SYLLABLES, WITHIN = 3, frames(2)
# A voice this far below another is in another room.
ELSEWHERE_DB = 35.0
REMEMBERED_SECONDS = 60.0
# People count as talking for this long after their last words.
TALKING_SECONDS = 4.0


class _Sound(NamedTuple):
    frame: int
    db: float
    # How many syllables of talk it counts for.
    weight: int


class Talk:
    def __init__(self, finder: StretchFinder) -> None:
        self._finder = finder
        self._sounds: deque[_Sound] = deque(maxlen=200)
        self._rests_until = SYLLABLE

    def listen(self) -> None:
        """To the frame that the finder has just been given."""
        finder, now = self._finder, self._finder.now
        if now <= self._rests_until:
            return
        levels = finder.levels(now - SYLLABLE - 1, now)
        if levels[-1] > levels[0] + RISE_DB and levels[-1] < levels[-2] + 0.5:
            self._rests_until = now + SYLLABLE
            if _has_pitch(finder.sound(now - 2, now + 2)):
                self._sounds.append(_Sound(now, float(levels[-1]), 1))

    def note_words(self, frame: int, db: float) -> None:
        """The recogniser heard words that were not for the narrator."""
        self._sounds = deque(sorted([*self._sounds, _Sound(frame, db, SYLLABLES)]), self._sounds.maxlen)

    def excuse(self, since: int) -> None:
        """What was said since then was meant for the narrator, and so was no talk."""
        sounds = (each._replace(weight=0) if each.frame >= since else each for each in self._sounds)
        self._sounds = deque(sounds, self._sounds.maxlen)

    def loudest_before(self, frame: int) -> float:
        """The level of the loudest syllable or word shortly before, in this listening. A knock is neither."""
        start, stop = max(self._finder.began, frame - SHORTLY), frame - MARGIN // 2
        return max((each.db for each in self._sounds if start < each.frame < stop), default=-np.inf)

    def quiet_before(self, frame: int, voice_db: float = -np.inf) -> float:
        """For how many seconds nobody had talked by then, as far as a voice so loud need care."""
        talk = (each for each in self._sounds if each.weight)
        heard = [each for each in talk if each.frame < frame and each.db > voice_db - ELSEWHERE_DB]
        for last in reversed(heard):
            if sum(each.weight for each in heard if 0 <= last.frame - each.frame < WITHIN) >= SYLLABLES:
                return min(REMEMBERED_SECONDS, (frame - last.frame) / FRAMES_A_SECOND)
        return REMEMBERED_SECONDS


def _has_pitch(sound: Samples) -> bool:
    """By its likeness to itself one period later, once its broad colouring is taken out."""
    powers = np.square(np.abs(np.fft.rfft(sound * np.hanning(len(sound)), 2048)))[:256] + 1e-20
    broad = np.convolve(powers, np.hanning(81), "same")
    ripple = (powers / broad) * np.sqrt(broad)
    ripple[:10] = 0
    likeness = np.fft.irfft(ripple, 2048)
    return bool(likeness[PITCH_LAGS].max() > PERIODIC * likeness[0])
