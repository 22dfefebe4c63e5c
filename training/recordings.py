"""Reads a folder of real speech."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from narrator.errors import BadInput
from narrator.speech.sound.samples import RATE, read_blocks

NUMBERS = {"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"}
NUMBERS |= {"twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"}
NUMBERS |= {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}


class Phone(NamedTuple):
    name: str
    start: int
    stop: int


@dataclass(frozen=True)
class Clip:
    speaker: str
    sound: NDArray[np.float32]
    # Empty where nobody wrote down what is said. Names have a capital.
    words: tuple[str, ...]
    # Each word's first and last sample, where they are known.
    times: tuple[tuple[int, int], ...] = ()
    # Each word's speech sounds, where it is one of several.
    phones: tuple[tuple[Phone, ...], ...] = ()

    def saying(self, words: Sequence[str], phones: Sequence[Sequence[Phone]]) -> "Clip":
        times = tuple((word[0].start, word[-1].stop) for word in phones)
        return Clip(self.speaker, self.sound, tuple(words), times, tuple(map(tuple, phones)))


def left_out() -> dict[str, str]:
    """The speakers that are never trained on, each kept to `tune` the confidence or to `score`."""
    lines = Path(__file__).with_name("left_out.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


def index(folder: Path) -> list[dict[str, str]]:
    """A recording that names no speaker counts as a speaker of its own."""
    path = folder / "index.tsv"
    try:
        lines = path.read_text("utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise BadInput(f"Can't read {path}: name a folder that holds an index.tsv in UTF-8.") from error
    rows = list(csv.DictReader(lines, delimiter="\t", restval="", quoting=csv.QUOTE_NONE))
    if not rows or not {"file", "speaker", "text"} <= rows[0].keys():
        raise BadInput(f"{path} lists nothing: give it the columns file, speaker and text, parted by tabs.")
    if missing := next((row["file"] for row in rows if not (folder / row["file"]).is_file()), None):
        raise BadInput(f"{path} lists {missing}, which isn't there: add the file or remove its line.")
    return [row | {"speaker": row["speaker"] or Path(row["file"]).stem} for row in rows]


def for_training(folder: Path) -> list[dict[str, str]]:
    others = left_out()
    return [row for row in index(folder) if row["speaker"] not in others]


def measured_rooms(folder: Path, part: str | None = None) -> list[NDArray[np.float32]]:
    """The responses in its folder `rooms`, each from its direct sound on. A file's name holds its room's."""
    files = sorted((folder / "rooms").glob("*.flac"))
    parts = [next(filter(None, map(left_out().get, file.stem.split("_"))), None) for file in files]
    responses = (read(file) for file, its_part in zip(files, parts, strict=True) if its_part == part)
    return [response[max(0, int(np.abs(response).argmax()) - 16) :][:RATE] for response in responses]


def clips(folder: Path) -> Iterator[Clip]:
    for row in for_training(folder):
        yield Clip(row["speaker"], read(folder / row["file"]), words_of(row["text"].lower()))


def read(path: Path) -> NDArray[np.float32]:
    return np.concatenate(list(read_blocks(path)))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[A-Za-z']+", text))


def loud_part(sound: NDArray[np.float32], drop_db: float = 25) -> tuple[int, int]:
    powers = np.square(sound[: len(sound) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    loud = np.flatnonzero(powers >= powers.max() * 10 ** (-drop_db / 10))
    return int(loud[0]) * 160, int(loud[-1] + 1) * 160
