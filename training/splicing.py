"""Makes real voices say any sentence, out of words and pieces of words that they said elsewhere.

With synthetic voices alone, the model learns to expect the game's words only from a synthetic voice.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from narrator.speech.sound.samples import RATE
from training import rooms
from training.alignment import pronunciation
from training.recordings import Clip, words_of
from training.rooms import Random, Sound

# A sentence comes from this many of the recordings that are nearest in pitch, and looks further for the rest.
REACHES = (40, 200, None)
# The longest of this many takes is used, since the quickest are slurred.
TAKES = 3
FADE = RATE // 125
EDGE = " "


class _Recording(NamedTuple):
    sound: Sound
    # A letter for each speech sound, and a space at each edge of a word.
    spelling: str
    # Each letter's first and last sample.
    times: list[tuple[int, int]]


class Splicer:
    def __init__(self, clips: Sequence[Clip]) -> None:
        self._letters: dict[str, str] = defaultdict(lambda: chr(ord("A") + len(self._letters)))
        speakers = defaultdict(list)
        for clip in clips:
            speakers[clip.speaker].append(clip)
        by_pitch = sorted(speakers.values(), key=lambda own: np.median([_period(clip) for clip in own[:20]]))
        self._recordings = [self._spelled(clip) for own in by_pitch for clip in own]
        self._all = "\n".join(recording.spelling for recording in self._recordings)
        self._starts = np.cumsum([0, *(len(recording.spelling) + 1 for recording in self._recordings)])

    def say(self, random: Random, text: str) -> Sound:
        voice, pieces = int(random.integers(len(self._recordings))), []
        for phrase in filter(None, map(words_of, text.lower().split(","))):
            words = ("".join(self._letters[phone] for phone in pronunciation(word)) for word in phrase)
            pieces += self._pieces(random, voice, f"{EDGE}{EDGE.join(words)}{EDGE}")
            pieces.append(np.zeros(FADE + int(RATE * random.triangular(0, 0.05, 0.4)), np.float32))
        sound = pieces[0]
        for piece in pieces[1:-1]:
            sound = np.concatenate([sound[:-FADE], sound[-FADE:] + piece[:FADE], piece[FADE:]])
        return sound

    def _pieces(self, random: Random, voice: int, wanted: str) -> Iterator[Sound]:
        """Inside a word, two pieces meet in the middle of a sound that both have, where it is steadiest."""
        at, halved = 0, False
        while at < len(wanted) - 1:
            length, places = self._longest(voice, wanted[at:])
            if not places:
                at, halved = at + 1, False
                continue
            stop = at + length
            # With no recording of the next two sounds together, the join has to fall between them.
            goes_on = length > 1 and stop < len(wanted) and wanted[stop - 1 : stop + 1] in self._all
            halve = goes_on and wanted[stop - 1] != EDGE
            takes = [self._cut(place, length, halved, halve) for place in random.choice(places, TAKES)]
            yield max(takes, key=len)
            at, halved = stop - (goes_on or (length > 1 and wanted[stop - 1] == EDGE)), halve

    def _longest(self, voice: int, wanted: str) -> tuple[int, list[int]]:
        """How much of it to take in one piece, and from where: whole words if anybody said them."""
        lengths = [n for n in range(len(wanted), 0, -1) if wanted[:n] in self._all]
        words = [n for n in lengths if n > 1 and wanted[n - 1] == EDGE]
        for reach in REACHES:
            near = (
                (0, -1)
                if reach is None
                else np.clip([voice - reach, voice + reach], 0, len(self._starts) - 1)
            )
            first, last = self._starts[list(near)]
            for length in words or lengths[:1]:
                found = re.compile(re.escape(wanted[:length])).finditer(self._all, first, last)
                if places := [each.start() for each in found]:
                    return length, places
        return 0, []

    def _cut(self, place: int, length: int, halve_first: bool, halve_last: bool) -> Sound:
        number = int(np.searchsorted(self._starts, place, "right")) - 1
        sound, spelling, times = self._recordings[number]
        at = place - self._starts[number]
        said = [times[n] for n in range(at, at + length) if spelling[n] != EDGE] or [times[at]]
        start = sum(said[0]) // 2 if halve_first else said[0][0]
        stop = sum(said[-1]) // 2 if halve_last else said[-1][1]
        piece = sound[max(0, start - FADE // 2) : stop + FADE // 2]
        piece = np.pad(piece, (0, max(0, 2 * FADE - len(piece))))
        fade = np.sin(np.linspace(0, np.pi / 2, FADE, dtype=np.float32))
        piece[:FADE] *= fade
        piece[-FADE:] *= fade[::-1]
        return piece

    def _spelled(self, clip: Clip) -> _Recording:
        spelling, times = EDGE, [(0, 0)]
        for word in clip.phones:
            spelling += "".join(self._letters[phone.name] for phone in word) + EDGE
            times += [*((phone.start, phone.stop) for phone in word), (0, 0)]
        return _Recording(clip.sound / rooms.level(clip.sound), spelling, times)


def _period(clip: Clip) -> float:
    """Of its pitch, in its louder moments."""
    frames = clip.sound[: len(clip.sound) // 800 * 800].reshape(-1, 800) * np.hanning(800)
    powers = np.square(frames).sum(axis=1)
    cepstra = np.fft.irfft(np.log(np.abs(np.fft.rfft(frames[powers >= np.median(powers)])) + 1e-9))
    return float(np.median(cepstra[:, RATE // 330 : RATE // 70].argmax(axis=1)))
