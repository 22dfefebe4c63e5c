"""`narrator print`: a PDF of code slips, or of the kit for a game with cards."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from narrator.cli.arguments import add_table_arguments, read_table, settings_or_defaults
from narrator.errors import BadInput
from narrator.hosting.lobby.choices import GameChoices
from narrator.rules.ways import Way
from narrator.storage.home import stories_folder
from narrator.story.loading.library import FIRST_STORY, find_story
from narrator.story.text import printable
from narrator.understanding.vocabulary import Vocabulary

# More than an evening needs, and few enough that a typing mistake doesn't empty the printer's tray.
MOST_GAMES = 20


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "story",
        metavar="STORY",
        nargs="?",
        help=f"a name or a file (default: {FIRST_STORY})",
    )
    add_table_arguments(parser)
    parser.add_argument(
        "--games", metavar="K", type=int, help="how many sets of slips, one a game (default: 1)"
    )
    parser.add_argument(
        "--secrets",
        choices=("codes", "cards"),
        default="codes",
        help="code slips, or the kit for a game with cards (default: %(default)s)",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(default: a4)"
    )
    parser.add_argument("--font", metavar="FILE", type=Path, help="a .ttf or .otf font to print the words in")


def run(args: Namespace) -> int:
    from narrator.printing.documents import save_kit, save_slips
    from narrator.printing.paper import Paper

    if args.games is not None and args.secrets == "cards":
        raise BadInput("One kit serves for any number of games: leave out --games.")
    if args.games is not None and not 1 <= args.games <= MOST_GAMES:
        raise BadInput(f"--games can't be {args.games}: use a number from 1 to {MOST_GAMES}.")
    settings = settings_or_defaults()
    if args.story is None:
        args.story = settings.table.story or FIRST_STORY
    story = find_story(args.story, stories_folder())
    choices = read_table(args, story, settings)
    names, setup = choices.names, choices.with_way(Way(args.secrets)).setup()
    Vocabulary(story, names).check_names()
    paper = Paper(story, names, args.paper, args.font)

    if args.secrets == "cards":
        path = save_kit(paper, setup, Path())
        print(f"Wrote {printable(str(path))}: the guide, and the kit to cut out. Print it one-sided.")
    else:
        path, numbers = save_slips(paper, setup, args.games or 1, Path())
        sets = f"set {numbers[0]}" if len(numbers) == 1 else f"sets {numbers[0]} to {numbers[-1]}, one a game"
        print(f"Wrote {printable(str(path))}: {sets}.")
        print("Print it one-sided. Cut on any dashes, and fold each slip up to its line without reading it.")
        print("Then delete the file, since it holds every player's secrets.")
    print(f"Play on this device with: {printable(_play_command(args, choices))}")
    return 0


def _play_command(args: Namespace, choices: GameChoices) -> str:
    words = ["narrator", "play", args.story]
    # Names that come from the settings must not be replaced by a number.
    if args.players or not any(choices.names):
        words += ["--players", args.players or str(len(choices.names))]
    words += ["--preset", args.preset] if args.preset else []
    words += ["--roles", args.roles] if args.roles else []
    words += [word for rule in args.rule for word in ("--rule", rule)]
    # The kit's cards bear the roles' names, so no playing cards need be named.
    words += ["--rule", "boxed=yes"] if args.secrets == Way.CARDS and "boxed" in choices.options else []
    return shlex.join([*words, "--secrets", args.secrets])
