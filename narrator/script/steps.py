"""The steps of a game's script. A script is pure: the same plan and answers always give the same steps."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, TypeAlias, TypeVar

from narrator.rules.requests import Order
from narrator.script.public_view import Phase as Phase
from narrator.script.public_view import Scene as Scene
from narrator.story.facts import Past

NOBODY = "nobody"
YES, NO = "yes", "no"
DONE = "done"
PASS = "pass"
LOVER = "lover"
GUILTY, INNOCENT = "guilty", "innocent"
# The answer to a prompt whose time ran out.
LAPSED = ""
CONFIRM = "confirm"
REMOVE, FOUL = "remove", "foul"


# The whole table, or just these seats. No seats means whoever is awake, when the narrator can't know who.
Audience: TypeAlias = Literal["all"] | tuple[int, ...]


class Signal(StrEnum):
    """A private reply, for a table that has a light in place of a screen."""

    YES = "yes"
    NO = "no"
    TAKEN = "taken"
    FORBIDDEN = "forbidden"


@dataclass(frozen=True)
class Say:
    to: Audience
    cue: str
    facts: Mapping[str, object] = field(default_factory=dict)
    signal: Signal | None = None
    # What the table knew when this was to be said, for lines that depend on it.
    past: Past | None = field(default=None, compare=False, repr=False)


def aloud(cue: str, **facts: object) -> Say:
    return Say("all", cue, facts)


def whisper(to: tuple[int, ...], cue: str, signal: Signal | None = None, **facts: object) -> Say:
    return Say(to, cue, facts, signal)


@dataclass(frozen=True)
class Checkpoint:
    """A game resumed in this night or deal is performed again from here, with its answers kept."""


@dataclass(frozen=True)
class UndoBarrier:
    """A secret has been given out, so undo stops here."""


@dataclass(frozen=True)
class Clock:
    """Says `opening` and starts a countdown, which `Keys` and `Wait` then use up.

    A `time` fact in the opening is replaced by the real length. A window is always used in full.
    """

    opening: tuple[Say, ...]
    seconds: int
    window: bool


class Kind(StrEnum):
    """What to listen for. Every seat is heard, say, so that one that is out is not taken for another."""

    WORD = "word"
    SEAT = "seat"
    # One seat or more, in ascending order with spaces between: "2 5".
    SEATS = "seats"
    NUMBER = "number"
    CODE = "code"
    ROLE = "role"
    TEAM = "team"
    NOMINATION = "nomination"
    VERDICT = "verdict"


@dataclass(frozen=True)
class Majority:
    """What a verdict is worked out by, if the table gives a count."""

    needed: int
    voters: int


@dataclass(frozen=True)
class Ask:
    """A public question."""

    line: Say
    choices: tuple[str, ...]
    kind: Kind = Kind.WORD
    # Accepted, though not offered.
    also: tuple[str, ...] = ()
    # More ways to say a choice, by the key of a list in the language's `answers`.
    wording: Mapping[str, str] = field(default_factory=dict)
    # The forms of choices that are not the language's own words, such as titles.
    forms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Said for an answer of the right kind that can't be: the first time, the second, and so on.
    refusals: tuple[Say, ...] = ()
    # The table is busy with something, so reminders come late.
    patient: bool = False
    # The line is spoken only when asked for or as a reminder.
    quiet: bool = False
    # Undo passes over it, to the answer before.
    minor: bool = False
    on_skip: str | None = None
    # What led up to it, said again on "repeat".
    context: tuple[Say, ...] = ()
    # The choices that can be corrected over the reply, which therefore needn't wait for a correction.
    hurried: tuple[str, ...] = ()
    role: str | None = None
    does: str | None = None
    seat: int | None = None
    # On a yes that can't be undone: the seat, or the key in the language's `keywords`, to say after "yes"
    # while the table is talking.
    keyword: str | None = None
    # A yes-or-no question that is put before the first choice counts.
    read_back: "Ask | None" = None
    majority: Majority | None = None
    # At a vote where it matters who tied: their seats are an answer, as at a question for several.
    names_ties: bool = False
    # What to suggest, where a list of the choices would not tell the table what it may say.
    hints: tuple[str, ...] = ()
    # The name of a set of the language's sentences that may be said here, besides the choices.
    sentences: str | None = None
    # Its name in the journal and in JSON, whatever its wording. Unless given, the cue of its line.
    id: str = ""

    def __post_init__(self) -> None:
        if not self.id:
            usual = CONFIRM if self.line.cue.startswith(CONFIRM + ".") else self.line.cue
            object.__setattr__(self, "id", usual)

    @property
    def echoed(self) -> bool:
        """For the other kinds, the next line shows what was understood."""
        return self.kind in (Kind.SEAT, Kind.SEATS, Kind.NUMBER, Kind.CODE, Kind.VERDICT)

    def accepts(self, value: str) -> bool:
        offered, seats = (*self.choices, *self.also), value.split(" ")
        takes_several = self.kind is Kind.SEATS or self.names_ties
        if takes_several and all(seat.isdecimal() and seat in offered for seat in seats):
            return seats == sorted({*seats}, key=int)
        return value in offered


@dataclass(frozen=True)
class Keys:
    """A secret choice, keyed in before the running window closes."""

    to: tuple[int, ...]
    id: str
    choices: tuple[str, ...]
    role: str
    does: str | None = None

    def accepts(self, value: str) -> bool:
        return value == LAPSED or value in self.choices


@dataclass(frozen=True)
class PhoneTurn:
    """What one phone shows during a round of taps. It has no choices once it has been tapped."""

    lines: tuple[Say, ...]
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class PhoneCard:
    """What a phone shows while its button is held: the role, what it does, and what its player has learnt."""

    role: str
    about: tuple[Say, ...]
    notes: tuple[Say, ...]


@dataclass(frozen=True)
class Taps:
    """A round in which several phones choose at once. Each tap is an answer, and `LAPSED` ends the round."""

    id: str
    # Differs from one round to the next, so that a late tap can be told.
    round: str
    turns: Mapping[int, PhoneTurn]
    # Who has tapped is a secret, so the round takes its whole window. Any other ends with the last tap.
    is_secret: bool = False
    # In place of a clock: a question to the table, whose answer ends the round.
    question: Ask | None = None

    @staticmethod
    def answer(seat: int, choice: str) -> str:
        return f"{seat}:{choice}"

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(seat for seat, turn in self.turns.items() if turn.choices)

    def accepts(self, value: str) -> bool:
        seat, _, choice = value.partition(":")
        turn = self.turns.get(int(seat)) if seat.isdecimal() else None
        return value == LAPSED or (turn is not None and choice in turn.choices)


@dataclass(frozen=True)
class Wait:
    """Until the running clock ends or, outside a window, until one of `choices` is said."""

    id: str
    choices: tuple[str, ...] = ()
    seat: int | None = None
    context: tuple[Say, ...] = ()

    def accepts(self, value: str) -> bool:
        return value == LAPSED or value in self.choices


@dataclass(frozen=True)
class ChooseSlips:
    """Answered by the set of code slips that the table holds. `wanted` is the number to offer first."""

    wanted: int | None
    id: str = "codes.set"

    def accepts(self, value: str) -> bool:
        return True


class Recalled(Exception):
    """Thrown into a script whose pending question needs no answer, since the journal says what happened."""


class Ordered(Exception):
    """Thrown into a script, at its pending prompt, when the table removes a player or calls a foul."""

    def __init__(self, order: Order) -> None:
        self.order = order


Prompt: TypeAlias = Ask | Keys | Taps | Wait | ChooseSlips
Step: TypeAlias = Say | Scene | Checkpoint | UndoBarrier | Clock | Prompt
_Result = TypeVar("_Result")
# A prompt is answered by a string, apart from `ChooseSlips`.
Script: TypeAlias = Generator[Step, Any, _Result]
