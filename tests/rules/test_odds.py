import math
import random

import pytest

from narrator.rules.setup import make_setup
from narrator.script.made_up_games.bots import simulate
from tests.games import story

GAMES = 2500


def town_share(name, players, policy, roles=None, **rules):
    rulebook = story(name).rulebook
    wins = simulate(
        make_setup(rulebook, players, roles, rules, preset="standard"), policy, GAMES, random.Random(players)
    )
    assert wins.total() == GAMES
    return wins[rulebook.town] / GAMES


def about(chance):
    return pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / GAMES))


@pytest.mark.parametrize(
    ("players", "gang", "chance"),
    [
        (5, 1, 7 / 15),
        (6, 1, 3 / 8),
        (7, 2, 8 / 35),
        (8, 2, 5 / 32),
        (9, 2, 94 / 315),
        (10, 3, 11 / 160),
        (11, 2, 244 / 693),
    ],
)
def test_blind_play_with_no_powers_gives_the_exact_odds(players, gang, chance):
    assert town_share("classic", players, "blind", {"mafia": gang}, gang_wins="half") == about(chance)


def test_so_do_the_other_two_rulebooks():
    assert town_share("forest", 7, "blind", {"thief": 2}) == about(8 / 35)
    assert town_share("sport", 10, "blind") == about(11 / 160)


def test_using_what_checks_reveal_helps_the_town():
    assert town_share("classic", 7, "informed") > town_share("classic", 7, "blind") + 0.05
