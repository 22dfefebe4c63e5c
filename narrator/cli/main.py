"""The `narrator` command: finds the subcommand, and turns any failure into a sentence and a status."""

import argparse
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from narrator.cli.flags import add_bare_arguments
from narrator.errors import BadInput, NarratorError
from narrator.story.text import printable, quoted
from narrator.suggestions import suggest

# Each has a module of its name. Only the chosen one is imported, so that the first word comes soon on a Pi.
COMMANDS = {
    "play": "play a game",
    "recap": "tell the true story of the last finished game",
    "print": "make a PDF of code slips, or of the kit for cards",
    "simulate": "let bots play, to see how fair a deck is",
    "new": "start a story of your own",
    "check": "find the mistakes in a story or a voice profile",
    "preview": "print or speak a sample of a story",
    "pack": "put a story and its sounds into one file, to share",
    "install": "add a story that someone has packed",
    "hear": "show what the narrator makes of some speech",
    "setup": "fetch the models, or start at every boot",
    "doctor": "test the speaker and the microphone",
}
_BARE = "Sets a game of Mafia up by voice, and narrates it."
# Starting up makes many objects and little garbage. Python's own 700 has it searched hundreds of times.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{printable(message[0].upper() + message[1:])}: see `{self.prog} --help`.")


class _Version(argparse.Action):
    """Looks the version up only when it is asked for, since that takes as long as all the rest of --help."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(version("mafia-narrator"))
        parser.exit()


def main(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        args = _bare_parser().parse_args(arguments)
        return int(import_module("narrator.cli.default").run(args))
    name, *rest = arguments
    if name not in COMMANDS:
        raise BadInput(f"There is no command {quoted(name)}: {suggest(name, COMMANDS)}")
    parser = _Parser(f"narrator {name}", description=COMMANDS[name].capitalize() + ".")
    module = import_module(f"narrator.cli.{name}")
    module.add_arguments(parser)
    return int(module.run(parser.parse_args(rest)))


def _bare_parser() -> _Parser:
    listing = "\n".join(f"  {command:<10}{about}" for command, about in COMMANDS.items())
    parser = _Parser(
        "narrator",
        usage="narrator [options]\n       narrator COMMAND [--help]",
        description=f"{_BARE}\n\ncommands:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version, and exit")
    add_bare_arguments(parser)
    return parser


def run() -> NoReturn:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A service is stopped as gently as Ctrl-C stops a game.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status = main(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except NarratorError as error:
        status = _fail(str(error), 2 if isinstance(error, BadInput) else 1)
    except KeyboardInterrupt:
        status = _fail("Stopped before the end.", 1)
    except BrokenPipeError:
        # Python would try the closed pipe once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except Exception as error:
        if os.environ.get("NARRATOR_TRACEBACK"):
            raise
        # The message of an unexpected error could hold a role, so only its kind is shown.
        cause = error.strerror if isinstance(error, OSError) else type(error).__name__
        status = _fail(
            f"The narrator failed unexpectedly ({cause}): `narrator play --resume` goes on with a game, "
            "and NARRATOR_TRACEBACK=1 shows the details.",
            1,
        )
    # Spares Python a last search for garbage as it exits, but soxr would then print a list of "leaks".
    if "soxr" not in sys.modules:
        gc.freeze()
    sys.exit(status)


def _fail(sentence: str, status: int) -> int:
    print(sentence, file=sys.stderr)
    return status
