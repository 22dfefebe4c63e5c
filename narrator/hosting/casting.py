"""Lets each player choose a part, in a story whose parts are chosen: the animals of the forest."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from narrator.hosting.lobby.conversation import Lobby
from narrator.script.plan import Plan
from narrator.script.steps import NO, YES, Ask, aloud
from narrator.story.files.reader import as_id


def with_chosen_parts(lobby: Lobby, plan: Plan, last: Plan | None) -> tuple[Plan, Mapping[int, str]]:
    """And the parts by seat. A player with no name is called by their part from now on."""
    scenery = lobby.story.scenery
    if not scenery.cast_is_chosen:
        return plan, {}
    kept = dict(zip(last.names, last.tale.cast, strict=True)) if last and last.tale else {}
    chosen = {
        seat: part
        for seat, name in enumerate(plan.names, 1)
        if name and (part := name if name in scenery.cast else kept.get(name, "")) in scenery.cast
    }
    order = Random(plan.seed).sample(list(scenery.cast), len(scenery.cast))
    asked = [] if lobby.ports.scripted else [seat for seat in plan.setup.seats if seat not in chosen]
    if not all(plan.names[seat - 1] for seat in asked):
        lobby.say(aloud("seats.brief", count=plan.setup.players))
    for seat in asked:
        if free := [part for part in order if part not in chosen.values()]:
            chosen[seat] = _ask(lobby, seat, free, chosen)
            lobby.say(aloud("cast.chosen", name=chosen[seat]))
    names = tuple(name or chosen.get(seat) for seat, name in enumerate(plan.names, 1))
    return replace(plan, names=names), chosen


def _ask(lobby: Lobby, seat: int, free: list[str], chosen: Mapping[int, str]) -> str:
    """One part is offered, so that a child who can't decide, or isn't understood, need only say yes."""
    cast, owners = lobby.story.scenery.cast, {part: owner for owner, part in chosen.items()}
    parts = {as_id(part): part for part in cast}
    forms = {
        key: (part, *filter(None, map(str.strip, cast[part].get("say", "").split(","))))
        for key, part in parts.items()
    }
    while True:
        line = aloud("cast.choose", player=seat, part=cast[free[0]]["part"])
        answer = lobby.talk.ask(Ask(line, (YES, NO, *parts), forms=forms, on_skip=YES, hints=(*free[:3],)))
        part = parts.get(answer, free[0])
        if answer == NO:
            free = [*free[1:], free[0]]
        elif part in owners:
            lobby.say(aloud("cast.taken", player=owners[part], part=cast[part]["part"]))
        else:
            return part
