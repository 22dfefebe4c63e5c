"""Night sounds made from noise and sine waves. Each is periodic by construction, so it loops with no seam."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from narrator.speech.sound import clips
from narrator.speech.sound.clips import RATE, Clip

SECONDS = 24
LENGTH = SECONDS * RATE

Wave: TypeAlias = NDArray[np.floating[Any]]
Random: TypeAlias = np.random.Generator


def ticks(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _noise(random: Random, low: float, high: float) -> Wave:
    """Pink noise between two frequencies, with a level of one. Its upper part is what hides a rustle."""
    hz = np.fft.rfftfreq(LENGTH, 1 / RATE).astype(np.float32) + 1
    shape = hz**-0.5 / (1 + (low / hz) ** 2) / (1 + (hz / high) ** 2)
    wave = np.fft.irfft(np.fft.rfft(random.standard_normal(LENGTH, np.float32)) * shape)
    return np.asarray(wave / wave.std(), np.float32)


def _swell(times: int, depth: float, phase: float = 0.0) -> Wave:
    """Rises and falls a whole number of times in a loop, from 1 down to 1 - depth."""
    angle = 2 * np.pi * (times * ticks(SECONDS) / SECONDS + phase)
    return np.asarray(1 - depth * (1 + np.cos(angle)) / 2, np.float32)


def note(hz: float, seconds: float, overtones: tuple[tuple[float, float], ...] = ((2, 0.3),)) -> Wave:
    """Struck, and dying away. An overtone is a multiple of the pitch and a strength."""
    time = ticks(seconds)
    tone = sum(strength * np.sin(2 * np.pi * hz * ratio * time) for ratio, strength in ((1, 1), *overtones))
    return np.asarray(tone * np.minimum(time / 0.008, 1) * np.exp(-6 * time / seconds), np.float32)


def _scatter(sounds: list[tuple[float, Wave]]) -> Wave:
    """Each sound at its second. What runs past the end comes in at the start."""
    wave = np.zeros(LENGTH, np.float32)
    for second, sound in sounds:
        wave[(round(second * RATE) + np.arange(len(sound))) % LENGTH] += sound
    return wave


def _city(random: Random) -> Wave:
    """Rain, distant traffic and a slow walking bass."""
    rain = _noise(random, 600, 6000) * _swell(2, 0.2)
    traffic = _noise(random, 70, 350) * _swell(3, 0.7)
    drops = [
        (random.uniform(0, SECONDS), note(random.uniform(1800, 4200), 0.03) * random.uniform(0.3, 1.5))
        for _ in range(260)
    ]
    walk = [110.0, 130.8, 146.8, 164.8, 174.6, 164.8, 146.8, 123.5] * 2
    bass = [(1.5 * beat, note(hz, 2.6, ((2, 0.6), (3, 0.25)))) for beat, hz in enumerate(walk)]
    return rain + 0.6 * traffic + _scatter(drops) + 1.8 * _scatter(bass)


def _forest(random: Random) -> Wave:
    """Leaves, a brook and crickets."""
    leaves = _noise(random, 500, 5000) * _swell(3, 0.4)
    brook = _noise(random, 250, 1400) * _swell(5, 0.2, 0.3)
    time = ticks(0.15)
    trill = np.sin(np.pi * time / 0.05) ** 2
    chirps = [
        (
            SECONDS * (chirp + random.uniform(0, 0.15)) / count,
            strength * trill * np.sin(2 * np.pi * hz * time),
        )
        for hz, count, strength in ((4100, 40, 1.6), (4650, 29, 1.0), (3700, 17, 0.7))
        for chirp in range(count)
    ]
    return leaves + 0.6 * brook + _scatter(chirps) * _swell(2, 0.6, 0.4)


def _crypt(random: Random) -> Wave:
    """Wind in the stones, a low organ chord, dripping water and a far bell."""
    wind = _noise(random, 200, 900) * _swell(3, 0.6) + 0.7 * _noise(random, 700, 4500) * _swell(2, 0.3, 0.5)
    # Pitches that are whole numbers close the loop.
    organ = np.sum(
        [
            np.sin(2 * np.pi * hz * ticks(SECONDS)) * _swell(turn + 1, 0.7, turn / 4)
            for turn, hz in enumerate((73, 110, 147, 175))
        ],
        axis=0,
    )
    drips = []
    for second in random.uniform(0, SECONDS, 9):
        drip = note(random.uniform(900, 1500), 0.12)
        drips += [(second + 0.23 * echo, drip * 0.4**echo) for echo in range(4)]
    bell = note(294, 7, ((0.5, 0.6), (1.19, 0.5), (1.5, 0.25), (2, 0.4), (2.66, 0.15)))
    return np.asarray(wind + 0.35 * organ + 2 * _scatter(drips) + 1.5 * _scatter([(9, bell)]), np.float32)


def _sea(random: Random) -> Wave:
    """Waves that roll in and hiss away."""
    rollers = _noise(random, 90, 700) * _swell(3, 0.7) * _swell(2, 0.25, 0.2)
    foam = _noise(random, 700, 5000) * _swell(3, 0.55, -0.15)
    return rollers + 0.9 * foam


def _pulse(random: Random) -> Wave:
    """An even beat at 80 a minute, with no story in it."""
    beat = 0.75
    drum = [(beat * count, note(98, 0.35, ((2, 0.5),))) for count in range(32)]
    tune = [220.0, 329.6, 293.7, 329.6, 196.0, 293.7, 261.6, 293.7]
    plucks = [(beat * (count + 0.5), note(tune[count % 4 + count // 8 % 2 * 4], 1.2)) for count in range(32)]
    return _noise(random, 400, 5000) * _swell(32, 0.25) + 3 * _scatter(drum) + 1.5 * _scatter(plucks)


NIGHT_SOUNDS: dict[str, Callable[[Random], Wave]] = {
    "city": _city,
    "forest": _forest,
    "crypt": _crypt,
    "sea": _sea,
    "pulse": _pulse,
}


@functools.lru_cache(maxsize=1)
def night_loop(sound: str | Path) -> Clip:
    """A sound of ours by name, or an author's file. Raises BadInput if it is neither."""
    if isinstance(sound, str) and sound in NIGHT_SOUNDS:
        wave = NIGHT_SOUNDS[sound](np.random.default_rng(0))
        return clips.night_level(clips.from_samples(wave / np.abs(wave).max()))
    return clips.night_level(clips.looped(clips.read(Path(sound))))
