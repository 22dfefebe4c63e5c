"""Which phone holds which seat. The game's thread and the server's both change it."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from narrator.errors import BadInput
from narrator.storage.phone_record import Seat
from narrator.story.story import Story
from narrator.story.text import clean_name
from narrator.understanding.vocabulary import Vocabulary


class Refused(Exception):
    """A page asked for something that can't be done. The cue says why, in the story's language."""

    def __init__(self, cue: str) -> None:
        self.cue = cue


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Claim:
    """A new phone has asked for a seat."""

    seat: int
    key: str
    # Where it asked from. Nothing from there counts as the table's agreement.
    sender: str


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...] = ()
    # While people may join and change places, the story that they are joining.
    open_for: Story | None = None
    # Nobody has said how many are playing, so a newcomer who finds no free seat is given one.
    grows: bool = False
    claim: Claim | None = None
    # Newcomers who will be seated for the next game.
    waiting: tuple[Seat, ...] = ()

    @property
    def names(self) -> tuple[str | None, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def free(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats, 1) if not seat.key]

    @property
    def can_grow(self) -> bool:
        return self.open_for is not None and len(self.seats) < self.open_for.rulebook.most_players

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats, 1) if seat.key == key), None)

    @property
    def can_drop_free(self) -> bool:
        fewest = self.open_for.rulebook.fewest_players if self.open_for else len(self.seats)
        return bool(self.free) and len(self.seats) - len(self.free) >= fewest

    def is_claiming(self, key: str) -> bool:
        return self.claim is not None and self.claim.key == key

    def holder(self, key: str) -> Seat | None:
        return next((seat for seat in (*self.seats, *self.waiting) if seat.key == key), None)


class Seats:
    def __init__(self, on_change: Callable[[Seating], None], known: Sequence[Seat] = ()) -> None:
        self.now = Seating()
        # Phones of an earlier table, or from before a restart. Each is seated again if it turns up.
        self.known = tuple(known)
        self._on_change = on_change
        self._lock = threading.RLock()

    def clear(self) -> None:
        """For a new table, which can't count on any phone of the last."""
        self.known = self.now.seats or self.known
        self.restore(())

    def restore(self, seats: Sequence[Seat]) -> None:
        waiting = tuple(seat for seat in self.now.waiting if seat.key not in {s.key for s in seats})
        self._change(seats=tuple(seats), waiting=waiting, open_for=None, claim=None)

    def arrange(self, names: Sequence[str | None]) -> None:
        """For the next game. A phone follows its player's name, so a newcomer never gets another's."""
        with self._lock:
            keys = {_plain(seat.name): seat.key for seat in (*self.now.waiting, *self.now.seats) if seat.name}
            if not any(names) and len(names) == len(self.now.seats):
                names = self.now.names
            self.restore([Seat(name, keys.get(_plain(name))) for name in names])

    def renamed(self, new_names: Mapping[str, str]) -> None:
        """The table has corrected these names between games."""
        with self._lock:
            self.restore([replace(s, name=new_names.get(s.name or "", s.name)) for s in self.now.seats])

    def open(self, story: Story) -> None:
        with self._lock:
            seats, waiting = self.now.seats or (Seat(),) * story.rulebook.fewest_players, self.now.waiting
            self._change(seats=seats, open_for=story, grows=bool(waiting) or not self.now.seats, waiting=())
            for newcomer in waiting:
                with suppress(Refused):
                    self.join(story, newcomer.name or "", None, newcomer.key or "")

    def close(self) -> Seating:
        self._change(open_for=None)
        return self.now

    def reopen(self, story: Story) -> None:
        self._change(open_for=story)

    def join(self, story: Story, name: str, number: int | None, key: str) -> None:
        """With no number, it takes the seat of that name, or else any free one. Twice is the same as once."""
        with self._lock:
            if self.now.holder(key):
                return
            if self.now.open_for is None:
                if len(self.now.waiting) >= story.rulebook.most_players:
                    raise Refused("page.full")
                self._change(waiting=(*self.now.waiting, Seat(self._checked(story, name, None), key)))
            else:
                self._take_seat(story, name, number, key)

    def _take_seat(self, story: Story, name: str, number: int | None, key: str) -> None:
        if name.strip() and any(seat.key and _plain(seat.name) == _plain(name) for seat in self.now.seats):
            raise Refused("page.name_taken")
        with self._editing() as seats:
            number = number or self._seat_for(name, seats)
            if (seat := _at(seats, number)).key:
                raise Refused("page.seat_taken")
            seats[number - 1] = Seat(self._checked(story, name.strip() or seat.name or "", number), key)

    def welcome_back(self, story: Story, key: str) -> None:
        """A known phone has turned up. It gets its old place if that is free."""
        with self._lock, suppress(Refused):
            for number, seat in enumerate(self.known, 1):
                if seat.key == key:
                    is_free = self.now.seats[number - 1 : number] == (Seat(),)
                    self.join(story, seat.name or "", number if is_free else None, key)

    def leave(self, key: str) -> None:
        with self._lock:
            if number := self.now.seat_of(key):
                self.vacate(number)
            self._change(waiting=tuple(seat for seat in self.now.waiting if seat.key != key))

    def guess(self, number: int, gang: tuple[int, ...]) -> None:
        """The first guess stands, or whoever waited longest would know most."""
        with self._lock:
            seats = list(self.now.seats)
            seats[number - 1] = replace(seats[number - 1], guess=seats[number - 1].guess or gang)
            self._change(seats=tuple(seats))

    def rename(self, number: int, name: str) -> None:
        with self._editing() as seats:
            seats[number - 1] = replace(_at(seats, number), name=self._checked(self._story(), name, number))

    def swap(self, one: int, other: int) -> None:
        with self._editing() as seats:
            seats[one - 1], seats[other - 1] = _at(seats, other), _at(seats, one)

    def vacate(self, number: int) -> None:
        with self._editing() as seats:
            _at(seats, number)
            seats[number - 1] = Seat()

    def add(self) -> None:
        with self._editing() as seats:
            if not self.now.can_grow:
                raise Refused("page.full")
            seats.append(Seat())

    def remove(self, number: int) -> None:
        with self._editing() as seats:
            _at(seats, number)
            if len(seats) <= self._story().rulebook.fewest_players:
                raise Refused("page.too_few")
            del seats[number - 1]

    def drop_free(self) -> None:
        with self._editing() as seats:
            if not self.now.can_drop_free:
                raise Refused("page.too_few")
            seats[:] = [seat for seat in seats if seat.key]

    def claim(self, claim: Claim) -> None:
        """There is one at a time, so the table always knows which phone it is agreeing to."""
        with self._lock:
            _at(self.now.seats, claim.seat)
            if self.now.claim not in (None, claim):
                raise Refused("page.claim_waits")
            if not self.now.holder(claim.key):
                self._change(claim=claim)

    def settle_claim(self, claim: Claim, granted: bool) -> None:
        """Whichever of the table and the old phone comes first settles it."""
        with self._lock:
            if self.now.claim == claim:
                seats = list(self.now.seats)
                if granted:
                    seats[claim.seat - 1] = replace(seats[claim.seat - 1], key=claim.key)
                self._change(seats=tuple(seats), claim=None)

    def _seat_for(self, name: str, seats: list[Seat]) -> int:
        free = self.now.free
        for wanted in (_plain(name), ""):
            for number in free:
                if _plain(seats[number - 1].name) == wanted:
                    return number
        if not (self.now.grows and self.now.can_grow):
            raise Refused("page.choose_seat" if free else "page.full")
        seats.append(Seat())
        return len(seats)

    def _checked(self, story: Story, typed: str, number: int | None) -> str:
        everyone = enumerate((*self.now.seats, *self.now.waiting), 1)
        others = [seat.name for place, seat in everyone if seat.name and place != number]
        try:
            name = clean_name(typed)
            Vocabulary(story, [name]).check_names()
        except BadInput:
            raise Refused("page.bad_name") from None
        # Pages escape every name, but a voice can make nothing of markup.
        if {"<", ">"} & set(name):
            raise Refused("page.bad_name")
        try:
            Vocabulary(story, [*others, name]).check_names()
        except BadInput:
            raise Refused("page.name_taken") from None
        return name

    def _story(self) -> Story:
        if self.now.open_for is None:
            raise Refused("page.closed")
        return self.now.open_for

    @contextmanager
    def _editing(self) -> Iterator[list[Seat]]:
        """A claim is for a seat's number, which an edit may give to somebody else. So it is dropped."""
        with self._lock:
            self._story()
            seats = list(self.now.seats)
            yield seats
            self._change(seats=tuple(seats), claim=None)

    def _change(self, **changes: Any) -> None:
        with self._lock:
            self.now = replace(self.now, **changes)
            self.known = tuple(Seat() if self.now.holder(s.key or "") else s for s in self.known)
            self._on_change(self.now)


def _plain(name: str | None) -> str:
    return " ".join((name or "").casefold().split())


def _at(seats: Sequence[Seat], number: int) -> Seat:
    if not 1 <= number <= len(seats):
        raise Refused("page.choose_seat")
    return seats[number - 1]
