"""Which effects each way of keeping secrets can carry. A role is carried if all that it is made of is."""

from dataclasses import replace

from narrator.errors import BadInput
from narrator.rules.calls import role_calls
from narrator.rules.effects import Stage
from narrator.rules.roles import OnDeath, Role, Survives
from narrator.rules.rulebook import GangStrike, Win
from narrator.rules.setup import Setup, make_setup
from narrator.rules.ways import Way

WAY_NAMES = {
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
    return [role.name for role in setup.roles if not _carries(way, setup, role)]


def ways_for(setup: Setup) -> list[Way]:
    """Phones are counted with the night that suits them best."""
    together = replace(setup, options=replace(setup.options, night="together"))
    return [way for way in Way if not _obstacle(together if way is Way.PHONES else setup, way)]


def fitted(setup: Setup, way: Way) -> Setup:
    """For a table that chose no deck: the rulebook's simple one, if the way can't carry the usual one."""
    return simplified(setup) if uncarried(setup, way) else setup


def simplified(setup: Setup) -> Setup:
    """With the rulebook's simple deck, if it has one besides the usual."""
    if not (decks := setup.rulebook.simple_decks):
        return setup
    simple = make_setup(setup.rulebook, setup.players, decks[max(n for n in decks if n <= setup.players)])
    return replace(setup, deck=simple.deck)


def refuse_uncarried(setup: Setup, way: Way) -> None:
    if obstacle := _obstacle(setup, way):
        *others, last = (WAY_NAMES[other][1] for other in ways_for(setup))
        cure = f"{', '.join(others)} or {last}" if others else f"{last} with night=together"
        raise BadInput(f"{obstacle}: use {cure}.")


def _obstacle(setup: Setup, way: Way) -> str | None:
    if setup.rulebook.one_night and way not in (Way.CARDS, Way.KEYPAD, Way.PHONES):
        return f"{WAY_NAMES[way][0]} can't carry a game of one night"
    if not way.knows_roles and (rule := needs_dealer(setup)):
        return f"These rules {rule}, so the narrator must know the roles"
    if roles := uncarried(setup, way):
        return f"{WAY_NAMES[way][0]} can't carry the {' or the '.join(roles)}"
    most = setup.rulebook.most_with_codes
    if way is Way.CODES and most and setup.players > most:
        return f"Code slips serve {most} players at most"
    return None


def _carries(way: Way, setup: Setup, role: Role) -> bool:
    """Traits that are not named here, such as revenge, happen in the open or by gesture."""
    calls = list(role_calls(setup.rulebook, setup.options, role.name))
    if not all(way in call.effect.ways for call in calls):
        return False
    if role.believes in setup.deck and calls:
        # Woken by one name, the two would see each other.
        return way is Way.PHONES and setup.options.night == "together"
    if role.believes or setup.rulebook.win_of(role.name) is Win.TARGET_VOTED_OUT:
        # Only a screen can deal a false role, or a player's name.
        return way in (Way.KEYPAD, Way.PHONES)
    if way is Way.CODES:
        # A code is one choice, and an omen has no word for a change of side.
        return len(calls) < 2 and not role.becomes and role.on_death is not OnDeath.RAGE
    if way.knows_roles:
        return True
    # Only the narrator knows who sits next to whom, or can answer two different checks by one look card.
    if role.senses or any(call.spells_out for call in calls):
        return False
    # A heal only undoes another's choice, and the two halves of a link are one.
    choices = sum(call.effect.stage is not Stage.HEAL and not call.completes for call in calls)
    makes_a_second_couple = any(link.role == role.name for link in setup.links[1:])
    is_tough = role.survives in (Survives.GANG, Survives.STRIKE)
    # Its scrap would have to be laid before the gang comes, and its victim's card turned after.
    guards_and_attacks = way is Way.CARDS and any(call.scares and call.effect.is_attack for call in calls)
    return not (choices > 1 or makes_a_second_couple or is_tough or role.becomes or guards_and_attacks)
