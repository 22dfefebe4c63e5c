"""The three pages, joining, a seat and the table, and what their forms do."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from narrator.hosting.ports import Serving
from narrator.hosting.seating import Refused, key_of
from narrator.script.steps import DONE
from narrator.story.text import tidy
from narrator.ui.web import rendering
from narrator.ui.web.exchange import Exchange
from narrator.ui.web.guards import HEADERS, LONGEST_FORM_BYTES, Guards
from narrator.ui.web.sockets import Sockets
from narrator.ui.web.view import View
from narrator.understanding.commands import Verb

Form = Mapping[str, str]

# Any other refusal is a conflict with how the game stands.
_STATUSES = {
    "page.malformed": 400,
    "page.bad_name": 400,
    "page.foreign": 403,
    "page.wrong_code": 403,
    "page.needs_code": 403,
    "page.old_link": 404,
    "page.not_found": 404,
    "page.too_long": 413,
    "page.too_fast": 429,
}


class Routes:
    def __init__(self, exchange: Exchange, guards: Guards, sockets: Sockets) -> None:
        self._exchange, self._guards, self._sockets = exchange, guards, sockets

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            return await self._guard(request, handler)

        app = web.Application(middlewares=[guard], client_max_size=LONGEST_FORM_BYTES)
        app.add_routes(
            [
                web.get("/", self._join_page),
                web.post("/", self._join),
                web.get("/seat/{token}", self._seat_page),
                web.post("/seat/{token}", self._tap),
                web.get("/seat/{token}/live", self._seat_socket),
                web.get("/table", self._table_page),
                web.post("/table", self._press),
                web.get("/table/live", self._table_socket),
                web.get("/poster", self._poster),
                web.static("/static", Path(__file__).with_name("static")),
            ]
        )
        return app

    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        key = key_of(request.match_info.get("token", ""))
        try:
            self._guards.admit(request, self._exchange.seats.now.seat_of(key))
            response = await handler(request)
        except Refused as refused:
            response = self._refusal(request, refused.cue)
        except web.HTTPClientError as error:
            cue = {400: "page.malformed", 413: "page.too_long"}.get(error.status, "page.not_found")
            response = self._refusal(request, cue)
        if not response.prepared:
            response.headers.update(HEADERS)
        return response

    def _refusal(self, request: web.Request, cue: str) -> web.Response:
        """A page for somebody who navigated here. Otherwise a sentence, which the open page shows."""
        story, status = self._exchange.view.public.story, _STATUSES.get(cue, 409)
        if "text/html" not in request.headers.get(hdrs.ACCEPT, "") or cue == "page.foreign":
            return web.Response(text=rendering.words(story, cue), status=status)
        back = "/table" if request.path.startswith("/table") else "/"
        return _html(rendering.page("refusal", story, problem=cue, back=back), status)

    @property
    def _serving(self) -> Serving:
        assert self._exchange.serving, "it is set before the server starts"
        return self._exchange.serving

    async def _join_page(self, request: web.Request) -> web.Response:
        if not self._serving.join:
            return await self._table_page(request)
        try:
            return self._join_form(self._guards.has_code(request))
        except Refused as refused:
            return self._join_form(False, problem=refused.cue)

    def _join_form(self, has_code: bool, problem: str = "", name: str = "") -> web.Response:
        public, code = self._exchange.view.public, self._exchange.code if has_code else ""
        html = rendering.page(
            "join", public.story, seating=public.seating, code=code, problem=problem, name=name
        )
        return _html(html, _STATUSES.get(problem, 409) if problem else 200)

    async def _join(self, request: web.Request) -> web.Response:
        form, seats, has_code = await _form(request), self._exchange.seats, False
        try:
            if not (has_code := self._guards.has_code(request, form.get("code"))):
                raise Refused("page.needs_code")
            if "lost" in form:
                token = seats.claim(_number(form, "lost"))
            else:
                token = seats.join(form.get("name", ""), _number(form, "seat") if form.get("seat") else None)
        except Refused as refused:
            return self._join_form(has_code, refused.cue, form.get("name", ""))
        return _see(f"/seat/{token}")

    def _key(self, request: web.Request) -> str:
        key, seating = key_of(request.match_info["token"]), self._exchange.seats.now
        if not (seating.seat_of(key) or seating.is_claiming(key)):
            raise Refused("page.old_link")
        return key

    def _seat_renderer(self, key: str) -> Callable[[View], rendering.Parts]:
        def render(view: View) -> rendering.Parts:
            if own := view.own(key):
                return rendering.seat_parts(view.public, own, self._exchange.code)
            return rendering.seatless_parts(view.public, view.public.seating.is_claiming(key))

        return render

    async def _seat_page(self, request: web.Request) -> web.Response:
        view = self._exchange.view
        return _html(
            rendering.page("seat", view.public.story, parts=self._seat_renderer(self._key(request))(view))
        )

    async def _seat_socket(self, request: web.Request) -> web.StreamResponse:
        key = self._key(request)
        return await self._sockets.serve(request, key, self._seat_renderer(key), lambda: self._exchange.view)

    async def _tap(self, request: web.Request) -> web.Response:
        form, key, exchange = await _form(request), self._key(request), self._exchange
        seat = exchange.seats.now.seat_of(key)
        match form:
            case {"round": round_, "choice": choice}:
                exchange.tap(key, round_, choice)
            case {"action": "start"} if seat and rendering.can_start(exchange.view.public):
                exchange.answer(exchange.view.public.moment, DONE)
            case {"action": "start"}:
                raise Refused("page.too_late")
            case {"action": "leave"} if seat:
                exchange.seats.vacate(seat)
            case _:
                raise Refused("page.malformed")
        return _done(request)

    def _table_renderer(self, has_code: bool) -> Callable[[View], rendering.Parts]:
        return lambda view: rendering.table_parts(view.public, self._serving if has_code else None)

    async def _table_page(self, request: web.Request) -> web.Response:
        if request.path != "/table":
            return _see(f"/table?{request.rel_url.raw_query_string}")
        has_code, view = self._guards.has_code(request), self._exchange.view
        parts = self._table_renderer(has_code)(view)
        return _html(rendering.page("table", view.public.story, parts=parts, has_code=has_code))

    async def _table_socket(self, request: web.Request) -> web.StreamResponse:
        has_code = self._guards.has_code(request)
        audience, render = "table" if has_code else "onlookers", self._table_renderer(has_code)
        return await self._sockets.serve(request, audience, render, lambda: self._exchange.view)

    async def _press(self, request: web.Request) -> web.Response:
        if not self._guards.has_code(request):
            raise Refused("page.needs_code")
        form, exchange = await _form(request), self._exchange
        number = partial(_number, form)
        match form:
            case {"answer": words} if tidy(words):
                exchange.answer(number("moment"), tidy(words))
            case {"command": verb} if verb in rendering.COMMANDS:
                exchange.command(number("moment"), Verb(verb))
            case {"action": "rename", "name": name}:
                exchange.seats.rename(number("seat"), name)
            case {"action": "swap"}:
                exchange.seats.swap(number("seat"), number("other"))
            case {"action": "vacate"}:
                exchange.seats.vacate(number("seat"))
            case {"action": "remove"}:
                exchange.seats.remove(number("seat"))
            case {"action": "add"}:
                exchange.seats.add()
            case _:
                raise Refused("page.malformed")
        return _done(request)

    async def _poster(self, request: web.Request) -> web.Response:
        if not self._guards.has_code(request):
            raise Refused("page.needs_code")
        return _html(rendering.page("poster", self._exchange.view.public.story, serving=self._serving))


async def _form(request: web.Request) -> Form:
    """Read by hand, because aiohttp's own reader would also take uploads and write them to disk."""
    try:
        return dict(parse_qsl((await request.read()).decode(), keep_blank_values=True, errors="strict"))
    except ValueError:
        raise Refused("page.malformed") from None


def _number(form: Form, name: str) -> int:
    text = form.get(name, "")
    if not (text.isdecimal() and len(text) < 9):
        raise Refused("page.malformed")
    return int(text)


def _html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, status=status, content_type="text/html")


def _see(place: str) -> web.Response:
    return web.Response(status=303, headers={hdrs.LOCATION: place})


def _done(request: web.Request) -> web.Response:
    """The page learns what came of it over its socket. Without JavaScript, it is loaded again."""
    navigated = "text/html" in request.headers.get(hdrs.ACCEPT, "")
    return _see(request.raw_path) if navigated else web.Response(status=204)
