"""How the rest of hosting talks with the table: it says lines, and asks questions."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.hosting.dialogue.attempt import Attempt, CommandHandler
from narrator.hosting.dialogue.last_answer import SECONDS_TO_CORRECT, LastAnswer
from narrator.hosting.dialogue.listening import Attention, Listening, Reply
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.dialogue.open_question import OpenQuestion
from narrator.hosting.ports import Answered
from narrator.script.asking import yes_no
from narrator.script.steps import NO, YES, Ask, Say, aloud
from narrator.understanding.commands import Verb

OFFER_SECONDS = 7
# An echo, with the quiet after it, lasts long enough for a correction to begin. The game then waits this long
# at most for the speaker to finish.
ECHO_SECONDS, FINISHING_SECONDS = 0.9, 1.5


class Conversation:
    commands: CommandHandler

    def __init__(self, narration: Narration, listening: Listening, gives_up: bool = False) -> None:
        self.narration = narration
        self.listening = listening
        self.vocabulary = listening.vocabulary
        self.ports = narration.ports
        self._gives_up = gives_up

    def say(self, line: Say) -> None:
        if not self.listening.takes_corrections or self.is_paused_during(line):
            self.narration.say(line)

    def is_paused_during(self, line: Say) -> bool:
        audio = self.ports.audio
        expected = self.listening.over_lines() if audio else None
        self.narration.say(line, listening_for=expected)
        if not (audio and expected and audio.has_heard):
            return False
        attention = Attention(None, expected)
        return bool(
            self.listening.wait_for(attention, lambda r: r.verb is Verb.PAUSE, lambda: not audio.has_heard)
        )

    def allow_correction(self, question: Ask, value: str) -> None:
        words, until = self.vocabulary.words(question, value), self.listening.now() + SECONDS_TO_CORRECT
        expected = self.vocabulary.expected(question, (Verb.PAUSE,))
        self.listening.last_answer = LastAnswer(question, value, words, expected, until)

    def hear_out_correction(self) -> None:
        """Whoever began to speak over the last line may finish, before the game goes past recall."""
        listening, audio, last = self.listening, self.ports.audio, self.listening.last_answer
        if not (audio and last and listening.takes_corrections):
            return
        earliest = last.until - SECONDS_TO_CORRECT + ECHO_SECONDS * last.question.echoed
        latest = listening.now() + FINISHING_SECONDS

        def is_over() -> bool:
            return self.ports.keyboard.has_line() or listening.now() >= (
                latest if audio.in_speech else earliest
            )

        listening.wait_for(Attention(None, listening.over_lines()), lambda _: True, is_over)

    def ask(self, question: Ask) -> str:
        value = self.obtain(question)
        self.ports.screen.show(Answered("all", value))
        return value

    def confirm(self, line: Say, keyword: str | None = None) -> bool:
        return self.ask(replace(yes_no(line), keyword=keyword)) == YES

    def offer(self, line: Say, choices: Mapping[str, tuple[str, ...]]) -> Reply | None:
        """Asks once, and lets it go if nobody answers soon. A program is only told."""
        if self.ports.scripted:
            self.say(line)
            return None
        question = Ask(line, (*choices, NO), forms=choices)
        reply = Attempt(self.listening, self.commands, question, None, False).run(
            [line], OFFER_SECONDS, False
        )
        self.ports.screen.show(Answered("all", (reply and reply.answer) or NO))
        return reply

    def obtain(self, question: Ask) -> str:
        """Like `ask`, for a caller who will show the answer once it is safely stored."""
        return OpenQuestion(self.listening, self.commands, question, self._gives_up).answer()

    def echo(self, question: Ask, value: str) -> list[Say]:
        """One line for each part, so that codes or a list of names are made of lines that are ready."""
        if not question.echoed or value == question.on_skip:
            return []
        return [aloud("echo", words=self.vocabulary.words(question, part)) for part in value.split()]
