"""The pages as hosting sees them: a screen, a source of taps, and a server that starts when asked."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from narrator.hosting.ports import Serving
from narrator.storage.phone_record import Seat
from narrator.story.story import Story
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.web.address import Listener, private_address
from narrator.ui.web.exchange import Exchange

if TYPE_CHECKING:
    from narrator.ui.web.server import Server


class WebPort(Exchange):
    def __init__(
        self,
        story: Story,
        keyboard: LineKeyboard,
        announce: Callable[[Serving], None],
        listener: Listener,
        code: str | None = None,
        seats: Sequence[Seat] = (),
    ) -> None:
        """`seats` are those of a game that may be resumed, whose pages are still open somewhere."""
        super().__init__(story, keyboard, code, seats)
        self._announce, self._listener = announce, listener
        self._server: Server | None = None

    def has_network(self) -> bool:
        return self._listener.is_bound or private_address() is not None

    def serve(self, phones: bool, as_before: bool = False) -> Serving:
        if self.serving and (self.serving.join or not phones):
            return self.serving
        host, port = self._listener.bind(as_before)
        root = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        join = f"{root}/?code={self.code}" if phones else None
        self.serving = Serving(host, port, self.code, f"{root}/table?code={self.code}", join)
        if self._server is None:
            from narrator.ui.web.server import Server

            self._server = Server(self, self._listener)
            self._publish = self._server.publish
            self._keyboard.keep_open()
        self._announce(self.serving)
        return self.serving

    def connected(self) -> set[int]:
        keys = self._server.connected_keys() if self._server else ()
        return set(filter(None, map(self.seats.now.seat_of, keys)))

    def close(self) -> None:
        self._change_public(closed=True, question=None, commands=(), seconds=None)
        if self._server:
            self._server.close()
