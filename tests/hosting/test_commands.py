import pytest

from narrator.hosting.commands import Redeal, Stop
from narrator.hosting.ports import Asked, Said, Waiting
from narrator.script.steps import Signal
from narrator.speech.notices import Notice
from narrator.storage.memory import recall
from narrator.storage.saved_games import has_unfinished_game
from tests.games import SPORT, make_plan
from tests.hosting.talking_table import Move, Table, after, mumble, silence, typed

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"
CARDS = make_plan("classic", EIGHT, "cards", vote="point")
KEYPAD = make_plan("classic", EIGHT, first_night="live", vote="point")
DEALT = ("no", "ready", "ready")


def in_discussion(first, *moves, **settings):
    return Table(*DEALT, after("talk.discussion", first), *moves, **settings).play(CARDS)


def discussion_seconds(table):
    return table.when("clock.up")[0] - table.when("talk.how")[0]


class TestDiscussion:
    def test_it_runs_its_time_with_a_warning(self):
        table = in_discussion(silence(1))
        assert table.when("clock.closing")[0] == pytest.approx(table.when("clock.up")[0] - 30, abs=1)
        assert discussion_seconds(table) == pytest.approx(180, abs=4)

    @pytest.mark.parametrize("words", ["five", "pass", "pause", "yes"])
    def test_nothing_but_a_clear_command_is_acted_on(self, words):
        assert discussion_seconds(in_discussion(words)) == pytest.approx(180, abs=4)

    @pytest.mark.parametrize("words", ["narrator, let's vote", "no"])
    def test_its_last_words_do_not_call_the_vote_off(self, words):
        assert Table(*DEALT, words).play(make_plan("classic", EIGHT, "cards")).asked[-1] == "vote.nominate"

    def test_a_doubtful_command_is_offered_and_the_offer_lapses(self):
        table = in_discussion(mumble("narrator, skip"), silence(20))
        assert "answer.did_you_mean" in table.cues
        assert discussion_seconds(table) == pytest.approx(190, abs=5)
        assert "clock.up" not in in_discussion(mumble("narrator, skip"), "yes").cues

    def test_two_more_minutes_are_two(self):
        assert discussion_seconds(in_discussion("narrator, two more minutes")) == pytest.approx(300, abs=7)

    def test_more_time(self):
        assert discussion_seconds(in_discussion("narrator, more time")) == pytest.approx(240, abs=7)

    def test_a_pause_stops_the_clock(self):
        table = in_discussion("narrator, pause", silence(1000), "narrator, continue")
        assert discussion_seconds(table) == pytest.approx(1180, abs=10)

    def test_timers_can_be_shortened(self):
        table = in_discussion(silence(1), timers=0.1)
        assert table.of(Waiting)[-1].seconds == 18
        assert "18 seconds" in next(news.text for news in table.of(Said) if news.cue == "talk.discussion")

    @pytest.mark.parametrize(
        ("command", "cue"),
        [("who is alive", "command.alive"), ("what are the rules", "teach.gang"), ("help", "command.help")],
    )
    def test_questions_to_the_narrator(self, command, cue):
        assert cue in in_discussion(f"narrator, {command}").cues

    def test_repeat_says_the_morning_again(self):
        assert in_discussion("narrator, repeat").cues.count("dawn.first") == 2

    def test_the_volume_is_changed_and_remembered(self):
        assert in_discussion("narrator, louder").volume == recall().volume > 1
        assert in_discussion("narrator, quieter").volume < 1

    def test_a_spoken_stop_is_read_back(self):
        assert in_discussion("narrator, stop", "no").outcome is not Stop
        assert in_discussion("narrator, stop", "yes").outcome is Stop and has_unfinished_game()

    def test_a_redeal_gives_the_game_up(self):
        assert in_discussion("narrator, redeal", "yes").outcome is Redeal and not has_unfinished_game()

    def test_a_lost_microphone_is_announced_and_stops_the_clock(self):
        def unplug(table):
            table.microphone_lost, table.faults = True, [Notice.MICROPHONE_LOST]

        def plug_in(table):
            table.microphone_lost, table.faults = False, [Notice.MICROPHONE_BACK]

        table = in_discussion(
            Move(does=unplug, silence=500), after("notice.microphone_lost", Move(does=plug_in))
        )
        assert "notice.microphone_back" in table.cues
        assert discussion_seconds(table) == pytest.approx(680, abs=10)


class TestUndo:
    def test_it_takes_back_an_answer_with_its_read_back(self):
        table = in_discussion("narrator, skip", "five", "yes", "narrator, undo", "six")
        assert table.answers[-1] == ("vote.most", "6") and 5 in table.runner.game.scene.alive

    def test_what_the_table_reported_can_be_corrected_even_after_a_night(self):
        table = in_discussion("narrator, skip", "five", "yes", "boss", typed("undo"), "citizen")
        assert table.runner.game.scene.shown == {5: "citizen"}

    def test_a_day_that_has_turned_to_night_can_be_corrected_from_a_pause(self):
        plan = make_plan("classic", EIGHT, vote="point")
        day = ("no", "ready", after("talk.discussion", "narrator, skip"), "nobody")
        assert Table(*day, "narrator, pause", "narrator, undo").play(plan).asked[-1] == "vote.most"
        assert "command.no_undo" in Table(*day, typed(5), "narrator, pause", "narrator, undo").play(plan).cues

    def test_one_that_would_repeat_a_night_is_read_back(self):
        to_dawn = ("narrator, skip", "nobody", "narrator, undo")
        assert in_discussion(*to_dawn, "no").asked[-2:] == ["confirm", "dawn.gone"]
        assert in_discussion(*to_dawn, "yes").asked[-2:] == ["confirm", "vote.most"]

    def test_it_gives_a_skipped_discussion_back(self):
        assert "clock.up" in in_discussion("narrator, skip", "narrator, undo").cues

    def test_it_stops_at_a_dawn_that_the_narrator_worked_out(self):
        table = Table("no", "ready", typed(5), typed(1), typed(4), after("talk.discussion", "narrator, undo"))
        assert "command.no_undo" in table.play(KEYPAD).cues

    def test_it_stops_at_a_role_that_the_narrator_announced(self):
        plan = make_plan("classic", EIGHT, vote="point")
        table = Table("no", "ready", after("talk.discussion", "narrator, remove one"), "yes")
        table.moves.append(after("card.shown", "narrator, undo"))
        assert "command.no_undo" in table.play(plan).cues

    @pytest.mark.parametrize("command", ["undo", "remove five"])
    def test_against_pranksters_it_and_remove_must_be_typed(self, command):
        assert "command.typed_only" in in_discussion(f"narrator, {command}", spoken_undo=False).cues
        assert "command.typed_only" not in in_discussion(typed(command), spoken_undo=False).cues


class TestAtNight:
    def night(self, *moves):
        return Table("no", "ready", *moves).play(KEYPAD)

    def test_after_a_pause_the_window_starts_over_and_a_choice_stands(self):
        table = self.night(
            typed(5), after("key.taken", "narrator, pause"), "narrator, continue", typed(1), typed(4)
        )
        assert table.cues.count("wake.gang") == 2 and table.asked.count("night.choose") == 3
        assert 5 not in table.runner.game.scene.alive

    @pytest.mark.parametrize("words", ["five", "narrator, undo", "narrator, skip", "narrator, who is alive"])
    def test_nothing_else_that_is_said_is_answered(self, words):
        assert (
            self.night(words, typed(6), typed(1), typed(4)).spoken
            == self.night(typed(6), typed(1), typed(4)).spoken
        )

    @pytest.mark.parametrize("keys", ["3", "9", "x", "undo", "help"])
    def test_a_forbidden_key_changes_nothing_and_makes_no_sound(self, keys):
        table = self.night(typed(6), typed(keys), typed(1), typed(4))
        assert table.spoken == self.night(typed(6), typed(1), typed(4)).spoken
        assert [n.to for n in table.of(Said) if n.signal is Signal.FORBIDDEN] == [(3,)]

    def test_nor_does_a_late_or_a_second_one(self):
        table = self.night(typed(6), after("key.taken", typed(5)), silence(10), after("sleep.role", typed(4)))
        assert [value for cue, value in table.answers if cue == "night.choose"] == ["6", "4"]

    def test_while_the_pad_is_gone_the_night_waits_and_the_call_is_made_again(self):
        pull_out = Move(does=lambda table: setattr(table, "has_keys", False), silence=100)
        plug_in = Move(does=lambda table: setattr(table, "has_keys", True))
        table = self.night(pull_out, after("notice.keys_lost", plug_in), typed(5))
        assert table.cues.count("wake.gang") == 2 and table.answers[-1] == ("night.choose", "5")

    def test_a_pause_after_the_keys_have_closed_opens_them_again(self):
        table = self.night(silence(1), after("key.nobody", "narrator, pause"), "narrator, continue", typed(5))
        assert table.cues.count("wake.gang") == 2 and table.runner.game.entries[-2].value == "5"

    def test_zero_is_nobody(self):
        assert self.night(typed(0)).answers[-1] == ("night.choose", "nobody")

    def test_a_removal_is_read_back(self):
        table = self.night("narrator, remove eight", "yes")
        assert "night.broken" in table.cues and "night.again" in table.cues
        assert 8 not in table.runner.game.scene.alive

    def test_the_night_sound_is_off_once_the_game_stops(self):
        assert self.night().is_night_sound_on is False


class TestSpeeches:
    def day(self, *moves):
        return Table("no", "ready", *moves).play(make_plan("sport", SPORT))

    def test_nominating_withdrawing_and_passing_need_no_prompt(self):
        table = self.day(
            "I nominate five", "I withdraw", after("speech.withdrawn", "pass"), "I nominate number six"
        )
        assert [value for cue, value in table.answers if cue == "speech"] == ["5", "withdraw", "pass", "6"]

    def test_a_bare_number_in_a_speech_is_just_talk(self):
        assert not [cue for cue, _ in self.day("five").answers if cue == "speech"]

    def test_a_doubtful_nomination_is_read_back(self):
        table = self.day(mumble("I nominate five"), "no", mumble("I nominate six"), "yes")
        assert table.answers[-1] == ("speech", "6")

    def test_a_speech_is_warned_near_its_end_and_a_foul_does_not_lengthen_it(self):
        table = self.day(silence(20), "narrator, foul seven", silence(45))
        start, (warning, *_), (end, *_) = (
            table.when("talk.speech")[0],
            table.when("clock.warning"),
            table.when("clock.up"),
        )
        assert end - warning == pytest.approx(10, abs=0.5) and end - start == pytest.approx(60, abs=5)

    def test_the_fourth_foul_is_read_back(self):
        table = self.day(*["narrator, foul seven"] * 4)
        assert table.of(Asked)[-1].cue == "confirm" and 7 in table.runner.game.scene.alive

    def test_the_lists_can_be_read_aloud(self):
        assert "command.conduct" in self.day("narrator, what are the fouls").cues
