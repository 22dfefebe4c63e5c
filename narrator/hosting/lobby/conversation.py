"""The conversation outside a game."""

from collections.abc import Callable, Sequence
from functools import cached_property

from narrator.hosting.commands import ANYWHERE, Commands, Stop
from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.listening import Listening, Reply, is_typed_or_a_sure_command
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.draft import Draft, Room
from narrator.hosting.lobby.wording import LobbyVocabulary
from narrator.hosting.ports import Answered, Asked, Ports, Status
from narrator.rules.ways import Way
from narrator.script.playthrough import Playthrough
from narrator.script.replies import OF_A_GAME, Known, reply_to
from narrator.script.steps import Ask, Say, aloud
from narrator.script.topics import Inquiry, Topic
from narrator.storage.home import stories_folder
from narrator.storage.slip_sets import has_unused_set
from narrator.story.loading.library import list_stories
from narrator.story.story import Story
from narrator.story.teller import Teller
from narrator.understanding.commands import Command, Verb
from narrator.understanding.intents import CHANGES, NAMES, Intent, Intents, Wish

WHILE_WAITING = (Verb.PLAY, Verb.LOUDER, Verb.QUIETER, Verb.SHUT_DOWN)
# What a command means at a question of the set-up, where there is no game for it to act on.
_AT_ANY_QUESTION = {Verb.UNDO: Intent(Wish.BACK)}
_AT_A_NAME = {Verb.UNDO: Intent(Wish.BACK), Verb.SKIP: Intent(Wish.PASS)}
_AT_THE_SUMMARY = {
    **dict.fromkeys((Verb.PLAY, Verb.REDEAL, Verb.CONTINUE), Intent(Wish.YES)),
    Verb.UNDO: Intent(Wish.BACK),
    Verb.HELP: Intent(Wish.HELP),
    Verb.RULES: Intent(Wish.EXPLAIN),
    Verb.ALIVE: Intent(Wish.SUMMARY),
    Verb.MORE_TIME: Intent(Wish.LONGER, rule="discussion"),
}


class LobbyCommands(Commands):
    def __init__(self, lobby: "Lobby") -> None:
        super().__init__(lobby.talk)
        self._lobby, self.tell_score = lobby, lambda: lobby.tell_score()
        self.known = lambda: lobby.known
        # Of the set-up, while one is open.
        self.question: Ask | None = None

    def answer(self, reply: Reply, is_talking: bool = False) -> Reply | None:
        """The game so far is the last one, told with its own story and seats, whatever has changed since."""
        lobby, game, inquiry = self._lobby, self._lobby.last_game, reply.inquiry
        if not (game and inquiry and inquiry.is_clear and inquiry.topic in OF_A_GAME):
            return super().answer(reply, is_talking)
        plan, now = game.plan, dict(enumerate(lobby.names, 1))
        then = {name: seat for seat, name in enumerate(plan.names, 1) if name}
        seats = (then.get(now.get(seat) or "", seat) for seat in inquiry.seats)
        inquiry = inquiry._replace(
            seats=tuple(seat for seat in seats if seat <= len(plan.names)),
            roles=tuple(role for role in inquiry.roles if role in game.story.rulebook.roles),
            team=inquiry.team if inquiry.team in game.story.rulebook.teams else None,
        )
        for line in reply_to(inquiry, Known(plan.setup, plan.way, plan.names, game.scene)):
            Narration(self.ports, Teller(game.story, plan.names, seed=0)).say(line)
        return None

    def answer_for(self, command: Command) -> str | None:
        if self.question is None or self._confirming:
            return None
        if command.verb is Verb.REMOVE and command.seat:
            return Intents.of([Intent(Wish.LEAVE, seats=(command.seat,))])
        meanings = {CHANGES: _AT_THE_SUMMARY, NAMES: _AT_A_NAME}.get(
            self.question.sentences or "", _AT_ANY_QUESTION
        )
        return Intents.of([meanings[command.verb]]) if command.verb in meanings else None

    def _cope(self, mishap: Inquiry) -> None:
        if mishap.topic is Topic.LATE_ARRIVAL:
            self.say(aloud("setup.late_arrival"))
        else:
            super()._cope(mishap)

    def _available(self) -> tuple[Verb, ...]:
        return (*ANYWHERE, Verb.UNDO) if self.question else ANYWHERE

    def _carry_out(self, command: Command, typed: bool) -> None:
        if command.verb is not Verb.STOP:
            super()._carry_out(command, typed)
        elif typed or self._confirm(aloud("confirm.leave")):
            raise Stop


class Lobby:
    """It lasts for one table's evening, whichever stories and players come and go."""

    def __init__(self, ports: Ports, story: Story, gives_up: bool = False) -> None:
        """With `gives_up`, a question that nobody answers raises `Deserted`."""
        self.ports = ports
        self._gives_up = gives_up
        self._said_once: list[Say] = []
        self._offered: list[Story] = []
        # What the table's questions are answered from.
        self.known: Known | None = None
        self.last_game: Playthrough | None = None
        self.tell_score: Callable[[], None] = lambda: None
        self._open(story, ())

    def use(self, story: Story, names: Sequence[str | None] = ()) -> None:
        """Takes on this story's voice and words, and knows the players by these names."""
        if story is not self.story or tuple(names) != self.names:
            self._open(story, tuple(names))

    def _open(self, story: Story, names: tuple[str | None, ...]) -> None:
        self.story, self.names = story, names
        self.ports.use_story(story)
        narration = Narration(self.ports, Teller(story, names, seed=0))
        self.vocabulary = LobbyVocabulary(story, names, self._offered, self._duration)
        self.talk = Conversation(narration, Listening(narration, self.vocabulary), self._gives_up)
        self.talk.commands = self._commands = LobbyCommands(self)

    @cached_property
    def stories(self) -> dict[str, Story]:
        """Those in the table's language, by name. They are read only when a question needs them."""
        self._offered = list_stories(stories_folder(), self.story.language.code) or [self.story]
        self._open(self.story, self.names)
        return {story.name: story for story in self._offered}

    def draft(self, choices: GameChoices) -> Draft:
        ports = self.ports
        room = Room(ports.settings, self.stories, self._has_props, ports.has_screen, ports.audio is not None)
        return Draft(room, choices).with_way(choices.way)

    def _has_props(self, choices: GameChoices) -> bool:
        if choices.way is Way.CODES:
            return has_unused_set(choices.story, choices.setup())
        if choices.way is Way.PHONES:
            return bool(self.ports.pages and self.ports.pages.has_network())
        return self.ports.has_keypad or not choices.way.has_keys

    def text(self, line: Say) -> str:
        return self.talk.narration.text(line)

    def _duration(self, seconds: int) -> str:
        minutes, rest = divmod(seconds, 60)
        parts = [part for part in (60 * minutes, rest) if part] if minutes > 1 else [seconds]
        return " ".join(self.text(aloud("setup.time", time=part)) for part in parts)

    def show(self) -> None:
        phase = self.text(aloud("phase.setup", number=0))
        self.ports.screen.show(Status(self.story.title, phase, False, ()))

    def say(self, *lines: Say) -> None:
        """Whoever types ahead has no need of the rest."""
        self.talk.narration.prepare(lines)
        for line in lines:
            self.talk.narration.say(line, until_typed=True)

    def say_lines_of(self, draft: Draft) -> None:
        for line, choices in draft.lines:
            self.use(choices.story, choices.names)
            self.say(line)
        self.use(draft.choices.story, draft.choices.names)

    def unsaid(self, line: Say) -> list[Say]:
        """The line, the first time that it comes up this evening."""
        if line in self._said_once:
            return []
        self._said_once.append(line)
        return [line]

    def ask(self, question: Ask) -> str:
        """For a question that takes intents."""
        self._commands.question = question
        try:
            return self.talk.ask(question)
        finally:
            self._commands.question = None

    def warn_of_alike_names(self) -> None:
        """Once an evening for each name that sounds like another, like a seat's number or like an answer."""
        if self.ports.audio is None or not any(self.names):
            return
        from narrator.speech.hearing.alike import sound_alikes

        language = self.story.language
        named = {name: (name,) for name in self.names if name}
        numbers = {str(seat): language.number_forms(seat) for seat in range(1, len(self.names) + 1)}
        words = {
            language.answers[key][0]: language.answers[key][:1] for key in ("nobody", "tie", "yes", "no")
        }
        for first, second in sound_alikes({**numbers, **words} | named, language.code):
            if first in named or second in named:
                self.say(*self.unsaid(aloud("lobby.names_alike", first=second, second=first)))

    def wait_for_a_table(self, can_shut_down: Callable[[], bool]) -> bool:
        """Quietly, for as long as it takes. False if the table has the narrator shut down."""
        listening = self.talk.listening
        self.show()
        self.talk.say(aloud("lobby.standby"))
        while True:
            attention = listening.attend(None, WHILE_WAITING, amid_talk=True)
            self.ports.screen.show(Asked("all", "lobby.standby", (Verb.PLAY,)))
            reply = listening.wait_for(attention, is_typed_or_a_sure_command)
            if reply and reply.verb is Verb.PLAY:
                self.ports.screen.show(Answered("all", Verb.PLAY))
                return True
            if reply and reply.verb is Verb.SHUT_DOWN:
                if self.talk.confirm(aloud("confirm.shut_down")):
                    self.talk.say(aloud("lobby.shutting_down" if can_shut_down() else "lobby.bye"))
                    return False
            elif reply and reply.command:
                self._commands.obey(reply)
