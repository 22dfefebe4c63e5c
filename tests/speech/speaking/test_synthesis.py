"""Text to sound: sentences, the order of work, the cache, and voices that fail."""

import os
import stat
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from narrator.errors import BadInput
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.speaking import sentences, synthesis_queue, synthesisers
from narrator.speech.speaking.cache import SpeechCache
from narrator.speech.speaking.parts import Silence
from narrator.speech.speaking.render import render
from narrator.speech.speaking.synthesis_queue import SynthesisQueue, open_synthesis
from narrator.speech.speaking.voices import VoiceSpec
from narrator.speech.speaking.workers import piper_voice, system_voice
from tests.speech.fakes import Hum, eventually

SYSTEM = VoiceSpec("system", "", "en")


def queue_of(folder, *voices, notices=None, **options):
    notices = notices or NoticeQueue()
    return closing(
        SynthesisQueue(
            voices, SpeechCache(folder, lambda: notices.post(Notice.DISK_FULL)), notices, **options
        )
    )


def seconds(speaking, *line):
    return sum(map(len, speaking.perform(line))) / clips.RATE


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ('Five. "Run!" Was it Dr. Grey?', ["Five.", '"Run!"', "Was it Dr. Grey?"]),
        ("It's 3.5 miles. Город спит.", ["It's 3.5 miles.", "Город спит."]),
        ("[[h@l'oU]] <break/>\x01\x1b Bo\ud800", ["h@l'oU break Bo"]),
        ("Bo 🐺 and Al👨‍👩‍👧👍🏽🇬🇧 ❤️‼️ are out.", ["Bo and Al are out."]),
        ("*Ann* ~ x_x #1 ^o^ a|b ★→™ 7️⃣", ["Ann x x 1 o a b 7"]),
        ("𝓐𝓷𝓷 and/or Zoe\u0308 pay $5 + 1/2, 10%.", ["Ann and or Zoe\u0308 pay $5 + 1/2, 10%."]),
        ("🐺🐺. ✨", []),
        (" ... ! ", []),
    ],
)
def test_text_is_cut_into_plain_sentences(text, pieces):
    assert sentences.pieces(text) == pieces


@pytest.mark.parametrize(
    "text", ["one, two and three; " * 20, "word " * 100, "x" * 500, "1, 2, 3, " * 7, "9" * 70]
)
def test_no_piece_is_long_enough_to_swell_memory_and_no_letter_is_lost(text):
    pieces = sentences.pieces(text)
    assert max(sentences.spoken_length(piece[:-1]) for piece in pieces) <= sentences.SPLIT_ANYWHERE_OVER
    assert list(filter(str.isalnum, "".join(pieces))) == list(filter(str.isalnum, text))


def test_a_sentence_is_made_once_across_lines_and_runs(speech_cache):
    voice = Hum()
    for line in ("Dawn. Five is out.", "Dawn. Six is out."):
        with queue_of(speech_cache, voice) as speaking:
            seconds(speaking, line)
    assert voice.spoken == ["Dawn.", "Five is out.", "Six is out."]
    if os.name == "posix":
        assert {stat.S_IMODE(path.stat().st_mode) for path in speech_cache.iterdir()} == {0o600}


def test_the_most_recent_request_goes_first_and_all_wait_while_someone_answers(speech_cache):
    voice, answering = Hum(), [True]
    with queue_of(speech_cache, voice, hold=lambda: bool(answering)) as speaking:
        speaking.prepare(["a", "b"])
        speaking.prepare(["c", "d"])
        speaking.prepare(["now"], wait=True)
        assert voice.spoken == ["now"]
        answering.clear()
        eventually(lambda: voice.spoken == ["now", "c", "d", "a", "b"])


def test_a_damaged_cache_file_is_made_again(speech_cache):
    voice = Hum()
    with queue_of(speech_cache, voice) as speaking:
        whole = seconds(speaking, "The city falls asleep.")
        (path,) = speech_cache.iterdir()
        good = path.read_bytes()
        for damaged in (b"", good[: len(good) // 2], good[:3000] + bytes(50) + good[3050:]):
            path.write_bytes(damaged)
            assert seconds(speaking, "The city falls asleep.") == whole
    assert len(voice.spoken) == 4


def test_the_cache_keeps_under_its_limit_and_keeps_what_is_in_use(speech_cache):
    cache = SpeechCache(speech_cache, on_full=pytest.fail, limit=100_000)
    noise = np.random.default_rng(0).integers(-9000, 9000, 5000, np.int16)
    for number in range(40):
        cache.put(str(number), noise)
        os.utime(speech_cache / f"{number}.flac", (number, number))
        assert cache.has("0")
    assert sum(path.stat().st_size for path in speech_cache.iterdir()) <= 100_000
    assert not cache.has("1")


def test_a_disk_that_takes_nothing_is_mentioned_once_and_prepared_lines_stay_ready(speech_cache):
    speech_cache.write_text("a file where the folder should be")
    voice, notices = Hum(), NoticeQueue()
    with queue_of(speech_cache, voice, notices=notices) as speaking:
        speaking.prepare(["One.", "Two."], wait=True)
        assert notices.collect() == [Notice.DISK_FULL]
        assert seconds(speaking, "One. Two. Three.") > 1
    assert (voice.spoken, notices.collect()) == (["One.", "Two.", "Three."], [])


def test_with_no_voice_at_all_lines_pass_in_silence(speech_cache):
    notices = NoticeQueue()
    with queue_of(speech_cache, Hum("a", works=False), Hum("b", works=False), notices=notices) as speaking:
        assert seconds(speaking, "Hello.") == seconds(speaking, "Again.") == 0
    assert notices.collect() == [Notice.FALLBACK_VOICE, Notice.NO_VOICE]


def test_waiting_for_a_slow_voice_can_be_interrupted(speech_cache):
    voice = Hum()
    voice.may_speak.clear()
    with queue_of(speech_cache, voice) as speaking:
        assert not any(map(len, speaking.perform(["Hello."], interrupted=lambda: bool(voice.spoken))))


@pytest.mark.parametrize(
    "program", ["import time; time.sleep(600)", "print('nonsense')", "raise SystemExit(1)"]
)
def test_a_piper_that_hangs_or_crashes_gives_way_to_the_system_voice(program, tmp_path, monkeypatch):
    (tmp_path / "piper").mkdir()
    for name in ("piper/mine.onnx", "piper/mine.onnx.json", "broken.py"):
        (tmp_path / name).write_text(program)
    monkeypatch.setattr(piper_voice, "__file__", str(tmp_path / "broken.py"))
    monkeypatch.setattr(synthesisers, "PIPER_SECONDS", 0.2)
    monkeypatch.setattr(synthesis_queue, "SystemVoice", lambda spec: Hum())
    notices = NoticeQueue()
    with closing(open_synthesis(VoiceSpec("piper", "mine", "en"), notices, models=tmp_path)) as speaking:
        assert seconds(speaking, "Hello.") == pytest.approx(0.3, abs=0.01)
    assert notices.collect() == [Notice.FALLBACK_VOICE]


def test_a_voice_that_is_missing_is_spoken_by_the_real_system_voice_in_the_storys_language(tmp_path):
    lengths = {}
    for language in ("ru", "en"):
        path = tmp_path / f"{language}.wav"
        (warning,) = render(
            VoiceSpec("piper", "nobody", language), [["Город засыпает."]], path, models=tmp_path
        )
        assert "'nobody' is not on this machine" in warning
        lengths[language] = soundfile.info(path).duration
    # An English voice has to spell Russian out.
    assert 1 < lengths["ru"] < 2 < lengths["en"]


def test_espeak_is_not_cancelled_while_it_is_busy_with_the_pace(tmp_path):
    """A cancel loses the pace, but only if it comes within some microseconds."""
    program = """
from pyttsx3.drivers import _espeak
from narrator.speech.speaking.workers.system_voice import os, speak
_espeak.IsPlaying, _espeak.Cancel = lambda: True, lambda: os._exit(1)
speak("Night falls on the harbour.", "slow.wav", "", "en", 0.5)
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True, timeout=60)
    assert soundfile.info(tmp_path / "slow.wav").duration > 3


@pytest.mark.parametrize("ending", [".wav", ".OGG", ".flac", ".mp3"])
def test_a_rendered_file_of_any_kind_can_be_an_authors_sound(ending, tmp_path, speech_cache, monkeypatch):
    monkeypatch.setattr(synthesis_queue, "SystemVoice", lambda spec: Hum())
    path = tmp_path / f"line{ending}"
    render(SYSTEM, [["Ten chars.", Silence(1.1)]], path)
    with queue_of(speech_cache, Hum()) as speaking:
        assert seconds(speaking, path, tmp_path / "gone.wav") == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("name", ["line.txt", "nowhere/line.wav"])
def test_a_file_that_cannot_be_written_is_refused(name, tmp_path):
    with pytest.raises(BadInput, match="line"):
        render(SYSTEM, [["Hello."]], tmp_path / name)


def test_a_windows_voice_may_have_several_languages_or_none(monkeypatch):
    def token(name, **attributes):
        return SimpleNamespace(Id=name, GetDescription=lambda: name, GetAttribute=attributes.__getitem__)

    tokens = [token("Plain"), token("David", Language="409;9"), token("Irina", Language="419")]
    driver = SimpleNamespace(_tts=SimpleNamespace(GetVoices=lambda: tokens))
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="win32"))
    voices = system_voice.list_voices(SimpleNamespace(proxy=SimpleNamespace(_driver=driver)))
    assert [system_voice.choose_voice(voices, "", code) for code in ("en", "ru")] == ["David", "Irina"]


@pytest.mark.slow
def test_piper_speaks_when_it_is_installed_in_a_folder_that_is_not_ascii(tmp_path, monkeypatch):
    folder = tmp_path / "Пользователь"
    folder.mkdir(parents=True)
    (folder / "piper").symlink_to(Path(find_spec("piper").origin).parent)
    # As on Windows, espeak-ng takes only ASCII.
    (folder / "sitecustomize.py").write_text(
        "from piper import espeakbridge\n"
        "start = espeakbridge.initialize\n"
        "espeakbridge.initialize = lambda path: start(path.encode('ascii').decode())\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(folder))
    notices = NoticeQueue()
    with closing(open_synthesis(VoiceSpec("piper", "en_US-john-medium", "en"), notices)) as speaking:
        assert seconds(speaking, "Hello there.") > 0.3
    assert notices.collect() == []


@pytest.mark.slow
def test_piper_speaks_at_the_pace_asked_with_no_silence_at_the_ends():
    lengths = []
    for pace in (0.8, 1.5):
        notices = NoticeQueue()
        with closing(
            open_synthesis(VoiceSpec("piper", "en_US-john-medium", "en", pace), notices)
        ) as speaking:
            speech = np.concatenate(list(speaking.perform(["The city falls asleep and the lamps go out."])))
        assert notices.collect() == []
        assert min(np.abs(end).max() for end in (speech[:1500], speech[-1500:])) > 100
        lengths.append(len(speech))
    assert lengths[0] > 1.2 * lengths[1]
