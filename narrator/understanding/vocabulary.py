"""What one table may say: what is listened for, what a typed line means, and how it is said back."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from narrator.errors import BadInput
from narrator.script.steps import NOBODY, YES, Ask, Kind
from narrator.script.topics import Inquiry, Topic
from narrator.speech.expected import Expected, Meaning
from narrator.story.story import Story
from narrator.story.text import quoted
from narrator.understanding.commands import KEYED_YES, Command, Verb
from narrator.understanding.exact import read_exact
from narrator.understanding.expecting import expected_for
from narrator.understanding.matcher import Matcher
from narrator.understanding.questions import matcher_for
from narrator.understanding.several import SPEAKER
from narrator.understanding.short_forms import ShortForms
from narrator.understanding.words import splitter

if TYPE_CHECKING:
    from narrator.understanding.inquiries import Reading

REPEAT = Verb.REPEAT.value
# In words, "narrator" included. So short a command is no question that happens to hold one.
LONGEST_PLAIN_COMMAND = 2
# At these, the correction of an earlier answer would be a good answer itself.
_REPORTS = (Kind.SEAT, Kind.SEATS, Kind.ROLE, Kind.NUMBER, Kind.VERDICT)


class Vocabulary:
    def __init__(self, story: Story, names: Sequence[str | None], stories: Sequence[Story] = ()) -> None:
        """`stories` are those that the table may choose from."""
        self.story = story
        self.language = story.language
        self.names = tuple(names)
        self._stories = tuple(stories)
        self._forms = ShortForms(story, names)

    def expected(self, question: Ask | None, commands: Iterable[str], amid_talk: bool = False) -> Expected:
        return expected_for(self._forms, question, self._matcher(question, commands), amid_talk)

    def read_typed(self, line: str, question: Ask | None) -> Meaning | None:
        """An answer or any command. A typed command needs no wake word."""
        if exact := read_exact(self._forms, line, question):
            return Meaning(exact, sure=True)
        meaning = self._matcher(question, self.language.commands)(line, typed=True)
        return meaning if meaning and meaning.value else None

    def is_called(self, text: str) -> bool:
        return self._matcher(None, ()).is_called(text)

    def read_inquiry(self, text: str, topic: Topic | None = None) -> "Reading":
        # It brings NumPy with it, which a typed game may never need.
        from narrator.understanding.inquiries import read_inquiry

        return read_inquiry(self._forms, self._matcher(None, ()), text, topic)

    def inquiry(
        self, text: str, meaning: Meaning | None, question: Ask | None, is_called: bool, typed: bool = False
    ) -> Inquiry | None:
        """The question in `text`, unless the `meaning` that the matcher found there is the likelier."""
        value = meaning.value if meaning else None
        is_a_report = (
            question and question.kind in _REPORTS and not (question.sentences or question.accepts(YES))
        )
        if is_a_report and isinstance(value, str) and self._matcher(None, ()).looks_back(text):
            return self.read_inquiry(text, Topic.WRONG_REPORT).inquiry
        is_sure = bool(meaning and meaning.sure and value) or value == SPEAKER
        if is_sure and (not isinstance(value, Command) or len(text.split()) <= LONGEST_PLAIN_COMMAND):
            return None
        reading = self.read_inquiry(text)
        if typed and not (is_called or value) and reading.is_talk:
            return None
        if not (is_called or typed) and not (reading.is_unmistakable and (reading.asks or not value)):
            return None
        if is_sure and isinstance(value, Command):
            return reading.inquiry if reading.outweighs(value.verb) else None
        # A doubtful answer is read back, which helps more than a doubtful question would.
        return (
            None
            if value and not isinstance(value, Command) and not reading.inquiry.is_clear
            else reading.inquiry
        )

    def words(self, question: Ask, value: str) -> str:
        """How the narrator says an answer."""
        if question.kind in (Kind.SEAT, Kind.SEATS, Kind.NOMINATION) and value[0].isdecimal():
            names = dict(enumerate(self.names, 1))
            return self.language.listed([names.get(int(seat)) or seat for seat in value.split()])
        if question.kind in (Kind.NUMBER, Kind.CODE) and value[0].isdecimal():
            return value
        return self._forms.answers(question).get(value, (value,))[0]

    def keyed_yes(self, question: Ask) -> str:
        """What to suggest for a yes that can't be undone: "yes, five"."""
        return self.words(question, KEYED_YES if question.keyword else YES)

    def command_words(self, command: Command) -> str:
        return f"{self.language.commands.get(command.verb, (command.verb,))[0]} {command.seat or ''}".strip()

    def check_names(self) -> None:
        """A name must not be mistakable for another player, a number or an answer."""
        language = self.language

        def normalised(text: str) -> str:
            return " ".join(text[word.start : word.end].casefold() for word in splitter(language).split(text))

        taken = {normalised(form) for forms in language.numbers.values() for form in forms}
        for key in (NOBODY, "no_more", "tie", "pass", "withdraw", REPEAT):
            taken |= {key, *map(normalised, language.answers[key])}
        taken |= set(map(normalised, language.wake_words))
        seen: set[str] = set()
        for name in filter(None, self.names):
            if normalised(name) in seen:
                raise BadInput(f"Two players are called {quoted(name)}: give one of them another name.")
            if normalised(name) in taken or not any(letter.isalpha() for letter in name):
                raise BadInput(f"The name {quoted(name)} would be taken for an answer: choose another.")
            seen.add(normalised(name))

    def _matcher(self, question: Ask | None, commands: Iterable[str]) -> Matcher:
        return matcher_for(self._forms, self._stories, question, tuple(commands))
