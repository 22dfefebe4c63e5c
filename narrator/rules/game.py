"""A whole game: nights and days in turn, until there is a result."""

from narrator.rules.day import mourn, settle_votes, talk
from narrator.rules.departures import Decided
from narrator.rules.events import LastChance, Over, ProtestSettled, Surprised
from narrator.rules.night import play_night
from narrator.rules.requests import Backers, Procedure, Protest, Remedy, Result
from narrator.rules.rulebook import DRAW
from narrator.rules.state import State
from narrator.rules.surprises import Surprise, as_it_falls
from narrator.rules.vote import vote


def play(state: State) -> Procedure[str]:
    """Returns the winning team, or `DRAW`."""
    try:
        over = yield from _days_and_nights(state)
    except Decided as decided:
        over = decided.over
    yield over
    if state.rulebook.protests:
        yield from _protest(state)
    return over.winner


def _days_and_nights(state: State) -> Procedure[Over]:
    """Returns only at a stalemate: any other result ends the game where it is found."""
    victims = yield from play_night(state)
    idle_pairs = 0
    while idle_pairs < state.options.stalemate:
        state.surprise = as_it_falls(state.surprises.get(state.day), len(state.alive))
        # A day on which the table may not vote is not held against it.
        has_vote = state.has_vote_today
        if has_vote and idle_pairs == state.options.stalemate - 1:
            yield LastChance()
        in_at_dawn = state.alive
        yield from mourn(state, victims)
        if state.day == 1:
            yield from settle_votes(state)
        if state.surprise:
            yield Surprised(state.surprise)
        yield from talk(state)
        yield from vote(state)
        if state.surprise is Surprise.TWO_VOTES:
            yield Surprised(state.surprise, again=True)
            yield from vote(state)
        victims = yield from play_night(state)
        is_idle = state.alive == in_at_dawn and not state.outcomes[state.night].marked
        idle_pairs = idle_pairs + has_vote if is_idle else 0
    stalemate = state.shared(Over(DRAW, stalemate=True))
    return (yield Result(stalemate)) or stalemate


def _protest(state: State) -> Procedure[None]:
    """It carries with the whole protesting team and one opponent. The winner stands either way."""
    sides = (state.rulebook.town, state.rulebook.gang.team)
    team = yield Protest(sides)
    if team is None:
        return
    opponents = sides[team == sides[0]]
    size = state.setup.team_size(team)
    carried = (yield Backers(team, size)) == size and (
        yield Backers(opponents, state.setup.team_size(opponents))
    )
    yield ProtestSettled(team, (yield Remedy()) if carried else None)
