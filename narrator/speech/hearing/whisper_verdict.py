"""Weighs Whisper's opinions of one stretch. Scores are natural logarithms of probabilities."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from narrator.speech.hearing.grammar import DECOY, WOKEN
from narrator.speech.hearing.stretches import Stretch
from narrator.speech.hearing.whisper_search import Scores

# The least score, and the least lead over all other answers together, to act without asking.
# Lower asks "was that five?" less often, and acts on more wrong answers.
SURE_SCORE, SURE_LEAD = -1.55, 1.45
# The same, to act on the first opinion alone. Lower saves computing.
PLAIN_SCORE, PLAIN_LEAD = -0.7, 2.5
# The least score to ask about. Lower saves more answers, and asks about more talk.
NEAR_SCORE = -4.2
# A first opinion below this gets no second.
HOPELESS = -5.5
# A voice that rises less than this above the room may be one of the crowd's.
FAINT_DB = 12.0
# One that rises this much is heard so well that a real answer would have scored better.
CLEAR_DB, CLEAR = (28.0, 45.0), 1.0

# How much of Whisper's liking for an answer, whatever the sound, is taken off again.
DEBIAS, LEAST_LIKING, MOST_LIKING = 0.5, 0.001, 0.012
# How much it counts against an answer that more words seem to follow.
RUNNING_ON = 0.6
# A word takes up to this many letters. Each one beyond is forgiven a little, or no phrase would pass.
WORD, A_LETTER = 6, 0.04
# Speech that lasts longer than its text takes to say loses this much a second.
SAYING, SAYING_A_LETTER, OVERLONG = 0.2, 0.06, 4.0
# So does speech too short for its text, which Whisper then made up.
FASTEST_LETTER = 0.06
# No one opinion can rule an answer out altogether.
LEAST_CHANCE = 3e-4


@dataclass(frozen=True)
class Verdict:
    value: str
    text: str
    score: float
    lead: float
    # Both count against asking about it, but a slow, clear word is still sure.
    suspicion: float
    reluctance: float

    @property
    def plain(self) -> bool:
        return self.score > PLAIN_SCORE and self.lead > PLAIN_LEAD and self.suspicion < 1

    @property
    def sure(self) -> bool:
        return self.score - max(0, self.suspicion - 2) > SURE_SCORE and self.lead > SURE_LEAD

    @property
    def near(self) -> bool:
        return self.score + min(self.lead, 2) - self.suspicion - self.reluctance > NEAR_SCORE

    @property
    def hopeless(self) -> bool:
        return self.score - self.suspicion < HOPELESS


def weigh(opinions: Sequence[Scores], liking: Mapping[str, float], stretch: Stretch) -> Verdict | None:
    """`liking` is each answer's chance when there is nothing to hear."""
    values = dict.fromkeys(value for opinion in opinions for value in opinion.texts)
    if not values:
        return None
    scores = {value: fmean(_log(opinion.chances.get(value, 0)) for opinion in opinions) for value in values}
    fair = {value: score - DEBIAS * _liking(value, liking) for value, score in scores.items()}
    value = max(fair, key=fair.__getitem__)
    lead = -_log(
        sum(math.exp(score - fair[value]) for other, score in fair.items() if other not in (value, WOKEN))
    )

    best = max(opinions, key=lambda opinion: opinion.chances.get(value, 0))
    text = best.texts[value]
    # A digit is a word.
    letters = sum(5 if letter.isdigit() else letter.isalpha() for letter in text)
    score = scores[value] + A_LETTER * max(0, letters - WORD)
    alone = max(opinion.alone.get(value, 0) for opinion in opinions)
    # Talk runs into an excerpt, so its length proves nothing.
    overlong = OVERLONG * max(0, stretch.seconds - SAYING - SAYING_A_LETTER * letters) * (not stretch.excerpt)
    score -= OVERLONG * max(0, FASTEST_LETTER * (letters - WORD) - stretch.seconds)
    score += RUNNING_ON * (1 + overlong) * (_log(alone) - _log(best.chances[value]))
    suspicion = overlong + max(0, FAINT_DB - stretch.rise_db) / 2
    reluctance = OVERLONG * max(0, stretch.seconds - SAYING / 2 - SAYING_A_LETTER * letters)
    reluctance += float(np.interp(stretch.rise_db, CLEAR_DB, (0, CLEAR)))
    return Verdict(value, text, score, lead, suspicion, reluctance)


def _liking(value: str, liking: Mapping[str, float]) -> float:
    return math.log(MOST_LIKING if value == DECOY else min(liking.get(value, 0) + LEAST_LIKING, MOST_LIKING))


def _log(chance: float) -> float:
    return math.log(chance + LEAST_CHANCE)
