"""Turns a voice into somebody else's, or changes its pace."""

import numpy as np
import soxr
from scipy import fft

from narrator.speech.sound.samples import RATE
from training.rooms import Random, Sound

FRAME, HOP = 512, 128
# So many of the cepstrum's terms hold the shape of the mouth, and none of the pitch.
MOUTH_TERMS = 26
MOST_DB = 18
# A little more than the period of the lowest voice.
PERIOD = RATE // 70
FADE = 240
_WINDOW = np.hanning(FRAME + 1)[:-1].astype(np.float32)


def faster(sound: Sound, speed: float) -> Sound:
    """Higher as well, like a smaller person."""
    return np.asarray(soxr.resample(sound, RATE * speed, RATE, "LQ"), np.float32)


def drawn_out(sound: Sound, times: float) -> Sound:
    """At the same pitch. Overlapping pieces are laid down again, each where it best continues the last."""
    half, length = FRAME // 2, round(len(sound) * times)
    padded = np.pad(sound, (half + PERIOD // 2, 2 * FRAME + PERIOD))
    longer, place = np.zeros(length + 2 * FRAME, np.float32), PERIOD // 2 - half
    for at in range(0, length + half, half):
        first = round(at / times)
        choices, next_piece = padded[first : first + FRAME + PERIOD], padded[place + half :][:FRAME]
        powers = np.convolve(np.square(choices), np.ones(FRAME), "valid") + 1e-12
        place = first + int((np.correlate(choices, next_piece) / np.sqrt(powers)).argmax())
        longer[at : at + FRAME] += padded[place : place + FRAME] * _WINDOW
    return longer[half : half + length]


def faded(sound: Sound) -> Sound:
    """So that a cut makes no click."""
    from_edge = np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1])
    return np.asarray(sound * np.minimum(from_edge / FADE, 1), np.float32)


def other_mouth(random: Random, sound: Sound, spread: float) -> Sound:
    """Moves the resonances up or down by about `spread`, each by its own amount, and leaves the pitch."""
    padded = np.pad(sound, (FRAME, FRAME + -len(sound) % HOP))
    spectra = fft.rfft(np.lib.stride_tricks.sliding_window_view(padded, FRAME)[::HOP] * _WINDOW)
    cepstra = fft.irfft(np.log(np.abs(spectra) + 1e-4 * np.abs(spectra).max()))
    cepstra[:, MOUTH_TERMS : 1 - MOUTH_TERMS] = 0
    shapes = fft.rfft(cepstra).real
    hertz = fft.rfftfreq(FRAME, 1 / RATE)
    shifts = random.uniform(-spread, spread) + random.uniform(-spread, spread, 5) * 0.7
    sources = hertz * np.exp(np.interp(hertz, (300, 800, 1600, 2800, 5000), shifts))
    moved = shapes[:, np.minimum(np.rint(sources * FRAME / RATE).astype(int), FRAME // 2)]
    frames = fft.irfft(spectra * np.exp(np.clip(moved - shapes, -MOST_DB / 8.7, MOST_DB / 8.7))) * _WINDOW
    changed = np.zeros(len(padded), np.float32)
    for part in range(FRAME // HOP):
        changed[part * HOP :][: len(frames) * HOP] += frames[:, part * HOP : (part + 1) * HOP].ravel()
    return changed[FRAME : FRAME + len(sound)] / np.float32(np.square(_WINDOW).sum() / HOP)
