"""What a game needs from outside: something to show news on, something to type on, and sound."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol, TypeAlias

from narrator.hosting.offer import Offer
from narrator.hosting.seating import Seats
from narrator.script.public_view import Scene
from narrator.script.steps import Audience, Kind, Phase, Signal
from narrator.speech.expected import Expected, Heard
from narrator.speech.speaking.parts import Part
from narrator.storage.settings import Settings
from narrator.story.story import Story


@dataclass(frozen=True)
class Said:
    """Shown just before it is spoken. A private line is never spoken, and stays up until `Wipe`."""

    to: Audience
    cue: str
    text: str
    signal: Signal | None = None


@dataclass(frozen=True)
class Waiting:
    seconds: float


@dataclass(frozen=True)
class Asked:
    """The narrator is ready to hear. While a private one stands, whatever is typed is a secret."""

    to: Audience
    cue: str
    choices: tuple[str, ...]
    role: str | None = None
    does: str | None = None
    seat: int | None = None
    # Each choice in the table's own words, for a button.
    labels: tuple[str, ...] = ()
    kind: Kind = Kind.WORD


@dataclass(frozen=True)
class Answered:
    to: Audience
    value: str
    # False while the disk won't take it. `CaughtUp` then says when it has.
    on_disk: bool = True


@dataclass(frozen=True)
class CaughtUp:
    """Every answer so far is on disk again."""


@dataclass(frozen=True)
class Sayable:
    """What can be said now, in the table's own words. Always public."""

    answers: tuple[str, ...]
    wake_word: str
    commands: tuple[str, ...]


@dataclass(frozen=True)
class Overheard:
    """What the microphone made of some speech: the words of an answer or command, or None for other talk."""

    words: str | None
    sure: bool


@dataclass(frozen=True)
class Player:
    seat: int
    name: str | None
    alive: bool
    # The story's name for the role, once the whole table knows it.
    role: str | None = None
    fouls: int = 0


@dataclass(frozen=True)
class Status:
    title: str
    phase: str
    # Eyes are shut: nothing typed may be echoed, except under a private `Asked`.
    dark: bool
    players: tuple[Player, ...]
    # What `phase` puts into words.
    part: Phase = Phase.SETUP


@dataclass(frozen=True)
class Staged:
    """The public view of a game, for the pages."""

    names: tuple[str | None, ...]
    # Each role, and how many cards of it.
    deck: tuple[tuple[str, int], ...]
    scene: Scene
    # Once it is over, if the narrator knows them.
    winners: tuple[int, ...] = ()
    # After its last word: the whole true story, of which the voice has told only what was news.
    recap: tuple[Said, ...] = ()


@dataclass(frozen=True)
class Serving:
    """Where the table page is and, if there are phones, where they join.

    The code is for everybody, and only joins. The key works the table page's buttons, and is in its link.
    """

    host: str
    port: int
    code: str
    key: str
    table: str
    join: str | None

    @property
    def address(self) -> str:
        return self.table.split("/")[2]


@dataclass(frozen=True)
class CardText:
    # As the rulebook names it.
    role: str
    about: tuple[str, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True)
class PhoneCards:
    """Secrets, each for one seat's phone. No other screen may show this or `PhoneTurns`."""

    by_seat: Mapping[int, CardText]


@dataclass(frozen=True)
class TurnText:
    lines: tuple[str, ...]
    choices: tuple[str, ...]


@dataclass(frozen=True)
class PhoneTurns:
    """A round of taps as it stands. With no `round`, none is open."""

    round: str = ""
    by_seat: Mapping[int, TurnText] = field(default_factory=dict)
    # Who has yet to tap, unless that is a secret.
    waiting: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Undoable:
    """Whether the table page's Undo would work just now."""

    can_undo: bool


@dataclass(frozen=True)
class Labels:
    """The display's own words, in the story's language."""

    say: str = ""
    heard: str = ""
    microphone: str = ""
    paused: str = ""


@dataclass(frozen=True)
class Tick:
    """Sent several times a second while the narrator listens."""

    seconds_left: float | None
    level: float
    paused: bool


@dataclass(frozen=True)
class Wipe:
    """Eyes may open: no trace of a private line, question or answer may be left."""


@dataclass(frozen=True)
class Ended:
    winner: str
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Saved:
    pass


News: TypeAlias = (
    Said
    | Waiting
    | Asked
    | Answered
    | Sayable
    | Overheard
    | Status
    | Staged
    | Offer
    | Serving
    | PhoneCards
    | PhoneTurns
    | Undoable
    | Labels
    | Tick
    | Wipe
    | Ended
    | Saved
    | CaughtUp
)


class Screen(Protocol):
    def show(self, news: News) -> None: ...


class EndOfInput(Exception):
    """Nothing more can ever be typed."""


class PageText(str):
    """A line from the table page's text box. It may answer or ask, and give only the harmless commands."""


class Keyboard(Protocol):
    def has_line(self) -> bool:
        """Whether `read_line` would return a line at once. Quick, since it is polled."""

    def read_line(self, seconds: float | None) -> str | None:
        """The next finished line, waiting this long at most (None: for ever). May raise `EndOfInput`."""

    def discard(self) -> None:
        """Forget all that a person has typed so far, finished or not. Piped lines are kept."""


class Audio(Protocol):
    """The part of `narrator.speech.audio.Audio` that a game uses."""

    volume: float

    @property
    def level(self) -> float: ...
    @property
    def can_hear(self) -> bool: ...
    @property
    def microphone_lost(self) -> bool: ...
    @property
    def in_speech(self) -> bool: ...
    @property
    def talking(self) -> bool: ...
    @property
    def has_heard(self) -> bool: ...
    def prepare(self, lines: Iterable[Sequence[Part]], wait: bool = False) -> None: ...
    def say(
        self,
        parts: Sequence[Part],
        interrupted: Callable[[], bool] = ...,
        listening_for: Expected | None = None,
    ) -> None: ...
    def listen(
        self,
        expected: Expected,
        seconds: float,
        *,
        chime: bool = False,
        interrupted: Callable[[], bool] = ...,
    ) -> Heard | None: ...
    def night_sound(self, on: bool) -> None: ...
    def notices(self) -> Sequence[Enum]: ...


@dataclass(frozen=True)
class Tap:
    # Empty for the answer to a public question that is this seat's alone.
    round: str
    seat: int
    choice: str


class Pages(Protocol):
    """Phones and the table page. They get their news as a screen, and the table's buttons type lines."""

    seats: Seats
    serving: Serving | None

    def has_network(self) -> bool: ...

    def serve(self, phones: bool, as_before: bool = False) -> Serving:
        """Starts, unless it has. `as_before` is for a resumed game. No network is a `NarratorError`."""

    def remember_for(self, game_name: str) -> None:
        """From now on, the seats are stored as this saved game's."""

    def connected(self) -> set[int]:
        """The seats whose pages are open."""

    def take_taps(self) -> list[Tap]:
        """Those that have come since the last call."""


@dataclass
class Ports:
    screen: Screen
    keyboard: Keyboard
    # None in a typed game.
    audio: Audio | None
    settings: Settings
    # Answers come from a pipe, so timers take no time and a question waits for its line.
    # That ends when pages are served.
    scripted: bool = False
    has_keys: Callable[[], bool] = lambda: True
    has_screen: bool = True
    has_light: Callable[[], bool] = lambda: False
    # Gives the audio this story's voice and language.
    use_story: Callable[[Story], None] = lambda story: None
    # Never the wall clock, which jumps on a board with no battery.
    now: Callable[[], float] = time.monotonic
    pages: Pages | None = None

    @property
    def has_keypad(self) -> bool:
        """Secrets can be keyed in, and answered without a sound."""
        return self.has_keys() and (self.has_screen or self.has_light())
