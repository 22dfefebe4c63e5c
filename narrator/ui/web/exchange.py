"""Where the game's thread and the server's meet: news goes one way, and taps and presses the other."""

import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from narrator.hosting.ports import News, Serving, Tap
from narrator.hosting.seating import Refused, Seats
from narrator.storage.phone_record import Seat
from narrator.story.story import Story
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.web.view import Public, View
from narrator.understanding.commands import Verb

CODE_DIGITS = 4


class Exchange:
    def __init__(self, story: Story, keyboard: LineKeyboard, code: str | None, seats: Sequence[Seat]) -> None:
        self.view = View(Public(story))
        self.code = code or f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.serving: Serving | None = None
        self._keyboard = keyboard
        self._publish: Callable[[View], None] = lambda view: None
        self._lock = threading.RLock()
        self._taps: list[Tap] = []
        # The seats that have tapped in the open round. Their pages show it only a moment later.
        self._tapped: set[int] = set()
        self.seats = Seats(lambda seating: self._change_public(seating=seating))
        self.seats.restore(seats)

    # For the game's thread.

    def use_story(self, story: Story) -> None:
        self._change_public(story=story)

    def show(self, news: News) -> None:
        with self._lock:
            self._become(self.view.after(news))

    def take_taps(self) -> list[Tap]:
        with self._lock:
            taps, self._taps = self._taps, []
            return taps

    # For the server's thread.

    def tap(self, key: str, round_: str, choice: str) -> None:
        with self._lock:
            own, public = self.view.own(key), self.view.public
            is_offered = own and own.turn and round_ == public.round and choice in own.turn.choices
            if not (own and is_offered) or own.seat in self._tapped:
                raise Refused("page.too_late")
            self._tapped.add(own.seat)
            self._taps.append(Tap(round_, own.seat, choice))
            if public.waiting is not None:
                self._keyboard.wake()

    def answer(self, moment: int, words: str) -> None:
        """Only to a public question: otherwise it could be taken for a secret choice on the keypad."""
        with self._lock:
            if self.view.public.question is None:
                raise Refused("page.too_late")
            self._press(moment, words)

    def command(self, moment: int, verb: Verb) -> None:
        with self._lock:
            # A pause is never late: it may have been pressed while the narrator was speaking.
            if verb is Verb.PAUSE and not self.view.public.paused:
                self._keyboard.add_pressed(verb, lasting=True)
            else:
                self._press(moment, verb)

    def _press(self, moment: int, line: str) -> None:
        if moment != self.view.public.moment or self._keyboard.has_pressed():
            raise Refused("page.too_late")
        self._change_public(moment=moment + 1)
        self._keyboard.add_pressed(line)

    def _change_public(self, **changes: Any) -> None:
        with self._lock:
            self._become(replace(self.view, public=replace(self.view.public, **changes)))

    def _become(self, view: View) -> None:
        """A change to a secret alone is sent with the next public one, so that its time tells nothing."""
        before, self.view = self.view.public, view
        if view.public.moment != before.moment:
            self._keyboard.forget_pressed()
        if view.public.round != before.round:
            self._tapped.clear()
        if view.public != before:
            self._publish(view)
