"""Talk is not an answer: the window after the chime, near misses, and steps that can't be undone."""

import random

import pytest

from narrator.speech.notices import Notice
from tests.games import make_plan
from tests.hosting.talking_table import Move, Table, after, mumble, over, silence, talk, typed
from tests.hosting.test_questions import EIGHT, TO_THE_VOTE, at_the_vote

LOUD = talk(3600)


def at_the_verdict(*moves, last_word=15):
    accused = ("five", after("talk.defence", "narrator, skip"))
    table = Table(*TO_THE_VOTE, *accused, *moves).play(
        make_plan("classic", EIGHT, "cards", vote="point", trial="yes", last_word=last_word)
    )
    table.verdicts = [value for cue, value in table.answers if cue == "trial.verdict"]
    return table


def test_in_a_quiet_room_nobody_notices_any_of_it():
    table = at_the_vote(silence(9), "five", silence(25), "yes")
    assert "vote.out" in table.said and not {"ask.late", "ask.insist"} & set(table.cues)


def test_amid_talk_a_bare_answer_counts_just_after_the_chime():
    assert at_the_vote(LOUD, silence(6), "five").votes == ["5"]


def test_later_it_does_not_and_the_table_is_told_how_to_be_heard():
    table = at_the_vote(LOUD, silence(8), "five", "six", "seven")
    assert table.votes == [] and table.said == ["ask.late"]
    assert at_the_vote(LOUD, silence(8), "five", "narrator, five").votes == ["5"]


def test_a_room_that_has_gone_quiet_needs_no_wake_word():
    assert at_the_vote(talk(20), silence(30), "five").votes == ["5"]


def test_a_reminder_opens_the_window_again():
    assert at_the_vote(LOUD, after("ask.remind", "five")).votes == ["5"]


def test_talk_cannot_keep_the_window_open():
    assert at_the_vote(LOUD, silence(8), "what?", "five").votes == []
    table = at_the_vote(LOUD, *[mumble("five"), silence(11)] * 2, mumble("five"), "yes")
    assert table.votes == [] and table.said.count("confirm.heard") == 2


def test_a_read_back_that_is_talked_over_gives_way_to_the_question():
    table = at_the_vote(LOUD, mumble("five"), silence(15), "yes")
    assert table.votes == [] and table.asked[-2:] == ["confirm", "vote.most"]


def test_amid_talk_another_answer_under_a_read_back_is_read_back_too():
    assert at_the_vote(LOUD, mumble("nobody"), "seven").votes == []
    assert at_the_vote(LOUD, mumble("nobody"), "seven", "yes").votes == ["7"]


def test_a_talking_table_is_never_asked_a_string_of_yes_and_no_questions():
    assert "ask.fallback" not in at_the_vote(LOUD, mumble("five"), "no", mumble("five"), "no").said


def test_doubtful_scraps_never_add_up():
    table = at_the_vote("five", *[mumble("yes")] * 5)
    assert "vote.out" not in table.said and table.said[2:4] == ["ask.once_more", "ask.in_full"]


def test_amid_talk_a_plain_yes_takes_nobody_out_and_the_narrator_says_what_would():
    table = at_the_vote(LOUD, "five", "yes")
    assert "vote.out" not in table.said and table.said[:3] == ["echo", "confirm.vote", "ask.insist"]
    assert "yes, five" in table.spoken[-1][1][0]


@pytest.mark.parametrize("move", ["yes, five", "narrator, yes", typed("yes")])
@pytest.mark.parametrize("wait", [0, 300])
def test_words_that_talk_will_not_supply_do(move, wait):
    assert "vote.out" in at_the_vote(LOUD, "five", silence(wait), move).said


def test_yes_with_another_seat_does_not():
    assert "vote.out" not in at_the_vote(LOUD, "five", "yes, six").said


def test_a_lull_in_the_talk_is_not_a_quiet_room():
    assert "vote.out" not in at_the_vote("five", talk(1), "he is lying", silence(5), "yes").said
    assert "vote.out" in at_the_vote("five", talk(1), "he is lying", silence(8), "yes").said


def test_a_yes_that_was_refused_and_the_hint_after_it_are_no_quiet_room():
    refused = ("five", talk(1), "he is lying", silence(5), "yes")
    assert "vote.out" not in at_the_vote(*refused, silence(2), "that's right").said
    assert "vote.out" in at_the_vote(*refused, silence(12), "that's right").said


@pytest.mark.parametrize("scrap", [mumble("no"), "what?"])
def test_a_scrap_of_talk_that_has_the_question_asked_again_makes_no_quiet_room(scrap):
    again = ("five", talk(1), silence(2), scrap)
    assert "vote.out" not in at_the_vote(*again, silence(1), "yes").said
    assert "vote.out" in at_the_vote(*again, silence(1), "yes, five").said


def test_a_verdict_amid_talk_must_be_said_to_the_narrator():
    assert at_the_verdict("guilty").verdicts == ["guilty"]
    assert at_the_verdict(LOUD, "guilty").verdicts == []
    assert at_the_verdict(LOUD, "guilty", "narrator, guilty").verdicts == ["guilty"]
    assert at_the_verdict(mumble("guilty"), LOUD, "yes").verdicts == []


def test_a_verdict_is_worked_out_from_the_thumbs_and_said_back():
    assert at_the_verdict("only two thumbs down").verdicts == ["innocent"]
    table = at_the_verdict("two thumbs up", "four")
    assert table.verdicts == ["guilty"]
    assert table.cues[table.cues.index("trial.verdict") :][1:4] == ["trial.count", "echo", "vote.out"]
    table = at_the_verdict("guilty", after("talk.last_word", "narrator, no wait, that's wrong"), "three down")
    assert table.verdicts == ["innocent"] and "card.ask" not in table.cues


def test_with_no_last_word_a_guilty_verdict_needs_a_yes():
    assert at_the_verdict("guilty", last_word=0).verdicts == []
    assert at_the_verdict("guilty", "no", "two down", last_word=0).verdicts == ["innocent"]
    assert at_the_verdict("five down", "yes", last_word=0).verdicts == ["guilty"]
    assert at_the_verdict(LOUD, "guilty", "yes", last_word=0).verdicts == []
    assert at_the_verdict(LOUD, "guilty", "yes, five", last_word=0).verdicts == ["guilty"]


@pytest.mark.parametrize("command", ["narrator, remove five", "narrator, redeal"])
def test_a_removal_and_a_redeal_are_guarded_too(command):
    table = at_the_vote(LOUD, command, "yes")
    assert table.asked[-1] == "confirm" and 5 in table.runner.game.scene.alive


@pytest.mark.parametrize("seed", range(5))
def test_no_talk_of_single_words_takes_a_player_out(seed):
    dice = random.Random(seed)
    words = ["yes", "yeah", "yes", "no", "five", "six", "what?", "nobody", "right"]
    scraps = [Move(dice.choice(words), dice.random() < 0.5, silence=dice.uniform(0, 2)) for _ in range(60)]
    assert len(at_the_vote(LOUD, "five", *scraps).runner.game.scene.alive) == 8


def test_an_answer_over_the_question_is_taken():
    table = at_the_vote(over("vote.most", "five"))
    assert table.votes == ["5"] and "vote.most" in table.asked


def test_a_pause_over_a_line_stops_it_and_the_line_is_said_again():
    table = at_the_vote("five", "yes", over("vote.out", "narrator, pause"), "narrator, continue")
    assert table.said[2:6] == ["vote.out", "command.paused", "command.continued", "vote.out"]


@pytest.mark.parametrize("command", ["who is alive", "more time", "how much time is left", "louder"])
def test_the_open_question_is_asked_again_after_a_command(command):
    assert at_the_vote(f"narrator, {command}").said[-1] == "vote.most"


def test_and_after_a_notice():
    back = Move(does=lambda table: table.faults.append(Notice.MICROPHONE_BACK))
    assert at_the_vote(back, after("vote.most", "five")).said[:2] == ["notice.microphone_back", "vote.most"]


def test_the_time_left_is_told_without_stopping_the_discussion():
    asks = after("talk.discussion", silence(95)), Move("narrator, how much time is left", unasked=True)
    table = Table(*TO_THE_VOTE[:-1], *asks).play(make_plan("classic", EIGHT, "cards"))
    assert any("1 minute and 20 seconds" in part for _, parts, _ in table.spoken for part in map(str, parts))
