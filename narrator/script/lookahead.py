"""Looks ahead in a copy of the game, so that speech is synthesised before it is needed."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import LAPSED, Ask, Clock, Keys, Say, Scene, Step, Taps, UndoBarrier, Wait

# Enough to cover the time that the lines after them take to synthesise.
REPLY_LINES = 2


def lines_in(steps: Iterable[Step], opening: Callable[[Clock], list[Say]]) -> Iterator[Say]:
    for step in steps:
        if isinstance(step, Clock):
            yield from opening(step)
        elif isinstance(step, Ask) and not step.quiet:
            yield step.line
        elif isinstance(step, Say) and step.to == "all":
            yield step


def rest_of_the_night(game: Playthrough) -> list[Step]:
    """The steps after the pending one, for as long as eyes stay shut. Their public lines fit every deal."""
    ahead = game.copy()
    while isinstance(ahead.prompt, Keys | Taps | Wait) and ahead.scene.dark:
        ahead.answer(Entry(ahead.prompt.id, LAPSED))
    return ahead.steps[len(game.steps) :]


def until_eyes_open(steps: Sequence[Step]) -> Sequence[Step]:
    """With the line that opens them, and without the news after it, which a made-up night would get wrong."""
    ends = (index for index, step in enumerate(steps) if isinstance(step, Scene) and not step.dark)
    return steps[: next(ends, len(steps)) + 2]


def gives_nothing_away(before: Scene, steps: Iterable[Step]) -> bool:
    """Whether they put nobody out and show no secret, so that the answer before them can still change."""
    return not any(
        isinstance(step, UndoBarrier)
        or (isinstance(step, Say) and step.to != "all")
        or (isinstance(step, Scene) and _stakes(step) != _stakes(before))
        for step in steps
    )


def _stakes(scene: Scene) -> object:
    return scene.alive, scene.shown, scene.dark, scene.result


def steps_after(game: Playthrough, entry: Entry) -> list[Step]:
    ahead = game.copy()
    ahead.answer(entry)
    return ahead.steps[len(game.steps) :]
