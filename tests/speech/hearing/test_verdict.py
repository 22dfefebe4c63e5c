"""How transcripts add up to a meaning."""

import pytest

from narrator.speech.hearing.verdict import Judge
from narrator.speech.hearing.whisper.adapted import favouring_words
from tests.speech.hearing.questions import question
from tests.speech.hearing.test_ears import Scripted

NAMES = ["Maria", "Juan", "Oliver", "Ingrid", "Boris", "Chloe"]
LONG = "well i think that it's {}"


@pytest.mark.parametrize(
    ("transcripts", "value", "sure"),
    [
        pytest.param({"five": 0.4, "it's five": 0.3}, "5", True, id="texts of one meaning add up"),
        pytest.param({"five": 0.65, "fine": 0.3}, "5", True, id="a word that is no answer is no rival"),
        pytest.param({"five": 0.65, "four": 0.3}, "5", False, id="no likelihood makes up for a close rival"),
        pytest.param({"five": 0.3}, "5", False, id="no lead makes up for an unlikely answer"),
        pytest.param({"fine": 0.9, "five": 0.05}, None, False, id="a faint chance is nothing"),
        pytest.param({LONG.format("five"): 0.3}, "5", True, id="doubt over filler does not count"),
        pytest.param(
            {LONG.format("five"): 0.2, LONG.format("four"): 0.1}, "5", False, id="doubt over the answer does"
        ),
        pytest.param(
            {LONG.format("five"): 0.2, LONG.format("not five"): 0.18}, "5", False, id="so does a faint not"
        ),
        pytest.param(
            {"five has the most hams": 0.4, "five has the most hands": 0.2}, "5", True, id="a misheard word"
        ),
        pytest.param({"i wonder maybe five": 0.9}, "5", False, id="a hedge that was plainly heard"),
        pytest.param({LONG.format("five"): 0.004}, None, False, id="a guess at a murmur"),
        pytest.param({"one": 1}, "1", False, id="a number that sounds like a name"),
        pytest.param({"it's juan": 1}, "2", False, id="a name that sounds like a number"),
        pytest.param({"maria": 1}, "1", True, id="the same seat by its name"),
        pytest.param({}, None, False, id="no transcript"),
    ],
)
def test_what_is_acted_on_and_what_is_asked_about(transcripts, value, sure):
    verdict = Judge(Scripted([]), question("seat", NAMES)).weigh(transcripts)
    assert (verdict.meaning and verdict.meaning.value, verdict.sure) == (value, sure)


@pytest.mark.parametrize(
    ("transcripts", "value", "sure"),
    [
        ({"yes": 0.5, "": 0.45}, "yes", True),
        ({"yes": 0.06, "": 0.8}, "yes", False),
        ({"yes": 0.01, "": 0.95}, None, False),
        ({"yes": 0.3, "guess": 0.3, "": 0.4}, "yes", False),
    ],
)
def test_after_a_question_a_word_amid_babble_is_given_the_benefit_of_the_doubt(transcripts, value, sure):
    verdict = Judge(Scripted([]), question("yes-no")).weigh(favouring_words(transcripts))
    assert (verdict.meaning and verdict.meaning.value, verdict.sure) == (value, sure)
