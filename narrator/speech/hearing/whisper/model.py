"""Runs a converted Whisper model."""

import json
import math
from collections import defaultdict
from functools import partial
from pathlib import Path as FilePath
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from narrator.errors import NarratorError
from narrator.speech.hearing.recogniser import Transcripts
from narrator.speech.hearing.whisper.search import Decoder, Path
from narrator.speech.hearing.whisper.tokens import Tokens

# How far the decoder looks beyond a text that it is led along.
FOLLOWING_STEPS = 2
# Cuts short the loops that Whisper falls into.
TOKENS_A_SECOND = 7


class Model:
    def __init__(self, folder: FilePath) -> None:
        try:
            self.tokens = Tokens(json.loads((folder / "vocabulary.json").read_bytes()))
            # One thread: a second gains little on so short a window, and stalls when a core is busy.
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        except (OSError, RuntimeError, ValueError, LookupError, MemoryError) as error:
            raise NarratorError(
                f"The Whisper model is damaged: delete {folder}, then run `narrator setup`."
            ) from error

    def encode(self, picture: NDArray[np.float32]) -> Any:
        return self._model.encode(ctranslate2.StorageView.from_array(picture))

    def likeliest(
        self, sound: Any, prompt: list[int], seconds: float, count: int, has_words: bool = False
    ) -> Transcripts:
        steps = 2 + round(seconds * TOKENS_A_SECOND)
        beam = {"beam_size": count, "num_hypotheses": count, "length_penalty": 0, "return_scores": True}
        result = self._generate(sound, prompt, (), steps, has_words, **beam)
        found: Transcripts = defaultdict(float)
        for tokens, score in zip(result.sequences_ids, result.scores, strict=True):
            found[self.tokens.decode(tokens).strip()] += math.exp(score)
        return dict(found)

    def decoder(self, sound: Any, prompt: list[int]) -> Decoder:
        return partial(self._follow, sound, prompt)

    def _follow(self, sound: Any, prompt: list[int], path: Path) -> dict[Path, NDArray[np.float32]]:
        """The decoder is led along the path, and takes the likeliest tokens after it."""
        steps = len(path) + FOLLOWING_STEPS
        result = self._generate(sound, prompt, path, steps, beam_size=1, return_logits_vocab=True)
        found = {}
        for step, logits in enumerate(map(np.asarray, result.logits[0])):
            chances = np.exp(logits - logits.max())
            found[path[:step]] = chances / chances.sum()
            if step == len(path):
                path = (*path, int(chances.argmax()))
        return found

    def _generate(
        self, sound: Any, prompt: list[int], path: Path, steps: int, has_words: bool = False, **options: Any
    ) -> Any:
        (result,) = self._model.generate(
            sound,
            [[*prompt, *path]],
            # CTranslate2 takes the lesser of half of this and what the prompt leaves of it.
            max_length=max(len(prompt) + steps - 1, 2 * steps),
            suppress_tokens=[],
            suppress_blank=has_words,
            **options,
        )
        return result
