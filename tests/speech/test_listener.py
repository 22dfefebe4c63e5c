"""Where listening begins and that it loses nothing, in simulated rooms."""

import numpy as np
import pytest
import soxr

from narrator.speech.expected import Expected
from narrator.speech.listener import Listener
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import clips, echo
from narrator.speech.sound.clock import Clock
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.mixer import LastWords
from narrator.speech.sound.ring import Ring
from narrator.speech.speaking.synthesis_queue import never
from tests.speech.audience import RATE, phrase
from tests.speech.fakes import LoudIsYes, eventually

YES = Expected("en", answers={"yes": ("yes",)})
SAID_UNTIL = 3 * RATE


def place(samples, at):
    track = np.zeros(6 * RATE, np.float32)
    track[at : at + len(samples)] = samples[: len(track) - at]
    return track


def reverberate(track, seconds=0.5):
    """A direct sound, then as much again from the walls."""
    time = np.arange(int(seconds * RATE)) / RATE
    response = (
        np.random.default_rng(1).standard_normal(len(time)) * 10 ** (-3 * time / seconds) * (time > 0.005)
    )
    response /= np.sqrt(np.sum(response**2))
    response[0] = 1
    size = 2 * len(track)
    return np.fft.irfft(np.fft.rfft(track, size) * np.fft.rfft(response, size))[: len(track)] / 2


def question(text="Please say yes or no"):
    samples = phrase(text, "awb")
    return samples, LastWords(soxr.resample(samples, RATE, clips.RATE), SAID_UNTIL)


def echo_of(samples, delay):
    return place(samples, SAID_UNTIL + delay - len(samples))


def microphone_hearing(track):
    microphone = Microphone()
    microphone.add((track + np.random.default_rng(0).normal(0, 0.001, len(track))).astype(np.float32))
    return microphone


def talk():
    return place(
        phrase("I think it was Maria, because she has been very quiet all evening long", "slt"), RATE
    )


def listening(microphone, notices=None):
    ears = LoudIsYes()
    listener = Listener(microphone, notices or NoticeQueue(), Ring(), Clock())
    listener.load(lambda: ears)
    eventually(lambda: listener.listen(YES, None, 0, never) or ears.starts)
    return listener, ears


@pytest.mark.parametrize("milliseconds", [20, 190, 450, 900])
@pytest.mark.parametrize("text", ["Please say yes or no", "Five"])
def test_the_echo_is_found_in_a_lively_room_under_talk(text, milliseconds):
    samples, words = question(text)
    delay = milliseconds * RATE // 1000
    microphone = microphone_hearing(reverberate(echo_of(samples, delay)) + 0.3 * talk())
    assert echo.find_delay(words, microphone) == pytest.approx(delay, abs=RATE // 100)


def test_talk_alone_is_no_echo():
    assert echo.find_delay(question()[1], microphone_hearing(talk())) is None


def test_with_a_speakerphone_that_cancels_its_echo_an_answer_is_not_taken_for_one(monkeypatch):
    # Well under the real threshold, to show the margin.
    monkeypatch.setattr(echo, "SURE_MATCH", 0.85 * echo.SURE_MATCH)
    for voice in ("slt", "rms", "espeak:en"):
        for text in ("Was that five?", "Anyone else?", "Say ready"):
            words = LastWords(soxr.resample(phrase(text, voice), RATE, clips.RATE), SAID_UNTIL)
            for answer in (("nobody", "awb"), ("1", "allison"), ("2", "allison"), ("yes", "awb")):
                microphone = Microphone()
                microphone.add(place(phrase(*answer), SAID_UNTIL + 5000)[: SAID_UNTIL + 11_000])
                assert echo.find_delay(words, microphone) is None


def test_a_hiccup_before_the_last_word_moves_the_end():
    samples, words = question()
    track = echo_of(samples[:-5000], 3000 - 5000) + echo_of(samples[-5000:], 5000)
    assert echo.find_delay(words, microphone_hearing(track)) == pytest.approx(5000, abs=20)


@pytest.mark.parametrize("answer", ["six", "two", "eight", "five"])
def test_none_of_the_question_and_all_of_an_answer_on_its_heels_reach_the_ears(answer):
    samples, words = question()
    delay, reply = 5000, 0.5 * phrase(answer)
    track = echo_of(samples, delay) + place(reply, SAID_UNTIL + delay)
    microphone = Microphone()
    listener, ears = listening(microphone)
    for block in np.split(track, 60):
        microphone.add(block)
        if microphone.place > SAID_UNTIL:
            assert listener.listen(YES, words, 0.001, never) is None
    eventually(lambda: listener.listen(YES, words, 0, never) or sum(map(len, ears.fed)) > 2 * RATE)
    assert np.sum(np.concatenate(ears.fed) ** 2) == pytest.approx(np.sum(reply**2), rel=0.001)


def test_the_rooms_ringing_is_skipped():
    samples, _ = question()
    track = reverberate(echo_of(samples, 0), seconds=0.8)
    rung = echo.end_of_ringing(SAID_UNTIL, microphone_hearing(track))
    assert np.sum(track[rung:] ** 2) < 0.1 * np.sum(track[SAID_UNTIL:] ** 2)


def test_slices_lose_nothing_and_only_a_new_question_restarts_the_ears():
    microphone = Microphone()
    listener, ears = listening(microphone)
    track = np.linspace(0, 0.1, RATE, dtype=np.float32)
    for block in np.split(track, 20):
        microphone.add(block)
        listener.listen(Expected("en", answers={"yes": ("yes",)}), None, 0, never)
    assert np.array_equal(np.concatenate(ears.fed), track)
    assert ears.starts == 1
    listener.listen(Expected("en", answers={"no": ("no",)}), None, 0, never)
    assert ears.starts == 2


def test_what_was_said_long_before_a_question_is_no_answer_to_it():
    microphone = Microphone()
    listener, _ = listening(microphone)
    microphone.add(place(phrase("yes"), 0))
    assert listener.listen(Expected("en", answers={"no": ("no",)}), None, 0.1, never) is None


def test_the_chime_is_taken_out_and_an_answer_under_it_is_left():
    chime = soxr.resample(clips.chime() / clips.FULL_SCALE, clips.RATE, RATE)
    energies = []
    for track in (reverberate(place(chime, 3000)), place(phrase("seven"), 3000)):
        microphone = Microphone()
        listener, ears = listening(microphone)
        listener.expect_chime()
        microphone.add(track[: 2 * RATE].astype(np.float32))
        for _ in range(20):
            listener.listen(YES, None, 0, never)
        energies.append(np.sum(np.concatenate(ears.fed) ** 2) / np.sum(track**2))
    assert energies[0] < 1e-5
    assert energies[1] > 0.95


def test_dead_silence_is_a_muted_microphone_once_each_time_but_not_in_a_quiet_night():
    microphone, notices = Microphone(), NoticeQueue()
    listener, _ = listening(microphone, notices)
    night = Expected("en", amid_talk=True)

    def notices_after(seconds, expected, level=0.0):
        for _ in range(10 * seconds):
            microphone.add(np.full(RATE // 10, level, np.float32))
            listener.listen(expected, None, 0, never)
        return notices.collect()

    assert notices_after(21, night) == [Notice.MICROPHONE_MUTED], "it has never made a sound"
    for _ in range(2):
        assert notices_after(1, YES, level=0.001) == notices_after(30, night) == notices_after(15, YES) == []
        assert notices_after(6, YES) == [Notice.MICROPHONE_MUTED]
        assert notices_after(25, YES) == []


def test_a_microphone_that_stays_late_is_reported_once_and_a_passing_delay_is_not():
    behind = 0
    microphone, notices = Microphone(lambda: behind), NoticeQueue()
    listener, _ = listening(microphone, notices)

    def notices_after(seconds, late_by):
        nonlocal behind
        behind = late_by
        for _ in range(10 * seconds):
            microphone.add(np.full(RATE // 10, 0.001, np.float32))
            listener.listen(YES, None, 0, never)
        return notices.collect()

    assert notices_after(30, 1) == notices_after(8, 5) == notices_after(1, 0) == notices_after(8, 5) == []
    assert notices_after(3, 5) == [Notice.MICROPHONE_LATE]
    assert notices_after(1, 0) == notices_after(30, 5) == []
