"""A made-up evening, for a writer to hear a story by."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import ways_for
from narrator.script.lookahead import lines_in
from narrator.script.plan import Plan, with_deal
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import CONFIRM, GUILTY, INNOCENT, LAPSED, NO, NOBODY, YES, Ask, Keys, Wait
from narrator.script.tale import teller_of, with_tale
from narrator.story.facts import Past
from narrator.story.heard import Heard
from narrator.story.story import Story
from narrator.story.teller import Line

STOCK_ANSWERS = {
    CONFIRM: YES,
    "lesson.first_time": YES,
    "lesson.rehearse": NO,
    "vote.nominate_more": NOBODY,
    "protest.ask": NOBODY,
}
# How often a speech holds a nomination.
NOMINATING = 0.25
# How often a trial ends in guilty, and a night takes somebody.
USUALLY = 0.8


def sample_evening(
    story: Story,
    names: tuple[str | None, ...],
    seed: int,
    games: int = 1,
    preset: str = DEFAULT_PRESET,
    *,
    rules: Mapping[str, str] = {},
    plot: str | None = None,
    facts: Sequence[str] = (),
) -> Iterator[list[tuple[str, Line]]]:
    """For each game, the cue and words of each line that the table would hear. `facts` are made to hold."""
    setup = make_setup(story.rulebook, len(names), rules=rules, preset=preset)
    way = Way.CARDS if Way.CARDS in ways_for(setup) else Way.KEYPAD
    heard, dice, last = Heard(), random.Random(seed), None
    chosen: dict[int, str] = {}

    def forced(past: Past | None) -> Past:
        return lambda player: {**(past(player) if past else {}), **dict.fromkeys(facts, True)}

    for number in range(games):
        plan = Plan(story.source, setup, names, way, seed + number, rematch=number > 0)
        plan = as_if_chosen(with_tale(with_deal(plan, seeded=True), story, heard, chosen, last), story)
        if story.scenery.cast_is_chosen and plan.tale:
            chosen = dict(enumerate(plan.tale.cast, 1))
        if plot and plan.tale:
            plan = replace(plan, tale=replace(plan.tale, plot=plot))
        game, teller = Playthrough(plan, story), teller_of(plan, story, heard)
        while isinstance(game.prompt, Ask | Keys | Wait):
            game.answer(Entry(game.prompt.id, _answer(game, game.prompt, dice)))
        lines, last = lines_in(game.steps, lambda clock: list(clock.opening)), game.scene
        yield [(line.cue, teller.tell(line.cue, line.facts, forced(line.past))) for line in lines]


def as_if_chosen(plan: Plan, story: Story) -> Plan:
    """Where players choose their parts, those with no name are called by theirs."""
    if not (plan.tale and story.scenery.cast_is_chosen):
        return plan
    return replace(
        plan, names=tuple(n or part or None for n, part in zip(plan.names, plan.tale.cast, strict=True))
    )


def _answer(game: Playthrough, prompt: Ask | Keys | Wait, dice: random.Random) -> str:
    numbers = [choice for choice in prompt.choices if choice.isdecimal()]
    if prompt.id in STOCK_ANSWERS:
        return STOCK_ANSWERS[prompt.id]
    if prompt.id == "trial.verdict":
        return GUILTY if dice.random() < USUALLY else INNOCENT
    if prompt.id == "dawn.gone" and dice.random() > USUALLY:
        return NOBODY
    if isinstance(prompt, Ask) and prompt.id == "end.who":
        return " ".join(sorted(dice.sample(numbers, int(str(prompt.line.facts["count"]))), key=int))
    if prompt.id == "card.ask":
        living = game.script.table.state.living
        return dice.choices(prompt.choices, [living.get(role, 1) for role in prompt.choices])[0]
    if isinstance(prompt, Wait) and (not numbers or dice.random() > NOMINATING):
        return LAPSED
    return dice.choice(numbers or prompt.choices)
