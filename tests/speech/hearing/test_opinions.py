"""How several hearings of one sound are put together."""

import numpy as np
import pytest

from narrator.speech.hearing.opinions import agreed, enough, other_ways
from narrator.speech.sound.samples import RATE

MEANINGS = {"five": 5, "um five": 5, "nine": 9}


def test_one_opinion_that_hears_only_talk_sinks_an_answer():
    assert agreed([{"five": 0.97}, {"": 0.99}, {"five": 0.5}], MEANINGS.get)["five"] < 0.35


def test_three_that_lean_the_same_way_are_surer_than_each():
    together = agreed([{"five": 0.5, "fine": 0.4}, {"five": 0.5, "nine": 0.1}, {"five": 0.5}], MEANINGS.get)
    assert together["five"] > 0.7 and together["nine"] < 0.01


def test_other_words_for_the_same_meaning_are_no_disagreement():
    together = agreed([{"five": 0.9}, {"um five": 0.9}, {"five": 0.9}], MEANINGS.get)
    assert together["five"] + together["um five"] > 0.9


@pytest.mark.parametrize(("first", "taken"), [(0.96, 0), (0.94, 1), (0.5, 2)])
def test_no_more_opinions_are_taken_once_they_are_plain(first, taken):
    others = iter([{"five": 0.99}] * 2)
    assert enough({"five": first}, others) == [{"five": first}, *[{"five": 0.99}] * taken]
    assert len(list(others)) == 2 - taken


def test_only_the_faster_way_has_the_sound_before():
    faster, slower = other_ways(np.zeros(RATE, np.float32), np.ones(RATE, np.float32))
    assert faster[RATE // 2] == pytest.approx(1, abs=0.01) and len(faster) < 2 * RATE
    assert not slower.any()
