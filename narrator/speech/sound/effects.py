"""Sound effects and short tunes, made from noise and sine waves like the night sounds."""

import functools
from collections.abc import Callable, Sequence

import numpy as np

from narrator.speech.sound import clips
from narrator.speech.sound.clips import RATE, Clip
from narrator.speech.sound.night_sounds import Wave, note, ticks

# Each overtone is a multiple of the pitch and a strength. Low notes need them: a small speaker has no bass.
_BELL = ((0.5, 0.6), (1.19, 0.5), (1.5, 0.3), (2, 0.6), (2.66, 0.3), (3.9, 0.15))
_WOOD = ((1.6, 0.7), (2.7, 0.5), (4.1, 0.3))
_METAL = ((1.48, 0.7), (2.09, 0.6), (2.56, 0.5), (3.4, 0.4), (4.33, 0.3), (5.9, 0.2))
_STRING = ((2, 0.6), (3, 0.4), (4, 0.2), (5, 0.1))
_BAR = ((4, 0.25), (9.2, 0.04))
_BRASS = (1, 0.9, 0.8, 0.6, 0.4, 0.25, 0.12)
_FLUTE = (1, 0.2, 0.06)
_REED = (1, 0.3, 0.7, 0.2, 0.4, 0.1, 0.2)
_PIPES = (1, 0.8, 0.5, 0.6, 0, 0.3, 0, 0.3)


def _tone(seconds: float, pitches: Sequence[float], harmonics: Sequence[float], waver: float = 0.004) -> Wave:
    """Blown or sung: it glides through the pitches, with a soft start and end."""
    time = ticks(seconds)
    hz = np.interp(time, np.linspace(0, seconds, len(pitches)), pitches) * (1 + waver * np.sin(35 * time))
    angle = 2 * np.pi * np.cumsum(hz) / RATE
    wave = sum(strength * np.sin(angle * multiple) for multiple, strength in enumerate(harmonics, 1))
    return np.asarray(wave * np.minimum(1, np.minimum(time / 0.03, (seconds - time) / (seconds / 4))))


def _hiss(seconds: float, low: float, high: float, levels: Sequence[float] = ()) -> Wave:
    """Noise in a band. It passes through the levels, or dies away at once."""
    time = ticks(seconds)
    hz = np.fft.rfftfreq(len(time), 1 / RATE) + 1
    white = np.fft.rfft(np.random.default_rng(len(time)).standard_normal(len(time)))
    wave = np.fft.irfft(white / (1 + (low / hz) ** 4) / (1 + (hz / high) ** 4), len(time))
    shape = (
        np.interp(time, np.linspace(0, seconds, len(levels)), levels) if levels else 400 ** -(time / seconds)
    )
    return np.asarray(wave / wave.std() * shape)


def _mixed(*sounds: tuple[float, Wave]) -> Wave:
    """Each sound at its second."""
    wave = np.zeros(max(round(second * RATE) + len(sound) for second, sound in sounds))
    for second, sound in sounds:
        wave[round(second * RATE) :][: len(sound)] += sound
    return wave


def _at(seconds: Sequence[float], sound: Wave) -> Wave:
    return _mixed(*((second, sound) for second in seconds))


def _rap(hz: float, seconds: float) -> Wave:
    return _mixed((0, note(hz, seconds, _WOOD)), (0, 0.5 * _hiss(seconds / 3, 2 * hz, 10 * hz)))


def _creak() -> Wave:
    """A hinge sticks and slips, faster and then slower."""
    gaps = np.interp(np.arange(90), (0, 45, 90), (0.03, 0.005, 0.018))
    return _mixed((0, _at(np.cumsum(gaps).tolist(), note(620, 0.03, _WOOD))), (1.5, 2 * _rap(130, 0.3)))


def _rooster() -> Wave:
    calls = ((0, 0.14, (520, 640)), (0.18, 0.12, (680, 700)), (0.34, 0.2, (640, 760)))
    last = (0.6, 0.9, (800, 860, 850, 820, 560))
    return _mixed(*((at, _tone(seconds, pitches, _BRASS, 0.015)) for at, seconds, pitches in (*calls, last)))


def _struck(overtones: tuple[tuple[float, float], ...]) -> Callable[[float, float], Wave]:
    return lambda hz, seconds: note(hz, seconds + 0.7, overtones)


def _blown(harmonics: Sequence[float]) -> Callable[[float, float], Wave]:
    return lambda hz, seconds: _tone(seconds + 0.04, (hz,), harmonics)


def _tune(instrument: Callable[[float, float], Wave], beat: float, score: str) -> Wave:
    """Notes are semitones from middle C. A + joins a chord, and each - holds it for one more beat."""
    sounds, second = [], 0.0
    for chord in score.split():
        held = chord.rstrip("-")
        seconds = beat * (1 + len(chord) - len(held))
        sounds += [(second, instrument(261.63 * 2 ** (int(step) / 12), seconds)) for step in held.split("+")]
        second += seconds
    return _mixed(*sounds)


EFFECTS: dict[str, Callable[[], Wave]] = {
    "bell": lambda: note(392, 2.4, _BELL),
    "birds": lambda: _mixed(
        (0, _at((0, 0.16, 0.32, 1.0, 1.16), _tone(0.1, (2900, 4100, 3300), (1,)))),
        (0.55, _tone(0.3, (3600, 2500, 2600), (1,), 0.05)),
    ),
    "boing": lambda: _tone(0.7, (140, 330, 380, 400), _REED, 0.12) * np.exp(-3 * ticks(0.7)),
    "clock": lambda: _mixed((0, _at((0, 0.9), _rap(1100, 0.07))), (0.45, _at((0, 0.9), _rap(800, 0.07)))),
    "coins": lambda: _mixed(*((n**0.7 / 8, note(2300 + n * 370 % 900, 0.3, _WOOD[:2])) for n in range(9))),
    "crow": lambda: _at(
        (0, 0.45), _tone(0.3, (330, 420, 300), _REED) * (1 + 0.6 * _hiss(0.3, 40, 150, (1, 1)))
    ),
    "door": _creak,
    "drumroll": lambda: _mixed(
        *((n / 22, (0.3 + n / 50) * _hiss(0.14, 250, 3500)) for n in range(28)), (1.35, 2 * _rap(180, 0.4))
    ),
    "fanfare": lambda: _tune(_blown(_BRASS), 0.13, "7 7 7 12+7+4-- 7 16+12+7----"),
    "footsteps": lambda: _mixed(
        *((0.42 * n, (0.5 + n / 8) * _rap(170 + n % 2 * 25, 0.13)) for n in range(5))
    ),
    "gavel": lambda: _at((0, 0.3), _rap(430, 0.25)),
    "gong": lambda: _mixed((0, note(147, 2.6, _METAL)), (0, 0.3 * _hiss(2, 500, 2000))),
    "heartbeat": lambda: _at((0, 0.24, 0.85, 1.09), note(85, 0.22, _STRING)),
    "howl": lambda: _tone(2.2, (300, 480, 540, 545, 535, 500, 420, 330), (1, 0.35, 0.12), 0.008),
    "knock": lambda: _at((0, 0.22, 0.44), _rap(190, 0.16)),
    "magic": lambda: _tune(_struck(_BAR[:1]), 0.06, "12 14 16 19 21 24 26 28 31"),
    "owl": lambda: _mixed(
        (0, _tone(0.3, (400, 430, 390), _FLUTE)), (0.5, _tone(0.7, (430, 420, 370), _FLUTE))
    ),
    "rooster": _rooster,
    "shot": lambda: _mixed((0, _hiss(0.25, 200, 5000)), (0, 0.6 * _hiss(1.1, 90, 700))),
    "splash": lambda: _mixed(
        (0, 2 * _tone(0.12, (160, 420), _FLUTE)),
        (0.05, _hiss(1.1, 500, 4000, (0, 1, 0.5, 0.3, 0.15, 0.06, 0))),
    ),
    "thunder": lambda: _mixed(
        (0, 0.8 * _hiss(0.6, 300, 3000)), (0, _hiss(2.6, 70, 320, (0.6, 1, 0.5, 0.9, 0.4, 0.5, 0.15, 0)))
    ),
    "trombone": lambda: _tune(_blown(_BRASS), 0.33, "-2 -3 -4 -5--"),
    "whistle": lambda: _tune(_blown((1,)), 0.22, "21 24 28- 27--"),
    "wind": lambda: _mixed(
        (0, _hiss(2.4, 350, 800, (0, 0.6, 1, 0.6, 0.8, 0.3, 0))),
        (0.3, 0.4 * _tone(1.8, (500, 760, 560), (1,))),
    ),
}

MOMENTS = ("dusk", "dawn", "out", "win")
# An instrument, the seconds in a beat, and a tune for each of the moments.
MUSIC = {
    "plain": (_struck(_BAR), 0.2, "12 7 4 0 | 0 4 7 12 | 3 -2 | 0 4 7 12+7+4-"),
    "noir": (_struck(_STRING), 0.19, "9- 7 4 3- 2+-3 | -3 0 4 11+7 | 3 2 -3+0 | -3 0 2 3 4- 9+4+0+11-"),
    "folk": (_blown(_FLUTE), 0.19, "14 12 9- 7 2-- | 2 9 11 14-- | 5 4 2-- | 2 5 7 9- 12 14+9--"),
    "gothic": (_blown(_PIPES), 0.26, "9 7 9- 1 2- | 2+5 2+7 2+6+9- | -1+2+5+8-- | 2+5 2+7 1+4+9 2+6+9--"),
    "playful": (
        _struck(_BAR),
        0.16,
        "19 16- 19 16- 14 12 | 12 16 19 24 19 24 | 16 14 12 | 12 16 19 24- 19 24",
    ),
    "shanty": (_blown(_REED), 0.15, "9- 5 2- 0 2-- | 2 7 7 11 14-- | 5 2 -3-- | 7 2 7 11- 9 11 14+11+7---"),
}


@functools.lru_cache(maxsize=8)
def built_in(name: str) -> Clip:
    """An effect, or a tune such as `noir dusk`."""
    if name in EFFECTS:
        wave = EFFECTS[name]()
    else:
        music, moment = name.split()
        instrument, beat, scores = MUSIC[music]
        wave = _tune(instrument, beat, scores.split("|")[MOMENTS.index(moment)])
    return clips.effect(clips.from_samples(wave / np.abs(wave).max()))
