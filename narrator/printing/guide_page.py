"""The kit's one-page guide, in the words that the narrator itself uses for this story and deck."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from narrator.printing.paper import Paper
from narrator.printing.table_picture import draw_table_picture
from narrator.rules.setup import Setup
from narrator.script.secrets.cards.hands import Hands, black_look_cards
from narrator.script.steps import Say, aloud
from narrator.script.teaching import explain_rules

MARGIN, PICTURE_HEIGHT = 16.0, 62.0
LARGEST_TYPE = 12.0
# In ems.
SPACE_BEFORE_HEADING, SPACE_BEFORE_LINE = 0.9, 0.25


@dataclass(frozen=True)
class Paragraph:
    text: str
    is_heading: bool = False


def draw_guide(paper: Paper, setup: Setup) -> None:
    title, rest = paper.new_page().inset(MARGIN, MARGIN).cut_top(12)
    subtitle, rest = rest.cut_top(8)
    paper.write(title, paper.story.title, 26, bold=True, align="L")
    paper.write(subtitle, paper.tell("guide.players", count=setup.players), 13, align="L")
    paper.line((rest.x, rest.y), (rest.right, rest.y), 0.6)
    if not setup.rulebook.one_night:
        picture, rest = rest.cut_top(PICTURE_HEIGHT)
        draw_table_picture(paper, picture.inset(0, 2), setup.players, has_scrap=bool(Hands(setup).scraps))
    paragraphs = list(_paragraphs(paper, setup))

    def measure(paragraph: Paragraph, size: float) -> tuple[float, float]:
        em = paper.width("—", size)
        space = em * (SPACE_BEFORE_HEADING if paragraph.is_heading else SPACE_BEFORE_LINE)
        return space, paper.wrapped_height(paragraph.text, rest.width, size, paragraph.is_heading)

    size = LARGEST_TYPE
    while sum(sum(measure(paragraph, size)) for paragraph in paragraphs) > rest.height:
        size *= 0.96
    for paragraph in paragraphs:
        space, height = measure(paragraph, size)
        box, rest = rest.cut_top(space)[1].cut_top(height)
        paper.wrap(box, paragraph.text, size, paragraph.is_heading, align="L")


def _paragraphs(paper: Paper, setup: Setup) -> Iterator[Paragraph]:
    hands = Hands(setup)
    looks = [aloud("deal.look_cards", roles=found)] if (found := black_look_cards(setup)) else []
    deal = [aloud("deck.take", count=len(setup.cards)), aloud("deal.cards"), aloud("deal.ring")]
    sections = {
        "guide.idea": [paper.tell("lesson.idea")],
        "guide.before": [_told(paper, [*deal, *looks, *hands.props()])],
        "guide.roles": [
            *(_told(paper, [line]) for line in explain_rules(setup)),
            *([paper.tell("guide.trial")] if setup.options.trial else []),
        ],
        "guide.night": [*_calls(paper, setup, hands), paper.tell("guide.morning")],
        "guide.talking": [paper.tell("guide.commands")],
    }
    for heading, lines in sections.items():
        yield Paragraph(paper.tell(heading), is_heading=True)
        yield from map(Paragraph, lines)


def _calls(paper: Paper, setup: Setup, hands: Hands) -> Iterator[str]:
    for call in hands.in_order(setup.calls):
        who = paper.tell("kit.gang") if call.gang else paper.tell("slip.role", role=call.role)
        yield paper.tell("guide.call", who=who, how=_told(paper, hands.how(call, setup.calls, in_full=True)))


def _told(paper: Paper, lines: Iterable[Say]) -> str:
    return " ".join(paper.tell(line.cue, **line.facts) for line in lines)
