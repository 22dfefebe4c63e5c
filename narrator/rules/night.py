"""A night: everyone alive at dusk acts, and all of it is settled at dawn, at once."""

from collections.abc import Iterator
from contextlib import suppress

from narrator.rules.calls import Call
from narrator.rules.departures import Interrupted, ask, depart
from narrator.rules.effects import Ability, Stage
from narrator.rules.events import Covered, Event, FirstMorning, Struck, Victims
from narrator.rules.requests import Night, Procedure
from narrator.rules.roles import When
from narrator.rules.rulebook import DawnNews
from narrator.rules.settling import Outcome, outcome_of
from narrator.rules.state import Cause, State


def play_night(state: State) -> Procedure[tuple[int, ...]]:
    """Returns the victims."""
    state.night += 1
    answer = None
    while answer is None:
        with suppress(Interrupted):
            night = _tonight(state)
            answer = yield from ask(state, night)
    state.day += 1
    state.removed_today = False
    if night.calls or not night.quiet:
        _remember(state, night, outcome_of(night, answer, state.dealer))
    if night.quiet:
        yield FirstMorning()
        return ()

    outcome = state.outcomes[night.number]
    victims = outcome.victims
    yield from _news(state.rulebook.dawn, night, outcome)
    yield Victims(victims)
    # Even with no victim, since a change of side can decide the game.
    yield from depart(state, victims, Cause.DIED)
    return victims


def _tonight(state: State) -> Night:
    """Who is called is decided by what the table has been shown, so the calls give nothing away."""
    some_hidden = len(state.alive) + len(state.shown) < state.setup.players

    def is_called(call: Call) -> bool:
        if not call.is_due(state.night, state.options):
            return False
        if call.gang:
            return any(map(state.unseen, state.setup.gang_cards))
        return state.unseen(call.role) > 0 and (some_hidden or not any(map(state.unseen, call.after)))

    calls = tuple(filter(is_called, state.setup.calls))
    quiet = state.night < state.options.first_live_night
    night = Night(state.night, quiet, calls, state.alive, state.barred, dict(state.uses_left))
    for role in state.setup.changing:
        if not state.unseen(role.name):
            continue
        if role.when is When.BITTEN:
            night.dawn_news += (role.name,) if any(call.gang for call in calls) else ()
        elif role.when is When.MODEL_DIES:
            night.dusk_news += (role.name,) if len(state.alive) < state.setup.players else ()
        elif some_hidden or not any(map(state.unseen, filter(state.rulebook.in_gang, state.setup.deck))):
            night.dusk_news += (role.name,)
    return night


def _remember(state: State, night: Night, outcome: Outcome) -> None:
    state.outcomes[night.number] = outcome
    state.barred = {call: seat for call, seat in outcome.chosen.items() if not call.may_repeat}
    state.shielded = tuple(seat for _, seat in outcome.of(Ability.SHIELD))
    for call in state.uses_left:
        state.uses_left[call] -= call in outcome.chosen
    if dealer := state.dealer:
        dealer.couples += outcome.couples
        dealer.survivors.update(outcome.survivors)
        for call, model in outcome.of(Ability.FOLLOW):
            dealer.models[dealer.actors(call, night.alive)[0]] = model
        if outcome.turned:
            state.change_side(outcome.turned)


def is_announced(news: DawnNews, call: Call) -> bool:
    """Whether the morning says whom this call chose. A shield always shows, since the vote leaves it out."""
    return call.does is Ability.SHIELD or (call.does is Ability.PROTECT and news is DawnNews.REPORT)


def _news(news: DawnNews, night: Night, outcome: Outcome) -> Iterator[Event]:
    for call in night.calls:
        if is_announced(news, call):
            seat = outcome.chosen.get(call)
            # A shield is for the day's vote, which a victim of the night is not in.
            yield Covered(call, None if call.does is Ability.SHIELD and seat in outcome.victims else seat)
    if news is DawnNews.CLUES:
        for attack in outcome.attacks:
            # A clue to a potion would tell the table that it is spent.
            decisive = attack.by if isinstance(attack, Struck) else attack.stopped_by
            if decisive and decisive.effect.stage not in (Stage.HEAL, Stage.POISON):
                yield attack
