"""Voices other than the narrator's, and what a room or a microphone does to them."""

import functools
import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr
from platformdirs import user_cache_path

from narrator.speech.sound.samples import RATE, read_blocks
from narrator.speech.speaking.voices import fetch_piper_voice

# Neither was trained on, nor used to choose a threshold.
SYNTHETIC = ["flite:awb", "piper:en_GB-cori-high"]
TRAINED_ON = ["flite:rms", "piper:en_US-ljspeech-medium", "flite:slt", "espeak:en-us"]
SPOKEN = user_cache_path("mafia-narrator", False) / "bench"
ASTERISK = {
    "en": Path("/usr/share/asterisk/sounds/en_US_f_Allison"),
    "es": Path("/usr/share/asterisk/sounds/es_MX_f_Allison"),
    "ru": Path("/usr/share/asterisk/sounds/ru_RU_f_IvrvoiceRU"),
}


def read(path):
    return np.concatenate(list(read_blocks(path)))


@functools.cache
def _piper(name):
    from piper import PiperVoice

    return PiperVoice.load(fetch_piper_voice(name))


def speak(text, voice):
    """Kept on disk, since Piper's best voice takes longer to say a sentence than the narrator to hear it."""
    path = SPOKEN / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:20]}.wav"
    if not path.exists():
        # Whole or not at all, since several processes may want the same words.
        write(path.with_suffix(f".{os.getpid()}.wav"), _synthesised(text, voice)).replace(path)
    return read(path)


def _synthesised(text, voice):
    engine, name = voice.split(":")
    if engine == "piper":
        from piper import SynthesisConfig

        # Without its random noise, so that every run hears the same clip.
        chunks = list(
            _piper(name).synthesize(
                text if text[-1] in ".?!" else f"{text}.", SynthesisConfig(noise_scale=0, noise_w_scale=0)
            )
        )
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return trimmed(soxr.resample(sound, chunks[0].sample_rate, RATE))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        flite = ["flite", "-voice", name, "-t", text, "-o", path]
        espeak = ["espeak-ng", "-v", name, "-s", "150", "-w", path, text]
        subprocess.run(flite if engine == "flite" else espeak, check=True)
        return trimmed(read(path))


def recorded(language, *numbers):
    """A real person, at telephone bandwidth."""
    return np.concatenate([trimmed(read(ASTERISK[language] / "digits" / f"{n}.wav")) for n in numbers])


def trimmed(sound):
    audible = np.flatnonzero(np.abs(sound) > 0.01 * np.abs(sound).max())
    return levelled(sound[audible[0] : audible[-1] + 1])


def levelled(sound, db=0.0):
    """Its louder half is brought to a common level, plus `db`."""
    powers = np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return sound * float(0.04 * 10 ** (db / 20) / np.sqrt(powers[powers >= np.median(powers)].mean()))


def in_quiet(sound):
    padded = np.pad(sound, (RATE // 2, RATE * 7 // 10))
    return padded + np.random.default_rng(0).normal(0, 2e-4, len(padded))


def write(path, sound, rate=RATE):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.clip(sound, -1, 1), rate, subtype="PCM_16")
    return path


def _stereo(sound, rate):
    sound = soxr.resample(sound, RATE, rate)
    return np.stack([sound, 0.7 * np.roll(sound, 3)], axis=1), rate


def _gated(sound):
    """Digital silence wherever it is 20 dB below the peak, as from a speakerphone."""
    blocks = np.pad(sound, (0, -len(sound) % 160)).reshape(-1, 160)
    powers = np.square(blocks).mean(axis=1)
    held_open = np.convolve(powers > powers.max() / 100, np.ones(10))[: len(blocks)] > 0
    return (blocks * held_open[:, None]).ravel(), RATE


def _one_hissing(sound):
    hiss = np.random.default_rng(0).normal(0, 0.1, len(sound))
    return np.stack([sound, np.roll(sound, 1), hiss, np.roll(sound, 2)], axis=1), RATE


# Each gives samples and their rate.
MICROPHONES = {
    "as it is": lambda sound: (sound, RATE),
    "48 kHz stereo": lambda sound: _stereo(sound, 48_000),
    "30 dB quieter": lambda sound: (sound * 10 ** (-30 / 20), RATE),
    "clipped by 12 dB": lambda sound: (sound * 4 / np.abs(sound).max(), RATE),
    "a noise gate": _gated,
    "after two seconds of digital silence": lambda sound: (np.pad(sound, (2 * RATE, 0)), RATE),
    "four channels, one hissing": _one_hissing,
}
