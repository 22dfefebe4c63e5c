"""What the speakers of one language say to the narrator, and how that language counts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from narrator.story import cldr
from narrator.story.files.document import Node
from narrator.story.sentences import Rule

Table = Mapping[str, tuple[str, ...]]
# Most languages make their other numbers out of these.
BASIC_NUMBERS = (*range(20), *range(20, 100, 10))
_ROUND_NUMBERS = (*range(100, 1000, 100), *range(1000, 10_000, 1000))


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    # Whose plurals and lists it takes from CLDR, such as en_GB.
    locale: str
    folder: Path
    voice: Node | None
    seat: str
    written_numbers: Mapping[int, tuple[str, ...]]
    wake_words: tuple[str, ...]
    lead_ins: tuple[str, ...]
    tails: tuple[str, ...]
    seat_words: tuple[str, ...]
    decoys: tuple[str, ...]
    answers: Table
    commands: Table
    deal_words: tuple[str, ...]
    omen_words: tuple[str, ...]
    # Said after a yes that can't be undone.
    keywords: Table
    # More words for an answer, a role or a number, and for each story. The recogniser is not told of them.
    synonyms: Table
    stories: Table
    # By topic: some ways to ask about it, and the words that count as one there.
    questions: Table
    alike: Table
    # What a word is read as. A key that starts with a hyphen is an ending.
    spellings: Table
    # A name, a role or a title is known with any of these.
    endings: tuple[str, ...]
    sentences: Mapping[str, tuple[Rule, ...]]
    # Those that hold its plain lines.
    line_files: tuple[Path, ...]
    # What its writer has yet to give, such as `answers.tie`. English stands in.
    lacking: frozenset[str]

    def number_forms(self, number: int) -> tuple[str, ...]:
        """The ways to say a number. CLDR has it, unless it is written out, or its tens and units both are."""
        written = self.written_numbers
        if number in written:
            return written[number]
        tens, units = written.get(number - number % 10), written.get(number % 10)
        if 20 < number < 100 and tens and units:
            return tuple(f"{ten} {unit}" for ten in tens for unit in units)
        return (cldr.spelled(self.code, number) or str(number),)

    @cached_property
    def numbers(self) -> Mapping[int, tuple[str, ...]]:
        return {number: self.number_forms(number) for number in BASIC_NUMBERS}

    @cached_property
    def large_numbers(self) -> Mapping[int, tuple[str, ...]]:
        return {number: self.number_forms(number) for number in _ROUND_NUMBERS}

    @property
    def and_(self) -> str:
        return self.listed(["", ""]).strip()

    @property
    def plural_examples(self) -> tuple[int, ...]:
        """A count for each form of a counted word: 1, 2 and 5 in Polish."""
        return tuple(cldr.plural_examples(self.locale).values())

    def plural_form(self, count: int, forms: int) -> int:
        return cldr.plural_form(self.locale, count, forms)

    def listed(self, items: Sequence[str], either: bool = False) -> str:
        return cldr.listed(self.locale, items, either)
