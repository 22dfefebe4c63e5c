"""A player may be called anything, and is then picked by that name."""

import pytest

from tests.cli.command import front_end

pytestmark = pytest.mark.slow


def reply_to_a_vote(first_name, typed):
    """The lines from the answer to the next question."""
    players = f"{first_name},Ann,Bo,Cy,Di,Ed"
    with front_end(["play", "classic", "--players", players, "--seed", "1"]) as game:
        while (ask := game.next_ask())["cue"] != "vote.most":
            game.answer("no" if ask["cue"] == "lesson.first_time" else ask["choices"][0])
        game.seen.clear()
        game.answer(typed)
        game.next_ask()
        return game.seen


@pytest.mark.parametrize(
    ("name", "typed", "seat"),
    [
        ("Player 3", "Player 3", "1"),
        ("Player 3", "3", "3"),
        ("Stop", "stop", "1"),
        ("Undo", "Undo", "1"),
        ("Al 🐺", "al", "1"),
        ("Zoë", "zoe", "1"),
    ],
)
def test_a_typed_name_picks_its_player(name, typed, seat):
    assert [line["value"] for line in reply_to_a_vote(name, typed) if line["type"] == "answer"] == [seat]


def test_a_command_that_is_also_a_name_is_given_with_the_wake_word():
    lines = reply_to_a_vote("Undo", "narrator, undo")
    assert "command.undone" in [line.get("cue") for line in lines]
