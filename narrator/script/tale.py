"""Draws a game's plot, cast and surprises. They come from the seed and from earlier games, never the deal."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from narrator.rules.surprises import drawn_surprises
from narrator.script.plan import Plan, Tale
from narrator.script.public_view import Scene
from narrator.story.heard import Heard
from narrator.story.story import Story
from narrator.story.teller import Teller


def with_tale(
    plan: Plan, story: Story, heard: Heard, chosen: Mapping[int, str] = {}, last: Scene | None = None
) -> Plan:
    """`chosen` has the parts that players picked, by seat. `last` is how the game before ended."""
    dice, scenery = random.Random(f"tale {plan.seed}"), story.scenery
    if plan.setup.options.surprises:
        surprises = drawn_surprises(dice, plan.setup.players, partial(heard.pick, "surprises"))
        plan = replace(plan, surprises=surprises)
    if scenery.is_plain:
        return plan

    def draw(what: str, options: list[str]) -> str:
        return heard.pick(f"{what} of {story.name}", dice.sample(options, len(options))) if options else ""

    plot, cast = draw("plots", list(scenery.plots)), dict(chosen)
    for seat in plan.setup.seats:
        cast[seat] = cast.get(seat) or draw("cast", [p for p in scenery.cast if p not in cast.values()])
    tale = Tale(plot, tuple(cast[seat] for seat in plan.setup.seats))
    if last and last.result and plan.rematch:
        has_same_seats = len(last.alive) + len(last.departures) == plan.setup.players
        first_out = last.departures[0].seat if last.departures and has_same_seats else None
        tale = replace(tale, last_winner=last.result.winner, last_first_out=first_out)
    return replace(plan, tale=tale)


def teller_of(plan: Plan, story: Story, heard: Heard | None = None) -> Teller:
    return Teller(story, plan.names, plan.seed, heard, plan.tale.cast if plan.tale else ())
