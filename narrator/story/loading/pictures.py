"""What the pages show for a story's place and its roles: a built-in picture, or a file of the author's."""

from collections.abc import Collection, Sequence
from pathlib import Path

from narrator.story import limits
from narrator.story.files.folders import is_file
from narrator.story.files.reader import Reader
from narrator.story.loading.layers import Layer
from narrator.story.loading.own_files import MISSING, find_own_file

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
                pictures[key] = find_own_file(
                    reader, node, reader.text(node), "picture", PICTURE_SUFFIXES, _fault_of
                )
            else:
                pictures[key] = reader.choice(node, PLACES if key == "place" else EMBLEMS)
    return {key: picture for key, picture in pictures.items() if picture}


def _fault_of(path: Path) -> str | None:
    if not is_file(path):
        return MISSING
    if path.stat().st_size > limits.PICTURE_BYTES:
        return f"would be slow to reach a phone: make it smaller than {limits.PICTURE_BYTES:,} bytes."
    return None
