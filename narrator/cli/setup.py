"""`narrator setup`: everything that needs a network or an administrator, done once."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from narrator.cli.machine import autostart
from narrator.cli.machine.model_setup import set_up_models
from narrator.cli.wiring.game_ports import settings_from
from narrator.recognisers import EARS
from narrator.speech.downloads import models_folder


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--models", type=Path, metavar="FOLDER", help="fill this folder, such as a stick for another machine")
    add("--ears", choices=EARS, help="the recogniser to fetch")
    add("--autostart", action=BooleanOptionalAction, help="start at every boot, or stop doing so")


def run(args: Namespace) -> int:
    if args.autostart is False:
        removed = autostart.remove()
        print("The narrator no longer starts at boot." if removed else "The narrator doesn't start at boot.")
        return 0
    if args.autostart:
        autostart.check_possible()
    settings = settings_from(args)
    usual = (settings.models or models_folder()).absolute()
    folder = args.models.expanduser().absolute() if args.models else usual
    if not set_up_models(folder, settings):
        return 1
    print(f"The models are in {folder}, and no game needs a network now.")
    if args.autostart:
        autostart.install(folder, ["--ears", args.ears] if args.ears else [])
        print("The narrator starts now, and at every boot. Undo that with `narrator setup --no-autostart`.")
    elif folder != usual:
        print("To play with them on any machine, set NARRATOR_MODELS to that folder or a copy of it.")
    return 0
