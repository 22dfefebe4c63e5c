"""The guide's picture: the ring of cards, with one turned sideways and one that hides a scrap."""

import math

from narrator.printing.paper import WHITE, Box, Paper

# More cards than this would be too small to make out.
MOST_CARDS = 12
CARD_WIDTH, CARD_LENGTH, SCRAP_SIZE = 6.0, 9.0, 3.0
# From a card's middle to its player's number, and from there to the words beside it.
TO_THE_PLAYER, TO_THE_WORDS = 9.0, 5.0


def draw_table_picture(paper: Paper, box: Box, players: int, has_scrap: bool) -> None:
    cards = min(players, MOST_CARDS)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    radius = box.height / 2 - TO_THE_PLAYER - 2
    # Seat 1 is on the left, and the seat across from it is on the right.
    guarded, gone = (1 if has_scrap else None), cards // 2 + 1

    def round_(angle: float, distance: float, width: float, height: float) -> Box:
        across, down = distance * math.cos(angle), distance * math.sin(angle)
        return Box(x - across - width / 2, y - down - height / 2, width, height)

    for seat in range(1, cards + 1):
        angle = 2 * math.pi * (seat - 1) / cards
        card = round_(angle, radius, CARD_LENGTH, CARD_WIDTH)
        with paper.turned(card, 90 * (seat == gone) - math.degrees(angle)):
            paper.hatch(card, step=1.6)
            paper.frame(card, 0.5)
        if seat == guarded:
            scrap = round_(angle, radius, SCRAP_SIZE, SCRAP_SIZE)
            paper.shade(scrap, WHITE)
            paper.frame(scrap)
        number = round_(angle, radius + TO_THE_PLAYER, 8, 5)
        paper.write(number, str(seat), 11, bold=True)
        width = box.width / 2 - radius - TO_THE_PLAYER - TO_THE_WORDS
        if seat == guarded:
            paper.wrap(Box(box.x, number.y - 5, width, 15), paper.tell("guide.scrap"), 11, align="R")
        elif seat == gone:
            words = Box(box.right - width, number.y - 5, width, 15)
            paper.wrap(words, paper.tell("guide.sideways"), 11, align="L")
