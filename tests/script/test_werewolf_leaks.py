"""Two Werewolf games with one random deck, dealt differently, sound the same until their outcomes differ."""

import random
from dataclasses import replace

import pytest

from narrator.script.playthrough import Entry, Playthrough
from narrator.script.secrets.codes.sets import blank_set
from narrator.script.secrets.codes.slips import row_for
from narrator.script.secrets.phones import nights
from narrator.script.steps import (
    LAPSED,
    NOBODY,
    Ask,
    Checkpoint,
    ChooseSlips,
    Clock,
    Keys,
    Kind,
    Phase,
    Say,
    Scene,
    Taps,
)
from tests.games import story
from tests.random_games import random_entry, random_plan, redealt, unclaimed_seats

SEEDS = 25
# What a human host would announce too.
OUTCOMES = (
    "dawn.nobody",
    "dawn.one",
    "dawn.several",
    "grief.dies",
    "revenge.begins",
    "vote.stays",
    "day.last_chance",
    "sense.yes",
    "vote.blamed",
    "dawn.accuse",
)
KILLS = ("strike", "poison")


class Players:
    """Votes by the public dice. Attackers all go for the night's mark, so that two games stay alike for
    longer. Every other choice is by the secret dice."""

    def __init__(self, plan, public_seed, secret_seed):
        self.game = Playthrough(plan, story("werewolf"))
        self.public, self.secret = random.Random(public_seed), random.Random(secret_seed)
        self.seed = public_seed

    def play(self):
        while self.game.prompt:
            self.game.answer(self._entry(self.game.prompt))
        return [heard for step in self.game.steps if (heard := overheard(step))]

    def _entry(self, prompt):
        match prompt:
            case ChooseSlips():
                self.slips = replace(
                    blank_set(self.game.story, self.game.plan.setup), number=1, key=bytes(32)
                )
                return Entry.of_slips(self.slips)
            case Keys(id="roll.seat"):
                return Entry(prompt.id, self.secret.choice(unclaimed_seats(self.game)))
            case Keys() if self.game.scene.phase is Phase.SETUP:
                return Entry(prompt.id, LAPSED)
            case Keys():
                return Entry(prompt.id, self._pick(prompt.choices, prompt.does in KILLS) or LAPSED)
            case Taps(is_secret=True, waiting=(seat, *_)):
                shown = prompt.turns[seat]
                kills = any(line.cue in ("tap.gang", "tap.strike", "tap.poison") for line in shown.lines)
                return Entry(prompt.id, Taps.answer(seat, self._pick(shown.choices, kills) or NOBODY))
            case Taps(is_secret=True):
                return Entry(prompt.id, LAPSED)
            case Ask(kind=Kind.CODE) if self.game.scene.number:
                role = self.game.plan.deal[prompt.seat - 1]
                kills = role == "vigilante" or self.game.plan.setup.rulebook.in_gang(role)
                said = []
                for line in range(self.slips.codes_a_night):
                    codes = self.slips.codes(prompt.seat, row_for(self.game.scene.number), line)
                    pick = self._pick(list(map(str, self.game.scene.alive)), kills and not line)
                    said.append(codes[int(pick) if pick else None])
                return Entry(prompt.id, " ".join(said))
            case _ if not isinstance(prompt, Taps) and not prompt.choices:
                return Entry(prompt.id, LAPSED)
        return random_entry(self.game, self.public, orders=0)

    def _pick(self, choices, kills):
        if not kills:
            return self.secret.choice(choices) if choices else None
        scene = self.game.scene
        mark = random.Random(f"{self.seed} {scene.number}").choice([*scene.alive, *[None] * len(scene.alive)])
        return str(mark) if str(mark) in choices else None


def overheard(step):
    """As much of a step as the whole table gets."""
    match step:
        case Say(cue="codes.word"):
            return step.cue, step.facts["player"]
        case Say():
            return step if step.to == "all" else None
        case Keys() | ChooseSlips() | Checkpoint() | Taps(is_secret=True):
            return None
        case Taps():
            return step.id, step.round, step.waiting
        case Ask(id="confirm") if step.line.cue == "confirm.codes":
            return step.id
    return step


def is_outcome(heard):
    if isinstance(heard, Scene):
        return heard.result is not None
    return isinstance(heard, Say) and heard.cue in OUTCOMES


def first_difference(way, seed):
    """What each of two games says there, and how many nights came before."""
    dice = random.Random(f"{way} {seed}")
    plan = random_plan("werewolf", way, dice, dice.choice(["standard", "party"]))
    plan = replace(plan, setup=replace(plan.setup, options=replace(plan.setup.options, reveal="none")))
    other = redealt(plan, dice) if plan.deal else plan
    nights_alike = 0
    for pair in zip(Players(plan, seed, 1).play(), Players(other, seed, 2).play(), strict=False):
        if pair[0] != pair[1] or (is_outcome(pair[0]) and isinstance(pair[0], Scene)):
            return pair, nights_alike
        nights_alike += isinstance(pair[0], Say) and pair[0].cue.endswith(".breaks")
    raise AssertionError("a game has no end")


@pytest.mark.parametrize("way", ["keypad", "no-screen", "codes", "phones"])
@pytest.mark.slow
def test_where_the_narrator_knows_the_roles(way):
    differences = [first_difference(way, seed) for seed in range(SEEDS)]
    for seed, (pair, _) in enumerate(differences):
        assert any(map(is_outcome, pair)), (seed, pair)
    assert sum(nights_alike for _, nights_alike in differences) >= 2 * SEEDS


def test_that_comparison_notices_a_round_that_is_shorter_when_nobody_can_choose(monkeypatch):
    honest = nights.PhoneNights.ask

    def hasty(self, round_):
        is_idle = not any(turn.choosers for turn in round_.turns(self.dealer).values())
        return honest(self, round_._replace(seconds=1) if is_idle else round_)

    monkeypatch.setattr(nights.PhoneNights, "ask", hasty)
    assert not all(any(map(is_outcome, first_difference("phones", seed)[0])) for seed in range(SEEDS))


@pytest.mark.parametrize("way", ["cards", "host"])
def test_with_cards_dawn_asks_about_no_role_and_the_night_names_no_player(way):
    asked = set()
    for seed in range(SEEDS):
        dice = random.Random(seed)
        game = Playthrough(random_plan("werewolf", way, dice, "party"), story("werewolf"))
        while game.prompt:
            game.answer(random_entry(game, dice, orders=0))
        asked |= {
            (step.role, step.does) for step in game.steps if isinstance(step, Ask) and step.id != "end.who"
        }
        dark = False
        for step in game.steps:
            dark = step.dark if isinstance(step, Scene) else dark
            lines = step.opening if isinstance(step, Clock) else [step] if isinstance(step, Say) else []
            assert not (
                dark and any("player" in line.facts and line.cue != "lovers.turn" for line in lines)
            ), step
    # A raven's choice and a scapegoat's card are told to everybody.
    assert asked - {("raven", None), ("scapegoat", None)} == {(None, None), ("hunter", "revenge")}
