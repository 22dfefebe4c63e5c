"""The conversation outside a game, and the plain questions that are asked in it."""

import re
from collections.abc import Callable, Sequence

from narrator.hosting.commands import ANYWHERE, Commands, Stop
from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.listening import Listening, is_typed_or_a_sure_command
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.lobby.requests import AskOpenly, Request, requests_in
from narrator.hosting.lobby.vocabulary import CHANGES, PLAYERS, STORIES, LobbyVocabulary
from narrator.hosting.ports import Answered, Asked, Ports, Status
from narrator.script.asking import seat_choices
from narrator.script.steps import NOBODY, Ask, Kind, Say, aloud
from narrator.storage.home import stories_folder
from narrator.story.loading.library import broken_stories, list_stories
from narrator.story.story import Story
from narrator.story.teller import Teller
from narrator.understanding.commands import Command, Verb

WHILE_WAITING = (Verb.PLAY, Verb.LOUDER, Verb.QUIETER, Verb.SHUT_DOWN)


class GoBack(Exception):
    """The table takes its last answer back."""


class LobbyCommands(Commands):
    verbs: tuple[Verb, ...] = ANYWHERE

    def _available(self) -> tuple[Verb, ...]:
        return self.verbs

    def _carry_out(self, command: Command, typed: bool) -> None:
        if command.verb is Verb.UNDO:
            raise GoBack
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
        self._stories: dict[str, Story] = {}
        self._open(story, ())

    def use(self, story: Story, names: Sequence[str | None] = ()) -> None:
        """Takes on this story's voice and words, and knows the players by these names."""
        if story is not self.story or tuple(names) != self.names:
            self._open(story, tuple(names))

    def _open(self, story: Story, names: tuple[str | None, ...]) -> None:
        self.story, self.names = story, names
        self.ports.use_story(story)
        narration = Narration(self.ports, Teller(story, names, seed=0))
        self.vocabulary = LobbyVocabulary(story, names, list(self._stories.values()), self._duration)
        self.talk = Conversation(narration, Listening(narration, self.vocabulary), self._gives_up)
        self.talk.commands = self._commands = LobbyCommands(self.talk)

    @property
    def stories(self) -> dict[str, Story]:
        """Those in the table's language, by name. They are read only when a question needs them."""
        self._read_stories()
        return self._stories

    def _read_stories(self) -> None:
        if not self._stories:
            stories = {
                story.name: story for story in list_stories(stories_folder(), self.story.language.code)
            }
            self._stories = stories or {self.story.name: self.story}
            self._open(self.story, self.names)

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

    def unsaid(self, line: Say) -> list[Say]:
        """The line, the first time that it comes up this evening."""
        if line in self._said_once:
            return []
        self._said_once.append(line)
        return [line]

    def ask(self, question: Ask) -> list[Request]:
        """Raises `GoBack`."""
        verbs = [*ANYWHERE, Verb.UNDO]
        if question.sentences == CHANGES:
            self._read_stories()
            # The summary has help of its own.
            verbs.remove(Verb.HELP)
        self._commands.verbs = tuple(verbs)
        try:
            return requests_in(self.talk.ask(question))
        finally:
            self._commands.verbs = ANYWHERE

    def choose_story(self) -> tuple[Story, int | None]:
        """Also how many are playing, if the table has said so in the same breath."""
        for name, problem in broken_stories(stories_folder()).items():
            for line in self.unsaid(aloud("setup.broken_story", name=name, problem=problem.message)):
                self.say(line)
                self.talk.narration.show(aloud("echo", words=str(problem)))
        stories, count = self.stories, None
        forms = {name: (story.title, re.sub("[-_]", " ", name)) for name, story in stories.items()}
        line = aloud("lobby.story", choices=[story.title for story in stories.values()])
        while len(stories) > 1:
            requests = self.ask(AskOpenly(line, tuple(stories), forms=forms, sentences=STORIES))
            count = next(filter(None, (request.number() for request in requests)), count)
            for name in (request.one("story") or request.intent for request in requests):
                if name in stories:
                    return stories[name], count
            if any(request.intent == "any_story" for request in requests):
                break
        return next(iter(stories.values())), count

    def count_players(self) -> tuple[int, list[str]]:
        """Also their names, if the table gave those instead."""
        fewest, most = self.story.rulebook.fewest_players, self.story.rulebook.most_players
        limits = aloud("lobby.player_limits", fewest=fewest, most=most)
        line, counts = aloud("lobby.players", fewest=fewest, most=most), seat_choices(range(fewest, most + 1))
        while fewest < most:
            request = self.ask(AskOpenly(line, counts, Kind.NUMBER, refusals=(limits,), sentences=PLAYERS))[0]
            count = str(len(request.all("name")) or request.intent)
            if count in counts:
                return int(count), request.all("name")
            self.say(limits)
        return most, []

    def choose_way(self, ways: Sequence[str]) -> str:
        if len(ways) == 1:
            return ways[0]
        offers = (aloud("lobby.secrets"), *(aloud(f"lobby.offer_{way}") for way in ways))
        self.say(*offers)
        return self.ask(Ask(aloud("lobby.which"), tuple(ways), context=offers))[0].intent

    def choose_player(self, line: Say, seats: Sequence[int]) -> int | None:
        answer = self.ask(Ask(line, seat_choices(seats, NOBODY), Kind.SEAT))[0].intent
        return None if answer == NOBODY else int(answer)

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
