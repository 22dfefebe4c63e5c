"""Learns from a language's example sentences which topic a sentence has. It is a softmax regression.

Fitting thousands of examples would take a Pi many seconds, so a shipped language carries its weights. They
are used only while they match its examples; any other language is fitted at its first question.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from narrator.story.language import Language
from narrator.understanding.words import splitter

EXAMPLES, WEIGHTS = "examples.tsv", "topics.npz"
PLAYER, NUMBER, ROLE, TEAM, CARD = "{player}", "{number}", "{role}", "{team}", "{card}"
# In a pair of words a seat's number does as a name would, and a side as a role would.
_IN_A_PAIR = {NUMBER: PLAYER, TEAM: ROLE}
_PLACEHOLDER = re.compile(r"(\{\w+\})")
# Runs of letters catch other endings and misheard words. There are many to a word, so each counts for less.
_RUNS, _RUN_WEIGHT = (3, 4, 5), 0.25
# Two words are a pair if they are at most this far apart, in either order.
_REACH, _PAIR_WEIGHT = 5, 0.5
# Each example is learnt from this many times, and a few examples more often.
_ROUNDS, _FEWEST_STEPS, _RATE = 30, 4000, 4.0
# The share of an example's words that is left out each time, as a recogniser or a hurried player would.
_DROPPED = 0.25
# The label of words such as "sorry" or "quick question", which are put beside the other examples this often.
ASIDE, _WITH_AN_ASIDE, _ASIDE_FIRST = "aside", 0.35, 0.7
# With this many examples, a feature that only one of them has is not worth its room.
_MANY_EXAMPLES = 1500


class Token(NamedTuple):
    # Empty for a name or a placeholder, whose letters say nothing about the topic.
    word: str
    # What it counts as: a placeholder, the first of the words that are alike, or its own stem.
    kind: str


class TopicModel:
    def __init__(self, labels: Sequence[str], features: Sequence[str], weights: NDArray[np.float32]) -> None:
        """`weights` has a row for each feature and a column for each label."""
        self.labels, self._weights = list(labels), weights
        self._rows = {feature: row for row, feature in enumerate(features)}

    def knows(self, word: str) -> bool:
        return word in self._rows

    def chances(self, tokens: Sequence[Token]) -> dict[str, float]:
        rows, values = self._vector(tokens)
        return dict(zip(self.labels, _softmax(values @ self._weights[rows]).tolist(), strict=True))

    def learn(self, tokens: Sequence[Token], label: str, rate: float) -> None:
        rows, values = self._vector(tokens)
        error = _softmax(values @ self._weights[rows])
        error[self.labels.index(label)] -= 1
        self._weights[rows] -= rate * np.outer(values, error)

    def save(self, language: Language) -> None:
        """A byte for each weight is enough."""
        step = np.abs(self._weights).max() / 127
        np.savez_compressed(
            language.folder / WEIGHTS,
            digest=_digest(language),
            labels=self.labels,
            features=np.frombuffer("\n".join(self._rows).encode(), np.uint8),
            weights=np.round(self._weights / step).astype(np.int8),
            step=step,
        )

    def _vector(self, tokens: Sequence[Token]) -> tuple[list[int], NDArray[np.float32]]:
        """Unknown features count towards its length, so a sentence that is mostly new gets no high chance."""
        found = dict(_features(tokens))
        known = [feature for feature in found if feature in self._rows]
        length = sum(value * value for value in found.values()) ** 0.5
        values = np.array([found[feature] / length for feature in known], np.float32)
        return [self._rows[feature] for feature in known], values


@cache
def topic_model(language: Language) -> TopicModel:
    return stored_model(language) or fitted(language, examples(language))


def stored_model(language: Language) -> TopicModel | None:
    if not (file := language.folder / WEIGHTS).is_file():
        return None
    with np.load(file) as stored:
        if stored["digest"] != _digest(language):
            return None
        features = stored["features"].tobytes().decode().split("\n")
        return TopicModel(stored["labels"].tolist(), features, stored["weights"] * stored["step"])


def fitted(language: Language, labelled: Sequence[tuple[str, str]]) -> TopicModel:
    sentences = [(_example_tokens(language, text), label) for label, text in labelled]
    uses = Counter(feature for tokens, _ in sentences for feature in dict(_features(tokens)))
    asides = [tokens for tokens, label in sentences if label == ASIDE]
    sentences = [(tokens, label) for tokens, label in sentences if label != ASIDE]
    is_many = len(sentences) >= _MANY_EXAMPLES
    features = [feature for feature in uses if uses[feature] > 1 or not (is_many and " " in feature)]
    labels = sorted({label for _, label in sentences})
    model = TopicModel(labels, features, np.zeros((len(features), len(labels)), np.float32))
    dice, steps = np.random.default_rng(0), max(_ROUNDS * len(sentences), _FEWEST_STEPS)
    for step, chosen in enumerate(dice.permutation(steps) % len(sentences)):
        tokens, label = sentences[chosen]
        kept = [token for token in tokens if dice.random() > _DROPPED]
        kept = kept or tokens
        while asides and dice.random() < _WITH_AN_ASIDE:
            aside = asides[dice.integers(len(asides))]
            kept = aside + kept if dice.random() < _ASIDE_FIRST else kept + aside
        model.learn(kept, label, _RATE * (1 - step / steps))
    return model


def examples(language: Language) -> list[tuple[str, str]]:
    """Each with its label first."""
    rows = [row.split("\t") for row in _more_examples(language).splitlines() if not row.startswith("#")]
    listed = [(topic, text) for topic, texts in language.questions.items() for text in texts]
    return listed + [(row[0], row[1]) for row in rows[1:] if len(row) == 2]


@cache
def kinds(language: Language) -> dict[str, str]:
    """What each of the words that are alike counts as, by its stem."""
    split = splitter(language).split
    listed = (
        (kind, word) for kind, words in language.alike.items() for word in (*words, kind) if "{" not in word
    )
    return {found.stem: kind for kind, word in listed for found in split(word)}


def _example_tokens(language: Language, text: str) -> list[Token]:
    tokens = []
    for piece in _PLACEHOLDER.split(text):
        if _PLACEHOLDER.fullmatch(piece):
            tokens.append(Token("", piece))
        else:
            # An apostrophe after a placeholder needs a word to hold on to.
            words = (
                splitter(language).split(f"x{piece}")[1:]
                if piece[:1] == "'"
                else splitter(language).split(piece)
            )
            tokens += [word_token(language, word.text, word.stem) for word in words]
    return tokens


def word_token(language: Language, word: str, stem: str) -> Token:
    return Token(word, NUMBER if stem.isdecimal() and stem != "1" else kinds(language).get(stem, stem))


def _features(tokens: Sequence[Token]) -> Iterator[tuple[str, float]]:
    paired = ["^", *(_IN_A_PAIR.get(token.kind, token.kind) for token in tokens), "$"]
    for at, (word, kind) in enumerate(tokens, 1):
        yield f"={kind}", 1.0
        for other in paired[at + 1 : min(at + 1 + _REACH, len(paired) - 1)]:
            yield " & ".join(sorted((paired[at], other))), _PAIR_WEIGHT
        if word:
            yield word, 0.7
            edged = f"<{word}>"
            yield from (
                (f"~ {edged[n : n + run]}", _RUN_WEIGHT) for run in _RUNS for n in range(len(edged) - run + 1)
            )
    yield from ((f"{first} {second}", 0.8) for first, second in pairwise(paired))


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    odds: NDArray[np.float32] = np.exp(scores - scores.max())
    odds /= odds.sum()
    return odds


def _more_examples(language: Language) -> str:
    file = language.folder / EXAMPLES
    return file.read_text("utf-8-sig", errors="replace") if file.is_file() else ""


def _digest(language: Language) -> str:
    learnt_from = (language.questions, language.alike, _more_examples(language))
    return hashlib.sha256(repr(learnt_from).encode()).hexdigest()
