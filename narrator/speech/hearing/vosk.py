"""Vosk, with a grammar made for each question."""

import json
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import vosk

from narrator.errors import BadInput, NarratorError
from narrator.speech.expected import Expected
from narrator.speech.hearing.recogniser import Transcripts
from narrator.speech.sound.samples import RATE, Samples

UNKNOWN = "[unk]"
PEAK = 16_000


class Vosk:
    def __init__(self, folder: Path) -> None:
        if not (folder / "graph" / "HCLr.fst").is_file():
            raise BadInput(f"The Vosk model in {folder} takes no grammar: use one of the small models.")
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise NarratorError(
                f"The Vosk model in {folder} is damaged: delete it and fetch it again."
            ) from error

    def expect(self, expected: Expected) -> None:
        commands = [form for forms in expected.commands.values() for form in forms]
        forms = [form for forms in expected.answers.values() for form in forms]
        forms += [*commands, *(f"{wake} {form}" for wake in expected.wake_words for form in commands)]
        # Without rivals, any speech at all is an answer with full confidence.
        forms += [*expected.wake_words, *expected.lead_ins, *expected.tails, *expected.decoys]
        forms += [spoken[0] for spoken in expected.numbers.values()]
        phrases = [
            " ".join(_words(form)) for form in forms if _words(form) and not self.unknown_words([form])
        ]
        self._phrases = list(dict.fromkeys(phrases))
        if self._phrases and self._knows(UNKNOWN):
            self._phrases.append(UNKNOWN)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return [form for form in words if not all(map(self._knows, _words(form)))]

    def transcribe(self, samples: Samples, matters: Callable[[str], bool]) -> Transcripts:
        # An empty grammar crashes Vosk.
        if not self._phrases:
            return {UNKNOWN: 1.0}
        recogniser = vosk.KaldiRecognizer(self._model, RATE, json.dumps(self._phrases, ensure_ascii=False))
        recogniser.SetWords(True)
        scale = PEAK / max(float(np.abs(samples).max()), 1e-9)
        sound = (samples * scale).astype(np.int16).tobytes()
        results = [recogniser.Result()] if recogniser.AcceptWaveform(sound) else []
        results.append(recogniser.FinalResult())
        words = [word for result in results for word in json.loads(result).get("result", [])]
        # Vosk is as sure of a sentence as of its weakest word.
        return {" ".join(word["word"] for word in words): min((word["conf"] for word in words), default=1.0)}

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _words(form: str) -> list[str]:
    text = unicodedata.normalize("NFC", form).lower().replace("’", "'")
    return "".join(c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
