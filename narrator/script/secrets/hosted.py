"""A night that one person watches. At dawn they are asked for what the morning announces, and no more."""

from collections.abc import Iterable, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Ability
from narrator.rules.night import is_announced
from narrator.rules.requests import Night
from narrator.rules.rulebook import DawnNews, Rulebook
from narrator.rules.settling import Choice, Choices, Stopped, stops
from narrator.script.asking import ask_seat, seat_choices, to_seat
from narrator.script.steps import DONE, NOBODY, Ask, Kind, Say, Script, aloud

SAVED, SCARED = "saved", "scared"


def clue(guard: Call) -> str:
    return SCARED if guard.scares else SAVED


def guards_by_clue(calls: Sequence[Call], attack: Call) -> dict[str, Call]:
    """Where two give the same clue, the first to be called gets the credit."""
    return {clue(call): call for call in reversed(calls) if stops(call, attack)}


def effect_asked_about(rulebook: Rulebook, call: Call) -> str | None:
    """For a question at dawn. Where no role has two actions, the role says it all, and it is left out."""
    return call.does if any(role.actions[1:] for role in rulebook.roles.values()) else None


def watch(opening: Iterable[Say]) -> Script[None]:
    yield from opening
    yield Ask(aloud("host.done"), (DONE,), patient=True, quiet=True, minor=True)


def report(rulebook: Rulebook, night: Night, explain: bool) -> Script[Choices]:
    news = rulebook.dawn
    covers: dict[Call, int | None] = {}
    for call in night.calls:
        if is_announced(news, call):
            covers[call] = yield from ask_seat(aloud("host.cover", role=call.role), night.alive, call.role)
    choices: dict[Call, list[Choice]] = {call: [seat] for call, seat in covers.items()}
    for call in night.calls:
        if not call.effect.is_attack or night.uses_left.get(call) == 0:
            continue
        guards = guards_by_clue(night.calls, call)
        clues = sorted(guards) if news is DawnNews.CLUES else []
        safe = [seat for cover, seat in covers.items() if stops(cover, call)]
        line = aloud("host.gang") if call.gang else aloud("host.strike", role=call.role)
        for word in clues if explain else ():
            yield aloud(f"host.if_{word}", role=guards[word].role)
        if explain and any(other.does is Ability.HEAL for other in night.calls):
            yield aloud("host.if_healed")
        explain = False
        offered = seat_choices((seat for seat in night.alive if seat not in safe), *clues, NOBODY)
        answer = yield Ask(line, offered, Kind.SEAT, role=call.role, does=effect_asked_about(rulebook, call))
        choices[call] = [Stopped(guards[answer]) if answer in clues else to_seat(answer)]
    return choices
