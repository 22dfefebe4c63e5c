"""The shipped weights, on evidence whose worth is plain."""

import json

import pytest

from narrator.speech.expected import ACT_ABOVE, ASK_ABOVE
from narrator.speech.hearing.confidence import WEIGHTS, Evidence, Odds, fitted

ODDS = Odds("5", best=0.98, rivals=0, no_words=0, other_words=0, plain=1, words=1, addressed=False)
CLEAR = Evidence(ODDS, 0.4, False, 30, 30, 30, 30, 0.44)
RECOGNISERS = ["adapted", "plain", "vosk"]


def chance(recogniser, evidence=CLEAR, **odds):
    return fitted(recogniser)(evidence._replace(odds=ODDS._replace(**odds)))


@pytest.mark.parametrize("recogniser", RECOGNISERS)
def test_every_weight_belongs_to_an_input(recogniser):
    assert set() < json.loads(WEIGHTS.read_bytes())[recogniser].keys() <= CLEAR.inputs().keys()


@pytest.mark.parametrize("recogniser", RECOGNISERS)
def test_a_clear_word_is_acted_on_and_a_faint_chance_is_nothing(recogniser):
    assert chance(recogniser) > ACT_ABOVE
    assert chance(recogniser, best=0.001, other_words=0.9) < ASK_ABOVE


@pytest.mark.parametrize("words", [1, 5])
def test_a_close_rival_is_not_acted_on(words):
    assert ASK_ABOVE < chance("adapted", best=0.5, rivals=0.45, words=words) < ACT_ABOVE


def test_a_word_counts_for_less_amid_voices_as_loud():
    scrap = CLEAR._replace(rise_db=12, above_lulls_db=12, above_before_db=0, above_after_db=2)
    assert chance("adapted", scrap, best=0.5, no_words=0.3) < chance("adapted", best=0.5) / 2
