"""Whisper tiny on a short window, asked how likely each expected answer is."""

import math
from collections.abc import Iterable
from functools import partial
from pathlib import Path as FilePath
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from narrator.speech.hearing.grammar import WOKEN, Grammar, plain
from narrator.speech.hearing.recogniser import Guess
from narrator.speech.hearing.stretches import Stretch
from narrator.speech.hearing.whisper_features import Spectrum, features, spectrum, without_room
from narrator.speech.hearing.whisper_search import NEGLIGIBLE, Path, Scores, search
from narrator.speech.hearing.whisper_tokens import Tokens

WIDTH = 400


class Whisper:
    def __init__(self, folder: FilePath, language: str) -> None:
        self._tokens = Tokens(folder / "vocabulary.json")
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self._task = [self._tokens.special[name] for name in names]

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        expected = grammar.expected
        numbers = {plain(form) for forms in expected.numbers.values() for form in forms}

        def hints(forms: Iterable[str]) -> list[str]:
            split = (form.split() if numbers & set(form.split()) else [form] for form in forms)
            return list(dict.fromkeys(hint for words in split for hint in words if not hint.isdigit()))

        self._hints = hints(form for forms in expected.answers.values() for form in forms)
        self._hints += expected.wake_words[:1] if expected.commands else ()
        commands = hints(forms[0] for forms in expected.commands.values())
        self._command_hints = [hint for hint in commands if hint not in numbers] + [*expected.wake_words[:1]]

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return []

    def recognise(self, stretch: Stretch, woken: bool) -> Guess | None:
        power = spectrum(stretch.samples)
        sound = self._encode(power)
        hints = self._command_hints if woken or stretch.excerpt else self._hints
        first = self._score(sound, hints[::-1], stretch, woken)
        if first.woken > 0.1:
            hints = self._command_hints
            first = self._score(sound, hints[::-1], stretch, woken)
        if max(first.chances.values(), default=0) < NEGLIGIBLE:
            return None
        second = self._score(self._encode(without_room(power, stretch.room)), hints, stretch, woken)
        both = {
            v: math.sqrt((first.chances[v] + 1e-4) * (second.chances[v] + 1e-4)) for v in [*first.chances]
        }
        value = max(both, key=both.__getitem__)
        if both[value] < 0.1 or (stretch.excerpt and value not in self._grammar.expected.commands):
            return None
        sure = both[value] > 0.4 and both[value] > 4 * (sum(both.values()) - both[value])
        return None if value == WOKEN and not sure else Guess(value, sure)

    def _encode(self, power: Spectrum) -> Any:
        return self._model.encode(ctranslate2.StorageView.from_array(features(power, WIDTH)))

    def _score(self, sound: Any, hints: list[str], stretch: Stretch, woken: bool) -> Scores:
        words = self._tokens.encode(" " + " ".join(hints))[-150:]
        prompt = [self._tokens.special["startofprev"], *words, *self._task]
        decoder = partial(self._decode, sound, prompt, 2 + int(stretch.seconds * 2))
        return search(decoder, self._tokens, self._grammar, self._grammar.start(woken), NEGLIGIBLE)

    def _decode(
        self, sound: Any, prompt: list[int], steps: int, path: Path
    ) -> dict[Path, NDArray[np.float32]]:
        (result,) = self._model.generate(
            sound,
            [[*prompt, *path]],
            beam_size=1,
            max_length=max(len(prompt) + len(path) + steps - 1, 2 * (steps + len(path))),
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        found = {}
        for logits in result.logits[0]:
            chances = np.exp(np.asarray(logits) - np.asarray(logits).max())
            found[path] = chances / chances.sum()
            path = (*path, int(chances.argmax()))
        return found
