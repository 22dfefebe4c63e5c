"""The rules that a rulebook file or `--rule` can change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from narrator.errors import BadInput
from narrator.rules.rulebook import Rulebook
from narrator.suggestions import suggest

YES_NO = ("yes", "no")
SECONDS = range(1, 3601)

ALLOWED: Mapping[str, tuple[str, ...] | range] = {
    "first_night": ("quiet", "live"),
    "stalemate": range(1, 101),
    "self_protect": YES_NO,
    "repeat_protect": YES_NO,
    "scare": YES_NO,
    "vote": ("point", "hands", "phones"),
    "night": ("called", "together"),
    "ballot": SECONDS,
    "tie": ("revote", "nobody"),
    "reveal": ("all", "day", "none"),
    "gang_wins": ("majority", "half", "all"),
    "withdraw": YES_NO,
    "best_move": YES_NO,
    "removal_cancels_vote": YES_NO,
    "explain": ("first", "always"),
    "boxed": YES_NO,
    "trial": YES_NO,
    "mayor": (*YES_NO, "ties"),
    "loyal_lovers": YES_NO,
    "first_vote": YES_NO,
    "surprises": YES_NO,
    "duel": ("plays", "ends"),
    "last_word_for": ("all", "voted"),
    "defence": SECONDS,
    "meeting": SECONDS,
    "window": SECONDS,
    "discussion": SECONDS,
    "speech": SECONDS,
    "tie_speech": SECONDS,
    "last_word": range(3601),
}
# Released, and since dropped. Files that name one still open, and it counts for nothing.
RETIRED = ("pace", "cups")


@dataclass(frozen=True)
class Options:
    """The values here stand where a rulebook doesn't offer the option."""

    first_night: str = "quiet"
    stalemate: int = 3
    self_protect: bool = True
    repeat_protect: bool = False
    scare: bool = True
    vote: str = "hands"
    night: str = "called"
    ballot: int = 45
    tie: str = "revote"
    reveal: str = "all"
    gang_wins: str = "half"
    withdraw: bool = True
    best_move: bool = False
    removal_cancels_vote: bool = False
    explain: str = "first"
    boxed: bool = False
    trial: bool = False
    # True for a mayor with two votes, or "ties".
    mayor: bool | str = False
    loyal_lovers: bool = False
    first_vote: bool = True
    surprises: bool = False
    duel: str = "plays"
    last_word_for: str = "all"
    defence: int = 20
    meeting: int = 10
    window: int = 12
    discussion: int = 180
    speech: int = 60
    tie_speech: int = 30
    last_word: int = 0

    @property
    def first_live_night(self) -> int:
        return 2 if self.first_night == "quiet" else 1


def read_option(name: str, text: str) -> str | int | bool:
    """The value of a known option, from what a user typed."""
    allowed, text = ALLOWED[name], text.strip().lower()
    if isinstance(allowed, range):
        if text.isdecimal() and len(text) < 9 and int(text) in allowed:
            return int(text)
        cure = f"a whole number from {allowed[0]} to {allowed[-1]}"
    elif text in allowed:
        return text == "yes" if text in YES_NO else text
    else:
        cure = " or ".join(allowed)
    raise BadInput(f"The rule {name} can't be {text!r}: use {cure}.")


def choose_options(rulebook: Rulebook, changes: Mapping[str, str]) -> Options:
    for name in changes:
        if name not in (*rulebook.options, *RETIRED):
            cure = suggest(name, rulebook.options, "see the manual's page on the rules.")
            raise BadInput(f"The {rulebook.name} rulebook has no rule {name!r}: {cure}")
    values: dict[str, Any] = {n: read_option(n, changes.get(n, text)) for n, text in rulebook.options.items()}
    return Options(**values)
