"""What the audio does when devices and models are missing, refuse, vanish or hang."""

import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from narrator.errors import NarratorError
from narrator.speech import audio as audio_module
from narrator.speech.audio import open_audio
from narrator.speech.expected import Expected, Heard
from narrator.speech.notices import Notice
from narrator.speech.sound import devices, sound_card
from narrator.speech.sound.canceller import Canceller
from narrator.speech.sound.devices import NoSoundCard
from narrator.speech.speaking import synthesis_queue
from narrator.speech.speaking.voices import VoiceSpec
from tests.speech.fakes import Card, Hum, LoudIsYes, PortAudio, eventually

SPEC = VoiceSpec("system", "", "en", night_sound="sea")
YES = Expected("en", answers={"yes": ("yes",)})


@pytest.fixture
def audio_with(monkeypatch):
    monkeypatch.setattr(sound_card, "CHECK_SECONDS", 0.02)
    monkeypatch.setattr(sound_card, "SEARCH_SECONDS", 0.05)
    monkeypatch.setattr(sound_card, "CLOSE_SECONDS", 0.5)
    monkeypatch.setattr(synthesis_queue, "SystemVoice", lambda spec: Hum())
    monkeypatch.setattr(audio_module, "fetch_ears", lambda *_: None)
    monkeypatch.setattr(audio_module, "open_ears", lambda *_: LoudIsYes())
    opened = []

    def open_with(*cards, **options):
        library = PortAudio(*cards)
        monkeypatch.setattr(devices, "portaudio", lambda: library)
        audio = open_audio(SPEC, ears="whisper", **options)
        opened.append((audio, library))
        return audio

    yield open_with
    for audio, library in opened:
        library.released.set()
        audio.close()
        eventually(lambda library=library: not library.streams)


def speakerphone(**changes):
    return Card("Jabra SPEAK 410 USB: Audio (hw:2,0)", inputs=1, outputs=2, **changes)


def seconds_of_sound(card, rate=48_000):
    return sum(len(block) for block in card.played if np.abs(block).max() > 0.05) / rate


def hears(audio, card):
    card.level = 0.5
    return audio.listen(YES, 10).value == "yes"


def test_no_portaudio_gets_the_cure(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with pytest.raises(NoSoundCard, match="libportaudio2"):
        open_audio(SPEC, ears=None)


def test_no_speaker_gets_the_cure(audio_with):
    with pytest.raises(NoSoundCard, match="No speaker was found: plug one in"):
        audio_with(Card("Webcam", inputs=1))


def test_a_wrong_name_lists_the_right_ones(audio_with):
    with pytest.raises(NoSoundCard, match=r"'anker'.*'Jabra SPEAK"):
        audio_with(speakerphone(), speaker="anker")


def test_a_speakerphone_is_preferred_to_hdmi_unless_that_is_named(audio_with):
    for name, chosen in [(None, 1), ("hdmi", 0)]:
        cards = Card("vc4-HDMI (hw:0,0)", outputs=2), speakerphone()
        audio = audio_with(*cards, speaker=name)
        audio.say(["Hello."])
        audio.close()
        assert [seconds_of_sound(card) > 0 for card in cards] == [chosen == 0, chosen == 1]


def jack():
    return Card("bcm2835 Headphones: - (hw:0,0)", outputs=8)


def test_the_speaker_is_that_of_the_named_microphones_card(audio_with):
    speaker = Card("Anker: Playback (hw:3,1)", outputs=2)
    cards = jack(), Card("Webcam (hw:1,0)", inputs=1), Card("Anker: Capture (hw:3,0)", inputs=1), speaker
    audio_with(*cards, microphone="anker").say(["Hello."])
    assert [seconds_of_sound(card) > 0 for card in cards] == [False, False, False, True]


def test_with_a_sound_server_its_own_speaker_is_kept(audio_with):
    cards = Card("Built-in", inputs=2, outputs=2), Card("Yeti (hw:1,0)", inputs=2, outputs=2)
    audio_with(*cards, microphone="yeti").say(["Hello."])
    assert [seconds_of_sound(card) > 0 for card in cards] == [True, False]


def test_a_line_waits_for_an_unplugged_speakerphone_and_is_not_lost_in_the_jack(audio_with):
    empty, card = jack(), speakerphone()
    audio = audio_with(empty, card)
    card.plugged_in = False
    eventually(lambda: audio.microphone_lost and not audio.card.input.present)
    threading.Timer(0.5, setattr, [card, "plugged_in", True]).start()
    audio.say(["Twenty letters long."])
    assert seconds_of_sound(empty) == 0
    eventually(lambda: seconds_of_sound(card) > 0.9)


def test_a_speakerphone_that_listens_before_it_can_speak_is_gone_back_to(audio_with):
    card = speakerphone(refusals=2)
    audio = audio_with(jack(), card)
    eventually(lambda: card.played)
    audio.say(["Hello."])
    assert seconds_of_sound(card) > 0.2


def test_a_speakerphone_is_played_at_48_khz_whatever_it_claims(audio_with):
    card = speakerphone(claimed_rate=16_000, rates=(16_000, 48_000))
    audio_with(card)
    assert card.played_at == 48_000


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_a_microphone_that_will_not_open_may_need_permission(audio_with, monkeypatch, platform):
    monkeypatch.setattr(devices, "sys", SimpleNamespace(platform=platform))
    audio = audio_with(jack(), Card("Built-in", inputs=1, rates=()))
    assert "Privacy" in audio.reason(Notice.NO_EARS)


def test_a_heard_answer_waits_through_lines_that_listen_and_is_dropped_by_one_that_does_not(audio_with):
    card = speakerphone()
    audio = audio_with(card)
    for dropped in (False, True):
        audio._listener.early = Heard("no", sure=True)
        audio.say(["Never said."], listening_for=YES)
        assert audio.has_heard
        assert seconds_of_sound(card) == 0
        if dropped:
            audio.say(["Said."])
        assert audio.listen(YES, 0, chime=True) == (None if dropped else Heard("no", sure=True))
        assert not audio.has_heard


def test_a_device_that_refuses_its_own_rate_plays_at_the_right_speed(audio_with):
    card = speakerphone(claimed_rate=44_100, rates=(16_000,))
    audio = audio_with(card)
    audio.say(["Twenty letters long."])
    assert hears(audio, card)
    assert seconds_of_sound(card, 16_000) == pytest.approx(1.0, abs=0.06)


@pytest.mark.parametrize(
    ("name", "server", "rates"),
    [
        ("default", b"Default Sink: a\nDefault Source: b\n", (22_050, 16_000)),
        ("default", b"", (48_000, 48_000)),
        ("USB speakerphone (hw:1,0)", b"Default Sink: a\nDefault Source: b\n", (48_000, 48_000)),
    ],
)
def test_only_a_sound_server_is_left_to_convert_rates(audio_with, monkeypatch, name, server, rates):
    monkeypatch.setattr(devices.subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=server))
    card = Card(name, inputs=1, outputs=2, rates=(16_000, 22_050, 48_000))
    audio = audio_with(card)
    assert (audio.card.output.stream.rate, audio.card.input.stream.rate) == rates
    assert hears(audio, card)


def test_with_no_microphone_it_only_waits_until_one_appears(audio_with):
    microphone = Card("USB microphone (hw:1,0)", inputs=2, plugged_in=False)
    audio = audio_with(Card("Jack", outputs=2), microphone)
    assert (audio.can_hear, audio.microphone_lost, audio.notices()) == (False, False, [Notice.NO_EARS])
    assert audio.listen(YES, 0.05) is None
    microphone.plugged_in = True
    eventually(lambda: audio.can_hear)
    assert audio.notices() == [Notice.MICROPHONE_BACK]
    assert hears(audio, microphone)


def test_at_boot_it_waits_for_a_device_to_appear(audio_with):
    card = speakerphone(plugged_in=False)
    threading.Timer(0.2, setattr, [card, "plugged_in", True]).start()
    audio = audio_with(card, wait_for_devices=True)
    assert hears(audio, card)
    assert audio.notices() == []


def test_the_microphone_vanishes_and_comes_back_twice(audio_with):
    speaker, microphone = Card("Jack", outputs=2), Card("USB microphone (hw:1,0)", inputs=1)
    audio = audio_with(speaker, microphone)
    for _ in range(2):
        microphone.plugged_in = False
        eventually(lambda: audio.microphone_lost)
        assert audio.notices() == [Notice.MICROPHONE_LOST]
        speaker.played.clear()
        audio.say(["I can't hear you."])
        assert seconds_of_sound(speaker) > 0.7
        microphone.plugged_in = True
        eventually(lambda: not audio.microphone_lost)
        assert audio.notices() == [Notice.MICROPHONE_BACK]
        assert hears(audio, microphone)


def test_a_line_starts_again_when_the_speaker_comes_back(audio_with):
    card = speakerphone(loud_blocks_left=20)
    audio = audio_with(card)
    saying = threading.Thread(target=audio.say, args=[["m" * 60]], daemon=True)
    saying.start()
    eventually(lambda: audio.microphone_lost)
    assert saying.is_alive()
    card.played.clear()
    card.plugged_in = True
    saying.join(40)
    eventually(lambda: seconds_of_sound(card) >= 2.95)
    assert audio.notices() == [Notice.MICROPHONE_BACK, Notice.SPEAKER_BACK]


def test_a_line_is_not_dropped_when_the_speaker_goes_while_it_is_being_made(audio_with, monkeypatch):
    card, voice = speakerphone(), Hum()
    monkeypatch.setattr(synthesis_queue, "SystemVoice", lambda spec: voice)
    audio = audio_with(card)
    voice.may_speak.clear()
    saying = threading.Thread(target=audio.say, args=[["m" * 60]], daemon=True)
    saying.start()
    eventually(lambda: "m" * 60 in "".join(voice.spoken))
    card.plugged_in = False
    eventually(lambda: audio.microphone_lost)
    voice.may_speak.set()
    card.plugged_in = True
    saying.join(40)
    eventually(lambda: seconds_of_sound(card) >= 2.95)


def test_a_key_gets_through_while_portaudio_hangs(audio_with):
    card = speakerphone(hangs_on_close=True)
    audio = audio_with(card)
    card.plugged_in = False
    pressed = time.monotonic() + 0.4
    audio.say(["m" * 60], interrupted=lambda: time.monotonic() > pressed)
    assert audio.listen(YES, 600, interrupted=lambda: True) is None
    audio.close()
    assert time.monotonic() < pressed + 20


def test_an_interrupted_line_stops(audio_with):
    card = speakerphone()
    audio = audio_with(card)
    audio.say(["m" * 80, "n" * 80], interrupted=lambda: seconds_of_sound(card) > 0.2)
    audio.say(["End."])
    assert 0.2 < seconds_of_sound(card) < 4


def test_with_no_recogniser_it_still_speaks(audio_with, monkeypatch):
    def offline(*_):
        raise NarratorError("No network.")

    monkeypatch.setattr(audio_module, "fetch_ears", offline)
    card = speakerphone()
    audio = audio_with(card)
    audio.say(["Hello."])
    assert (audio.can_hear, audio.notices(), audio.reason(Notice.NO_EARS)) == (
        False,
        [Notice.NO_EARS],
        "No network.",
    )
    assert seconds_of_sound(card) > 0.2


def test_a_night_file_that_has_gone_is_replaced_so_that_the_night_is_never_silent(audio_with, tmp_path):
    card = speakerphone()
    audio = audio_with(card)
    audio.use_voice(VoiceSpec("system", "", "en", night_sound=tmp_path / "gone.ogg"))
    audio.night_sound(True)
    eventually(lambda: seconds_of_sound(card) > 0.5)


def test_the_first_word_does_not_wait_for_the_echo_canceller(audio_with, monkeypatch):
    card = speakerphone()
    audio = audio_with(card)
    audio.prepare([["Good morning."]], wait=True)
    was_speaking = []
    monkeypatch.setattr(Canceller, "catch_up", lambda _: was_speaking.append(audio.card.mixer.speaking))
    audio.say(["Good morning."])
    assert was_speaking[0]
