import json
import random
from collections import Counter

import pytest

from narrator.rules.rulebook import PRESETS
from narrator.script.playthrough import Playthrough
from narrator.script.steps import Ask, ChooseSlips, Clock, Say
from narrator.storage.plan_record import from_record, to_record
from narrator.story.teller import Teller
from tests.games import story
from tests.random_games import WAYS, random_entry, random_plan

SEEDS = 12
LONGEST_GAME = 20_000
DUSK_AND_DAWN = ("night.falls", "together.falls", "day.breaks")


def lines(game):
    for step in game.steps:
        if isinstance(step, Clock | Say | Ask):
            yield from (
                step.opening if isinstance(step, Clock) else [step if isinstance(step, Say) else step.line]
            )


def comparable(game):
    return [step for step in game.steps if not isinstance(step, ChooseSlips)]


@pytest.mark.parametrize(("name", "way"), WAYS)
@pytest.mark.slow
def test_any_legal_answers_end_the_game_with_one_result_and_replay_gives_the_same_game(name, way):
    for seed in range(SEEDS):
        dice = random.Random(f"{name} {way} {seed}")
        game = Playthrough(random_plan(name, way, dice, PRESETS[seed % 2]), story(name))
        for _ in range(LONGEST_GAME):
            if game.prompt is None:
                break
            if dice.random() < 0.01 and (earlier := game.undone()):
                assert comparable(earlier) == comparable(game)[: len(comparable(earlier))]
                game = earlier
            if isinstance(game.prompt, Ask):
                assert len(set(game.prompt.choices)) == len(game.prompt.choices) > 0
            game.answer(random_entry(game, dice))
        assert game.prompt is None, seed

        cues = Counter(line.cue for line in lines(game))
        assert cues["end.win"] + cues["end.draw"] + cues["end.stalemate"] == 1
        assert game.script.over.winner in (*game.plan.setup.rulebook.teams, "draw")
        brackets = [line.cue.split(".")[1] for line in lines(game) if line.cue in DUSK_AND_DAWN]
        assert brackets == ["falls", "breaks"] * cues["day.breaks"]

        stored = from_record(json.loads(json.dumps(to_record(game.plan))))
        assert stored == game.plan
        assert comparable(Playthrough(stored, game.story, game.entries)) == comparable(game)

        teller = Teller(game.story, game.plan.names, seed)
        told = [teller.tell(line.cue, line.facts).text for line in [*lines(game), *game.script.recap()]]
        assert all(told) and not [text for text in told if {*"{}[]"} & {*text}]
