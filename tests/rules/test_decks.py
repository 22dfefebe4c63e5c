import pytest

from narrator.errors import BadInput
from narrator.rules.setup import make_setup
from tests.games import story


def deck(name, players, **how):
    return dict(make_setup(story(name).rulebook, players, preset="standard", **how).deck)


@pytest.mark.parametrize("players", range(5, 21))
def test_classic_decks(players):
    gang = 1 + sum(players >= size for size in (7, 10, 14, 18))
    powers = {
        "boss": 1,
        "mafia": gang - 1,
        "commissioner": 1,
        "doctor": players >= 6,
        "maniac": players >= 11,
    }
    cards = {**powers, "citizen": players - sum(powers.values())}
    assert deck("classic", players) == deck("vampires", players) == {r: n for r, n in cards.items() if n}


@pytest.mark.parametrize("players", range(5, 17))
def test_forest_decks(players):
    gang = 1 + sum(players >= size for size in (7, 12, 15))
    powers = {
        "thief": gang - (players >= 9),
        "trickster": players >= 9,
        "sheriff": 1,
        "watchman": players >= 6,
    }
    powers |= {"defender": players >= 9, "deputy": players >= 12}
    cards = {**powers, "animal": players - sum(powers.values())}
    assert deck("forest", players) == {role: count for role, count in cards.items() if count}


def test_the_sport_deck():
    assert deck("sport", 10) == {"don": 1, "mafia": 2, "sheriff": 1, "citizen": 6}


def test_mafia_without_a_boss_get_one_and_the_rest_are_plain():
    assert deck("classic", 7, roles={"mafia": 2}) == {"boss": 1, "mafia": 1, "citizen": 5}
    assert deck("classic", 5, roles={"mafia": 1}) == {"boss": 1, "citizen": 4}


@pytest.mark.parametrize(
    ("name", "players", "how", "words"),
    [
        ("classic", 4, {}, "5 to 20"),
        ("classic", 21, {}, "5 to 20"),
        ("forest", 17, {}, "5 to 16"),
        ("sport", 9, {}, "exactly 10"),
        ("classic", 5, {"roles": {"mafia": 3}}, "won before the game starts"),
        ("classic", 6, {"roles": {"mafia": 3}, "rules": {"gang_wins": "half"}}, "won before the game starts"),
        ("forest", 6, {"roles": {"thief": 3}}, "won before the game starts"),
        ("classic", 5, {"roles": {"doctor": 1}}, "add a mafia"),
        ("classic", 5, {"roles": {"mafia": 2, "citizen": 5}}, "take 2 out"),
        ("classic", 9, {"roles": {"mafia": 2, "doctor": 2}}, "doctor=1"),
        ("classic", 9, {"roles": {"mafia": 2, "docter": 1}}, "did you mean doctor"),
        ("sport", 10, {"roles": {"mafia": 2}}, "one deck only"),
        ("classic", 6, {"deal": ["boss"] + ["citizen"] * 4}, "5 roles for 6 players"),
        ("classic", 5, {"deal": ["boss"] + ["citizen"] * 4, "roles": {"mafia": 2}}, "other cards"),
        ("classic", 8, {"rules": {"stalemate": "0"}}, "from 1 to"),
        ("classic", 8, {"rules": {"stalemate": "no"}}, "from 1 to"),
        ("classic", 8, {"rules": {"tie": "coin"}}, "revote or nobody"),
        ("classic", 8, {"rules": {"reveel": "day"}}, "did you mean reveal"),
        ("classic", 8, {"rules": {"best_move": "yes"}}, "has no rule"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cure(name, players, how, words):
    with pytest.raises(BadInput, match=words):
        deck(name, players, **how)
