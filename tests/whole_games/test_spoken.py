"""Games through the real command, synthesiser and recogniser, on simulated time and with an echo."""

import pytest

from tests.speech.audience import phrase
from tests.whole_games.simulated_table import SimulatedTable
from tests.whole_games.table import FIVE_PLAYERS, five_players_answer

pytestmark = pytest.mark.slow


def test_a_whole_classic_game_by_voice():
    with SimulatedTable(*FIVE_PLAYERS, "--preset", "standard", "--json") as table:
        # Ignored, the narrator reminds the table with a line that holds both answers.
        table.play(until="lesson.first_time")
        table.next_question()
        assert "yes or no" in table.told("ask.remind")[0]
        table.keep_quiet(3)
        table.answer("no")
        assert table.play(otherwise=five_players_answer) == {
            "type": "end",
            "winner": "town",
            "winners": ["town"],
        }
        assert table.finish() == 0
    assert table.accepted == table.meant
    assert len(table.meant) > 15
    assert table.repeats <= len(table.meant) // 3


def test_a_sport_day_by_voice_with_a_withdrawal_a_foul_and_a_tie():
    # The night's waits shrink to a second, and a speech still has half a minute.
    quick = ["--timers", "0.05", "--rule", "speech=600", "--rule", "meeting=10", "--voice", "system"]
    with SimulatedTable("play", "sport", "--secrets", "keypad", "--seed", "1", *quick) as table:

        def asked(cue, seat=None):
            question = table.next_question()
            assert question["cue"] == cue
            assert seat is None or question["seat"] == seat

        def speaks(seat):
            assert table.play(until="speech")["seat"] == seat

        speeches = {
            1: [("I nominate five", "5")],
            2: [("I nominate nine", "9"), ("I withdraw", "withdraw")],
            4: [("I nominate number seven", "7")],
        }
        for seat in range(1, 11):
            for words, value in speeches.get(seat, []):
                speaks(seat)
                table.answer(words, value)
            if seat == 3:
                speaks(seat)
                foul = table.say("narrator, foul three")
                assert "foul" in foul["cue"]
                assert "3" in foul["text"]
            if seat != 2:
                speaks(seat)
                table.answer("I pass", "pass")
        # Seat 2 used its whole time.
        assert len(table.told("clock.warning")) == len(table.told("clock.up")) == 1

        asked("vote.hands", 5)
        table.answer("5")
        asked("vote.hands", 5)
        (tie,) = table.told("vote.tied")
        assert {"5", "7"} <= set(tie)
        table.answer("6")
        asked("confirm")
        table.answer("yes")
        while not table.told("vote.out"):
            table.next_line()
        assert "5" in table.told("vote.out")[0]
    assert table.accepted == table.meant


def test_werewolf_by_voice_with_turned_cards_a_witch_a_guard_a_hunter_and_lovers():
    roles = "werewolf=1,witch=1,guard=1,hunter=1,cupid=1"
    deck = ["--players", "8", "--roles", roles, "--rule", "first_night=live"]
    quick = ["--timers", "0.02", "--seed", "1"]
    # The guard is bitten. The witch poisons seat 3, whose lover is the hunter, who shoots the wolf.
    cards = {
        3: [("I was a lover", "lover"), ("she was cupid", "cupid")],
        6: [("I was the guard", "guard")],
        5: [("I was the hunter", "hunter")],
        7: [("he was a werewolf", "werewolf")],
    }
    with SimulatedTable("play", "werewolf", *deck, *quick) as table:
        end = table.play(
            {
                "lesson.first_time": ("no we all know it", "no"),
                "deal.ready": ("all done", "done"),
                "dawn.gone": ("number three and number six", "3 6"),
                "lovers.who": ("it's number five", "5"),
                "revenge.choose": ("I shoot number seven", "7"),
                "card.ask": lambda question: cards[question["seat"]].pop(0),
            }
        )
    assert end == {"type": "end", "winner": "village", "winners": ["village"]}
    assert table.accepted == table.meant
    answers = [answer for answer in table.meant if answer != "yes"]
    assert answers[-8:] == ["3 6", "lover", "cupid", "guard", "5", "hunter", "7", "werewolf"]
    # Each step that the cards on the table don't bear out was read back.
    assert table.told("confirm.lover") and table.told("confirm.revenge") and table.told("confirm.card")


def test_a_short_answer_gets_a_quick_reply_and_can_be_corrected_over_it():
    with SimulatedTable(*FIVE_PLAYERS, "--rule", "vote=point", "--json") as table:
        table.play(until="vote.most", otherwise=five_players_answer)
        table.wait_for_silence()
        table.speak("2", "allison")
        ended = table.room.seconds
        assert table.next_line()["value"] == "2"
        assert table.room.seconds - ended < 0.35
        table.room.someone_says(phrase("sorry, four"), 0.2)
        while len(table.of("answer")) < len(table.meant) + 2:
            table.next_line(10)
    assert table.accepted[-2:] == ["2", "4"]
