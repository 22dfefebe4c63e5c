"""`narrator` alone: sets a game up by voice. With --standby it then waits for the next table, for ever."""

import argparse
from contextlib import ExitStack, suppress

from narrator.cli.arguments import find_story_to_play, read_preset
from narrator.cli.machine.autostart import power_off_on_exit
from narrator.cli.wiring.game_ports import open_game_ports, settings_from
from narrator.errors import BadInput
from narrator.hosting.arrival import stand_by, tell_of, welcome
from narrator.hosting.evening import Evening, until_stopped
from narrator.hosting.lobby.stored_choices import check_role_names
from narrator.hosting.ports import Ports
from narrator.storage.home import stories_folder
from narrator.storage.saved_games import only_narrator
from narrator.storage.settings import Settings
from narrator.story.loading.library import find_story, language_code, story_files
from narrator.story.story import Story
from narrator.understanding.vocabulary import Vocabulary


def run(args: argparse.Namespace) -> int:
    with only_narrator(), ExitStack() as stack:
        try:
            ports, story = _open(stack, args, settings_from(args))
        except BadInput as mistake:
            if not args.standby:
                raise
            # With no screen, a mistake in the settings must be spoken, and must not stop the games.
            ports, story = _open(stack, args, Settings())
            tell_of(mistake, ports, story)
        preset = read_preset(args, ports.settings)
        with until_stopped():
            if args.standby and not args.json:
                stand_by(ports, story, preset, power_off_on_exit)
            else:
                welcome(Evening(ports, story, one_game=args.json, gives_up=args.standby), story, preset)
    return 0


def _open(stack: ExitStack, args: argparse.Namespace, settings: Settings) -> tuple[Ports, Story]:
    table = settings.table
    story = find_story_to_play(table.story) if table.story else _first_story(settings.language)
    check_role_names(table)
    Vocabulary(story, table.players).check_names()
    return stack.enter_context(open_game_ports(args, settings, story, pad=True, standby=args.standby)), story


def _first_story(language: str) -> Story:
    """It lends its voice and words to the set-up. A story with a mistake in it must not silence a speaker."""
    code = language_code(language, stories_folder())
    for folder in (stories_folder(), None):
        for name in story_files(folder):
            with suppress(BadInput):
                if (story := find_story(name, folder)).language.code == code:
                    return story
    raise BadInput(f"No story is in the language {code}: change `language` in the settings.")
