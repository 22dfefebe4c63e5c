"""Decks that a table asks for by name, and that are drawn until the bots find one fair."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

from narrator.errors import BadInput
from narrator.rules.effects import Ability
from narrator.rules.setup import Setup, make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import fitted, simplified, uncarried
from narrator.script.made_up_games.bots import simulate


class Drawn(StrEnum):
    # This one is no draw, but the rulebook's simple deck.
    BEGINNERS = "beginners"
    CHAOS = "chaos"
    SURPRISE = "surprise"


# The share of the seats that get a role of their own.
_SPECIAL_SHARE = {Drawn.CHAOS: 0.75, Drawn.SURPRISE: 0.45}
# More would make a night too long, and a code slip has no words for them.
_MOST_SPECIALS = 13
# A deck must keep the town's share between these after this many games. Most fail the first, which is cheap.
# The last is well inside a fair 30% to 65%, since so few games measure a share only to about 4 points.
_TRIALS = ((20, 0.2, 0.75), (60, 0.33, 0.62), (180, 0.4, 0.56))
_DRAWS = 40


def draw_deck(usual: Setup, way: Way, name: Drawn, seed: int = 0) -> Mapping[str, int]:
    """For the table and rules of `usual`. That deck stands if the rulebook has too few roles for another."""
    usual, dice = fitted(usual, way), random.Random(f"{name} {seed}")
    rulebook = usual.rulebook
    if rulebook.fixed_deck or rulebook.one_night:
        return usual.deck
    if name is Drawn.BEGINNERS:
        return simplified(usual).deck
    # A deck is tried once, or in a rulebook with few roles an unfair one would pass by luck in the end.
    leans: dict[tuple[str, ...], int] = {}
    for _ in range(_DRAWS):
        specials = dict(_specials(usual, way, name, dice))
        members = max(1, usual.gang_size - sum(n for role, n in specials.items() if rulebook.in_gang(role)))
        tried = set()
        while members > 0 and members not in tried:
            tried.add(members)
            try:
                deck = make_setup(rulebook, usual.players, {**specials, rulebook.gang.member: members}).deck
            except BadInput:
                members -= 1
                continue
            setup = replace(usual, deck=deck)
            if uncarried(setup, way):
                break
            leans[setup.cards] = leans.get(setup.cards) or _lean(setup, dice)
            if not leans[setup.cards]:
                return deck
            members += leans[setup.cards]
    return usual.deck


def _specials(usual: Setup, way: Way, name: Drawn, dice: random.Random) -> Iterator[tuple[str, int]]:
    """The usual deck's checker always stays, since several roles make sense only beside it."""
    rulebook, gang = usual.rulebook, usual.rulebook.gang
    barred = {gang.member, gang.leader, rulebook.plain}
    barred |= {action.gives for role in rulebook.roles.values() for action in role.actions}
    # A story can leave a role out of its game.
    barred |= {
        role for role in rulebook.roles if all(deck.get(role) == 0 for deck in rulebook.decks.values())
    }
    kept = [role.name for role in usual.roles if role.team == rulebook.town and role.can(Ability.CHECK)][:1]
    others = [role for role in rulebook.roles if role not in (*barred, *kept)]
    seats = min(round(usual.players * _SPECIAL_SHARE[name]), _MOST_SPECIALS)
    for role in (*kept, *dice.sample(others, len(others))):
        count = rulebook.roles[role].fewest
        beside = replace(usual, deck=dict.fromkeys([*kept, role], 1))
        if count <= seats and not uncarried(beside, way):
            seats -= count
            yield role, count


def _lean(setup: Setup, dice: random.Random) -> int:
    """1 if the gang needs another member, -1 if it has one too many, and 0 for a fair deck."""
    played = won = 0
    for games, least, most in _TRIALS:
        won += simulate(setup, "informed", games - played, dice)[setup.rulebook.town]
        played = games
        if not least <= won / played <= most:
            return 1 if won / played > most else -1
    return 0
