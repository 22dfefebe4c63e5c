"""Finds where a nomination may lie in a long run of speech, so that those seconds can be heard by themselves.

In the whole run it is one doubtful phrase among many, and the run may be cut just before its seat.
"""

from typing import NamedTuple

from narrator.speech.expected import Meaning
from narrator.speech.hearing.stretches import Stretch, frames
from narrator.speech.hearing.text import words_of
from narrator.speech.hearing.verdict import Judge, Verdict
from narrator.speech.sound.samples import Samples

# From the start of the word "nominate": enough for "I won't" before it, and for a correction after it.
BEFORE, AFTER = frames(1.0), frames(1.9)


class Spot(NamedTuple):
    stretch: Stretch
    # What the whole run was taken for, and what its likeliest words would mean.
    first: Verdict
    worded: Meaning | None

    def heard(self, judge: Judge, sound: Samples) -> Verdict:
        """It is only asked about if the whole run named another seat, or hedged: "five or six"."""
        worded = self.worded
        second = judge.hear(sound, heard_once=worded and worded.value)
        if not second.meaning or second.meaning.value not in judge.expected.in_passing:
            return self.first
        if worded and worded != Meaning(second.meaning.value, sure=True):
            return second._replace(meaning=Meaning(second.meaning.value, sure=False))
        return second


def spot_in(stretch: Stretch, verdict: Verdict, before: str, judge: Judge) -> Spot | None:
    """None where the words show that it is no nomination, as in "why did you nominate eight"."""
    expected = judge.expected
    if not expected.in_passing or verdict.addressed:
        return None
    words = words_of(verdict.text)
    verbs = [at for at, word in enumerate(words) if word.startswith(judge.stems)]
    if not verbs:
        return None
    is_settled = verdict.meaning and verdict.sure and verdict.meaning.value in expected.in_passing
    worded = judge.understand(" ".join([before, *words]))
    # Any seat that was not said will do, to see whether it would count after "nominate".
    tried = min(str(value) for value in expected.answers if not worded or value != worded.value)
    seat = words_of(expected.answers[tried][0])[-1]
    for at in reversed(verbs):
        if judge.understand(" ".join([before, *words[: at + 1], seat])) == Meaning(tried, sure=True):
            share = len(" ".join(words[:at])) / len(" ".join(words))
            frame = stretch.start + round(share * (stretch.stop - stretch.start))
            # The last word of a long run may be cut in half, and can then sound plainly like another seat.
            if not is_settled or (stretch.start < frame - BEFORE and frame + AFTER > stretch.stop):
                return Spot(stretch._replace(start=frame - BEFORE, stop=frame + AFTER), verdict, worded)
    return None
