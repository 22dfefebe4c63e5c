"""How much is said under the party preset, and when things are taught."""

from statistics import median

import pytest

from bench.briskness import measure, random_game
from narrator.script.lookahead import lines_in
from narrator.script.shortening import BRIEF
from narrator.story.catalogue import catalogue
from narrator.story.story import ONE_NIGHT
from tests.games import Game, story

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"


@pytest.mark.parametrize(("first_game", "most_words"), [(True, 300), (False, 185)])
def test_nine_players_hear_and_answer_little(first_game, most_words):
    games = [measure(random_game(story("classic"), 9, "party", first_game, seed)) for seed in range(30)]
    assert max(game.opening.words for game in games) <= most_words
    assert median(cost.words for game in games for cost in game.rounds) <= 200
    assert median(cost.answers for game in games for cost in game.rounds) <= 5


def test_a_role_is_taught_once_and_just_before_its_first_call():
    steps = random_game(story("classic"), 9, "party", True, seed=1).steps
    cues = [line.cue for line in lines_in(steps, lambda clock: list(clock.opening))]
    assert cues.count("teach.check") == cues.count("teach.out") == 1
    assert cues[cues.index("teach.check") :][:3] == ["teach.check", "teach.scare", "wake.check"]


def test_an_instruction_is_brief_after_its_first_use():
    game = Game("classic", EIGHT, preset="party").morning().day().night().day()
    assert game.cues("vote.point") == ["vote.point", "vote.point_brief"]


def test_a_story_that_words_only_the_full_form_keeps_it(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("extends: classic\nlines:\n  vote.point: Point your cutlass!\n")
    game = Game(str(file), EIGHT, preset="party").morning().day().night().day()
    assert game.cues("vote.point") == ["vote.point", "vote.point"]


def test_a_brief_cue_has_the_facts_of_its_full_form():
    cues = catalogue()
    brief = [name for name in cues if name.endswith(BRIEF)]
    assert brief
    for name in brief:
        full = name.removesuffix(BRIEF)
        assert cues[name].facts == (cues.get(full) or cues[full.removeprefix(ONE_NIGHT)]).facts


def test_later_nights_with_cards_are_shorter_and_so_is_a_gang_of_ones_call():
    game = Game("classic", EIGHT, secrets="cards", preset="party", first_night="live")

    def next_night():
        return [seconds for cue, seconds in game.night().clocks() if not cue.startswith("wake.scrap")]

    assert next_night()[-3:] == [16, 16, 22]
    game.say("nobody", "neither").wait().forget().say("nobody")
    assert next_night() == [12, 12, 18]
    game.say("nobody", "neither").day(out=2).forget().say("mafia")
    assert next_night() == [12, 12, 12]
