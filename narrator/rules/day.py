"""The talk of a day: a discussion, a circle of speeches, last words, and the election of a mayor."""

from contextlib import suppress

from narrator.rules.departures import Interrupted, ask
from narrator.rules.events import (
    Floor,
    FloorGiven,
    MayorChosen,
    Nominated,
    SuspectsNamed,
    VotesDeclared,
    Withdrawn,
)
from narrator.rules.requests import TIE, WITHDRAW, Election, HolderOf, Procedure, Suspect, Talk
from narrator.rules.rulebook import DayTalk
from narrator.rules.state import State
from narrator.rules.surprises import time_to_talk

# Long enough for a silenced player to say "I nominate five".
SILENCED_SECONDS = 10
BEST_MOVE_SUSPECTS = 3


def mourn(state: State, victims: tuple[int, ...]) -> Procedure[None]:
    if victims and not state.had_victim:
        state.had_victim = True
        if state.options.best_move:
            yield from _best_move(state, victims[0])
    if state.options.last_word_for == "all":
        yield from last_words(state, victims)


def last_words(state: State, seats: tuple[int, ...]) -> Procedure[None]:
    if state.options.last_word:
        for seat in seats:
            yield FloorGiven(Floor.LAST_WORD, seat, state.options.last_word)
            yield from _hear_out(state, seat)


def settle_votes(state: State) -> Procedure[None]:
    """On the first day: whose vote counts otherwise than once."""
    for role in state.setup.roles:
        for seat in (yield from holders(state, role.name)) if role.votes != 1 else ():
            state.own_votes[seat] = role.votes
            yield VotesDeclared(seat, role.name)
    if state.options.mayor:
        yield from _elect(state)
        yield MayorChosen(state.mayor)


def holders(state: State, role: str) -> Procedure[list[int]]:
    """Those still in who have this role. With cards, they own up."""
    while True:
        cards = state.dealer.roles if state.dealer else state.turned_over
        seats = [seat for seat in state.alive if cards.get(seat) == role]
        if state.dealer or len(seats) >= state.living.get(role, 0):
            return seats
        with suppress(Interrupted):
            unseen = tuple(seat for seat in state.alive if seat not in cards)
            state.turned_over[(yield from ask(state, HolderOf(role, unseen)))] = role


def _elect(state: State) -> Procedure[None]:
    """After a second tie the game goes on with no mayor."""
    ties = 0
    while ties < 2:
        with suppress(Interrupted):
            answer = yield from ask(
                state, Election(state.alive, again=ties > 0, for_ties=state.options.mayor == "ties")
            )
            if answer != TIE:
                state.mayor = answer
                return
            ties += 1


def talk(state: State) -> Procedure[None]:
    state.nominations = {}
    if state.rulebook.day is DayTalk.DISCUSSION:
        yield FloorGiven(Floor.DISCUSSION, None, time_to_talk(state.surprise, state.options.discussion))
        yield from _hear_out(state, None)
        return

    circle = sorted(state.alive, key=lambda seat: (seat <= state.opener, seat))
    state.opener = circle[0]
    for seat in circle:
        if seat not in state.alive:
            continue
        nominating = state.rulebook.day is DayTalk.SPEECHES
        if seat in state.silenced:
            state.silenced.remove(seat)
            yield FloorGiven(Floor.SILENCED, seat, SILENCED_SECONDS, seat == state.opener)
        else:
            floor = Floor.SPEECH if nominating else Floor.TURN
            yield FloorGiven(
                floor, seat, time_to_talk(state.surprise, state.options.speech), seat == state.opener
            )
        yield from _speech(state, seat) if nominating else _hear_out(state, seat)


def _speech(state: State, seat: int) -> Procedure[None]:
    has_nominated = False
    while seat in state.alive:
        free = (
            () if has_nominated else tuple(s for s in state.candidates if s not in state.nominations.values())
        )
        may_withdraw = state.options.withdraw and state.nominations.get(seat) in state.alive
        with suppress(Interrupted):
            answer = yield from ask(state, Talk(seat, free, may_withdraw))
            if answer is None:
                return
            if answer == WITHDRAW:
                yield Withdrawn(state.nominations.pop(seat))
            else:
                has_nominated, state.nominations[seat] = True, answer
                yield Nominated(answer)


def _hear_out(state: State, seat: int | None) -> Procedure[None]:
    """Talk goes on when somebody is removed, unless it is the speaker."""
    was_in = seat in state.alive
    while was_in == (seat in state.alive):
        with suppress(Interrupted):
            yield from ask(state, Talk(seat))
            return


def _best_move(state: State, seat: int) -> Procedure[None]:
    suspects: list[int] = []
    while len(suspects) < BEST_MOVE_SUSPECTS:
        with suppress(Interrupted):
            candidates = tuple(other for other in state.alive if other not in suspects)
            suspect = yield from ask(state, Suspect(seat, candidates, first=not suspects))
            if suspect is None:
                break
            suspects.append(suspect)
    if suspects:
        yield SuspectsNamed(seat, tuple(suspects))
