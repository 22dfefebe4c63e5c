"""Listening while the narrator speaks, in simulated rooms."""

import functools

import numpy as np
import pytest

from narrator.speech.expected import Expected, Heard
from narrator.speech.sound import clips
from tests.speech.audience import RATE, phrase
from tests.speech.simulated_room import ANSWER_DBFS, SimulatedRoom

pytestmark = pytest.mark.slow

YES = Expected("en", answers={"yes": ("yes",)})
COMMANDS = Expected("en", commands={"pause": ("pause",)}, wake_words=("narrator",), amid_talk=True)


class AnyVoice:
    """Ears that take any sound within 15 dB of an answer's level for `meaning`, once it has ended."""

    def __init__(self):
        self.meaning = Heard("yes", sure=True)
        self.lengths = []
        self.start(None)

    @property
    def in_speech(self):
        return self._since_start is not None

    def start(self, expected):
        self._since_start, self._quiet = None, 0

    def feed(self, samples):
        loud = samples.std() > 10 ** ((ANSWER_DBFS - 15) / 20)
        self._quiet = 0 if loud else self._quiet + len(samples)
        if loud or self.in_speech:
            self._since_start = (self._since_start or 0) + len(samples)
        if not self.in_speech or self._quiet < 0.35 * RATE:
            return None
        self.lengths.append((self._since_start - self._quiet) / RATE)
        self.start(None)
        return self.meaning


@functools.cache
def line(text="Was that five, or was it somebody else? Please say yes or no, and we will go on"):
    return clips.tidy_speech(clips.from_samples(phrase(text, "slt"), RATE))


SECONDS = len(line()) / clips.RATE


def room_with(echo_db, **options):
    ears = AnyVoice()
    room = SimulatedRoom(ears, 7, echo_db, **options)
    room.say(line())
    return room, ears


@pytest.mark.parametrize("echo_db", [None, -12, 6])
def test_an_answer_stops_the_line_and_the_line_alone_gives_none(echo_db):
    room, _ = room_with(echo_db)
    assert room.say(line(), YES)
    assert room.listen(YES, 1.5) is None
    room.someone_says(phrase("yes"), after=2)
    assert not room.say(line(), YES)
    assert room.listen(YES, 0) == Heard("yes", sure=True)
    assert room.listen(YES, 1.5) is None


@pytest.mark.parametrize("echo_db", [None, 0])
@pytest.mark.parametrize("backlog", [2, 12])
@pytest.mark.parametrize("listening_for", [None, YES])
def test_a_late_microphone_gives_only_what_was_said_after_the_question(echo_db, backlog, listening_for):
    room, ears = room_with(echo_db)
    room.backlog = backlog
    room.someone_says(phrase("yes"), after=backlog - 1)
    room.wait(0.1)
    assert room.say(line(), listening_for)
    room.someone_says(phrase("I would say number seven"), after=2)
    assert room.listen(YES, backlog + 6)
    assert ears.lengths == [pytest.approx(len(phrase("I would say number seven")) / RATE, abs=0.3)]


def test_an_answer_over_the_question_is_taken_from_a_microphone_that_is_a_little_late():
    room, _ = room_with(0)
    room.backlog = 2
    room.wait(0.1)
    room.someone_says(phrase("yes"), after=2)
    assert not room.say(line(), YES)


def test_speech_that_spans_the_end_of_the_line_is_heard_whole():
    room, ears = room_with(0)
    speech = phrase("I would say number seven")
    room.someone_says(speech, after=0.4 + SECONDS - 0.5)
    assert room.say(line(), YES)
    assert room.listen(YES, 3)
    assert ears.lengths == [pytest.approx(len(speech) / RATE, abs=0.3)]


def test_a_command_may_span_two_lines():
    room, ears = room_with(0)
    speech = phrase("Narrator, please pause the game")
    room.someone_says(speech, after=0.4 + SECONDS - 0.5)
    assert room.say(line(), COMMANDS)
    assert not room.say(line(), COMMANDS)
    assert ears.lengths == [pytest.approx(len(speech) / RATE, abs=0.3)]


def test_what_was_begun_before_the_question_is_no_answer_to_it():
    room, _ = room_with(0)
    room.someone_says(phrase("yes, yes, yes"), after=0.2)
    assert room.say(line(), YES)
    assert room.listen(YES, 1) is None


@pytest.mark.parametrize("meaning", [Heard(None), Heard("yes", sure=False)])
def test_neither_talk_nor_a_near_miss_cuts_the_line_short_but_a_near_miss_is_kept(meaning):
    room, ears = room_with(0)
    ears.meaning = meaning
    room.someone_says(phrase("yes"), after=SECONDS - 2)
    assert room.say(line(), YES)
    assert len(ears.lengths) == 1
    assert room.listen(YES, 2) == (meaning if meaning.value else None)


MISHAPS = {
    "sound is dropped": lambda room: setattr(room, "delay", room.delay + 1234),
    "the speaker is moved": SimulatedRoom.move_speaker,
    "the speaker is turned up": lambda room: setattr(room, "gain", 3 * room.gain),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_change_in_the_echo_is_no_second_voice_and_is_soon_learnt(mishap):
    room, _ = room_with(6)
    when = iter(range(1000))
    assert room.say(line(), YES, during=lambda: next(when) == 25 and MISHAPS[mishap](room))
    assert room.listen(YES, 1.5) is None
    assert room.say(line(), YES)
    room.someone_says(phrase("yes"), after=3)
    assert not room.say(line(), YES)


def test_where_the_echo_cannot_be_cancelled_it_waits_for_the_end_of_the_line():
    room, _ = room_with(6)

    def wander():
        room.delay = 3000 + int(np.random.default_rng(room.microphone.place).integers(40))

    assert room.say(line(), YES, during=wander)
    room.someone_says(phrase("yes"), after=0.6)
    assert room.listen(YES, 0.6) is None
    assert room.listen(YES, 2)
