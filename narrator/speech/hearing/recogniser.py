"""What Whisper and Vosk both offer."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeAlias

from narrator.speech.expected import Expected
from narrator.speech.hearing.text import words_of
from narrator.speech.sound.samples import Samples

# What may have been said, each with its probability. An empty text is no words from any one voice.
Transcripts: TypeAlias = dict[str, float]
# Longer sound holds no short answer, and has enough words to check each other.
SHORT_SECONDS = 2.2


class Thresholds(NamedTuple):
    # The least probability of a meaning to act on it, and to ask about it.
    sure: float
    ask: float
    # A longer sentence is judged as this many of its average words would be.
    words: int = 2
    # A sentence's least share of all transcripts. "We aren't ready" has no meaning to rival "we are".
    majority: float = 0.0
    # Whether a short answer is heard in other ways as well, before it is believed or asked about.
    second_opinions: bool = False
    # One word is heard again from this share of `ask`. That is also enough to ask about it in a clear voice.
    lone_word: float = 1.0
    # One word that is less likely than this is heard again in wider cuts before it is acted on.
    at_once: float = 0.0


class Recogniser(Protocol):
    thresholds: Thresholds

    def expect(self, expected: Expected) -> None: ...

    def transcribe(self, samples: Samples, matters: Callable[[str], bool]) -> Transcripts:
        """Amid talk, a text that doesn't matter needs no second opinion."""

    def unknown_words(self, words: Iterable[str]) -> list[str]: ...


def averaged(opinions: list[Transcripts]) -> Transcripts:
    texts = dict.fromkeys(text for opinion in opinions for text in opinion)
    return {text: sum(opinion.get(text, 0) for opinion in opinions) / len(opinions) for text in texts}


def joined(first: Transcripts, second: Transcripts) -> Transcripts:
    """Words that both hold are counted once."""
    counted = [words_of(text) for text in first]
    return first | {text: chance for text, chance in second.items() if words_of(text) not in counted}


def discounted(transcripts: Transcripts, texts: list[str], share: float) -> Transcripts:
    """The odds on `texts` are cut to `share`. All others gain in proportion, whether listed or not."""
    left = 1 - (1 - share) * min(1.0, sum(transcripts.get(text, 0) for text in texts))
    return {text: chance * (share if text in texts else 1) / left for text, chance in transcripts.items()}
