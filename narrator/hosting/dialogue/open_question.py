"""Keeps one public question open until it has an answer that it is sure of. It never guesses."""

from dataclasses import replace

from narrator.hosting.dialogue.answer_window import is_final, may_be_talk
from narrator.hosting.dialogue.attempt import Attempt, CommandHandler
from narrator.hosting.dialogue.fallback import gather, narrow_down
from narrator.hosting.dialogue.listening import Listening, Reply
from narrator.hosting.ports import Answered
from narrator.script.asking import keyword_for, yes_no
from narrator.script.steps import NO, NOBODY, YES, Ask, Kind, Say, aloud
from narrator.script.topics import Topic
from narrator.understanding.cards import WHICH_CARD
from narrator.understanding.commands import Verb
from narrator.understanding.several import SPEAKER

# Seconds of waiting before each reminder. After the last one the narrator waits without nagging.
REMINDERS = (10, 40, 120)
PATIENT_REMINDERS = (60, 180)
FAILURES_BEFORE_FALLBACK = 2
# More remarks than this are a table conferring, and not somebody failing to be understood.
MOST_REMARKS = 3
# Asking about a near miss opens the window again, so talk may cause only so many.
MOST_DOUBTS_AMID_TALK = 2


class Deserted(Exception):
    """Nobody answered, even after every reminder."""


class _BackToTheQuestion(Exception):
    """A yes-or-no question about the main one got an answer to the main one, or was talked over."""

    def __init__(self, reply: Reply | None) -> None:
        self.reply = reply


class OpenQuestion:
    """`about` is the main question, if this is only a yes-or-no question about it."""

    def __init__(
        self,
        listening: Listening,
        commands: CommandHandler,
        question: Ask,
        gives_up: bool = False,
        about: Ask | None = None,
    ) -> None:
        self._listening, self._narration = listening, listening.narration
        self._commands, self._question, self._gives_up, self._about = commands, question, gives_up, about
        self._next_lines = [] if question.quiet else [question.line]
        self._refusals = list(question.refusals)
        self._reminders = self._failures = self._doubts = 0
        self._was_unclear = self._was_unknown = self._after_talk = False

    def answer(self) -> str:
        value, reply = None, None
        while value is None:
            try:
                value, reply = self._act_on(reply) if reply else self._try_again(), None
            except _BackToTheQuestion as back:
                if self._about:
                    raise
                reply, self._next_lines = back.reply, [self._question.line]
        return value

    def _try_again(self) -> str | None:
        question = self._question
        # Talk would answer a string of yes-or-no questions sooner or later.
        if self._failures >= FAILURES_BEFORE_FALLBACK and not self._listening.is_table_talking:
            return self._by_yes_and_no()
        waits = (PATIENT_REMINDERS if question.patient else REMINDERS)[self._reminders :]
        attempt = Attempt(self._listening, self._commands, question, self._about, self._after_talk)
        reply = attempt.run(self._next_lines, next(iter(waits), None), self._doubts < MOST_DOUBTS_AMID_TALK)
        self._next_lines, self._after_talk = [], reply is not None and may_be_talk(reply)
        if reply:
            return self._act_on(reply)
        if self._gives_up and len(waits) == 1:
            raise Deserted
        self._remind(attempt.remarks)
        return None

    def _act_on(self, reply: Reply) -> str | None:
        if reply.inquiry and (reply.command or reply.inquiry.topic is not Topic.OTHER or not reply.typed):
            self._next_lines = [self._question.line]
            meant = self._commands.answer(reply)
            return self._act_on(meant) if meant else None
        if reply.command and (answer := self._commands.answer_for(reply.command)):
            reply = replace(reply, answer=answer, command=None)
        if reply.command:
            return self._obey(reply)
        if reply.answer is None:
            self._next_lines = [self._with_hints("ask.unknown")]
            if self._was_unknown:
                self._next_lines = [
                    aloud("answer.other"),
                    self._question.line,
                    self._with_hints("ask.remind"),
                ]
            self._was_unknown = True
        elif not self._question.accepts(reply.answer):
            self._refuse(reply, reply.answer)
        elif self._question.read_back and reply.answer == self._question.choices[0]:
            return reply.answer if self._stands_by(self._question.read_back) else None
        elif self._question.kind is Kind.SEATS and reply.answer != NOBODY and may_be_talk(reply):
            # Names come up in any talk, and a list of them puts players out with no other check.
            heard = aloud(
                "confirm.heard", words=self._listening.vocabulary.words(self._question, reply.answer)
            )
            keyword = keyword_for([int(seat) for seat in reply.answer.split() if seat.isdecimal()])
            return reply.answer if self._stands_by(yes_no(heard, keyword)) else None
        elif reply.sure or self._is_confirmed(reply, reply.answer):
            return reply.answer
        return None

    def _obey(self, reply: Reply) -> str | None:
        """Returns an answer if the command stands for one."""
        question, say = self._question, self._narration.say
        if reply.verb is Verb.SKIP and Verb.SKIP in self._commands.offered():
            if question.on_skip is not None:
                return question.on_skip
            say(aloud("command.no_skip"))
        elif reply.verb is Verb.MORE_TIME:
            say(aloud("command.take_time"))
        elif reply.verb is Verb.REPEAT:
            for line in question.context:
                say(line)
        elif reply.verb is not Verb.CONTINUE:
            self._commands.obey(reply)
        self._next_lines = [question.line]
        return None

    def _refuse(self, reply: Reply, answer: str) -> None:
        if self._about and self._about.accepts(answer) and reply.sure:
            raise _BackToTheQuestion(replace(reply, sure=not may_be_talk(reply)))
        if answer == SPEAKER:
            self._next_lines = [aloud("ask.who_speaks")]
        elif answer.startswith(f"{WHICH_CARD} "):
            roles = self._listening.vocabulary.story.nouns.roles
            self._next_lines = [aloud("ask.which_card", choices=[roles[r].card for r in answer.split()[1:]])]
        elif not reply.sure:
            self._next_lines = [aloud("ask.again")]
        elif self._refusals:
            self._next_lines = [self._refusals.pop(0) if self._refusals[1:] else self._refusals[0]]
        else:
            self._next_lines = [self._with_hints("ask.impossible")]
        self._doubts += may_be_talk(reply)
        if not reply.typed:
            self._note_failure()

    def _is_confirmed(self, reply: Reply, answer: str) -> bool:
        """A near miss. However many come, they never add up to an answer."""
        question = self._question
        self._doubts += may_be_talk(reply)
        if answer in (YES, NO):
            # "Was that no?" has no clear answer.
            self._next_lines = [aloud("ask.in_full" if self._was_unclear else "ask.once_more")]
            self._was_unclear = True
            return False
        heard = aloud("confirm.heard", words=self._listening.vocabulary.words(question, answer))
        if self._agrees(heard, question.keyword if is_final(question, answer) else None):
            return True
        self._next_lines = [aloud("ask.again"), question.line]
        self._note_failure()
        return False

    def _stands_by(self, read_back: Ask) -> bool:
        self._next_lines = [self._question.line]
        return self._says_yes(read_back, about=None)

    def _remind(self, remarks: int) -> None:
        question, is_talking = self._question, self._listening.is_table_talking
        if self._about and (is_talking or remarks > MOST_REMARKS):
            raise _BackToTheQuestion(None)
        self._reminders += 1
        self._next_lines = [question.line]
        if not (question.patient or (question.keyword and is_talking)):
            self._next_lines.append(self._with_hints("ask.remind"))
        if 0 < remarks <= MOST_REMARKS and not (question.patient or is_talking):
            self._note_failure()

    def _note_failure(self) -> None:
        """Somebody is trying to answer, so the reminders start over."""
        if self._question.choices != (YES, NO) and self._question.choices[1:]:
            self._failures, self._reminders = self._failures + 1, 0

    def _by_yes_and_no(self) -> str | None:
        question = self._question
        self._failures, self._next_lines = 0, [question.line]
        self._narration.say(aloud("ask.fallback"))
        self._narration.say(question.line, until_typed=True)
        search = (gather if question.kind is Kind.SEATS else narrow_down)(
            question.choices, lambda value: self._listening.vocabulary.words(question, value)
        )
        keyword = (question.read_back or question).keyword
        try:
            line = next(search)
            while True:
                line = search.send(self._agrees(line, keyword))
        except StopIteration as done:
            return done.value if isinstance(done.value, str) else None

    def _agrees(self, line: Say, keyword: str | None) -> bool:
        # At a verdict a number is a count of thumbs, so it could not also be the seat in "yes, five".
        about = None if keyword and self._question.kind is Kind.VERDICT else self._question
        return self._says_yes(yes_no(line, keyword), about)

    def _says_yes(self, question: Ask, about: Ask | None) -> bool:
        answer = OpenQuestion(self._listening, self._commands, question, self._gives_up, about).answer()
        self._listening.ports.screen.show(Answered("all", answer))
        return answer == YES

    def _with_hints(self, cue: str) -> Say:
        hints = self._listening.hints(self._question)
        return aloud(cue, choices=hints) if hints else aloud("ask.remind_code")
