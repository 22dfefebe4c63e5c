import pytest

from narrator.script.happenings import Misfit
from tests.games import SPORT, Game


def first_day(**rules):
    return Game("sport", SPORT, **rules).morning()


def second_night(**rules):
    return first_day(**rules).speeches()


def shoot(game, seat):
    return game.night(don=seat, mafia=[seat, seat])


def car_crash():
    """Seats 5, 6 and 7 have three, three and four hands coming."""
    return first_day().speeches({1: 5, 2: 6, 3: 7})


class TestNight:
    def test_the_blacks_have_a_minute_then_the_don_and_the_sheriff_are_called(self):
        game = first_day()
        assert ("meet.gang", 60) in game.clocks()
        assert game.heard("meet.role") == [{"role": "don"}, {"role": "sheriff"}]
        assert game.cues("shot.") == game.cues("wake.") == []

    def test_the_shot_is_the_don_then_the_mafia_clockwise_from_him(self):
        deal = "mafia citizen citizen don citizen citizen mafia sheriff citizen citizen"
        game = Game("sport", deal).morning().speeches()
        order = [game.until_call(role).prompt.to for role in ("don", "mafia")]
        assert [*order, game.say(2).wait().prompt.to] == [(4,), (7,), (1,)]

    def test_a_hit_needs_every_black_and_the_victim_has_a_last_word(self):
        game = shoot(second_night(), 5)
        assert game.heard("dawn.one") == [{"player": 5}] and game.heard("card.shown") == []
        assert game.clocks()[-1] == ("talk.last_word", 60)

    @pytest.mark.parametrize("shots", [[5, 6], [5, "nobody"], [5]])
    def test_anything_else_is_a_miss(self, shots):
        assert second_night().forget().night(don=5, mafia=shots).cues("dawn.") == ["dawn.nobody"]

    def test_blacks_may_shoot_one_of_their_own_and_then_two_shots_hit(self):
        game = shoot(second_night(), 2).speeches().night(don=5, mafia=5)
        assert game.alive == [1, 3, 4, 6, 7, 8, 9, 10]

    @pytest.mark.parametrize(("seat", "don", "sheriff"), [(2, False, True), (5, False, False)])
    def test_checks(self, seat, don, sheriff):
        game = second_night().night(don=["nobody", seat], sheriff=seat)
        assert (game.replies(1), game.replies(4)) == ([don], [sheriff])

    def test_the_don_finds_the_sheriff_and_the_sheriff_the_don(self):
        game = second_night().night(don=["nobody", 4], sheriff=1)
        assert game.replies(1) == game.replies(4) == [True]

    def test_every_call_is_made_in_full_whether_or_not_its_player_is_alive(self):
        def calls(out):
            return (
                first_day().speeches({1: out, 2: 9}).say(10, "yes").forget().speeches().night().clocks()[:5]
            )

        assert calls(1) == calls(4) == calls(5)
        assert [cue for cue, _ in calls(1)] == [
            "shot.leader",
            "shot.first",
            "shot.second",
            *["wake.check"] * 2,
        ]


class TestSpeeches:
    def test_each_has_a_minute_in_seat_order(self):
        game = first_day().speeches()
        assert game.speakers() == list(range(1, 11)) and game.clocks().count(("talk.speech", 60)) == 10

    def test_the_next_living_player_opens_the_next_day(self):
        game = shoot(second_night(), 2).forget().speeches()
        assert game.speakers() == [3, 4, 5, 6, 7, 8, 9, 10, 1]
        assert game.forget().night().speakers() == [4]

    def test_a_speaker_nominates_once_and_may_withdraw(self):
        game = first_day().say(5)
        assert game.prompt.choices == ("withdraw", "pass")
        assert game.say("withdraw").prompt.choices == ("pass",)
        assert game.speeches().cues("spared.") == ["spared.no_nominee"]

    def test_withdrawing_can_be_forbidden(self):
        assert first_day(withdraw="no").say(5).prompt.choices == ("pass",)

    def test_nobody_is_nominated_twice(self):
        assert "5" not in first_day().say(5, "pass").prompt.choices


class TestVote:
    def test_a_lone_nominee_is_not_voted_on_the_first_day(self):
        assert first_day().speeches({1: 5}).cues("spared.") == ["spared.lone_nominee"]

    def test_and_leaves_on_a_later_day(self):
        assert second_night().night().speeches({3: 5}).say("yes").heard("vote.out") == [{"player": 5}]

    def test_a_misheard_lone_nominee_can_be_put_right(self):
        game = second_night().night().speeches({3: 5}).say("no", 9, "nobody", "yes")
        assert game.heard("vote.out") == [{"player": 9}]

    def test_it_goes_in_order_of_nomination_and_the_rest_count_for_the_last(self):
        game = first_day().speeches({1: 9, 2: 3}).say(4, "yes")
        assert game.heard("vote.hands") == [{"player": 9}]
        assert game.heard("vote.rest") == [{"player": 3, "count": 6}]
        assert game.heard("talk.last_word") == [{"player": 3, "time": 60}] and game.heard("card.shown") == []

    def test_the_tied_have_half_a_minute_each_and_a_revote(self):
        game = car_crash().forget().say(4, 4).speeches()
        assert game.clocks() == [("talk.tie_speech", 30)] * 2
        assert game.say(6, "yes").heard("vote.out") == [{"player": 5}]

    def test_if_fewer_tie_it_is_repeated_with_those(self):
        game = first_day().speeches({1: 5, 2: 6, 3: 7, 4: 8}).say(3, 3, 3).speeches().say(5, 5).speeches()
        assert game.heard("vote.tied") == [{"players": (5, 6, 7)}, {"players": (5, 6)}]
        assert game.prompt.id == "vote.hands"

    def test_the_same_tie_again_and_more_than_half_send_all_out(self):
        game = car_crash().say(5, 5).speeches().say(5).say(6, "yes").speeches()
        assert game.heard("vote.all_out") == [{"players": (5, 6)}]
        assert [word["player"] for word in game.heard("talk.last_word")] == [5, 6]

    def test_half_keeps_them_in(self):
        assert car_crash().say(5, 5).speeches().say(5).say(5).cues("spared.") == ["spared.all_stay"]

    def test_if_the_whole_table_is_tied_all_stay(self):
        game = (
            first_day().speeches({seat: seat for seat in range(1, 11)}).say(*[1] * 9).speeches().say(*[1] * 9)
        )
        assert game.cues("spared.") == ["spared.all_stay"] and not game.heard("vote.all_leave")


class TestConduct:
    def fouled(self, game, seat, times):
        for _ in range(times):
            game.order("foul", seat)
        return game

    def test_the_third_foul_costs_the_next_speech_but_not_the_nomination(self):
        game = self.fouled(first_day(), 3, 3).speeches({3: 7})
        assert 3 not in game.speakers() and game.heard("speech.nominated") == [{"player": 7}]
        assert 3 in game.forget().night().speeches().speakers()

    def test_after_todays_speech_it_costs_tomorrows(self):
        game = self.fouled(first_day().say("pass"), 1, 3).speeches()
        assert 1 in game.speakers()
        assert 1 not in game.forget().night().speeches().speakers()

    def test_the_fourth_removes_with_no_last_word(self):
        game = self.fouled(first_day(), 5, 4).speeches()
        assert 5 not in game.alive + game.speakers() and not game.heard("talk.last_word")

    def test_a_foul_does_not_start_the_speech_over(self):
        game = first_day().forget().order("foul", 7)
        assert game.prompt.seat == 1 and game.clocks() == []

    def test_other_games_have_no_fouls(self):
        with pytest.raises(Misfit):
            Game("classic", "boss citizen citizen citizen citizen").morning().order("foul", 2)

    @pytest.mark.parametrize(("rule", "next_cue"), [("no", "vote.hands"), ("yes", "night.choose")])
    def test_removal_cancels_vote(self, rule, next_cue):
        game = first_day(removal_cancels_vote=rule).order("remove", 9).speeches({1: 5, 2: 6})
        assert game.prompt.id == next_cue

    def test_the_best_move_is_for_the_first_victim_only_and_the_recap_scores_it(self):
        game = shoot(second_night(best_move="yes"), 5).say(1, 2, 6).speeches()
        assert shoot(game, 6).prompt.id == "speech"
        game.order("remove", 7).order("remove", 8).say("nobody")
        assert game.heard("recap.suspects") == [{"player": 5, "players": (1, 2, 6), "count": 2}]


class TestResult:
    def red_win(self):
        return first_day().order("remove", 1).order("remove", 2).order("remove", 3)

    def test_red_wins_when_no_black_is_left(self):
        assert self.red_win().winner == "red"

    def test_black_wins_with_as_many_as_red(self):
        game = first_day().order("remove", 5).order("remove", 6).order("remove", 7).speeches()
        assert game.winner is None
        assert shoot(game, 8).winner == "black"

    @pytest.mark.parametrize("remedy", ["annul", "replay", "change"])
    def test_a_protest_carries_with_the_whole_team_and_one_opponent_and_the_winner_stands(self, remedy):
        game = self.red_win().say("black", 3, 1, remedy)
        assert game.cues("protest.")[-2:] == [f"protest.{remedy}"] * 2, "announced, then noted in the recap"
        assert game.winner == "red" and game.prompt is None

    @pytest.mark.parametrize("hands", [[2], [3, 0]])
    def test_otherwise_it_fails(self, hands):
        assert self.red_win().say("black", *hands).heard("protest.failed")
