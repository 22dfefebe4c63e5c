"""Listens to a stream of samples and reports each stretch of speech as an answer, a command or neither."""

import time
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from narrator.speech.expected import Expected, Heard
from narrator.speech.hearing.in_context import DOUBT_PAUSE, InContext, Said
from narrator.speech.hearing.nominations import Spot
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.stretches import (
    FRAME,
    FRAMES_A_SECOND,
    MARGIN,
    PAUSE,
    SHORTEST,
    StretchFinder,
    frames,
)
from narrator.speech.hearing.talk import TALKING_SECONDS, Talk
from narrator.speech.hearing.text import words_of
from narrator.speech.hearing.verdict import Judge
from narrator.speech.sound.samples import Samples

# People pause for longer than usual between two codes, and before a correction.
LONG_PAUSE = frames(0.9)
# Speech as short as one word is recognised early in the pause after it, while the rest of that passes.
ONE_WORD, FIRST_LOOK = frames(1.0), frames(0.2)
# An answer that nobody is likely to add to is taken after this much. The comma in "yes, no wait" is shorter.
QUICK_PAUSE = frames(0.32)
# Speech that goes on for longer is cut, at the quietest moment near the end.
LONGEST, LONGEST_AMID_TALK, NEAR_THE_END = frames(7.2), frames(4.5), frames(1.2)
# In a file cut close round one word there is no room to measure, so silence is put after it.
BARE_WORD = frames(1.2)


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
        self._context = InContext(self._finder, self._talk, self._judge)
        # What has been recognised while its speaker may still go on.
        self._held: Said | None = None
        self._spot: Spot | None = None

    def forget_room(self) -> None:
        """For sound that comes from somewhere else, such as another file."""
        self._finder = StretchFinder()
        self._talk = Talk(self._finder)
        self.start(self._judge.expected)

    @property
    def in_speech(self) -> bool:
        return self._speaking or bool(self._spot) or self._context.is_awake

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
        self._context.end_sentence()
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
            said = self._context.recognise(stretch._replace(stop=cut), margin=0)
            # In the middle of a long sentence, only what nobody says by chance can count.
            if not (expected.amid_talk or said.verdict.addressed):
                said = said._replace(verdict=said.verdict._replace(meaning=None))
            return self._report(said)

        quiet = pause + DOUBT_PAUSE if ended else finder.now - stretch.stop
        one_word = stretch.stop - stretch.start < ONE_WORD and not expected.amid_talk
        if quiet < (FIRST_LOOK if one_word else pause):
            return None
        if self._held is None or abs(self._held.stretch.stop - stretch.stop) > SHORTEST:
            self._held = self._context.recognise(stretch, MARGIN)
        said, verdict = self._held, self._held.verdict
        is_answer = verdict.meaning is not None and not (
            verdict.addressed or self._judge.is_in_passing(verdict)
        )
        doubtful = is_answer and (verdict.is_narrow or not verdict.sure)
        if doubtful:
            pause = DOUBT_PAUSE
        elif self._is_unhurried():
            pause = LONG_PAUSE
        elif verdict.sure and one_word and _is_complete(verdict.text, expected):
            pause = QUICK_PAUSE
        if quiet < pause and not stretch.resumed:
            return None
        finder.move_on(stretch.stop if stretch.resumed else finder.now)
        if expected.amid_talk or verdict.addressed:
            return self._report(said)
        if not finder.stands_out(stretch) or (doubtful and stretch.resumed):
            # It may be no more than a loud syllable in talk that goes on.
            said, doubtful = said._replace(verdict=verdict.doubted()), is_answer
        return self._report(self._context.hear_again(said, stretch.stop) if doubtful else said)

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
        said = Said(spot.stretch, verdict, spot.stretch.start, (time.perf_counter() - clock) * 1000)
        return self._report(said)

    def _is_unhurried(self) -> bool:
        meaning = self._held.verdict.meaning if self._held else None
        return meaning is not None and meaning.sure and str(meaning.value) in self._judge.expected.unhurried

    def _report(self, said: Said) -> Heard | None:
        self._held, self._speaking = None, False
        verdict = said.verdict
        if not verdict.text:
            return None
        # A pass must not end the turn while the nomination before it is still to be heard again.
        is_another = verdict.sure and not (verdict.addressed or self._judge.is_in_passing(verdict))
        if is_another and not said.spot and (closer := self._look_closer(ended=True)):
            return closer
        # Nobody wants a discussion interrupted to be asked about a near miss.
        is_worth_it = verdict.sure or verdict.addressed or self._judge.is_in_passing(verdict)
        counts = is_worth_it or not self._judge.expected.amid_talk
        meaning = verdict.meaning if counts and not said.spot else None
        self._spot = said.spot or (None if meaning else self._spot)
        self._context.remember(said, was_taken=meaning is not None)
        if said.is_wake_word:
            return None
        # The margin is left out, so that the soft start of a word is not taken for talk before it.
        quiet = self._talk.quiet_before(said.began - MARGIN, said.stretch.peak_db)
        seconds = (self._finder.now - said.began) / FRAMES_A_SECOND
        heard = Heard(None, ms=said.ms, text=verdict.text, seconds=seconds, quiet_before=quiet)
        if meaning is None:
            self._talk.note_words(said.stretch.stop, said.stretch.peak_db)
            return replace(heard, addressed=said.follows_call)
        self._talk.excuse(said.began - MARGIN)
        return replace(heard, value=meaning.value, sure=meaning.sure, addressed=meaning.addressed)


def _is_complete(text: str, expected: Expected) -> bool:
    """A seat or a number is often corrected, and a word such as "sorry" or "right" begins a sentence."""
    is_listed = any(words_of(text) == words_of(form) for forms in expected.answers.values() for form in forms)
    return is_listed and not any(value[:1].isdecimal() for value in expected.answers)


def _means_something(heard: Heard | None) -> bool:
    return heard is not None and heard.value is not None
