"""A language's sentence templates, read and checked. docs/understanding.md says how they are written."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from narrator.story import limits
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader

# Besides these, a slot may name another set of sentences, and then stands for that set's result.
SLOTS = (
    "seat",
    "names",
    "mentioned",
    "number",
    "role",
    "team",
    "story",
    "secrets",
    "code",
    "word",
    "text",
    "start",
    "end",
)
# A template nests no deeper than this, parts included. It also ends a part that names itself.
_DEEPEST = 12
_SIGNS = re.compile(r"[()\[\]|]|<[^<>]*>|\{[^{}]*\}|[^()\[\]|<>{}]+|.")
_LABEL = re.compile(r"(.*?) *(?:\((\w+)\))?", re.DOTALL)
SLOT = re.compile(r"\{(\w+)\}")


class Mark(StrEnum):
    """What a phrase does in a sentence. Of two phrases with the same words, the earlier kind wins."""

    PLAIN = auto()
    # The result is itself a way to name a role, such as "red card".
    CALLED = auto()
    UNSURE = auto()
    TALK = auto()
    QUESTION = auto()
    CONDITION = auto()
    RETRACTION = auto()
    NEGATION = auto()
    CORRECTION = auto()
    DOUBT = auto()
    AND = auto()
    BREAK = auto()
    REQUEST = auto()
    # An answer only where the sentence holds no other.
    WEAK = auto()
    FILLER = auto()
    # A word that only points towards an answer: weak, and no more than asked about.
    HINT = auto()


WITH_A_RESULT = (Mark.PLAIN, Mark.CALLED, Mark.UNSURE, Mark.WEAK, Mark.HINT)


@dataclass(frozen=True)
class Slot:
    name: str


@dataclass(frozen=True)
class Either:
    options: tuple[tuple["Piece", ...], ...]


# A string is a run of plain words.
Piece: TypeAlias = str | Slot | Either


@dataclass(frozen=True)
class Rule:
    # It may hold slots, which are filled with what was said.
    result: str
    mark: Mark
    template: Either


class _Mistake(Exception):
    pass


def read_sentences(
    reader: Reader, sets: Sequence[Node], parts: Sequence[Node]
) -> dict[str, tuple[Rule, ...]]:
    """`sets` and `parts` have a node for each file of the language."""
    named: dict[str, list[str]] = {}
    for name, node in (entry for file in parts for entry in reader.mapping(file).items()):
        named.setdefault(name, []).extend(_lines(reader, node))
    listed = [entry for file in sets for entry in reader.mapping(file).items()]
    parser = _Parser(named, {*SLOTS, *(name for name, _ in listed)})
    rules: dict[str, list[Rule]] = {name: [] for name, _ in listed}
    for name, results in listed:
        for label, node in reader.mapping(results).items():
            rules[name] += _rules(reader, parser, label, node)
    return {name: tuple(found) for name, found in rules.items()}


def _lines(reader: Reader, node: Node) -> list[str]:
    return [reader.text(item, limits.LINE_LETTERS) for item in reader.items(node)]


def _rules(reader: Reader, parser: "_Parser", label: str, node: Node) -> Iterator[Rule]:
    result, kind = found.groups("plain") if (found := _LABEL.fullmatch(label)) else ("", "")
    if kind not in tuple(Mark):
        reader.unknown(node, "kind of phrase", kind, tuple(Mark))
    elif bool(result) != (kind in WITH_A_RESULT):
        reader.error(node, f"Write it as `{f'({kind})' if result else f'RESULT ({kind})'}`.")
    else:
        for item, line in zip(reader.items(node), _lines(reader, node), strict=True):
            try:
                yield Rule(result, Mark(kind), parser.parse(line))
            except _Mistake as mistake:
                reader.error(item, str(mistake))


class _Parser:
    def __init__(self, parts: Mapping[str, Sequence[str]], slots: Collection[str]) -> None:
        self._parts, self._slots = parts, slots
        self._parsed: dict[str, Either] = {}

    def parse(self, line: str, depth: int = 0) -> Either:
        return self._either(iter(_SIGNS.findall(line)), "", depth)

    def _either(self, signs: Iterator[str], closing: str, depth: int) -> Either:
        if depth > _DEEPEST:
            raise _Mistake("This is nested too deeply, or a part names itself: write it more simply.")
        options: list[list[Piece]] = [[]]
        while (sign := next(signs, "")) != closing:
            if sign == "|":
                options.append([])
            elif sign.strip() or not sign:
                options[-1].append(self._piece(sign, signs, depth))
        return Either((*map(tuple, options), *([()] if closing == "]" else [])))

    def _piece(self, sign: str, signs: Iterator[str], depth: int) -> Piece:
        name = sign[1:-1].strip().lower()
        if sign in ("(", "["):
            return self._either(signs, ")" if sign == "(" else "]", depth + 1)
        if sign in ("", *")]<>{}"):
            raise _Mistake("The brackets here don't pair up: close each one that is opened.")
        if sign[0] == "{":
            if name not in self._slots:
                raise _Mistake(f"There is no slot {sign}: use a set's name, or one of {', '.join(SLOTS)}.")
            return Slot(name)
        if sign[0] == "<":
            if name not in self._parts:
                raise _Mistake(f"There is no part {sign}: add it under `parts`.")
            if name not in self._parsed:
                self._parsed[name] = self.parse("|".join(self._parts[name]), depth + 1)
            return self._parsed[name]
        return sign
