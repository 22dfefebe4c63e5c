"""`narrator play`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.cli.arguments import add_table_arguments, find_story_to_play, read_choices, read_deal
from narrator.cli.flags import add_device_arguments
from narrator.cli.wiring.game_ports import open_game_ports, settings_from
from narrator.errors import BadInput
from narrator.hosting.evening import Evening, until_stopped
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.set_up import SetUp
from narrator.hosting.lobby.summary import word_on_the_odds
from narrator.rules.ways import Way
from narrator.script.made_up_games.missing_lines import needed_by
from narrator.script.plan import Plan
from narrator.storage.saved_games import only_narrator, resume_game
from narrator.storage.settings import Settings
from narrator.story.loading.library import FIRST_STORY
from narrator.story.story import Story
from narrator.story.text import as_argument, first_few


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("story", nargs="?", metavar="STORY|FILE", help=f"default: {FIRST_STORY}")
    add_table_arguments(parser)
    add(
        "--secrets",
        choices=[way.value for way in Way if way not in (Way.HOST, Way.LIGHT)],
        help="how the night's secrets are kept (default: cards)",
    )
    add(
        "--host",
        action="store_true",
        help="with cards: one more person watches the night",
    )
    add("--deal", metavar="ROLE,ROLE,…", help="the roles in seat order (not with cards)")
    add("--set", type=int, metavar="N", help="with codes: the set of slips (default: the next unused)")
    add("--seed", type=int, metavar="N", help="fixes the wording and the deal, so it is not for real games")
    add("--resume", action="store_true", help="go on with the last unfinished game, as it was set up")
    add_device_arguments(parser)


def run(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    if args.resume:
        with only_narrator():
            game, journal = resume_game()
            with _evening(args, settings, game.story, game.plan.way) as evening:
                evening.resume(game, journal)
        return 0
    choices = _read_flags(args, settings)
    with only_narrator(), _evening(args, settings, choices.story, choices.way) as evening:
        lobby = evening.lobby
        # With phones, as many play as join.
        if not choices.seats_everyone and (choices.names or choices.way is not Way.PHONES):
            evening.begin(SetUp(lobby, evening.score, choices).before_a_first_game(knows_story=True))
            return 0
        if choices.names and (line := word_on_the_odds(choices)):
            lobby.say(*lobby.unsaid(line))
        evening.begin(choices)
    return 0


@contextmanager
def _evening(args: argparse.Namespace, settings: Settings, story: Story, way: Way) -> Iterator[Evening]:
    pad, phones = way.has_keys, way is Way.PHONES
    with open_game_ports(args, settings, story, pad=pad, phones=phones) as ports, until_stopped():
        yield Evening(ports, story, one_game=args.json)


def _read_flags(args: argparse.Namespace, settings: Settings) -> GameChoices:
    """Checked as far as they can be, so that a mistake is reported before any model is loaded."""
    story = find_story_to_play((settings.table.story or FIRST_STORY) if args.story is None else args.story)
    # A table that named no story may be too small for the usual one, and the set-up then offers another.
    may_be_few = args.story is None and not (args.deal or args.json)
    choices = read_choices(args, story, settings, may_be_few)
    if args.host and args.secrets not in (None, Way.CARDS):
        raise BadInput(f"With --secrets {args.secrets} there is nothing for a host to do: leave out --host.")
    way = Way.HOST if args.host else Way(args.secrets or choices.way)
    choices = replace(choices.with_way(way, not args.no_screen), seed=args.seed, code_set=args.set)
    if deal := read_deal(args.deal, story):
        names = choices.names or (None,) * (len(deal) - len(story.rulebook.middle))
        choices = replace(choices if args.roles else choices.with_usual_deck(), names=names, deal=deal)
    if choices.names and (choices.seats_everyone or not may_be_few):
        _warn_of_english(choices.plan(), story)
    else:
        _check_some_table_fits(choices)
    return choices


def _warn_of_english(plan: Plan, story: Story) -> None:
    if story.untranslated and (lacking := [n for n in needed_by(plan, story) if n in story.untranslated]):
        print(
            f"Part of this game will be in English, since {story.language.name} lacks {first_few(lacking)}: "
            f"see `narrator check {as_argument(story.name)}`.",
            file=sys.stderr,
        )


def _check_some_table_fits(choices: GameChoices) -> None:
    rulebook, faults = choices.story.rulebook, []
    for players in range(rulebook.fewest_players, rulebook.most_players + 1):
        try:
            replace(choices, names=(None,) * players).plan()
        except BadInput as fault:
            faults.append(fault)
        else:
            return
    raise faults[0]
