"""A table that asks things, and slips up. Each test reads as a game."""

import pytest

from narrator.hosting.commands import Redeal
from narrator.hosting.ports import Said, Wipe
from tests.games import make_plan, story
from tests.hosting.talking_table import Table, after, typed
from tests.script.codes.table import print_set

DEAL = "werewolf werewolf seer guard hunter villager villager villager"
NAMES = ("Ann", "Bo", "Cy", "Di", "Tom", "Priya", "Gus", "Hal")
DEALT = ("no", "ready", "ready")
SHOWN = ("no", "ready")
SKIP = after("talk.discussion", "narrator, let's vote")
# Hal is voted out as a villager, and the second morning asks whose cards are sideways.
TO_THE_DAWN = (*DEALT, SKIP, "Hal", "yes", "villager")


def play(*moves, way="cards", **rules):
    return Table(*moves).play(make_plan("werewolf", DEAL, way, names=NAMES, **rules))


def by_day(words):
    return after("talk.discussion", f"narrator, {words}")


def replies(table):
    return " ".join(
        n.text for n in table.of(Said) if n.cue.startswith(("answer.", "teach.", "command.alive"))
    )


def alive(table):
    return [NAMES[seat - 1] for seat in table.runner.game.scene.alive]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("who died last night?", "Last night we lost Tom."),
        ("who did we vote out?", "On day 1, the vote went against Hal."),
        ("is Tom still in?", "Tom is out."),
        ("what was Tom?", "Tom turned out to be a werewolf."),
        ("how many wolves are left?", "Of the werewolves, 1 is left."),
        ("is the seer still alive?", "The seer is still in."),
        ("what number is Priya?", "Priya is number 6."),
        ("what day is it?", "This is day 2."),
        ("is there a witch?", "There is no witch in this game."),
        ("which card is the seer?", "The ace of diamonds is the seer."),
        ("can the guard save himself?", "The guard may choose themselves."),
        (
            "can the guard pick the same one twice?",
            "The guard may not choose the same player two nights running.",
        ),
        ("is Ann a werewolf?", "That is for you to find out. I keep every secret until the end."),
        (
            "what's the capital of Spain?",
            "I don't know that one. You can ask who is out, or what a role does.",
        ),
    ],
)
def test_a_question_gets_a_true_reply_and_the_day_goes_on(question, reply):
    table = play(*TO_THE_DAWN, "Tom", "werewolf", by_day(question))
    assert replies(table) == reply
    assert table.asked[-1] == "vote.most" and len(alive(table)) == 6


def test_a_reply_follows_the_rules_in_force():
    table = play(*DEALT, by_day("can the guard save himself?"), self_protect="no")
    assert replies(table) == "The guard may not choose themselves."


def test_hidden_cards_give_only_a_range():
    table = play(*SHOWN, SKIP, "Ann", "yes", by_day("how many wolves are left?"), way="keypad", reveal="none")
    assert "between 1 and 2" in replies(table)


@pytest.mark.parametrize("move", ["wait, what does the hunter do?", typed("what does the hunter do")])
def test_at_an_open_question_the_narrator_need_not_be_called(move):
    table = play(*DEALT, SKIP, move, "five")
    assert "hunter" in replies(table) and "command.paused" not in table.cues
    assert table.answers[-1] == ("vote.most", "5")


def test_asking_for_the_question_again_is_no_topic():
    table = play(*DEALT, SKIP, "sorry, what was it you said?", typed("what were you asking us"))
    assert replies(table) == "" and table.asked[-3:] == ["vote.most"] * 3


def test_what_players_ask_each_other_gets_no_reply():
    table = play(
        *DEALT, after("talk.discussion", "who died last night?"), "who's the wolf?", "it must be him"
    )
    assert replies(table) == ""


def test_a_question_about_the_vote_starts_none():
    table = play(*DEALT, by_day("do we have to vote today?"))
    assert "answer.may_abstain" in table.cues and "clock.up" in table.cues


def test_nothing_is_answered_while_eyes_are_shut():
    assert replies(play(*DEALT, after("night.falls", "narrator, what does the seer do?"))) == ""


def test_the_morning_is_not_guessed_before_it_is_told():
    assert replies(play(*TO_THE_DAWN, "narrator, who died last night?")) == "We are just finding that out."


def test_a_second_miss_gets_more_help_than_the_first():
    table = play(*DEALT, by_day("blorp fizzle"), after("answer.other", "narrator, blorp fizzle"))
    said = [cue for cue in table.cues if cue.startswith("answer.")]
    assert said == ["answer.other", "answer.other_again", "answer.now_talk"]
    table = play(*DEALT, SKIP, typed("blorp"), typed("blorp"))
    assert table.cues[-4:] == ["ask.unknown", "answer.other", "vote.most", "ask.remind"]


def test_two_close_topics_are_both_offered():
    first, second = (play(*DEALT, by_day("the night"), which) for which in ("yes", "the second one"))
    offer = first.cues.index("answer.did_you_mean")
    assert " or " in replies(first).partition("?")[0]
    assert first.cues[offer + 1] != second.cues[offer + 1] != "answer.other"


class TestMishaps:
    @pytest.mark.parametrize("words", ["I saw someone's card", "Tom has two cards", "narrator, redeal"])
    def test_at_the_deal_it_deals_again(self, words):
        assert play("no", "ready", words, "yes").outcome is Redeal
        assert play("no", "ready", words, "no").asked[-1] == "deal.ready"

    def test_later_the_table_chooses(self):
        seen = (*DEALT, by_day("I saw Tom's card"))
        assert play(*seen, "redeal", "yes").outcome is Redeal
        assert "Tom" not in alive(play(*seen, "remove", "Tom", "yes"))
        assert len(alive(play(*seen, "continue"))) == 8

    def test_a_forgotten_card_is_looked_at_again(self):
        table = play(*DEALT, by_day("wait, I forgot my role"))
        assert "mishap.look_card" in table.cues and "command.paused" not in table.cues

    def test_a_forgotten_role_is_shown_to_its_player_alone(self):
        table = play(*SHOWN, by_day("I forgot my role"), "Cy", "yes", way="keypad")
        news = table.of(Said, Wipe)
        at = max(n for n, line in enumerate(news) if getattr(line, "cue", "") == "deal.role")
        assert news[at].to == (3,) and "seer" in news[at].text and isinstance(news[at + 2], Wipe)
        assert not any("You are" in str(parts) for _, parts, _ in table.spoken)

    def test_a_forgotten_word_is_given_again(self):
        print_set(story("werewolf"), make_plan("werewolf", DEAL, "codes").setup)
        table = play("no", "yes", "yes", by_day("I forgot my role"), way="codes")
        words = [line.text for line in table.of(Said) if line.cue == "codes.word"]
        assert len(words) == 16 and words[:8] == words[8:]

    def test_a_table_that_was_not_ready_goes_back(self):
        table = play(*DEALT, SKIP, "narrator, you went too fast, we weren't ready", "yes")
        assert table.cues.count("clock.up") == 1 and "command.undone" in table.cues

    def test_a_wrong_name_is_put_right_and_stays_right_after_a_restart(self):
        table = play(*TO_THE_DAWN, "Tom", "I misread it, it was Priya", "yes")
        assert "Tom" in alive(table) and "Priya" not in alive(table)
        assert "Then Tom is back in." in [line.text for line in table.of(Said)]
        resumed = Table().resume()
        assert alive(resumed) == alive(table) and resumed.runner.game.prompt.seat == 6

    def test_a_correction_needs_a_yes(self):
        assert "Tom" not in alive(play(*TO_THE_DAWN, "Tom", "I misread it, it was Priya", "no"))

    def test_a_card_that_was_seen_by_mistake_is_worth_a_new_deal(self):
        wrong = (
            *TO_THE_DAWN,
            "Tom",
            "hunter",
            "nobody",
            by_day("we got it wrong, it was Priya, not Tom"),
            "yes",
        )
        assert play(*wrong, "yes").outcome is Redeal
        assert "Tom" in alive(play(*wrong, "no"))

    def test_a_wrong_card_is_put_right(self):
        table = play(
            *TO_THE_DAWN, "Tom", "villager", by_day("my mistake, Tom was a seer, not a villager"), "yes"
        )
        assert table.runner.game.scene.shown[5] == "seer" and table.asked[-1] == "vote.most"

    def test_after_a_secret_it_is_too_late(self):
        moves = (*SHOWN, SKIP, "Hal", "yes", by_day("we told you wrong, it was Gus, not Hal"), "no")
        table = play(*moves, way="keypad")
        assert "mishap.too_late" in table.cues and "Hal" not in alive(table)

    def test_a_missed_turn_has_the_night_called_again(self):
        table = play(*TO_THE_DAWN, "narrator, the seer didn't wake up", "yes", "Tom")
        assert table.cues.count("night.falls") == 3 and alive(table) == [
            "Ann",
            "Bo",
            "Cy",
            "Di",
            "Priya",
            "Gus",
        ]

    def test_but_not_once_the_morning_is_told(self):
        table = play(*TO_THE_DAWN, "Tom", "villager", by_day("the seer didn't wake up"))
        assert "mishap.night_stands" in table.cues and "Tom" not in alive(table)

    def test_a_latecomer_waits_for_the_next_game(self):
        table = play(*DEALT, by_day("Sam just arrived, can he play?"), "yes")
        assert "mishap.next_game" in table.cues and len(alive(table)) == 8

    @pytest.mark.parametrize("way_out", ["no", "never mind"])
    @pytest.mark.parametrize("words", ["Sam just arrived", "I saw Tom's card", "I forgot my role"])
    def test_every_dialogue_has_a_way_out(self, words, way_out):
        table = play(*SHOWN, by_day(words), way_out, way="keypad")
        assert "clock.up" in table.cues and "mishap.next_game" not in table.cues and len(alive(table)) == 8

    @pytest.mark.parametrize("how", [str, typed])
    @pytest.mark.parametrize(
        "words", ["I misread it, it was number 4", "sorry, it was Di", "it was Di, not Tom", "I meant Di"]
    )
    def test_a_correction_is_no_answer_to_the_next_question(self, words, how):
        table = play(*TO_THE_DAWN, "Tom", "villager", SKIP, how(words))
        assert "mishap.correct" in table.cues
        assert ("vote.most", "4") not in table.answers

    def test_an_answer_may_still_correct_itself(self):
        table = play(*TO_THE_DAWN, "Tom", "villager", SKIP, "Bo, sorry, I meant Di")
        assert ("vote.most", "4") in table.answers

    def test_a_table_that_was_not_ready_at_dawn_has_the_night_again(self):
        table = play(*TO_THE_DAWN, "narrator, we weren't ready", "yes")
        assert "mishap.same_choices" in table.cues and table.cues.count("night.falls") == 3
        assert table.runner.game.scene.shown == {8: "villager"}


def test_a_card_that_fits_two_roles_is_asked_about():
    table = play(*TO_THE_DAWN, "Tom", "a diamond", "the ace")
    which = next(line.text for line in table.of(Said) if line.cue == "ask.which_card")
    assert "the ace of diamonds, the jack of diamonds or a numbered red card" in which
    assert table.runner.game.scene.shown[5] == "seer"


@pytest.mark.parametrize("words", ["mine", "me", "I am", "it's my card", "mine and Tom's"])
def test_whoever_says_me_is_asked_for_a_name(words):
    table = play(*TO_THE_DAWN, words, "it's me, Tom")
    assert "ask.who_speaks" in table.cues and table.answers[-1] == ("dawn.gone", "5")


@pytest.mark.parametrize("words", ["I think Bo is a wolf", "anyone want another beer", "Bo is lying"])
def test_typed_table_talk_gets_no_reply_in_a_discussion(words):
    table = play(*DEALT, after("talk.discussion", typed(words)))
    assert not [cue for cue in table.cues if cue.startswith(("answer.", "mishap."))]
