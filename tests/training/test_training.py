"""The parts of training that need no PyTorch."""

import re

import numpy as np
import pytest
from pocketsphinx import Decoder
from scipy.special import expit

from bench.hearing.voices import SYNTHETIC, speak
from narrator.errors import BadInput, NarratorError
from narrator.speech.hearing.confidence import Evidence, Odds
from narrator.speech.hearing.whisper.features import HOP, WIDEST
from narrator.speech.sound.samples import RATE
from training import recordings, rooms, voices, wordings
from training.alignment import aligned, pronunciation
from training.averaging import averaged, weakened
from training.confidence import Example, fit
from training.hesitations import Hesitations
from training.recordings import Clip
from training.samples import Samples, Speech
from training.sentences import Sentences
from training.splicing import Splicer
from training.voice_changes import drawn_out, other_mouth

READ = "the quick brown fox jumps over every lazy dog that they have ever seen in the early morning"
WORDS = READ.split()


def clip(text):
    return aligned(Clip("somebody", speak(text, "flite:rms").astype(np.float32), tuple(text.split())))


def test_every_pattern_gives_plain_words_and_a_seed_repeats_them():
    one, other = Sentences(WORDS, [READ], 1), Sentences(WORDS, [READ], 1)
    drawn = [one.draw() for _ in range(3000)]
    assert [text for text in drawn if not re.fullmatch(r"[A-Za-z][A-Za-z' ,?!]*", text)] == []
    assert drawn[:50] == [other.draw() for _ in range(50)]
    assert len(set(drawn)) > 1500


def test_the_dictionary_gives_plain_phrases_or_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(wordings, "WORDNET", tmp_path)
    with pytest.raises(NarratorError, match="wordnet-base"):
        wordings.dictionary_examples()
    (tmp_path / "data.noun").write_text('01 n cat | a pet; "the cat sat down"; "cat"; "3 cats... or so"\n')
    assert wordings.dictionary_examples() == ["the cat sat down"]


def test_samples_are_seeded_fit_the_window_and_include_talk_with_no_words():
    speech = Speech([clip(READ), clip("four seven"), clip("yes")], [], [clip("Priya")])
    samples = Samples(speech, Sentences(WORDS, [READ], 0), 0)
    drawn = [samples.draw(np.random.default_rng(seed)) for seed in range(60)]
    assert all(np.isfinite(each.sound).all() and len(each.sound) <= WIDEST * HOP for each in drawn)
    assert {"", "yes", "priya"} <= {each.text for each in drawn}
    assert {"priya" in each.hints for each in drawn if each.text == "priya"} == {True, False}
    assert np.array_equal(drawn[0].sound, samples.draw(np.random.default_rng(0)).sound)


def test_a_word_that_the_dictionary_lacks_is_placed_too():
    placed = clip("we vote for zorblat today")
    assert [phone.name for phone in placed.phones[3]] == pronunciation("zorblat")
    assert sorted(placed.times) == list(placed.times)


def test_a_recording_of_other_words_is_kept_as_talk():
    assert aligned(Clip("somebody", clip("yes").sound, tuple(WORDS))).words == ()


def test_spliced_speech_says_words_that_were_never_recorded():
    sound = Splicer([clip(READ)]).say(np.random.default_rng(0), "they have seen the crazy frog")
    listener = Decoder(lm=None, loglevel="FATAL")
    listener.add_jsgf_string(
        "both", "#JSGF V1.0; grammar g; public <s> = they have seen the (lazy | crazy) (dog | fox | frog);"
    )
    listener.activate_search("both")
    listener.start_utt()
    listener.process_raw((np.pad(sound, RATE // 4) * 2000).astype(np.int16).tobytes(), full_utt=True)
    listener.end_utt()
    assert listener.hyp().hypstr == "they have seen the crazy frog"


def test_a_drawn_out_sound_is_longer_and_keeps_its_pitch_and_level():
    note = np.sin(2 * np.pi * 130 * np.arange(RATE // 8) / RATE).astype(np.float32)
    longer = drawn_out(note, 4)
    assert len(longer) == RATE // 2
    assert np.abs(np.fft.rfft(longer, RATE)).argmax() == pytest.approx(130, abs=2)
    assert rooms.level(longer) == pytest.approx(rooms.level(note), rel=0.1)


def test_hesitations_are_made_only_of_sounds_that_were_recorded():
    hesitations = Hesitations([clip("some come")])
    drawn = [hesitations.say(np.random.default_rng(seed)) for seed in range(80)]
    said = {words for _, words in drawn}
    assert ("um",) in said and said <= {(), ("um",), ("uh",), ("mm",)}
    assert all(0.1 < len(sound) / RATE < 1 for sound, words in drawn if words)


def test_another_mouth_changes_a_voice_only_as_far_as_asked():
    sound, random = clip("four seven").sound, np.random.default_rng(0)
    assert np.allclose(other_mouth(random, sound, 0), sound, atol=1e-4)
    assert 0.05 < rooms.level(other_mouth(random, sound, 0.08) - sound) / rooms.level(sound) < 1


@pytest.mark.parametrize("reverberation", [0.4, 1.5])
def test_a_room_rings_for_about_as_long_as_asked(reverberation):
    response = rooms.room_response(np.random.default_rng(0), reverberation, -6)
    left_db = 10 * np.log10(np.cumsum(np.square(response[:0:-1]))[::-1])
    assert left_db[0] == pytest.approx(6, abs=0.1)
    assert 3 * np.argmax(left_db < left_db[0] - 20) / RATE == pytest.approx(reverberation, rel=0.35)


def test_the_benchmark_s_voices_and_speakers_are_left_out():
    assert not set(SYNTHETIC) & set(voices.VOICES)
    assert set(recordings.left_out().values()) == {"tune", "score"}


@pytest.mark.parametrize(
    ("index", "complaint"),
    [
        (None, "holds an index.tsv"),
        ("file,speaker,text\na,b,c", "parted by tabs"),
        ("file\tspeaker\ttext\na.wav", "a.wav"),
    ],
)
def test_a_wrong_folder_is_refused_with_its_cure(tmp_path, index, complaint):
    if index:
        (tmp_path / "index.tsv").write_text(index)
    with pytest.raises(BadInput, match=complaint):
        recordings.index(tmp_path)


def test_adapters_are_averaged_by_the_changes_that_they_make_and_keep_the_first_one_s_rank():
    def adapter(up, down, bias):
        return {"w.up": np.float16(up), "w.down": np.float16(down), "b": np.float16(bias)}

    wide = adapter([[4, 0], [0, 4], [0, 0]], [[1, 0, 0], [0, 1, 0]], [4])
    narrow = adapter([[-2], [0], [0]], [[-4, 0, 0]], [8])
    mean = averaged([wide, narrow], [3, 1])
    assert mean["w.up"].shape == (3, 2)
    assert np.allclose(mean["w.up"] @ mean["w.down"], np.diag([5, 3, 0]), atol=0.01)
    assert mean["b"] == [5]


def test_the_fit_finds_the_weights_that_made_its_examples():
    random, examples = np.random.default_rng(0), []
    for best, rise in zip(random.random(3000), random.uniform(10, 35, 3000), strict=True):
        evidence = Evidence(Odds("5", best, 0, 0, 0, 1, 1, False), 0.4, False, rise, 30, 30, 30, 0.44)
        examples.append(Example(evidence, random.random() < expit(6 * best + rise / 10 - 5)))
    weights = fit(examples)
    assert (weights["best"], weights["rise"]) == pytest.approx((6, 1), rel=0.15)


def test_weakening_scales_the_encoder_s_change_once_and_leaves_the_decoder():
    names = [f"{side}.{part}" for side in ("encoder", "decoder") for part in ("w.up", "w.down", "b")]
    weak = weakened({name: np.float16([4]) for name in names}, 0.5)
    assert [weak[name][0] for name in names] == [2, 4, 2, 4, 4, 4]
