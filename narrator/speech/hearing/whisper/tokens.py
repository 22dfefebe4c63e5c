"""Whisper's byte-pair vocabulary. A tokenizer library would cost 20 MB of memory for these few lines."""

import json
import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

_PIECES = re.compile(r"'(?:[stmd]|re|ve|ll)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")
# Lower-case English, in which Ġ is a space, and the special tokens other than times.
_ADAPTED = re.compile(r"Ġ?[a-z']*|<\|[a-z]+\|>")
# Whisper takes 223 tokens of prompt.
MOST_HINT_TOKENS = 180
# Of the adapted model's, these hold the everyday words.
COMMON_TOKENS = 4000


def _byte_of_letter() -> dict[str, int]:
    """The vocabulary writes each unprintable byte as a letter from 256 up."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    return {chr(byte): byte for byte in printable} | {chr(256 + n): byte for n, byte in enumerate(others)}


def vocabulary_of(tokenizer_file: Path) -> list[str]:
    tokenizer = json.loads(tokenizer_file.read_bytes())
    by_number = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_number |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [by_number[number] for number in range(len(by_number))]


def adapted_vocabulary(names: list[str]) -> list[int]:
    """The tokens that the adapted model keeps. Choosing among tokens is most of the decoder's work."""
    return [number for number, name in enumerate(names) if name and _ADAPTED.fullmatch(name)]


class Tokens:
    def __init__(self, names: list[str]) -> None:
        self.end = names.index("<|endoftext|>")
        self.special = {name[2:-2]: number for number, name in enumerate(names[self.end :], self.end)}
        byte_of = _byte_of_letter()
        self.bytes = [bytes(map(byte_of.__getitem__, name)) for name in names[: self.end]]
        self._numbers = {piece: number for number, piece in enumerate(self.bytes)}
        self.full_stops = {self._numbers[mark] for mark in self._numbers.keys() & {b".", b"!", b"?", b"..."}}

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(token for piece in _PIECES.findall(text) for token in self._merge(piece.encode()))

    def prompt(self, language: str, hints: Iterable[str]) -> list[int]:
        """Whisper is far readier to hear a word that is among the hints."""
        task = [self.special[name] for name in ("startoftranscript", language, "transcribe", "notimestamps")]
        hinted = self.encode("".join(f" {hint}" for hint in hints))[-MOST_HINT_TOKENS:]
        return [self.special["startofprev"], *hinted, *task] if hinted else task

    def is_rare(self, word: str) -> bool:
        """Tokens are numbered from the commonest."""
        first, *more = self.encode(f" {word}")
        return bool(more) or first > COMMON_TOKENS

    def decode(self, tokens: Iterable[int]) -> str:
        return b"".join(self.bytes[token] for token in tokens if token < self.end).decode(errors="replace")

    def _merge(self, piece: bytes) -> list[int]:
        if piece in self._numbers:
            return [self._numbers[piece]]
        parts = [bytes([byte]) for byte in piece]
        while len(parts) > 1:
            # A token's number is also its rank: the lowest is merged first.
            rank, at = min(
                (self._numbers.get(a + b, self.end), n) for n, (a, b) in enumerate(pairwise(parts))
            )
            if rank == self.end:
                break
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return [self._numbers[part] for part in parts]
