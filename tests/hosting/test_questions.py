"""Asking by voice: near misses, talk, silence and the yes-or-no fallback."""

import pytest

from narrator.hosting.dialogue.fallback import gather, narrow_down
from narrator.hosting.ports import Said
from tests.games import make_plan
from tests.hosting.talking_table import Table, after, mumble, silence, typed

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"
TO_THE_VOTE = ("no", "ready", "ready", after("talk.discussion", "narrator, skip"))


def at_the_vote(*moves, **how):
    table = Table(*TO_THE_VOTE, *moves).play(make_plan("classic", EIGHT, "cards", vote="point", **how))
    table.said = table.cues[table.cues.index("vote.most") + 1 :]
    table.votes = [value for cue, value in table.answers if cue == "vote.most"]
    return table


def test_an_answer_that_takes_a_player_out_is_read_back_and_needs_a_yes():
    table = at_the_vote("five", "no", "six", "yeah")
    assert table.said[:5] == ["echo", "confirm.vote", "vote.most", "echo", "confirm.vote"]
    assert 5 in table.runner.game.scene.alive and 6 not in table.runner.game.scene.alive


def test_a_player_can_be_named():
    names = ("Ann", "Bo", "Cy", "Di", "Maria", "Fay", "Gus", "Hal")
    table = at_the_vote("Maria", names=names)
    assert table.votes == ["5"] and "Maria" in table.of(Said)[-1].text


def test_table_talk_is_ignored():
    table = at_the_vote("I think it was him", "five")
    assert table.said[0] == "echo"


def test_a_near_miss_is_read_back_before_it_counts():
    assert at_the_vote(mumble("five")).votes == []
    table = at_the_vote(mumble("five"), "yes")
    assert table.votes == ["5"] and table.asked[-2] == "confirm"


def test_a_near_miss_can_be_put_right_by_saying_the_answer():
    assert at_the_vote(mumble("five"), "seven").votes == ["7"]


def test_a_doubtful_yes_is_never_enough():
    assert "vote.out" not in at_the_vote("five", mumble("yes")).said
    assert "vote.out" not in at_the_vote("five", mumble("yes"), mumble("no")).said
    assert "vote.out" not in at_the_vote("five", mumble("yes"), silence(600), mumble("yes")).said
    assert "vote.out" not in at_the_vote("five", mumble("yes"), "well I never", mumble("yes")).said
    assert "vote.out" in at_the_vote("five", mumble("yes"), "yes").said


def test_after_two_failures_it_asks_for_yes_or_no():
    table = at_the_vote(mumble("five"), "no", mumble("five"), "no", "no", "no", "yes")
    assert table.said[4:9] == ["ask.fallback", "vote.most", "ask.at_most", "ask.at_most", "ask.is_it"]
    assert table.votes == ["7"]


def test_a_table_that_confers_is_only_reminded():
    chatter = ["it must be him", silence(1)] * 35
    assert set(at_the_vote(*chatter).said) == {"vote.most", "ask.remind"}


def test_speech_that_is_never_understood_leads_there_too():
    assert "ask.fallback" in at_the_vote("fife", silence(13), "fife", silence(13)).said


@pytest.mark.parametrize(
    "choices", [[*map(str, range(1, 21)), "tie", "nobody"], ["23 45", "23 67", "89 45", "31 67"]]
)
def test_every_choice_can_be_reached_by_yes_and_no(choices):
    for wanted in choices:
        search, parts, asked = narrow_down(choices, str), wanted.split(), 0
        with pytest.raises(StopIteration) as end:
            line = next(search)
            while True:
                asked += 1
                if line.cue == "ask.at_most":
                    line = search.send(parts[0].isdecimal() and int(parts[0]) <= line.facts["number"])
                else:
                    line = search.send(line.facts["words"] == parts[0] and bool(parts.pop(0)))
        assert end.value.value == wanted and asked <= 7


def test_a_list_of_seats_can_be_reached_by_yes_and_no():
    search = gather(["1", "2", "3", "4", "nobody"], str)
    assert next(search).facts == {"words": "nobody"}
    asked = [search.send(yes).cue for yes in (False, False, False, True, True, True, True)]
    assert asked.count("ask.another") == 2
    with pytest.raises(StopIteration, match=r"^1 4$"):
        search.send(False)


def test_silence_gets_reminders_with_the_choices_and_then_a_patient_wait():
    table = at_the_vote(silence(3600), "five")
    assert table.said.count("ask.remind") == 3 and "ask.fallback" not in table.said
    assert "1 to 8, tie or nobody" in next(n.text for n in table.of(Said) if n.cue == "ask.remind")
    assert table.votes == ["5"]


@pytest.mark.parametrize("line", ["5", " five ", "Player 5", "number five, please", "#5", "05", "５"])
def test_a_typed_answer_always_works(line):
    assert at_the_vote(typed(line)).votes == ["5"]
    assert at_the_vote(mumble("two"), "no", mumble("two"), "no", typed(line)).votes == ["5"]


@pytest.mark.parametrize("line", ["9", "-1", "5 6", "5.5", "fiv", "remove", "9" * 5000])
def test_a_typed_line_that_is_no_choice_is_asked_again(line):
    table = at_the_vote(typed(line))
    assert table.votes == [] and table.asked[-2:] == ["vote.most"] * 2


def test_a_player_who_has_left_is_not_taken_for_another():
    table = at_the_vote("narrator, remove five", "yes", "citizen", "five")
    assert table.votes == [] and table.said[-1] == "ask.impossible"


def test_a_card_that_the_deck_cannot_hold_is_challenged():
    table = at_the_vote("five", "yes", "maniac", "ace of spades")
    assert "card.impossible" in table.said and table.runner.game.scene.shown == {5: "boss"}


def test_the_reply_to_every_answer_is_ready_before_the_answer_comes():
    class Prompt(Table):
        ready, late = frozenset(), ()

        def listen(self, *arguments, **options):
            heard = super().listen(*arguments, **options)
            self.ready = set(self.prepared) if heard else self.ready
            return heard

        def say(self, parts, interrupted=None, listening_for=None):
            self.late += (parts,) if self.ready and tuple(parts) not in self.ready else ()
            self.ready = frozenset()
            super().say(parts)

    table = Prompt(*TO_THE_VOTE, "five", "nobody", "four", "yes", "citizen", "no", "two", "one", "one", "yes")
    assert table.play(make_plan("classic", EIGHT, "cards")).late == ()
