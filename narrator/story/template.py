"""The syntax of a line: text, {placeholders}, {count|one|many}, and directions such as [pause]."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

from narrator.story import limits
from narrator.story.files.reader import as_id
from narrator.story.text import quoted

USUAL_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class Sound:
    path: Path


@dataclass(frozen=True)
class Recording(Sound):
    """Played in place of the words that follow it, up to the next `Voice`."""


@dataclass(frozen=True)
class Effect:
    """A sound that comes with the narrator."""

    name: str


@dataclass(frozen=True)
class Condition:
    fact: str


@dataclass(frozen=True)
class Voice:
    """Who says the words that follow. With no name, the narrator."""

    name: str


@dataclass(frozen=True)
class Slot:
    name: str
    article: str = ""
    form: str = ""


@dataclass(frozen=True)
class Choice:
    by: str
    forms: tuple[tuple[str | Slot, ...], ...]


Piece: TypeAlias = str | Slot | Choice | Pause | Sound | Effect | Voice | Condition

_TOKEN = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}|\[[^\[\]]*\]|[^{}\[\]]+|.")
_SLOT = re.compile(r"(?:(the|an?) +)?(\w+(?:[ -]\w+)*)(?:\.(\w+))?")
_PAUSE = re.compile(r"pause(?::? *(\d*[.,]?\d+) *(?:s|secs?|seconds?)?)?", re.IGNORECASE)
_SOUND = re.compile(r"(sound|recording)[: ] *(.+)", re.IGNORECASE)
_EFFECT = re.compile(r"\w+")
_IF = re.compile(r"if[: ] *(.+)", re.IGNORECASE)
_QUOTES = "\"'“”‘’«»"
_VOICE = re.compile(r"voice(?:[: ] *(.*))?", re.IGNORECASE)


def parse_line(
    text: str, meant: Callable[[str], str | None] = lambda words: None
) -> tuple[tuple[Piece, ...], list[str]]:
    """The pieces, and what is wrong with the rest. A sound's path is still as the author wrote it.

    `meant` gives the right way to write words that are in the wrong brackets.
    """
    pieces, faults = [], []
    for token in _TOKEN.findall(text):
        try:
            pieces.append(_piece(token))
        except ValueError as fault:
            right = token.startswith("[") and meant(token[1:-1].strip())
            faults.append(f"{quoted(token)} is no direction: did you mean {right}?" if right else str(fault))
    return tuple(pieces), faults


def flattened(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        if isinstance(piece, Choice):
            for form in piece.forms:
                yield from form


def _piece(token: str) -> Piece:
    if token in ("{", "}", "[", "]"):
        raise ValueError(f"A {token} in this line has no partner: add it, or take this one out.")
    if token.startswith("["):
        return _direction(token)
    if not token.startswith("{"):
        return token
    if "|" not in token:
        return _slot(token)
    by, *forms = token[1:-1].split("|")
    return Choice(_slot(f"{{{by}}}").name, tuple(map(_form, forms)))


@cache
def _slot(token: str) -> Slot:
    found = _SLOT.fullmatch(token[1:-1].strip().lower())
    if not found:
        raise ValueError(f"{quoted(token)} is no placeholder: write it like {{player}} or {{role.plural}}.")
    article = "a" if found[1] == "an" else found[1]
    return Slot(as_id(found[2]), article or "", found[3] or "")


def _form(text: str) -> tuple[str | Slot, ...]:
    pieces = []
    for token in _TOKEN.findall(text.strip()):
        piece = _piece(token) if len(token) > 1 or token not in "{}[]" else None
        if not isinstance(piece, str | Slot):
            raise ValueError("A choice holds only words and simple placeholders: move the rest outside it.")
        pieces.append(piece)
    return tuple(pieces)


def _direction(token: str) -> Pause | Sound | Effect | Voice | Condition:
    inner = token[1:-1].strip()
    if condition := _IF.fullmatch(inner):
        return Condition(as_id(condition[1].strip(_QUOTES)))
    if sound := _SOUND.fullmatch(inner):
        name = sound[2].strip(_QUOTES)
        if sound[1].lower() == "recording":
            return Recording(Path(name))
        return Effect(name.lower()) if _EFFECT.fullmatch(name) else Sound(Path(name))
    if voice := _VOICE.fullmatch(inner):
        return Voice((voice[1] or "").strip(_QUOTES).lower())
    if not (pause := _PAUSE.fullmatch(inner)):
        cure = "use [pause], [if FACT], [sound NAME], [recording FILE] or [voice NAME], or round brackets."
        raise ValueError(f"{quoted(token)} is no direction: {cure}")
    seconds = float(pause[1].replace(",", ".")) if pause[1] else USUAL_PAUSE_SECONDS
    if seconds > limits.PAUSE_SECONDS:
        raise ValueError(f"{quoted(token)} is too long: keep a pause to {limits.PAUSE_SECONDS} seconds.")
    return Pause(seconds)
