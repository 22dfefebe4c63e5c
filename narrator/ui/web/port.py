"""The pages as hosting sees them: a screen, a source of taps, and a server that starts when asked."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.hosting.ports import Serving
from narrator.hosting.seating import Seating
from narrator.storage.phone_record import PhoneRecord, remember_phones
from narrator.story.story import Story
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.web.address import Listener, private_address
from narrator.ui.web.exchange import Exchange

if TYPE_CHECKING:
    from narrator.ui.web.server import Server

CODE_DIGITS, KEY_DIGITS = 4, 6


def _digits(count: int) -> str:
    return f"{secrets.randbelow(10**count):0{count}}"


class WebPort(Exchange):
    def __init__(
        self,
        story: Story,
        keyboard: LineKeyboard,
        announce: Callable[[Serving], None],
        listener: Listener,
        last: PhoneRecord | None = None,
    ) -> None:
        """The codes are kept from the `last` evening, so that a printed QR code and a TV's bookmark last."""
        self._announce, self._listener = announce, listener
        self._record = last or PhoneRecord("", "", 0, _digits(CODE_DIGITS), ())
        self._record = replace(self._record, table_key=self._record.table_key or _digits(KEY_DIGITS))
        self._is_in_game = False
        self._server: Server | None = None
        super().__init__(story, keyboard, self._record.known or self._record.seats)

    def has_network(self) -> bool:
        return self._listener.is_bound or private_address() is not None

    def serve(self, phones: bool, as_before: bool = False) -> Serving:
        if self.serving and (self.serving.join or not phones):
            return self.serving
        host, port = self._listener.bind(as_before)
        root = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        code, key = self._record.code, self._record.table_key
        join = f"{root}/?code={code}" if phones else None
        self.serving = Serving(host, port, code, key, f"{root}/table?code={key}", join)
        self._remember()
        if self._server is None:
            from narrator.ui.web.server import Server

            self._server = Server(self, self._listener)
            self._publish = self._server.publish
            self._keyboard.keep_open()
        self._announce(self.serving)
        return self.serving

    def remember_for(self, game_name: str) -> None:
        self._record, self._is_in_game = replace(self._record, game=game_name), True
        self._remember()

    def _on_seating(self, seating: Seating) -> None:
        super()._on_seating(seating)
        self._remember()

    def _remember(self) -> None:
        """Until a new game is dealt, the seats of one that may yet be resumed are left as they were."""
        with self._lock:
            if self.serving:
                now = self.seats.now
                absent = [seat for seat in self.seats.known if seat.key]
                self._record = replace(
                    self._record,
                    host=self.serving.host,
                    port=self.serving.port,
                    seats=now.seats if self._is_in_game else self._record.seats,
                    known=(*now.seats, *now.waiting, *([] if self._is_in_game else absent)),
                )
                remember_phones(self._record)

    def connected(self) -> set[int]:
        keys = self._server.connected_keys() if self._server else ()
        return set(filter(None, map(self.seats.now.seat_of, keys)))

    def close(self) -> None:
        self._change_public(closed=True, question=None, commands=(), seconds=None)
        if self._server:
            self._server.close()
