"""What a game remembers, its plot, its surprises and its ending."""

from dataclasses import replace
from statistics import mean, median

import pytest

from bench.novelty import looks_back, new_shares
from narrator.rules.surprises import Surprise
from narrator.script.hindsight import hindsight
from narrator.script.made_up_games.sample_game import sample_evening
from narrator.script.plan import Tale
from narrator.script.playthrough import Playthrough
from narrator.story.facts import FACTS, VALUES
from tests import games
from tests.games import Game, story

NINE = "boss mafia commissioner doctor citizen citizen citizen citizen citizen"
TALE = Tale("wedding", ("the barber",) * 9, last_winner="mafia", last_first_out=5)


@pytest.fixture
def start(monkeypatch):
    """A party game for nine, with a tale."""
    plain = games.make_plan

    def started(surprises=(), deal=NINE, name="classic", **how):
        told = {"tale": TALE, "surprises": dict(surprises)}
        monkeypatch.setattr(games, "make_plan", lambda *a, **k: replace(plain(*a, **k), **told))
        return Game(name, deal, preset="party", **how).morning()

    return started


def known(game, player=None):
    found = hindsight(game.play.plan, game.play.scene, player)
    assert found.keys() <= {*FACTS, *VALUES, "wedding"}
    return {name for name in found if name in FACTS} - {"gang_won_last"}, found


def let_off(game, seat):
    return game.wait().say(seat).wait().say("innocent")


def test_the_facts_follow_the_game(start):
    game = start()
    assert known(game)[0] == {"first_day"}
    game.day(out=5)
    assert known(game, 5)[0] == {"wrong_vote", "first_blood", "by_vote", "out_first_again"}
    game.night(mafia=6)
    assert known(game)[0] == {"wrong_vote"}
    assert [known(game)[1][name] for name in ("day", "still_in", "first_out", "voted_out", "taken")] == [
        2,
        7,
        5,
        5,
        6,
    ]
    let_off(game, 1).night()
    assert known(game, 1)[0] == {"no_vote", "quiet_night", "gang_untouched", "accused_before"}
    assert known(game)[1]["let_off"] == 1
    game.day(out=2).night(mafia=7)
    assert known(game)[0] == {"right_vote", "last_of_gang", "few_left"}
    game.day(out=8).night(mafia=9)
    assert known(game)[0] == {"wrong_vote", "last_of_gang", "few_left", "last_chance"}


def test_the_end_is_not_called_near_while_a_loner_is_in(start):
    game = start(deal=f"{NINE} maniac").day(out=2).night(mafia=5)
    assert known(game)[0] == {"right_vote"}
    assert known(game.day(out=10).night(mafia=6))[0] == {"last_of_gang"}
    assert known(start(deal=f"{NINE} maniac").day(out=10).night(mafia=5).day(out=6).night())[0] == {
        "wrong_vote",
        "quiet_night",
    }


@pytest.mark.parametrize(("role", "out"), [("wild_child", 3), ("alpha", 4)])
def test_nobody_who_may_have_changed_sides_is_called_honest(start, role, out):
    game = start(name="werewolf", deal=f"werewolf werewolf {role}" + " villager" * 6).day(out=out)
    assert out not in game.alive and known(game)[0] <= {"first_blood", "first_day"}


def test_with_hidden_cards_no_fact_tells_a_side(start):
    for out in (1, 5):
        assert known(start(reveal="none").day(out=out).night(mafia=6))[0] == set()


def test_a_plot_runs_in_order_and_the_ending_tells_only_news(start):
    game = start().day(out=5).night(mafia=6, commissioner=1).day(out=1).night(mafia=7).day(out=2)
    plot = [line.facts["plot"] for line in game.lines() if line.cue.startswith("plot.")]
    assert plot == ["wedding", "wedding.1", "wedding.2", "wedding.town"]
    assert len(game.cues("day.recall")) == 2
    assert game.cues("recap.") == ["recap.opens", "recap.night", "recap.check"]
    assert [line["role"] for line in game.heard("end.role")] == ["commissioner", "doctor"]
    awards = [(line.cue, line.facts["player"]) for line in game.lines() if line.cue.startswith("award.")]
    assert awards == [("award.wronged", 5), ("award.long_run", 2), ("award.feared", 6)]
    assert "recap.voted" in [line.cue for line in game.play.script.recap()]


def test_with_cards_the_gang_is_asked_for_and_the_rest_follows(start):
    game = start(secrets="cards")
    for voted, taken in ((5, 6), (3, 4), (7, 8)):
        game.wait().say(voted).wait().say("guilty").wait().say(game.roles[voted])
        game.night().say(taken, *(["neither"] if game.prompt.id == "dawn.spares" else []))
        game.say(game.roles[taken])
    game.say("yes")
    assert (game.winner, game.prompt.id, game.play.undone()) == ("mafia", "end.who", None)
    game.say(1).say(2)
    assert game.prompt is None and game.play.scene.shown == game.roles
    assert game.heard("award.liar") == [{"player": 1}] and game.cues("recap.") == []


def on_day_two(start, surprise):
    return start({2: surprise}).day(out=5).night(mafia=6)


@pytest.mark.parametrize("surprise", [Surprise.SHORT, Surprise.SILENT])
def test_a_short_day(start, surprise):
    game = on_day_two(start, surprise).day().night()
    assert [seconds for cue, seconds in game.clocks() if cue == "talk.discussion"] == [180, 60, 180]
    assert game.cues("surprise.") == [f"surprise.{surprise}"]


def test_a_day_without_a_vote(start):
    game = on_day_two(start, Surprise.NO_VOTE).forget().say("")
    assert game.cues("spared.") == ["spared.day_off"] and game.play.scene.dark
    assert "no_vote" not in known(game)[0]


def test_a_day_with_two_votes_survives_a_replay(start):
    game = on_day_two(start, Surprise.TWO_VOTES).day(out=1).day(out=7)
    assert game.alive == [2, 3, 4, 8, 9] and game.play.scene.dark
    assert Playthrough(game.play.plan, game.play.story, game.play.record).steps == game.play.steps


def test_a_small_table_keeps_its_one_vote(start):
    game = start({3: Surprise.NO_VOTE}).day(out=5).night(mafia=6).day(out=1).night(mafia=7)
    assert game.cues("surprise.") == ["surprise.silent"]


@pytest.mark.parametrize("name", ["classic", "werewolf", "forest"])
def test_a_third_game_is_a_third_new_and_most_mornings_look_back(name):
    evenings = [list(sample_evening(story(name), (None,) * 9, seed, 3)) for seed in range(200, 215)]
    assert median(new_shares(story(name), evening)[2] for evening in evenings) >= 1 / 3
    assert (
        mean(back for evening in evenings for game in evening for back in looks_back(story(name), game)) > 0.6
    )


@pytest.mark.parametrize("name", ["classic", "werewolf", "forest", "vampires"])
def test_a_main_story_has_six_plots_and_a_cast_for_its_largest_table(name):
    scenery = story(name).scenery
    assert len(scenery.plots) >= 6 and len(scenery.cast) >= story(name).rulebook.most_players


def test_sport_stays_plain():
    (game,) = sample_evening(story("sport"), (None,) * 10, seed=1)
    assert not [cue for cue, _ in game if cue.startswith(("plot.", "award.", "cast.", "day.recall"))]
