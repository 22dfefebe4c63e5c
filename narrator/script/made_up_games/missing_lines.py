"""Which lines a game needs, so that a language can be written one way of playing at a time."""

import random
from collections.abc import Iterator
from dataclasses import replace

from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import ways_for
from narrator.script.plan import Plan, with_deal
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import CONFIRM, LAPSED, YES, Ask, Clock, Keys, Say, Step, Wait
from narrator.story.catalogue import catalogue
from narrator.story.story import Story

# What hosting says in any game, outside the script.
_OUTSIDE_THE_SCRIPT = (
    *("time.", "phase.", "label.", "echo", "confirm.heard", "confirm.stop", "ask.", "clock."),
    *("command.paused", "command.continued", "command.undone", "command.no_undo", "command.help"),
    *("game.saved", "game.resumed", "lobby.players", "lobby.again", "lobby.bye"),
    # Any game can come to these, though few do.
    *("end.draw", "end.stalemate", "day.last_chance"),
    *("vote.too_many", "vote.recount", "dawn.one", "dawn.again", "dawn.too_many", "dawn.several"),
)
_SPOKEN_SET_UP = ("lobby.", "setup.", "command.", "confirm.")
# More games find rarer lines, and take longer.
_GAMES = 8
_LONGEST_GAME = 500
_MOST_IN_FIRST_GAME = 12


def needed_in_stages(story: Story) -> tuple[list[str], list[str]]:
    """What a first game needs, and then the spoken set-up."""
    return _needed_by_small_tables(story), [name for name in catalogue() if name.startswith(_SPOKEN_SET_UP)]


def _needed_by_small_tables(story: Story) -> list[str]:
    """With cards, if the rules allow."""
    needed: list[str] = []
    rulebook = story.rulebook.under(DEFAULT_PRESET)
    most = min(rulebook.most_players, max(_MOST_IN_FIRST_GAME, rulebook.fewest_players))
    for players in range(most, rulebook.fewest_players - 1, -1):
        setup = make_setup(story.rulebook, players)
        way = Way.CARDS if Way.CARDS in ways_for(setup) else Way.KEYPAD
        for names in ((None,) * players, tuple(map(str, range(players)))):
            needed += needed_by(Plan(story.source, setup, names, way, seed=len(needed)), story)
    return list(dict.fromkeys(needed))


def needed_by(plan: Plan, story: Story) -> list[str]:
    """Its nouns, as `roles.doctor`, then its cues as they come. They are found in made-up games."""
    needed = [f"words.{word}" for word in story.nouns.words]
    needed += (f"teams.{team}" for team in (story.rulebook.town, story.rulebook.gang.team))
    needed += (f"roles.{role}" for role in plan.setup.cards)
    for seed in range(plan.seed, plan.seed + _GAMES):
        game = Playthrough(with_deal(replace(plan, seed=seed, deal=None), seeded=True), story)
        dice = random.Random(seed)
        while isinstance(prompt := game.prompt, Ask | Keys | Wait) and len(game.entries) < _LONGEST_GAME:
            game.answer(Entry(prompt.id, _any_answer(prompt, dice)))
        needed += (line.cue for step in game.steps for line in _lines_of(step))
    # A made-up game stops where it would need code slips or phones, so their whole topic is taken.
    cues = catalogue().values()
    needed += (c.name for c in cues if c.topic == plan.way or c.name.startswith(_OUTSIDE_THE_SCRIPT))
    return list(dict.fromkeys(needed))


def _any_answer(prompt: Ask | Keys | Wait, dice: random.Random) -> str:
    if prompt.id == CONFIRM:
        return YES
    return dice.choice(prompt.choices if isinstance(prompt, Ask) else (*prompt.choices, LAPSED))


def _lines_of(step: Step) -> Iterator[Say]:
    if isinstance(step, Say):
        yield step
    elif isinstance(step, Clock):
        yield from step.opening
    elif isinstance(step, Ask):
        yield from (step.line, *step.refusals)
