"""Asking one player for their code, and reading it."""

from collections.abc import Collection
from itertools import product

from narrator.script.secrets.codes.slips import PRACTICE_ROW, SlipSet
from narrator.script.steps import Ask, Kind, Script, aloud

# What one player chose: a seat, or None for nobody, for each code that they said.
Picks = tuple[int | None, ...]


def ask_code(slips: SlipSet, seat: int, row: int, alive: Collection[int]) -> Script[Picks]:
    """Every seat is offered the same choices, sorted by code, so no list or refusal shows a role."""
    lines = [
        {code: pick for pick, code in slips.codes(seat, row, line).items() if pick is None or pick in alive}
        for line in range(slips.codes_a_night)
    ]
    choices = tuple(sorted(" ".join(codes) for codes in product(*lines)))
    reminder = aloud("codes.practice_row") if row == PRACTICE_ROW else aloud("codes.row", number=row)
    said: str = yield Ask(
        aloud("codes.say", player=seat),
        choices,
        Kind.CODE,
        refusals=(aloud("codes.invalid"), reminder),
        seat=seat,
    )
    return read_code(slips, seat, row, said)


def read_code(slips: SlipSet, seat: int, row: int, said: str) -> Picks:
    return tuple(
        next(pick for pick, printed in slips.codes(seat, row, line).items() if printed == code)
        for line, code in enumerate(said.split())
    )
