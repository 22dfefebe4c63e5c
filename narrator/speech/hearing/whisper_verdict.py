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
SURE_SCORE, SURE_LEAD = -1.55, 1.15
# The least sum of the two, since talk can scrape past each but seldom does well in either.
SURE_TOGETHER = 0.25
# The least score and lead to act on the first opinion alone. Lower saves computing.
PLAIN_SCORE, PLAIN_LEAD = -0.7, 2.5
# The least score to ask about. Lower saves more answers, and asks about more talk.
NEAR_SCORE = -3.9
# A first opinion with less lead and a better score is asked about at once. So is a second with less lead.
UNSURE_LEAD, UNSURE_SCORE, STILL_UNSURE_LEAD = 1.0, -3.2, 0.5
# A first opinion below this gets no second.
HOPELESS = -5.5
# A voice that rises less than this above the room may be one of the crowd's.
FAINT_DB = 12.0
# One that rises this much is heard so well that a real answer would have scored better.
CLEAR_DB, CLEAR = (28.0, 45.0), 0.8

# How much of Whisper's liking for an answer, whatever the sound, is taken off again.
DEBIAS, LEAST_LIKING, MOST_LIKING = 0.5, 0.001, 0.012
# With less lead than this, "ninety" is asked about as nineteen and not passed over.
DECOY_LEAD = 1.0
# How much it counts against an answer that more words seem to follow.
RUNNING_ON = 0.6
# A word takes up to this many letters. Each one beyond is forgiven a little, or no phrase would pass.
WORD, A_LETTER = 6, 0.04
# Speech that lasts longer than its text takes to say loses this much a second.
SAYING, SAYING_A_LETTER, SAYING_A_GAP, OVERLONG = 0.2, 0.06, 0.12, 4.0
# Length chooses between a word and a phrase. It can't choose between two words, in a room that rings.
LONG_WORD_SECONDS = 0.62
# A word may be this suspiciously slow and still be sure.
SLOW = 1.5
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
        score = self.score - max(0, self.suspicion - SLOW)
        return score > SURE_SCORE and self.lead > SURE_LEAD and score + self.lead > SURE_TOGETHER

    def is_near(self, slack: float) -> bool:
        return self._nearness + slack > NEAR_SCORE

    @property
    def plainly_unsure(self) -> bool:
        return self.lead < UNSURE_LEAD and self._nearness > UNSURE_SCORE

    @property
    def still_unsure(self) -> bool:
        return self.lead < STILL_UNSURE_LEAD

    @property
    def hopeless(self) -> bool:
        return self.score - self.suspicion < HOPELESS

    @property
    def _nearness(self) -> float:
        return self.score + min(self.lead, 2) - self.suspicion - self.reluctance


def weigh(opinions: Sequence[Scores], liking: Mapping[str, float], stretch: Stretch) -> Verdict | None:
    """`liking` is each answer's chance when there is nothing to hear."""
    values = dict.fromkeys(value for opinion in opinions for value in opinion.texts)
    if not values:
        return None
    scores = {value: fmean(_log(opinion.chances.get(value, 0)) for opinion in opinions) for value in values}
    fair = {value: score - DEBIAS * _liking(value, liking) for value, score in scores.items()}
    texts = {value: _best(opinions, value).texts[value] for value in values}
    for value, text in texts.items():
        fair[value] -= _overlong(stretch, max(_saying(text), LONG_WORD_SECONDS))
    value = max(fair, key=lambda value: fair[value] - DECOY_LEAD * (value == DECOY))
    lead = -_log(
        sum(math.exp(score - fair[value]) for other, score in fair.items() if other not in (value, WOKEN))
    )

    best, text = _best(opinions, value), texts[value]
    letters = _letters(text)
    score = scores[value] + A_LETTER * max(0, letters - WORD)
    alone = max(opinion.alone.get(value, 0) for opinion in opinions)
    overlong = _overlong(stretch, _saying(text))
    score -= OVERLONG * max(0, FASTEST_LETTER * (letters - WORD) - stretch.seconds)
    score += RUNNING_ON * (1 + overlong) * (_log(alone) - _log(best.chances[value]))
    suspicion = overlong + max(0, FAINT_DB - stretch.rise_db) / 2
    reluctance = OVERLONG * max(0, stretch.seconds - _saying(text) + SAYING / 2)
    reluctance += float(np.interp(stretch.rise_db, CLEAR_DB, (0, CLEAR)))
    return Verdict(value, text, score, lead, suspicion, reluctance)


def _best(opinions: Sequence[Scores], value: str) -> Scores:
    return max((o for o in opinions if value in o.texts), key=lambda opinion: opinion.chances[value])


def _letters(text: str) -> int:
    """A digit is a word."""
    return sum(5 if letter.isdigit() else letter.isalpha() for letter in text)


def _saying(text: str) -> float:
    """The most seconds that it should take to say."""
    gaps = len(text.split()) - 1 if _letters(text) > WORD else 0
    return SAYING + SAYING_A_LETTER * _letters(text) + SAYING_A_GAP * gaps


def _overlong(stretch: Stretch, saying: float) -> float:
    """Talk runs into an excerpt, so its length proves nothing."""
    return 0.0 if stretch.excerpt else OVERLONG * max(0, stretch.seconds - saying)


def _liking(value: str, liking: Mapping[str, float]) -> float:
    return math.log(MOST_LIKING if value == DECOY else min(liking.get(value, 0) + LEAST_LIKING, MOST_LIKING))


def _log(chance: float) -> float:
    return math.log(chance + LEAST_CHANCE)
