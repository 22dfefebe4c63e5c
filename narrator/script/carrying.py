"""Which effects each way of keeping secrets can carry. A role is carried if all that it is made of is."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

from narrator.errors import BadInput
from narrator.rules.calls import role_calls
from narrator.rules.roles import Ability, Role, Survives
from narrator.rules.rulebook import GangStrike
from narrator.rules.setup import Setup, make_setup
from narrator.rules.ways import Way


class Trait(StrEnum):
    """Those that ask something of a way. The rest, such as revenge, happen in the open or by gesture."""

    SURVIVES_STRIKE = "survives_strike"
    CHANGES_SIDE = "changes_side"
    OWN_VOTES = "own_votes"
    TWO_CHOICES = "two_choices"
    SECOND_COUPLE = "second_couple"


_EVERYTHING = frozenset([*Ability, *Trait])
# Without the roles, the narrator can't tell whom a block stops, who covers, or what a strike does to them.
_WITH_CARDS = _EVERYTHING - {Ability.BLOCK, Ability.COVER, Ability.FOLLOW, *Trait}
CARRIES: Mapping[Way, frozenset[Ability | Trait]] = {
    Way.CARDS: _WITH_CARDS,
    Way.HOST: _WITH_CARDS,
    Way.KEYPAD: _EVERYTHING,
    # A light says yes or no, and can't name a player or a role.
    Way.LIGHT: _EVERYTHING - {Ability.IDENTIFY, Ability.HEAL},
    # A code is one choice, made unheard by the others; an omen is a yes or no, and only after a live night.
    Way.CODES: _EVERYTHING
    - {Ability.IDENTIFY, Ability.HEAL, Ability.LINK, Ability.FOLLOW, Trait.CHANGES_SIDE, Trait.TWO_CHOICES},
    Way.PHONES: _EVERYTHING,
}
_NAMES = {
    Way.CARDS: ("Playing cards", "--secrets cards"),
    Way.HOST: ("A host", "--secrets cards --host"),
    Way.KEYPAD: ("A keypad with a screen", "--secrets keypad with a screen"),
    Way.LIGHT: ("A keypad with a light", "--secrets keypad --no-screen"),
    Way.CODES: ("Code slips", "--secrets codes"),
    Way.PHONES: ("Phones", "--secrets phones"),
}


def needs_dealer(setup: Setup) -> str | None:
    """The rule, if any, that playing cards alone can't keep."""
    if setup.options.reveal != "all":
        return f"keep cards hidden (reveal={setup.options.reveal})"
    if setup.rulebook.gang.strike is GangStrike.BLIND:
        return "have a blind shot"
    return None


def uncarried(setup: Setup, way: Way) -> list[str]:
    return [role.name for role in setup.roles if not CARRIES[way].issuperset(_made_of(setup, role))]


def ways_for(setup: Setup) -> list[Way]:
    return [way for way in Way if not _obstacle(setup, way)]


def fitted(setup: Setup, way: Way) -> Setup:
    """For a table that chose no deck: the rulebook's simple one, if the way can't carry the usual one."""
    decks = setup.rulebook.simple_decks
    if not decks or not uncarried(setup, way):
        return setup
    simple = make_setup(setup.rulebook, setup.players, decks[max(n for n in decks if n <= setup.players)])
    return replace(setup, deck=simple.deck)


def refuse_uncarried(setup: Setup, way: Way) -> None:
    if obstacle := _obstacle(setup, way):
        *others, last = (_NAMES[other][1] for other in ways_for(setup))
        raise BadInput(f"{obstacle}: use {', '.join(others)} or {last}.")


def _obstacle(setup: Setup, way: Way) -> str | None:
    if not way.knows_roles and (rule := needs_dealer(setup)):
        return f"These rules {rule}, so the narrator must know the roles"
    if roles := uncarried(setup, way):
        return f"{_NAMES[way][0]} can't carry the {' or the '.join(roles)}"
    most = setup.rulebook.most_with_codes
    if way is Way.CODES and most and setup.players > most:
        return f"Code slips serve {most} players at most"
    return None


def _made_of(setup: Setup, role: Role) -> Iterator[Ability | Trait]:
    calls = list(role_calls(setup.rulebook, setup.options, role.name))
    yield from (call.does for call in calls)
    # A heal only undoes another's choice, and the two halves of a link are one.
    if sum(call.does is not Ability.HEAL and not call.completes for call in calls) > 1:
        yield Trait.TWO_CHOICES
    if role.name in [call.role for call in setup.calls if call.completes][1:]:
        yield Trait.SECOND_COUPLE
    if role.survives in (Survives.GANG, Survives.STRIKE):
        yield Trait.SURVIVES_STRIKE
    if role.becomes:
        yield Trait.CHANGES_SIDE
    if role.votes != 1:
        yield Trait.OWN_VOTES
