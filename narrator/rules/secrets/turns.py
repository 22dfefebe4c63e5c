"""A night as each player lives it: what they are told, what they may choose, and what they learn."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from narrator.rules.calls import Call
from narrator.rules.effects import Learns, Stage, Targets
from narrator.rules.requests import Night
from narrator.rules.secrets import replies
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Reply
from narrator.rules.settling import Choices, settle
from narrator.rules.setup import Setup


class Turn(NamedTuple):
    # Those who open their eyes at the call, and are given the notes.
    awake: tuple[int, ...]
    # The one with the last say first. Empty if there is nothing to choose; the call still takes its time.
    choosers: tuple[int, ...]
    targets: tuple[int, ...] = ()
    notes: tuple[Reply, ...] = ()


def turn(dealer: Dealer, night: Night, call: Call, choices: Choices) -> Turn:
    """`choices` are those made so far. A blocked player is asked like any other."""
    actors = dealer.actors(call, night.alive)
    if not actors:
        waiting = dealer.holders(call.role, night.alive) if call.after else ()
        return Turn(waiting, (), notes=(replies.NotYet(call.after[0]),) if waiting else ())
    left = night.uses_left.get(call)
    notes: tuple[Reply, ...] = () if left is None else (replies.UsesLeft(left),)
    targets = _targets(night, call, actors, choices)
    if call.effect.learns is Learns.VICTIM:
        bitten = settle(night, choices, dealer).gangs_victim
        notes = (replies.Bitten(bitten), *notes)
        targets = tuple(seat for seat in targets if seat == bitten)
    if left == 0 or (call.effect.learns is Learns.VICTIM and not targets):
        return Turn(awake=actors, choosers=(), notes=notes)
    return Turn(awake=actors, choosers=actors, targets=targets, notes=notes)


def _targets(night: Night, call: Call, actors: tuple[int, ...], choices: Choices) -> tuple[int, ...]:
    forbidden: list[object] = [night.barred.get(call)]
    if call.targets is Targets.OTHERS:
        forbidden += actors
    if call.gang:
        forbidden += [seat for other in choices if other.marker for seat in choices[other]]
    if call.completes:
        forbidden += choices.get(call.completes, ())
    seats = actors if call.targets is Targets.SELF else night.alive
    return tuple(filterfalse(forbidden.__contains__, seats))


def reply(dealer: Dealer, night: Night, call: Call, choices: Choices) -> Reply:
    """What a call is told of its own choice, which is among `choices`, as any block must be."""
    seat = next(filter(None, choices.get(call, ())), None)
    if seat is None or call.effect.stage is not Stage.LOOK:
        return replies.Taken(seat)
    if (
        any(other.effect.stage is Stage.BLOCK for other in choices)
        and call in settle(night, choices, dealer).blocked
    ):
        return replies.Blocked()
    if call.effect.learns is Learns.ROLE:
        return replies.Identified(seat, dealer.roles[seat])
    return replies.Checked(seat, dealer.check(call, seat))


def acquaintances(dealer: Dealer, night: Night, role: str) -> Iterator[tuple[int, Reply]]:
    """For the first night: each player of this role, and those whom it knows."""
    knows = dealer.setup.rulebook.roles[role].knows
    known = [seat for seat in night.alive if dealer.role(seat).is_among(knows)]
    for seat in dealer.holders(role, night.alive):
        yield seat, replies.Knows(tuple(other for other in known if other != seat))


def love_news(dealer: Dealer, night: Night, choices: Choices) -> Iterator[tuple[int, Reply]]:
    """Every player has some, so that getting it shows nothing."""
    couples = settle(night, choices, dealer).couples
    for seat in night.alive:
        loved = {other for couple in couples if seat in couple for other in couple} - {seat}
        yield seat, replies.Loves(tuple(sorted(loved)))


def side_news(dealer: Dealer, night: Night, role: str, choices: Choices) -> Iterator[tuple[int, Reply]]:
    """Each player who was dealt this role, and what has become of them, tonight's `choices` included."""
    turned = settle(night, choices, dealer).turned
    for seat in night.alive:
        if dealer.dealt[seat] == role:
            has_changed = seat == turned or dealer.roles[seat] != role
            yield seat, replies.Became(dealer.setup.rulebook.roles[role].becomes if has_changed else None)


def rounds(setup: Setup, calls: Sequence[Call]) -> list[list[Call]]:
    """The calls packed into as few rounds as will do, for a table where all can choose at once."""
    round_of: dict[Call, int] = {}
    for call in calls:
        waited_for = (
            at
            for earlier, at in round_of.items()
            if call.waits_for(earlier) or _may_share_a_player(setup, call, earlier)
        )
        round_of[call] = max(waited_for, default=-1) + 1
    return [[call for call in calls if round_of[call] == at] for at in sorted(set(round_of.values()))]


def _may_share_a_player(setup: Setup, one: Call, other: Call) -> bool:
    in_gang = setup.rulebook.in_gang
    return one.role == other.role or (in_gang(one.role) and in_gang(other.role) and one.gang != other.gang)
