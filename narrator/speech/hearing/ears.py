"""Listens to a stream of samples and reports each stretch of speech as an answer, a command or neither."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from narrator.speech.expected import WOKEN, Expected, Heard
from narrator.speech.hearing.nominations import Spot, spot_in
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.stretches import (
    FRAME,
    FRAMES_A_SECOND,
    KEPT,
    MARGIN,
    SAME_DB,
    SHORTEST,
    Stretch,
    StretchFinder,
    frames,
)
from narrator.speech.hearing.talk import Talk
from narrator.speech.hearing.text import words_of
from narrator.speech.hearing.verdict import Judge, Verdict
from narrator.speech.sound.samples import Samples

# The quiet that ends a sentence. People pause for longer between two codes, and before a correction.
PAUSE, LONG_PAUSE = frames(0.44), frames(0.9)
# Speech as short as one word is recognised after less quiet than that, while the rest of it passes.
ONE_WORD, FIRST_LOOK = frames(1.0), frames(0.2)
# An answer that nobody is likely to add to is taken after this much. The comma in "yes, no wait" is shorter.
QUICK_PAUSE = frames(0.32)
# A near miss is asked about only if it stands alone: a scrap of talk has more before it or after it.
DOUBT_APART, DOUBT_PAUSE = frames(2.5), frames(0.9)
# Speech that goes on for longer is cut, at the quietest moment near the end.
LONGEST, LONGEST_AMID_TALK, NEAR_THE_END = frames(7.2), frames(4.5), frames(1.2)
# Words this soon after others may end the same sentence, and are read with them. A wake word waits longer.
SAME_SENTENCE, AWAKE = frames(0.8), frames(3)
# In a speech, the softer words between two loud stretches are heard too, if they last no longer than this.
UNBROKEN = frames(3)
SHORTEST_COMMAND = frames(0.6)
# So much of the sound before an answer shows whether it is part of running talk.
RUN_UP = frames(0.66)
# A near miss no longer than this is heard again with the wait after it, and then with a wider run-up too.
LONGEST_HEARD_AGAIN, WIDE_RUN_UP = frames(5.5), frames(1.1)
# A voice this far above the room is seldom a scrap of its talk.
CLEAR_DB = 24.0
# In a file cut close round one word there is no room to measure, so silence is put after it.
BARE_WORD = frames(1.2)
TALKING_SECONDS = 4.0


class _Said(NamedTuple):
    stretch: Stretch
    verdict: Verdict
    # The first frame of the sentence, which may be in an earlier stretch.
    began: int
    ms: float
    spot: Spot | None = None

    @property
    def is_wake_word(self) -> bool:
        return self.verdict.meaning is not None and self.verdict.meaning.value == WOKEN

    def is_awake(self, at: int) -> bool:
        return self.is_wake_word and at - self.stretch.stop < AWAKE

    def may_go_on(self, later: Stretch) -> bool:
        """Much softer words were somebody else's."""
        is_near = later.start - self.stretch.stop < SAME_SENTENCE
        return self.is_awake(later.start) or (is_near and self.stretch.peak_db > later.peak_db - SAME_DB)


class Ears:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._judge = Judge(recogniser, Expected(""))
        self.forget_room()

    def start(self, expected: Expected) -> None:
        """Begins a fresh listening. Half-heard speech is dropped, and what is known of the room is kept."""
        if expected != self._judge.expected:
            self._judge = Judge(self._recogniser, expected)
        self._finder.restart()
        self._unread: Samples = np.zeros(0, np.float32)
        self._speaking = False
        self._words_ended = -KEPT
        # What has been recognised while its speaker may still go on, and what was said before that.
        self._held: _Said | None = None
        self._before: _Said | None = None
        self._spot: Spot | None = None

    def forget_room(self) -> None:
        """For sound that comes from somewhere else, such as another file."""
        self._finder = StretchFinder()
        self._talk = Talk(self._finder)
        self.start(self._judge.expected)

    @property
    def in_speech(self) -> bool:
        return (
            self._speaking
            or bool(self._spot)
            or bool(self._before and self._before.is_awake(self._finder.now))
        )

    @property
    def talking(self) -> bool:
        """Voices that said nothing to the narrator were heard within the last few seconds."""
        return self._talk.quiet_before(self._finder.now) < TALKING_SECONDS

    def feed(self, samples: Samples) -> Heard | None:
        """Stops at the first answer or command. Samples beyond it are heard on the next call."""
        self._unread = np.concatenate([self._unread, samples])
        heard = None
        while len(self._unread) >= FRAME and not _means_something(heard):
            frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
            self._finder.push(frame)
            self._talk.listen()
            heard = self._look_closer(ended=False) or self._listen(ended=False) or heard
        return heard

    def finish(self) -> Heard | None:
        """The sound or the time has ended: judges whatever was being said."""
        silence = BARE_WORD if 0 < self._finder.now < BARE_WORD else 0
        heard = self.feed(np.zeros(silence * FRAME, np.float32))
        while not _means_something(heard) and self._finder.loudest(PAUSE):
            heard = self._listen(ended=True) or heard
        if not _means_something(heard):
            heard = self._look_closer(ended=True) or heard
        self._before = None
        return heard

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return self._recogniser.unknown_words(words)

    def _listen(self, ended: bool) -> Heard | None:
        finder, expected = self._finder, self._judge.expected
        pause = LONG_PAUSE if expected.in_a_row > 1 or self._is_unhurried() else PAUSE
        stretch = finder.loudest(pause)
        self._speaking = stretch is not None
        if stretch is None:
            return None
        if stretch.stop > (limit := stretch.start + (LONGEST_AMID_TALK if expected.amid_talk else LONGEST)):
            cut = finder.quietest(limit - NEAR_THE_END, limit)
            finder.move_on(cut)
            said = self._recognise(stretch._replace(stop=cut), margin=0)
            # In the middle of a long sentence, only what nobody says by chance can count.
            return self._report(said, counts=expected.amid_talk or said.verdict.addressed)

        quiet = pause + DOUBT_PAUSE if ended else finder.now - stretch.stop
        one_word = stretch.stop - stretch.start < ONE_WORD and not expected.amid_talk
        if quiet < (FIRST_LOOK if one_word else pause):
            return None
        if self._held is None or abs(self._held.stretch.stop - stretch.stop) > SHORTEST:
            self._held = self._recognise(stretch, MARGIN)
        said, verdict = self._held, self._held.verdict
        doubtful = verdict.meaning is not None and not (
            verdict.sure or verdict.addressed or self._is_in_passing(verdict)
        )
        if doubtful:
            pause = DOUBT_PAUSE
        elif self._is_unhurried():
            pause = LONG_PAUSE
        elif verdict.sure and one_word and _is_complete(verdict.text, expected):
            pause = QUICK_PAUSE
        if quiet < pause and not stretch.resumed:
            return None
        finder.move_on(stretch.stop if stretch.resumed else finder.now)
        if not (expected.amid_talk or verdict.addressed or finder.stands_out(stretch)):
            # It may be no more than a loud syllable in talk that goes on.
            return self._report(said._replace(verdict=verdict.doubted()), counts=True)
        return self._report(said, counts=not doubtful or self._is_worth_asking(said, stretch))

    def _is_worth_asking(self, near_miss: _Said, stretch: Stretch) -> bool:
        if stretch.resumed or self._judge.expected.amid_talk:
            return False
        if stretch.stop - near_miss.began > LONGEST_HEARD_AGAIN:
            return True
        stop = stretch.stop + DOUBT_PAUSE
        cuts = (self._finder.sound(near_miss.began - before, stop) for before in (MARGIN, WIDE_RUN_UP))
        return self._judge.holds_up(near_miss.verdict, cuts)

    def _recognise(self, stretch: Stretch, margin: int) -> _Said:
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
            verdict = self._judge.hear(
                sound, before.verdict.text if before else "", run_up, is_clear=stretch.rise_db > CLEAR_DB
            )
            if before and before.is_wake_word and not verdict.sure:
                verdict = self._in_one_breath(before.stretch, sound) or verdict
            if verdict.meaning is None and (
                self._judge.expected.amid_talk or self._judge.calls(verdict.text)
            ):
                verdict = self._command_within(stretch) or verdict
        if self._is_in_passing(verdict) and before and before.verdict.text and not verdict.continues:
            # It means nothing together with the words before the cut, as after "I won't".
            verdict = Verdict(verdict.text, None)
        if before and verdict.sure and self._rests_on_a_doubt(verdict, before.verdict):
            verdict = verdict.doubted()
        first = before.stretch if before and verdict.continues else stretch
        runs_on = self._is_in_passing(verdict) or (verdict.continues and self._judge.expected.amid_talk)
        if not (verdict.addressed or runs_on):
            # A cup that is put down is as loud as a voice, and is nobody's talk.
            apart = finder.apart(first) if self._talk.had_voice_before(first, DOUBT_APART) else KEPT
            # Amid talk, two scraps in a row may be two people's: "okay", and then "five".
            is_pieced = verdict.continues and self._talk.quiet_before(first.start - MARGIN) < TALKING_SECONDS
            if is_pieced or apart < (SAME_SENTENCE if verdict.sure else DOUBT_APART):
                verdict = verdict.doubted()
        spot = spot_in(stretch, verdict, before.verdict.text if before else "", self._judge)
        return _Said(stretch, verdict, first.start, (time.perf_counter() - clock) * 1000, spot)

    def _rests_on_a_doubt(self, verdict: Verdict, before: Verdict) -> bool:
        """Earlier words are read as certain, so "please" would make a barely heard "five" sure."""
        meaning = verdict.meaning
        if before.sure or meaning is None or not verdict.continues:
            return False
        alone = (self._judge.understand(each.text) for each in (before, verdict))
        earlier, later = (each is not None and each.value == meaning.value for each in alone)
        return earlier and not later

    def _look_closer(self, ended: bool) -> Heard | None:
        spot, clock = self._spot, time.perf_counter()
        if spot is None or (self._finder.now < spot.stretch.stop and not ended):
            return None
        self._spot = None
        verdict = spot.heard(self._judge, self._finder.sound(spot.stretch.start, spot.stretch.stop))
        if not verdict.meaning:
            return None
        # The rest of the run must not give the same nomination again.
        self._finder.move_on(self._finder.now)
        said = _Said(spot.stretch, verdict, spot.stretch.start, (time.perf_counter() - clock) * 1000)
        return self._report(said, counts=True)

    def _is_unhurried(self) -> bool:
        meaning = self._held.verdict.meaning if self._held else None
        return meaning is not None and meaning.sure and str(meaning.value) in self._judge.expected.unhurried

    def _is_in_passing(self, verdict: Verdict) -> bool:
        meaning = verdict.meaning
        return (
            meaning is not None and meaning.value in self._judge.expected.in_passing and not meaning.addressed
        )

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

    def _report(self, said: _Said, counts: bool) -> Heard | None:
        self._held, self._speaking = None, False
        verdict = said.verdict
        if not verdict.text:
            return None
        # A pass must not end the turn while the nomination before it is still to be heard again.
        is_another = verdict.sure and not (verdict.addressed or self._is_in_passing(verdict))
        if is_another and not said.spot and (closer := self._look_closer(ended=True)):
            return closer
        self._words_ended = said.stretch.stop
        # Nobody wants a discussion interrupted to be asked about a near miss.
        if self._judge.expected.amid_talk:
            counts &= verdict.sure or verdict.addressed or self._is_in_passing(verdict)
        meaning = verdict.meaning if counts and not said.spot else None
        self._spot = said.spot or (None if meaning else self._spot)
        self._before = said if said.is_wake_word or not meaning else None
        if said.is_wake_word:
            return None
        # The margin is left out, so that the soft start of a word is not taken for talk before it.
        quiet = self._talk.quiet_before(said.began - MARGIN, said.stretch.peak_db)
        seconds = (self._finder.now - said.began) / FRAMES_A_SECOND
        heard = Heard(None, ms=said.ms, text=verdict.text, seconds=seconds, quiet_before=quiet)
        if meaning is None:
            self._talk.note_words(said.stretch.stop, said.stretch.peak_db)
            return heard
        self._talk.excuse(said.began - MARGIN)
        return replace(heard, value=meaning.value, sure=meaning.sure, addressed=meaning.addressed)


def _is_complete(text: str, expected: Expected) -> bool:
    """A seat or a number is often corrected, and a word such as "sorry" or "right" begins a sentence."""
    is_listed = any(words_of(text) == words_of(form) for forms in expected.answers.values() for form in forms)
    return is_listed and not any(value[:1].isdecimal() for value in expected.answers)


def _is_a_command(verdict: Verdict) -> bool:
    return verdict.meaning is not None and verdict.addressed and verdict.meaning.value != WOKEN


def _means_something(heard: Heard | None) -> bool:
    return heard is not None and heard.value is not None
