"""An answer that is corrected over the narrator's reply, and a nod that may stand for "ready"."""

import pytest

from tests.games import make_plan
from tests.hosting.talking_table import Table, over, silence, talk
from tests.hosting.test_questions import EIGHT, TO_THE_VOTE, at_the_vote


@pytest.mark.parametrize("cue", ["echo", "confirm.vote"])
def test_a_correction_over_the_reply_takes_the_answer_s_place(cue):
    table = at_the_vote("six", over(cue, "sorry, seven"), "yes")
    assert table.votes == ["7"]
    assert 6 in table.runner.game.scene.alive and 7 not in table.runner.game.scene.alive


def test_the_rest_of_a_sentence_counts_too():
    assert at_the_vote("six", over("echo", "and seven")).votes == ["tie"]


@pytest.mark.parametrize("words", ["seven", "sorry, six", "sorry, fifteen", "poor thing"])
def test_other_words_over_the_reply_change_nothing(words):
    assert at_the_vote("six", over("echo", words)).votes == ["6"]


def test_it_comes_too_late_after_a_few_seconds():
    assert at_the_vote("six", silence(5), "sorry, seven").votes == ["6"]


def test_where_undo_must_be_typed_nothing_is_corrected_by_voice():
    table = Table(*TO_THE_VOTE, "six", "sorry, seven", spoken_undo=False)
    assert ("vote.most", "6") in table.play(make_plan("classic", EIGHT, "cards", vote="point")).answers


def test_a_reply_that_puts_someone_out_is_not_hurried():
    table, hurried = Table(*TO_THE_VOTE, "six"), {}
    listen = table.listen

    def note(expected, *arguments, **options):
        hurried.setdefault(table.asked[-1], expected.hurried)
        return listen(expected, *arguments, **options)

    table.listen = note
    table.play(make_plan("classic", EIGHT, "cards", vote="point"))
    assert "6" in hurried["vote.most"] and not hurried["confirm"]


@pytest.mark.parametrize(
    ("before", "counts"),
    [((), True), ((talk(60),), False), ((silence(20),), False), (("pass the crisps",), False)],
)
def test_okay_is_ready_only_straight_after_the_chime_in_a_quiet_room(before, counts):
    table = Table("no", *before, "okay").play(make_plan("classic", EIGHT, "cards"))
    assert ("done" in dict(table.answers).values()) == counts
    assert "confirm.heard" not in table.cues
