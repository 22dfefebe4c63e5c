"""How much a table hears and answers: `python -m bench.briskness [STORY [PLAYERS]]`.

Games with cards are played under random answers. Minutes are estimates: words at a steady rate, with the
lines' pauses and the night's windows, and without the table's own talk and answers.
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from narrator.rules.rulebook import PRESETS
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.lookahead import lines_in
from narrator.script.made_up_games.sample_game import as_if_chosen
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import CONFIRM, LAPSED, NO, YES, Ask, Clock, Phase, Scene, Wait
from narrator.script.tale import teller_of, with_tale
from narrator.story.heard import Heard
from narrator.story.loading.library import find_story
from narrator.story.story import Story
from narrator.story.teller import Pause

GAMES = 200
WORDS_A_SECOND = 2.5


@dataclass(frozen=True)
class Cost:
    words: int = 0
    answers: int = 0
    seconds: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.words + other.words, self.answers + other.answers, self.seconds + other.seconds)


@dataclass(frozen=True)
class Measured:
    # Up to the first talk, with the lines that open it.
    opening: Cost
    # From one dusk to the next.
    rounds: list[Cost]
    # From dusk until eyes open, apart from the night of introductions.
    nights: list[Cost]


def random_game(story: Story, players: int, preset: str, first_game: bool, seed: int) -> Playthrough:
    """Any offered answer is as likely as another, but a read-back is always agreed to."""
    setup = make_setup(story.rulebook, players, preset=preset)
    plan = with_tale(Plan(story.source, setup, (None,) * players, Way.CARDS, seed), story, Heard())
    game = Playthrough(as_if_chosen(plan, story), story)
    dice = random.Random(seed)
    fixed = {"lesson.first_time": YES if first_game else NO, "lesson.rehearse": NO, CONFIRM: YES}
    while isinstance(prompt := game.prompt, Ask | Wait):
        answer = LAPSED if isinstance(prompt, Wait) else fixed.get(prompt.id) or dice.choice(prompt.choices)
        game.answer(Entry(prompt.id, answer))
    return game


def costs(game: Playthrough) -> Iterator[Cost]:
    """One for each step. The echo of a seat or a number counts as two words."""
    teller = teller_of(game.plan, game.story)
    for step in game.steps:
        said = lines_in([step], lambda clock: list(clock.opening))
        lines = [teller.tell(line.cue, line.facts, line.past) for line in said]
        words = sum(len(line.text.split()) for line in lines) + 2 * (isinstance(step, Ask) and step.echoed)
        pauses = sum(part.seconds for line in lines for part in line.parts if isinstance(part, Pause))
        window = step.seconds if isinstance(step, Clock) and step.window else 0
        yield Cost(words, isinstance(step, Ask), words / WORDS_A_SECOND + pauses + window)


def measure(game: Playthrough) -> Measured:
    each = list(costs(game))
    talk = next(at for at, step in enumerate(game.steps) if isinstance(step, Clock) and not step.window)
    dusks: dict[int, int] = {}
    dawns: dict[int, int] = {}
    for at, step in enumerate(game.steps):
        if isinstance(step, Scene) and step.phase in (Phase.NIGHT, Phase.DAY):
            (dusks if step.phase is Phase.NIGHT else dawns).setdefault(step.number, at)
    return Measured(
        sum(each[: talk + 1], Cost()),
        [sum(each[dusks[night] : dusks[night + 1]], Cost()) for night in dusks if night + 1 in dusks],
        [sum(each[dusks[night] : dawns[night]], Cost()) for night in dusks if night > 1],
    )


def main(name: str = "classic", players: str = "9") -> None:
    story = find_story(name, None)
    print(f"{name}, {players} players, {GAMES} games each: median (most)")
    for preset in PRESETS:
        for table, first_game in (("first game", True), ("played before", False)):
            games = [measure(random_game(story, int(players), preset, first_game, s)) for s in range(GAMES)]
            print(f"{preset}, {table}")
            _row("to the first talk", [game.opening for game in games])
            _row("a round", [cost for game in games for cost in game.rounds])
            _row("a night", [cost for game in games for cost in game.nights])


def _row(what: str, found: list[Cost]) -> None:
    words, answers = [cost.words for cost in found], [cost.answers for cost in found]
    minutes = [cost.seconds / 60 for cost in found]
    print(
        f"  {what:<18} {median(words):4.0f} ({max(words):3}) words  {median(answers):2.0f} ({max(answers):2})"
        f" answers  {median(minutes):.1f} ({max(minutes):.1f}) minutes"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
