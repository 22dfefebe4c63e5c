"""For a few seconds after an answer, its speaker may correct it over the reply: "six… sorry, seven"."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from narrator.script.steps import Ask
from narrator.speech.expected import Expected, Meaning

# A correction must begin this soon after the answer was taken.
SECONDS_TO_CORRECT = 3

Understand: TypeAlias = Callable[[str], Meaning | None]


class ChangedAnswer(Exception):
    """`value` is None if the new answer was not heard for sure, so that the question must be put again."""

    def __init__(self, value: str | None) -> None:
        self.value = value


@dataclass(frozen=True)
class Instead:
    """The meaning of a correction."""

    value: str


@dataclass(frozen=True)
class LastAnswer:
    question: Ask
    value: str
    words: str
    # What was listened for at that question.
    expected: Expected
    # By `Listening.now`.
    until: float

    def beside(self, other: Expected) -> Expected:
        """Listens for a correction as well. With no new question open, the old one's words are expected."""
        expected = other if other.answers else replace(self.expected, was_asked=True)
        return replace(expected, understand=OrCorrection(self, other.understand))

    def corrected_by(self, text: str) -> Meaning | None:
        """The words are read as the rest of the answer's sentence, so "and Maria" can make a tie."""
        meaning = self.expected.understand(f"{self.words} {text}")
        if not (meaning and meaning.sure and isinstance(value := meaning.value, str)):
            return None
        return Meaning(Instead(value), True) if value != self.value and self.question.accepts(value) else None


@dataclass(frozen=True)
class OrCorrection:
    """Equal for the same answer and question, so that one listening can span several lines."""

    last: LastAnswer
    otherwise: Understand

    def __call__(self, text: str) -> Meaning | None:
        meaning = self.otherwise(text)
        # After "yes", a "no" is far likelier to answer the next question than to take the last answer back.
        if meaning and (meaning.addressed or not self.last.question.echoed):
            return meaning
        return self.last.corrected_by(text) or meaning
