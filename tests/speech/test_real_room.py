"""Real PortAudio devices, voice and recogniser, with the speaker heard in the microphone."""

import re
import subprocess
import threading
import time
from contextlib import closing

import numpy as np
import pytest

from narrator.speech.audio import open_audio
from narrator.speech.expected import Expected, Meaning
from narrator.speech.notices import Notice
from narrator.speech.sound import devices
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.voices import VoiceSpec
from tests.speech import audience
from tests.speech.audience import Recording, in_room
from tests.speech.fakes import eventually

JOHN = VoiceSpec("piper", "en_US-john-medium", "en", night_sound="city")
NUMBERS = {4: ("four",), 5: ("five",), 6: ("six",), 7: ("seven",)}
ANSWERS = {"yes": ("yes",), "no": ("no",)} | {str(number): words for number, words in NUMBERS.items()}
MEANINGS = {word: Meaning(value, True) for value, (word,) in ANSWERS.items()}
QUESTION = Expected("en", ANSWERS, understand=MEANINGS.get)
ENDING_IN_AN_ANSWER = ["Please say yes or no.", "Was that five?", "Yes.", "The votes are in. Seven."]


def pactl(*arguments):
    return subprocess.run(["pactl", "--", *arguments], check=True, capture_output=True, text=True).stdout


def ready_room(lines=(), spec=JOHN):
    room = open_audio(spec, ears="whisper")
    room.prepare([[line] for line in lines], wait=True)
    audience.say("yes")
    # Repeated until the recogniser has loaded.
    while not room.listen(QUESTION, 2):
        assert room.can_hear, room.reason(Notice.NO_EARS)
        audience.say("yes")
    return closing(room)


def slow_the_echo(milliseconds):
    pactl("unload-module", "module-loopback")
    pactl(
        "load-module", "module-loopback", "source=speaker.monitor", "sink=mic", f"latency_msec={milliseconds}"
    )
    pactl("set-sink-input-volume", pactl("list", "short", "sink-inputs").split()[0], "-12dB")


@pytest.mark.parametrize("bluetooth", [False, True])
@in_room()
def test_it_takes_none_of_its_own_sounds_for_an_answer(bluetooth):
    if bluetooth:
        slow_the_echo(500)
    with ready_room(ENDING_IN_AN_ANSWER) as room:
        for number, line in enumerate(ENDING_IN_AN_ANSWER):
            room.night_sound(number >= 2)
            room.say([line])
            heard = room.listen(QUESTION, 2.2, chime=True)
            assert heard is None or heard.value is None, line


@in_room()
def test_an_answer_right_on_the_end_of_the_question_is_heard_in_slices():
    with ready_room(["Was that five?"]) as room:
        for answer, value in [("six", "6"), ("no", "no"), ("seven", "7")]:
            speaking = threading.Thread(target=audience.play, args=[audience.phrase(answer)])
            room.say(["Was that five?"])
            # The audience's sound takes a shorter way to the microphone than the narrator's.
            time.sleep(0.1)
            speaking.start()
            slices = (room.listen(QUESTION, 0.1, chime=number == 0) for number in range(150))
            assert next(filter(None, slices)).value == value
            speaking.join()


@in_room(echo=0)
def test_an_answer_over_the_question_stops_it():
    line = "Was that five, or was it six? Please say yes or no, and then we can all go on with the game."
    with ready_room([line]) as room:
        for _ in range(2):
            room.say([line], listening_for=QUESTION)
            assert not room.has_heard
        # A busy machine drops sound, and the narrator is deaf for a moment after that.
        for _ in range(3):
            answering = threading.Timer(2.5, audience.play, [audience.phrase("seven")])
            answering.start()
            room.say([line], listening_for=QUESTION)
            answering.join()
            if room.has_heard:
                break
        room.say(["This is never said."], listening_for=QUESTION)
        assert room.listen(QUESTION, 0, chime=True).value == "7"
        assert not room.has_heard


@in_room()
def test_a_microphone_that_has_fallen_behind_gives_neither_an_old_answer_nor_the_question(monkeypatch):
    with ready_room(["Was that five?"]) as room:
        microphone, caught_up = room.card.microphone, threading.Event()
        add = microphone.add
        # Each block takes longer than it lasts, so the sound server's queue grows.
        monkeypatch.setattr(microphone, "add", lambda block: (caught_up.wait(0.06), add(block)))
        time.sleep(5)
        audience.say("seven")
        room.say(["Was that five?"])
        time.sleep(0.5)
        audience.say("no")
        caught_up.set()
        assert room.listen(QUESTION, 20).value == "no"


@in_room()
def test_a_microphone_that_stays_behind_is_noticed(monkeypatch):
    with ready_room() as room:
        add = room.card.microphone.add
        monkeypatch.setattr(
            room.card.microphone, "add", lambda block: (time.sleep(1.5 * len(block) / RATE), add(block))
        )
        for _ in range(60):
            room.listen(QUESTION, 1)
            if notices := room.notices():
                break
        assert notices == [Notice.MICROPHONE_LATE]


@in_room()
def test_the_microphone_stops_and_comes_back():
    with ready_room() as room:
        pactl("suspend-sink", "mic", "1")
        eventually(lambda: room.microphone_lost)
        assert room.notices() == [Notice.MICROPHONE_LOST]
        assert room.listen(QUESTION, 0.2) is None
        pactl("suspend-sink", "mic", "0")
        eventually(lambda: not room.microphone_lost)
        assert room.notices() == [Notice.MICROPHONE_BACK]
        room.listen(QUESTION, 0.2)
        audience.say("six")
        assert room.listen(QUESTION, 15).value == "6"


@in_room(echo=None)
def test_the_microphone_has_a_long_buffer_but_asks_for_its_sound_in_short_parts():
    with closing(devices.open_stream("microphone", None, devices.microphones(None), lambda _: len)) as stream:
        eventually(lambda: stream.blocks)
        source = pactl("list", "sources").partition("mic.monitor")[2]
        assert int(re.search(r"configured (\d+) usec", source)[1]) <= 40_000
        assert stream.latency >= 0.3


@in_room(echo=None)
def test_a_copy_of_the_speakers_sound_is_no_microphone():
    with closing(open_audio(VoiceSpec("system", "", "en"), ears="whisper")) as room:
        pactl("set-default-source", "speaker.monitor")
        eventually(lambda: room.microphone_lost)
        assert room.notices() == [Notice.MICROPHONE_LOST]
        pactl("set-default-source", "mic.monitor")
        eventually(lambda: not room.microphone_lost)
        assert room.notices() == [Notice.MICROPHONE_BACK]


@in_room(echo=None)
def test_a_line_is_said_again_when_the_speaker_comes_back():
    line = ["The city falls asleep, and everyone closes their eyes."]
    with closing(open_audio(VoiceSpec("system", "", "en"), ears=None)) as room:
        room.prepare([line], wait=True)
        with Recording() as whole:
            room.say(line)
        saying = threading.Thread(target=room.say, args=[line], daemon=True)
        saying.start()
        time.sleep(1.5)
        pactl("suspend-sink", "speaker", "1")
        time.sleep(8)
        assert saying.is_alive()
        pactl("suspend-sink", "speaker", "0")
        with Recording() as again:
            saying.join(40)
        assert not saying.is_alive()
        assert np.sum(again.samples**2) > 0.8 * np.sum(whole.samples**2) > 0


@in_room()
def test_a_muted_microphone_is_noticed_once():
    with ready_room(["Who has the most votes?"]) as room:
        pactl("set-source-mute", "mic.monitor", "1")
        room.say(["Who has the most votes?"])
        notices = []
        for _ in range(25):
            room.listen(QUESTION, 1)
            notices += room.notices()
        assert notices == [Notice.MICROPHONE_MUTED]
