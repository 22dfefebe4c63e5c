"""Finds the loudest voice's words in a stream. A voice detector alone would join them to the talk around."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from narrator.speech.sound.samples import RATE, Samples

FRAME = 320
FRAMES_A_SECOND = RATE // FRAME


def frames(seconds: float) -> int:
    return round(seconds * FRAMES_A_SECOND)


# Hum and thumps lie below this band, hiss above it.
VOICE_BAND = slice(200 * FRAME // RATE, 4000 * FRAME // RATE)
# Levels are averaged over this many frames, so that a click is no peak.
SMOOTHING = 4
# Decibels from full scale. Below this is a 16-bit recording's own rounding.
SILENCE_DB = -95.0
# The room's level is that of the quietest lull of this length in all that is kept.
LULL = frames(0.4)
# How far a voice must rise above the room. Lower hears softer answers, and looks at more swells in the talk.
RISE_DB = 10.0
# A voice goes on while it is within DROP_DB of its peak, and nearer to that than to the background.
DROP_DB = 18.0
# The background is this percentile of the softer sound before a voice, down to where a gate has cut it.
BACKGROUND_PAST, BACKGROUND_PERCENTILE, GATED_DB = frames(3), 30, 32.0
# The lulls around a voice are this percentile of the levels there.
LULLS_PERCENTILE = 15
# Sound this near a voice's peak, and within this share of its rise, may be the same speaker.
SAME_DB, SAME_SHARE = 10.0, 0.35
# A voice rings on in the room for about this long.
FADING = frames(0.16)
# Kept on each side for soft consonants.
MARGIN = frames(0.24)
KEPT = frames(9)

_WINDOW = np.hanning(FRAME) / np.sqrt(FRAME * np.square(np.hanning(FRAME)).sum() / 2)


class Stretch(NamedTuple):
    """Frames count from the start of the stream."""

    start: int
    stop: int
    peak_db: float
    # How far that is above the room.
    rise_db: float
    # A voice as loud has been heard since.
    resumed: bool = False


class StretchFinder:
    """Judges levels in hindsight and only against each other, so it needs no warm-up and no set gain."""

    def __init__(self) -> None:
        self._sound = np.zeros((KEPT, FRAME), np.float32)
        self._powers: list[float] = []
        self._levels = np.zeros(0)
        self.now = self.began = self._judged_to = 0

    def restart(self) -> None:
        """Drops what was half heard, and keeps the room's level."""
        self.began = self._judged_to = self.now

    def move_on(self, to: int) -> None:
        self._judged_to = to

    def push(self, frame: Samples) -> None:
        power = np.square(np.abs(np.fft.rfft(frame * _WINDOW)[VOICE_BAND])).sum()
        self._powers = [*self._powers[1 - SMOOTHING :], power]
        level = 10 * np.log10(max(sum(self._powers) / len(self._powers), 10 ** (SILENCE_DB / 10)))
        self._levels = np.append(self._levels[1 - KEPT :], level)
        self._sound[self.now % KEPT] = frame
        self.now += 1

    def loudest(self, pause: int) -> Stretch | None:
        """The loudest speech that has not been judged, with gaps of up to `pause`. It may not be over."""
        levels = self.levels(self._judged_to, self.now)
        if len(levels) < 2:
            return None
        first, top, peak = self.now - len(levels), int(levels.argmax()), float(levels.max())
        if top == 0 and first > self.began:
            # The room is still ringing with what was judged.
            self._judged_to = first + 1
            return None
        room = self._quietest_lull()
        if peak - room < RISE_DB:
            # Or a swell that is no voice now would be one when the room falls quiet.
            self._judged_to = max(self._judged_to, self.now - frames(1.5))
            return None
        room = max(room, self._background(first + _run(levels > peak - DROP_DB / 2, top, pause)[0], peak))
        loud = levels > max(peak - DROP_DB, (peak + room) / 2)
        start, stop = _run(loud, top, pause)
        stretch = Stretch(first + start, first + stop, peak, peak - room)
        same_voice_db = peak - min(SAME_DB, stretch.rise_db * SAME_SHARE)
        if (earlier := np.flatnonzero(loud[:start] & (levels[:start] > same_voice_db))).size:
            # The same voice said something and paused, as after "narrator". That comes first.
            start, stop = _run(loud, int(earlier[0]), pause)
            stretch = stretch._replace(start=first + start, stop=first + stop)
        return stretch._replace(resumed=bool((levels[stop:] > same_voice_db).any()))

    def above_what_follows(self, stretch: Stretch) -> float:
        """In decibels, above the loudest sound since its echoes faded."""
        return stretch.peak_db - float(self.levels(stretch.stop + FADING, self.now).max(initial=SILENCE_DB))

    def above_lulls(self, stretch: Stretch) -> float:
        """In decibels, from a little before it until now. A gate's silence is no lull in the room."""
        levels = self.levels(max(self.began, stretch.start - BACKGROUND_PAST), self.now)
        return stretch.peak_db - float(np.percentile(levels[levels > SILENCE_DB + 1], LULLS_PERCENTILE))

    def quietest(self, start: int, stop: int) -> int:
        return start + int(self.levels(start, stop).argmin())

    def sound(self, start: int, stop: int) -> Samples:
        """The smoothed level lags behind the sound, so this begins and ends a little earlier."""
        start, stop = start - SMOOTHING // 2, stop - SMOOTHING // 2
        kept = np.arange(max(start, self.began, self.now - KEPT), min(stop, self.now))
        # Whisper mishears a word that begins on its very first frame.
        return np.pad(self._sound[kept % KEPT].ravel(), (max(0, min(self.began, stop) - start) * FRAME, 0))

    def levels(self, start: int, stop: int) -> NDArray[np.float64]:
        first = self.now - len(self._levels)
        return self._levels[max(0, start - first) : max(0, stop - first)]

    def _quietest_lull(self) -> float:
        """Counted from both ends, since a recording may be quiet only at its very start or its very end."""
        levels = self._levels
        length = min(LULL, len(levels))
        whole = len(levels) // length * length
        lulls = np.concatenate([levels[:whole], levels[-whole:]]).reshape(-1, length)
        return float(np.sort(lulls)[:, length // 2].min())

    def _background(self, start: int, peak: float) -> float:
        """A noise gate, or a gap in the stream, says nothing of how loud the room is while it is heard."""
        before = self.levels(start - BACKGROUND_PAST, start - SMOOTHING)
        heard = before[(before > peak - GATED_DB) & (before < peak - RISE_DB)]
        if len(heard) < LULL // 2:
            return SILENCE_DB
        return float(np.sort(heard)[len(heard) * BACKGROUND_PERCENTILE // 100])


def _run(loud: NDArray[np.bool_], through: int, longest_gap: int) -> tuple[int, int]:
    numbers = np.flatnonzero(loud)
    gaps = np.flatnonzero(np.diff(numbers) > longest_gap)
    starts, lasts = numbers[np.append(0, gaps + 1)], numbers[np.append(gaps, -1)]
    run = np.searchsorted(lasts, through)
    return int(starts[run]), int(lasts[run]) + 1
