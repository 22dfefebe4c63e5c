"""The score, from the journals. Each call of `replies` is a new start of the narrator."""

import shutil
import time
from pathlib import Path

from narrator.storage.home import games_folder
from narrator.storage.results import result_of, results
from narrator.storage.saved_games import last_finished_game, resume_game
from tests.games import Game
from tests.hosting.test_lobby import A_GAME, NAMED, replies, reply

SCORE = "what's the score?"
# Anna and Maria are voted out, and Lucy is killed in between, which leaves the boss and one more.
MAFIA_WINS = (
    *("deal", "no", "ready", "ready", "Anna", "guilty", "citizen", "Lucy", "citizen"),
    *("Maria", "guilty", "commissioner", "yes"),
)


def test_it_survives_a_restart():
    assert "No game" in reply(*NAMED, SCORE)
    replies(*NAMED, *A_GAME)
    replies(*A_GAME)
    said = reply(SCORE)
    assert "After 2 games:\n2 wins for the citizens.\nAnna, Maria, David and Lucy have won 2." in said


def test_it_can_be_asked_for_during_a_game():
    assert "Lucy have won 1" in reply(*NAMED, *A_GAME, "yes", "ready", "narrator, who is winning tonight?")


def test_a_name_that_is_put_right_keeps_its_wins_and_a_newcomer_in_that_seat_does_not():
    replies(*NAMED, *A_GAME)
    changes = ("call Anna Hannah", "Zoe replaces Maria", "Hannah and Lucy swap seats")
    assert "Lucy, David and Hannah have won 1" in reply(*changes, SCORE)
    replies(*changes, *A_GAME, "call Hannah Ann", "call David Dave", "go back", "deal")
    assert "Lucy, David and Ann have won 2.\nZoe has won 1" in reply("no", SCORE)


def test_an_evening_ends_when_the_table_says_so_or_after_a_long_break(monkeypatch):
    replies(*NAMED, *A_GAME, "no", "no")
    assert "Over all evenings, after 1 game" in reply(SCORE)
    said = reply(*A_GAME, SCORE)
    assert "After 1 game" in said and "Over all 2 games that I have hosted, Anna" in said
    assert "have won 2" in reply("the all-time score")

    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now - 10**8)
    assert "After 1 game" in reply(SCORE), "a clock that has been reset shows no break"
    monkeypatch.setattr(time, "time", lambda: now + 24 * 3600)
    assert "Over all evenings, after 2 games" in reply(SCORE)


def test_with_cards_the_winners_who_are_named_at_the_end_count():
    assert "Peter has won 1" in replies(*NAMED, *MAFIA_WINS, "Peter", SCORE)[-1]


def test_with_cards_the_unseen_winners_are_asked_for_once():
    told = replies(*NAMED, *MAFIA_WINS, "nobody", SCORE, "Peter")
    assert "who was still in for the mafia" in told[-2] and "Peter has won 1" in told[-1]
    assert "Peter has won 1" in reply(SCORE)


def test_with_cards_lovers_who_win_get_their_point():
    game = Game("werewolf", "werewolf cupid villager villager villager", secrets="cards")
    game.morning().day(out=2).say("cupid").morning().say(4, "villager")
    game.day(out=5).say("villager", "yes", "yes")
    assert (game.winner, result_of(game.play, 0).winners) == ("lovers", (1, 3))


def test_games_of_the_releases_count_and_still_open():
    games_folder().mkdir()
    saved = sorted((Path(__file__).parents[1] / "storage" / "released").glob("format-1-*.jsonl"))
    for number, path in enumerate(saved, 1):
        shutil.copy(path, games_folder() / f"{number:05}.jsonl")
    counted = list(results())
    assert len(counted) == sum(b'"closed"' in path.read_bytes() for path in saved) > 0
    assert list(results()) == counted and last_finished_game().script.over.winner == counted[0][1].team
    for number, path in enumerate(saved, 1):
        assert (games_folder() / f"{number:05}.jsonl").read_bytes().startswith(path.read_bytes())


def test_a_redeal_is_no_game_and_an_unfinished_one_stays_open():
    replies(*NAMED, *A_GAME[:4], "redeal", "yes")
    assert not list(results()) and resume_game()[0].prompt
