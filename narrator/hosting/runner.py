"""Performs a game's steps, gets each prompt answered, and puts every answer on disk before acting on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from narrator.hosting.commands import OrderGiven, Redeal, Undo
from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.last_answer import ChangedAnswer
from narrator.hosting.dialogue.listening import Listening
from narrator.hosting.dialogue.narration import Narration
from narrator.hosting.mishaps import CopingCommands, Corrected
from narrator.hosting.phones.in_game import PhonesInGame
from narrator.hosting.phones.interruptions import Interrupted, interrupted_when
from narrator.hosting.ports import Answered, CaughtUp, Ended, Player, Ports, Status
from narrator.hosting.slip_choice import take_set
from narrator.hosting.timekeeper import Timekeeper, WindowRestarts
from narrator.rules.ways import Way
from narrator.script import lookahead
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import (
    CONFIRM,
    NOBODY,
    YES,
    Ask,
    ChooseSlips,
    Clock,
    Keys,
    Kind,
    Phase,
    Prompt,
    Say,
    Scene,
    Step,
    Taps,
    Wait,
    aloud,
)
from narrator.script.tale import teller_of
from narrator.storage.journal import Journal
from narrator.story.heard import Heard
from narrator.understanding.vocabulary import Vocabulary


class GameRunner:
    def __init__(self, ports: Ports, game: Playthrough, journal: Journal, heard: Heard | None = None) -> None:
        self.ports = ports
        self.game = game
        self.journal = journal
        self.narration = Narration(ports, teller_of(game.plan, game.story, heard))
        listening = Listening(self.narration, Vocabulary(game.story, game.plan.names))
        self.conversation = Conversation(self.narration, listening)
        self.conversation.commands = self.commands = commands = CopingCommands(
            self.conversation, lambda: self.game, lambda: self._dark
        )
        self.timekeeper = Timekeeper(self.conversation, commands, game.plan.way)
        commands.time_left = self.timekeeper.talking_time_left
        self.phones = PhonesInGame(self.conversation, self.timekeeper, lambda: self.game, journal.path.name)
        self.remember_heard: Callable[[], None] = lambda: None
        self._dark, self._scene = False, Scene()
        self._warned_of_disk = self._was_behind = False
        # The public lines since the table last had its say, for "repeat".
        self._just_said: list[Say] = []
        self._night_lines: list[Say] = []

    def play(self, resumed: bool = False) -> str:
        """Returns the winner. Raises `Stop`, `Redeal` or `EndOfInput` if the game doesn't get that far."""
        self.phones.connect(resumed)
        try:
            self._run(self._resume if resumed else self._go_on)
        except Redeal:
            self.journal.close_game()
            raise
        finally:
            self.timekeeper.close_window()
            if self.ports.audio:
                self.ports.audio.night_sound(False)
        assert self.game.script.over, "a script ends only after its result"
        self.phones.show_recap()
        self.phones.give_award()
        self.journal.close_game()
        self._note_the_disk()
        self.ports.screen.show(Ended(self.game.script.over.winner, self.game.script.over.winners))
        return self.game.script.over.winner

    def _run(self, act: Callable[[], None]) -> None:
        """A command can interrupt any step, by raising an exception that says where to go on from."""
        while True:
            self.conversation.listening.last_answer = None
            try:
                act()
                while self.game.prompt:
                    self._take_turn(self.game.prompt)
                return
            except OrderGiven as order:
                self._accept(order.entry)
                act = self._go_on
            except Interrupted:
                act = self.phones.settle_claim
            except WindowRestarts:
                act = self._restart_window
            except ChangedAnswer as changed:
                act = partial(self._change_answer, changed.value)
            except Corrected as corrected:
                self._go_back_to(corrected.earlier)
                self.narration.say(aloud("mishap.corrected"))
                act = partial(self._pick_up, announce=False, retell=True)
            except Undo as undo:
                are_eyes_shut = self._dark and not self.game.scene.looks_down
                self._go_back_to(undo.earlier)
                if are_eyes_shut and not self.game.scene.dark:
                    self.narration.say(aloud("night.broken"))
                self.narration.say(aloud("command.undone"))
                act = partial(self._pick_up, announce=False)

    def _go_on(self) -> None:
        self._perform(self.game.answered_at)

    def _go_back_to(self, earlier: Playthrough) -> None:
        self.journal.save(earlier.record)
        self.game = earlier

    def _resume(self) -> None:
        self._go_back_to(self.game.with_keys_reopened())
        self.narration.say(aloud("game.resumed"))
        if self.journal.was_damaged:
            self.narration.say(aloud("game.damaged"))
        self._pick_up(announce=True)

    def _take_turn(self, prompt: Prompt) -> None:
        self._warn_of_disk()
        self.phones.offer_undo()
        if isinstance(prompt, Taps):
            self.phones.take_taps(prompt, self._accept, self._dark)
            self._go_on()
            return
        with interrupted_when(
            self.conversation.listening, lambda: not self._dark and self.phones.is_claimed()
        ):
            entry = self._obtain(prompt)
        self._accept(entry)
        on_disk = not self._was_behind
        if isinstance(prompt, Ask) or (isinstance(prompt, Wait) and prompt.choices[1:] and entry.value):
            self.ports.screen.show(Answered("all", entry.value, on_disk))
        elif isinstance(prompt, Keys):
            self.ports.screen.show(Answered(prompt.to, entry.value or NOBODY, on_disk))
        elif isinstance(prompt, Wait) and self.timekeeper.clock.window:
            self.timekeeper.close_window()
        if self.phones.has_confirmed(entry):
            self._accept(Entry(CONFIRM, YES))
        self._reply(prompt, entry.value)

    def _reply(self, prompt: Prompt, value: str) -> None:
        """A correction is heard over the echo, and over as much after it as gives nothing away."""
        talk, start = self.conversation, self.game.answered_at
        echo, steps = talk.echo(prompt, value) if isinstance(prompt, Ask) else [], self.game.steps[start:]
        self.narration.prepare([*echo, *self._lines_in(steps)])
        talk.listening.last_answer = None
        if (
            isinstance(prompt, Ask)
            and self._takes_corrections(prompt)
            and self.game.answers[-1].prompt is prompt
        ):
            talk.allow_correction(prompt, value)
        for line in echo:
            (self._tell if talk.listening.last_answer else self.narration.say)(line)
        if not lookahead.gives_nothing_away(self._scene, steps):
            self._end_corrections()
        self._perform(start)

    def _takes_corrections(self, question: Ask) -> bool:
        may_undo = self.ports.audio and self.ports.settings.spoken_undo
        return bool(may_undo) and not (self._dark or question.minor or question.kind is Kind.CODE)

    def _end_corrections(self) -> None:
        self.conversation.hear_out_correction()
        self.conversation.listening.last_answer = None

    def _change_answer(self, value: str | None) -> None:
        """Nothing that followed from the old answer has been told, or nothing that matters."""
        last = self.game.answers[-1]
        self._go_back_to(self.game.before(last))
        if value is None:
            self._pick_up(announce=False)
            return
        self._show(self.game.scene, len(self.game.steps))
        self._accept(Entry(last.entry.ask, value))
        self.ports.screen.show(Answered("all", value, not self._was_behind))
        self._reply(last.prompt, value)

    def _accept(self, entry: Entry) -> None:
        self.game.answer(entry)
        self.journal.save(self.game.record)
        self._note_the_disk()

    def _obtain(self, prompt: Ask | Keys | Wait | ChooseSlips) -> Entry:
        game, context = self.game, tuple(self._just_said)
        match prompt:
            case Ask():
                question = replace(prompt, context=context, hurried=self._prepare_replies(prompt))
                return Entry(prompt.id, self.conversation.obtain(question))
            case Keys():
                return Entry(prompt.id, self.timekeeper.take_keys(prompt))
            case Wait():
                if prompt.choices:
                    self._prepare_replies(prompt)
                if not self.timekeeper.clock.window:
                    # In case the plug is pulled. While the table talks, nobody is waiting on the disk.
                    self.remember_heard()
                return Entry(prompt.id, self.timekeeper.run_out(replace(prompt, context=context)))
            case ChooseSlips():
                return Entry.of_slips(take_set(self.conversation, game.story, game.plan.setup, prompt.wanted))

    def _perform(self, start: int) -> None:
        """Tells the steps from `start` up to the pending prompt. Old windows take their time again."""
        steps = self.game.steps[start:]
        self.narration.prepare(self._lines_in(steps))
        self._just_said = []
        for index, step in enumerate(steps, start):
            if isinstance(step, Ask):
                self.conversation.hear_out_correction()
            elif not (isinstance(step, Say | Scene) or (isinstance(step, Clock) and not step.window)):
                self._end_corrections()
            match step:
                case Say():
                    self._tell(step)
                    self._just_said += [step] if step.to == "all" and not self._dark else []
                case Scene():
                    self._show(step, index)
                case Clock():
                    self._start(step)
                case Wait() if step is not self.game.prompt:
                    self._sit_through(step)

    def _tell(self, line: Say) -> None:
        """While eyes are open, "narrator, pause" is heard over the line, which is then said again."""
        if self._dark or line.to != "all":
            self.narration.say(line)
            return
        while self.conversation.is_paused_during(line):
            self.commands.pause_mid_line()

    def _sit_through(self, wait: Wait) -> None:
        """A window that was played before the game was stopped takes its full time again."""
        while True:
            try:
                self.timekeeper.run_out(wait)
                break
            except WindowRestarts:
                self._say_window_again()
                self.timekeeper.start(self.timekeeper.clock)
        self.timekeeper.close_window()

    def _start(self, clock: Clock) -> None:
        if self._night_lines:
            self.narration.prepare(self._night_lines, wait=True)
            self._night_lines = []
        self.phones.show_cards()
        self.timekeeper.start(clock)
        self._just_said += [] if self._dark else self.timekeeper.opening(clock)

    def _pick_up(self, announce: bool, retell: bool = False) -> None:
        """After a resume or an undo: a night is called from its start, and a day goes on from the prompt."""
        game = self.game
        if game.checkpoint is not None and (announce or game.scene.dark):
            self._perform(game.checkpoint)
            return
        start = game.answered_at if announce or retell else len(game.steps) - 1
        scene = next((step for step in reversed(game.steps[:start]) if isinstance(step, Scene)), game.scene)
        self._show(replace(scene, dark=False), start)
        if announce and scene.number:
            self.narration.say(aloud("command.alive", players=scene.alive, count=len(scene.alive)))
        self._perform(start)
        is_timed = isinstance(game.prompt, Wait | Keys) or (
            isinstance(game.prompt, Taps) and not game.prompt.question
        )
        if is_timed and self._last_clock() < start:
            self._restart_clock()

    def _restart_window(self) -> None:
        self._go_back_to(self.game.with_keys_reopened())
        if self.game.scene.dark:
            self._say_window_again()
        self._perform(self._last_clock())

    def _say_window_again(self) -> None:
        self.narration.say(
            aloud("together.goes_on" if self.game.scene.looks_down else "command.window_again")
        )

    def _restart_clock(self) -> None:
        clock = self.game.steps[self._last_clock()]
        assert isinstance(clock, Clock)
        if clock != self.timekeeper.clock or self.timekeeper.seconds_left <= 0:
            self.timekeeper.start(clock)

    def _last_clock(self) -> int:
        return max(index for index, step in enumerate(self.game.steps) if isinstance(step, Clock))

    def _show(self, scene: Scene, index: int) -> None:
        story, plan, self._scene = self.game.story, self.game.plan, scene
        if scene.dark and not self._dark and scene.phase is Phase.NIGHT:
            self.phones.wait_for_dropped(scene.alive)
        if scene.dark != self._dark:
            self._dark = scene.dark
            self.timekeeper.close_window()
            if self.ports.audio:
                self.ports.audio.night_sound(scene.dark)
                if scene.dark:
                    steps = [*self.game.steps[index:], *lookahead.rest_of_the_night(self.game)]
                    self._night_lines = self._lines_in(lookahead.until_eyes_open(steps))
                    self.narration.prepare(self._night_lines)
        roles = {seat: story.role_name(role) for seat, role in scene.shown.items()}
        players = tuple(
            Player(seat, name, seat in scene.alive, roles.get(seat), scene.fouls.get(seat, 0))
            for seat, name in enumerate(plan.names, 1)
        )
        phase = self.narration.text(aloud(f"phase.{scene.phase}", number=scene.number))
        self.ports.screen.show(Status(story.title, phase, scene.dark, players, scene.phase))
        self.phones.show_scene(scene)

    def _prepare_replies(self, prompt: Ask | Wait) -> tuple[str, ...]:
        """A reply starts with the echo of the answer or, where there is none, with the game's next lines.

        Returns the answers whose reply can begin at once, because a correction is heard over it.
        """
        if self.ports.audio is None:
            return ()
        runs, harmless = [[prompt.line]] if isinstance(prompt, Ask) else [], []
        answers = prompt.choices if isinstance(prompt, Ask) else prompt.choices[-1:]
        for value in dict.fromkeys(part for answer in answers for part in answer.split()):
            echo = self.conversation.echo(prompt, value) if isinstance(prompt, Ask) else []
            steps = (
                lookahead.steps_after(self.game, Entry(prompt.id, value))
                if not echo and prompt.accepts(value)
                else []
            )
            runs.append((echo or self._lines_in(steps))[: lookahead.REPLY_LINES])
            harmless += [value] if lookahead.gives_nothing_away(self._scene, steps) else []
        self.narration.prepare(*runs)
        may_hurry = isinstance(prompt, Ask) and self._takes_corrections(prompt) and not prompt.keyword
        return tuple(harmless) if may_hurry else ()

    def _lines_in(self, steps: Sequence[Step]) -> list[Say]:
        return list(lookahead.lines_in(steps, self.timekeeper.opening))

    def _note_the_disk(self) -> None:
        was_behind, self._was_behind = self._was_behind, self.journal.is_behind
        if was_behind and not self._was_behind:
            self.ports.screen.show(CaughtUp())

    def _warn_of_disk(self) -> None:
        # Not at night, when a write that fails would show that somebody has just chosen.
        if self._dark or self.journal.is_behind == self._warned_of_disk:
            return
        self._warned_of_disk = not self._warned_of_disk
        self.narration.say(aloud("game.not_saving" if self._warned_of_disk else "game.saving_again"))
        if self._warned_of_disk and self.game.plan.way is Way.CODES:
            self.narration.say(aloud("game.never_resume"))
