"""The story round the rules: the plot, the cast, each morning's look back, surprises, and the epilogue."""

from collections.abc import Iterator

from narrator.rules.events import Floor, FloorGiven, Over, Surprised
from narrator.rules.requests import Night
from narrator.script.awards import awards
from narrator.script.steps import Say, aloud
from narrator.script.table import Table
from narrator.story.loading.scenery import OTHER

# With more players than this, going round the cast takes too long. Lines then name each part as it comes up.
MOST_INTRODUCED = 12


class Storyline:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._plot = table.plan.tale.plot if table.plan.tale else ""
        self._turns_told = 0
        # The last day whose morning, and the last night whose dusk, has had its story.
        self._morning = self._dusk = 0

    def before(self, message: object) -> Iterator[Say]:
        """What is told before this event or request of the rules."""
        day = self._table.scene.number
        match message:
            case Night(number) if number > max(1, self._dusk):
                self._dusk = number
                yield from self._worded(self._turn())
            case FloorGiven(Floor.DISCUSSION) | FloorGiven(opens=True) | Surprised() if day > self._morning:
                self._morning = day
                yield from self._worded(self._opening() if day == 1 else iter([aloud("day.recall")]))

    def epilogue(self, over: Over) -> Iterator[Say]:
        endings = (f"{self._plot}.{winner}" for winner in (over.winner, OTHER))
        ending = next((key for key in endings if f"plot.ending.{key}" in self._table.story.lines), "")
        return self._worded(iter([aloud("plot.ending", plot=ending)] if self._plot else []))

    def awards(self) -> Iterator[Say]:
        return self._worded(awards(self._table.setup, self._table.scene))

    def _worded(self, lines: Iterator[Say]) -> Iterator[Say]:
        """None of this is needed to play, so it is left out where it would be in English."""
        story = self._table.story
        for line in lines if self._table.plan.tale else ():
            if story.wording(line.cue, line.facts).priority >= 0:
                yield line

    def _opening(self) -> Iterator[Say]:
        plan, scenery = self._table.plan, self._table.story.scenery
        if self._plot:
            yield aloud("plot.opening", plot=self._plot)
        # A table's first game has enough to take in, and a game of one night is too short for it.
        is_introduced = plan.rematch and not (scenery.cast_is_chosen or plan.setup.rulebook.one_night)
        if is_introduced and len(plan.names) <= MOST_INTRODUCED:
            for seat, part in enumerate(plan.tale.cast if plan.tale else (), 1):
                if part in scenery.cast:
                    yield aloud("cast.part", player=seat, part=scenery.cast[part]["part"])

    def _turn(self) -> Iterator[Say]:
        """The turns are spread evenly, and the last is due when half of the table has gone."""
        turns, scene = self._table.story.scenery.plots.get(self._plot, 0), self._table.scene
        share = (2 * self._turns_told + 1) / (4 * turns - 2)
        if self._turns_told < turns and len(scene.departures) >= int(share * self._table.setup.players):
            self._turns_told += 1
            yield aloud("plot.turn", plot=f"{self._plot}.{self._turns_told}")
