"""Hears a sound in several ways. A scrap of talk passes for an answer in one of them, and seldom in all."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from math import sqrt
from statistics import fmean, geometric_mean

import numpy as np
import soxr

from narrator.speech.hearing.recogniser import Transcripts, averaged
from narrator.speech.sound.samples import RATE, Samples

# What the first opinion must give to all meanings together.
WORTH_ANOTHER = 0.004
# Opinions that give one text this much on average need no other.
SETTLED = 0.95
FASTER, SLOWER = 0.93, 1.09
# The closer cut leaves out this much at the start.
CLOSER = RATE // 10
# An opinion that lists a meaning nowhere still gives it this probability.
UNLISTED = 0.002
# The share that two wider cuts must give a doubtful answer, as a geometric mean, for it to count.
UPHELD = 0.01
# In a murmur, a doubtful word must be this many times as likely as no words at all.
OVER_NOTHING = 2


def other_ways(sound: Samples, run_up: Samples) -> Iterator[Samples]:
    """Faster, with the sound before it, which shows up running talk; and slower, cut closer."""
    ways = ((np.concatenate([run_up, sound]), FASTER), (sound[CLOSER:], SLOWER))
    return (np.asarray(soxr.resample(way, RATE, RATE * length), np.float32) for way, length in ways)


def upheld(opinions: Iterable[Transcripts], agrees: Callable[[str], bool]) -> bool:
    """Of two opinions, the second is taken only if it could change the outcome."""

    def share(opinion: Transcripts) -> float:
        """Of what is listed, since a long sentence's transcripts add up to little."""
        agreeing = _agreeing(opinion, agrees)
        return max(UNLISTED, agreeing and agreeing / sum(opinion.values()))

    shares = map(share, opinions)
    first = next(shares)
    return sqrt(first * UNLISTED) >= UPHELD or sqrt(first * next(shares)) >= UPHELD


def seems_talk(opinions: list[Transcripts], agrees: Callable[[str], bool]) -> bool:
    """The adapter gives no words for running talk. It does for a word in a din too, but not in a murmur."""
    chance = _floored_mean([_agreeing(opinion, agrees) for opinion in opinions])
    return chance < OVER_NOTHING * averaged(opinions).get("", 0)


def enough(first: Transcripts, others: Iterator[Transcripts]) -> list[Transcripts]:
    """Takes no more of the others than are needed."""
    opinions = [first]
    while max(averaged(opinions).values()) <= SETTLED and (other := next(others, None)) is not None:
        opinions.append(other)
    return opinions


def agreed(opinions: list[Transcripts], meaning_of: Callable[[str], Hashable]) -> Transcripts:
    """Each meaning gets the geometric mean of its probabilities, so that any one opinion can sink it."""
    mean = averaged(opinions)
    same: dict[Hashable, list[str]] = defaultdict(list)
    for text in mean:
        same[meaning_of(text)].append(text)
    same.pop(None, None)
    said = {value: [sum(each.get(text, 0) for text in same[value]) for each in opinions] for value in same}
    chances = {value: _floored_mean(said[value]) for value in same}
    if chances:
        best = max(chances, key=chances.__getitem__)
        # So stern a mean understates one word, which is right about as often as its root says. A sentence
        # gets its own allowance, by its length.
        if len(max(same[best], key=mean.__getitem__).split()) == 1:
            chances[best] = sqrt(chances[best])
    for value, texts in same.items():
        scale = chances[value] / max(fmean(said[value]), UNLISTED)
        mean |= {text: mean[text] * scale for text in texts}
    return mean


def _agreeing(opinion: Transcripts, agrees: Callable[[str], bool]) -> float:
    return sum(chance for text, chance in opinion.items() if agrees(text))


def _floored_mean(chances: list[float]) -> float:
    return geometric_mean(np.clip(chances, UNLISTED, 1))
