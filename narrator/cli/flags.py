"""The flags of `narrator` alone, which other commands share. It imports little, so that --help is quick."""

import argparse

from narrator.recognisers import EARS
from narrator.rules.rulebook import DEFAULT_PRESET, PRESETS


def add_bare_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--standby", action="store_true", help='between games, wait for "narrator, let\'s play"'
    )
    add_preset_argument(parser)
    add_device_arguments(parser)


def add_preset_argument(parser: argparse.ArgumentParser) -> None:
    about = f"the house rules to start from (default: {DEFAULT_PRESET})"
    parser.add_argument("--preset", type=str.lower, choices=PRESETS, help=about)


def add_device_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--text", action="store_true", help="no audio: print the lines and read typed answers")
    add("--json", action="store_true", help="play one game, and print only JSON lines")
    add("--ears", choices=EARS, help="the recogniser (default: whisper)")
    add("--voice", metavar="NAME", help="a voice profile, or `system`")
    add("--timers", metavar="FACTOR", help="multiply every timer: 0.5 is twice as fast")
    add("--speaker", metavar="NAME", help="part of a device's name, as `narrator doctor` lists it")
    add("--microphone", metavar="NAME", help="likewise")
    add("--no-screen", action="store_true", help="the players can't see a screen")
    add("--light", metavar="NAME", help="for keypad replies: `numlock`, or an LED's name")
    add("--listen", metavar="HOST:PORT", help="serve the table page, and any phones, here; port 0 picks one")
