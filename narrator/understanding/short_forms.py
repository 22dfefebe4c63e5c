"""The few words for each answer and command: what the narrator suggests, and the recogniser is told of."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import product

from narrator.script.asking import HIGHEST_COUNT
from narrator.script.secrets.codes.slips import CODES
from narrator.script.steps import FOUL, NOBODY, REMOVE, YES, Ask, Kind
from narrator.story.story import Story
from narrator.understanding.commands import KEYED_YES


class ShortForms:
    def __init__(self, story: Story, names: Sequence[str | None]) -> None:
        self.story = story
        self.language = story.language
        self.names = tuple(names)
        self.seats = range(1, len(names) + 1)

    @cached_property
    def every_command(self) -> dict[str, tuple[str, ...]]:
        return self.commands(self.language.commands, digits=True)

    def answers(self, question: Ask) -> dict[str, tuple[str, ...]]:
        language, story = self.language, self.story
        answers: dict[str, tuple[str, ...]] = {}
        match question.kind:
            case Kind.SEAT | Kind.SEATS:
                answers = {str(seat): self.seat(seat) for seat in self.seats}
                answers[NOBODY] = language.answers[NOBODY]
            case Kind.NOMINATION if any(choice.isdecimal() for choice in question.choices):
                answers = {str(seat): self._after(language.answers["nominate"], seat) for seat in self.seats}
            case Kind.NUMBER:
                listed = (int(choice) for choice in question.choices if choice.isdecimal())
                answers = {str(n): self.number(n) for n in (*range(HIGHEST_COUNT + 1), *listed)}
            case Kind.CODE:
                answers = {code: self._code_forms(code) for code in CODES}
            case Kind.ROLE:
                answers = {role: story.role_forms(role) for role in story.likely_roles(question.choices)}
            case Kind.TEAM:
                answers = {team: story.team_forms(team) for team in story.rulebook.teams}
        for value in question.choices:
            if value in question.forms:
                answers[value] = question.forms[value]
            elif value not in answers and not value[0].isdecimal():
                answers[value] = language.answers[value]
        for value, key in question.wording.items():
            answers[value] = tuple(dict.fromkeys(language.answers[key] + answers[value]))
        if question.keyword:
            answers[KEYED_YES] = self.keyed_yes(question.keyword)
        return answers

    def commands(self, commands: Iterable[str], digits: bool = False) -> dict[str, tuple[str, ...]]:
        forms: dict[str, tuple[str, ...]] = {}
        for command in commands:
            verbs = self.language.commands.get(command, ())
            if command in (REMOVE, FOUL):
                forms |= {f"{command} {seat}": self._after(verbs, seat, digits) for seat in self.seats}
            elif verbs:
                forms[command] = verbs
        return forms

    def seat(self, seat: int) -> tuple[str, ...]:
        name = self.names[seat - 1]
        return (*self.language.number_forms(seat), *([name] if name else []))

    def _after(self, verbs: Sequence[str], seat: int, digits: bool = False) -> tuple[str, ...]:
        numbers = (*self.language.number_forms(seat), *([str(seat)] if digits else []))
        titled = (f"{word} {number}" for word in self.language.seat_words for number in numbers)
        objects = dict.fromkeys((*self.seat(seat), *numbers, *titled))
        return tuple(f"{verb} {player}" for verb in verbs for player in objects)

    def _code_forms(self, code: str) -> tuple[str, ...]:
        first, second = (self.language.number_forms(int(digit)) for digit in code)
        return (*(f"{a} {b}" for a in first for b in second), *self.language.number_forms(int(code)))

    def number(self, number: int) -> tuple[str, ...]:
        """Above 99, also digit by digit, which works for any number in any language."""
        language = self.language
        if number < 100:
            return language.number_forms(number)
        rounds = [n for n in (number // 1000 * 1000, number % 1000 // 100 * 100) if n]
        said = [language.large_numbers.get(n, ()) for n in rounds]
        if number % 100:
            last = language.number_forms(number % 100)
            said.append((*last, *(f"{language.and_} {form}" for form in last)))
        digits = " ".join(language.number_forms(int(digit))[0] for digit in str(number))
        return (*map(" ".join, product(*said)), digits)

    def keyword(self, keyword: str) -> tuple[str, ...]:
        if keyword.isdecimal():
            return self.seat(int(keyword))
        return self.language.keywords.get(keyword) or self.language.commands.get(keyword) or (keyword,)

    def keyed_yes(self, keyword: str) -> tuple[str, ...]:
        return tuple(f"{self.language.answers[YES][0]}, {word}" for word in self.keyword(keyword))
