"""Takes values out of documents, noting every problem and carrying on, so that all are told at once."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from pathlib import Path

from narrator.story import limits
from narrator.story.files.document import Node, read_document
from narrator.story.files.problems import Problem, TooManyErrors
from narrator.story.text import quoted
from narrator.suggestions import closest, suggest

YES = ("yes", "true", "on", "y")
NO = ("no", "false", "off", "n")
NOTHING = ("", "~", "null")


@lru_cache(maxsize=4096)
def as_id(text: str) -> str:
    """`Night Sound` and `night-sound` are `night_sound`."""
    return re.sub(r"[ -]+", "_", text.lower())


class Reader:
    def __init__(self) -> None:
        # Every file that was read, sounds included.
        self.files: set[Path] = set()
        # Warnings of what no longer counts, which only `narrator check` tells of.
        self.outdated: set[Problem] = set()
        self._errors: set[Problem] = set()
        self._warnings: set[Problem] = set()

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._errors | self._warnings | self.outdated)

    @property
    def error_count(self) -> int:
        return len(self._errors)

    def error(self, node: Node, message: str) -> None:
        self._errors.add(Problem(node.file, node.line, message))
        if len(self._errors) >= limits.ERRORS:
            raise TooManyErrors("\n".join(map(str, sorted(self._errors))))

    def unknown(self, node: Node, what: str, name: str, known: Collection[str], cure: str = "") -> None:
        """`cure` is for a name that is like no known one. An empty name was reported by `text`."""
        if not cure or closest(name.lower(), known):
            cure = suggest(name.lower(), known)
        if name:
            self.error(node, f"There is no {what} {quoted(name)}: {cure}")

    def warn(self, node: Node, message: str) -> None:
        self._warnings.add(Problem(node.file, node.line, message, is_error=False))

    def retired(self, node: Node, what: str) -> None:
        message = f"{what} no longer counts: take it out."
        self.outdated.add(Problem(node.file, node.line, message, is_error=False))

    def open(self, path: Path) -> Node | None:
        root, problems = read_document(path)
        self.files.add(path)
        self.note(problems)
        return root

    def note(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            (self._errors if problem.is_error else self._warnings).add(problem)

    def mapping(self, node: Node | None) -> dict[str, Node]:
        if node is None or node.value in NOTHING or node.value == []:
            return {}
        if isinstance(node.value, dict):
            return node.value
        self.error(node, f"{_named(node)} must hold `name: value` pairs: write each on a line of its own.")
        return {}

    def by_id(self, node: Node | None) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for key, value in self.mapping(node).items():
            if first := entries.get(as_id(key)):
                self.error(value, f"{quoted(key)} is already on line {first.line}: join the two into one.")
            entries.setdefault(as_id(key), value)
        return entries

    def fields(
        self, node: Node | None, known: Collection[str], required: Collection[str] = ()
    ) -> dict[str, Node]:
        entries = self.by_id(node)
        for key, value in entries.items():
            if key not in known:
                self.error(value, f"There is no key {quoted(value.key)} here: {suggest(key, known)}")
        for key in required:
            if node and key not in entries:
                self.error(node, f"{_named(node)} has no `{key}`: add it.")
        return {key: value for key, value in entries.items() if key in known}

    def text(self, node: Node | None, longest: int = limits.NAME_LETTERS) -> str:
        """Empty if it is absent or wrong."""
        if node is None:
            return ""
        if isinstance(node.value, list) and len(node.value) == 1 and isinstance(node.value[0].value, str):
            node = node.value[0]
        if not isinstance(node.value, str):
            self.error(node, f'{_named(node)} must be one piece of text: put it on one line, in "quotes".')
        elif not node.value:
            self.error(node, f"{_named(node)} is empty: fill it in, or take it out.")
        elif len(node.value) > longest:
            self.error(node, f"{_named(node)} is too long: keep it to {longest:,} letters.")
        else:
            return node.value
        return ""

    def items(self, node: Node | None) -> list[Node]:
        """A single value does for a list of one."""
        if node is None:
            return []
        return node.value if isinstance(node.value, list) else [node]

    def texts(self, node: Node | None) -> tuple[str, ...]:
        """Short phrases, as a list or with commas between them."""
        if node and isinstance(node.value, str):
            phrases = self.text(node, limits.LINE_LETTERS).split(",")
        else:
            phrases = [self.text(item) for item in self.items(node)]
        return tuple(phrase.strip() for phrase in phrases if phrase.strip())

    def choice(self, node: Node | None, known: Collection[str]) -> str | None:
        text = self.text(node)
        if node and text and as_id(text) not in known:
            self._wrong(node, suggest(as_id(text), known))
        return as_id(text) if as_id(text) in known else None

    def flag(self, node: Node | None) -> bool:
        text = self.text(node).lower()
        if node and text and text not in YES + NO:
            self._wrong(node, "use yes or no.")
        return text in YES

    def whole_number(self, node: Node | None, least: int, most: int) -> int | None:
        text = self.text(node)
        if (digits := re.fullmatch(r"\+?(\d+)(?:[.,]0)?", text)) and least <= int(digits[1]) <= most:
            return int(digits[1])
        if node and text:
            self._wrong(node, f"use a whole number from {least} to {most}.")
        return None

    def factor(self, node: Node, least: float, most: float) -> float:
        """1 if it is wrong."""
        text = self.text(node)
        factor = read_factor(text, least, most)
        if text and factor is None:
            self._wrong(node, f"use a number from {least} to {most:g}.")
        return factor or 1.0

    def _wrong(self, node: Node, cure: str) -> None:
        self.error(node, f"{_named(node)} can't be {quoted(self.text(node))}: {cure}")


def read_factor(text: str, least: float, most: float) -> float | None:
    """From "0.5", "0,5" or "50%"."""
    number = re.fullmatch(r"(\d*[.,]?\d+) ?(%?)", text.strip())
    factor = number and float(number[1].replace(",", ".")) / (100 if number[2] else 1)
    return factor if factor and least <= factor <= most else None


def _named(node: Node) -> str:
    return f"`{node.key[:60]}`" if node.key else "The file"
