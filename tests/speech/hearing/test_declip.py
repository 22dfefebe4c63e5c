"""Mending an overdriven microphone's sound."""

import numpy as np

from narrator.speech.hearing.screening import declip
from tests.speech.hearing.questions import scene, tone

VOWEL = scene(0.2, tone(0.3, 1) * np.hanning(4800).astype(np.float32) ** 4 * 2, 0.2)


def test_cut_peaks_are_mostly_restored():
    clipped = np.clip(VOWEL, -1, 1)
    assert np.std(declip(clipped) - VOWEL) < np.std(clipped - VOWEL) / 2


def test_sound_that_was_not_cut_is_left_alone():
    noise = scene(1)
    assert declip(noise) is noise
