"""`narrator doctor`: tries the speaker and the microphone, and says what to change."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from narrator.cli.machine import autostart
from narrator.cli.machine.sound_check import check_sound, print_devices
from narrator.cli.wiring.game_ports import open_sound, settings_from
from narrator.cli.wiring.voice_choice import stories_to_offer
from narrator.errors import NarratorError
from narrator.recognisers import EARS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--speaker", metavar="NAME", help="part of the speaker's name")
    parser.add_argument("--microphone", metavar="NAME", help="part of the microphone's name")
    parser.add_argument("--ears", choices=EARS, help="the recogniser to try")
    parser.add_argument("--voice", metavar="NAME", help="a voice profile, or `system`")


def run(args: Namespace) -> int:
    settings = settings_from(args)
    story = stories_to_offer(settings)[0]
    if autostart.is_running():
        raise NarratorError(
            "The narrator's service is using the sound: run `sudo systemctl stop narrator`, then this again."
        )
    print_devices()
    with closing(open_sound(settings, story, listens=True)) as audio:
        audio.notices()  # Whatever was amiss at the opening has been printed.
        can_play = check_sound(audio, story)
    print("A game can be played by voice." if can_play else "A game can't be played by voice yet.")
    return 0 if can_play else 1
