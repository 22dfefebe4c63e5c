"""What is done with a recogniser's transcripts. The recogniser is scripted, and tones stand for words."""

import pytest

from narrator.speech.hearing.ears import Ears
from narrator.speech.hearing.recogniser import Thresholds
from narrator.speech.sound.samples import RATE
from tests.speech.audience import phrase
from tests.speech.hearing.questions import KNOCK, answers, everything, listen, question, scene, tone

SEAT, YES_NO, TALKING = question("seat"), question("yes-no"), question("command")
WORD = tone(0.3)
SURE, UNSURE, OTHER = {"five": 0.9}, {"five": 0.3}, {"happy birthday to you": 0.9}


class Scripted:
    thresholds = Thresholds(sure=0.6, ask=0.1, words=1, majority=0.6)

    def __init__(self, transcripts):
        self.transcripts, self.seconds = list(transcripts), []

    def expect(self, expected):
        pass

    def transcribe(self, samples, matters):
        self.seconds.append(len(samples) / RATE)
        return self.transcripts.pop(0)


def ears(*transcripts):
    return Ears(Scripted(transcripts))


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


def test_a_near_miss_is_reported_only_if_it_stands_alone():
    assert answers(ears(UNSURE), SEAT, scene(1, WORD, 2)) == [("5", False)]
    assert answers(ears(UNSURE, OTHER), SEAT, scene(1, WORD, 0.7, WORD, 2)) == []
    assert answers(ears(OTHER, UNSURE), SEAT, scene(1, WORD, 1, WORD, 2)) == []


def ears_that_hear_again(*transcripts):
    recogniser = Scripted(transcripts)
    recogniser.thresholds = Scripted.thresholds._replace(second_opinions=True, lone_word=0.4, at_once=0.75)
    return Ears(recogniser), recogniser


@pytest.mark.parametrize(
    ("close", "wider", "outcome"),
    [
        pytest.param(0.7, [], [("5", True)], id="plain at once"),
        pytest.param(0.4, [{"five": 0.4}] * 2, [("5", True)], id="narrowly sure, and borne out"),
        pytest.param(
            0.4, [{"five": 0.1, "arrived": 0.8}] * 2, [("5", False)], id="narrowly sure, and shaken"
        ),
        pytest.param(0.4, [{"arrived": 0.9}, {"we arrived": 0.9}], [], id="a scrap of other words"),
        pytest.param(0.3, [SURE, SURE], [("5", True)], id="a near miss that becomes plain"),
        pytest.param(0.1, [{"arrived": 0.9}, UNSURE], [("5", False)], id="a near miss that stays one"),
        pytest.param(0.1, [{}, {"six": 0.9}], [], id="a near miss that is lost"),
        pytest.param(0.1, [{"arrived": 0.9, "five": 0.01}, {"we arrived": 0.9}], [], id="a trace in one cut"),
        pytest.param(0.005, [{"five": 0.2}] * 2, [("5", False)], id="a faint chance that grows"),
    ],
)
def test_a_word_that_is_not_plain_is_judged_with_two_wider_cuts(close, wider, outcome):
    ears, recogniser = ears_that_hear_again(*[{"five": close}] * 3, *wider)
    assert answers(ears, SEAT, scene(2, WORD, 2)) == outcome
    assert recogniser.transcripts == []
    assert all(seconds > recogniser.seconds[0] + 0.6 for seconds in recogniser.seconds[3:])


@pytest.mark.parametrize(("hiss", "outcome"), [(3e-4, [("5", False)]), (0.03, [])])
def test_a_chance_that_stays_faint_is_asked_about_only_in_a_voice_far_above_the_room(hiss, outcome):
    ears, recogniser = ears_that_hear_again(*[{"five": 0.005}] * 5)
    assert answers(ears, SEAT, scene(2, WORD, 2, hiss=hiss)) == outcome
    assert recogniser.transcripts == []


@pytest.mark.parametrize(
    ("nothing", "hiss", "outcome"),
    [
        pytest.param(0.3, 0.008, [], id="in a murmur"),
        pytest.param(0.02, 0.008, [("5", False)], id="in a murmur, but surely a word"),
        pytest.param(0.3, 0.03, [("5", False)], id="in a din"),
        pytest.param(0.3, 3e-4, [("5", False)], id="in silence"),
    ],
)
def test_a_near_miss_that_may_be_no_words_is_dropped_only_in_a_murmur(nothing, hiss, outcome):
    ears, recogniser = ears_that_hear_again(*[{"five": 0.1, "": nothing}] * 5)
    assert answers(ears, SEAT, scene(2, WORD, 2, hiss=hiss)) == outcome
    assert recogniser.transcripts == []


def test_wider_cuts_never_make_a_word_sure_that_closely_follows_another_voice():
    ears, recogniser = ears_that_hear_again({"": 1}, *[SURE] * 5)
    assert answers(ears, SEAT, scene(1, phrase("oh") * 0.8, 0.6, WORD, 2)) == [("5", False)]
    assert recogniser.transcripts == []


@pytest.mark.parametrize(
    ("wider", "outcome"),
    [
        ([{"i think it's five": 0.9}], [("5", False)]),
        ([{"well i think it's five": 0.001, "well i think it's fine": 0.001}], [("5", False)]),
        ([{"we arrived late": 0.9}, {"i think it's five": 0.9}], [("5", False)]),
        ([{"we arrived late": 0.9}] * 2, []),
    ],
)
def test_wider_cuts_can_drop_a_doubtful_sentence_but_not_make_it_sure(wider, outcome):
    ears, recogniser = ears_that_hear_again(*[{"it's five": 0.2}] * 3, *wider)
    assert answers(ears, SEAT, scene(2, WORD, 2)) == outcome
    assert recogniser.transcripts == []


def test_a_faint_chance_in_a_sentence_gets_no_allowance_as_one_word_does():
    ears, recogniser = ears_that_hear_again(*[{"it's five": 0.06, "": 0.9}] * 3)
    assert answers(ears, SEAT, scene(2, WORD, 2)) == []
    assert recogniser.transcripts == []


def test_a_word_that_only_sounds_like_a_name_is_upheld_by_being_heard_again():
    ears, _ = ears_that_hear_again(*[{"lewis": 0.8}] * 3)
    asked = question("seat", ["Ann", "Priya", "Tom", "Luis", "Omar"])
    assert answers(ears, asked, scene(2, WORD, 2)) == [("4", False)]


@pytest.mark.parametrize(("heard", "sure"), [(SURE, True), (UNSURE, False)])
def test_a_knock_before_an_answer_is_not_another_voice(heard, sure):
    assert answers(ears({"": 1}, heard), SEAT, scene(1, KNOCK * 4, 0.6, WORD, 2)) == [("5", sure)]


@pytest.mark.parametrize(("heard", "left"), [(SURE, [("5", False)]), (UNSURE, [])])
def test_a_voice_before_an_answer_is_one_even_if_no_words_are_made_out(heard, left):
    assert answers(ears({"": 1}, heard), SEAT, scene(1, phrase("oh") * 0.8, 0.6, WORD, 2)) == left


def test_an_answer_that_was_barely_heard_is_not_made_sure_by_the_word_after_it():
    sound = scene(1, WORD, 0.6, WORD, 2)
    assert answers(ears(UNSURE, {"please": 1}), SEAT, sound) == [("5", False)]
    assert answers(ears(UNSURE, {"number five": 1}), SEAT, sound) == [("5", True)]


def test_a_near_miss_that_ran_on_into_talk_is_not_revived_by_it():
    sound = scene(1, WORD, 0.6, WORD, 2)
    assert answers(ears(UNSURE, {"looks": 1}), SEAT, sound) == []


def test_a_near_miss_is_not_lost_when_the_time_ends():
    assert answers(ears(UNSURE), SEAT, scene(1, WORD, 0.5)) == [("5", False)]


def test_a_speaker_who_goes_on_is_heard_as_one_sentence():
    recogniser = Scripted([SURE, {"five no six": 0.9}])
    assert answers(Ears(recogniser), SEAT, scene(1, WORD, 0.4, tone(0.6), 2)) == [("6", True)]
    assert recogniser.seconds[1] > 1.3


def test_the_last_word_of_a_sentence_is_not_acted_on():
    assert answers(ears({"not": 1}, SURE), SEAT, scene(1, WORD, 0.6, WORD, 2)) == [("5", False)]
    assert answers(ears({"um": 1}, SURE), SEAT, scene(1, WORD, 0.6, WORD, 2)) == [("5", True)]


def test_a_yes_is_taken_sooner_than_a_seat_which_may_be_corrected():
    (yes,) = everything(ears({"yes": 1}), YES_NO, scene(1, WORD, 1))
    (seat,) = everything(ears(SURE), SEAT, scene(1, WORD, 1))
    assert yes.seconds < 0.3 + 0.42 < seat.seconds < 0.3 + 0.55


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
    assert answers(ears({"i pass": 0.3}), question("speech"), scene(1, WORD, 2)) == []


@pytest.mark.parametrize(("chance", "sure"), [(0.9, True), (0.1, False)])
def test_a_nomination_counts_with_no_pause_around_it_and_a_doubtful_one_is_asked_about(chance, sure):
    syllables = [part for _ in range(21) for part in (WORD, 0.2)]
    middle = {"so i nominate five you can all see that i have nothing to hide from anyone": chance}
    recogniser = Scripted([{"i have been watching": 1}, middle, *[{"at this table": 1}] * 2])
    assert answers(Ears(recogniser), question("speech"), scene(1, *syllables, 1)) == [("5", sure)]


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
    assert answers(Ears(recogniser), question("speech"), scene(1, *syllables, 1)) == heard
    assert max(recogniser.seconds) < 5


@pytest.mark.parametrize(
    ("run", "closer", "heard"),
    [
        ({"he lies so i nominate": 0.5}, {"so i nominate five and": 0.5}, ("5", True)),
        ({"he lies so i nominate five and more": 0.1}, {"so i nominate five and": 0.1}, ("5", True)),
        ({"he lies so i nominate nine and more": 0.1}, {"so i nominate five and": 0.9}, ("5", False)),
        ({"he lies so i nominate five or six": 0.9}, {"so i nominate five": 0.9}, ("5", False)),
    ],
)
def test_a_doubtful_nomination_is_heard_again_by_itself(run, closer, heard):
    assert answers(ears(run, closer), question("speech"), scene(1, tone(3), 3)) == [heard]


def test_a_seat_at_the_very_end_of_a_long_run_is_heard_again():
    recogniser = ears({"she made a good point so i nominate eight": 0.9}, {"so i nominate four": 0.9})
    assert answers(recogniser, question("speech"), scene(1, tone(3), 3)) == [("4", False)]


def test_a_pass_does_not_hide_a_misheard_nomination_before_it():
    closer, speech = {"i nominate five": 0.9}, question("speech")
    together = ears({"i nominate fine, pass": 0.9}, closer)
    assert answers(together, speech, scene(1, tone(1.5), 3)) == [("5", False)]
    apart = ears({"well then i nominate fine": 0.9}, {"pass": 0.9}, closer)
    assert answers(apart, speech, scene(1, tone(0.6), 0.85, WORD, 3)) == [("5", True)]


def test_a_nomination_that_is_only_mentioned_is_not_heard_again():
    assert (
        answers(ears({"so why did you nominate eight": 0.5}), question("speech"), scene(1, tone(3), 3)) == []
    )


def test_much_softer_words_are_not_the_start_of_an_answer():
    assert answers(ears({"not": 1}, SURE), SEAT, scene(1, WORD / 8, 0.6, WORD, 2)) == [("5", True)]


def test_a_command_that_is_lost_after_a_pause_is_heard_again_with_its_wake_word():
    recogniser = Scripted([{"narrator": 1}, {"": 0.9}, {"narrator pause": 0.9}])
    assert answers(Ears(recogniser), TALKING, scene(1, WORD, 1.5, WORD, 1)) == [("pause", True)]
    assert sum(recogniser.seconds[:2]) - 0.3 < recogniser.seconds[2] < sum(recogniser.seconds[:2])


def test_the_softer_words_of_a_speech_are_heard_too():
    recogniser = Scripted([{"listen": 1}, {"i nominate five": 1}])
    soft = tone(1.0) / 16
    assert answers(Ears(recogniser), question("speech"), scene(1, WORD, soft, WORD, 1)) == [("5", True)]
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
