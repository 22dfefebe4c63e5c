"""Whisper tiny as OpenAI trained it, for other languages. It hears little that it isn't told to expect."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from narrator.errors import BadInput
from narrator.speech.expected import Expected
from narrator.speech.hearing.recogniser import SHORT_SECONDS, Transcripts, joined, words_of
from narrator.speech.hearing.whisper.features import features
from narrator.speech.hearing.whisper.model import Model
from narrator.speech.hearing.whisper.search import ShortForms
from narrator.speech.sound.samples import RATE, Samples

# Hundredths of a second, as the model was converted for.
WIDTH = 400
# Longer sound may be a phrase.
PHRASE_SECONDS = 1.1
# Its mistakes differ with the tempo and the order of the hints, and the truth doesn't.
VIEWS = ((1.0, -1), (1.15, -1), (0.87, 2))
# An answer likelier than the first, or less likely than the second, gets no further view.
PLAIN, HOPELESS = 0.5, 0.002
# A wake word's chances are small even when it was said. The first is worth a look; the second is enough.
MAYBE_WOKEN, CERTAINLY_WOKEN = 0.003, 0.1
BEAM = 3


class PlainWhisper:
    def __init__(self, folder: Path, language: str) -> None:
        self._model, self._language = Model(folder), language
        if language not in self._model.tokens.special:
            raise BadInput(f"Whisper doesn't know the language {language!r}: use a code such as en or ru.")

    def expect(self, expected: Expected) -> None:
        self._expected = expected
        self._forms = [form for forms in expected.answers.values() for form in forms]
        # It writes numbers in digits as often as in words.
        digits = [str(value) for value in expected.answers if str(value).isdecimal()]
        self._answers = ShortForms([*self._forms, *digits] if expected.in_a_row == 1 else [])
        self._commands = ShortForms(["", *(form for forms in expected.commands.values() for form in forms)])

    def transcribe(self, samples: Samples, matters: Callable[[str], bool]) -> Transcripts:
        model, expected, seconds = self._model, self._expected, len(samples) / RATE
        # Longer speech is squeezed into the window, which it hears better than half a sentence.
        squeeze = max(1.0, seconds * 100 / WIDTH)
        sound = model.encode(features(samples, WIDTH, squeeze))
        found: Transcripts = {}
        if seconds < SHORT_SECONDS and self._forms and not expected.amid_talk:
            for seen, (tempo, stride) in enumerate(VIEWS):
                view = model.encode(features(samples, WIDTH, tempo)) if seen else sound
                more = self._answers.search(model.decoder(view, self._word_list(stride)), model.tokens)
                found = {t: (seen * found.get(t, 0) + more.get(t, 0)) / (seen + 1) for t in found | more}
                if not HOPELESS < max(found.values(), default=0) < PLAIN:
                    break
        if max(found.values(), default=0) > PLAIN:
            return found
        if expected.commands:
            found = joined(found, self._command(sound))
        if max(found.values(), default=0) < PLAIN and (seconds > PHRASE_SECONDS or not found):
            for text, chance in model.likeliest(sound, self._word_list(-1), seconds, BEAM).items():
                found = joined(found, {_said_once(text): chance})
        return found

    def _command(self, sound: Any) -> Transcripts:
        """In two steps, because a prompt full of commands makes Whisper hear the wake word in any talk."""
        model, tokens, expected = self._model, self._model.tokens, self._expected
        usual = _one_of_each([forms[0] for forms in expected.commands.values() if forms])
        decoder = model.decoder(sound, tokens.prompt(self._language, [*expected.wake_words, *usual[:1]]))
        woken = sum(ShortForms(expected.wake_words).search(decoder, tokens, alone=False).values())
        if woken < MAYBE_WOKEN:
            return {}
        called = f"{expected.wake_words[0].capitalize()},"
        examples = [f"{called} {form}." for form in usual[::-1]]
        decoder = model.decoder(sound, tokens.prompt(self._language, examples))
        commands = self._commands.search(decoder, tokens, tokens.encode(f" {called}"))
        commands[""] = 0.0 if commands.keys() - {""} else 1.0
        belief = min(1.0, woken / CERTAINLY_WOKEN)
        return {f"{called} {form}": belief * chance for form, chance in commands.items()}

    def _word_list(self, stride: int) -> list[int]:
        """Out of order, or Whisper would go on counting. Names come last, where it attends most."""
        expected = self._expected
        words = dict.fromkeys(word for form in self._forms for word in form.split() if not word.isdigit())
        usual = [forms[0] for forms in expected.answers.values() if forms and forms[0] in words]
        hints = [word for word in (words if stride < 0 else usual) if word not in expected.names]
        hints += expected.wake_words[:1]
        hints = hints[::-1] if stride < 0 else [word for at in range(stride) for word in hints[at::stride]]
        return self._model.tokens.prompt(self._language, [*hints, *expected.names])


def _one_of_each(commands: list[str]) -> list[str]:
    """Those that differ only in a seat are hinted by their verb alone: any seat there would be favoured."""
    verbs = [command.split()[0] for command in commands]
    hints = (verb if verbs.count(verb) > 3 else full for verb, full in zip(verbs, commands, strict=True))
    return list(dict.fromkeys(hints))


def _said_once(text: str) -> str:
    """On a short window it tends to start again instead of stopping."""
    words = text.split()
    for length in range(1, len(words)):
        if " ".join(words_of(text)).startswith(" ".join(words_of(" ".join(words[length:]))) or "?"):
            return " ".join(words[:length])
    return text
