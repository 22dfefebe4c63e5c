"""The three pages, joining, a seat and the table, and what their forms do."""

import mimetypes
import re
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from narrator.hosting.ports import Serving
from narrator.hosting.seating import Claim, Refused, key_of
from narrator.script.steps import DONE
from narrator.story.text import tidy
from narrator.ui.web import guards, rendering
from narrator.ui.web.exchange import Exchange
from narrator.ui.web.guards import Access, Guards
from narrator.ui.web.sockets import Sockets
from narrator.ui.web.view import View

# A field that came several times, as ticked boxes do, has its values joined by spaces.
Form = Mapping[str, str]

# Any other refusal is a conflict with how the game stands.
_STATUSES = {
    "page.malformed": 400,
    "page.bad_name": 400,
    "page.foreign": 403,
    "page.wrong_code": 403,
    "page.needs_code": 403,
    "page.needs_key": 403,
    "page.own_claim": 403,
    "page.old_link": 404,
    "page.not_found": 404,
    "page.too_long": 413,
    "page.too_fast": 429,
    "page.restarted": 503,
}
_STATIC = {path.name: path for path in Path(__file__).with_name("static").iterdir()}
# By hand, since Windows' registry can call a script plain text, which a browser then won't run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".webp": "image/webp"}
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_COOKIE_SECONDS = 365 * 24 * 3600


class Routes:
    def __init__(self, exchange: Exchange, guards: Guards, sockets: Sockets) -> None:
        self._exchange, self._guards, self._sockets = exchange, guards, sockets
        self._seats = exchange.seats

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            return await self._guard(request, handler)

        app = web.Application(middlewares=[guard], client_max_size=guards.LONGEST_FORM_BYTES)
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
                web.get("/static/{name}", self._static),
                web.get("/picture/{name}", self._picture),
            ]
        )
        return app

    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        key = key_of(request.match_info.get("token", ""))
        try:
            self._guards.admit(request, self._seats.now.seat_of(key))
            response = await handler(request)
        except Refused as refused:
            response = self._refusal(request, refused.cue)
        except web.HTTPClientError as error:
            cue = {400: "page.malformed", 413: "page.too_long"}.get(error.status, "page.not_found")
            response = self._refusal(request, cue)
        if not response.prepared:
            response.headers.update({**guards.HEADERS, **response.headers})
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

    def _access(self, request: web.Request, typed: str | None = None) -> Access:
        return self._guards.access(request, self._serving, typed)

    async def _static(self, request: web.Request) -> web.Response:
        return _file(_STATIC.get(request.match_info["name"]), {})

    async def _picture(self, request: web.Request) -> web.Response:
        picture = self._exchange.view.public.story.pictures.get(request.match_info["name"])
        return _file(picture if isinstance(picture, Path) else None, guards.PICTURE_HEADERS)

    def _is_live(self, token: str) -> bool:
        key = key_of(token)
        self._seats.welcome_back(self._exchange.view.public.story, key)
        return bool(self._seats.now.holder(key) or self._seats.now.is_claiming(key))

    def _held(self, request: web.Request) -> dict[str, str]:
        """The tokens that this phone remembers and that still count, each with its player's name."""
        tokens = filter(self._is_live, _TOKEN.findall(request.cookies.get(guards.SEATS_COOKIE, "")))
        holders = {token: self._seats.now.holder(key_of(token)) for token in tokens}
        return {token: (seat and seat.name) or "" for token, seat in holders.items()}

    def _remembering(self, request: web.Request, token: str, response: web.Response) -> web.Response:
        return _with_cookie(response, guards.SEATS_COOKIE, ".".join({**self._held(request), token: ""}))

    async def _join_page(self, request: web.Request) -> web.Response:
        if not self._serving.join:
            return _see(f"/table?{request.rel_url.raw_query_string}")
        held = {} if "another" in request.query else self._held(request)
        if len(held) == 1:
            return _see(f"/seat/{next(iter(held))}")
        try:
            return self._join_form(self._access(request), held=held)
        except Refused as refused:
            return self._join_form(Access.NONE, problem=refused.cue)

    def _join_form(
        self, access: Access, problem: str = "", name: str = "", held: Mapping[str, str] | None = None
    ) -> web.Response:
        """The form brings the seat's token with it, so that sending it twice takes one seat."""
        public, code = self._exchange.view.public, self._serving.code if access else ""
        facts = {"code": code, "name": name, "held": held, "token": secrets.token_urlsafe(16)}
        html = rendering.page("join", public.story, problem, seating=public.seating, **facts)
        return _html(html, _STATUSES.get(problem, 409) if problem else 200)

    async def _join(self, request: web.Request) -> web.Response:
        form, access = await _form(request), Access.NONE
        name, token = form.get("name", ""), form.get("token", "")
        token = token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(16)
        own = {held.casefold(): token for token, held in self._held(request).items() if held}
        try:
            if not (access := self._access(request, form.get("code"))):
                raise Refused("page.needs_code")
            if "lost" in form:
                self._seats.claim(Claim(_number(form, "lost"), key_of(token), request.remote or ""))
            else:
                token = own.get(name.strip().casefold(), token)
                number = _number(form, "seat") if form.get("seat") else None
                self._seats.join(self._exchange.view.public.story, name, number, key_of(token))
        except Refused as refused:
            return self._join_form(access, refused.cue, name)
        return self._remembering(request, token, _see(f"/seat/{token}"))

    def _key(self, request: web.Request) -> str:
        if not self._serving.join:
            # After a restart, the table has yet to say whether it plays with phones.
            raise Refused("page.restarted")
        if not self._is_live(request.match_info["token"]):
            raise Refused("page.old_link")
        return key_of(request.match_info["token"])

    def _seat_renderer(self, key: str) -> Callable[[View], rendering.Parts]:
        return lambda view: rendering.seat_parts(view.public, view.own(key), key, self._serving.code)

    async def _seat_page(self, request: web.Request) -> web.Response:
        render, view = self._seat_renderer(self._key(request)), self._exchange.view
        page = _html(rendering.page("seat", view.public.story, parts=render(view)))
        return self._remembering(request, request.match_info["token"], page)

    async def _seat_socket(self, request: web.Request) -> web.StreamResponse:
        key = self._key(request)
        return await self._sockets.serve(request, key, self._seat_renderer(key), lambda: self._exchange.view)

    async def _tap(self, request: web.Request) -> web.Response:
        form, key, exchange, seats = await _form(request), self._key(request), self._exchange, self._seats
        public, seat, claim = exchange.view.public, seats.now.seat_of(key), seats.now.claim
        match form:
            case {"choice": choice} if seat and public.is_asking(seat):
                exchange.answer_as(seat, choice, request.remote or "")
            case {"round": round_, "choice": choice}:
                exchange.tap(key, round_, choice)
            case {"action": "leave"}:
                seats.leave(key)
            case {"action": "start"} if seat and public.can_start:
                exchange.answer(public.moment, [DONE], request.remote or "")
            case {"action": "drop_free"} if seat:
                seats.drop_free()
            case {"action": "allow" | "refuse" as verdict} if claim and claim.seat == seat:
                seats.settle_claim(claim, granted=verdict == "allow")
            case {"action": "guess", "gang": gang} if seat and public.may_guess(seat):
                living = (person.seat for person in public.people if not person.left)
                seats.guess(seat, tuple(number for number in living if str(number) in gang.split()))
            case {"action": "guess"} if seat and public.may_guess(seat):
                raise Refused("page.pick_first")
            case {"action": "start" | "allow" | "refuse" | "guess"}:
                raise Refused("page.too_late")
            case _:
                raise Refused("page.malformed")
        return _done(request)

    def _table_renderer(self, access: Access) -> Callable[[View], rendering.Parts]:
        return lambda view: rendering.table_parts(
            view.public, self._serving if access else None, access is Access.KEY
        )

    async def _table_page(self, request: web.Request) -> web.Response:
        access, view = self._access(request), self._exchange.view
        parts = self._table_renderer(access)(view)
        page = _html(rendering.page("table", view.public.story, parts=parts, has_key=access is Access.KEY))
        return _with_cookie(page, guards.KEY_COOKIE, self._serving.key) if access is Access.KEY else page

    async def _table_socket(self, request: web.Request) -> web.StreamResponse:
        access = self._access(request)
        render = self._table_renderer(access)
        return await self._sockets.serve(request, access.name, render, lambda: self._exchange.view)

    async def _press(self, request: web.Request) -> web.Response:
        if self._access(request) is not Access.KEY:
            raise Refused("page.needs_key")
        form, exchange, seats = await _form(request), self._exchange, self._seats
        number, sender = partial(_number, form), request.remote or ""
        match form:
            case {"answer": values}:
                exchange.answer(number("moment"), values.split(), sender)
            case {"text": words} if tidy(words):
                exchange.write(number("moment"), tidy(words), sender)
            case {"command": verb}:
                exchange.command(number("moment"), verb)
            case {"action": "rename", "name": name}:
                seats.rename(number("seat"), name)
            case {"action": "swap"}:
                seats.swap(number("seat"), number("other"))
            case {"action": "vacate"}:
                seats.vacate(number("seat"))
            case {"action": "remove"}:
                seats.remove(number("seat"))
            case {"action": "add"}:
                seats.add()
            case {"action": "drop_free"}:
                seats.drop_free()
            case _:
                raise Refused("page.malformed")
        return _done(request)

    async def _poster(self, request: web.Request) -> web.Response:
        if not (self._access(request) and self._serving.join):
            raise Refused("page.needs_code")
        return _html(rendering.page("poster", self._exchange.view.public.story, serving=self._serving))


async def _form(request: web.Request) -> Form:
    """Read by hand, because aiohttp's own reader would also take uploads and write them to disk."""
    try:
        fields = parse_qs((await request.read()).decode(), keep_blank_values=True, errors="strict")
    except (ValueError, web.RequestPayloadError):
        raise Refused("page.malformed") from None
    return {name: " ".join(values) for name, values in fields.items()}


def _number(form: Form, name: str) -> int:
    text = form.get(name, "")
    if not (text.isdecimal() and len(text) < 9):
        raise Refused("page.malformed")
    return int(text)


def _html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, status=status, content_type="text/html")


def _file(path: Path | None, headers: Mapping[str, str]) -> web.Response:
    if not (path and path.is_file()):
        raise Refused("page.not_found")
    kind = _TYPES.get(path.suffix.lower()) or mimetypes.guess_type(path)[0]
    return web.Response(body=path.read_bytes(), content_type=kind, headers=headers)


def _with_cookie(response: web.Response, name: str, value: str) -> web.Response:
    response.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _see(place: str) -> web.Response:
    return web.Response(status=303, headers={hdrs.LOCATION: place})


def _done(request: web.Request) -> web.Response:
    """The page learns what came of it over its socket. Without JavaScript, it is loaded again."""
    navigated = "text/html" in request.headers.get(hdrs.ACCEPT, "")
    return _see(request.raw_path) if navigated else web.Response(status=204)
