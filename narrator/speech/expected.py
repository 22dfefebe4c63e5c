"""What a recogniser is told to listen for, and what it reports."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum

# The value of a wake word with nothing after it. No answer is empty.
WOKEN = ""
# How likely a meaning must be for the narrator to act on it at once, to act on it, and to ask about it.
AT_ONCE_ABOVE, ACT_ABOVE, ASK_ABOVE = 0.85, 0.72, 0.2


class Pause(float, Enum):
    """The seconds of quiet that end an answer."""

    HURRIED = 0.2
    # The comma in "yes, no wait" is shorter.
    QUICK = 0.32
    USUAL = 0.44
    LONG = 0.9


@dataclass(frozen=True)
class Meaning:
    """What some words come to: an answer, as a string, or a command."""

    value: Hashable
    # False if it is only worth asking about.
    sure: bool
    # The wake word was said, before or after.
    addressed: bool = False
    # It is unsure only because people say it all the time: "okay" for "ready". Its moment must decide.
    is_nod: bool = False


def _nothing(text: str) -> Meaning | None:
    return None


@dataclass(frozen=True)
class Expected:
    """Everything that may be said just now. Mappings go from a value to its spoken forms, usual one first."""

    language: str
    answers: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # A command counts only straight after a wake word. The first is favoured over talk, so make it harmless.
    commands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    wake_words: tuple[str, ...] = ()
    # Words that may stand around an answer and mean nothing: "number five, please".
    lead_ins: tuple[str, ...] = ()
    tails: tuple[str, ...] = ()
    # How each number is said, for recognisers that write digits.
    numbers: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    # Everyday words that compete with the answers, so that talk is not forced into one.
    decoys: tuple[str, ...] = ()
    # This many answers come in one breath; their values are reported joined by spaces.
    in_a_row: int = 1
    # People are talking freely and nobody was asked anything, so listening must be cheap and sceptical.
    amid_talk: bool = False
    # Somebody has the floor, and may give these answers in the flow of their talk, with no pause around them.
    in_passing: frozenset[Hashable] = frozenset()
    # Answers and commands that are seldom given and costly to get wrong, so there is time to correct them.
    unhurried: frozenset[str] = frozenset()
    # Answers that can be corrected over the reply to them, which therefore needn't wait.
    hurried: frozenset[str] = frozenset()
    # The question was put before, so there is no need to hear the line that is being said.
    was_asked: bool = False
    names: tuple[str, ...] = ()
    # Takes a transcript in any case, with digits or number words. None if it is not meant for the narrator.
    understand: Callable[[str], Meaning | None] = _nothing

    def pause_after(self, value: Hashable, text: str, may_hurry: bool) -> float:
        """Only a short form ends sooner than usual: a word such as "sorry" or "right" begins a sentence."""
        if str(value) in self.unhurried or self.in_a_row > 1:
            return Pause.LONG
        if self.amid_talk or text.casefold() not in map(str.casefold, self.answers.get(str(value), ())):
            return Pause.USUAL
        if may_hurry and value in self.hurried:
            return Pause.HURRIED
        # A seat or a number is often corrected.
        return Pause.USUAL if any(answer[:1].isdecimal() for answer in self.answers) else Pause.QUICK


@dataclass(frozen=True)
class Heard:
    """One stretch of speech. Silence is no `Heard` at all."""

    # None for speech that is neither an answer nor a command.
    value: Hashable
    # False for a near miss, which must be confirmed before it is acted on.
    sure: bool = False
    # Computing time after the speech ended.
    ms: float = 0.0
    # The wake word was said with it.
    addressed: bool = False
    # The likeliest transcript, whether or not it meant anything.
    text: str = ""
    # How long ago the speech began.
    seconds: float = 0.0
    # For how many seconds nobody had talked before that. Speech that was understood is not talk.
    quiet_before: float = math.inf
    # A plainly heard `Meaning.is_nod`.
    is_nod: bool = False

    @property
    def near_miss(self) -> bool:
        return bool(self.value) and not self.sure
