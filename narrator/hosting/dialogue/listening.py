"""The one listening loop. It waits for something said or typed, and meanwhile keeps the display alive."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from narrator.hosting.dialogue.choice_lists import with_ranges
from narrator.hosting.dialogue.last_answer import ChangedAnswer, Instead, LastAnswer, OrCorrection
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.ports import Overheard, PageText, Sayable, Tick
from narrator.script.steps import Ask, Kind, aloud
from narrator.script.topics import MISHAPS, Inquiry, Topic
from narrator.speech.expected import Expected, Heard, Meaning
from narrator.speech.notices import Notice
from narrator.understanding.commands import KEYED_YES, Command, Verb
from narrator.understanding.several import SPEAKER
from narrator.understanding.vocabulary import Vocabulary

# Shorter keeps the display's clock and meter livelier, and wakes the processor more often.
SLICE_SECONDS = 0.2
# After a call that means nothing yet, the rest may begin this soon and last this long: "narrator, I was
# in the kitchen, [pause] who died?".
BREATH_SECONDS, REST_SECONDS = 0.6, 4
# Anybody at the table can type on its page, so nothing there may stop a game or take anything back.
_FROM_A_PAGE = (
    Verb.SKIP,
    Verb.MORE_TIME,
    Verb.PAUSE,
    Verb.CONTINUE,
    Verb.REPEAT,
    Verb.TIME_LEFT,
    Verb.ALIVE,
    Verb.RULES,
)


@dataclass(frozen=True)
class Reply:
    """With no answer, command or inquiry, it is talk, or a typed line that means nothing."""

    answer: str | None
    command: Command | None
    sure: bool
    typed: bool
    # The wake word was said with it.
    addressed: bool = False
    # A yes that came with the question's keyword.
    keyed: bool = False
    # If it was spoken: when it began, by `Listening.now`, and how many seconds had passed with no talk.
    began: float = 0.0
    quiet_before: float = 0.0
    # A question or a mishap. A command beside it is one that was too doubtful to obey.
    inquiry: Inquiry | None = None
    # "Okay" or the like, which stands for "ready" only at the right moment.
    is_nod: bool = False

    @property
    def verb(self) -> Verb | None:
        return self.command.verb if self.command else None


def is_typed_or_a_sure_command(reply: Reply) -> bool:
    return reply.typed or reply.inquiry is not None or (reply.command is not None and reply.sure)


@dataclass(frozen=True)
class Attention:
    """What is being listened for."""

    question: Ask | None
    expected: Expected
    takes_inquiries: bool = False


class Listening:
    def __init__(self, narration: Narration, vocabulary: Vocabulary) -> None:
        self.narration = narration
        self.vocabulary = vocabulary
        self.ports = narration.ports
        # Called between moments of listening, except in a pause. It may raise, to break off the wait.
        self.meanwhile: Callable[[], None] = lambda: None
        self._deaf_seconds = 0.0
        # While it is set, listening may end in `ChangedAnswer`.
        self.last_answer: LastAnswer | None = None

    def now(self) -> float:
        """A clock that stops while the microphone is gone, so that the table loses no time by it."""
        return self.ports.now() - self._deaf_seconds

    @property
    def is_table_talking(self) -> bool:
        return self.ports.audio is not None and self.ports.audio.talking

    @property
    def takes_corrections(self) -> bool:
        return self.last_answer is not None and self.now() < self.last_answer.until

    def over_lines(self) -> Expected:
        """What is heard over a line that asks nothing."""
        return self._with_corrections(self.vocabulary.expected(None, (Verb.PAUSE,), amid_talk=True))

    def _with_corrections(self, expected: Expected) -> Expected:
        return self.last_answer.beside(expected) if self.last_answer and self.takes_corrections else expected

    def hints(self, question: Ask) -> Sequence[str]:
        """The choices in words, with runs of numbers shortened. Valid codes are never listed."""
        if question.hints or question.kind is Kind.CODE:
            return question.hints
        words = [self.vocabulary.words(question, value) for value in question.choices]
        return with_ranges(
            words, lambda low, high: self.narration.text(aloud("ask.range", first=low, last=high))
        )

    def attend(
        self, question: Ask | None, verbs: Sequence[Verb], hints: Sequence[str] = (), amid_talk: bool = False
    ) -> Attention:
        words = tuple(self.vocabulary.command_words(Command(verb)) for verb in verbs)
        self.ports.screen.show(Sayable(tuple(hints), self.vocabulary.language.wake_words[0], words))
        expected = self.vocabulary.expected(question, verbs, amid_talk)
        expected = expected if amid_talk else self._with_corrections(expected)
        # Help is on offer just when the narrator may answer aloud.
        return Attention(question, expected, Verb.HELP in verbs)

    def wait_for(
        self,
        attention: Attention,
        wanted: Callable[[Reply], object],
        until: Callable[[], bool] = lambda: False,
        seconds_left: Callable[[], float | None] = lambda: None,
        chime: bool = False,
        paused: bool = False,
    ) -> Reply | None:
        """The first reply that is `wanted`, or None once `until` holds. `seconds_left` is for the display."""
        while not until():
            if not paused:
                self.meanwhile()
            began = self.ports.now()
            reply = self._next(attention, seconds_left(), chime, paused)
            chime = False
            if self.ports.audio and self.ports.audio.microphone_lost:
                self._deaf_seconds += self.ports.now() - began
            if reply and wanted(reply):
                return reply
        return None

    def words(self, reply: Reply, question: Ask | None) -> str | None:
        if reply.command:
            return self.vocabulary.command_words(reply.command)
        return self.vocabulary.words(question, reply.answer) if question and reply.answer else None

    def _next(self, attention: Attention, left: float | None, chime: bool, paused: bool) -> Reply | None:
        """Listens for a moment. None means that nothing has come yet."""
        ports, audio = self.ports, self.ports.audio
        if ports.scripted:
            return self._typed(ports.keyboard.read_line(None), attention)
        if audio and (notices := audio.notices()):
            self._tell_of(notices, None if audio.microphone_lost else attention)
        ports.screen.show(Tick(left, audio.level if audio else 0.0, paused))
        # Slices end on a fixed grid, so that a secret key can't shift when the clock is shown.
        to_grid = round((left or 0) % SLICE_SECONDS, 6) or SLICE_SECONDS
        seconds = SLICE_SECONDS if left is None else max(0.0, min(left, to_grid))
        if audio is None:
            return self._typed(ports.keyboard.read_line(seconds), attention)
        heard = audio.listen(attention.expected, seconds, chime=chime, interrupted=ports.keyboard.has_line)
        if heard is None:
            return self._typed(ports.keyboard.read_line(0), attention)
        if isinstance(heard.value, Instead):
            heard = self._correct(heard, heard.value, attention)
        meaning = Meaning(_value(heard.value, attention), heard.sure, heard.addressed)
        reply = _reply(meaning, attention.question, typed=False)
        ports.screen.show(Overheard(self.words(reply, attention.question), heard.sure))
        reply = replace(
            reply, began=self.now() - heard.seconds, quiet_before=heard.quiet_before, is_nod=heard.is_nod
        )
        if not (attention.takes_inquiries and heard.text):
            return reply
        is_called = heard.addressed or self.vocabulary.is_called(heard.text)
        if attention.expected.amid_talk and not is_called:
            return reply
        inquiry = self.vocabulary.inquiry(heard.text, meaning, attention.question, is_called)
        if inquiry and not (inquiry.is_clear or reply.command) and (rest := self._rest(attention)):
            whole = f"{self.vocabulary.language.wake_words[0]} {heard.text} {rest.text}"
            meaning = attention.expected.understand(whole) or Meaning(None, sure=False)
            inquiry = self.vocabulary.inquiry(whole, meaning, attention.question, is_called)
            # Words that were pieced together are never obeyed unasked.
            reply = replace(
                reply, command=meaning.value if isinstance(meaning.value, Command) else None, sure=False
            )
            inquiry = inquiry or Inquiry(Topic.OTHER, may_be_command=True)
        return _asking(replace(reply, addressed=is_called), inquiry)

    def _correct(self, heard: Heard, instead: Instead, attention: Attention) -> Heard:
        """Too late to be a correction, it is whatever its words mean by themselves."""
        if self.last_answer and self.now() - heard.seconds <= self.last_answer.until:
            raise ChangedAnswer(instead.value if heard.sure else None)
        understand = attention.expected.understand
        understand = understand.otherwise if isinstance(understand, OrCorrection) else understand
        meaning = understand(heard.text) or Meaning(None, sure=False)
        return replace(heard, value=meaning.value, sure=heard.sure and meaning.sure)

    def _rest(self, attention: Attention) -> Heard | None:
        audio, began = self.ports.audio, self.ports.now()
        while audio and self.ports.now() - began < (REST_SECONDS if audio.in_speech else BREATH_SECONDS):
            if heard := audio.listen(attention.expected, SLICE_SECONDS):
                return heard
        return None

    def _tell_of(self, notices: Sequence[Enum], attention: Attention | None) -> None:
        """Then asks the open question again, since the table will have lost the thread."""
        for notice in notices:
            tell = self.narration.show if notice is Notice.NO_VOICE else self.narration.say
            tell(aloud(f"notice.{notice.value}"))
        question = attention.question if attention and not attention.expected.amid_talk else None
        if question and not question.quiet:
            self.narration.say(question.line, until_typed=True)

    def _typed(self, line: str | None, attention: Attention) -> Reply | None:
        # A lone Enter is a slip of the finger, but a program that sent one is waiting to be asked again.
        if line is None or not (line.strip() or self.ports.scripted):
            return None
        question = attention.question
        meaning = self.vocabulary.read_typed(line, question)
        if meaning and isinstance(meaning.value, Command) and isinstance(line, PageText):
            meaning = meaning if meaning.value.verb in _FROM_A_PAGE else None
        is_called = isinstance(line, PageText) or self.vocabulary.is_called(line)
        if attention.takes_inquiries and (
            inquiry := self.vocabulary.inquiry(line, meaning, question, is_called, typed=True)
        ):
            # Coping with a mishap can undo, remove or deal again, which is more than the page's buttons do.
            if isinstance(line, PageText) and {inquiry.topic, *inquiry.offers} & set(MISHAPS):
                inquiry = Inquiry(Topic.OTHER)
            return _asking(_reply(meaning or Meaning(None, sure=True), question, typed=True), inquiry)
        # Only a person can be asked what they meant, and only about a public answer.
        can_ask = not self.ports.scripted and question is not None and question.line.to == "all"
        if meaning is None or not (
            meaning.sure or meaning.value == SPEAKER or (can_ask and isinstance(meaning.value, str))
        ):
            meaning = Meaning(None, sure=True)
        return _reply(meaning, question, typed=True)


def _asking(reply: Reply, inquiry: Inquiry | None) -> Reply:
    if inquiry is None:
        return reply
    command = reply.command if inquiry.may_be_command and not inquiry.is_clear else None
    return replace(reply, answer=None, command=command, inquiry=inquiry)


def _value(heard: Hashable, attention: Attention) -> Hashable:
    """A recogniser that picks among the short forms reports a command by its key."""
    is_answer = attention.question and attention.question.accepts(str(heard))
    is_command = heard == Verb.REPEAT or heard in attention.expected.commands
    return Command.parse(str(heard)) if is_command and not is_answer else heard


def _reply(meaning: Meaning, question: Ask | None, typed: bool) -> Reply:
    value, keyed = meaning.value, meaning.value == KEYED_YES
    if keyed and question:
        value = question.choices[0]
    answer = value if value and isinstance(value, str) else None
    command = value if isinstance(value, Command) else None
    return Reply(answer, command, meaning.sure, typed, meaning.addressed, keyed)
