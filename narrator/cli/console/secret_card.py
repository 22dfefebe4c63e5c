"""Lays out a private line, alone in the middle of the screen."""

from functools import lru_cache

from rich.text import Text

from narrator.cli.console import ink, wording
from narrator.cli.console.ink import NIGHT
from narrator.cli.console.view import View

_WIDEST = 64
# Every reply gets the same ink: a brighter "yes" could be seen through eyelids.
_INK = "bold color(253)"
_LONGEST_SEAT = 2


@lru_cache(maxsize=1)
def secret_card(view: View, draft: str, width: int, height: int) -> tuple[str, ...]:
    inner = min(width, _WIDEST) - 6
    caption = ink.wrapped(Text(view.lines[-1] if view.lines else "", NIGHT.faint), inner + 4, "center")[-2:]
    clock = "" if view.seconds is None else wording.clock(view.seconds)
    inside = _inside(view, draft, inner)
    if len(inside) + len(caption) + 8 > height:
        rows = [row for row in inside if row.plain.strip()][-height:]
    else:
        rows = [
            *caption,
            Text(),
            *_framed(inside, inner),
            Text(),
            Text("paused" if view.paused else clock, NIGHT.normal),
        ]
    above = (height - len(rows)) // 2
    rows = [Text()] * above + rows + [Text()] * (height - len(rows) - above)
    return ink.printed((_centred(row, width) for row in rows), width, NIGHT)


def _inside(view: View, draft: str, width: int) -> list[Text]:
    secret = view.secret
    if secret is None:
        return []
    rows: list[Text] = []
    for line in secret.lines:
        rows += [*ink.wrapped(Text(line, _INK), width, "center"), Text()]
    if secret.choices:
        rows += [*ink.wrapped(Text(" · ".join(secret.choices), NIGHT.normal), width, "center"), Text()]
    if secret.choices or secret.answer:
        typed = secret.answer or draft
        figures = ink.large(typed) if len(typed) <= _LONGEST_SEAT else []
        small = ink.tail(typed + ("" if secret.answer else "_"), width)
        rows += [Text(row, NIGHT.accent if secret.answer else _INK) for row in figures or ["", small, ""]]
        return rows
    return rows[:-1]


def _framed(inside: list[Text], width: int) -> list[Text]:
    side = ("│", NIGHT.accent)
    return [
        Text(f"┌{'─' * (width + 4)}┐", NIGHT.accent),
        *(Text.assemble(side, _centred(row, width + 4), side) for row in [Text(), *inside, Text()]),
        Text(f"└{'─' * (width + 4)}┘", NIGHT.accent),
    ]


def _centred(row: Text, width: int) -> Text:
    return ink.fitted(Text(" " * ((width - row.cell_len) // 2)) + row, width)
