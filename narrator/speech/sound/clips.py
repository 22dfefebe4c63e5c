"""Short stretches of sound, cut, faded and levelled with pydub."""

import warnings
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from narrator.errors import BadInput

with warnings.catch_warnings():
    # pydub warns of a missing ffmpeg, which we never use, and of its own old syntax.
    warnings.simplefilter("ignore")
    from pydub import AudioSegment
    from pydub.silence import detect_leading_silence

# Piper's own rate. Every clip is mono at this rate until it reaches the sound card.
RATE = 22_050
FULL_SCALE = 32_768
# Leaves room to turn the volume up.
SPEECH_DBFS = -19.0
NIGHT_DBFS = -27.0
HEADROOM_DB = 1.0
# Anything this far under a piece's average level, at either end, is the synthesiser's silence.
SILENCE_UNDER_DB = 28
EDGE_MS = 10
# Bounds the memory that an author's file can take. Longer ones are cut.
LONGEST_SOUND_SECONDS = 300
LOOP_CROSSFADE_MS = 1500
# High enough that a small speaker's overtones fall above the band in which speech is sought.
CHIME_HZ = 2093
CHIME_SECONDS = 0.3

Clip: TypeAlias = NDArray[np.int16]


def from_samples(samples: NDArray[np.floating[Any]], rate: int = RATE) -> Clip:
    resampled = samples if rate == RATE else soxr.resample(samples, rate, RATE)
    clip: Clip = (np.clip(np.nan_to_num(resampled), -1, 1) * (FULL_SCALE - 1)).astype(np.int16)
    return clip


def read(path: Path) -> Clip:
    """A WAV, OGG, FLAC, MP3, M4A or AIFF file, a second at a time, since it may be large."""
    if path.suffix.lower() == ".m4a":
        return _read_m4a(path)
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw) as file:
            resampler = soxr.ResampleStream(file.samplerate, RATE, 1)
            parts = []
            for _ in range(LONGEST_SOUND_SECONDS):
                second = file.read(file.samplerate, dtype="float32", always_2d=True).mean(axis=1)
                ended = len(second) < file.samplerate
                parts.append(from_samples(resampler.resample_chunk(second, last=ended)))
                if ended:
                    break
    except (OSError, soundfile.SoundFileError) as error:
        raise BadInput(
            f"Can't play {path}: it must be a WAV, OGG, FLAC or MP3 file that can be read."
        ) from error
    return np.concatenate(parts)


def _read_m4a(path: Path) -> Clip:
    """What a phone records. The library is imported late, since it is large and seldom needed."""
    import av

    parts, samples = [silence(0)], 0
    try:
        # With its format named, a file that only claims to be M4A can't be a playlist that opens other files.
        with path.open("rb") as raw, av.open(raw, "r", "m4a") as file:
            resampler = av.AudioResampler("s16", "mono", RATE)
            for frame in chain(file.decode(audio=0), [None]):
                for resampled in resampler.resample(frame):
                    parts.append(resampled.to_ndarray()[0])
                    samples += resampled.samples
                if samples >= LONGEST_SOUND_SECONDS * RATE:
                    break
    except (OSError, ValueError, IndexError, av.FFmpegError) as error:
        raise BadInput(f"Can't play {path}: record it again, or save it as WAV or MP3.") from error
    return np.concatenate(parts)


def silence(seconds: float) -> Clip:
    return np.zeros(int(max(seconds, 0) * RATE), np.int16)


def tidy_speech(clip: Clip) -> Clip:
    """Without the silence at its ends, and as loud as every other piece."""
    segment = _segment(clip)
    if not segment.rms:
        return clip[:0]
    quiet = segment.dBFS - SILENCE_UNDER_DB
    start = max(0, detect_leading_silence(segment, quiet) - EDGE_MS)
    end = len(segment) - max(0, detect_leading_silence(segment.reverse(), quiet) - EDGE_MS)
    return _clip(_soft_edges(_levelled(segment[start:end], SPEECH_DBFS)))


def effect(clip: Clip) -> Clip:
    """As loud as the voice. A knock has peaks far above its level, so those are rounded off."""
    if not clip.any():
        return clip
    wave, ceiling = clip / FULL_SCALE, 10 ** (-HEADROOM_DB / 20)
    gain = 10 ** ((SPEECH_DBFS - loudness(clip)) / 20)
    return _clip(_soft_edges(_segment(from_samples(ceiling * np.tanh(wave * gain / ceiling)))))


def loudness(clip: Clip) -> float:
    """In dB, roughly as ITU-R BS.1770 has it: treble counts for more, and pauses don't count."""
    powers = []
    for part in np.array_split(clip / FULL_SCALE, max(1, round(len(clip) / RATE / 0.4))):
        hz = np.abs(np.fft.fftfreq(len(part), 1 / RATE)) + 1
        weights = 0.85 * (2.5 - 1.5 / (1 + (hz / 1700) ** 4)) / (1 + (60 / hz) ** 2)
        powers.append(np.sum(np.abs(np.fft.fft(part) / len(part)) ** 2 * weights))
    return float(10 * np.log10(np.mean([power for power in powers if power >= np.mean(powers) / 10])))


def night_level(clip: Clip) -> Clip:
    return _clip(_levelled(_segment(clip), NIGHT_DBFS))


def looped(clip: Clip) -> Clip:
    """With its end faded into its start, so that it repeats with no click."""
    overlap = min(LOOP_CROSSFADE_MS * RATE // 1000, len(clip) // 4)
    if not overlap:
        return clip
    # pydub fades by the millisecond, and a join must be right to the sample.
    rising = np.linspace(0, 1, overlap)
    join = clip[-overlap:] * (1 - rising) + clip[:overlap] * rising
    return np.concatenate([clip[overlap:-overlap], join.astype(np.int16)])


def chime() -> Clip:
    """One pure note with no sharp edge, so that a narrow filter takes all of it out of the microphone."""
    time = np.arange(int(CHIME_SECONDS * RATE)) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / 0.03, 1)) ** 2
    fall = np.cos(np.pi / 2 * time / CHIME_SECONDS) ** 2 * np.exp(-6 * time)
    return from_samples(0.07 * np.sin(2 * np.pi * CHIME_HZ * time) * rise * fall)


def _levelled(segment: Any, dbfs: float) -> Any:
    gain = min(dbfs - segment.dBFS, -HEADROOM_DB - segment.max_dBFS)
    return segment.apply_gain(gain) if segment.rms else segment


def _soft_edges(segment: Any) -> Any:
    return segment.fade_in(EDGE_MS).fade_out(EDGE_MS) if len(segment) > 2 * EDGE_MS else segment


def _segment(clip: Clip) -> Any:
    return AudioSegment(clip.tobytes(), sample_width=2, frame_rate=RATE, channels=1)


def _clip(segment: Any) -> Clip:
    return np.frombuffer(segment.raw_data, np.int16)
