"""What the pages show for a story's place and its roles: a built-in picture, or a file of the author's."""

from collections.abc import Collection, Sequence
from pathlib import Path

from narrator.story import limits
from narrator.story.files.document import Node
from narrator.story.files.folders import inside, is_file
from narrator.story.files.reader import Reader
from narrator.story.loading.layers import Layer
from narrator.story.text import quoted

PLACES = ("city", "village", "forest", "castle", "sea")
EMBLEMS = tuple(
    """
    anchor arrows axe ball bars bat bear bird bolt book boot buoy claws cross crown cup dagger eye feather
    flame fox frame goat hammer hat heart hourglass house jester keyhole lantern lens mask medal moon note
    paw potion shield skull spyglass star sun target twins wolf
    """.split()  # noqa: SIM905
)
PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")


def read_pictures(reader: Reader, layers: Sequence[Layer], roles: Collection[str]) -> dict[str, str | Path]:
    pictures: dict[str, str | Path | None] = {}
    for layer in layers:
        for key, node in reader.fields(
            layer.fields.get("pictures"), ("place", "night", "day", *roles)
        ).items():
            if key in ("night", "day") or (key != "place" and "." in reader.text(node)):
                pictures[key] = _find(reader, node)
            else:
                pictures[key] = reader.choice(node, PLACES if key == "place" else EMBLEMS)
    return {key: picture for key, picture in pictures.items() if picture}


def _find(reader: Reader, node: Node) -> Path | None:
    path = inside(node.file.parent, name := reader.text(node))
    if path is None:
        fault = "is outside this file's folder: copy it into the folder and give just its name."
    elif not name.lower().endswith(PICTURE_SUFFIXES):
        fault = f"is not named like one: use a file that ends in {', '.join(PICTURE_SUFFIXES)}."
    elif not is_file(path):
        fault = "is missing: put it in this file's folder."
    elif path.stat().st_size > limits.PICTURE_BYTES:
        fault = f"would be slow to reach a phone: make it smaller than {limits.PICTURE_BYTES:,} bytes."
    else:
        reader.files.add(path)
        return path
    reader.error(node, f"The picture {quoted(name)} {fault}")
    return None
