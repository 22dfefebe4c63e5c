"""The real Whisper, with voices other than the narrator's."""

from pathlib import Path

import numpy as np
import pytest

from narrator.speech.expected import Expected
from narrator.speech.hearing.loading import open_ears
from narrator.speech.sound import clips
from narrator.speech.sound.night_sounds import NIGHT_SOUNDS, night_loop
from narrator.speech.sound.samples import RATE, Resampler, read_blocks
from tests.speech.audience import phrase
from tests.speech.hearing.questions import answers, everything, listen, question, scene

pytestmark = pytest.mark.slow
NAMES = ["Maria", "Oliver", "Ingrid", "Chloe", "Boris", "Jennifer"]
RUSSIAN = Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU/digits")
TALK = "I really think that we have been looking at the wrong side of the table for the whole of this game"


@pytest.fixture(scope="module")
def ears():
    return open_ears("whisper", "en")


def said(text, voice="rms"):
    return scene(0.5, phrase(text, voice), 2)


@pytest.mark.parametrize("number", range(21))
def test_a_real_voice_counts_to_twenty(ears, number):
    assert [value for value, _ in answers(ears, question("number"), said(str(number), "allison"))] == [
        str(number)
    ]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("seat", "five", "5"),
        ("seat", "number five, please", "5"),
        ("seat", "nobody", "nobody"),
        ("seat", "repeat", "repeat"),
        ("seat", "narrator, who is alive", "alive"),
        ("yes-no", "yes", "yes"),
        ("yes-no", "no", "no"),
        ("done", "done", "done"),
        ("role", "doctor", "doctor"),
        ("code", "four seven", "47"),
        ("code", "forty seven", "47"),
        ("two-codes", "four seven, two three", "47 23"),
        ("command", "narrator, pause", "pause"),
        ("command", "narrator, remove seven", "remove 7"),
    ],
)
@pytest.mark.parametrize("voice", ["rms", "awb"])
def test_answers_and_commands(ears, kind, text, value, voice):
    assert answers(ears, question(kind), said(text, voice)) == [(value, True)]


@pytest.mark.parametrize("lead", [0.3, 0.5, 0.7])
@pytest.mark.parametrize("text", ["what's the score", "no, we have all played before"])
def test_a_sentence_soon_after_the_start_of_a_recording_is_heard_in_one_piece(ears, text, lead):
    (heard,) = everything(ears, question("seat"), scene(lead, phrase(text), 2))
    assert heard.text == text.replace(",", "")


@pytest.mark.parametrize("gap", [0.3, 0.4, 0.45, 0.5, 1.5])
def test_a_pause_after_the_wake_word_loses_nothing(ears, gap):
    sound = scene(1, 0.7 * phrase("narrator"), gap, phrase("who is still alive"), 2)
    assert answers(ears, question("command"), sound) == [("alive", True)]


@pytest.mark.parametrize("voice", ["rms", "slt"])
def test_a_name_that_is_written_as_another_word_is_still_heard(ears, voice):
    ((value, _),) = answers(ears, question("seat", ["Ann", "Bo", "Chen", "Maria", "Tom"]), said("Ann", voice))
    assert value == "1"


def test_a_murmur_is_not_a_request_to_repeat(ears):
    talk = np.concatenate([phrase(TALK, voice) for voice in ("rms", "slt", "awb")])
    murmur = sum(np.roll(talk, shift * RATE) for shift in range(0, 12, 2)) / 6
    for second in range(10):
        assert answers(ears, question("seat"), scene(1, murmur[second * RATE :][: 2 * RATE], 2)) == []


@pytest.mark.parametrize("name", NAMES)
def test_names(ears, name):
    ((value, _),) = answers(ears, question("seat", NAMES), said(name))
    assert value == str(NAMES.index(name) + 1)


@pytest.mark.parametrize("text", ["thirty", "fifty", "ninety", "happy", "not five", TALK])
def test_other_speech_is_not_forced_into_an_answer(ears, text):
    assert set(listen(ears, question("seat", [None] * 20), said(text))) == {(None, False)}


@pytest.mark.parametrize("text", ["pause", "stop", "narrator", "the narrator is rather slow today"])
def test_a_command_needs_the_wake_word_and_the_wake_word_a_command(ears, text):
    assert answers(ears, question("command"), said(text)) == []


def test_a_nomination_is_caught_in_the_flow_of_a_speech(ears):
    sound = scene(0.5, phrase(f"{TALK} so I nominate five and {TALK}"), 2)
    assert answers(ears, question("speech"), sound) == [("5", True)]


def test_a_command_may_follow_its_wake_word_after_a_pause(ears):
    sound = scene(0.5, phrase("narrator"), 1, phrase("continue"), 2)
    assert answers(ears, question("command"), sound) == [("continue", True)]


def test_a_pause_between_two_codes(ears):
    sound = scene(0.5, phrase("four seven"), 0.7, phrase("two three"), 2)
    assert answers(ears, question("two-codes"), sound) == [("47 23", True)]


def test_one_code_is_not_made_into_two(ears):
    assert not any(sure for _, sure in answers(ears, question("two-codes"), said("four seven")))


def test_a_nomination_needs_no_prompt(ears):
    sound = scene(0.5, phrase(TALK), 1, phrase("I nominate five"), 1, phrase("pass"), 2)
    assert answers(ears, question("speech"), sound) == [("5", True), ("pass", True)]


@pytest.mark.parametrize(
    ("kind", "text", "value"), [("command", "narrator, pause", "pause"), ("seat", "five", "5")]
)
def test_a_voice_said_up_over_talk(ears, kind, text, value):
    talk = sum(np.resize(phrase(TALK, voice), 8 * RATE) for voice in ("slt", "awb")) / 12
    words = phrase(text)
    talk[3 * RATE : 3 * RATE + len(words)] += words
    assert [heard for heard in answers(ears, question(kind), talk) if heard[1]] == [(value, True)]


@pytest.mark.parametrize(
    ("text", "voice"),
    [("seven said so", "slt"), ("seven said so", "awb"), ("pause", "rms"), ("pause", "slt")],
)
def test_a_remark_or_a_bare_command_is_never_acted_on_as_a_seat(ears, text, voice):
    assert [value for value, sure in answers(ears, question("seat"), said(text, voice)) if sure] == []


def test_a_command_over_one_talker_is_usually_obeyed_and_never_twice(ears):
    heard, words = [], phrase("narrator, pause")
    for start in range(2 * RATE, 5 * RATE, RATE * 7 // 20):
        talk = np.resize(phrase(TALK, "slt"), 9 * RATE) / 5
        talk[start : start + len(words)] += words
        heard.append(answers(ears, question("command"), talk))
    assert heard.count([("pause", True)]) >= 6
    assert max(map(len, heard)) == 1


@pytest.mark.parametrize("voice", ["espeak:en-us", "awb"])
def test_an_unclear_seat_is_not_filled_in(ears, voice):
    heard = answers(ears, question("command"), said("narrator, remove seven", voice))
    assert {value for value, sure in heard if sure} <= {"remove 7"}


@pytest.mark.parametrize("name", NIGHT_SOUNDS)
def test_night_sound_is_no_answer_and_hides_none(ears, name):
    night = np.resize(Resampler(clips.RATE).convert(night_loop(name) / clips.FULL_SCALE), 30 * RATE) / 4
    assert listen(ears, question("code"), night) == []
    words = phrase("four seven")
    night[4 * RATE : 4 * RATE + len(words)] += words
    assert answers(ears, question("code"), night) == [("47", True)]


@pytest.mark.parametrize("quiet", [0, 1])
def test_a_real_voice_counts_in_russian(quiet):
    ears, seat = open_ears("whisper", "ru"), question("seat", story="classic-ru")
    sounds = {n: scene(quiet, *read_blocks(RUSSIAN / f"{n}.wav"), quiet) for n in range(1, 11)}
    heard = {n: answers(ears, seat, sound) for n, sound in sounds.items()}
    right = [n for n, each in heard.items() if [value for value, _ in each] == [str(n)]]
    assert len(right) >= 7
    assert all(n in right for n, each in heard.items() if any(sure for _, sure in each))


def test_nothing_expected_and_far_too_much_expected(ears):
    assert listen(ears, Expected("en"), said("five")) == [(None, False)]
    names = [f"Wolfeschlegelsteinhausen {letter}ovich" for letter in "ABCDEFGHIJKLMNOPQRST"]
    assert [value for value, _ in answers(ears, question("seat", names), said("nobody"))] == ["nobody"]
