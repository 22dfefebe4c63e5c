"""How the rest of hosting talks with the table: it says lines, and asks questions."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.hosting.dialogue.attempt import Attempt, CommandHandler
from narrator.hosting.dialogue.listening import Attention, Listening, Reply
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.dialogue.open_question import OpenQuestion
from narrator.hosting.ports import Answered
from narrator.script.asking import yes_no
from narrator.script.steps import NO, YES, Ask, Say, aloud
from narrator.understanding.commands import Verb

OFFER_SECONDS = 7


class Conversation:
    commands: CommandHandler

    def __init__(self, narration: Narration, listening: Listening, gives_up: bool = False) -> None:
        self.narration = narration
        self.listening = listening
        self.vocabulary = listening.vocabulary
        self.ports = narration.ports
        self._gives_up = gives_up

    def say(self, line: Say) -> None:
        self.narration.say(line)

    def is_paused_during(self, line: Say) -> bool:
        audio = self.ports.audio
        expected = self.vocabulary.expected(None, (Verb.PAUSE,), amid_talk=True) if audio else None
        self.narration.say(line, listening_for=expected)
        if not (audio and expected and audio.has_heard):
            return False
        attention = Attention(None, expected)
        return bool(
            self.listening.wait_for(attention, lambda r: r.verb is Verb.PAUSE, lambda: not audio.has_heard)
        )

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
