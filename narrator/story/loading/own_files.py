"""The checks that every file of an author's own must pass, whether it is a sound or a picture."""

from collections.abc import Callable
from pathlib import Path

from narrator.story.files.document import Node
from narrator.story.files.folders import inside
from narrator.story.files.reader import Reader
from narrator.story.text import quoted

MISSING = "is missing: put it in this file's folder."


def find_own_file(
    reader: Reader,
    node: Node,
    name: str,
    kind: str,
    suffixes: tuple[str, ...],
    fault_of: Callable[[Path], str | None],
) -> Path | None:
    """`fault_of` is given only a path that is inside the story's folder, and named like its kind."""
    path = inside(node.file.parent, name)
    fault: str | None
    if path is None:
        fault = "is outside this file's folder: copy it into the folder and give just its name."
    elif not name.lower().endswith(suffixes):
        fault = f"is not named like one: use a file that ends in {', '.join(suffixes)}."
    elif not (fault := fault_of(path)):
        reader.files.add(path)
        return path
    reader.error(node, f"The {kind} {quoted(name)} {fault}")
    return None
