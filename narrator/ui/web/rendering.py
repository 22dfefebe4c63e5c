"""Views in, HTML out. A page is made of named parts, and each part is drawn from just the facts it needs."""

import colorsys
import zlib
from functools import lru_cache, partial
from typing import Any, TypeAlias

import jinja2
import segno
from markupsafe import Markup

from narrator.hosting.ports import Serving
from narrator.script.steps import DONE
from narrator.story.story import Story
from narrator.story.teller import Teller
from narrator.story.text import LONGEST_NAME
from narrator.ui import wording
from narrator.ui.web.view import Own, Public

# HTML, by the id of the element that holds it.
Parts: TypeAlias = dict[str, Markup]

_USUAL_COLOURS = {"night": "#2b3a8f", "day": "#e0a040"}
# The clock is drawn to catch the eye from here down.
_HURRY_SECONDS = 10


@lru_cache(maxsize=1024)
def words(story: Story, cue: str, **facts: object) -> str:
    return Teller(story, (), seed=0).tell(cue, facts).text


def _qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, border=2, dark="#000", light="#fff"))


@lru_cache(maxsize=4)
def _tints(story: Story) -> str:
    """A story gives the hue. The style sheet sets the lightness, so that any colour stays legible."""
    rules = []
    for time, colour in {**_USUAL_COLOURS, **story.colours}.items():
        hue, _, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour[1:])))
        rules.append(
            f"--{time}-hue:{hue * 360:.0f};--{time}-saturation:{min(max(saturation, 0.3), 0.75):.0%}"
        )
    return ";".join(rules)


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    qr_code=_qr_code, hashed=lambda text: zlib.crc32(str(text).encode()), longest_name=LONGEST_NAME
)


def _context(story: Story) -> dict[str, Any]:
    return {"story": story, "t": lambda label, **facts: words(story, f"page.{label}", **facts)}


def page(template: str, story: Story, /, problem: str = "", **facts: object) -> str:
    """`problem` is a cue."""
    context = {**_context(story), "tints": _tints(story), "problem": problem and words(story, problem)}
    return _templates.get_template(f"{template}.html").render(**context, **facts)


@lru_cache(maxsize=12)
def _macros(story: Story, file: str) -> Any:
    return _templates.get_template(f"parts/{file}.html").make_module(_context(story))


@lru_cache(maxsize=512)
def _part(story: Story, file: str, macro: str, *facts: object) -> Markup:
    """Most parts are the same on every phone, and the same as a second ago."""
    return Markup(getattr(_macros(story, file), macro)(*facts).strip())


def _common_parts(public: Public, task: str = "") -> Parts:
    part, seconds, mood = partial(_part, public.story, "common"), public.seconds, public.mood
    time = "" if seconds is None else wording.clock(seconds)
    hurry = seconds is not None and seconds <= _HURRY_SECONDS and not public.status.dark
    count = len(public.seating.seats if mood == "joining" else public.people)
    return {
        "state": part("state", _tints(public.story), mood, count, public.round, task),
        "place": _part(public.story, "table", "place"),
        "closed": part("closed", public.closed),
        "heading": part("heading", "" if mood == "joining" else public.status.phase),
        "clock": part("clock", time, hurry, public.paused),
        "result": part("result", public.result if mood == "over" else ""),
        "recap": part("recap", *((public.recap, public.awards) if mood == "over" else ((), ()))),
    }


def table_parts(public: Public, serving: Serving | None, has_key: bool) -> Parts:
    """Without `serving`, which holds the join code, there is nothing to join by."""
    part, seating, question = partial(_part, public.story, "table"), public.seating, public.question
    is_joining, invites = public.mood == "joining", serving if serving and serving.join else None
    offer = None if is_joining else public.offer
    seats = (
        part("joined", seating.seats)
        if is_joining
        else part("ring", public.people, public.waiting, question, has_key)
    )
    return _common_parts(public) | {
        "questions": part("questions"),
        "seats": seats,
        "stories": part("stories", offer.stories if offer else (), offer and offer.story, has_key),
        # An offer holds mappings, which can't be a cache's key.
        **{
            name: _part.__wrapped__(public.story, "table", name, offer, has_key)
            for name in ("set_up", "next")
        },
        "invitation": part("invitation", invites if is_joining else None),
        "event": part("event", public.people, public.fallen, public.mood, public.deck),
        "captions": part("captions", public.captions),
        "question": part("question", question, has_key, bool(public.people), bool(offer)),
        "free": part("free", len(seating.free) if has_key and seating.can_drop_free else 0),
        "commands": part(
            "commands", public.buttons if has_key else (), public.is_discussing and not public.round
        ),
        "moment": part("moment", public.moment),
        "address": part("address", None if is_joining else invites),
        "fixing": part("fixing", seating.names if is_joining and has_key else ()),
    }


def seat_parts(public: Public, own: Own | None, key: str, code: str) -> Parts:
    """With eyes shut, only `card` and the name in `who` may differ between the phones of those still in."""
    part, seating, task = partial(_part, public.story, "phone"), public.seating, _task(public, own, key)
    seat, holder = own.seat if own else 0, seating.holder(key)
    me = public.people[seat - 1] if 0 < seat <= len(public.people) and task != "joining" else None
    turn, is_claimed = own.turn if own else None, seating.claim and seating.claim.seat == seat
    # By day a round is no secret, and a phone offers just what can be chosen.
    offered = turn.choices if turn and task in ("pick", "look") else ()
    if task == "answer" and public.question:
        offered = public.question.choices
    lines = turn.lines if turn and task in ("pick", "look", "wait") else public.captions[-1:]
    if task == "joining":
        seats = part("waiting_room", seating.seats, public.can_start, seating.can_drop_free, code)
    elif task == "out" and holder:
        seats = part("afterlife", public.people, holder.guess, public.may_guess(seat))
    else:
        seats = part("choices", public.people if own else (), task, offered)
    return _common_parts(public, task) | {
        "who": part("who", seat, holder and holder.name),
        "turn": part("turn", task, () if task == "night" else lines, bool(me and me.has_won)),
        "round": part("round", public.round),
        "seats": seats,
        "claim": part("claim", bool(is_claimed and not public.status.dark)),
        "card": part("card", own and own.card, turn.lines if turn and task == "night" else ()),
    }


def _task(public: Public, own: Own | None, key: str) -> str:
    """What a phone is for just now."""
    if own is None:
        return (
            "claiming"
            if public.seating.is_claiming(key)
            else "next"
            if public.seating.holder(key)
            else "none"
        )
    if public.mood in ("joining", "over"):
        return public.mood
    if public.is_asking(own.seat):
        return "answer"
    if public.is_out(own.seat):
        return "out"
    if public.status.dark:
        return "night"
    if own.turn is None:
        return "watch"
    return "look" if own.turn.choices == (DONE,) else "pick" if own.turn.choices else "wait"
