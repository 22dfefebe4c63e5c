"""Questions and a mishap through the real command, synthesiser and recogniser, on simulated time."""

import pytest

from tests.whole_games.simulated_table import SimulatedTable

pytestmark = pytest.mark.slow


def test_a_table_asks_by_voice_and_the_game_goes_on():
    game = ("play", "werewolf", "--players", "Ann,Bo,Maria,Tom,Priya,Zoe,Omar", "--seed", "1")
    with SimulatedTable(*game, "--timers", "0.02", "--rule", "discussion=3600", "--voice", "system") as table:

        def reply_to(words):
            table.wait_for_silence()
            line = table.say(words)
            while line["type"] != "say":
                line = table.next_line()
            return line

        table.play(until="deal.ready")
        assert "hunter" in reply_to("what does the hunter do?")["text"].lower()
        table.next_question()
        table.answer("we're ready", "done")
        while not table.told("talk.how"):
            table.next_line()
        table.next_line()
        assert reply_to("narrator, do we have to vote today?")["cue"] == "answer.may_abstain"
        assert reply_to("narrator, how many wolves are left?")["cue"] == "answer.gang_left"
        assert reply_to("narrator, I saw someone's card")["cue"] == "mishap.choose"
