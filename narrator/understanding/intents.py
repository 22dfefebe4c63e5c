"""What a table asks for outside a game, whether it is said, typed or tapped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from narrator.rules.ways import Way

# The sets of sentences in a language's lobby.yaml.
CHANGES, NAMES, STORIES, PLAYERS = "changes", "names", "stories", "players"
# For a question with no sentences of its own, at which the table may still ask for a change.
ASIDE = "aside"
_FIELD = re.compile(r" (\w+)=")


class Wish(StrEnum):
    """The values begin the results in lobby.yaml, which shows what each one means."""

    STORY = auto()
    ANY_STORY = auto()
    WAY = auto()
    NOT_WAY = auto()

    PLAYERS = auto()
    ROLL = auto()
    JOIN = auto()
    LEAVE = auto()
    REPLACE = auto()
    SWAP_SEATS = auto()
    MOVE = auto()

    NAMES = auto()
    NO_NAMES = auto()
    RENAME = auto()
    NAME = auto()
    CORRECTION = auto()
    PASS = auto()
    ENOUGH = auto()

    ADD = auto()
    DROP = auto()
    COUNT = auto()
    SWAP = auto()
    INSTEAD = auto()
    USUAL_DECK = auto()
    SIMPLE_DECK = auto()
    CHAOS_DECK = auto()
    SURPRISE_DECK = auto()

    RULE = auto()
    TIMER = auto()
    LONGER = auto()
    SHORTER = auto()
    USUAL_RULES = auto()

    # From here on, they ask for no change to the game.
    YES = auto()
    NO = auto()
    SUMMARY = auto()
    LIST_ROLES = auto()
    UNKNOWN_ROLE = auto()
    BEGINNERS = auto()
    EXPLAIN = auto()
    SCORE = auto()
    ALL_TIME = auto()
    SHOW_TABLE = auto()
    HELP = auto()
    WAIT = auto()
    UNKNOWN = auto()
    NEVER_MIND = auto()
    BACK = auto()
    START_OVER = auto()
    FINISH = auto()


NO_CHANGE = tuple(Wish)[tuple(Wish).index(Wish.YES) :]


@dataclass(frozen=True)
class Intent:
    """A slot that was left out is empty."""

    wish: Wish
    number: int | None = None
    seats: tuple[int, ...] = ()
    # The neighbours that somebody is to sit after, or between.
    beside: tuple[int, ...] = ()
    names: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    story: str = ""
    way: Way | None = None
    rule: str = ""
    value: str = ""
    seconds: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Intent":
        """From a template's result, such as `/add number=2 role=werewolf`. The reverse of `str`."""
        wish, *rest = (part.strip() for part in _FIELD.split(text.removeprefix("/")))

        def texts(slot: str) -> tuple[str, ...]:
            return tuple(
                value for key, value in zip(rest[::2], rest[1::2], strict=True) if key == slot and value
            )

        def numbers(slot: str) -> tuple[int, ...]:
            return tuple(int(value) for value in texts(slot) if value.isdecimal() and len(value) < 9)

        return cls(
            Wish(wish) if wish in tuple(Wish) else Wish.UNKNOWN,
            number=next(iter(numbers("number")), None),
            seats=numbers("seat"),
            beside=numbers("beside"),
            names=texts("name"),
            roles=texts("role"),
            story="".join(texts("story")[:1]),
            way=next((way for way in Way if way in texts("way")), None),
            rule="".join(texts("rule")[:1]),
            value="".join(texts("value")[:1]),
            seconds=next(iter(numbers("seconds")), None),
        )

    def slots(self) -> list[tuple[str, object]]:
        """Those that are filled, by their names in a result."""
        single = ("rule", "value", "seconds", "story", "way", "number")
        lists = {"name": self.names, "seat": self.seats, "beside": self.beside, "role": self.roles}
        filled = [(slot, value) for slot in single if (value := getattr(self, slot)) not in (None, "")]
        return filled + [(slot, value) for slot, values in lists.items() for value in values]

    def __str__(self) -> str:
        return " ".join([f"/{self.wish}", *(f"{slot}={value}" for slot, value in self.slots())])


class Intents(str):
    """All that was asked for in one breath. Like any answer it is also a text, which the JSON lines show."""

    each: tuple[Intent, ...]

    @classmethod
    def of(cls, intents: Iterable[Intent]) -> Self:
        each = tuple(intents)
        answer = cls("; ".join(map(str, each)))
        answer.each = each
        return answer

    @property
    def asks_for_a_change(self) -> bool:
        return any(intent.wish not in NO_CHANGE for intent in self.each)
