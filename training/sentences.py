"""Draws sentences from the patterns in sentences.txt."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

from faker import Faker

from training.wordings import understood

NAME_LOCALES = (
    "en_US",
    "en_US",
    "en_GB",
    "en_IN",
    "en_IE",
    "es_MX",
    "it_IT",
    "de_DE",
    "fr_FR",
    "tr_TR",
    "sw",
)
# The model must tell these from the numbers and answers that they sound like.
HARD_NAMES = (
    "Juan Thor Kate Nate Tom Tim Jen Ben Ken Len Sven Evan Kevin Devon Steven Noah Jess Tess Wes Joe "
)
HARD_NAMES += "Moe Bo Lou Sue Drew Bree Lee Dee Clive Dan Don Dawn Ann Jan Nina Nick Trix Mei Li Wei Yuki Kim"

# Its players and numbers are drawn afresh each time.
LABELLED = Path(__file__).parents[1] / "tests" / "understanding" / "sentences.tsv"
QUESTIONS = Path(__file__).parents[1] / "scripts" / "languages" / "en" / "examples.tsv"
_QUESTION_SLOTS = {
    "player": "<who>",
    "role": "<role>",
    "team": "<team>",
    "card": "<card>",
    "number": "<count>",
}
_PLAYER = re.compile(r"\b(?:Ann|Bo|Maria|Chen|Tom|Priya|Luis|Zoe|Omar|Kate)\b")
_NUMBER = re.compile(r"\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b")

_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"<(?:(known|filler) )?([\w ]+)>")


class Sentences:
    """`words` are those of some running text, and `examples` are phrases on any subject."""

    def __init__(self, words: Sequence[str], examples: Sequence[str], seed: int) -> None:
        self._random = random.Random(seed)
        self._slots = {"common": list(words), "word": sorted({word for word in words if len(word) > 3})}
        self._slots["name"] = names(seed)
        self._slots["read"] = [" ".join(words[at : at + 3 + at % 6]) for at in range(len(words) - 2)]
        self._slots["example"] = list(examples)
        self._slots["labelled"] = _labelled()
        self._slots["question"] = _questions()
        self._rules: dict[str, str] = {}
        self._weights: dict[str, int] = {}
        for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
            first, _, rest = line.partition(" ")
            if first.isdigit():
                self._weights[rest] = int(first)
            elif first != "#":
                self._rules[first] = f"({rest.removeprefix('= ')})"

    def word(self, slot: str) -> str:
        return self._expand(f"<{slot}>")

    def draw(self, seed: int | None = None) -> str:
        if seed is not None:
            self._random.seed(seed)
        (pattern,) = self._random.choices(list(self._weights), list(self._weights.values()))
        # A template may come to no words at all.
        return " ".join(self._expand(pattern).split()).replace(" ,", ",").strip(" ,") or self.draw()

    def _expand(self, pattern: str) -> str:
        while _INNERMOST.search(pattern):
            pattern = _INNERMOST.sub(self._choose, pattern)
        return _SLOT.sub(self._fill, pattern)

    def _choose(self, group: re.Match[str]) -> str:
        if group[2] is not None and self._random.random() < 0.6:
            return ""
        return self._random.choice((group[1] or group[2]).split("|"))

    def _fill(self, slot: re.Match[str]) -> str:
        kind, name = slot.groups()
        if kind:
            return self._expand(understood(name, kind == "filler", self._random))
        if name in self._slots:
            return self._expand(self._random.choice(self._slots[name]))
        return self._expand(self._rules[name])


def _labelled() -> list[str]:
    rows = [line.split("\t") for line in LABELLED.read_text("utf-8").splitlines() if line[:1] != "#"]
    said = [_NUMBER.sub("<seat>", _PLAYER.sub("<name>", row[1].replace("-", " "))) for row in rows[1:]]
    return [text for text in said if re.fullmatch(r"[A-Za-z' ,?<>]+", text)]


def _questions() -> list[str]:
    """The examples that the topic model learns from."""
    said = [line.split("\t")[-1] for line in QUESTIONS.read_text("utf-8").splitlines()[1:] if line[:1] != "#"]
    said = [re.sub(r"\{(\w+)\}", lambda slot: _QUESTION_SLOTS[slot[1]], text) for text in said]
    return [text for text in said if re.fullmatch(r"[A-Za-z' ,?<>]+", text)]


def names(seed: int) -> list[str]:
    """First names from many countries. Common ones are listed more than once."""
    found = HARD_NAMES.split() * 5
    for number, locale in enumerate(NAME_LOCALES):
        faker = Faker(locale)
        faker.seed_instance(seed + number)
        found += [faker.first_name() for _ in range(500 if locale.startswith("en") else 150)]
    return [name for name in found if name.isascii() and name.isalpha() and len(name) < 10]
