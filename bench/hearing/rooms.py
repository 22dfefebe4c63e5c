"""Puts recordings of left-out speakers in rooms. They are mirrored boxes, which training never used."""

import functools
import zlib
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy import signal

from bench.hearing.scoring import OTHER_WORD, TALK
from bench.hearing.voices import levelled, read
from narrator.speech.sound.samples import RATE
from training.alignment import aligned
from training.recordings import Clip, index, left_out, measured_rooms
from training.voice_changes import FADE, faded

SIZE = np.array([5.2, 4.1, 2.6])
MICROPHONE = np.array([2.5, 2.1, 0.8])
SEATS = 6
# Some words have far more recordings than others.
MOST_OF_A_WORD = 24
DIGITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ANSWERS = {word: str(number) for number, word in enumerate(DIGITS, 1)}
ANSWERS |= {word: word for word in ("yes", "no", "repeat")}
# These mean something at a question about seats, so they are no fair non-answers.
MEANINGFUL = {"zero", "backward"}


class Room(NamedTuple):
    reverberation: float
    metres: float
    talk_below_db: float
    # Five people reading aloud, or else a meeting at which people interrupt each other.
    reading: bool = True
    # The answer goes through the response of a real room.
    measured: bool = False


ROOMS = {
    "close": None,
    "table": Room(0.45, 1.2, 20),
    "party": Room(0.45, 1.8, 10),
    "lively talk": Room(0.45, 1.2, 15, reading=False),
    "bare flat": Room(1.5, 1.5, 20),
    "measured": Room(0.45, 1.2, 20, measured=True),
}


@functools.cache
def response(reverberation, metres, seat):
    """By the image method."""
    angle, seconds = 2 * np.pi * (seat + 0.3) / SEATS, 0.7 * reverberation
    source = MICROPHONE + np.array([metres * np.cos(angle), metres * np.sin(angle), 0.4])
    squares, bounces = [], []
    for size, at, microphone in zip(SIZE, source, MICROPHONE, strict=True):
        image = np.arange(-int(343 * seconds / size) - 1, int(343 * seconds / size) + 2)
        squares.append(np.square(image * size + np.where(image % 2, size - at, at) - microphone))
        bounces.append(np.abs(image))
    distance = np.sqrt(sum(np.ix_(*squares))).ravel()
    # Eyring's formula. The echoes die away no slower than it says, as furniture would see to.
    surface = 2 * (SIZE * np.roll(SIZE, 1)).sum()
    loss = 0.161 * SIZE.prod() / surface / reverberation / 2
    decay = np.minimum(
        np.exp(-loss * sum(np.ix_(*bounces)).ravel()), 2 * np.exp(-6.9 * distance / 343 / reverberation)
    )
    sound = np.bincount((distance / 343 * RATE).astype(int), decay / distance)[: int(seconds * RATE)]
    return signal.sosfilt(signal.butter(2, 100, "highpass", fs=RATE, output="sos"), sound)


class Speakers:
    """Those of a training folder who are kept to `tune` or to `score`."""

    def __init__(self, folder, part):
        rows = [row for row in index(folder) if left_out().get(row["speaker"]) == part]
        self._read = functools.cache(lambda file: read(folder / file))
        self._rows, self._measured = rows, measured_rooms(folder, part)
        self._readings = [row["file"] for row in rows if len(row["text"].split()) > 15]
        self._meetings = [row["file"] for row in rows if not row["text"]]

    def words(self, most=None):
        """Each word that was recorded by itself, and its sound: of any one word, `most` at most."""
        counts = Counter()
        for row in (row for row in self._rows if len(row["text"].split()) == 1):
            counts[row["text"]] += 1
            if counts[row["text"]] <= (most or counts[row["text"]]):
                yield row["text"], self._read(row["file"])

    def digits(self, folder=""):
        """Cut out of the strings of digits in the recordings under `folder`."""
        for row in self._rows:
            said = tuple(row["text"].split())
            if row["file"].startswith(folder) and said[1:] and {*said} <= {*DIGITS, "zero"}:
                clip = aligned(Clip("", self._read(row["file"]), said))
                for word, (start, stop) in zip(clip.words, clip.times, strict=False):
                    if word in DIGITS:
                        yield word, faded(clip.sound[max(0, start - FADE) : stop + FADE])

    def clips(self, room, takes, scraps=100):
        """Each clip's name, label and sound. Every answer is said from `takes` seats, amid other talk."""
        words = list(self.words(MOST_OF_A_WORD))
        others = [each for each in words if each[0] not in ANSWERS.keys() | MEANINGFUL]
        for number, (word, sound) in enumerate(
            [*(each for each in words if each[0] in ANSWERS), *others[::2]]
        ):
            for take in range(takes if word in ANSWERS and ROOMS[room] else 1):
                name = f"{word}-{number}-{take}"
                yield name, ANSWERS.get(word, OTHER_WORD), self.placed(sound, room, name)
        random = np.random.default_rng(0)
        for number in range(scraps):
            yield f"talk-{number}", TALK, self.placed(self.scrap(random, number), room, str(number))

    def scrap(self, random, number):
        """Three seconds of a reading or of a meeting, by turns."""
        return self.excerpt(random, self._meetings if number % 2 else self._readings, 3 * RATE)

    def meeting(self, random, length):
        return self.excerpt(random, self._meetings, length)

    def placed(self, sound, room, name):
        random = np.random.default_rng(zlib.crc32(f"{room} {name}".encode()))
        sound = np.pad(sound, (RATE // 2, RATE * 7 // 10))
        if place := ROOMS[room]:
            echoes = response(*place[:2], random.integers(SEATS))
            if place.measured and self._measured:
                echoes = self._measured[random.integers(len(self._measured))]
            sound = signal.fftconvolve(sound, echoes)[: len(sound)]
        sound = sound * (0.04 / speech_level(sound))
        if place:
            sound = sound + self.talk(random, place, len(sound)) * 0.04 * 10 ** (-place.talk_below_db / 20)
        return (sound + random.normal(0, 1e-4, len(sound))).astype(np.float32)

    def talk(self, random, room, length):
        """With a mean amplitude of 1."""
        files, voices = (self._readings, 5) if room.reading else (self._meetings, 2)
        sound = sum(
            signal.fftconvolve(
                self.excerpt(random, files, length + RATE), response(room.reverberation, 1.8, seat)
            )
            for seat in range(voices)
        )[RATE : RATE + length]
        return sound / sound.std()

    def excerpt(self, random, files, length):
        sound = self._read(files[random.integers(len(files))])
        return levelled(np.resize(np.roll(sound, -random.integers(max(1, len(sound) - length))), length))


def speech_level(sound):
    """The amplitude of what is within 15 dB of the peak."""
    powers = np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return np.sqrt(powers[powers > powers.max() / 32].mean())
