"""What one evening leaves for the next, and the animals of the forest."""

from itertools import pairwise

import pytest

from narrator.hosting.casting import with_chosen_parts
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.ports import Said
from narrator.rules.surprises import as_it_falls
from narrator.script.made_up_games.sample_game import sample_evening
from narrator.script.playthrough import Playthrough
from narrator.script.tale import with_tale
from narrator.storage.heard_record import recall_heard
from narrator.storage.home import home_folder
from narrator.storage.saved_games import last_finished_game, resume_game
from narrator.story.heard import Heard
from tests.cli.command import front_end
from tests.games import make_plan, story
from tests.hosting.talking_table import Table
from tests.hosting.test_lobby import A_GAME, NAMED, replies


def test_each_evening_gets_a_plot_and_lines_that_are_new():
    plots, dawns = [], []
    for evening in range(len(story("classic").scenery.plots)):
        told = "".join(replies(*(() if evening else NAMED), *A_GAME))
        plots.append(last_finished_game().plan.tale.plot)
        dawns += [line for line in told.splitlines() if line.endswith("Eyes open, everyone.")]
    assert sorted(plots) == sorted(story("classic").scenery.plots)
    assert len(set(dawns)) == len(dawns) == len(plots)


@pytest.mark.parametrize("damage", [b"", b"{", b'{"lately": {"day.breaks": "x"}}', b'{"lately": 3}'])
def test_a_damaged_memory_is_as_good_as_none(damage):
    (home_folder() / "heard.json").write_bytes(damage)
    replies(*NAMED, *A_GAME)
    assert b"day.breaks" in (home_folder() / "heard.json").read_bytes()


def test_what_was_heard_is_on_disk_before_the_game_stops(monkeypatch):
    on_disk, answer = [], Playthrough.answer

    def watched(game, entry):
        on_disk.append(recall_heard().lately)
        return answer(game, entry)

    monkeypatch.setattr(Playthrough, "answer", watched)
    replies(*NAMED, *A_GAME)
    assert {"plots of classic", "night.falls", "day.breaks"} <= on_disk[-1].keys()


@pytest.mark.parametrize("players", [6, 8, 14])
def test_a_games_first_surprise_is_not_that_of_the_game_before(players):
    deal, heard, firsts = "boss" + " citizen" * (players - 1), Heard(), []
    for seed in range(12):
        plan = with_tale(make_plan("classic", deal, seed=seed, surprises="yes"), story("classic"), heard)
        day = min(plan.surprises)
        firsts.append(as_it_falls(plan.surprises[day], players - 2 * (day - 1)))
    assert all(one != other for one, other in pairwise(firsts))


def test_a_saved_game_keeps_its_plot_cast_and_surprises():
    replies(*NAMED, "with surprises", *A_GAME[:4])
    plan = resume_game()[0].plan
    assert plan.tale.plot and len(set(plan.tale.cast)) == len(plan.names) and plan.surprises
    assert plan.tale.plot in (home_folder() / "games" / "00001.jsonl").read_text()


@pytest.mark.slow
def test_with_a_seed_the_wording_repeats_whatever_was_heard():
    def said():
        with front_end("play classic --players 6 --secrets keypad --seed 4") as game:
            assert game.play_on() == 0
        return [line.get("text") for line in game.seen]

    first = said()
    replies(*NAMED, *A_GAME)
    assert said() == first


def test_named_children_hear_their_animals_from_the_first_day():
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal")
    (game,) = sample_evening(story("forest"), names, 1, preset="party")
    hellos = [line.text for cue, line in game if cue == "talk.turn"][: len(names)]
    assert all(any(f"{name} the " in hello for hello in hellos) for name in names)


def test_children_choose_animals_and_are_called_by_them_all_evening():
    forest, names = story("forest"), (None, None, "Ann", None, None)
    plan = make_plan("forest", "thief sheriff animal animal animal", names=names)
    table = Table("I want to be a bunny", "yes", "a rabbit", "the dragon", "no", "okay", "a tortoise please")
    lobby = Lobby(table.ports, forest)
    lobby.use(forest, names)
    plan, parts = with_chosen_parts(lobby, plan, None)
    offered = [news.text.lower() for news in table.of(Said) if news.cue == "cast.choose"]
    assert plan.names == ("Rabbit", parts[2], "Ann", parts[4], "Turtle") and parts[3] == "Dragon"
    assert parts[2].lower() in offered[1] and parts[4].lower() in offered[5] and not table.moves
    assert "Sorry, number 1 is the rabbit already." in [news.text for news in table.of(Said)]

    plan = with_tale(plan, forest, Heard(), parts)
    assert with_chosen_parts(lobby, plan, plan) == (plan, parts)
