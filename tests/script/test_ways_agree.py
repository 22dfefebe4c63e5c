"""The same deal and choices give the same game under every way of keeping secrets."""

import random
from collections import Counter

import pytest

from narrator.errors import BadInput
from narrator.rules.effects import Stage
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import uncarried, ways_for
from tests.games import story
from tests.random_games import random_roles
from tests.script.same_choices import LATE, AtATable, ByTheRules, saviours

GAMES = {"classic": 60, "forest": 30, "pirates": 20, "werewolf": 200}
# Between them, the decks that these can carry hold every role.
DECKS_FOR = ("cards", "keypad", "codes")


def random_game(name, seed):
    dice = random.Random(f"{name} {seed}")
    rulebook = story(name).rulebook
    while True:
        players = dice.randint(5, 11)
        rules = {rule: dice.choice(["yes", "no"]) for rule in ("self_protect", "repeat_protect")}
        rules |= {"first_night": dice.choice(["quiet", "live"]), "vote": "point", "trial": "no"}
        try:
            roles = random_roles(name, DECKS_FOR[seed % 3], players, dice)
            setup = make_setup(rulebook, players, roles, rules)
        except BadInput:
            continue
        return ByTheRules(setup, tuple(dice.sample(setup.cards, players)), seed)


def check_agreement(name, seeds):
    played, roles = Counter(), set()
    for seed in seeds:
        rules = random_game(name, seed)
        assert not rules.decided_early, seed
        ways = [(way, "called") for way in ways_for(rules.setup) if not uncarried(rules.setup, way)]
        ways.append((Way.PHONES, "together"))
        for way, night in ways:
            table = AtATable(name, rules, way, night)
            scene = table.game.scene
            assert (scene.departures, scene.result) == (rules.scene.departures, rules.scene.result), (
                seed,
                way,
            )
            if way is Way.PHONES:
                late = {reply for reply in rules.replies if reply[2].startswith(LATE)}
                assert table.kept == {reply[1:] for reply in late}, (seed, night)
                # A card also keeps that a tracker was blocked.
                assert table.replies <= rules.replies - late, (seed, night)
                assert {reply[2] for reply in rules.replies - late - table.replies} <= {"key.blocked"}, (
                    seed,
                    night,
                )
            else:
                assert not way.knows_roles or table.replies == rules.replies, (seed, way, night)
            if rules.setup.rulebook.dawn == "clues":
                state = table.game.script.table.state
                assert all(saviours(state, n) == saviours(rules.state, n) for n in state.outcomes), (
                    seed,
                    way,
                )
            if way is Way.CARDS:
                check_nobody_saw_more_than_a_host_would_show(table, rules, seed)
            played[way, night] += 1
        roles.update(rules.setup.deck)
    assert roles >= set(story(name).rulebook.roles if name == "werewolf" else story(name).likely_roles())
    return played


def check_nobody_saw_more_than_a_host_would_show(table, rules, seed):
    """But that a check shows the whole card, and that an attacker finds a guard's scrap."""
    for night, seen in table.seen.items():
        victims = rules.state.outcomes[night].victims if night in rules.state.outcomes else ()
        for who, sights in seen.items():
            own = [(c, p) for c, _, p in rules.choices[night] if ("gang" if c.gang else c.role) == who]
            seat = rules.deal.index(who) + 1 if who in rules.deal else None
            shown = {(n, to, cue, bitten) for n, to, cue, bitten, _ in rules.replies}
            for what, where in sights:
                stages = {call.effect.stage for call, pick in own if pick == where}
                assert {
                    "card": Stage.LOOK in stages,
                    "look card": Stage.LOOK in stages,
                    "scrap": Stage.STRIKE in stages,
                    "sideways before choosing": (night, seat, "key.victim", where) in shown,
                    # The morning tells these to everybody.
                    "sideways after choosing": where in victims,
                    "spare after choosing": True,
                    "marker": True,
                }.get(what), (seed, night, who, what, where)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_every_way_gives_the_same_deaths_replies_and_winner(name):
    played = check_agreement(name, range(GAMES[name]))
    assert len(played) == len(Way) + 1 and min(played.values()) >= GAMES[name] / 5


@pytest.mark.soak
@pytest.mark.parametrize("name", GAMES)
def test_in_many_more_games_too(name):
    assert check_agreement(name, range(1000, 1000 + 20 * GAMES[name]))
