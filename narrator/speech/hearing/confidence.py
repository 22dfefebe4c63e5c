"""Turns all that is known about a stretch of speech into one probability: that it meant what it seems to.

The weights are those of a logistic regression, which `python -m training.confidence` fits.
"""

import json
from collections.abc import Callable, Hashable
from math import exp, log
from pathlib import Path
from typing import NamedTuple, TypeAlias

WEIGHTS = Path(__file__).with_suffix(".json")
# A recogniser lists nothing less likely than about this.
UNLISTED = 0.001


class Odds(NamedTuple):
    """The recogniser's probabilities, added up by what the transcripts mean."""

    # The likeliest meaning, and its probability.
    value: Hashable
    best: float
    rivals: float
    no_words: float
    other_words: float
    # The share of the best meaning that is worded with no hedge and no unknown word.
    plain: float
    words: int
    addressed: bool


class Evidence(NamedTuple):
    odds: Odds
    seconds: float
    amid_talk: bool
    # How far its peak is above the quiet room, and above the lulls around it.
    rise_db: float
    above_lulls_db: float
    # How far it is above the loudest voice shortly before, and the loudest sound in the seconds since.
    above_before_db: float
    above_after_db: float
    seconds_since: float

    def inputs(self) -> dict[str, float]:
        """Each is bounded, so that no odd room can outweigh what was heard."""
        odds = self.odds
        best, rivals, no_words, others = (log(chance + UNLISTED) for chance in odds[1:5])
        inputs = {
            "always": 1,
            "best": min(odds.best, 1),
            "log best": best,
            "log rivals": rivals,
            "no words": odds.no_words,
            "log no words": no_words,
            "log other words": others,
            "plain": odds.plain,
            "seconds": min(self.seconds, 2),
            "rise": min(self.rise_db, 35) / 10,
            "above lulls": min(self.above_lulls_db, 35) / 10,
            "above before": min(max(self.above_before_db, -5), 8) / 10,
            "above after": min(max(self.above_after_db, 0), 20) / 10,
            "clear of after": min(max(self.above_after_db, 0), 8) / 10,
            "since": min(self.seconds_since, 0.9),
        }
        # A sentence loses most of its probability to other ways of hearing its filler.
        length = 1 - 1 / odds.words
        inputs |= {f"length * {name}": length * value for name, value in inputs.items()}
        # Amid talk nobody waits for quiet.
        inputs |= {f"amid talk * {name}": self.amid_talk * inputs[name] for name in ("always", "above after")}
        # A murmur throws up lone syllables. A din buries them, and a silent room has none.
        murmur = min(max(min(self.above_lulls_db - 19, 37 - self.above_lulls_db) / 3, 0), 1)
        return inputs | {"addressed": odds.addressed, "murmur": murmur * (odds.words == 1)}


Confidence: TypeAlias = Callable[[Evidence], float]


def fitted(recogniser: str) -> Confidence:
    weights = json.loads(WEIGHTS.read_bytes())[recogniser]
    return lambda seen: 1 / (1 + exp(-sum(weights.get(name, 0) * x for name, x in seen.inputs().items())))
