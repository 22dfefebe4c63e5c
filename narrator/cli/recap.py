"""`narrator recap`."""

import argparse
import sys
from contextlib import closing

from narrator.cli.wiring.game_ports import open_sound, settings_from
from narrator.hosting.dialogue.spoken_parts import spoken_parts
from narrator.script.playthrough import Playthrough
from narrator.script.tale import teller_of
from narrator.storage.saved_games import last_finished_game
from narrator.story.teller import Line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="print it without speaking")
    parser.add_argument("--voice", metavar="NAME", help="a voice profile, or `system`")


def run(args: argparse.Namespace) -> int:
    game = last_finished_game()
    teller = teller_of(game.plan, game.story)
    lines = [teller.tell(line.cue, line.facts) for line in game.script.recap()]
    print(*(line.text for line in lines), sep="\n", flush=True)
    if not args.text:
        _speak(args, game, lines)
    return 0


def _speak(args: argparse.Namespace, game: Playthrough, lines: list[Line]) -> None:
    from narrator.speech.sound.devices import NoSoundCard

    try:
        audio = open_sound(settings_from(args), game.story, listens=False)
    except NoSoundCard as error:
        print(f"{error} The recap is printed only.", file=sys.stderr)
        return
    with closing(audio):
        audio.prepare(map(spoken_parts, lines))
        for line in lines:
            audio.say(spoken_parts(line))
