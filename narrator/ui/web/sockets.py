"""The open pages. Each is sent the parts of itself that have changed, and all at the same moments."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, web

from narrator.ui.web.rendering import Parts
from narrator.ui.web.view import View

# For each seat, and for the table page with and without its code. One more closes the oldest.
MOST_SOCKETS_A_PAGE = 16
# A page that is this far behind has stalled. It is dropped, and catches up when it reconnects.
MOST_UNSENT = 500
# A phone that locks says no goodbye. It counts as dropped within one and a half times this.
PING_SECONDS = 10
# Scripts can't see pings, so a page that has had nothing for this long is sent a message that it can see.
PULSE_SECONDS, PULSE = 2, "[]"
# A page whose socket won't open asks for itself every second, and counts as open for this long afterwards.
POLLED_SECONDS = 4
_CLOSING_SECONDS = 1


class _Page:
    def __init__(self, audience: str, render: Callable[[View], Parts]) -> None:
        self.audience, self._render = audience, render
        self._sent: Parts = {}
        # None says goodbye.
        self.unsent: asyncio.Queue[str | None] = asyncio.Queue()

    def update(self, view: View) -> None:
        parts = self._render(view)
        changed = {name: html for name, html in parts.items() if html != self._sent.get(name)}
        self._sent = parts
        self.unsent.put_nowait(json.dumps(changed, ensure_ascii=False))

    async def next_message(self) -> str | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PULSE_SECONDS):
                return await self.unsent.get()
        return PULSE


class Sockets:
    def __init__(self) -> None:
        self._pages: dict[_Page, web.Request] = {}
        self._polled_at: dict[str, float] = {}

    @property
    def audiences(self) -> set[str]:
        """Any thread may ask."""
        since = time.monotonic() - POLLED_SECONDS
        polling = {audience for audience, at in self._polled_at.copy().items() if at > since}
        return polling | {page.audience for page in self._pages.copy()}

    @property
    def transports(self) -> set[object]:
        return {request.transport for request in self._pages.values()}

    def publish(self, view: View) -> None:
        for page in list(self._pages):
            page.update(view)
            if page.unsent.qsize() > MOST_UNSENT:
                self._drop(page)

    async def serve(
        self, request: web.Request, audience: str, render: Callable[[View], Parts], now: Callable[[], View]
    ) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            heartbeat=PING_SECONDS, timeout=_CLOSING_SECONDS, compress=False, max_msg_size=256
        )
        if not socket.can_prepare(request):
            self._polled_at[audience] = time.monotonic()
            return web.json_response(render(now()))
        await socket.prepare(request)
        page = _Page(audience, render)
        self._pages[page] = request
        for oldest in [other for other in self._pages if other.audience == audience][:-MOST_SOCKETS_A_PAGE]:
            self._drop(oldest)
        page.update(now())
        sending = asyncio.create_task(_send(page, socket))
        try:
            # Taps come as forms, so a page has nothing to say here.
            await socket.receive()
            await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"This socket takes no messages.")
        finally:
            self._pages.pop(page, None)
            sending.cancel()
        return socket

    async def close(self) -> None:
        """Lets the last messages, with the end of the game, get out first."""
        for page in self._pages:
            page.unsent.put_nowait(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                while self._pages:
                    await asyncio.sleep(0.01)

    def _drop(self, page: _Page) -> None:
        if transport := self._pages.pop(page).transport:
            transport.abort()


async def _send(page: _Page, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while (message := await page.next_message()) is not None:
            await socket.send_str(message)
        await socket.close(code=WSCloseCode.GOING_AWAY)
