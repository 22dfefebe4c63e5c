"""`narrator simulate`."""

import argparse
import json
import math
import random
import sys
from collections import Counter
from collections.abc import Iterable

from narrator.cli.arguments import add_table_arguments, read_table, settings_or_defaults
from narrator.errors import BadInput
from narrator.rules.rulebook import DRAW
from narrator.script.made_up_games.bots import POLICIES, simulate
from narrator.storage.home import stories_folder
from narrator.storage.settings import Settings
from narrator.story.loading.library import find_story

GAMES_A_STEP = 200
Z_95 = 1.96


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("story", metavar="STORY")
    add_table_arguments(parser)
    add("--games", type=int, default=10_000, metavar="N", help="default: 10000")
    add("--policy", choices=list(POLICIES), default="informed", help="`blind` ignores what checks reveal")
    add("--seed", type=int, metavar="N", help="makes the run repeatable")
    add("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    story = find_story(args.story, stories_folder())
    # Of the settings only the preset counts, so that a figure can be had again from its command.
    setup = read_table(args, story, Settings(preset=settings_or_defaults().preset)).setup()
    if args.games < 1:
        raise BadInput(f"--games can't be {args.games}: play at least 1.")
    dice = random.Random(args.seed)
    teams_on_offer = story.rulebook.without(set(story.rulebook.extras) - setup.deck.keys()).teams
    wins = Counter(dict.fromkeys((*teams_on_offer, DRAW), 0))
    steps: Iterable[int] = range(0, args.games, GAMES_A_STEP)
    if sys.stderr.isatty():
        from rich import console, progress

        steps = progress.track(steps, "Playing", console=console.Console(stderr=True), transient=True)
    for done in steps:
        wins.update(simulate(setup, args.policy, min(GAMES_A_STEP, args.games - done), dice))
    if args.json:
        print(json.dumps({"games": args.games, "wins": wins}))
        return 0

    deck = ",".join(f"{role}={count}" for role, count in setup.deck.items())
    print(f"{story.title}: {args.games:,} games of {args.policy} bots with {deck}")
    teams = [team for team in wins if team == DRAW or wins[team] or setup.team_size(team)]
    for team in teams:
        low, high = wilson_interval(wins[team], args.games)
        share = f"{wins[team] / args.games:6.1%}"
        print(f"  {team:<{max(map(len, teams))}}  {share}  (95% interval {low:.1%} to {high:.1%})")
    return 0


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Unlike the usual formula, it stays honest for shares near 0 and 1."""
    middle = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0.0, (middle - spread) / (games + Z_95**2)), (middle + spread) / (games + Z_95**2)
