"""Whisper tiny on a short window, asked how likely each expected answer is, and asked again when in doubt."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path as FilePath
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from numpy.typing import NDArray

from narrator.errors import BadInput, NarratorError
from narrator.speech.hearing import whisper_hints as hints
from narrator.speech.hearing.grammar import DECOY, WOKEN, Grammar, Reading
from narrator.speech.hearing.recogniser import Guess
from narrator.speech.hearing.stretches import Stretch
from narrator.speech.hearing.whisper_features import FFT, Spectrum, features, spectrum
from narrator.speech.hearing.whisper_search import Decoder, Path, Scores, search
from narrator.speech.hearing.whisper_tokens import Tokens
from narrator.speech.hearing.whisper_verdict import Verdict, weigh

BEST_LANGUAGE = "en"
# In other languages even a right answer scores lower, by about this much, so more is asked about.
OTHER_LANGUAGE_SLACK = 1.5
# Hundredths of a second, as the model was converted for.
WIDTH = 400
# Whisper takes 223 tokens of prompt, and 448 with the text.
MOST_HINT_TOKENS = 180
# How far the decoder looks beyond a text that it is led along.
FOLLOWING_STEPS = 3
# How far it looks otherwise. Further wastes time on talk, and less far needs more calls.
TOKENS_A_SECOND, COMMAND_TOKENS = 2, 6
# Speech longer than this may be a phrase, and a phrase likelier than this deserves another look.
PHRASE_SECONDS, MAYBE_PHRASE = 0.45, 0.02
# In seconds. What could be either a wake word alone or a command needs this chance to be a command.
SHORTEST_WAKE, SHORTEST_COMMAND, LONGEST_WAKE, HURRIED = 0.34, 0.55, 0.75, 0.8
# A wake word's chances are small even when it was said, as Whisper seldom met one at the start of a text.
# From the first a command is sought, from the second an unclear one is asked about; the third is enough.
MAYBE_WOKEN, CLEARLY_WOKEN, CERTAINLY_WOKEN = 0.001, 0.1, 0.1
# How much a doubtful wake word counts against its command. Lower obeys more often over talk, asked or not.
WAKE_WEIGHT = 0.5
# Commands are said up. One no louder than the talk before it is believed only this much.
SAID_UP_DB, NOT_SAID_UP = 4.0, 0.35
# What is called out this far above the talk, and no longer than this, gets a fresh look if it was missed.
CALLED_OUT_DB, LONGEST_CALL = 5.0, 1.8
# With no command this likely over talk, Whisper is asked whether it was the first one: pause.
UNCLEAR, NO_TALK_DB = 0.5, 30.0
# That one does no harm if nobody said it, so it is believed this much more.
FIRST_FAVOURED = 1.8


class View(NamedTuple):
    """One way to show Whisper a stretch. Its mistakes differ from view to view, and the truth doesn't."""

    tempo: float
    every_form: bool
    # The hints are taken in strides of this size. Whisper would go on counting from a list in order.
    stride: int


# None removes noise or reverberation: Whisper hears the result worse than it hears the room.
VIEWS = (View(1.0, True, -1), View(1.15, False, -1), View(0.87, False, 2))


class Whisper:
    def __init__(self, folder: FilePath, language: str) -> None:
        try:
            self._tokens = Tokens(folder / "vocabulary.json")
            # One thread: a second gains little on so short a window, and stalls when a core is busy.
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        except (OSError, RuntimeError, ValueError, LookupError, MemoryError) as error:
            raise NarratorError(
                f"The Whisper model is damaged: delete {folder}, then run `narrator setup`."
            ) from error
        if language not in self._tokens.special:
            raise BadInput(f"Whisper doesn't know the language {language!r}: use a code such as en or ru.")
        self._language = language
        names = ("startoftranscript", language, "transcribe", "notimestamps")
        self._task = [self._tokens.special[name] for name in names]
        hiss = np.random.default_rng(0).exponential(size=(80, FFT // 2 + 1))
        self._hiss = self._encode(hiss.astype(np.float32))

    def expect(self, grammar: Grammar) -> None:
        self._grammar = grammar
        expected = grammar.expected
        self._liking: dict[str, float] = {}
        if expected.answers and not expected.amid_talk:
            decoder = self._decoder(self._hiss, hints.word_list(expected, True, -1), 1)
            self._liking = search(decoder, self._tokens, grammar, grammar.start(), calls=1).chances

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return []

    def recognise(self, stretch: Stretch, woken: bool) -> Guess | None:
        guess = self._judge(stretch, woken, VIEWS)
        said_up = stretch.over_talk_db > CALLED_OUT_DB and LONGEST_WAKE < stretch.seconds < LONGEST_CALL
        if guess is None and said_up and self._grammar.expected.amid_talk:
            return self._judge(stretch, woken, VIEWS[1:])
        return guess

    def _judge(self, stretch: Stretch, woken: bool, views: tuple[View, ...]) -> Guess | None:
        opinions: list[Scores] = []
        for view in views:
            opinions.append(self._opinion(stretch, view, woken, opinions[0] if opinions else None))
            verdict = weigh(opinions, self._liking, stretch)
            if verdict is None or verdict.hopeless:
                return None
            if self._is_settled(verdict, opinions):
                break
        if verdict is not None and verdict.value != DECOY:
            addressed = self._grammar.is_command(verdict.value, verdict.text, woken)
            if self._is_sure(verdict):
                return Guess(verdict.value, True, addressed)
            meant_for_us = not addressed or min(opinion.woken for opinion in opinions) > CLEARLY_WOKEN
            slack = 0.0 if self._language == BEST_LANGUAGE else OTHER_LANGUAGE_SLACK
            if (verdict.sure or verdict.is_near(slack)) and meant_for_us:
                return Guess(verdict.value, False, addressed)
        return None

    def _is_settled(self, verdict: Verdict, opinions: list[Scores]) -> bool:
        """Whether it is sure, or so far from sure that another opinion would only put off the question."""
        woken = opinions[0].woken
        may_ask = woken <= MAYBE_WOKEN and self._language == BEST_LANGUAGE
        if len(opinions) > 1:
            return self._is_sure(verdict) or (may_ask and verdict.still_unsure)
        faintly_woken = MAYBE_WOKEN < woken < CERTAINLY_WOKEN
        return (verdict.plain and not faintly_woken) or (may_ask and verdict.plainly_unsure)

    def _is_sure(self, verdict: Verdict) -> bool:
        """Tiny errs with confidence in other languages, so there only a plain answer is acted on."""
        addressed = verdict.value == WOKEN or self._grammar.is_command(verdict.value, verdict.text, False)
        return verdict.sure if addressed or self._language == BEST_LANGUAGE else verdict.plain

    def _opinion(self, stretch: Stretch, view: View, woken: bool, first: Scores | None) -> Scores:
        """Later opinions don't look for phrases or commands of which the `first` saw no sign."""
        grammar, expected = self._grammar, self._grammar.expected
        sound = self._encode(spectrum(stretch.samples, view.tempo))
        steps = 2 + int(stretch.seconds * TOKENS_A_SECOND)
        scores = Scores()

        def ask(prompt: str, start: Reading) -> Scores:
            return search(self._decoder(sound, prompt, steps), self._tokens, grammar, start)

        def settled() -> bool:
            verdict = weigh([scores], self._liking, stretch)
            return verdict is not None and verdict.plain

        if woken:
            scores.widen(ask(hints.commands(expected, view.stride, woken=True), grammar.start(woken=True)))
        if expected.answers and not stretch.excerpt:
            if not expected.amid_talk and not settled():
                words = hints.word_list(expected, view.every_form, view.stride)
                scores.widen(ask(words, grammar.start(woken)))
            wordy = first.wordy if first else stretch.seconds > PHRASE_SECONDS
            if (expected.amid_talk or wordy) and not settled():
                phrases = ask(hints.sentences(expected, view.stride), grammar.start(woken))
                # The word list is the better judge of a bare number, since it holds them all.
                phrases.texts = {v: text for v, text in phrases.texts.items() if not grammar.is_number(text)}
                scores.wordy = any(phrases.chances[value] > MAYBE_PHRASE for value in phrases.texts)
                scores.widen(phrases)
        scores.woken = 0.0
        maybe_woken = first.woken > MAYBE_WOKEN if first else stretch.seconds > SHORTEST_WAKE
        if expected.commands and maybe_woken and not settled():
            self._add_commands(scores, sound, view, stretch)
        return scores

    def _add_commands(self, scores: Scores, sound: Any, view: View, stretch: Stretch) -> None:
        """In two steps, because a prompt full of commands makes Whisper hear the wake word in any talk."""
        grammar, expected = self._grammar, self._grammar.expected
        start = grammar.start_with_wake_word()
        decoder = self._decoder(sound, hints.wake_words(expected), 1)
        scores.woken = search(decoder, self._tokens, grammar, start, calls=2, least=MAYBE_WOKEN).woken
        if scores.woken <= MAYBE_WOKEN:
            return
        belief = min(1.0, scores.woken / CERTAINLY_WOKEN) ** WAKE_WEIGHT
        belief *= float(np.interp(stretch.over_talk_db, (0, SAID_UP_DB), (NOT_SAID_UP, 1)))

        def ask(prompt: str, opening: str) -> Scores:
            decoder = self._decoder(sound, prompt, COMMAND_TOKENS)
            found = search(decoder, self._tokens, grammar, start, self._tokens.encode(opening))
            found.texts.pop(WOKEN, None)
            found.chances[WOKEN] = found.woken = 0.0
            return found

        command, first = Scores(), next(iter(expected.commands))
        if stretch.seconds > SHORTEST_COMMAND:
            command = ask(hints.commands(expected, view.stride, woken=False), hints.addressing(expected))
        best = max(command.chances.values(), default=0)
        if stretch.seconds < LONGEST_WAKE and best < HURRIED:
            command = Scores()
            command.add(WOKEN, 1.0, expected.wake_words[0])
            command.alone[WOKEN] = 1.0
        elif best < UNCLEAR and stretch.over_talk_db < NO_TALK_DB:
            leading = ask(hints.first_command(expected), f" {expected.wake_words[0]}")
            if leading.chances[first] > UNCLEAR:
                command = leading
        if command.chances[first] > UNCLEAR:
            belief = min(1.0, belief * FIRST_FAVOURED)
        scores.widen(command, belief)

    def _decoder(self, sound: Any, prompt: str, steps: int) -> Decoder:
        return partial(self._decode, sound, self._prompt(prompt), steps)

    def _encode(self, power: Spectrum) -> Any:
        picture = features(power, WIDTH)
        return self._model.encode(ctranslate2.StorageView.from_array(picture))

    def _prompt(self, text: str) -> list[int]:
        words = self._tokens.encode(text)[-MOST_HINT_TOKENS:]
        return [self._tokens.special["startofprev"], *words, *self._task]

    def _decode(
        self, sound: Any, prompt: list[int], steps: int, path: Path
    ) -> dict[Path, NDArray[np.float32]]:
        steps = len(path) + (max(steps - len(path), FOLLOWING_STEPS) if path else steps)
        (result,) = self._model.generate(
            sound,
            [[*prompt, *path]],
            beam_size=1,
            # CTranslate2 takes the lesser of half of this and what the prompt leaves of it.
            max_length=max(len(prompt) + steps - 1, 2 * steps),
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        found = {}
        # The decoder is led along the path, and takes the likeliest tokens after it.
        for step, logits in enumerate(map(np.asarray, result.logits[0])):
            chances = np.exp(logits - logits.max())
            found[path[:step]] = chances / chances.sum()
            if step == len(path):
                path = (*path, int(chances.argmax()))
        return found
