"""What is wrong with a file, each with its place, cause and fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from narrator.errors import BadInput
from narrator.story.text import printable

# Lower suggests more often, and more often wrongly.
CLOSE_ENOUGH = 0.7
# A longer list of names hides the advice.
MOST_LISTED = 16


@dataclass(frozen=True, order=True)
class Problem:
    file: Path
    line: int
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        kind = "error" if self.is_error else "warning"
        return printable(f"{self.file}:{self.line}: {kind}: {self.message}")


class TooManyErrors(BadInput):
    """The check stops here. The errors so far have been noted."""


def refuse_errors(problems: Iterable[Problem]) -> None:
    if errors := [str(problem) for problem in problems if problem.is_error]:
        raise BadInput("\n".join(errors))


def closest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name[:100], list(known), n=1, cutoff=CLOSE_ENOUGH)), None)


def suggest(name: str, known: Iterable[str], otherwise: str = "take it out.") -> str:
    """The end of a sentence about an unknown name."""
    names = list(known)
    if close := closest(name, names):
        return f"did you mean {close}?"
    return f"use one of {', '.join(names)}." if 0 < len(names) <= MOST_LISTED else otherwise
