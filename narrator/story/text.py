"""Users' text, kept as text: no control code in it may reach a terminal or a synthesiser."""

import re
import unicodedata
from collections.abc import Sequence

from narrator.errors import BadInput

LONGEST_NAME = 40

# Terminal codes, halves of surrogate pairs, and the marks that reorder text on a screen.
# Joiners and direction marks, which real names need, are not among them.
CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
# Left behind by copying from a web page or a word processor.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def without_invisibles(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    return " ".join(without_invisibles(text).split())


def printable(text: str) -> str:
    """For quoting anything at all in a message."""
    escaped = CONTROL_CODE.sub(lambda code: code[0].encode("unicode_escape").decode(), text)
    return escaped.replace("\n", "\\n")


def quoted(text: str, longest: int = 60) -> str:
    return f"'{printable(text if len(text) <= longest else text[:longest] + '…')}'"


def first_few(names: Sequence[str], most: int = 10) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def as_argument(name: str) -> str:
    """For a command that the user is to type. Double quotes work in every system's shell."""
    return name if re.fullmatch(r"[\w.-]+", name) else f'"{name}"'


def clean_name(name: str) -> str:
    """A player's name as it will be shown and spoken."""
    if CONTROL_CODE.search(name.strip(" \t\r\n")) or "\n" in name.strip():
        raise BadInput(f"The name {quoted(name)} holds a control code: type it with ordinary letters.")
    cleaned = tidy(name)
    if not cleaned:
        raise BadInput("A player's name is empty: give every player a name, or give just their number.")
    if len(cleaned) > LONGEST_NAME:
        raise BadInput(f"The name {quoted(cleaned)} is too long: keep it to {LONGEST_NAME} letters.")
    return cleaned
