"""Questions and sounds for the hearing tests."""

import numpy as np

from narrator.cli.hear import expectation
from narrator.speech.sound.samples import RATE
from narrator.story.loading.library import find_story


def question(kind, names=(None,) * 10, story="classic"):
    return expectation(kind, find_story(story, None), tuple(names))


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def tone(seconds, size=0.2):
    return (size * np.sin(np.arange(round(seconds * RATE)) * 2 * np.pi * 500 / RATE)).astype(np.float32)


def scene(*parts, hiss=3e-4):
    """Sounds end to end, where a number is so many seconds of nothing, over a little hiss."""
    sound = np.concatenate([part if isinstance(part, np.ndarray) else quiet(part) for part in parts])
    return sound + np.random.default_rng(0).normal(0, hiss, len(sound)).astype(np.float32)


KNOCK = scene(0.2, hiss=0.2) * np.geomspace(1, 0.01, 3200, dtype=np.float32)


def everything(ears, expected, sound, block=RATE // 10):
    ears.forget_room()
    ears.start(expected)
    heard = [ears.feed(sound[at : at + block]) for at in range(0, len(sound), block)] + [ears.finish()]
    return [each for each in heard if each]


def listen(ears, expected, sound, block=RATE // 10):
    """Everything heard, as (value, sure)."""
    return [(each.value and str(each.value), each.sure) for each in everything(ears, expected, sound, block)]


def answers(ears, expected, sound):
    return [(value, sure) for value, sure in listen(ears, expected, sound) if value]
