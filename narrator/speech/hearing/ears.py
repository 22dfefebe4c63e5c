"""Listens to a stream of samples and reports each stretch of speech as an answer, a command or neither."""

import time
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from narrator.speech.expected import ACT_ABOVE, ASK_ABOVE, AT_ONCE_ABOVE, WOKEN, Expected, Heard, Pause
from narrator.speech.hearing.confidence import Confidence, Evidence
from narrator.speech.hearing.reading import Reader, Reading
from narrator.speech.hearing.recogniser import Recogniser
from narrator.speech.hearing.stretches import FRAME, FRAMES_A_SECOND, MARGIN, Stretch, StretchFinder, frames
from narrator.speech.hearing.talk import TALKING_SECONDS, Talk
from narrator.speech.sound.samples import Samples

# Speech as short as this is recognised early in the pause after it, while the rest of that passes.
ONE_WORD = frames(1.0)
# Anything shorter is a click.
SHORTEST = frames(0.08)
# Speech that goes on for longer is cut, at the quietest moment near the end.
LONGEST, LONGEST_AMID_TALK, NEAR_THE_END = frames(7.2), frames(4.5), frames(1.2)
# Words this soon after others, and not this much louder, may end the same sentence.
SAME_SENTENCE, SAME_DB = frames(0.8), 10.0
# A wake word waits this long for the rest. So long a run of a speech's softer words is heard too.
AWAKE = UNBROKEN = frames(3)
# A doubtful answer no longer than the first is heard again, with the second before it and the wait after.
HEARD_TWICE, RUN_UP = frames(1.6), frames(0.66)
# In a file cut close round one word there is no room to measure, so silence is put after it.
BARE_WORD = frames(1.2)


class _Said(NamedTuple):
    stretch: Stretch
    reading: Reading
    ms: float
    # The first frame of its sentence, which may be in an earlier stretch.
    began: int
    follows_call: bool


class Ears:
    def __init__(self, recogniser: Recogniser, confidence: Confidence, hears_twice: bool = False) -> None:
        self._recogniser, self._confidence, self._hears_twice = recogniser, confidence, hears_twice
        self._reader = Reader(Expected(""))
        # Whether a correction could be heard over the narrator's reply.
        self.may_hurry = False
        self.forget_room()

    def start(self, expected: Expected) -> None:
        """Begins a fresh listening. Half-heard speech is dropped, and what is known of the room is kept."""
        if expected != self._reader.expected:
            self._reader = Reader(expected)
            self._recogniser.expect(expected)
        self._finder.restart()
        self._unread: Samples = np.zeros(0, np.float32)
        self._speaking = self._was_called = False
        # What has been recognised while its speaker may still go on, and the last that was not taken.
        self._held: _Said | None = None
        self._before: _Said | None = None

    def forget_room(self) -> None:
        """For sound that comes from somewhere else, such as another file."""
        self._finder = StretchFinder()
        self._talk = Talk(self._finder)
        self.start(self._reader.expected)

    @property
    def in_speech(self) -> bool:
        return self._speaking or self._is_awake(self._finder.now)

    @property
    def talking(self) -> bool:
        """Voices that said nothing to the narrator were heard within the last few seconds."""
        return self._talk.quiet_before(self._finder.now) < TALKING_SECONDS

    def feed(self, samples: Samples) -> Heard | None:
        """Stops at the first answer or command. Samples beyond it are heard on the next call."""
        self._unread = np.concatenate([self._unread, samples])
        heard = None
        while len(self._unread) >= FRAME and not (heard and heard.value):
            frame, self._unread = self._unread[:FRAME], self._unread[FRAME:]
            self._finder.push(frame)
            self._talk.listen()
            heard = self._listen(ended=False) or heard
        return heard

    def finish(self) -> Heard | None:
        """The sound or the time has ended: judges whatever was being said."""
        silence = BARE_WORD if 0 < self._finder.now < BARE_WORD else 0
        heard = self.feed(np.zeros(silence * FRAME, np.float32))
        while not (heard and heard.value) and self._finder.loudest(frames(Pause.USUAL)):
            heard = self._listen(ended=True) or heard
        return heard

    def _listen(self, ended: bool) -> Heard | None:
        finder, expected = self._finder, self._reader.expected
        gap = frames(max(Pause.USUAL, self._pause()))
        stretch = finder.loudest(gap)
        self._speaking = stretch is not None
        if stretch is None:
            return None
        if stretch.stop > (limit := stretch.start + (LONGEST_AMID_TALK if expected.amid_talk else LONGEST)):
            finder.move_on(cut := finder.quietest(limit - NEAR_THE_END, limit))
            said = self._recognise(stretch._replace(stop=cut), margin=0)
            # In the middle of a long sentence, only what nobody says by chance can count.
            odds = said.reading.odds
            counts = odds and (expected.amid_talk or odds.addressed)
            return self._report(said, self._chance(said) if counts else 0)

        quiet = frames(Pause.LONG) if ended else finder.now - stretch.stop
        one_word = stretch.stop - stretch.start < ONE_WORD and not expected.amid_talk
        if quiet < (frames(Pause.HURRIED) if one_word else gap):
            return None
        if self._held is None or abs(self._held.stretch.stop - stretch.stop) > SHORTEST:
            self._held = self._recognise(stretch, MARGIN)
        meaning, chance, pause = self._held.reading.meaning, self._chance(self._held), self._pause()
        is_sure = meaning and (meaning.sure or meaning.is_nod) and chance > AT_ONCE_ABOVE
        if is_doubtful := meaning and not (is_sure or meaning.addressed):
            # A scrap of talk has more after it, so a doubtful answer waits to see whether it stands alone.
            pause = Pause.LONG
        if quiet < frames(pause) and not stretch.resumed:
            return None
        finder.move_on(stretch.stop if stretch.resumed else finder.now)
        if is_doubtful and self._hears_twice and chance > ASK_ABOVE and not expected.amid_talk:
            chance = self._second_opinion(self._held, chance)
        return self._report(self._held, chance)

    def _second_opinion(self, said: _Said, chance: float) -> float:
        """With the sound around it, a scrap of talk becomes part of other words, and an answer is plainer."""
        if said.stretch.stop - said.began > HEARD_TWICE:
            return chance
        sound = self._finder.sound(said.began - RUN_UP, said.stretch.stop + frames(Pause.LONG))
        # A share of one half leaves the odds as they were.
        odds = chance * 2 * self._reader.share_of(said.reading, self._recogniser.transcribe(sound, bool))
        return odds / (odds + 1 - chance)

    def _pause(self) -> float:
        text, meaning, _ = self._held.reading if self._held else Reading("")
        value = meaning.value if meaning and meaning.sure else None
        return self._reader.expected.pause_after(value, text, self.may_hurry)

    def _is_awake(self, at: int) -> bool:
        return self._was_called and self._before is not None and at - self._before.stretch.stop < AWAKE

    def _recognise(self, stretch: Stretch, margin: int) -> _Said:
        clock, finder, before = time.perf_counter(), self._finder, self._before
        start, follows_call = stretch.start - MARGIN, self._is_awake(stretch.start)
        text, began = "", stretch.start
        if before:
            last = before.stretch
            is_near = stretch.start - last.stop < SAME_SENTENCE and last.peak_db > stretch.peak_db - SAME_DB
            if is_near or follows_call:
                text, began = before.reading.text, last.start
            is_unbroken = self._reader.expected.in_passing and start - last.stop < UNBROKEN
            start = last.stop if is_unbroken and not follows_call else max(start, last.stop)
        sound = finder.sound(start, stretch.stop + margin)
        if before and follows_call:
            # A command is easier to recognise with its wake word in front, so the pause is cut out.
            sound = np.concatenate([finder.sound(began - MARGIN, before.stretch.stop + SHORTEST), sound])
        reading = Reading("")
        if stretch.stop - stretch.start >= SHORTEST:
            transcripts = self._recogniser.transcribe(sound, partial(self._reader.matters, before=text))
            reading = self._reader.read(transcripts, text)
        return _Said(stretch, reading, (time.perf_counter() - clock) * 1000, began, follows_call)

    def _chance(self, said: _Said) -> float:
        if said.reading.odds is None:
            return 0
        finder, stretch = self._finder, said.stretch
        evidence = Evidence(
            said.reading.odds,
            seconds=(stretch.stop - stretch.start) / FRAMES_A_SECOND,
            amid_talk=self._reader.expected.amid_talk,
            rise_db=stretch.rise_db,
            above_lulls_db=finder.above_lulls(stretch),
            above_before_db=stretch.peak_db - self._talk.loudest_before(stretch.start),
            above_after_db=finder.above_what_follows(stretch),
            seconds_since=(finder.now - stretch.stop) / FRAMES_A_SECOND,
        )
        return self._confidence(evidence)

    def _report(self, said: _Said, chance: float) -> Heard | None:
        self._held, self._speaking = None, False
        expected, (text, meaning, _) = self._reader.expected, said.reading
        is_clear = chance > ACT_ABOVE
        if meaning and expected.amid_talk and not (meaning.addressed or meaning.value in expected.in_passing):
            # Nobody wants a discussion interrupted to be asked about a near miss.
            meaning = meaning if meaning.sure and is_clear else None
        if chance <= ASK_ABOVE:
            meaning = None
        if not (text or meaning):
            return None
        self._was_called = meaning is not None and meaning.value == WOKEN
        self._before = said if self._was_called or not meaning else None
        if self._was_called:
            return None
        # The margin is left out, so that the soft start of a word is not taken for talk before it.
        quiet = self._talk.quiet_before(said.began - MARGIN, said.stretch.peak_db)
        seconds = (self._finder.now - said.began) / FRAMES_A_SECOND
        heard = Heard(None, ms=said.ms, text=text, seconds=seconds, quiet_before=quiet)
        if meaning is None:
            self._talk.note_words(said.stretch.stop, said.stretch.peak_db)
            return replace(heard, addressed=said.follows_call)
        self._talk.excuse(said.began - MARGIN)
        sure, is_nod = meaning.sure and is_clear, meaning.is_nod and is_clear
        return replace(heard, value=meaning.value, sure=sure, addressed=meaning.addressed, is_nod=is_nod)
