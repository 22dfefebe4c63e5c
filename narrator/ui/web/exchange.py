"""Where the game's thread and the server's meet: news goes one way, and taps and presses the other."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from narrator.hosting.ports import News, PageText, Serving, Tap
from narrator.hosting.seating import Refused, Seating, Seats
from narrator.rules.ways import Way
from narrator.script.steps import NO, NOBODY, Kind
from narrator.storage.phone_record import Seat
from narrator.story.story import Story
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.web.view import Public, View
from narrator.understanding.commands import Verb
from narrator.understanding.intents import Intent, Wish


class Exchange:
    def __init__(self, story: Story, keyboard: LineKeyboard, known: Sequence[Seat]) -> None:
        self.view = View(Public(story))
        self.serving: Serving | None = None
        self.seats = Seats(self._on_seating, known)
        self._keyboard = keyboard
        self._publish: Callable[[View], None] = lambda view: None
        self._lock = threading.RLock()
        self._taps: list[Tap] = []
        # The open round's taps, by seat. Their pages show them only a moment later.
        self._tapped: dict[int, str] = {}
        self._introduced: set[Seat] = set()

    # For the game's thread.

    def use_story(self, story: Story) -> None:
        self._change_public(story=story)

    def show(self, news: News) -> None:
        with self._lock:
            self._become(self.view.after(news))
            self._introduce_newcomers()

    def _introduce_newcomers(self) -> None:
        """Whoever has scanned between games joins as if the table had said so, and the deck is told anew."""
        public = self.view.public
        if (
            public.offer
            and public.offer.way is Way.PHONES
            and public.question
            and not public.seating.open_for
        ):
            new = [seat for seat in public.seating.waiting if seat not in self._introduced]
            names = tuple(seat.name for seat in new if seat.name and seat.name not in public.offer.names)
            if names and not self._keyboard.has_pressed():
                self._introduced.update(new)
                self._press(public.moment, PageText(Intent(Wish.JOIN, names=names)))

    def take_taps(self) -> list[Tap]:
        with self._lock:
            taps, self._taps = self._taps, []
            return taps

    # For the server's thread.

    def tap(self, key: str, round_: str, choice: str) -> None:
        with self._lock:
            own, public = self.view.own(key), self.view.public
            if not (own and round_ and round_ == public.round):
                raise Refused("page.too_late")
            # A phone sends its tap again if the reply was lost.
            if self._tapped.get(own.seat) == choice:
                return
            if own.seat in self._tapped or not (own.turn and own.turn.choices):
                raise Refused("page.no_choice")
            if choice not in own.turn.choices:
                raise Refused("page.not_allowed")
            self._tapped[own.seat] = choice
            self._taps.append(Tap(round_, own.seat, choice))
            if public.waiting is not None:
                self._keyboard.wake()

    def answer(self, moment: int, values: Sequence[str], sender: str) -> None:
        """One of the open question's own answers or, where it asks for seats, several."""
        with self._lock:
            if (question := self.view.public.question) is None or moment != self.view.public.moment:
                raise Refused("page.too_late")
            offered = question.choices if question.labels else ()
            is_one_too_many = values[1:] and (question.kind is not Kind.SEATS or NOBODY in values)
            if is_one_too_many or not values or not set(values) <= set(offered):
                raise Refused("page.not_allowed")
            self.write(moment, " ".join(values), sender)

    def answer_as(self, seat: int, choice: str, sender: str) -> None:
        with self._lock:
            self.answer(self.view.public.moment, [choice], sender)
            self._taps.append(Tap("", seat, choice))

    def write(self, moment: int, words: str, sender: str) -> None:
        with self._lock:
            public, claim = self.view.public, self.view.public.seating.claim
            # With eyes shut, it could be taken for a secret choice on the keypad.
            if public.status.dark and public.question is None:
                raise Refused("page.too_late")
            if claim and claim.sender == sender and words != NO:
                raise Refused("page.own_claim")
            self._press(moment, PageText(words))

    def command(self, moment: int, verb: str) -> None:
        with self._lock:
            public = self.view.public
            # A pause is never late: it may have been pressed while the narrator was speaking.
            if verb == Verb.PAUSE and not public.paused:
                self._keyboard.add_pressed(verb, lasting=True)
            elif verb in public.buttons:
                self._press(moment, verb)
            else:
                raise Refused("page.not_allowed")

    def _press(self, moment: int, line: str) -> None:
        if moment != self.view.public.moment or self._keyboard.has_pressed():
            raise Refused("page.too_late")
        self._change_public(moment=moment + 1)
        self._keyboard.add_pressed(line)

    def _on_seating(self, seating: Seating) -> None:
        self._change_public(seating=seating)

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
