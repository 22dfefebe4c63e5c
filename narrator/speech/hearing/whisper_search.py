"""Shares out the decoder's probability among the expected answers, however it spells them."""

import codecs
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from narrator.speech.hearing.grammar import WOKEN, Grammar, Reading
from narrator.speech.hearing.whisper_tokens import Tokens

# Each call of the decoder costs about half as much as the encoder.
MOST_CALLS = 3
TOKENS_TRIED = 96
# No text less likely than this is worth a call.
NEGLIGIBLE = 0.003
# What an answer keeps of its probability when other words follow it. They are often the room's.
RUNS_ON = 0.3
# What is assumed of the rest of a text that the search had no time for.
UNCHECKED_END, UNCHECKED_WORD = 0.7, 0.2

Path: TypeAlias = tuple[int, ...]
# The next token's probabilities after the given path, and after the likeliest few paths beyond it.
Decoder: TypeAlias = Callable[[Path], dict[Path, NDArray[np.float32]]]


@dataclass
class Scores:
    chances: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    # The part of each chance in which nothing else was said.
    alone: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    # The chance that it began with a wake word.
    woken: float = 0.0


@dataclass
class _Text:
    path: Path
    chance: float
    reading: Reading
    # The first bytes of a letter that the next token finishes.
    pending: bytes = b""
    woken: bool = False


def search(decoder: Decoder, tokens: Tokens, grammar: Grammar, start: Reading, least: float) -> Scores:
    """Follows the likeliest text first, and none less likely than `least`."""
    scores = Scores()
    known: dict[Path, NDArray[np.float32]] = {}
    texts = [_Text((), 1.0, start)]
    calls = 0
    while texts:
        ready = [text for text in texts if text.path in known]
        text = max(ready or texts, key=lambda text: text.chance)
        if not ready:
            if calls == MOST_CALLS or text.chance < max(least, *scores.chances.values(), 0):
                break
            known |= decoder(text.path)
            calls += 1
        texts.remove(text)
        texts += _grow(text, known[text.path], tokens, grammar, scores)
    for text in texts:
        if (value := grammar.meaning(text.reading)) is not None:
            scores.chances[value] += text.chance * UNCHECKED_END
        elif (value := grammar.heading_for(text.reading)) is not None:
            scores.chances[value] += text.chance * UNCHECKED_WORD
    return scores


def _grow(
    text: _Text, chances: NDArray[np.float32], tokens: Tokens, grammar: Grammar, scores: Scores
) -> list[_Text]:
    """The texts one token longer. Those that read alike are merged into the likeliest of them."""
    value = None if text.pending else grammar.meaning(text.reading)
    likely = np.flatnonzero(chances[: tokens.end] > 1e-5)
    longer: dict[tuple[Reading, bytes], _Text] = {}
    ends, runs_on = float(chances[tokens.end]), 0.0
    for token in likely[np.argsort(-chances[likely])[:TOKENS_TRIED]].tolist():
        chance, piece = float(chances[token]), text.pending + tokens.bytes[token]
        letters, used = codecs.utf_8_decode(piece, "replace", False)
        if reading := grammar.read(text.reading, letters):
            path, pending = (*text.path, token), piece[used:]
            grown = longer.setdefault((reading, pending), _Text(path, 0.0, reading, pending, text.woken))
            grown.chance += text.chance * chance
        elif token in text.path:
            # On a short window Whisper tends to start again instead of stopping.
            ends += chance
        elif letters.startswith(" "):
            runs_on += chance
    if value is not None:
        scores.alone[value] += text.chance * ends
        scores.chances[value] += text.chance * (ends + runs_on * RUNS_ON)
    for grown in longer.values():
        if not grown.woken and grammar.meaning(grown.reading) == WOKEN:
            grown.woken = True
            scores.woken += grown.chance
    return list(longer.values())
