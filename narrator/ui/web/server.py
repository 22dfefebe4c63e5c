"""Runs the server on a thread of its own, so that no page can keep the game waiting."""

import asyncio
import logging
import threading
from contextlib import suppress

from aiohttp import web

from narrator.ui.web.address import Listener
from narrator.ui.web.exchange import Exchange
from narrator.ui.web.guards import Guards
from narrator.ui.web.routes import Routes
from narrator.ui.web.sockets import Sockets
from narrator.ui.web.view import View

# Besides the pages' sockets. One more closes the oldest, so that the journal always has a file to open.
MOST_CONNECTIONS = 128
_PATIENCE_SECONDS = 3

# What aiohttp logs of a bad request can hold a seat's link.
_UNHEARD = logging.Logger("pages")
_UNHEARD.disabled = True


class Server:
    def __init__(self, exchange: Exchange, listener: Listener) -> None:
        self._sockets = Sockets()
        app = Routes(exchange, Guards(listener.host_names()), self._sockets).application()
        self._runner = web.AppRunner(
            app, access_log=None, logger=_UNHEARD, shutdown_timeout=0.2, auto_decompress=False
        )
        # Windows' usual loop closes the listening socket for good when one accept fails.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="pages", daemon=True)
        self._thread.start()

    def publish(self, view: View) -> None:
        with suppress(RuntimeError):  # The server has closed.
            self._loop.call_soon_threadsafe(self._sockets.publish, view)

    def connected_keys(self) -> set[str]:
        return self._sockets.audiences

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(_PATIENCE_SECONDS)

    def _run(self, listener: Listener) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: Listener) -> None:
        await self._runner.setup()
        listening = await self._loop.create_server(self._new_connection, sock=listener.socket)
        await self._closing.wait()
        listening.close()
        await self._sockets.close()
        await self._runner.cleanup()

    def _new_connection(self) -> web.RequestHandler:
        server, kept = self._runner.server, self._sockets.transports
        assert server, "it is set up before it listens"
        plain = [other for other in server.connections if other.transport and other.transport not in kept]
        for oldest in plain[:-MOST_CONNECTIONS]:
            oldest.force_close()
        return server()
