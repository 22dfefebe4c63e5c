"""Pages to cut up for a game with cards: the role cards, and any spare cards and look cards."""

from collections.abc import Iterator

from narrator.printing.paper import BLACK, WHITE, Box, Paper
from narrator.rules.setup import Setup
from narrator.script.secrets.cards.hands import Hands, has_look_cards

MARGIN, HEADING_HEIGHT, SPACE = 10.0, 8.0, 4.0
# How many across the page, and how high. A card is its face and its back, side by side.
ROLE_CARD, LOOK_CARD = (2, 62.0), (4, 30.0)


class Cutter:
    """Hands out places to cut out, row by row and page by page."""

    def __init__(self, paper: Paper) -> None:
        self.paper = paper
        self._free = Box(0, 0, 0, 0)

    def places(self, heading: str, count: int, shape: tuple[int, float]) -> Iterator[Box]:
        across, height = shape
        # A short run stays on one page.
        opening = SPACE + HEADING_HEIGHT + height * (2 if count > across else 1)
        for first in range(0, count, across):
            turned = self._free.height < (height if first else opening)
            if turned:
                self._free = self.paper.new_page().inset(MARGIN, MARGIN)
            elif not first:
                self._take(SPACE)
            if turned or not first:
                self.paper.write(self._take(HEADING_HEIGHT), heading, 10.5, align="L")
            for place in self._take(height).columns(across)[: count - first]:
                self.paper.frame(place)
                yield place

    def _take(self, height: float) -> Box:
        taken, self._free = self._free.cut_top(height)
        return taken


def draw_kit(paper: Paper, setup: Setup) -> None:
    cutter = Cutter(paper)
    _role_cards(cutter, setup)
    if spares := len(Hands(setup).spares):
        _black_and_red(cutter, "kit.spares", spares)
    if has_look_cards(setup):
        _black_and_red(cutter, "kit.looks", 2 * setup.players)


def _role_cards(cutter: Cutter, setup: Setup) -> None:
    paper = cutter.paper
    places = cutter.places(paper.tell("kit.roles"), len(setup.cards), ROLE_CARD)
    for role, place in zip(setup.cards, places, strict=True):
        name, rest = _card_face(paper, place).inset(3, 4).cut_top(28)
        side, card = rest.rows(2)
        paper.wrap(name, paper.tell("slip.role", role=role), 20, bold=True)
        paper.wrap(side, paper.tell("kit.side", team=setup.rulebook.roles[role].team), 12)
        if paper.story.nouns.roles[role].card:
            paper.wrap(card, paper.tell("kit.card", role=role), 9)


def _black_and_red(cutter: Cutter, heading: str, cards: int) -> None:
    paper = cutter.paper
    for count, place in enumerate(cutter.places(paper.tell(heading), cards, LOOK_CARD)):
        face = _card_face(paper, place).inset(3, 9)
        if count % 2 == 0:
            paper.shade(face, BLACK)
            paper.write(face.inset(1), paper.tell("kit.black"), 14, bold=True, ink=WHITE)
        else:
            paper.frame(face, 0.5)
            paper.write(face.inset(1), paper.tell("kit.red"), 14, bold=True)


def _card_face(paper: Paper, place: Box) -> Box:
    """Plain paper shows its print from behind, so each card gets a patterned back."""
    face, back = place.columns(2)
    paper.line((back.x, back.y), (back.x, back.bottom), dash=1.5)
    paper.hatch(back.inset(2, 2))
    return face
