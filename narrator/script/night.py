"""The one way through a night. It turns the rules' calls into rounds; the keeper only asks and tells."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.rules.calls import Call
from narrator.rules.requests import Night
from narrator.rules.settling import Choices, Played
from narrator.script.secrets.keeper import Keeper, NightAgain, Round
from narrator.script.secrets.private_lines import dawn_news, dusk_news
from narrator.script.steps import Script, UndoBarrier, aloud

_SHOTS = ("shot.leader", "shot.first", "shot.second")


def play_night(keeper: Keeper, night: Night) -> Script[Played]:
    """After a removal, it is played again for the same night."""
    choices = {} if keeper.table.has_dawned(night) else (yield from _dusk_to_dawn(keeper, night))
    while True:
        try:
            return (yield from keeper.report(night, choices))
        except NightAgain:
            choices = yield from _dusk_to_dawn(keeper, night)


def _dusk_to_dawn(keeper: Keeper, night: Night) -> Script[Choices]:
    table, choices = keeper.table, dict[Call, list[int | None]]()
    yield from keeper.dusk(night)
    if night.meeting:
        yield from keeper.meet(night)
    yield from keeper.tell(night, dusk_news(table.state.dealer, night), at_dusk=True)
    if (together := keeper.rounds(night)) is None:
        night = replace(night, calls=keeper.in_order(night.calls))
        for call in night.calls:
            choices[call] = yield from _call(keeper, night, call, choices)
    for place, calls in enumerate(together or ()):
        seconds = max(map(table.seconds, calls))
        choices |= yield from _ask(keeper, Round(night, calls, choices, (), seconds, place=place))
    yield from keeper.tell(night, dawn_news(table.state.dealer, night, choices), at_dusk=False)
    yield from keeper.dawn(night)
    return choices


def _call(keeper: Keeper, night: Night, call: Call, earlier: Choices) -> Script[list[int | None]]:
    table = keeper.table
    if table.setup.shoots_blind(call):
        return (yield from _blind_shot(keeper, night, call, earlier))
    yield from table.lessons.on_call(night, call)
    called = Round(night, [call], earlier, table.opening(night, call), table.seconds(call))
    chosen = yield from _ask(keeper, called)
    yield from table.closing(night, call)
    yield from keeper.after_call(call)
    return chosen.get(call, [])


def _blind_shot(keeper: Keeper, night: Night, call: Call, earlier: Choices) -> Script[list[int | None]]:
    shots, setup = [], keeper.setup
    yield aloud("shot.begins")
    cues = iter(_SHOTS if setup.has_leader else _SHOTS[1:])
    for seat in _shooters(keeper):
        opening = (aloud(next(cues, "shot.next")),)
        shot = Round(night, [call], earlier, opening, setup.options.window, shooter=seat)
        shots += (yield from _ask(keeper, shot)).get(call, [])
        yield aloud("shot.ends")
    return shots


def _shooters(keeper: Keeper) -> Iterator[int]:
    """Those who may yet join the gang have a turn too, or the number of turns would show that they have."""
    dealt = [seat for seat, role in keeper.roles.items() if role in keeper.setup.gang_cards]
    return iter(dict.fromkeys([*keeper.dealer.gang, *dealt]))


def _ask(keeper: Keeper, round_: Round) -> Script[dict[Call, list[int | None]]]:
    if keeper.roles and any(call.effect.learns for call in round_.calls):
        yield UndoBarrier()
    return (yield from keeper.ask(round_))
