"""What is done with a recogniser's transcripts. The recogniser is scripted, and tones stand for words."""

from dataclasses import replace

import pytest

from narrator.speech.hearing.ears import Ears
from narrator.speech.sound.samples import RATE
from tests.speech.audience import phrase
from tests.speech.hearing.questions import KNOCK, answers, everything, listen, question, scene, tone

SEAT, YES_NO, TALKING = question("seat"), question("yes-no"), question("command")
WORD = tone(0.3)
SURE, UNSURE, OTHER = {"five": 0.95}, {"five": 0.5}, {"happy birthday to you": 0.9}


class Scripted:
    def __init__(self, transcripts):
        self.transcripts, self.seconds = list(transcripts), []

    def expect(self, expected):
        pass

    def transcribe(self, samples, matters):
        self.seconds.append(len(samples) / RATE)
        return self.transcripts.pop(0)


def as_heard(evidence):
    """A confidence that believes the recogniser."""
    return evidence.odds.best


def ears(*transcripts):
    return Ears(Scripted(transcripts), as_heard)


def test_silence_other_speech_and_an_answer_are_three_outcomes():
    assert listen(ears(), SEAT, scene(2)) == []
    assert listen(ears({"": 0.9}), SEAT, scene(1, WORD, 1)) == []
    assert listen(ears(OTHER), SEAT, scene(1, WORD, 1)) == [(None, False)]
    assert listen(ears(SURE), SEAT, scene(1, WORD, 1)) == [("5", True)]


def test_what_means_nothing_still_has_its_text_and_its_age():
    (heard,) = everything(ears({"i'm priya": 0.7, "i'm bria": 0.2}), YES_NO, scene(1, tone(0.8), 2))
    assert (heard.value, heard.text) == (None, "i'm priya")
    assert heard.seconds == pytest.approx(1.3, abs=0.1)


@pytest.mark.parametrize("block", [1_000_000, 37])
def test_the_size_of_the_blocks_makes_no_difference(block):
    sound = scene(0.5, WORD, 1, WORD, 1)
    assert listen(ears(SURE, {"six": 1}), SEAT, sound, block) == [("5", True), ("6", True)]


@pytest.mark.parametrize(("chance", "outcome"), [(0.95, [("5", True)]), (0.5, [("5", False)]), (0.1, [])])
def test_one_probability_decides(chance, outcome):
    recogniser = Scripted([{"five": 0.5}])
    assert answers(Ears(recogniser, lambda _: chance), SEAT, scene(1, WORD, 2)) == outcome
    assert len(recogniser.seconds) == 1


@pytest.mark.parametrize(
    ("wider", "outcome"),
    [({"five": 0.9}, [("5", True)]), ({"five": 0.4, "fine": 0.4}, [("5", False)]), ({"we arrived": 0.9}, [])],
)
def test_a_doubt_is_heard_once_more_with_the_sound_around_it(wider, outcome):
    recogniser = Scripted([{"five": 0.65}, wider])
    assert answers(Ears(recogniser, as_heard, hears_twice=True), SEAT, scene(2, WORD, 2)) == outcome
    assert recogniser.seconds[1] > recogniser.seconds[0] + 1


def last_evidence(sound, *transcripts):
    seen = []
    answers(Ears(Scripted(transcripts), lambda evidence: seen.append(evidence) or 0.5), SEAT, sound)
    return seen[-1]


def test_a_doubt_waits_to_see_what_follows():
    alone = last_evidence(scene(1, WORD, 2), UNSURE)
    followed = last_evidence(scene(1, WORD, 0.6, WORD / 4, 2), UNSURE, {"": 1})
    assert alone.seconds_since == followed.seconds_since == pytest.approx(0.9)
    assert alone.above_after_db > 30 and followed.above_after_db == pytest.approx(12, abs=1)


def test_a_voice_before_an_answer_is_evidence_even_with_no_words_and_a_knock_is_not():
    assert last_evidence(scene(1, phrase("oh") * 0.8, 0.6, WORD, 2), {"": 1}, SURE).above_before_db < 10
    assert last_evidence(scene(1, KNOCK * 4, 0.6, WORD, 2), {"": 1}, SURE).above_before_db > 30


def test_a_near_miss_is_not_lost_when_the_time_ends():
    assert answers(ears(UNSURE), SEAT, scene(1, WORD, 0.5)) == [("5", False)]


def test_a_speaker_who_goes_on_is_heard_as_one_sentence():
    recogniser = Scripted([SURE, {"five no six": 0.9}])
    assert answers(Ears(recogniser, as_heard), SEAT, scene(1, WORD, 0.4, tone(0.6), 2)) == [("6", True)]
    assert recogniser.seconds[1] > 1.3


def test_the_last_word_of_a_sentence_is_not_acted_on():
    assert answers(ears({"not": 1}, SURE), SEAT, scene(1, WORD, 0.6, WORD, 2)) == [("5", False)]
    assert answers(ears({"um": 1}, SURE), SEAT, scene(1, WORD, 0.6, WORD, 2)) == [("5", True)]


def test_a_yes_is_taken_sooner_than_a_seat_which_may_be_corrected():
    (yes,) = everything(ears({"yes": 1}), YES_NO, scene(1, WORD, 1))
    (seat,) = everything(ears(SURE), SEAT, scene(1, WORD, 1))
    assert yes.seconds < 0.3 + 0.42 < seat.seconds < 0.3 + 0.55


@pytest.mark.parametrize(
    ("text", "may_hurry", "pause"), [("five", True, 0.2), ("five", False, 0.44), ("it's five", True, 0.44)]
)
def test_a_short_answer_that_can_be_corrected_over_the_reply_is_not_waited_on(text, may_hurry, pause):
    listening = ears({text: 1})
    listening.may_hurry = may_hurry
    (heard,) = everything(listening, replace(SEAT, hurried=frozenset("5")), scene(1, WORD, 1))
    assert heard.seconds - 0.3 == pytest.approx(pause, abs=0.1)


@pytest.mark.parametrize(
    ("kind", "first", "rest", "meant"),
    [
        ("role", "doctor", "sorry maniac", "maniac"),
        ("command", "narrator remove four", "no remove nine", "remove 9"),
        ("speech", "i nominate three", "no wait seven", "7"),
    ],
)
def test_what_is_costly_to_get_wrong_waits_for_a_correction(kind, first, rest, meant):
    recogniser = ears({first: 1}, {f"{first} {rest}": 1})
    heard = answers(recogniser, question(kind), scene(1, tone(0.7), 0.7, tone(0.7), 2))
    assert [(str(value), sure) for value, sure in heard] == [(meant, True)]


def test_a_yes_that_is_taken_back_after_a_comma_is_not_acted_on():
    recogniser = ears({"yes": 1}, {"yes no wait no": 1})
    assert ("yes", True) not in answers(recogniser, YES_NO, scene(1, WORD, 0.3, tone(0.8), 2))


@pytest.mark.parametrize("first", ["sorry", "right"])
def test_a_word_that_often_begins_a_sentence_waits_for_the_rest(first):
    recogniser = ears({first: 1}, {f"{first} that's wrong": 1})
    assert answers(recogniser, YES_NO, scene(1, WORD, 0.4, tone(0.6), 2)) == [("no", True)]


def test_a_discussion_is_not_interrupted_for_a_near_miss():
    assert answers(ears({"narrator pause": 0.15}), TALKING, scene(1, WORD, 2)) == []
    assert answers(ears({"i pass": 0.5}), question("speech"), scene(1, WORD, 2)) == []


@pytest.mark.parametrize(("chance", "sure"), [(0.9, True), (0.5, False)])
def test_a_nomination_counts_with_no_pause_around_it_and_a_doubtful_one_is_asked_about(chance, sure):
    syllables = [part for _ in range(21) for part in (WORD, 0.2)]
    middle = {"so i nominate five you can all see that i have nothing to hide from anyone": chance}
    recogniser = Scripted([{"i have been watching": 1}, middle, *[{"at this table": 1}] * 2])
    assert answers(Ears(recogniser, as_heard), question("speech"), scene(1, *syllables, 1)) == [("5", sure)]


@pytest.mark.parametrize(("wake", "pause", "obeyed"), [(1, 1, True), (1, 5, False), (0.2, 1, False)])
def test_a_clear_wake_word_waits_a_while_for_its_command(wake, pause, obeyed):
    heard = answers(ears({"narrator": wake}, {"pause": 1}), TALKING, scene(1, WORD, pause, WORD, 1))
    assert heard == [("pause", True)] * obeyed


@pytest.mark.parametrize(
    ("first", "second", "heard"),
    [("so i", "nominate five", [("5", True)]), ("i won't", "nominate five", [])],
)
def test_a_long_speech_is_cut_and_read_across_the_cut(first, second, heard):
    syllables = [part for _ in range(14) for part in (WORD, 0.2)]
    recogniser = Scripted([{first: 1}, {second: 1}])
    assert answers(Ears(recogniser, as_heard), question("speech"), scene(1, *syllables, 1)) == heard
    assert max(recogniser.seconds) < 5


def test_a_seat_is_not_guessed_where_a_speech_breaks_off_before_it():
    listening = ears({"so i nominate": 0.5, "so i nominate eight": 0.4}, {"two": 1})
    assert answers(listening, question("speech"), scene(1, tone(1.2), 0.6, WORD, 2)) == [("2", True)]


def test_much_softer_words_are_not_the_start_of_an_answer():
    assert answers(ears({"not": 1}, SURE), SEAT, scene(1, WORD / 8, 0.6, WORD, 2)) == [("5", True)]


def test_a_command_after_a_pause_is_heard_with_its_wake_word():
    recogniser = Scripted([{"narrator": 1}, {"narrator pause": 0.9}])
    assert answers(Ears(recogniser, as_heard), TALKING, scene(1, WORD, 1.5, WORD, 1)) == [("pause", True)]
    assert 1.5 * recogniser.seconds[0] < recogniser.seconds[1] < 2 * recogniser.seconds[0]


def test_the_softer_words_of_a_speech_are_heard_too():
    recogniser = Scripted([{"listen": 1}, {"i nominate five": 1}])
    soft = tone(1.0) / 16
    assert answers(Ears(recogniser, as_heard), question("speech"), scene(1, WORD, soft, WORD, 1)) == [
        ("5", True)
    ]
    assert recogniser.seconds[1] > 1.3


def test_starting_afresh_drops_half_a_word():
    listening = ears(SURE)
    listening.start(SEAT)
    assert listening.feed(scene(1, WORD)) is None
    assert listening.in_speech
    listening.start(SEAT)
    assert not listening.in_speech
    assert listening.feed(scene(2)) is None
    assert listening.finish() is None


def test_one_code_heard_twice_is_not_acted_on():
    heard = answers(ears({"four seven four seven": 1}), question("two-codes"), scene(1, tone(1.2), 2))
    assert heard == [("47 47", False)]


def test_other_words_are_talk_and_an_answer_is_not():
    listening = ears(SURE, {"yes": 1}, OTHER, {"yes": 1})
    listening.start(SEAT)
    assert listening.feed(scene(1, WORD, 0.6)).value == "5"
    listening.start(YES_NO)
    assert listening.feed(scene(0.5, WORD, 0.5)).quiet_before >= 10
    assert not listening.talking
    listening.feed(scene(1, WORD, 1))
    assert listening.talking
    listening.start(YES_NO)
    assert listening.feed(scene(1, WORD, 0.5)).quiet_before == pytest.approx(1.8, abs=0.3)
    listening.feed(scene(4))
    assert not listening.talking
