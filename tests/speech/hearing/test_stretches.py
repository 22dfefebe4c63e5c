"""Finding the loudest voice, with tones in place of voices."""

from typing import NamedTuple

import numpy as np
import pytest

from narrator.speech.hearing.stretches import FRAME, MARGIN, StretchFinder, frames
from narrator.speech.sound.samples import RATE
from tests.speech.hearing.questions import scene, tone

PAUSE = frames(0.34)


class Found(NamedTuple):
    seconds: float
    samples: np.ndarray
    reported_at: float


def found(sound):
    finder, stretches = StretchFinder(), []
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        finder.push(frame)
        if (stretch := finder.loudest(PAUSE)) and finder.now - stretch.stop >= PAUSE:
            finder.move_on(finder.now)
            samples = finder.sound(stretch.start - MARGIN, stretch.stop + MARGIN)
            length, now = (n * FRAME / RATE for n in (stretch.stop - stretch.start, finder.now))
            stretches.append(Found(length, samples, now))
    return stretches


@pytest.mark.parametrize("gain", [1, 0.01])
def test_a_word_is_reported_soon_after_it_ends_at_any_gain(gain):
    (stretch,) = found(gain * scene(1, tone(0.4), 2))
    assert stretch.seconds == pytest.approx(0.4, abs=0.1)
    assert 1.7 < stretch.reported_at < 1.85


def test_a_word_on_the_first_sample_is_whole():
    (stretch,) = found(scene(tone(0.4), 1))
    assert np.count_nonzero(np.abs(stretch.samples) > 0.1) >= np.count_nonzero(np.abs(tone(0.4)) > 0.11)


def test_a_short_pause_joins_words_and_a_long_one_parts_them():
    assert len(found(scene(1, tone(0.3), 0.2, tone(0.3), 1))) == 1
    assert len(found(scene(1, tone(0.3), 1, tone(0.3), 1))) == 2


def test_softer_talk_around_a_word_is_not_joined_to_it():
    (stretch,) = found(scene(tone(1, 0.03), tone(0.4), tone(1, 0.03)))
    assert stretch.seconds < 0.55


def test_steady_noise_and_dead_silence_are_nothing():
    assert not found(scene(5, hiss=0.1))
    assert not found(scene(5, hiss=0))


def test_a_louder_voice_is_cut_out_of_endless_talk():
    talk = [part for _ in range(10) for part in (tone(0.35, 0.04), 0.15)]
    (stretch,) = found(scene(*talk, tone(1), *talk))
    assert stretch.seconds == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize("silence", [2, 20])
def test_digital_silence_says_nothing_of_the_room(silence):
    """A gate opens on talk 12 dB below the answer, which a silent room would have joined to it."""
    talk = tone(0.6, 0.05)
    assert found(scene(silence, talk, tone(0.4), talk, talk, 1, hiss=0))[0].seconds < 0.55


@pytest.mark.parametrize(("softer", "db"), [(2, 6), (10, 20)])
def test_a_word_is_measured_against_what_follows_it(softer, db):
    finder = StretchFinder()
    for frame in scene(1, tone(0.3), 0.2, tone(0.2) / softer).reshape(-1, FRAME):
        finder.push(frame)
    assert finder.above_what_follows(finder.loudest(frames(0.1))) == pytest.approx(db, abs=1)


@pytest.mark.parametrize(("lull", "db"), [(0.002, 40), (0, 20)])
def test_a_voice_is_measured_against_the_lulls_of_the_room_but_not_a_gates_silence(lull, db):
    finder = StretchFinder()
    sound = scene(tone(1, lull), tone(1, 0.02), tone(0.3, 0.2), tone(0.7, 0.02), hiss=0)
    for frame in sound.reshape(-1, FRAME):
        finder.push(frame)
    assert finder.above_lulls(finder.loudest(PAUSE)) == pytest.approx(db, abs=1)
