"""What only real PortAudio devices can show: a sound server that falls behind, stops and comes back."""

import re
import subprocess
import threading
import time
from contextlib import closing

import numpy as np

from narrator.speech.audio import open_audio
from narrator.speech.notices import Notice
from narrator.speech.sound import devices
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.voices import VoiceSpec
from tests.speech import audience
from tests.speech.audience import Recording, in_room
from tests.speech.fakes import eventually
from tests.speech.test_asking import JOHN, QUESTION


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
