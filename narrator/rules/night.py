"""A night: everyone alive at dusk acts, and all of it is settled at dawn, at once."""

from collections.abc import Iterator
from contextlib import suppress

from narrator.rules.calls import Call
from narrator.rules.departures import Interrupted, ask, depart
from narrator.rules.effects import Ability, Stage
from narrator.rules.events import Covered, Event, FirstMorning, Sensed, Struck, Victims
from narrator.rules.requests import Night, Procedure
from narrator.rules.roles import When
from narrator.rules.rulebook import DawnNews
from narrator.rules.secrets.dealer import neighbours
from narrator.rules.settling import Outcome, finds, outcome_of
from narrator.rules.state import Cause, State

ACCUSED_VOTES = 2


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
        yield from _senses(state)
        return ()

    outcome = state.outcomes[night.number]
    victims = outcome.victims
    yield from _news(state.rulebook.dawn, night, outcome)
    yield Victims(victims)
    # Even with no victim, since a change of side can decide the game.
    yield from depart(state, victims, Cause.DIED)
    yield from _senses(state)
    return victims


def _tonight(state: State) -> Night:
    """Who is called is decided by what the table has been shown, so the calls give nothing away."""
    some_hidden = len(state.alive) + len(state.shown) < state.setup.players

    def is_called(call: Call) -> bool:
        if call.gang:
            may_be_in = state.setup.anyone_may_join or any(map(state.unseen, state.setup.gang_cards))
            return may_be_in and (state.gang_may_rage or not call.completes)
        return state.may_be_held(call.owner) and (some_hidden or not any(map(state.unseen, call.after)))

    calls = tuple(filter(is_called, state.setup.calls_on(state.night)))
    quiet = state.night < state.options.first_live_night
    night = Night(state.night, quiet, calls, state.alive, state.barred, dict(state.uses_left))
    for role in state.setup.changing:
        if not state.unseen(role.name):
            continue
        if role.takes_a_role:
            # Whatever it has become may change in its turn.
            night.dusk_news += (role.name,) if len(state.alive) < state.setup.players else ()
            may_be_bitten = any(other.when is When.BITTEN for other in state.setup.changing)
            night.dawn_news += (role.name,) if may_be_bitten and not quiet else ()
        elif role.when is When.BITTEN:
            night.dawn_news += (role.name,) if any(call.gang for call in calls) else ()
        elif role.when is not When.GANG_GONE or state.setup.anyone_may_change:
            night.dusk_news += (role.name,) if len(state.alive) < state.setup.players else ()
        elif some_hidden or not any(map(state.unseen, filter(state.rulebook.in_gang, state.setup.deck))):
            night.dusk_news += (role.name,)
    return night


def _remember(state: State, night: Night, outcome: Outcome) -> None:
    state.outcomes[night.number] = outcome
    state.barred = {call: seat for call, seat in outcome.chosen.items() if not call.may_repeat}
    for call in state.uses_left:
        state.uses_left[call] = (
            0 if call.is_second_strike else state.uses_left[call] - (call in outcome.chosen)
        )
    state.shielded, state.accused = (), {}
    for call, seat in outcome.chosen.items():
        if not call.is_simple:
            _carry_on(state, night, outcome, call, seat)
    state.gang_may_rage = False
    if not (dealer := state.dealer):
        return
    dealer.couples += outcome.couples
    dealer.survivors.update(outcome.survivors)
    for call, seat in outcome.marked:
        dealer.marked(call).add(seat)
    for seat, role in outcome.turned.items():
        state.change_side(seat, role)


def _carry_on(state: State, night: Night, outcome: Outcome, call: Call, seat: int) -> None:
    """What one choice leaves behind for the days to come."""
    dealer = state.dealer
    match call.does:
        case Ability.SHIELD:
            state.shielded += (seat,)
        case Ability.ACCUSE:
            state.accused[seat] = state.accused.get(seat, 0) + ACCUSED_VOTES
        case Ability.FOLLOW | Ability.COPY if dealer:
            dealer.models[dealer.actors(call, night.alive)[0]] = seat
        case Ability.STEAL if dealer:
            dealer.hand_on(seat, dealer.actors(call, night.alive)[0])
        case Ability.SNIFF if dealer and not finds(outcome, night, dealer, call):
            state.uses_left[call] = 0


def _senses(state: State) -> Iterator[Event]:
    """Among those who have lived to see the morning, and as they really are."""
    for role in state.setup.sensing:
        if (dealer := state.dealer) and state.may_be_held(role.name):
            near = (
                other
                for seat in dealer.holders(role.name, state.alive)
                for other in neighbours(seat, state.alive)
            )
            yield Sensed(role.name, any(dealer.role(other).is_among(role.senses) for other in near))


def is_announced(news: DawnNews, call: Call) -> bool:
    """Whether the morning says whom this call chose. What changes the vote always shows."""
    return call.effect.stage is Stage.NEXT_DAY or (call.does is Ability.PROTECT and news is DawnNews.REPORT)


def _news(news: DawnNews, night: Night, outcome: Outcome) -> Iterator[Event]:
    for call in night.calls:
        if is_announced(news, call):
            seat = outcome.chosen.get(call)
            # A victim of the night is not in the day's vote.
            yield Covered(
                call, None if call.effect.stage is Stage.NEXT_DAY and seat in outcome.victims else seat
            )
    if news is DawnNews.CLUES:
        for attack in outcome.attacks:
            # A clue to a potion would tell the table that it is spent.
            decisive = attack.by if isinstance(attack, Struck) else attack.stopped_by
            if decisive and decisive.effect.stage not in (Stage.HEAL, Stage.POISON):
                yield attack
