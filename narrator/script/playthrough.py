"""A script and its record so far. Resume is a replay, and so are undo and a correction, after an edit."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from narrator.rules.requests import Foul, Remove
from narrator.script.game import ManyNights
from narrator.script.happenings import Happened, Misfit
from narrator.script.kind_of_game import GameScript
from narrator.script.one_night.game import OneNight
from narrator.script.plan import Plan
from narrator.script.public_view import Phase, Scene
from narrator.script.secrets.codes.slips import SlipSet
from narrator.script.steps import (
    FOUL,
    LAPSED,
    REMOVE,
    Ask,
    Checkpoint,
    ChooseSlips,
    Keys,
    Ordered,
    Prompt,
    Recalled,
    Step,
    Taps,
    UndoBarrier,
)
from narrator.story.story import Story


@dataclass(frozen=True)
class Entry:
    """An answer, under its prompt's id; or a seat, under `REMOVE` or `FOUL`."""

    ask: str
    value: str
    slips: SlipSet | None = None

    @classmethod
    def of_slips(cls, slips: SlipSet) -> "Entry":
        return cls(ChooseSlips.id, str(slips.number), slips)


# What happened, each after the answers that led to it. Only the answers at the very end are needed to go on.
# The others are replayed where they still fit the script's questions, so that undo can go back among them.
Record: TypeAlias = Sequence[Entry | Happened]


class Answer(NamedTuple):
    """An entry, with its place in the record and the prompt that stood at the time."""

    at: int
    prompt: Prompt
    entry: Entry


class Playthrough:
    def __init__(self, plan: Plan, story: Story, record: Iterable[Entry | Happened] = ()) -> None:
        """Raises `Misfit` if what happened is not this plan's game."""
        self.plan = plan
        self.story = story
        record = list(record)
        while unfit := self._replay(record):
            record = [item for at, item in enumerate(record) if at not in unfit or _is_kept(item)]

    def _replay(self, record: Record) -> range | None:
        """Stops at the first answers that no longer lead to what happened, and returns their places."""
        self._start([item for item in record if isinstance(item, Happened)])
        start, count = 0, 0
        for at, item in enumerate(record):
            if isinstance(item, Happened):
                if not self._reach(count, record[start:at]):
                    return range(start, at)
                start, count = at + 1, count + 1
        for entry in record[start:]:
            assert isinstance(entry, Entry)
            if not self.allows(entry):
                break
            self.answer(entry)
        return None

    def _start(self, known: Sequence[Happened]) -> None:
        kind: Callable[..., GameScript] = OneNight if self.plan.setup.rulebook.one_night else ManyNights
        self.script = kind(self.plan, self.story, known)
        self.record: list[Entry | Happened] = []
        self.answers: list[Answer] = []
        # Those that undo can go back to, the oldest first. No secret has come out since.
        self.undoable: list[Answer] = []
        self.steps: list[Step] = []
        self.scene = Scene()
        # None once the game is over.
        self.prompt: Prompt | None = None
        # Where in `steps` the last answer came, and the night or deal that is under way began.
        self.answered_at = 0
        self.checkpoint: int | None = None
        self._steps, self._recorded = self.script.run(), 0
        self._go_on(None)

    def _reach(self, count: int, entries: Record) -> bool:
        """Plays up to what happened after `count` other things. False if these answers miss it."""
        for entry in entries:
            assert isinstance(entry, Entry)
            if not (entry.slips or (self._recorded == count and self.allows(entry))):
                return False
            self.answer(entry)
        if not all(map(_is_kept, entries)):
            return self._recorded > count and count not in self.script.overruled
        if self._recorded == count:
            if self.prompt is None:
                raise Misfit("the game is over")
            self.undoable.clear()
            self._go_on(Recalled())
        return True

    @property
    def entries(self) -> list[Entry]:
        return [answer.entry for answer in self.answers]

    def allows(self, entry: Entry) -> bool:
        if self.prompt is None:
            return False
        if entry.ask not in (REMOVE, FOUL):
            return bool(entry.slips) or (entry.ask == self.prompt.id and self.prompt.accepts(entry.value))
        return (
            self.scene.phase in (Phase.DAY, Phase.NIGHT)
            and entry.value in map(str, self.scene.alive)
            and (entry.ask == REMOVE or (self.plan.setup.rulebook.fouls and self.scene.phase is Phase.DAY))
        )

    def answer(self, entry: Entry) -> None:
        if not (self.prompt and self.allows(entry)):
            raise Misfit(entry.ask)
        prompt, is_order = self.prompt, entry.ask in (REMOVE, FOUL)
        self.answers.append(Answer(len(self.record), prompt, entry))
        self.record.append(entry)
        # Whether a key was pressed is a secret, so undo must not depend on it.
        is_minor = isinstance(prompt, Keys | Taps) or (isinstance(prompt, Ask) and prompt.minor)
        if is_order or not (is_minor or entry.value == LAPSED or entry.slips):
            self.undoable.append(self.answers[-1])
        if is_order:
            self._go_on(Ordered((Remove if entry.ask == REMOVE else Foul)(int(entry.value))))
        elif entry.slips and not isinstance(prompt, ChooseSlips):
            self.script.keeper.hold(entry.slips)
        else:
            self._go_on(entry.slips or entry.value)

    def before(self, answer: Answer) -> "Playthrough":
        return Playthrough(self.plan, self.story, self.record[: answer.at])

    def undone(self) -> "Playthrough | None":
        """The game before the last thing that the table said, unless a secret has come out since."""
        return self.before(self.undoable[-1]) if self.undoable else None

    def corrected(self, wrong: Answer, value: str) -> "Playthrough":
        """With another value for one of `undoable`. Later answers stand while the same things are asked."""
        game = self.before(wrong)
        game.answer(Entry(wrong.entry.ask, value))
        for _, prompt, entry in (answer for answer in self.answers if answer.at > wrong.at):
            if _subject(game.prompt) != _subject(prompt) or not game.allows(entry):
                break
            game.answer(entry)
        return game

    def with_keys_reopened(self) -> "Playthrough":
        """For a window that starts over. A choice that was keyed in stands; a missed one is asked again."""
        for last in self.answers[-1:]:
            is_secret = isinstance(last.prompt, Keys) or (
                isinstance(last.prompt, Taps) and last.prompt.is_secret
            )
            if is_secret and last.entry.value == LAPSED:
                return self.before(last)
        return self.copy()

    def copy(self) -> "Playthrough":
        return Playthrough(self.plan, self.story, self.record)

    def _go_on(self, given: object) -> None:
        """Up to the next prompt."""
        self.answered_at, self.prompt = len(self.steps), None
        try:
            step = self._steps.throw(given) if isinstance(given, Exception) else self._steps.send(given)
            while not isinstance(step, Prompt):
                self._note(step)
                step = next(self._steps)
            self.steps.append(step)
            self.prompt = step
        except StopIteration:
            pass
        self.record += self.script.happened[self._recorded :]
        self._recorded = len(self.script.happened)

    def _note(self, step: Step) -> None:
        self.steps.append(step)
        if isinstance(step, UndoBarrier):
            self.undoable.clear()
        elif isinstance(step, Checkpoint):
            self.checkpoint = len(self.steps) - 1
        elif isinstance(step, Scene):
            self.scene = step
            if step.phase not in (Phase.NIGHT, Phase.DEAL):
                self.checkpoint = None


def _is_kept(item: Entry | Happened) -> bool:
    """The slips in the players' hands count for good, whatever question brought them out."""
    return isinstance(item, Happened) or item.slips is not None


def _subject(prompt: Prompt | None) -> object:
    facts = prompt.line.facts if isinstance(prompt, Ask) else {}
    return prompt and (prompt.id, getattr(prompt, "seat", None), facts.get("player"), facts.get("players"))
