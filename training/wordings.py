"""Text that is not written for training: the matcher's own templates, and a dictionary's examples."""

import random
import re
from pathlib import Path

from narrator.errors import NarratorError
from narrator.story.loading.languages import load_language
from narrator.story.sentences import Either, Mark, Piece, Slot

WORDNET = Path("/usr/share/wordnet")
# The slot of sentences.txt that stands for each of the matcher's.
_SLOTS = {
    "seat": "who",
    "mentioned": "who",
    "number": "count",
    "word": "common",
    "team": "role",
    "names": "name",
}
_SLOTS |= {name: name for name in ("role", "story", "secrets")}
# The templates spell these out, and people don't.
_SHORTER = {
    r"\blet us\b": "let's",
    r"\bcan not\b": "can't",
    r"\b(do|did|does|have|is|was) not\b": r"\1n't",
    r"\bi am(?= \w)": "I'm",
    r"\b(we|you|they) are(?= \w)": r"\1're",
    r"\b(it|that|he|she|who|what|there|everyone) is(?= \w)": r"\1's",
    r"\b(i|we) will(?= \w)": r"\1'll",
    r"\b(i|we) would(?= \w)": r"\1'd",
}


def dictionary_examples() -> list[str]:
    """Short phrases with far more different words than the recordings hold."""
    files = sorted(WORDNET.glob("data.*"))
    if not files:
        raise NarratorError("Training needs WordNet's examples: run `sudo apt install wordnet-base`.")
    return [text for file in files for text in re.findall(r'"([a-z]+(?: [a-z]+){1,7})"', file.read_text())]


def understood(name: str, fillers: bool, chance: random.Random) -> str:
    """A phrase from one of the matcher's English sets, as a pattern for sentences.txt."""
    rules = [r for r in load_language("en").sentences[name] if (r.mark is Mark.FILLER) == fillers]
    text = _written(chance.choice([option for rule in rules for option in rule.template.options]), chance)
    for long, short in _SHORTER.items():
        text = re.sub(long, short, text) if chance.random() < 0.8 else text
    return text


def _written(pieces: tuple[Piece, ...], chance: random.Random) -> str:
    words = []
    for piece in pieces:
        if isinstance(piece, Either):
            words.append(_written(chance.choice(piece.options), chance))
        elif isinstance(piece, Slot):
            words.append(f"<{_SLOTS[piece.name]}>" if piece.name in _SLOTS else "")
        else:
            words.append(re.sub(r"[^A-Za-z' ]", "", piece))
    return " ".join(" ".join(words).split())
