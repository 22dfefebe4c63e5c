"""`narrator pack`: a story and all that it needs, as one file to pass around."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from narrator.errors import NarratorError
from narrator.storage.home import stories_folder
from narrator.story.authoring.packs import make_pack
from narrator.story.files.folders import name_of
from narrator.story.loading.library import story_path
from narrator.story.text import printable
from narrator.whole_files import replacing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("story", metavar="FILE", help="a story's name or file")


def run(args: Namespace) -> int:
    story = story_path(args.story, stories_folder())
    packed, path = make_pack(story, stories_folder()), Path(f"{name_of(story)}.zip")
    try:
        with replacing(path) as draft:
            draft.write_bytes(packed)
    except OSError as fault:
        cure = "make room, or run this in another folder."
        raise NarratorError(printable(f"Can't write {path} ({fault.strerror}): {cure}")) from None
    print(printable(f"Wrote {path.absolute()}"))
    print("Whoever you send it to adds it to their stories with `narrator install` and the file's name.")
    return 0
