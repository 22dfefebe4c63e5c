"""Has a larger Whisper write down short recordings that came with no text, which adds their speakers."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import ctranslate2
import numpy as np

from narrator.speech.downloads import Download, fetch
from narrator.speech.hearing.models import WHISPER_TOKENIZER
from narrator.speech.hearing.whisper.convert import convert_plain
from narrator.speech.hearing.whisper.features import HOP, features
from narrator.speech.hearing.whisper.tokens import Tokens
from narrator.speech.sound.samples import RATE
from training.alignment import aligned
from training.recordings import Clip, loud_part, words_of

WHISPER_BASE = Download(
    "https://huggingface.co/openai/whisper-base/resolve/"
    "e37978b90ca9030d5170a5c07aadb050351a65bb/model.safetensors",
    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    290_403_936,
    "whisper-base/model.safetensors",
)
FULL_WINDOW = 3000
# Anything longer is taken for a conversation, and stays background talk.
LONGEST = 20 * RATE
MARGIN = RATE // 4


def needs_text(clip: Clip) -> bool:
    return not clip.words and len(clip.sound) < LONGEST


def transcribed(clips: Iterable[Clip]) -> Iterator[Clip]:
    """Several at a time, since Whisper takes as long over one as over a full window."""
    with tempfile.TemporaryDirectory() as folder:
        convert_plain(fetch(WHISPER_BASE), fetch(WHISPER_TOKENIZER), Path(folder), range(FULL_WINDOW // 2))
        model = ctranslate2.models.Whisper(folder, compute_type="int8", intra_threads=1)
        tokens = Tokens(json.loads(Path(folder, "vocabulary.json").read_bytes()))
    # Without these it spells its numbers out.
    digits = [number for number, piece in enumerate(tokens.bytes) if any(map(str.isdigit, map(chr, piece)))]
    for group in _filling_a_window(map(_trimmed, clips)):
        sound = np.concatenate([clip.sound for clip in group])
        picture = ctranslate2.StorageView.from_array(features(sound, FULL_WINDOW))
        (result,) = model.generate(picture, [tokens.prompt("en", ())], beam_size=2, suppress_tokens=digits)
        whole = aligned(Clip("", sound, words_of(tokens.decode(result.sequences_ids[0]).lower())))
        start = 0
        for clip in group:
            yield _part(whole, clip, start)
            start += len(clip.sound)


def _trimmed(clip: Clip) -> Clip:
    start, stop = loud_part(clip.sound)
    sound = clip.sound[max(0, start - MARGIN) : stop + MARGIN]
    return replace(clip, sound=sound / np.abs(sound).max() / 2)


def _filling_a_window(clips: Iterable[Clip]) -> Iterator[list[Clip]]:
    group: list[Clip] = []
    for clip in clips:
        if sum(len(each.sound) for each in (*group, clip)) > FULL_WINDOW * HOP:
            yield group
            group = []
        group.append(clip)
    if group:
        yield group


def _part(whole: Clip, clip: Clip, start: int) -> Clip:
    """The clip with those words of the whole that fall inside it."""
    stop = start + len(clip.sound)
    inside = [n for n, times in enumerate(whole.times) if start <= times[0] and times[1] <= stop]
    if len(inside) < 2:
        return clip
    return clip.saying(
        [whole.words[n] for n in inside],
        [[p._replace(start=p.start - start, stop=p.stop - start) for p in whole.phones[n]] for n in inside],
    )
