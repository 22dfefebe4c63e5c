"""Werewolf games with random decks, rules and answers."""

import random
from collections import Counter

import pytest

from narrator.rules.rulebook import PRESETS
from narrator.script.playthrough import Playthrough
from narrator.script.steps import ChooseSlips, Say
from tests.games import story
from tests.random_games import random_entry, random_plan

# Code slips are left to test_properties.py, since each game would print a set.
WAYS = ("cards", "host", "keypad", "no-screen", "phones")
LONGEST_GAME = 20_000
SOAK_GAMES, SOAK_PARTS = 100_000, 20


def new_game(seed, most_players=30):
    dice = random.Random(seed)
    while True:
        plan = random_plan("werewolf", WAYS[seed % len(WAYS)], dice, dice.choice(PRESETS))
        if plan.setup.players <= most_players:
            return Playthrough(plan, story("werewolf")), dice


def check_that_it_ends_with_one_result(seed):
    game, dice = new_game(seed)
    while game.prompt and len(game.entries) < LONGEST_GAME:
        game.answer(random_entry(game, dice))
    assert game.prompt is None, seed
    cues = Counter(step.cue for step in game.steps if isinstance(step, Say))
    assert cues["end.win"] + cues["end.draw"] + cues["end.stalemate"] == 1, seed
    return game


def told(game):
    return [step for step in game.steps if not isinstance(step, ChooseSlips)]


def test_a_sample_ends_and_between_them_its_games_hold_every_role_and_many_kinds_of_winner():
    games = [check_that_it_ends_with_one_result(seed) for seed in range(150)]
    assert {role for game in games for role in game.plan.setup.deck} == set(story("werewolf").rulebook.roles)
    winners, common = {game.script.over.winner for game in games}, {"village", "wolves", "jester", "draw"}
    # Which of the rarer loners win in so few games is chance.
    assert winners >= common and len(winners - common) >= 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_resume_and_undo_hold_at_every_step(seed):
    game, dice = new_game(seed, most_players=14)
    so_far = [told(game)]
    while game.prompt:
        game.answer(random_entry(game, dice))
        so_far.append(told(game))
        assert told(game.copy()) == so_far[-1]
        if earlier := game.undone():
            assert told(earlier) == so_far[len(earlier.entries)]


@pytest.mark.soak
@pytest.mark.timeout(0)
@pytest.mark.parametrize("part", range(SOAK_PARTS))
def test_every_game_ends_with_one_result(part):
    for seed in range(part, SOAK_GAMES, SOAK_PARTS):
        check_that_it_ends_with_one_result(seed)
