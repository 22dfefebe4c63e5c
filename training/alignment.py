"""Finds when each word of a recording is said, and each speech sound in it."""

import functools
import re
import subprocess
from dataclasses import replace

import numpy as np
from pocketsphinx import Decoder

from narrator.speech.sound.samples import RATE
from training.recordings import Clip, Phone, loud_part

# The aligner counts in hundredths of a second.
FRAME = RATE // 100


@functools.cache
def _aligner() -> Decoder:
    return Decoder(lm=None, samprate=RATE, bestpath=False, loglevel="FATAL")


def pronunciation(word: str) -> list[str]:
    """The dictionary's, or else Flite's guess, which the aligner then knows too."""
    aligner = _aligner()
    if not aligner.lookup_word(word):
        guess = subprocess.run(["t2p", word], capture_output=True, text=True, check=True).stdout
        aligner.add_word(word, re.sub(r"\d|pau", "", guess).upper().replace("AX", "AH").strip(), False)
    return str(aligner.lookup_word(word)).split()


def aligned(clip: Clip) -> Clip:
    """A clip whose words can't be placed is kept as talk with no text."""
    if len(clip.words) < 2:
        return replace(clip, times=(loud_part(clip.sound),) * len(clip.words))
    try:
        phones = _phones(clip)
    except RuntimeError:
        phones = ()
    return clip.saying(clip.words, phones) if len(phones) == len(clip.words) else replace(clip, words=())


def _phones(clip: Clip) -> tuple[tuple[Phone, ...], ...]:
    aligner, raw = _aligner(), (np.clip(clip.sound, -1, 1) * 32767).astype(np.int16).tobytes()
    for word in clip.words:
        pronunciation(word)
    # The first pass places the words, and the second their sounds.
    for prepare in (lambda: aligner.set_align_text(" ".join(clip.words)), aligner.set_alignment):
        prepare()
        aligner.start_utt()
        aligner.process_raw(raw, full_utt=True)
        aligner.end_utt()
    return tuple(
        tuple(Phone(each.name, each.start * FRAME, (each.start + each.duration) * FRAME) for each in word)
        for word in aligner.get_alignment()
        if word.name[0] not in "<[("
    )
