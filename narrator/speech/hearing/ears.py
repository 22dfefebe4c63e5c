"""Listens to a stream of samples and reports each stretch of speech as an answer, a command or neither."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from narrator.errors import NarratorError
from narrator.speech.downloads import Progress
from narrator.speech.expected import Expected, Heard
from narrator.speech.hearing import alike, models
from narrator.speech.hearing.grammar import WOKEN, Grammar
from narrator.speech.hearing.recogniser import Guess, Recogniser
from narrator.speech.hearing.samples import Samples
from narrator.speech.hearing.stretches import FRAME, FRAMES_A_SECOND, LONGEST, Stretch, StretchFinder, frames

Engine: TypeAlias = Literal["whisper", "vosk"]

# How long a wake word on its own waits for its command to end.
AWAKE = frames(3.5)


class Ears:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._finder = StretchFinder()
        self._grammar = Grammar(Expected(""))
        self._recogniser.expect(self._grammar)
        self._unread: Samples = np.zeros(0, np.float32)
        self._awake = 0

    def start(self, expected: Expected) -> None:
        """Begins a fresh listening. Half-heard speech is dropped, and the room's level is kept."""
        if expected != self._grammar.expected:
            self._grammar = Grammar(expected)
            self._recogniser.expect(self._grammar)
        self._finder.restart()
        self._unread, self._awake = self._unread[:0], 0

    def forget_room(self) -> None:
        """For sound that comes from somewhere else, such as another file."""
        self._finder = StretchFinder()

    @property
    def in_speech(self) -> bool:
        return self._finder.in_speech or self._awake > 0

    def feed(self, samples: Samples) -> Heard | None:
        """Stops at the first answer or command. Samples beyond it are heard on the next call."""
        self._unread = np.concatenate([self._unread, samples])
        heard = None
        while len(self._unread) >= FRAME and not (heard and heard.value):
            frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
            self._awake = max(0, self._awake - 1)
            heard = self._hear(self._finder.push(frame)) or heard
        return heard

    def finish(self) -> Heard | None:
        """The sound or the time has ended: judges whatever was being said."""
        heard = self.feed(self._unread[:0])
        if heard and heard.value:
            return heard
        return self._hear(self._finder.flush()) or heard

    def sound_alikes(self, expected: Expected) -> list[tuple[str, str]]:
        return alike.sound_alikes(expected.answers, expected.language)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return self._recogniser.unknown_words(words)

    def _hear(self, stretches: list[Stretch]) -> Heard | None:
        heard = None
        for stretch in stretches:
            began = time.perf_counter()
            guess = self._guess(stretch)
            ms = (time.perf_counter() - began) * 1000
            if guess and guess.value == WOKEN:
                self._awake = AWAKE
            elif guess:
                self._awake = 0
                self._finder.skip_excerpts()
                return Heard(guess.value, guess.sure, ms)
            elif not stretch.excerpt:
                heard = Heard(None, ms=ms)
        return heard

    def _guess(self, stretch: Stretch) -> Guess | None:
        expected = self._grammar.expected
        if stretch.seconds * FRAMES_A_SECOND > LONGEST or (stretch.excerpt and not expected.commands):
            return None
        guess = self._recogniser.recognise(stretch, self._awake > 0 and not stretch.excerpt)
        if guess and stretch.excerpt and guess.value not in expected.commands:
            return None
        return guess


def fetch_ears(
    engine: Engine,
    language: str,
    progress: Progress | None = None,
    folder: Path | None = None,
    download: bool = True,
) -> Path:
    """Puts the model in place and returns its folder."""
    if engine == "vosk":
        return models.vosk_folder(language, progress, folder, download)
    return models.whisper_folder(progress, folder, download)


def open_ears(
    engine: Engine,
    language: str,
    progress: Progress | None = None,
    folder: Path | None = None,
    download: bool = True,
) -> Ears:
    """`folder` stands in for the models folder. For Vosk it may also be a model itself."""
    model = fetch_ears(engine, language, progress, folder, download)
    try:
        if engine == "vosk":
            from narrator.speech.hearing.vosk import Vosk

            return Ears(Vosk(model))
        from narrator.speech.hearing.whisper import Whisper

        return Ears(Whisper(model, language))
    except (ImportError, OSError) as error:
        cure = (
            "install libatomic1, or use --ears whisper"
            if engine == "vosk"
            else "reinstall, or use --ears vosk"
        )
        raise NarratorError(f"Can't load {engine.title()} ({error}): {cure}.") from error
