"""Makes a PDF and saves it, for its owner's eyes alone and never over another file."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from narrator.errors import BadInput, NarratorError
from narrator.printing.guide_page import draw_guide
from narrator.printing.kit_pages import draw_kit
from narrator.printing.paper import Paper
from narrator.printing.slip_pages import draw_set
from narrator.rules.setup import Setup
from narrator.rules.ways import Way
from narrator.script.carrying import needs_dealer, refuse_uncarried
from narrator.script.secrets.codes.sets import blank_set
from narrator.storage.slip_register import Register


def save_slips(paper: Paper, setup: Setup, games: int, folder: Path) -> tuple[Path, list[int]]:
    """Returns the file and its sets' numbers. If there is no file, there are no sets."""
    refuse_uncarried(setup, Way.CODES)
    register, blank = Register(), blank_set(paper.story, setup)
    numbers: list[int] = []
    try:
        for _ in range(games):
            slips = register.add(blank)
            numbers.append(slips.number)
            draw_set(paper, setup, slips)
        sets = f"set-{numbers[0]}" if games == 1 else f"sets-{numbers[0]}-{numbers[-1]}"
        return _save(paper.finish(), folder, f"{paper.story.name}-{sets}"), numbers
    except BaseException:
        for number in numbers:
            register.withdraw(number)
        raise


def save_kit(paper: Paper, setup: Setup, folder: Path) -> Path:
    if rule := needs_dealer(setup):
        raise BadInput(f"These rules {rule}, so they can't be played with cards: use --secrets codes.")
    refuse_uncarried(setup, Way.CARDS)
    draw_guide(paper, setup)
    draw_kit(paper, setup)
    return _save(paper.finish(), folder, f"{paper.story.name}-kit-{setup.players}")


def _save(content: bytes, folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}.pdf" if copy == 1 else f"{stem}_{copy}.pdf") for copy in count(1))
    while True:
        path = next(paths)
        try:
            with suppress(FileExistsError):
                _write_new(path, content)
                return path
        except OSError as error:
            raise NarratorError(
                f"Can't write a PDF here ({error.strerror}): free some space, or go to another folder."
            ) from None


def _write_new(path: Path, content: bytes) -> None:
    with open(path, "xb", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        try:
            rest = memoryview(content)
            while rest:
                rest = rest[file.write(rest) :]
        except BaseException:
            file.close()
            path.unlink()
            raise
