"""How transcripts add up to a meaning."""

import pytest

from narrator.speech.expected import WOKEN
from narrator.speech.hearing.recogniser import discounted
from narrator.speech.hearing.verdict import Judge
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


def test_what_a_discounted_text_loses_goes_to_the_others_in_proportion():
    assert discounted({"yes": 0.3, "no": 0.1, "": 0.5}, [""], 0.2) == pytest.approx(
        {"yes": 0.5, "no": 1 / 6, "": 1 / 6}
    )


@pytest.mark.parametrize(("chance", "obeyed"), [(0.5, True), (0.1, False)])
def test_a_call_is_likelier_to_be_a_command_than_to_mean_nothing(chance, obeyed):
    recogniser = Scripted([{"narrator pause": chance, "narrator who was": 0.95 - chance}])
    assert Judge(recogniser, question("command")).hear([], "").sure == obeyed


def test_a_wake_word_by_itself_is_no_call_for_nothing():
    recogniser = Scripted([{"narrator": 0.7, "operator": 0.3}])
    assert Judge(recogniser, question("command")).hear([], "").meaning.value == WOKEN
