"""Synthetic voices, for the words that the recordings lack."""

import functools
import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.voices import fetch_piper_voice
from training.recordings import Clip, loud_part, read, words_of
from training.sentences import Sentences

# How often each speaks. The benchmark's voices are not among them.
VOICES = {
    "piper:en_US-john-medium": 26,
    "piper:en_US-ljspeech-medium": 26,
    "flite:rms": 15,
    "flite:slt": 13,
    "flite:kal16": 8,
    "espeak:": 12,
}
# espeak-ng speaks in these, and Piper takes its pronunciation from them.
ACCENTS = (
    ("en-us",) * 5 + ("en", "en-gb-x-rp") * 2 + ("en-gb-scotland", "en-gb-x-gbclan", "en-029", "en-us-nyc")
)
ESPEAK_VARIANTS = ("", "", "+m1", "+m3", "+m7", "+f2", "+f3", "+f4", "+klatt", "+klatt2")


def spoken(sentences: Sentences, count: int, seed: int) -> Iterator[Clip]:
    chance = random.Random(seed)
    onnxruntime.disable_telemetry_events()
    onnxruntime.set_seed(seed)
    for voice in chance.choices(list(VOICES), list(VOICES.values()), k=count):
        text = sentences.draw()
        ending = "" if text[-1] in "?!" else chance.choice("....!?")
        sound = _speak(text + ending, voice, chance)
        start, stop = loud_part(sound, 45)
        yield Clip(voice, sound[start:stop], words_of(text))


def _speak(text: str, voice: str, chance: random.Random) -> NDArray[np.float32]:
    engine, name = voice.split(":")
    slowness, accent = chance.uniform(0.8, 1.25), chance.choice(ACCENTS)
    if engine == "piper":
        config = SynthesisConfig(length_scale=slowness, noise_scale=chance.uniform(0.4, 0.8))
        _piper(name).config.espeak_voice = accent
        chunks = list(_piper(name).synthesize(text, config))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return np.asarray(soxr.resample(sound, chunks[0].sample_rate, RATE), np.float32)
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/speech.wav"
        if engine == "flite":
            settings = ["--setf", f"duration_stretch={slowness}"]
            settings += ["--setf", f"f0_shift={chance.uniform(0.8, 1.4)}"]
            command = ["flite", "-voice", name, *settings, "-t", text, "-o", path]
        else:
            settings = ["-s", str(round(160 / slowness)), "-p", str(chance.randint(25, 75))]
            command = [
                "espeak-ng",
                "-v",
                accent + chance.choice(ESPEAK_VARIANTS),
                *settings,
                "-w",
                path,
                text,
            ]
        subprocess.run(command, check=True)
        return read(Path(path))


@functools.cache
def _piper(name: str) -> PiperVoice:
    model = fetch_piper_voice(name)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(model, options), config)
