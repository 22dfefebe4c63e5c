"""What Whisper and Vosk both offer, and how their transcripts are compared."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, TypeAlias

from narrator.speech.expected import Expected
from narrator.speech.sound.samples import Samples

# What may have been said, each with its probability. An empty text is no words from any one voice.
Transcripts: TypeAlias = dict[str, float]
# Longer sound holds no short answer, and has enough words to check each other.
SHORT_SECONDS = 2.2


class Recogniser(Protocol):
    def expect(self, expected: Expected) -> None: ...

    def transcribe(self, samples: Samples, matters: Callable[[str], bool]) -> Transcripts:
        """Amid talk, a text that doesn't matter needs no alternatives."""


def joined(first: Transcripts, second: Transcripts) -> Transcripts:
    """Words that both hold are counted once."""
    counted = [words_of(text) for text in first]
    return first | {text: chance for text, chance in second.items() if words_of(text) not in counted}


@lru_cache(maxsize=4096)
def letters_only(text: str) -> str:
    """Lower case without accents or apostrophes, and with a space for any other run of marks."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    return re.sub(r"[\W_]+", " ", kept)


def words_of(text: str) -> list[str]:
    return letters_only(text).split()
