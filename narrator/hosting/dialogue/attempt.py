"""One attempt at an answer: says the question, opens its window, and lets talk go by until a reply counts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from narrator.hosting.dialogue.answer_window import WINDOW_SECONDS, Standing, is_final, may_be_talk, standing
from narrator.hosting.dialogue.listening import Attention, Listening, Reply
from narrator.hosting.ports import Asked
from narrator.script.steps import NO, YES, Ask, Kind, Say, aloud
from narrator.understanding.commands import Command, Verb

# A reminder waits this long at most for somebody to finish speaking.
COURTESY_SECONDS = 3
# Talk sets hints off too, so they come no closer together than this.
SECONDS_BETWEEN_HINTS = 30


class CommandHandler(Protocol):
    """Takes the commands that mean the same at every question."""

    def offered(self) -> tuple[Verb, ...]: ...
    def answer_for(self, command: Command) -> str | None: ...
    def obey(self, reply: Reply) -> None: ...
    def answer(self, reply: Reply, is_talking: bool = False) -> Reply | None: ...
    def is_dark(self) -> bool: ...


class Attempt:
    """`about` is the main question, if this is only a yes-or-no question about it.

    `after_talk` says that the last attempt was ended by something said amid talk.
    """

    def __init__(
        self,
        listening: Listening,
        commands: CommandHandler,
        question: Ask,
        about: Ask | None,
        after_talk: bool,
    ) -> None:
        self._listening, self._narration, self._audio = listening, listening.narration, listening.ports.audio
        self._commands, self._question, self._about = commands, question, about
        # What was understood doesn't count as talk, so the room may seem quieter than it is.
        self._mistrusts_quiet = after_talk and question.keyword is not None
        # How many times somebody spoke without answering.
        self.remarks = 0

    def run(self, lines: Sequence[Say], patience: float | None, takes_doubts: bool) -> Reply | None:
        """None after `patience` seconds. Without `takes_doubts`, a near miss amid talk is let go by."""
        listening, question, audio = self._listening, self._question, self._audio
        attention = listening.attend(self._heard_as(), self._commands.offered(), listening.hints(question))
        self._ask(lines, attention)
        listening.ports.screen.show(self._news())
        chimed_at = waits_from = next_hint = listening.now()
        chime, began_amid_talk = not question.quiet, self._is_amid_talk()
        talked_at = chimed_at if began_amid_talk else -math.inf

        def is_time_to_remind() -> bool:
            if audio is None or patience is None:
                return False
            return listening.now() - waits_from > patience + (COURTESY_SECONDS if audio.in_speech else 0)

        while reply := listening.wait_for(attention, lambda _: True, is_time_to_remind, chime=chime):
            chime = False
            if reply.is_nod:
                is_prompt = question.quiet or 0 <= reply.began - chimed_at <= WINDOW_SECONDS
                is_meant = is_prompt and not (self.remarks or may_be_talk(reply))
                reply = replace(reply, sure=True) if is_meant else replace(reply, answer=None)
            if is_final(question, reply.answer):
                # A "yes" that was refused is talk too, and nobody knows how quiet it was during a hint.
                reply = replace(reply, quiet_before=min(reply.quiet_before, reply.began - talked_at))
            counts = standing(reply, question, chimed_at, began_amid_talk + self.remarks)
            if (
                counts is Standing.COUNTS
                and not (reply.sure or takes_doubts or reply.inquiry)
                and may_be_talk(reply)
            ):
                counts = Standing.LATE
            if counts is Standing.COUNTS and _is_meant_for_us(reply):
                return reply
            self.remarks += 1
            is_in_time = reply.began - chimed_at <= WINDOW_SECONDS
            is_an_answer = reply.answer and question.accepts(reply.answer) and (reply.sure or is_in_time)
            if is_an_answer and listening.now() >= next_hint:
                self._narration.say(aloud("ask.late") if counts is Standing.LATE else self._insistence())
                next_hint = listening.now() + SECONDS_BETWEEN_HINTS
                # No reminder may come just as somebody follows the hint.
                waits_from = max(waits_from, listening.now() + WINDOW_SECONDS - (patience or 0))
            talked_at = listening.now()
        return None

    def _is_amid_talk(self) -> bool:
        return self._mistrusts_quiet or self._listening.is_table_talking

    def _ask(self, lines: Sequence[Say], attention: Attention) -> None:
        """People answer as soon as they have got the question, so it listens while it asks."""
        question, is_talking = self._question, self._is_amid_talk()
        may_answer_early = not (self._commands.is_dark() or (question.keyword and is_talking))
        for line in lines:
            correction = self._listening.over_lines() if self._listening.takes_corrections else None
            if may_answer_early and not question.keyword:
                self._narration.say(line, until_typed=True, listening_for=attention.expected)
            elif may_answer_early and line is question.line and line is lines[-1]:
                self._narration.read_back(line, attention.expected, correction)
            else:
                self._narration.say(line, until_typed=True, listening_for=correction)
        if question.keyword and is_talking:
            self._narration.say(self._insistence(), until_typed=True)

    def _news(self) -> Asked:
        question = self._question
        listed = () if question.kind is Kind.CODE else question.choices
        labels = tuple(self._listening.vocabulary.words(question, value) for value in listed)
        return Asked(
            "all",
            question.id,
            question.choices,
            question.role,
            question.does,
            question.seat,
            labels,
            question.kind,
        )

    def _insistence(self) -> Say:
        question, vocabulary = self._question, self._listening.vocabulary
        if question.choices[0] == YES:
            return aloud("ask.insist", words=vocabulary.keyed_yes(question))
        words = vocabulary.language.wake_words[0], vocabulary.words(question, question.choices[0])
        return aloud("ask.insist", words=", ".join(words))

    def _heard_as(self) -> Ask:
        """People answer "was that five?" with "nine" as often as with "no"."""
        question, about = self._question, self._about
        if about is None or about.kind is Kind.CODE:
            return question
        others = tuple(value for value in about.choices if value not in (YES, NO))
        yes_and_no = {word: self._listening.vocabulary.language.answers[word] for word in (YES, NO)}
        return replace(
            about,
            line=question.line,
            choices=(YES, NO, *others),
            wording={},
            forms={**about.forms, **yes_and_no},
            keyword=question.keyword,
        )


def _is_meant_for_us(reply: Reply) -> bool:
    """A doubtful answer can be read back. A doubtful command is dropped, unless it can do no harm."""
    is_for_us = reply.typed or reply.answer or reply.inquiry
    return bool(is_for_us or reply.verb is Verb.REPEAT or (reply.command and reply.sure))
