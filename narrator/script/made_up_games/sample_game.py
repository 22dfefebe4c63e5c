"""A made-up game, for a writer to hear a story by."""

import random
from collections.abc import Iterator

from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import ways_for
from narrator.script.lookahead import lines_in
from narrator.script.plan import Plan, with_deal
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import CONFIRM, GUILTY, LAPSED, NO, NOBODY, YES, Ask, Keys, Wait
from narrator.story.story import Story
from narrator.story.teller import Line, Teller

STOCK_ANSWERS = {
    CONFIRM: YES,
    "lesson.first_time": YES,
    "lesson.rehearse": NO,
    "trial.verdict": GUILTY,
    "vote.nominate_more": NOBODY,
    "protest.ask": NOBODY,
}
# How often a speech holds a nomination.
NOMINATING = 0.25


def sample_game(
    story: Story, players: int, seed: int, preset: str = DEFAULT_PRESET
) -> Iterator[tuple[str, Line]]:
    """The cue and words of each line that the table would hear."""
    setup = make_setup(story.rulebook, players, preset=preset)
    way = Way.CARDS if Way.CARDS in ways_for(setup) else Way.KEYPAD
    plan = with_deal(Plan(story.source, setup, (None,) * players, way, seed), seeded=True)
    game, dice = Playthrough(plan, story), random.Random(seed)
    while isinstance(game.prompt, Ask | Keys | Wait):
        game.answer(Entry(game.prompt.id, _answer(game, game.prompt, dice)))
    teller = Teller(story, plan.names, seed)
    for line in lines_in(game.steps, lambda clock: list(clock.opening)):
        yield line.cue, teller.tell(line.cue, line.facts)


def _answer(game: Playthrough, prompt: Ask | Keys | Wait, dice: random.Random) -> str:
    numbers = [choice for choice in prompt.choices if choice.isdecimal()]
    if prompt.id in STOCK_ANSWERS:
        return STOCK_ANSWERS[prompt.id]
    if prompt.id == "card.ask":
        living = game.script.table.state.living
        return dice.choices(prompt.choices, [living.get(role, 1) for role in prompt.choices])[0]
    if isinstance(prompt, Wait) and (not numbers or dice.random() > NOMINATING):
        return LAPSED
    return dice.choice(numbers or prompt.choices)
