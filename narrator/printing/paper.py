"""Black ink on a page: words in any script that shrink to fit their box, and lines to cut and fold on."""

import unicodedata
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from fpdf import FPDF

from narrator.printing.fonts import Font, FontFinder
from narrator.story.story import Story
from narrator.story.teller import Teller

# In millimetres, as all lengths here are. Sizes of type are in points.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MM_PER_POINT = 25.4 / 72
LINE_SPACING = 1.25
# The letters of Helvetica, which every PDF reader has.
WESTERN = "windows-1252"
BLACK, WHITE = 0, 255


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """The top part, and the rest."""
        return Box(self.x, self.y, self.width, height), Box(
            self.x, self.y + height, self.width, self.height - height
        )

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, width, self.height), Box(
            self.x + width, self.y, self.width - width, self.height
        )

    def rows(self, count: int) -> list["Box"]:
        height = self.height / count
        return [Box(self.x, self.y + place * height, self.width, height) for place in range(count)]

    def columns(self, count: int) -> list["Box"]:
        width = self.width / count
        return [Box(self.x + place * width, self.y, width, self.height) for place in range(count)]


class Paper:
    def __init__(self, story: Story, names: Sequence[str | None], size: str, font: Path | None) -> None:
        self.story = story
        self.names = tuple(names)
        self.size = PAPERS[size]
        self._teller = Teller(story, names, seed=0)
        self._finder = FontFinder(font)
        self._families: dict[Font, str] = {}
        # One face throughout, where Helvetica would do for only some of the lines.
        sample = "".join([self.tell("slip.step_code"), *map(story.role_name, story.rulebook.roles)])
        self._prefers_helvetica = font is None and _is_western(sample)
        self._pdf = FPDF(format=self.size)
        self._pdf.core_fonts_encoding = WESTERN
        self._pdf.c_margin = 0
        self._pdf.set_auto_page_break(False)
        # Otherwise "{nb}" in a name would turn into the count of pages.
        self._pdf.alias_nb_pages(None)  # type: ignore[arg-type]
        self._pdf.set_title(story.title)

    def tell(self, cue: str, **facts: object) -> str:
        """Always in the same variant, so that all slips and cards look alike."""
        return self._teller.fork().tell(cue, facts).text

    def new_page(self, sideways: bool = False) -> Box:
        self._pdf.add_page("L" if sideways else "P")
        return Box(0, 0, self._pdf.w, self._pdf.h)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self._pdf.get_string_width(self._prepare(text, size, bold))

    def fitting_size(self, texts: Sequence[str], width: float, size: float, bold: bool = False) -> float:
        """`size`, or as much less as the widest of the texts needs."""
        return size * width / max([width, *(self.width(text, size, bold) for text in texts)])

    def write(
        self, box: Box, text: str, size: float, bold: bool = False, align: str = "C", ink: int = BLACK
    ) -> None:
        """On one line."""
        text = self._prepare(text, self.fitting_size([text], box.width, size, bold), bold)
        self._pdf.set_text_color(ink)
        self._pdf.set_xy(box.x, box.y)
        self._pdf.cell(box.width, box.height, text, align=align)

    def wrapped_height(self, text: str, width: float, size: float, bold: bool = False) -> float:
        text, pitch = self._prepare(text, size, bold), size * MM_PER_POINT * LINE_SPACING
        return cast(float, self._pdf.multi_cell(width, pitch, text, align="L", dry_run=True, output="HEIGHT"))

    def wrap(self, box: Box, text: str, size: float, bold: bool = False, align: str = "C") -> None:
        """On as many lines as it takes, halfway down the box. Words stay whole where they can."""
        size = max(size / 2, self.fitting_size(text.split(), box.width - 0.1, size, bold))
        while (height := self.wrapped_height(text, box.width, size, bold)) > box.height + 0.01:
            size *= 0.95
        self._pdf.set_text_color(BLACK)
        self._pdf.set_xy(box.x, box.y + (box.height - height) / 2)
        pitch = size * MM_PER_POINT * LINE_SPACING
        self._pdf.multi_cell(box.width, pitch, self._prepare(text, size, bold), align=align)

    def line(
        self, start: tuple[float, float], end: tuple[float, float], weight: float = 0.2, dash: float = 0
    ) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.set_dash_pattern(dash, dash)
        self._pdf.line(*start, *end)
        self._pdf.set_dash_pattern()

    def turned(self, box: Box, degrees: float) -> AbstractContextManager[None]:
        return self._pdf.rotation(degrees, box.x + box.width / 2, box.y + box.height / 2)

    def frame(self, box: Box, weight: float = 0.2) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.rect(box.x, box.y, box.width, box.height)

    def shade(self, box: Box, grey: int) -> None:
        self._pdf.set_fill_color(grey)
        self._pdf.rect(box.x, box.y, box.width, box.height, style="F")

    def hatch(self, box: Box, step: float = 2.8) -> None:
        """A pattern that hides what is printed behind it, for less ink than black."""
        with self._pdf.rect_clip(box.x, box.y, box.width, box.height):
            self._pdf.set_line_width(0.45)
            for place in range(int((box.width + box.height) / step) + 1):
                x = box.x + place * step
                self._pdf.line(x, box.y, x - box.height, box.bottom)
                self._pdf.line(x - box.height, box.y, x, box.bottom)

    def _prepare(self, text: str, size: float, bold: bool) -> str:
        """Chooses the fonts for a text, and returns it as they will take it."""
        text, style = unicodedata.normalize("NFC", text), "B" if bold else ""
        if _is_western(text) and (self._prefers_helvetica or not any(map(str.isalpha, text))):
            family, others = "helvetica", []
        else:
            family, *others = map(self._family, self._finder.covering(text))
        self._pdf.set_font(family, style, size)
        self._pdf.set_fallback_fonts(others)
        self._pdf.set_text_shaping(family != "helvetica" and any(map(_needs_shaping, text)))
        return text

    def _family(self, font: Font) -> str:
        if font not in self._families:
            family = self._families[font] = f"font{len(self._families)}"
            self._pdf.add_font(family, "", font.regular)
            self._pdf.add_font(family, "B", font.bold)
        return self._families[font]


def _is_western(text: str) -> bool:
    return text.encode(WESTERN, "replace").decode(WESTERN) == text


def _needs_shaping(letter: str) -> bool:
    """Runs from right to left, or joins its neighbours."""
    joins = unicodedata.category(letter) in ("Mn", "Mc", "Cf")
    return joins or unicodedata.bidirectional(letter) in ("R", "AL")
