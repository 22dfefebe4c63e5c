"""Whisper tiny with our adapter: scores the short answers, and transcribes what is not plainly one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from narrator.speech.expected import Expected
from narrator.speech.hearing.recogniser import SHORT_SECONDS, Transcripts, joined, words_of
from narrator.speech.hearing.whisper.features import features, fitting_width
from narrator.speech.hearing.whisper.model import Model
from narrator.speech.hearing.whisper.search import ShortForms
from narrator.speech.sound.samples import RATE, Samples

# A short answer this likely needs no transcript, and nor does sound this likely to hold no words.
PLAIN = 0.9
BEAM = 5
# The adapter was trained with up to this many.
MOST_HINTS = 22
# These are often on offer and seldom said. As hints they would be heard in any murmur.
NO_HINT = ("repeat", "withdraw")


class AdaptedWhisper:
    def __init__(self, folder: Path) -> None:
        self._model = Model(folder)

    def expect(self, expected: Expected) -> None:
        self._amid_talk = expected.amid_talk
        self._has_speaker = bool(expected.in_passing)
        self._prompt = self._model.tokens.prompt("en", self._hints(expected))
        answers = expected.answers.values() if expected.in_a_row == 1 else ()
        self._short = ShortForms(["", *(form for forms in answers for form in forms), *expected.wake_words])

    def transcribe(self, samples: Samples, matters: Callable[[str], bool]) -> Transcripts:
        model, prompt, seconds = self._model, self._prompt, len(samples) / RATE
        sound = model.encode(features(samples, fitting_width(samples)))
        # One voice that runs on in a room sounds like several, for which the adapter gives no words.
        likeliest = partial(
            model.likeliest, sound, prompt, seconds, has_words=self._has_speaker and seconds >= SHORT_SECONDS
        )
        if self._amid_talk and not any(map(matters, quick := likeliest(1))):
            return quick
        if seconds >= SHORT_SECONDS:
            return likeliest(BEAM)
        short = self._short.search(model.decoder(sound, prompt), model.tokens)
        return short if max(short.values(), default=0) > PLAIN else joined(short, likeliest(BEAM))

    def _hints(self, expected: Expected) -> list[str]:
        """It needs help only with names and with a story's own words, and not with common ones."""
        usual = [
            forms[0] for value, forms in expected.answers.items() if forms and not str(value).isdecimal()
        ]
        words = words_of(" ".join(usual))
        rare = [word for word in words if word not in NO_HINT and self._model.tokens.is_rare(word)]
        hints = dict.fromkeys(word for text in (*expected.names, *rare) for word in words_of(text))
        return [word for word in hints if word.isascii() and word.isalpha()][:MOST_HINTS]
