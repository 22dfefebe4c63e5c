"""What a room, the talk in it and a microphone do to a voice."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
import soxr
from numpy.typing import NDArray
from scipy import fft

from narrator.speech.sound.samples import RATE

Sound = NDArray[np.float32]
Random = np.random.Generator
T = TypeVar("T")


def one_of(random: Random, choices: Sequence[T]) -> T:
    return choices[random.integers(len(choices))]


def level(sound: Sound) -> float:
    """The amplitude of its louder half."""
    powers = np.square(sound[: len(sound) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    return float(np.sqrt(np.sort(powers)[len(powers) // 2 :].mean())) + 1e-9


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def convolved(sound: Sound, response: Sound) -> Sound:
    size = -(-(len(sound) + len(response)) // 8192) * 8192
    return fft.irfft(fft.rfft(sound, size) * fft.rfft(response, size))[: len(sound)].astype(np.float32)


def room_response(random: Random, reverberation: float, direct_db: float) -> Sound:
    """`direct_db` is how far the direct sound is above its reflections: -6 at 1.2 m in a living room."""
    seconds = np.arange(int(RATE * min(0.8 * reverberation, 1.2)), dtype=np.float32) / RATE
    noise = random.standard_normal(len(seconds), np.float32)
    # Reflections come singly at first, and then ever closer together.
    density = np.minimum(1, 0.01 + np.square(seconds / random.uniform(0.02, 0.1)))
    noise *= (random.random(len(seconds)) < density) / np.sqrt(density)
    low = np.convolve(noise, np.ones(4, np.float32) / 4, "same")
    decay = -6.9 * seconds / reverberation
    response = low * np.exp(decay) + (noise - low) * np.exp(decay * random.uniform(1, 1.8))
    response[: random.integers(20, 120)] = 0
    response *= gain(-direct_db) / np.sqrt(np.square(response).sum())
    response[0] = 1
    return np.asarray(response, np.float32)


def talk(random: Random, sources: Sequence[Sound], length: int, spread_db: float) -> Sound:
    """One voice from each source, all at once."""
    mixed = np.zeros(length, np.float32)
    for source in sources:
        speed = random.uniform(0.85, 1.25)
        looped = np.pad(source, (0, random.integers(RATE // 2)))
        piece = np.resize(np.roll(looped, random.integers(len(looped))), int(length * speed) + 64)
        piece = soxr.resample(piece, RATE * speed, RATE, "QQ")[:length]
        mixed += piece * (gain(random.uniform(-spread_db, 0)) / level(source[: 8 * RATE]))
    return mixed


def noise(random: Random, length: int) -> Sound:
    """Anything from hiss to rumble."""
    spectrum = fft.rfft(random.standard_normal(-(-length // 8192) * 8192, np.float32))
    spectrum *= np.linspace(0.01, 1, len(spectrum), dtype=np.float32) ** -random.uniform(0, 1.2)
    sound = fft.irfft(spectrum)[:length].astype(np.float32)
    return sound / level(sound)


def clatter(random: Random, length: int) -> Sound:
    """Knocks, clinks and notes."""
    sound = np.zeros(length, np.float32)
    for _ in range(random.integers(1, 6)):
        at = random.integers(length - 160)
        seconds = np.arange(min(length - at, RATE), dtype=np.float32) / RATE
        if random.random() < 0.5:
            event = noise(random, len(seconds)) * np.exp(-seconds / random.uniform(0.004, 0.08))
        else:
            pitch = 100 * 2 ** random.uniform(0, 5)
            partials = sum(np.sin(2 * np.pi * pitch * n * seconds) / n for n in (1, 2, random.uniform(2, 4)))
            event = partials * np.exp(-seconds / random.uniform(0.03, 0.5))
        sound[at : at + len(event)] += event * random.uniform(0.3, 1)
    return sound


def gated(sound: Sound, below_peak_db: float) -> Sound:
    """As a noise gate leaves it: digital silence wherever it is quiet."""
    blocks = np.pad(sound, (0, -len(sound) % 160)).reshape(-1, 160)
    powers = np.square(blocks).mean(axis=1)
    held_open = np.convolve(powers > powers.max() * gain(-2 * below_peak_db), np.ones(6))[: len(blocks)] > 0
    return np.asarray((blocks * held_open[:, None]).ravel()[: len(sound)], np.float32)


def microphone(random: Random, sound: Sound) -> Sound:
    """An uneven response, and sometimes a narrow band, overload or a gate."""
    size = -(-len(sound) // 8192) * 8192
    hertz = fft.rfftfreq(size, 1 / RATE).astype(np.float32) + 1
    db = np.interp(np.log(hertz), np.linspace(np.log(80), np.log(8000), 8), random.normal(0, 3, 8))
    response = 10 ** (db / 20) / np.sqrt(1 + (40 * 8 ** random.random() / hertz) ** 4)
    if random.random() < 0.2:
        response /= np.sqrt(1 + (hertz.astype(float) / random.uniform(3200, 7000)) ** random.uniform(8, 60))
    sound = fft.irfft(fft.rfft(sound, size) * response.astype(np.float32))[: len(sound)]
    if random.random() < 0.08:
        ceiling = np.abs(sound).max() * gain(-random.uniform(3, 20))
        sound = np.clip(sound, -ceiling, ceiling)
    if random.random() < 0.08:
        sound = gated(sound, random.uniform(14, 35))
    return np.asarray(sound, np.float32)
