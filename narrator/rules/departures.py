"""Leaving the game and all that it sets off, and the removals and fouls that can interrupt any question."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from narrator.rules.effects import Ability
from narrator.rules.events import (
    Avenged,
    Avenging,
    CardShown,
    Fouled,
    Grieved,
    MayorChosen,
    Over,
    Removed,
)
from narrator.rules.requests import (
    Foul,
    LoverOf,
    MixedCouple,
    Procedure,
    Remove,
    Request,
    Result,
    Revenge,
    RoleOf,
    Successor,
)
from narrator.rules.roles import OnDeath, When
from narrator.rules.rulebook import Win
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.state import Cause, State

FOULS_TO_SILENCE = 3
FOULS_TO_REMOVE = 4


class Decided(Exception):
    """Ends the game from wherever its result became known."""

    def __init__(self, over: Over) -> None:
        self.over = over


class Interrupted(Exception):
    """Somebody was removed, so the question that was pending no longer stands."""


def ask(state: State, request: Request) -> Procedure[Any]:
    while True:
        answer = yield request
        if not isinstance(answer, (Foul, Remove)):
            return answer
        if isinstance(answer, Remove) or (yield from _foul(state, answer.seat)):
            state.removed_today = True
            yield Removed(answer.seat)
            yield from depart(state, [answer.seat], Cause.WENT_HOME)
            raise Interrupted


def depart(state: State, seats: Iterable[int], cause: Cause) -> Procedure[None]:
    """One batch leaves."""
    take_out(state, seats, cause)
    yield from aftermath(state)


def take_out(state: State, seats: Iterable[int], cause: Cause) -> None:
    for seat in seats:
        state.alive = tuple(other for other in state.alive if other != seat)
        state.leaving.append((seat, cause))


def aftermath(state: State) -> Procedure[None]:
    """Cards, grief, revenge and changes of side, until nothing more happens. Only then, the result.

    What is left to do is kept in `state`, since a removal at any question runs all of this from within.
    """
    while True:
        with suppress(Interrupted):
            while state.leaving or state.mourned or state.avengers:
                if state.leaving:
                    yield from _turn_card(state)
                elif state.mourned:
                    yield from _grieve(state)
                else:
                    yield from _take_revenge(state)
            _change_sides(state)
            if over := (yield Result((yield from _result(state)))):
                raise Decided(over)
            if state.mayor and state.mayor not in state.alive:
                state.mayor = yield from ask(state, Successor(state.mayor, state.alive))
                yield MayorChosen(state.mayor)
            return


def role_of(state: State, seat: int, voted: bool, dies: bool = False) -> Procedure[str]:
    if state.dealer:
        return state.dealer.roles[seat]
    if seat not in state.turned_over:
        # A card that was turned over earlier, and is still in the game, can't be this one.
        seen = [role for other, role in state.turned_over.items() if other not in state.shown]
        possible = tuple(role for role, count in state.living.items() if count > seen.count(role))
        may_love = dies and state.couples_unseen > 0
        state.turned_over[seat] = yield from ask(state, RoleOf(seat, possible, voted, may_love))
    return state.turned_over[seat]


def _turn_card(state: State) -> Procedure[None]:
    seat, cause = state.leaving[0]
    name = yield from role_of(state, seat, voted=cause is Cause.VOTED, dies=cause is not Cause.WENT_HOME)
    role = state.rulebook.roles[name]
    del state.leaving[0]
    state.living[role.name] -= 1
    if state.options.reveal == "all" or (state.options.reveal == "day" and cause is Cause.VOTED):
        state.shown[seat] = state.dealer.dealt[seat] if state.dealer else role.name
        yield CardShown(seat, role.name, state.shown[seat])
    if state.dealer and state.dealer.targets and cause is Cause.VOTED:
        _reward_accusers(state, state.dealer, seat)
    if cause is Cause.WENT_HOME:
        return
    state.gang_may_rage |= seat not in state.shown or role.on_death is OnDeath.RAGE
    if role.on_death is OnDeath.RAGE:
        state.uses_left |= {call: 1 for call in state.uses_left if call.is_second_strike}
    state.dead.add(seat)
    if state.couples_unseen:
        state.mourned.append(seat)
    if role.on_death is OnDeath.REVENGE:
        state.avengers.append((seat, role.name))
    if cause is Cause.VOTED and state.rulebook.all_wins[role.team] is Win.VOTED_OUT:
        state.feats[seat] = role.team


def _reward_accusers(state: State, dealer: Dealer, voted_out: int) -> None:
    for seat, target in dealer.targets.items():
        if target == voted_out and state.rulebook.win_of(dealer.roles[seat]) is Win.TARGET_VOTED_OUT:
            state.feats[seat] = dealer.role(seat).team


def _grieve(state: State) -> Procedure[None]:
    seat, lovers = state.mourned[0], []
    if state.dealer:
        lovers = state.dealer.lovers_of(seat)
    elif state.couples_unseen and state.alive:
        gone = tuple(other for other in state.setup.seats if other != seat and other not in state.alive)
        if named := (yield from ask(state, LoverOf(seat, state.alive, gone))):
            state.couples_unseen -= 1
            lovers = [named]
    del state.mourned[0]
    for lover in lovers:
        if lover in state.alive:
            take_out(state, [lover], Cause.DIED)
            yield Grieved(lover, seat)


def _take_revenge(state: State) -> Procedure[None]:
    seat, role = state.avengers[0]
    if state.alive:
        yield Avenging(seat, role)
        victim = yield from ask(state, Revenge(seat, role, state.alive))
        take_out(state, [victim] if victim else [], Cause.DIED)
        yield Avenged(victim)
    del state.avengers[0]


def _change_sides(state: State) -> None:
    """One who copies or follows their way into the gang keeps it going, so they come first."""
    if not (dealer := state.dealer) or not state.setup.changing:
        return
    for seat in state.alive:
        if (model := dealer.models.get(seat, 0)) in state.dead and dealer.role(seat).can(Ability.COPY):
            role = dealer.roles[model]
            is_taken = state.rulebook.is_unique(role) and dealer.holders(role, state.alive)
            dealer.hand_on(model, seat)
            state.change_side(seat, state.rulebook.plain if is_taken else role)

    def change(when: When, is_due: Callable[[int], bool]) -> None:
        for seat in state.alive:
            if (role := dealer.role(seat)).when is when and role.becomes and is_due(seat):
                state.change_side(seat, role.becomes)

    change(When.MODEL_DIES, lambda seat: dealer.models.get(seat) in state.dead)
    change(
        When.TARGET_LOST, lambda seat: seat not in state.feats and dealer.targets.get(seat) not in state.alive
    )
    if not any(seat in state.alive for seat in dealer.gang):
        change(When.GANG_GONE, lambda seat: True)


def _result(state: State) -> Procedure[Over | None]:
    if state.dealer:
        return state.result(state.living, state.dealer.has_mixed_couple(state.alive))
    # The answer gives a lover away, so the table is asked only when the result hangs on it.
    over, over_if_mixed = state.result(state.living), state.result(state.living, mixed_couple=True)
    if not state.couples_unseen or over == over_if_mixed:
        return over
    if state.alive not in state.has_mixed_couple:
        answer = yield from ask(state, MixedCouple())
        state.has_mixed_couple[state.alive] = answer
    return over_if_mixed if state.has_mixed_couple[state.alive] else over


def _foul(state: State, seat: int) -> Procedure[bool]:
    """Whether this foul removes the player."""
    fouls = state.fouls[seat] = state.fouls.get(seat, 0) + 1
    if fouls == FOULS_TO_SILENCE:
        state.silenced.add(seat)
    yield Fouled(seat, fouls)
    return fouls == FOULS_TO_REMOVE
