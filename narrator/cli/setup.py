"""`narrator setup`: everything that needs a network or an administrator, done once."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--models", type=Path, metavar="FOLDER", help="fill this folder, such as a stick for another machine"
    )
    parser.add_argument("--ears", choices=("whisper", "vosk"), help="the recogniser to fetch")
    parser.add_argument(
        "--autostart", action=BooleanOptionalAction, help="start the narrator at every boot, or stop doing so"
    )


def run(args: Namespace) -> int:
    from narrator.cli import autostart

    if args.autostart is False:
        removed = autostart.remove()
        print("The narrator no longer starts at boot." if removed else "The narrator doesn't start at boot.")
        return 0
    if args.autostart:
        autostart.check_possible()

    from narrator.cli.provisions import provide
    from narrator.speech.downloads import models_folder
    from narrator.table.settings import load_settings

    settings = load_settings()
    usual = settings.models or models_folder()
    folder = (args.models or usual).expanduser().absolute()
    if not provide(folder, args.ears or settings.ears):
        return 1
    print(f"The models are in {folder}, and no game needs a network now.")
    if args.autostart:
        autostart.install(folder)
        print("The narrator starts now, and at every boot. Undo that with `narrator setup --no-autostart`.")
    elif folder != usual.absolute():
        print("To play with them on any machine, set NARRATOR_MODELS to that folder or a copy of it.")
    return 0
