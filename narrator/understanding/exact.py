"""A typed line that is literally a choice, a name, a command or a pad key. Programs rely on these."""

from collections.abc import Sequence

from narrator.rules.rulebook import MIDDLE
from narrator.script.steps import NO, NOBODY, YES, Ask, Kind
from narrator.understanding.commands import Command
from narrator.understanding.short_forms import ShortForms
from narrator.understanding.words import folded

# What a number pad has in place of words.
PAD_KEYS = {"+": YES, "-": NO, "0": NOBODY, **dict(zip(("11", "12", "13"), MIDDLE, strict=True))}


def read_exact(forms: ShortForms, line: str, question: Ask | None) -> str | Command | None:
    typed = line.strip()
    if question is None:
        return Command.parse(typed)
    if question.accepts(typed):
        return typed
    keys = PAD_KEYS | {forms.language.answers[word][0][0]: word for word in (YES, NO)}
    if question.accepts(key := keys.get(typed.lower(), typed)):
        return key
    # A name comes first, whatever else it may be: Player 3 can sit in seat 1.
    takes_seats = question.kind in (Kind.SEAT, Kind.SEATS, Kind.NOMINATION)
    return (takes_seats and _seat_of(typed, forms.names)) or Command.parse(typed)


def _seat_of(typed: str, names: Sequence[str | None]) -> str | None:
    seats = [seat for seat, name in enumerate(names, 1) if name and folded(name) == folded(typed)]
    return str(seats[0]) if len(seats) == 1 else None
