"""Shares out the decoder's probability among the short answers, however it spells them."""

import codecs
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from narrator.speech.hearing.recogniser import Transcripts, letters_only, words_of
from narrator.speech.hearing.whisper.tokens import Tokens

# Each call of the decoder costs about half as much as the encoder.
MOST_CALLS = 4
TOKENS_TRIED = 64
# No text less likely than this, or than this share of the best answer so far, is worth a call.
NEGLIGIBLE, OUTSHONE = 0.003, 0.15

Path: TypeAlias = tuple[int, ...]
# The next token's probabilities after the given path, and after the likeliest few paths beyond it.
Decoder: TypeAlias = Callable[[Path], dict[Path, NDArray[np.float32]]]


class _Text(NamedTuple):
    chance: float
    path: Path
    letters: str
    # The first bytes of a letter that the next token finishes.
    pending: bytes = b""


class ShortForms:
    def __init__(self, forms: Iterable[str]) -> None:
        self._forms = {" ".join(words_of(form)): form for form in forms}
        self._beginnings = {f"{form} "[:end] for form in self._forms for end in range(len(form) + 2)}

    def search(self, decoder: Decoder, tokens: Tokens, after: Path = (), alone: bool = True) -> Transcripts:
        """Follows the likeliest text first, until no other could matter.

        `after` is taken as already heard. Unless a form must be `alone`, anything may follow it.
        """
        found: Transcripts = defaultdict(float)
        known: dict[Path, NDArray[np.float32]] = {}
        texts, calls = [_Text(1.0, after, "")], MOST_CALLS
        while texts:
            text = max([text for text in texts if text.path in known] or texts)
            form = self._forms.get(text.letters.strip())
            if form is not None and not alone:
                found[form] += text.chance
                texts.remove(text)
                continue
            if text.path not in known:
                if not calls or text.chance < max(NEGLIGIBLE, OUTSHONE * max(found.values(), default=0)):
                    break
                known |= decoder(text.path)
                calls -= 1
            texts.remove(text)
            if form is not None:
                found[form] += text.chance * _ending(text, known[text.path], tokens)
            texts += self._longer(text, known[text.path], tokens)
        return dict(found)

    def _longer(self, text: _Text, chances: NDArray[np.float32], tokens: Tokens) -> list[_Text]:
        """The texts one token longer. Those that read alike are merged into the likeliest of them."""
        likely = np.flatnonzero(chances[: tokens.end] > NEGLIGIBLE / 10)
        longer: dict[tuple[str, bytes], _Text] = {}
        for token in likely[np.argsort(-chances[likely])[:TOKENS_TRIED]].tolist():
            piece = text.pending + tokens.bytes[token]
            added, used = codecs.utf_8_decode(piece, "replace", False)
            letters, pending = letters_only(text.letters + added).lstrip(), piece[used:]
            # A text that opens with a mark is a caption: [laughter].
            caption = not letters and not pending and bool(added.strip())
            if letters in self._beginnings and not caption and token not in tokens.full_stops:
                same = longer.get((letters, pending), _Text(0.0, (*text.path, token), letters, pending))
                chance = same.chance + text.chance * float(chances[token])
                longer[letters, pending] = same._replace(chance=chance)
        return list(longer.values())


def _ending(text: _Text, chances: NDArray[np.float32], tokens: Tokens) -> float:
    """On a short window the plain model tends to start again instead of stopping."""
    return float(chances[list({tokens.end, *tokens.full_stops, *text.path[:1]})].sum())
