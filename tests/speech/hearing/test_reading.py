"""How transcripts add up to a meaning."""

import pytest

from narrator.speech.hearing.reading import Reader
from tests.speech.hearing.questions import question

NAMES = ["Maria", "Juan", "Oliver", "Clive", "Luis", "Chloe"]


def read(transcripts, before=""):
    return Reader(question("seat", NAMES)).read(transcripts, before)


def test_probabilities_are_added_up_by_what_the_texts_mean():
    reading = read({"fine": 0.35, "three": 0.3, "it's oliver": 0.1, "six": 0.15, "": 0.05})
    odds = reading.odds
    assert (reading.text, reading.meaning.value) == ("fine", "3")
    assert (odds.best, odds.rivals, odds.no_words, odds.other_words) == pytest.approx((0.4, 0.15, 0.05, 0.35))


@pytest.mark.parametrize(
    ("transcripts", "value", "sure"),
    [
        pytest.param({"six has the most hams": 0.4, "six has the most hands": 0.2}, "6", True, id="a slip"),
        pytest.param({"i wonder maybe six": 0.9}, "6", False, id="a hedge that was plainly heard"),
        pytest.param({"one": 1}, "1", False, id="a number that sounds the same as a name"),
        pytest.param({"it's juan": 1}, "2", False, id="a name that sounds the same as a number"),
        pytest.param({"five": 0.9}, "5", False, id="a number that rhymes with a name"),
        pytest.param({"five": 0.99}, "5", True, id="the same, beyond doubt"),
        pytest.param({"maria": 0.9}, "1", True, id="a name like no other"),
        pytest.param({"lewis": 0.8}, "5", False, id="a word that only sounds like a name"),
    ],
)
def test_what_leaves_doubt_however_well_it_was_heard(transcripts, value, sure):
    meaning = read(transcripts).meaning
    assert (meaning.value, meaning.sure) == (value, sure)


@pytest.mark.parametrize("transcripts", [{}, {"": 1}, {"happy birthday": 1}])
def test_no_meaning_has_no_odds(transcripts):
    assert read(transcripts)[1:] == (None, None)


@pytest.mark.parametrize(
    ("before", "text", "sure"), [("um", "six", True), ("not", "six", False), ("six", "please", False)]
)
def test_words_are_read_with_those_just_before_them(before, text, sure):
    meaning = read({text: 1}, before).meaning
    assert (meaning.value, meaning.sure) == ("6", sure)
