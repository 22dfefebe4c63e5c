"""Feeds the recogniser what the microphone hears, and never the narrator's own voice.

While a line is spoken, it takes the canceller's sound. Afterwards it takes the microphone's own, from where
the line's echo ends, so an answer that waits for the end never depends on the canceller.
"""

import threading
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from narrator.errors import NarratorError
from narrator.speech.expected import Expected, Heard
from narrator.speech.microphone_faults import MicrophoneFaults
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import echo
from narrator.speech.sound.canceller import Canceller
from narrator.speech.sound.clock import Clock
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.mixer import LastWords
from narrator.speech.sound.ring import KEPT, Ring
from narrator.speech.sound.samples import RATE

if TYPE_CHECKING:
    from narrator.speech.hearing.ears import Ears

POLL_SECONDS = 0.05
# The most that is fed at once, so that catching up can be interrupted.
FEED_AT_ONCE = RATE // 10
# A new question takes no notice of what was said longer ago than this.
STALE = 2 * RATE
# The echo is sought this long after a line. No answer can be over by then, so it delays nothing.
ECHO_WAIT = int(0.6 * RATE)
# The delay to assume until one is measured. No echo was audible, so erring short is safe.
UNMEASURED_DELAY = int(0.1 * RATE)
# A sound that is over this soon after a line, and is no answer, was the last of the room's ringing.
NO_TALK_WITHIN = int(0.7 * RATE)
# Speech that runs past a line's echo is taken from the canceller for this much longer, while the room rings.
CANCEL_AFTER = int(0.45 * RATE)
# A near miss that was said over a line is asked about only if the line ends within this long.
NEAR_MISS_LASTS = 4 * RATE
# The chime, the room's ringing after it, and some slack.
CHIME_LASTS = RATE


class Listener:
    def __init__(self, microphone: Microphone, notices: NoticeQueue, played: Ring, clock: Clock) -> None:
        self._clock = clock
        self.failed = False
        # What was understood for sure during a line, until it is taken.
        self.early: Heard | None = None
        self._near_miss: tuple[Heard, int] | None = None
        self._canceller = Canceller(microphone, played)
        self._breaks = 0
        # What is listened for during the line. None once the microphone's own sound is in use again.
        self._during_line: Expected | None = None
        self._listened_since_line = False
        self._microphone = microphone
        self._notices = notices
        self._ears: Ears | None = None
        self._loading: threading.Thread | None = None
        self._expected: Expected | None = None
        self._place = 0
        self._delay = UNMEASURED_DELAY
        # With no echo the shorter of the last two stands in, so one false match can't clip every answer.
        self._measured = deque([UNMEASURED_DELAY], maxlen=2)
        self._words: LastWords | None = None
        self._echo_skipped = True
        self._chimed_at: int | None = None
        self._faults = MicrophoneFaults(microphone, notices)

    @property
    def in_speech(self) -> bool:
        return (ears := self._ears) is not None and self._expected is not None and ears.in_speech

    @property
    def talking(self) -> bool:
        return (ears := self._ears) is not None and ears.talking

    @property
    def hearing_an_answer(self) -> bool:
        return (expected := self._expected) is not None and not expected.amid_talk and self.in_speech

    def load(self, open_ears: Callable[[], "Ears"]) -> None:
        """In the background. What is said meanwhile waits in the microphone."""
        self.close()
        self.failed = False
        self._loading = threading.Thread(target=self._load, args=[open_ears], name="ears", daemon=True)
        self._loading.start()

    def give_up(self, reason: str) -> None:
        self.failed = True
        self._notices.post(Notice.NO_EARS, reason)

    def close(self) -> None:
        if self._loading:
            self._loading.join()
        self._ears = self._expected = None

    def forget(self) -> None:
        """What was heard so far is no answer to whatever is asked next."""
        self._expected = self._during_line = self.early = self._near_miss = None
        self._place = self._microphone.now

    def begin_line(self, expected: Expected | None) -> None:
        """Lines in a row that listen for the same thing are one listening, so speech may span them."""
        if expected is None or expected != self._during_line or self._listened_since_line:
            self.forget()
            if expected and expected.answers and not expected.was_asked:
                self._canceller.await_question()
        self._during_line, self._listened_since_line = expected, False

    def listen_during_line(self) -> None:
        """Hears what has come in, without waiting. The canceller learns even if nothing is listened for."""
        if self.failed:
            return
        self._catch_up()
        ears, expected, clean = self._ears, self._during_line, self._canceller.clean
        while ears and expected and not self.early and self._place + echo.CHIME_REACH < clean.place:
            heard = self._feed(ears, expected, clean, 0)
            if heard and heard.value and heard.sure:
                self.early, self._near_miss = heard, None
            elif heard and heard.value:
                # It may be only talk, which is no reason to keep the question from the table.
                self._near_miss = heard, self._place

    def take_early(self) -> Heard | None:
        heard, self.early, self._listened_since_line = self.early, None, True
        return heard

    @property
    def being_answered(self) -> bool:
        """Somebody began during the line, and needs no chime to prompt them."""
        speaking = self.in_speech or self._canceller.gate.holds_voice
        return self._during_line is not None and (speaking or self._near_miss is not None)

    def expect_chime(self) -> None:
        self._chimed_at = self._microphone.now

    def listen(
        self, expected: Expected, words: LastWords | None, seconds: float, interrupted: Callable[[], bool]
    ) -> Heard | None:
        """`words` is the last thing that the narrator said."""
        if words is not self._words:
            self._words, self._echo_skipped = words, False
        deadline = self._clock.now() + seconds
        while not interrupted():
            patience = max(0.0, min(POLL_SECONDS, deadline - self._clock.now()))
            if self._ears is None:
                self._clock.sleep(patience)
            elif heard := self._listen_once(self._ears, expected, patience):
                return heard
            if self._clock.now() >= deadline:
                break
        return None

    def _load(self, open_ears: Callable[[], "Ears"]) -> None:
        try:
            self._ears = open_ears()
        except NarratorError as error:
            self.give_up(str(error))
        except Exception as error:  # With a broken library the game goes on, typed.
            self.give_up(f"The recogniser won't load ({error}): run `narrator setup`.")

    def _listen_once(self, ears: "Ears", expected: Expected, patience: float) -> Heard | None:
        if self._during_line and (heard := self._finish_line(ears, expected, patience)):
            return heard
        if self._during_line is None and self._skip_echo(patience):
            return self._feed(ears, expected, self._microphone, patience)
        return None

    def _catch_up(self) -> None:
        self._canceller.catch_up()
        if self._breaks != self._canceller.breaks and self._during_line:
            self._expected = None
            self._place = max(self._place, self._canceller.clean.place)
        self._breaks = self._canceller.breaks

    def _finish_line(self, ears: "Ears", expected: Expected, patience: float) -> Heard | None:
        """Stays with the canceller to the end of the line's echo, and past it if somebody is speaking."""
        canceller, place = self._canceller, self._place
        if place + echo.CHIME_REACH >= canceller.clean.place:
            self._microphone.wait_for(self._microphone.place + 1, patience)
        self._catch_up()
        end = self._words.at + canceller.delay if self._words else 0
        if not canceller.gate.works:
            # The gate may have kept back the start of an answer.
            self._expected, self._place = None, min(place, end) if self._words else place
        elif self._place + FEED_AT_ONCE >= end and not (self.in_speech or canceller.gate.holds_voice):
            self._expected = None
        elif self._place < end + CANCEL_AFTER:
            if heard := self._feed(ears, expected, canceller.clean, 0):
                self._near_miss = None if heard.value else self._near_miss
            return heard
        else:
            self._echo_skipped, self._delay = True, canceller.delay
        asked, near_miss = self._during_line, self._near_miss
        self._during_line = self._near_miss = None
        if near_miss and asked == expected and end - near_miss[1] < NEAR_MISS_LASTS and not self.in_speech:
            return near_miss[0]
        return None

    def _skip_echo(self, patience: float) -> bool:
        """Moves on to the end of the narrator's own voice, once enough has come in to tell where that is."""
        words, microphone = self._words, self._microphone
        if words is None or self._echo_skipped:
            return True
        if not microphone.wait_for(words.at + ECHO_WAIT, patience):
            return False
        measured = echo.find_delay(words, microphone)
        self._delay = min(self._measured) if measured is None else measured
        end = words.at + self._delay
        if not microphone.wait_for(end + echo.LONGEST_RING, patience):
            return False
        self._place = max(self._place, echo.end_of_ringing(end, microphone))
        self._echo_skipped = True
        if measured is not None:
            self._measured.append(measured)
        return True

    def _feed(self, ears: "Ears", expected: Expected, sound: Ring, patience: float) -> Heard | None:
        if expected != self._expected or self._place < sound.place - KEPT:
            self._place = max(self._place, sound.place - STALE)
            self._expected = expected
            ears.start(expected)
        chiming = self._chimed_at is not None and self._place < self._chimed_at + self._delay + CHIME_LASTS
        ahead = echo.CHIME_REACH if chiming else 0
        if not sound.wait_for(self._place + ahead + 1, patience):
            return None
        start, end = self._place, min(sound.place - ahead, self._place + FEED_AT_ONCE)
        self._place = end
        if sound is self._microphone:
            self._faults.check(end - start, expected.amid_talk)
        ears.may_hurry = self._canceller.gate.works
        heard = ears.feed(echo.without_chime(start, end, sound) if chiming else sound.between(start, end))
        too_soon = self._words is not None and self._place < self._words.at + self._delay + NO_TALK_WITHIN
        return None if heard and heard.value is None and too_soon else heard
