"""A plan as a journal holds it: with the rules in full, so a changed rulebook can't change the game.

The stored names are spelled out here, and never taken from the classes, so that those can change freely.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from narrator.rules.effects import Ability, Targets
from narrator.rules.options import Options
from narrator.rules.roles import Action, Move, Nights, OnDeath, Role, Survives, When
from narrator.rules.rulebook import DawnNews, DayTalk, Gang, GangStrike, HandsVote, Rulebook, Win
from narrator.rules.setup import Setup
from narrator.rules.surprises import Surprise
from narrator.rules.ways import Way
from narrator.script.plan import Plan, Tale


class Codec(NamedTuple):
    """How one value is written to JSON, and read back."""

    read: Callable[[Any], Any] = lambda stored: stored
    write: Callable[[Any], Any] = lambda value: value


def _record(make: Callable[..., Any], plain: str, **converted: Codec) -> Codec:
    """An object under these keys. A trait that an older journal lacks is one that no role had."""
    keys = dict.fromkeys(plain.split(), Codec()) | converted
    return Codec(
        lambda stored: make(**{key: keys[key].read(value) for key, value in stored.items()}),
        lambda value: {key: codec.write(getattr(value, key)) for key, codec in keys.items()},
    )


def _each(codec: Codec) -> Codec:
    return Codec(
        lambda stored: {name: codec.read(item) for name, item in stored.items()},
        lambda value: {name: codec.write(item) for name, item in value.items()},
    )


def _or_none(read: Callable[[Any], Any]) -> Codec:
    return Codec(lambda stored: stored and read(stored))


_TUPLE = Codec(lambda stored: None if stored is None else tuple(stored))
_ACTION = _record(
    Action,
    "scares marker uses repeat spells_out gives",
    does=Codec(Ability),
    finds=_TUPLE,
    nights=Codec(Nights),
    targets=_or_none(Targets),
)
_ROLE = _record(
    Role,
    "name team inherits_from looks_like counts_as peeks votes becomes believes leaves_on_tie",
    actions=Codec(
        lambda stored: tuple(map(_ACTION.read, stored)), lambda value: list(map(_ACTION.write, value))
    ),
    knows=_TUPLE,
    senses=_TUPLE,
    survives=_or_none(Survives),
    on_death=_or_none(OnDeath),
    when=_or_none(When),
    move=_or_none(Move),
)


_RULEBOOK = _record(
    Rulebook,
    "name fewest_players most_players town plain options fixed_deck fouls protests most_with_codes one_night",
    gang=_record(Gang, "team member leader spares_own", strike=Codec(GangStrike)),
    roles=_each(_ROLE),
    wins=_each(Codec(Win)),
    decks=Codec(lambda stored: {int(size): deck for size, deck in stored.items()}),
    day=Codec(DayTalk),
    hands=Codec(HandsVote),
    dawn=Codec(DawnNews),
    introduced=_TUPLE,
)
_OPTIONS = _record(
    Options,
    """first_night stalemate self_protect repeat_protect scare vote tie reveal gang_wins withdraw best_move
    removal_cancels_vote explain meeting window discussion speech tie_speech last_word boxed trial
    first_vote duel last_word_for defence night ballot mayor loyal_lovers surprises""",
)
_TALE = _record(Tale, "plot last_winner last_first_out", cast=_TUPLE)
_PLAN = _record(
    Plan,
    "story seed code_set rematch last_deck preset",
    setup=_record(Setup, "deck", rulebook=_RULEBOOK, options=_OPTIONS),
    names=_TUPLE,
    way=Codec(Way),
    deal=_TUPLE,
    tale=Codec(lambda stored: stored and _TALE.read(stored), lambda tale: tale and _TALE.write(tale)),
    surprises=Codec(lambda stored: {int(day): Surprise(kind) for day, kind in stored.items()}),
)


def to_record(plan: Plan) -> Any:
    return _PLAN.write(plan)


def from_record(record: Mapping[str, Any]) -> Plan:
    plan: Plan = _PLAN.read(record)
    return plan
