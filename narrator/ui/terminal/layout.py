"""Lays out the public display: the table on the left, the story on the right."""

from functools import lru_cache

from rich.cells import cell_len
from rich.text import Text

from narrator.hosting.ports import Player
from narrator.ui import wording
from narrator.ui.output import one_line
from narrator.ui.terminal import lettering, styles
from narrator.ui.terminal.qr_code import qr_code
from narrator.ui.terminal.styles import DAY, NIGHT, Palette
from narrator.ui.terminal.view import View

METER_STEPS = 8
_MARGIN = "  "
_SEATS_WIDTH = 22
_MOST_ANSWER_ROWS = 5
# Below this the seats go in a strip above the story.
_NARROWEST_FOR_COLUMNS = 64
# Longer lines are hard to read.
_WIDEST_STORY = 76
# Below this the story needs the rows more than the large clock and the commands do.
_LOWEST_FOR_EXTRAS = 16


def public_page(view: View, draft: str, meter: int, width: int, height: int) -> tuple[str, ...]:
    """The last row changes several times a second, so the rest is laid out apart from it and kept."""
    return _body(view, width, height - 1) + _footer(
        draft, view.labels.microphone, meter, width, _palette(view)
    )


def _palette(view: View) -> Palette:
    return NIGHT if view.status.dark else DAY


@lru_cache(maxsize=1)
def _body(view: View, width: int, height: int) -> tuple[str, ...]:
    palette, players = _palette(view), view.status.players
    inner, room = width - 2 * len(_MARGIN), height - 3
    roomy = room >= _LOWEST_FOR_EXTRAS and width >= _NARROWEST_FOR_COLUMNS
    code = qr_code(view.serving.join) if view.serving and view.serving.join and not players else []
    if width >= _NARROWEST_FOR_COLUMNS and 0 < len(code) <= room:
        code += [Text(" " * code[0].cell_len)] * (room - len(code))
        story = _story(view, inner - code[0].cell_len - len(_MARGIN), room, roomy)
        middle = [Text.assemble(left, _MARGIN, row) for left, row in zip(code, story, strict=True)]
    elif width >= _NARROWEST_FOR_COLUMNS and 0 < len(players) <= room:
        seats_width = max(_SEATS_WIDTH, min(inner // 4, 32))
        seats = _seats(players, seats_width, room, palette)
        story = _story(view, inner - seats_width - 5, room, roomy)
        divider = Text("  │  ", palette.rule)
        middle = [seat + divider + row for seat, row in zip(seats, story, strict=True)]
    else:
        strip = _seat_strip(players, inner, palette)[: max(room // 3, 0)]
        middle = strip + _story(view, inner, room - len(strip), roomy)
    rule = Text("─" * inner, palette.rule)
    rows = [_heading(view, inner, with_clock=not roomy), rule, *middle, rule][:height]
    return styles.printed((Text(_MARGIN) + row for row in rows), width, palette)


def _heading(view: View, width: int, *, with_clock: bool) -> Text:
    palette = _palette(view)
    phase = Text(one_line(view.status.phase), f"bold {palette.accent}")
    if view.paused:
        phase.append(f"  {view.labels.paused}", palette.strong)
    if with_clock and view.seconds is not None:
        phase.append(f"  {wording.clock(view.seconds)}", palette.strong)
    title = Text(one_line(view.status.title), palette.normal)
    if view.serving:
        # The table page's link holds its key, so it is not put up beside the QR code that everybody scans.
        link = view.serving.join if view.serving.join and not view.status.players else view.serving.table
        title.append(f"  {link}", palette.faint)
    return styles.spread(title, phase, width)


def _seats(players: tuple[Player, ...], width: int, height: int, palette: Palette) -> list[Text]:
    spacing = [Text()] if 2 * len(players) < height else []
    rows = [Text()] if len(players) < height and not spacing else []
    for player in players:
        rows += [*spacing, _seat(player, width, palette)]
    return [styles.fitted(row, width) for row in rows + [Text()] * (height - len(rows))]


def _seat(player: Player, width: int, palette: Palette) -> Text:
    note = Text(" " + (one_line(player.role or "") or "!" * player.fouls), palette.faint)
    note.truncate(width // 2, overflow="ellipsis")
    name = one_line(player.name or "")
    if player.alive:
        label = Text.assemble(
            (f"{player.seat:>2} ", palette.strong), ("● ", palette.accent), (name, palette.normal)
        )
    else:
        label = Text.assemble(f"{player.seat:>2} × ", (name, "strike"), style=palette.faint)
    return styles.spread(label, note, width)


def _seat_strip(players: tuple[Player, ...], width: int, palette: Palette) -> list[Text]:
    seats = [
        Text(str(one.seat), palette.strong) if one.alive else Text("×", palette.faint) for one in players
    ]
    return styles.wrapped(Text(" ").join(seats), width) if seats else []


def _story(view: View, width: int, height: int, roomy: bool) -> list[Text]:
    """From the top: the clock, older lines, the line being spoken, and what can be said."""
    palette, width = _palette(view), min(width, _WIDEST_STORY)
    prompts = _prompts(view, width, with_commands=roomy)[: max(height // 2, 0)]
    clock = []
    if roomy and view.seconds is not None:
        figures = lettering.large(wording.clock(view.seconds))
        style = palette.faint if view.paused else palette.accent
        clock = [Text(), *(Text(row.rjust(width), style) for row in figures), Text()]
    room = max(height - len(prompts) - len(clock), 0)
    *older, spoken = view.lines or ("",)
    rows = styles.wrapped(Text(spoken, palette.strong), width)[:room]
    for line in reversed(older):
        paragraph = [*styles.wrapped(Text(line, palette.faint), width), Text()]
        if len(rows) + len(paragraph) > room:
            break
        rows = paragraph + rows
    return clock + [Text()] * (room - len(rows)) + rows + prompts


def _prompts(view: View, width: int, *, with_commands: bool) -> list[Text]:
    palette, sayable, labels = _palette(view), view.sayable, view.labels
    indent = min(max(cell_len(labels.say), cell_len(labels.heard)) + 2, width // 3)
    answers = [Text(answer, palette.accent) for answer in wording.choices(sayable.answers)]
    # Blank rows hold their place, so that the story doesn't jump when a question comes.
    rows = [
        Text(),
        *_labelled(labels.say, indent, answers, width, palette),
        *_labelled(labels.heard, indent, _heard(view), width, palette),
    ]
    if with_commands and sayable.commands:
        first, *others = (Text(one_line(command), palette.faint) for command in sayable.commands)
        first = Text.assemble((f"{one_line(sayable.wake_word)}, ", palette.normal), first)
        rows += [Text(), *styles.listed([first, *others], width, palette)]
    return rows


def _heard(view: View) -> list[Text]:
    palette = _palette(view)
    if view.heard is None:
        return []
    if view.heard.words is None:
        return [Text("…", palette.faint)]
    return [Text(one_line(view.heard.words) + ("" if view.heard.sure else "?"), palette.normal)]


def _labelled(label: str, indent: int, items: list[Text], width: int, palette: Palette) -> list[Text]:
    rows = styles.listed(items, width - indent, palette)
    if len(rows) > _MOST_ANSWER_ROWS:
        rows[_MOST_ANSWER_ROWS - 2 : -1] = [Text("…", palette.faint)]
    return [
        styles.fitted(Text("" if index else label, palette.faint), indent) + row
        for index, row in enumerate(rows)
    ] or [Text()]


@lru_cache(maxsize=2 * METER_STEPS)
def _footer(draft: str, label: str, meter: int, width: int, palette: Palette) -> tuple[str, ...]:
    level = Text.assemble(
        (f" {label} ", palette.faint),
        ("■" * meter, palette.accent),
        ("■" * (METER_STEPS - meter), palette.rule),
        _MARGIN,
    )
    typed = styles.tail(draft + "_" * bool(draft), width - level.cell_len - len(_MARGIN) - 2)
    prompt = Text.assemble(_MARGIN, ("> ", palette.faint), (typed, palette.strong))
    return styles.printed([styles.spread(prompt, level, width)], width, palette)
