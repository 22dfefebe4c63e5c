"""Pages of code slips. One fold hides everything but the strip with the seat and the set."""

import math
from dataclasses import dataclass

from narrator.printing.paper import Box, Paper
from narrator.printing.slip_table import code_size, draw_table
from narrator.rules.setup import Setup
from narrator.script.secrets.codes.sets import two_choice_roles
from narrator.script.secrets.codes.slips import SlipSet

SIDE_MARGIN, END_MARGIN = 9.0, 6.5
LABEL_HEIGHT, FOLD_NOTE_HEIGHT, STEP_HEIGHT, ROLE_HEIGHT, SPACE = 11.0, 4.5, 5.0, 5.2, 1.0
# Below this, codes are hard to read in a dim room, and a slip gets a page to itself.
READABLE_TYPE = 12
# With more roles than this they go in two columns.
ROLES_IN_A_COLUMN = 4


@dataclass(frozen=True)
class Layout:
    sideways: bool
    slips_a_page: int


# The thriftiest first.
LAYOUTS = (Layout(False, 2), Layout(False, 1), Layout(True, 1))


def draw_set(paper: Paper, setup: Setup, slips: SlipSet) -> None:
    layout = _choose_layout(paper, slips)
    places: list[Box] = []
    for seat in setup.seats:
        if not places:
            places = paper.new_page(layout.sideways).rows(layout.slips_a_page)
            for below in places[1:]:
                paper.line((below.x, below.y), (below.right, below.y), dash=2)
        _draw_slip(paper, setup, slips, seat, places.pop(0))


def _choose_layout(paper: Paper, slips: SlipSet) -> Layout:
    def size(layout: Layout) -> float:
        page = Box(0, 0, *(paper.size[::-1] if layout.sideways else paper.size))
        return code_size(slips, _parts(slips, page.rows(layout.slips_a_page)[0])[-1])

    return next((layout for layout in LAYOUTS if size(layout) >= READABLE_TYPE), max(LAYOUTS, key=size))


def _parts(slips: SlipSet, place: Box) -> list[Box]:
    """From the top: label, fold note, first step, roles, second and third step, table."""
    roles = math.ceil(len(slips.roles) / _role_columns(slips)) * ROLE_HEIGHT + 2 * SPACE
    parts, rest = [], place.inset(SIDE_MARGIN, END_MARGIN)
    for height in (LABEL_HEIGHT, FOLD_NOTE_HEIGHT, STEP_HEIGHT, roles, STEP_HEIGHT, STEP_HEIGHT):
        part, rest = rest.cut_top(height)
        parts.append(part)
    return [*parts, rest]


def _role_columns(slips: SlipSet) -> int:
    return 1 if len(slips.roles) <= ROLES_IN_A_COLUMN else 2


def _draw_slip(paper: Paper, setup: Setup, slips: SlipSet, seat: int, place: Box) -> None:
    label, note, first, roles, second, third, table = _parts(slips, place)
    whose, which = label.cut_left(label.width * 0.6)
    title = " · ".join(filter(None, (paper.tell("slip.seat", number=seat), paper.names[seat - 1])))
    paper.write(whose, title, 24, bold=True, align="L")
    paper.write(which, paper.tell("slip.set", number=slips.number, stamp=slips.stamp), 15, align="R")
    paper.line((label.x, label.bottom), (label.right, label.bottom), 0.6)
    paper.write(note, paper.tell("slip.fold"), 8, align="R")

    cues = (
        "slip.step_role",
        "slip.step_code" if slips.codes_a_night == 1 else "slip.step_codes",
        "slip.step_omen",
    )
    steps = [f"{number}. {paper.tell(cue)}" for number, cue in enumerate(cues, 1)]
    size = paper.fitting_size(steps, first.width, 11.5)
    paper.write(first, steps[0], size, align="L")
    _draw_roles(paper, setup, slips, seat, roles.inset(0, SPACE).cut_left(4)[1])
    paper.write(second, steps[1], size, align="L")
    paper.write(third, steps[2], size, align="L")
    draw_table(paper, slips, seat, table)


def _draw_roles(paper: Paper, setup: Setup, slips: SlipSet, seat: int, box: Box) -> None:
    """In the words' order, so that where a player's eye stops says nothing."""
    columns = _role_columns(slips)
    rows = math.ceil(len(slips.roles) / columns)
    cells = [cell for column in box.columns(columns) for cell in column.rows(rows)]
    word_width = max(paper.width(word, 12, bold=True) for word in slips.deal_words) + 2
    entries = sorted((word, role) for role, word in slips.role_words(seat).items())
    for (word, role), cell in zip(entries, cells, strict=False):
        name = paper.tell("slip.role", role=role)
        word_box, rest = cell.cut_left(word_width)
        name_box, rest = rest.cut_left(1.5)[1].cut_left(min(paper.width(name, 12, bold=True), rest.width / 2))
        paper.frame(word_box.inset(0, 0.25))
        paper.write(word_box, word, 12, bold=True)
        paper.write(name_box, name, 12, bold=True, align="L")
        paper.wrap(rest.inset(2), _night_task(paper, setup, role), 10.5, align="L")


def _night_task(paper: Paper, setup: Setup, role: str) -> str:
    """Names no option, since the same slip may be played under any --rule."""
    rulebook = setup.rulebook
    tasks = [paper.tell("slip.gang")] if rulebook.in_gang(role) else []
    for call in setup.calls:
        if call.gang or call.role != role:
            continue
        if call.after:
            tasks.append(paper.tell("slip.heir", role=call.after[0]))
        elif call.finds and rulebook.gang.team not in call.finds:
            found = [other for other in rulebook.roles if rulebook.check_finds(call.finds, other)]
            tasks.append(paper.tell("slip.check_for", roles=found))
        else:
            tasks.append(paper.tell(f"slip.{call.does}"))
    if len(tasks) == 2:
        return paper.tell("slip.both", first=tasks[0], second=tasks[1])
    task = tasks[0] if tasks else paper.tell("slip.suspect")
    return paper.tell("slip.top", task=task) if two_choice_roles(setup) else task
