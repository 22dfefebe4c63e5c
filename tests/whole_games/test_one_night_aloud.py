"""One night through the real command, synthesiser and recogniser, on simulated time."""

import pytest

from tests.whole_games.simulated_table import SimulatedTable

pytestmark = pytest.mark.slow


def test_a_game_for_four_by_voice_with_cards():
    players = "Maria,Peter,Lucy,David"
    with SimulatedTable("play", "one-night", "--players", players, "--seed", 1, "--timers", 0.02) as table:
        end = table.play(
            {
                "vote.most": ("Maria and Lucy", "1 3"),
                "card.ask": [("I'm the troublemaker", "troublemaker"), ("the robber", "robber")],
                "one_night.holders": ("David", "4"),
            }
        )
    assert (end["type"], end["winner"]) == ("end", "wolves")
    assert table.accepted == table.meant
    assert len(table.told("one_night.wake_swap")) == 1
