"""Telling that a table is talking, with no recogniser."""

import numpy as np
import pytest

from narrator.speech.hearing.stretches import FRAME, StretchFinder
from narrator.speech.hearing.talk import Talk
from narrator.speech.sound.samples import RATE
from tests.speech.audience import phrase
from tests.speech.hearing.questions import KNOCK, scene, tone


def quiet_after(sound, voice_db=-np.inf):
    finder = StretchFinder()
    talk = Talk(finder)
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        finder.push(frame)
        talk.listen()
    return talk.quiet_before(finder.now, voice_db)


@pytest.fixture(scope="module")
def talk():
    text = "we have been looking at the wrong side of the table all evening"
    return sum(np.resize(phrase(text, voice), 4 * RATE) for voice in ("slt", "rms", "awb")) / 100


@pytest.mark.parametrize("quiet", [0, 3])
def test_several_soft_voices_are_talk(talk, quiet):
    assert quiet_after(scene(1, talk, quiet)) == pytest.approx(quiet + 0.3, abs=0.4)


def test_talk_in_another_room_does_not_count_against_a_loud_answer(talk):
    assert quiet_after(scene(1, talk / 10, hiss=1e-5), voice_db=-15) >= 10


@pytest.mark.parametrize(
    "sound",
    [
        scene(4, hiss=0.1),
        scene(4, hiss=0),
        scene(1, tone(0.15), 0.05, tone(0.3), 1),
        scene(*[KNOCK, 0.2] * 8),
    ],
    ids=["a fan", "silence", "a chime", "knocks"],
)
def test_other_sounds_are_not(sound):
    assert quiet_after(sound) >= 10
