"""Recognises one stretch of speech in the light of the words and the sound around it."""

import time
from typing import NamedTuple

import numpy as np

from narrator.speech.expected import WOKEN
from narrator.speech.hearing.nominations import Spot, spot_in
from narrator.speech.hearing.stretches import (
    KEPT,
    MARGIN,
    PAUSE,
    SAME_DB,
    SHORTEST,
    Stretch,
    StretchFinder,
    frames,
)
from narrator.speech.hearing.talk import TALKING_SECONDS, Talk
from narrator.speech.hearing.verdict import Judge, Verdict
from narrator.speech.sound.samples import Samples

# A near miss is asked about only if it stands alone: a scrap of talk has more before it or after it.
DOUBT_APART, DOUBT_PAUSE = frames(2.5), frames(0.9)
# Words this soon after others may end the same sentence, and are read with them. A wake word waits longer.
SAME_SENTENCE, AWAKE = frames(0.8), frames(3)
# In a speech, the softer words between two loud stretches are heard too, if they last no longer than this.
UNBROKEN = frames(3)
SHORTEST_COMMAND = frames(0.6)
# So much of the sound before an answer shows whether it is part of running talk.
RUN_UP = frames(0.66)
# A doubtful answer is heard again if it is no longer than the first, with the second before it.
LONGEST_HEARD_AGAIN, WIDE_RUN_UP = frames(5.5), frames(1.1)
# A voice this far above the room is seldom a scrap of its talk.
CLEAR_DB = 24.0
# In a murmur, the lulls are between these two below a voice. A din is louder, and silence holds no talk.
DIN_DB, SILENT_DB = 21.0, 35.0


class Said(NamedTuple):
    stretch: Stretch
    verdict: Verdict
    # The first frame of the sentence, which may be in an earlier stretch.
    began: int
    ms: float
    spot: Spot | None = None
    # The narrator was called just before it, with a pause between.
    follows_call: bool = False

    @property
    def is_wake_word(self) -> bool:
        return self.verdict.meaning is not None and self.verdict.meaning.value == WOKEN

    def is_awake(self, at: int) -> bool:
        return self.is_wake_word and at - self.stretch.stop < AWAKE

    def may_go_on(self, later: Stretch) -> bool:
        """Much softer words were somebody else's."""
        is_near = later.start - self.stretch.stop < SAME_SENTENCE
        return self.is_awake(later.start) or (is_near and self.stretch.peak_db > later.peak_db - SAME_DB)


class InContext:
    """For one listening."""

    def __init__(self, finder: StretchFinder, talk: Talk, judge: Judge) -> None:
        self._finder, self._talk, self._judge = finder, talk, judge
        self._words_ended = -KEPT
        # The last words, if the next may be read with them.
        self._before: Said | None = None

    @property
    def is_awake(self) -> bool:
        """The narrator has just been called, and the command is still to come."""
        return self._before is not None and self._before.is_awake(self._finder.now)

    def remember(self, said: Said, was_taken: bool) -> None:
        self._words_ended = said.stretch.stop
        self._before = said if said.is_wake_word or not was_taken else None

    def end_sentence(self) -> None:
        self._before = None

    def recognise(self, stretch: Stretch, margin: int) -> Said:
        clock, finder = time.perf_counter(), self._finder
        before = self._before if self._before and self._before.may_go_on(stretch) else None
        verdict = Verdict("", None)
        if stretch.stop - stretch.start >= SHORTEST:
            start = stretch.start - MARGIN
            if self._judge.expected.in_passing and start - self._words_ended < UNBROKEN:
                start = self._words_ended
            start = max(start, before.stretch.stop if before else -KEPT)
            sound = finder.sound(start, stretch.stop + margin)
            run_up = finder.sound(start - (0 if before and before.is_wake_word else RUN_UP), start)
            verdict = self._judge.hear(sound, before.verdict.text if before else "", run_up)
            if before and before.is_wake_word and not verdict.sure:
                verdict = self._in_one_breath(before.stretch, sound) or verdict
            if verdict.meaning is None and (
                self._judge.expected.amid_talk or self._judge.calls(verdict.text)
            ):
                verdict = self._command_within(stretch) or verdict
        if self._judge.is_in_passing(verdict) and before and before.verdict.text and not verdict.continues:
            # It means nothing together with the words before the cut, as after "I won't".
            verdict = Verdict(verdict.text, None)
        if before and self._rests_on_a_doubt(verdict, before.verdict):
            verdict = verdict.doubted()
        first = before.stretch if before and verdict.continues else stretch
        runs_on = self._judge.is_in_passing(verdict) or (verdict.continues and self._judge.expected.amid_talk)
        if not (verdict.addressed or runs_on):
            # A cup that is put down is as loud as a voice, and is nobody's talk.
            apart = finder.apart(first) if self._talk.had_voice_before(first, DOUBT_APART) else KEPT
            # Amid talk, two scraps in a row may be two people's: "okay", and then "five".
            is_pieced = verdict.continues and self._talk.quiet_before(first.start - MARGIN) < TALKING_SECONDS
            if is_pieced or apart < (SAME_SENTENCE if verdict.sure else DOUBT_APART):
                verdict = verdict.doubted()
        spot = spot_in(stretch, verdict, before.verdict.text if before else "", self._judge)
        ms = (time.perf_counter() - clock) * 1000
        return Said(
            stretch, verdict, first.start, ms, spot, follows_call=bool(before and before.is_wake_word)
        )

    def hear_again(self, said: Said, stop: int) -> Said:
        """With the wait after its last frame, `stop`, and then with a wider run-up too."""
        if stop - said.began > LONGEST_HEARD_AGAIN:
            return said
        clock = time.perf_counter()
        cuts = (
            self._finder.sound(said.began - before, stop + DOUBT_PAUSE) for before in (MARGIN, WIDE_RUN_UP)
        )
        in_murmur = DIN_DB < self._finder.above_lulls(said.stretch, DOUBT_APART) < SILENT_DB
        verdict = self._judge.hear_wider(said.verdict, cuts, said.stretch.rise_db > CLEAR_DB, in_murmur)
        return said._replace(verdict=verdict, ms=said.ms + (time.perf_counter() - clock) * 1000)

    def _rests_on_a_doubt(self, verdict: Verdict, before: Verdict) -> bool:
        """Earlier words are read as certain, so any word after a barely heard "five" would revive it."""
        meaning = verdict.meaning
        if before.sure or meaning is None or not verdict.continues:
            return False
        alone = (self._judge.understand(each.text) for each in (before, verdict))
        earlier, later = (each is not None and each.value == meaning.value for each in alone)
        return earlier and not later

    def _in_one_breath(self, call: Stretch, rest: Samples) -> Verdict | None:
        """A command is easier to recognise with its wake word in front, so the pause is cut out."""
        sound = np.concatenate([self._finder.sound(call.start - MARGIN, call.stop + SHORTEST), rest])
        verdict = self._judge.hear(sound)
        return verdict._replace(continues=True) if _is_a_command(verdict) else None

    def _command_within(self, stretch: Stretch) -> Verdict | None:
        """People go on talking before and after somebody calls out to the narrator."""
        part = self._finder.said_up(stretch, PAUSE)
        if not SHORTEST_COMMAND < part.stop - part.start < stretch.stop - stretch.start - MARGIN:
            return None
        verdict = self._judge.hear(self._finder.sound(part.start - MARGIN, part.stop + MARGIN))
        return verdict if _is_a_command(verdict) else None


def _is_a_command(verdict: Verdict) -> bool:
    return verdict.meaning is not None and verdict.addressed and verdict.meaning.value != WOKEN
