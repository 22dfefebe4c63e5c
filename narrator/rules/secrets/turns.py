"""A night as each player lives it: what they are told, what they may choose, and what they learn."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from narrator.rules.calls import Call
from narrator.rules.effects import Ability, Learns, Stage, Targets
from narrator.rules.requests import Night
from narrator.rules.rulebook import Win
from narrator.rules.secrets import replies
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Reply
from narrator.rules.settling import Choices, Outcome, finds, settle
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
    notes: tuple[Reply, ...] = () if left is None or call.gang else (replies.UsesLeft(left),)
    targets = _targets(dealer, night, call, actors, choices)
    if call.effect.learns is Learns.VICTIM:
        bitten = settle(night, choices, dealer).gangs_victims
        notes = (*(map(replies.Bitten, bitten) if bitten else [replies.Bitten(None)]), *notes)
        targets = tuple(seat for seat in targets if seat in bitten)
    if left == 0 or not targets:
        return Turn(awake=actors, choosers=(), notes=notes or (replies.NotTonight(),))
    return Turn(awake=actors, choosers=actors, targets=targets, notes=notes)


def targets_of(dealer: Dealer, call: Call, own: Turn, seat: int) -> tuple[int, ...]:
    """Where each of a gang chooses for themselves, a loyal lover has fewer than the others."""
    spared = dealer.spared_by(seat) if call.gang else ()
    return tuple(target for target in own.targets if target not in spared)


def _targets(
    dealer: Dealer, night: Night, call: Call, actors: tuple[int, ...], choices: Choices
) -> tuple[int, ...]:
    forbidden: list[object] = [night.barred.get(call)]
    if call.targets is Targets.OTHERS or call.targets is Targets.GANG:
        forbidden += actors
    if call.gang:
        forbidden += [seat for other in choices if other.marker for seat in choices[other]]
    if call.completes:
        forbidden += choices.get(call.completes, ())
    if dealer.marks:
        forbidden += dealer.marked(call)
    if dealer.couples and (call.effect.is_attack or call.effect.hurts):
        # The rest of a gang are not bound by one member's love, and must not find it out.
        forbidden += set.intersection(*(set(dealer.spared_by(actor)) for actor in actors))
    seats = actors if call.targets is Targets.SELF else night.alive
    if call.targets is Targets.GANG:
        seats = tuple(seat for seat in seats if seat in dealer.gang)
    elif call.effect.stage is Stage.INFECT:
        seats = tuple(seat for seat in seats if any(c.gang and set(choices[c]) == {seat} for c in choices))
    return tuple(filterfalse(forbidden.__contains__, seats))


def reply(dealer: Dealer, night: Night, call: Call, choices: Choices) -> Reply:
    """What a call is told of its own choice, which is among `choices`, as all that it waits for must be."""
    seat = next(filter(None, choices.get(call, ())), None)
    if seat is None or seat not in night.alive or call.effect.stage is not Stage.LOOK:
        return replies.Taken(seat)
    if not all(other.is_simple for other in choices):
        outcome = settle(night, choices, dealer)
    else:
        outcome = Outcome({call: seat})
    if call in outcome.blocked:
        return replies.Blocked()
    # It names the player who was chosen, even if it landed on another.
    if call.effect.learns is Learns.ROLE:
        return replies.Identified(seat, dealer.roles[outcome.chosen[call]])
    found = finds(outcome, night, dealer, call)
    if call.does is Ability.SNIFF:
        return replies.Sniffed(seat, found)
    return replies.Checked(seat, found, call.finds if call.spells_out else ())


def sighting(dealer: Dealer, night: Night, call: Call, choices: Choices) -> Iterator[tuple[int, Reply]]:
    """For a tracker or a watcher, once every choice is in."""
    outcome, aimed = settle(night, choices, dealer), next(filter(None, choices.get(call, ())), None)
    for actor in dealer.actors(call, night.alive):
        if aimed is None or (seat := outcome.chosen.get(call)) is None:
            yield actor, replies.Blocked() if call in outcome.blocked else replies.Taken(None)
        elif call.effect.learns is Learns.WHOM_THEY_VISITED:
            yield actor, replies.Tracked(aimed, tuple(sorted(to for by, to in outcome.visits if by == seat)))
        else:
            visitors = (by for by, to in outcome.visits if to == seat and by != actor)
            yield actor, replies.Watched(aimed, tuple(sorted(visitors)))


def acquaintances(dealer: Dealer, night: Night, role: str) -> Iterator[tuple[int, Reply]]:
    """For the first night: each player of this role, and those whom it knows."""
    knows = dealer.setup.rulebook.roles[role].knows
    known = [seat for seat in night.alive if dealer.role(seat).is_among(knows)]
    for seat in dealer.holders(role, night.alive):
        yield seat, replies.Knows(tuple(other for other in known if other != seat))


def own_news(dealer: Dealer, night: Night, choices: Choices) -> Iterator[tuple[int, Reply]]:
    """Love, a charm or a new role. Every player has some, so that getting it shows nothing."""
    outcome, has_link = settle(night, choices, dealer), any(c.does is Ability.LINK for c in night.calls)
    charmed = [seat for call, seat in outcome.marked if call.effect.has_news]
    for seat in night.alive:
        loved = {other for couple in outcome.couples if seat in couple for other in couple} - {seat}
        news: list[Reply] = [replies.Loves(tuple(sorted(loved)))] if has_link else []
        news += [replies.Charmed()] if seat in charmed else []
        news += (
            _new_role(dealer, night, seat, outcome)
            if seat in outcome.turned and dealer.setup.anyone_may_change
            else []
        )
        yield from ((seat, reply) for reply in news or [replies.Became(None)])


def side_news(dealer: Dealer, night: Night, role: str, choices: Choices) -> Iterator[tuple[int, Reply]]:
    """Each player who was dealt this role, and what has become of them, tonight's `choices` included."""
    outcome = settle(night, choices, dealer)
    for seat in night.alive:
        if dealer.dealt[seat] == role:
            has_changed = seat in outcome.turned or dealer.roles[seat] != role
            news = _new_role(dealer, night, seat, outcome) if has_changed else [replies.Became(None)]
            yield from ((seat, reply) for reply in news)


def _new_role(dealer: Dealer, night: Night, seat: int, outcome: Outcome) -> list[Reply]:
    role = outcome.turned.get(seat, dealer.roles[seat])
    robbed = (other for call, other in outcome.of(Ability.STEAL) if seat in dealer.actors(call, night.alive))
    target = dealer.targets.get(next(robbed, seat))
    has_target = dealer.setup.rulebook.win_of(role) is Win.TARGET_VOTED_OUT
    return [
        replies.Became(dealer.setup.told(role)),
        *([replies.Target(target)] if target and has_target else []),
    ]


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
    return one.owner == other.owner or (
        in_gang(one.owner) and in_gang(other.owner) and one.gang != other.gang
    )
