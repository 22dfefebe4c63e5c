"""Who may ask the server for what, and how often. docs/phones.md states these limits."""

import hmac
import time
from collections.abc import Collection
from enum import IntEnum

from aiohttp import hdrs, web

from narrator.hosting.ports import Serving
from narrator.hosting.seating import Refused

LONGEST_FORM_BYTES = 2000
# For each address and, apart from that, each seat. Thirty phones behind one address can all load at once.
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 300, 50
# For each address. Half of all codes would take about three hours.
WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND = 10, 0.5
_MOST_REMEMBERED = 1000
KEY_COOKIE, SEATS_COOKIE = "table", "seats"

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "connect-src 'self' ws:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    # A seat's link is its key. With no-referrer, a browser would also send our own forms with no Origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# A story's picture may be an SVG from a stranger. Even opened on its own, it can run and fetch nothing.
PICTURE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox",
    "Cache-Control": "max-age=3600",
}


class Access(IntEnum):
    NONE = 0
    # May join, and is shown how others can.
    CODE = 1
    # May press the table page's buttons.
    KEY = 2


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        # When each sender's bucket will be full again.
        self._full_at: dict[str, float] = {}

    def is_spent(self, sender: str) -> bool:
        return (self._full_at.get(sender, 0) - time.monotonic()) * self._a_second > self._at_once - 1

    def spend(self, sender: str) -> None:
        self._full_at[sender] = max(self._full_at.pop(sender, 0), time.monotonic()) + 1 / self._a_second
        if len(self._full_at) > _MOST_REMEMBERED:
            del self._full_at[next(iter(self._full_at))]


class Guards:
    def __init__(self, host_names: Collection[str]) -> None:
        self._host_names = host_names
        self._requests = Allowance(REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
        self._wrong_codes = Allowance(WRONG_CODES_AT_ONCE, WRONG_CODES_A_SECOND)

    def admit(self, request: web.Request, seat: int | None) -> None:
        """A seat has an allowance of its own, so that a flood from its address can't cost it a turn."""
        host = request.headers.get(hdrs.HOST, "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        origin = request.headers.get(hdrs.ORIGIN, f"http://{host}").lower()
        if name not in self._host_names or origin != f"http://{host}":
            raise Refused("page.foreign")
        sender = f"seat {seat}" if seat else request.remote or ""
        if self._requests.is_spent(sender):
            raise Refused("page.too_fast")
        self._requests.spend(sender)

    def access(self, request: web.Request, serving: Serving, typed: str | None = None) -> Access:
        """By the code in the form or the link, where a wrong one is refused, or else by the key's cookie."""
        given = "".join((request.query.get("code", "") if typed is None else typed).split())
        if not (code := given or request.cookies.get(KEY_COOKIE)):
            return Access.NONE
        sender = request.remote or ""
        if self._wrong_codes.is_spent(sender):
            raise Refused("page.too_fast")
        for access, right in ((Access.KEY, serving.key), (Access.CODE, serving.code)):
            if hmac.compare_digest(code.encode(errors="replace"), right.encode()):
                return access
        self._wrong_codes.spend(sender)
        if given:
            raise Refused("page.wrong_code")
        return Access.NONE
