"""What Whisper and Vosk both offer."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from narrator.speech.hearing.grammar import Grammar
from narrator.speech.hearing.stretches import Stretch


class Guess(NamedTuple):
    # WOKEN for a wake word alone.
    value: str
    sure: bool
    # A command after a wake word, so certainly meant for us.
    addressed: bool = False


class Recogniser(Protocol):
    def expect(self, grammar: Grammar) -> None: ...

    def recognise(self, stretch: Stretch, woken: bool) -> Guess | None:
        """None for anything that is not expected. `woken` if a command needs no wake word just now."""

    def unknown_words(self, words: Iterable[str]) -> list[str]: ...
