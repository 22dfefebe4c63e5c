"""The calls of a night: who is woken, in which order, and to do what."""

from collections.abc import Mapping
from dataclasses import dataclass

from narrator.rules.options import Options
from narrator.rules.rulebook import Ability, Rulebook


@dataclass(frozen=True, eq=False)
class Call:
    # For the gang's call, its ordinary member.
    role: str
    does: Ability
    gang: bool = False
    finds: tuple[str, ...] = ()
    scares: bool = False
    marker: bool = False
    # The call is live only once all of these roles have left.
    after: tuple[str, ...] = ()


def plan_calls(rulebook: Rulebook, options: Options, deck: Mapping[str, int]) -> tuple[Call, ...]:
    calls: list[Call] = []
    for name in deck:
        if rulebook.in_gang(name) and not any(call.gang for call in calls):
            calls.append(Call(rulebook.gang.member, Ability.STRIKE, gang=True))
        source, after = rulebook.roles[name], []
        while source.inherits_from:
            after.append(source.inherits_from)
            source = rulebook.roles[source.inherits_from]
        if source.does:
            scares = source.scares and options.scare
            calls.append(Call(name, source.does, False, source.finds, scares, source.marker, tuple(after)))
    return tuple(calls)
