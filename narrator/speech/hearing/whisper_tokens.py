"""Whisper's byte-pair vocabulary. A tokenizer library would cost 20 MB of memory for these few lines."""

import json
import re
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

_PIECES = re.compile(r"'(?:[stmd]|re|ve|ll)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+")


def _byte_of_letter() -> dict[str, int]:
    """The vocabulary writes each unprintable byte as a letter from 256 up."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    return {chr(byte): byte for byte in printable} | {chr(256 + n): byte for n, byte in enumerate(others)}


class Tokens:
    def __init__(self, vocabulary_file: Path) -> None:
        names: list[str] = json.loads(vocabulary_file.read_bytes())
        self.end = names.index("<|endoftext|>")
        self.special = {name[2:-2]: number for number, name in enumerate(names[self.end :], self.end)}
        byte_of = _byte_of_letter()
        self.bytes = [bytes(map(byte_of.__getitem__, name)) for name in names[: self.end]]
        self._numbers = {piece: number for number, piece in enumerate(self.bytes)}

    def encode(self, text: str) -> tuple[int, ...]:
        return tuple(token for piece in _PIECES.findall(text) for token in self._merge(piece.encode()))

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
