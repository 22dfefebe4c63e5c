"""The party preset's rules, each of which is an option too."""

import random

import pytest

from narrator.rules.ending import decided_duel
from narrator.rules.events import Over
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import fitted
from narrator.script.made_up_games.bots import simulate
from narrator.story.loading.library import find_story
from tests.games import Game, story

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"
FOREST = "thief trickster watchman sheriff defender animal animal animal animal"


def accused(seat, **rules):
    return Game("classic", EIGHT, preset="party", **rules).morning().wait().forget().say(seat)


class TestTrial:
    def test_defence_verdict_and_last_word_all_come_before_the_card(self):
        game = accused(5).wait()
        assert (game.prompt.choices, game.prompt.keyword) == (("guilty", "innocent"), "5")
        assert game.prompt.line.facts == {"player": 5, "count": 4}
        assert game.say("guilty").heard("card.shown") == [] and game.prompt.seat == 5
        assert game.clocks() == [("talk.defence", 20), ("talk.last_word", 15)]
        assert game.say("pass").heard("card.shown") == [{"player": 5, "role": "citizen"}]
        assert game.cues("confirm.") == []

    def test_nobody_leaves_on_innocent(self):
        game = accused(5).wait().say("innocent")
        assert len(game.alive) == 8 and game.cues("spared.") == ["spared.innocent"]

    def test_one_hand_alone_puts_nobody_out(self):
        game = accused(5, vote="hands").say("nobody", 1).wait()
        assert game.prompt.id == "trial.verdict" and len(game.alive) == 8

    def test_the_vote_starts_over_if_the_accused_goes_home(self):
        game = accused(5).order("remove", 5)
        assert game.prompt.id == "vote.most" and "5" not in game.prompt.choices

    def test_a_removal_during_the_last_word_loses_no_card(self):
        game = accused(1).wait().say("guilty").order("remove", 2)
        assert [card["player"] for card in game.heard("card.shown")] == [1, 2] and game.winner == "town"

    def test_a_victim_of_the_night_has_no_last_word(self):
        game = Game("classic", EIGHT, preset="party", first_night="live").night(mafia=5)
        assert game.prompt.id == "talk" and 5 not in game.alive


class TestDuel:
    @pytest.mark.parametrize(
        ("other", "rules", "result"),
        [
            ("commissioner", {}, Over("maniac", duel=True)),
            ("doctor", {}, Over("maniac", duel=True)),
            ("boss", {}, Over("draw", duel=True)),
            ("doctor", {"repeat_protect": "yes"}, Over("draw", stalemate=True, duel=True)),
            ("doctor", {"repeat_protect": "yes", "self_protect": "no"}, Over("maniac", duel=True)),
            ("doctor", {"stalemate": "1"}, None),
        ],
    )
    def test_against_a_maniac(self, other, rules, result):
        setup = make_setup(story("classic").rulebook, 9, rules=rules)
        assert decided_duel(setup.rulebook, setup.options, {"maniac": 1, other: 1, "citizen": 0}) == result

    @pytest.mark.parametrize(("preset", "winner"), [("standard", None), ("party", "maniac")])
    def test_it_plays_on_only_as_released(self, preset, winner):
        game = Game("classic", "boss maniac doctor citizen citizen", preset=preset, first_night="live")
        game.night(mafia=4, maniac=5).day(out=1)
        assert game.winner == winner and bool(game.heard("end.duel")) == bool(winner)


class TestForest:
    def test_nobody_is_driven_out_before_the_first_real_night(self):
        game = Game("forest", FOREST, preset="party", stalemate=1).morning().speeches()
        assert game.cues("vote.") == [] and game.heard("talk.hello") and game.play.scene.number == 2
        assert game.night().speeches().prompt.id == "vote.most" and game.heard("talk.how_turns")

    def test_the_morning_never_defends_the_player_who_was_robbed(self):
        game = Game("forest", FOREST, first_night="live").night(thief=7, defender=7)
        assert game.cues("dawn.")[-2:] == ["dawn.no_shield", "dawn.one"]


MOST_PLAYERS = {"classic": 20, "forest": 16, "werewolf": 30}
SIZES = [
    pytest.param(name, size, marks=[pytest.mark.soak] * (size > 20))
    for name, most in MOST_PLAYERS.items()
    for size in range(5, most + 1)
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), SIZES)
def test_every_deck_is_fair(name, players):
    setup = make_setup(story(name).rulebook, players, preset="party")
    simple = fitted(setup, Way.LIGHT)
    for each in [setup] if simple == setup else [setup, simple]:
        assert 300 <= simulate(each, "informed", 1000, random.Random(7))[setup.rulebook.town] <= 650


class TestPresets:
    def test_a_rule_beats_the_preset(self):
        options = make_setup(story("classic").rulebook, 9, rules={"trial": "no"}, preset="party").options
        assert (options.trial, options.vote) == (False, "point")

    def test_sport_has_only_standard_play(self):
        assert make_setup(story("sport").rulebook, 10, preset="party") == make_setup(
            story("sport").rulebook, 10
        )

    def test_a_storys_own_rules_and_decks_hold(self, tmp_path):
        file = tmp_path / "mine.yaml"
        file.write_text("extends: classic\nrules: {vote: hands}\ndecks: {10: {boss: 1, mafia: 3}}\n")
        setup = make_setup(find_story(str(file), None).rulebook, 10, preset="party")
        assert (setup.options.vote, setup.options.trial) == ("hands", True)
        assert setup.deck == {"boss": 1, "mafia": 3, "citizen": 6}
