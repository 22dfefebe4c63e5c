"""What happens on "narrator, …"."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.listening import Reply, is_typed_or_a_sure_command
from narrator.hosting.ports import Answered, Asked, Wipe
from narrator.rules.departures import FOULS_TO_REMOVE
from narrator.rules.ways import Way
from narrator.script.asking import yes_no
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.public_view import Scene
from narrator.script.replies import Known, reply_to, time_left
from narrator.script.steps import LAPSED, NO, YES, Ask, Phase, Say, aloud
from narrator.script.teaching import explain_rules
from narrator.script.topics import MISHAPS, Inquiry, Topic
from narrator.storage.memory import recall, remember
from narrator.storage.slip_sets import has_unused_set
from narrator.understanding.commands import Command, Verb

ANYWHERE = (Verb.PAUSE, Verb.CONTINUE, Verb.REPEAT, Verb.LOUDER, Verb.QUIETER, Verb.HELP, Verb.STOP)
IN_A_GAME = (Verb.UNDO, Verb.SKIP, Verb.MORE_TIME, Verb.TIME_LEFT, Verb.ALIVE, Verb.RULES)
EYES_SHUT = (Verb.PAUSE, Verb.CONTINUE)
# About 3 dB a step.
VOLUME_STEP = 1.4
SUGGESTED = (Topic.ALIVE, Topic.DECK, Topic.WHAT_NOW)


def day_commands(fouls: bool) -> tuple[Verb, ...]:
    return (*ANYWHERE, *IN_A_GAME, Verb.REDEAL, Verb.REMOVE, *((Verb.FOUL, Verb.CONDUCT) if fouls else ()))


def can_deal_again(game: Playthrough) -> bool:
    return game.plan.way is not Way.CODES or has_unused_set(game.story, game.plan.setup)


def repeats_time(game: Playthrough, earlier: Playthrough) -> bool:
    """Whether going back would play a night or some timed talk again."""
    return any(entry.value == LAPSED for entry in game.entries[len(earlier.entries) :])


class Stop(Exception):
    """The table wants to stop. Whatever it has answered is saved already."""


class Redeal(Exception):
    pass


class BackToSetUp(Redeal):
    """Undo, at a game's first question."""


class Undo(Exception):
    def __init__(self, earlier: Playthrough) -> None:
        self.earlier = earlier


class OrderGiven(Exception):
    def __init__(self, entry: Entry) -> None:
        self.entry = entry


class Commands:
    """Those that need no game."""

    _also_when_paused: tuple[Verb, ...] = (Verb.STOP,)

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.ports = conversation.ports
        self.say = conversation.say
        self._confirming = self._was_lost = self._was_typed = False
        # What questions are answered from. None until there is a deck to speak of.
        self.known: Callable[[], Known | None] = lambda: None
        self.tell_score: Callable[[], None] = lambda: self.say(aloud("answer.no_score"))

    def offered(self) -> tuple[Verb, ...]:
        verbs = self._available()
        if self._confirming:
            # With help on offer, the table's questions are answered too.
            return (Verb.REPEAT, Verb.HELP) if Verb.HELP in verbs else (Verb.REPEAT,)
        return verbs

    def is_dark(self) -> bool:
        return False

    def answer_for(self, command: Command) -> str | None:
        """The answer to the open question that this command stands for, if any."""
        return None

    def allows(self, reply: Reply) -> bool:
        return reply.verb in self.offered() or (reply.verb is Verb.STOP and reply.typed)

    def obey(self, reply: Reply) -> None:
        if reply.command and self.allows(reply):
            self._carry_out(reply.command, reply.typed)
        else:
            self.say(aloud("command.not_now"))

    def answer(self, reply: Reply, is_talking: bool = False) -> Reply | None:
        """Replies to an inquiry. If it turns out to have been a command, that is returned to be obeyed."""
        inquiry = reply.inquiry
        if inquiry and not inquiry.is_clear and (inquiry.offers or reply.command):
            meant = self._which(reply, inquiry)
            return self.answer(meant, is_talking) if meant and meant.inquiry else meant
        if inquiry is None:
            return reply
        known, is_lost = self.known(), inquiry.topic is Topic.OTHER
        if is_lost and self._was_lost:
            questions = self.conversation.vocabulary.language.questions
            self.say(aloud("answer.other_again", choices=[questions[topic][0] for topic in SUGGESTED]))
            inquiry = Inquiry(Topic.WHAT_NOW)
        self._was_lost, self._was_typed = is_lost, reply.typed
        if inquiry.topic is Topic.SCORE:
            self.tell_score()
        elif inquiry.topic in MISHAPS and self._confirming:
            self.say(aloud("command.not_now"))
        elif inquiry.topic in MISHAPS:
            self._cope(inquiry)
        elif known:
            for line in reply_to(inquiry, known._replace(is_talking=is_talking)):
                self.say(line)
        else:
            self.say(aloud("answer.other" if inquiry.topic is Topic.OTHER else "answer.now_answer"))
        return None

    def _which(self, reply: Reply, inquiry: Inquiry) -> Reply | None:
        """Offers the one or two things that a doubtful sentence may have meant."""
        vocabulary = self.conversation.vocabulary
        language = vocabulary.language
        meant = {
            language.questions[topic][0]: replace(
                reply, command=None, inquiry=inquiry._replace(topic=topic, offers=())
            )
            for topic in inquiry.offers
        }
        if reply.command:
            meant = {
                vocabulary.command_words(reply.command): replace(reply, sure=True, inquiry=None),
                **meant,
            }
        offered = list(meant)[:2]
        # With two on offer, a bare yes is taken for the likelier.
        also = (language.answers["first"], language.answers["second"])
        choices = {
            key: (words, *more) for key, words, more in zip((YES, "second"), offered, also, strict=False)
        }
        choices[YES] += language.answers[YES]
        said = self.conversation.offer(aloud("answer.did_you_mean", choices=offered), choices)
        if said and said.answer in choices and said.sure:
            return meant[offered[said.answer != YES]]
        if said and (said.inquiry.is_clear if said.inquiry else said.command and said.sure):
            return said
        return replace(reply, command=None, inquiry=Inquiry(Topic.OTHER)) if said else None

    def _cope(self, mishap: Inquiry) -> None:
        self.say(aloud("command.take_time" if mishap.topic is Topic.NOT_READY else "mishap.no_game"))

    def _available(self) -> tuple[Verb, ...]:
        return ANYWHERE

    def _carry_out(self, command: Command, typed: bool) -> None:
        match command.verb:
            case Verb.PAUSE:
                self._pause()
            case Verb.LOUDER | Verb.QUIETER:
                self._turn_volume(VOLUME_STEP if command.verb is Verb.LOUDER else 1 / VOLUME_STEP)
            case Verb.HELP:
                unlisted = (Verb.HELP, Verb.CONTINUE, Verb.REMOVE, Verb.FOUL)
                listed = [Command(verb) for verb in self.offered() if verb not in unlisted]
                self.say(
                    aloud("command.help", choices=[*map(self.conversation.vocabulary.command_words, listed)])
                )
                if Verb.REMOVE in self.offered():
                    self.say(aloud("command.help_remove"))
            case Verb.STOP if typed or self._confirm(aloud("confirm.stop")):
                raise Stop

    def _confirm(self, line: Say, keyword: str | None = None) -> bool:
        if not (agreed := self._ask(yes_no(line, keyword)) == YES):
            self.say(aloud("command.play_on"))
        return agreed

    def _ask(self, question: Ask) -> str:
        """A question about a command, at which no other command counts, and "never mind" is a no."""
        choices = tuple(dict.fromkeys((*question.choices, NO)))
        question = replace(question, choices=choices, wording={NO: "way_out"})
        self._confirming = True
        try:
            return self.conversation.ask(question)
        finally:
            self._confirming = False

    def _pause_line(self) -> Say:
        return aloud("command.paused")

    def _pause(self) -> None:
        listening = self.conversation.listening
        self.ports.screen.show(Wipe())
        self.say(self._pause_line())
        offered = dict.fromkeys((*self.offered(), *self._also_when_paused))
        verbs = [verb for verb in offered if verb not in (Verb.PAUSE, Verb.SKIP, Verb.MORE_TIME)]
        while True:
            attention = listening.attend(None, verbs, amid_talk=True)
            self.ports.screen.show(Asked("all", "command.paused", (Verb.CONTINUE,)))
            reply = listening.wait_for(attention, is_typed_or_a_sure_command, paused=True)
            if reply and reply.inquiry and not (reply := self.answer(reply)):
                continue
            if reply and reply.verb is Verb.CONTINUE:
                self.ports.screen.show(Answered("all", Verb.CONTINUE))
                self.say(aloud("command.continued"))
                return
            if reply and reply.command and reply.verb in verbs and reply.verb is not Verb.REPEAT:
                self._carry_out(reply.command, reply.typed)
            else:
                self.say(self._pause_line())

    def _turn_volume(self, factor: float) -> None:
        if audio := self.ports.audio:
            audio.volume *= factor
            with suppress(OSError):
                remember(replace(recall(), volume=audio.volume))
        self.say(aloud("command.volume"))


class GameCommands(Commands):
    # Night falls straight after the vote, so this is the way to correct a day's last answer.
    _also_when_paused = (Verb.STOP, Verb.UNDO)

    def __init__(
        self, conversation: Conversation, current: Callable[[], Playthrough], is_dark: Callable[[], bool]
    ) -> None:
        super().__init__(conversation)
        self._current = current
        # A resumed night is told again, so the telling can be behind the game.
        self._is_dark = is_dark
        # Of a discussion or a speech, if one is under way.
        self.time_left: Callable[[], float | None] = lambda: None
        self._mid_line = False
        self.known = self._known
        # Asks a latecomer's name, and keeps it for the next game.
        self.note_arrival: Callable[[], None] = lambda: None
        self.leads_back_to_set_up = False

    def is_dark(self) -> bool:
        return self._is_dark()

    def _known(self) -> Known:
        game = self._current()
        scene = game.scene
        if self._mid_line:
            # What the game has come to since the last answer may not have been told yet.
            told = (step for step in reversed(game.steps[: game.answered_at]) if isinstance(step, Scene))
            scene = next(told, Scene())
        return Known(game.plan.setup, game.plan.way, game.plan.names, scene, self.time_left())

    def pause_mid_line(self) -> None:
        """The game is ahead of its telling, so nobody can be removed until the telling has caught up."""
        self._mid_line = True
        try:
            self._pause()
        finally:
            self._mid_line = False

    def _available(self) -> tuple[Verb, ...]:
        game = self._current()
        phase, fouls = game.scene.phase, game.plan.setup.rulebook.fouls
        removal = (Verb.REMOVE,) if phase in (Phase.DAY, Phase.NIGHT) else ()
        if self._mid_line:
            return ANYWHERE
        if self._is_dark():
            return (*EYES_SHUT, *removal)
        if phase is Phase.DAY:
            return day_commands(fouls)
        if phase is Phase.OVER:
            return (*ANYWHERE, Verb.UNDO, Verb.SKIP)
        return (*ANYWHERE, *IN_A_GAME, Verb.REDEAL, *removal)

    def _pause_line(self) -> Say:
        are_eyes_shut = self._is_dark() and not self._current().scene.looks_down
        return aloud("command.paused_night" if are_eyes_shut else "command.paused")

    def _carry_out(self, command: Command, typed: bool) -> None:
        game, verb, seat = self._current(), command.verb, command.seat or 0
        removes = verb is Verb.REMOVE or (
            verb is Verb.FOUL and game.scene.fouls.get(seat) == FOULS_TO_REMOVE - 1
        )
        if (verb is Verb.UNDO or removes) and not (typed or self.ports.settings.spoken_undo):
            self.say(aloud("command.typed_only"))
        elif verb is Verb.UNDO:
            self._undo(game, typed)
        elif verb in (Verb.REMOVE, Verb.FOUL):
            if not game.allows(order := Entry(verb.value, str(seat))):
                self.say(aloud("ask.out", player=seat))
            elif not removes or self._confirm(aloud(f"confirm.{verb}", player=seat), str(seat)):
                raise OrderGiven(order)
        elif verb is Verb.REDEAL:
            if not can_deal_again(game):
                self.say(aloud("lobby.no_slips"))
            elif self._confirm(aloud("confirm.redeal"), "redeal"):
                raise Redeal
        elif verb is Verb.ALIVE:
            self.say(aloud("command.alive", players=game.scene.alive, count=len(game.scene.alive)))
        elif verb is Verb.TIME_LEFT:
            self.say(time_left(self.time_left()))
        elif verb is Verb.RULES:
            for line in explain_rules(game.plan.setup):
                self.say(line)
        elif verb is Verb.CONDUCT:
            self.say(aloud("command.conduct"))
        else:
            super()._carry_out(command, typed)

    def _undo(self, game: Playthrough, typed: bool) -> None:
        if self.leads_back_to_set_up and not game.entries:
            raise BackToSetUp
        earlier = game.undone()
        if earlier is None:
            self.say(aloud("command.no_undo"))
            return
        if typed or not repeats_time(game, earlier) or self._confirm(aloud("confirm.undo")):
            raise Undo(earlier)
