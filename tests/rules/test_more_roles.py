"""Each of Werewolf's extra roles, and each pair that interacts. Seats are counted along the deal, from 1."""

import pytest

from narrator.errors import BadInput
from narrator.rules.ways import Way
from narrator.script.carrying import ways_for
from narrator.script.plan import check_plan
from narrator.script.replies import Known, reply_to
from narrator.script.steps import LAPSED
from narrator.script.topics import Inquiry, Topic
from tests.games import Game, make_plan
from tests.rules.test_werewolf import dead, told, village


def role(game, seat):
    return game.play.script.table.state.dealer.roles[seat]


def winners(game):
    return game.play.script.over.winners, game.play.script.winners()


def vote(game, *answers):
    while game.prompt.id == "talk":
        game.say(LAPSED)
    return game.say(*answers)


class TestVisits:
    def test_the_tracker_learns_where_a_player_went(self):
        game = village("werewolf tracker seer").night(tracker=3, seer=7)
        game.day().night(tracker=9)
        assert told(game, 2, "track.") == [("track.visited", 3, (7,)), ("track.nobody", 9)]

    def test_the_packs_visit_is_made_by_its_first_unblocked_member(self):
        deal = "werewolf werewolf watcher sandman"
        assert told(village(deal).night(werewolf=9, watcher=9), 3, "watch.") == [("watch.visitors", 9, (1,))]
        game = village(deal).night(werewolf=9, watcher=9, sandman=1)
        assert told(game, 3, "watch.") == [("watch.visitors", 9, (2,))]

    def test_a_tracker_and_a_watcher_see_each_other(self):
        game = (
            village("werewolf tracker watcher").night(tracker=3, watcher=2).day().night(tracker=5, watcher=5)
        )
        assert told(game, 2, "track.")[0] == ("track.visited", 3, (2,))
        assert told(game, 3, "watch.") == [("watch.nobody", 2), ("watch.visitors", 5, (2,))]

    def test_choosing_oneself_or_being_blocked_is_no_visit(self):
        deal = "werewolf tracker guard sandman"
        for choices in ({"guard": 3}, {"guard": 5, "sandman": 3}):
            assert told(village(deal).night(tracker=3, **choices), 2, "track.") == [("track.nobody", 3)]

    def test_a_blocked_tracker_gets_no_answer(self):
        game = village("werewolf tracker sandman").night(werewolf=9, tracker=1, sandman=2)
        assert told(game, 2, "track.", "key.blocked") == [("key.blocked",)]


class TestTheVeteran:
    def test_survives_the_pack_and_shoots_every_visitor(self):
        game = village("werewolf werewolf veteran seer").night(werewolf=3, veteran=3, seer=3)
        assert dead(game) == [1, 4] and game.replies(4) == [False]

    def test_dies_like_anyone_off_alert(self):
        assert dead(village("werewolf veteran").night(werewolf=2)) == [2]

    def test_has_two_alerts(self):
        game = village("werewolf veteran").night(veteran=2).day().night(veteran=2).day()
        assert dead(game.night(werewolf=2)) == [2] and ("key.spent",) in told(game, 2, "key.")

    def test_a_guard_saves_a_visitor_and_nothing_saves_the_veteran_from_poison(self):
        game = village("werewolf veteran guard witch").night(werewolf=2, veteran=2, guard=1, witch=2)
        assert dead(game) == [2, 4]

    def test_a_block_stops_the_alert(self):
        assert dead(village("werewolf veteran sandman").night(werewolf=2, veteran=2, sandman=2)) == [2]


class TestTheJailer:
    def test_blocks_and_protects(self):
        game = village("werewolf jailer seer").night(jailer=3, werewolf=3, seer=1)
        assert dead(game) == [] and told(game, 3, "check.", "key.blocked") == [("key.blocked",)]

    def test_stops_a_lone_wolf_but_not_a_pack(self):
        assert dead(village("werewolf jailer").night(jailer=1, werewolf=9)) == []
        assert dead(village("werewolf jailer werewolf").night(jailer=1, werewolf=9)) == [9]


class TestTheCoachman:
    def test_the_bite_lands_on_the_other_even_a_wolf(self):
        assert dead(village("werewolf coachman").night(coachman=[5, 6], werewolf=5)) == [6]
        assert dead(village("werewolf coachman werewolf").night(coachman=[5, 3], werewolf=5)) == [3]

    @pytest.mark.parametrize(("guarded", "victims"), [(5, []), (6, [6])])
    def test_a_guard_is_switched_like_the_bite(self, guarded, victims):
        assert (
            dead(village("werewolf coachman guard").night(coachman=[5, 6], werewolf=5, guard=guarded))
            == victims
        )

    def test_a_guard_who_stays_at_home_is_not(self):
        assert dead(village("werewolf coachman guard").night(coachman=[3, 6], werewolf=6, guard=3)) == []

    def test_a_check_names_one_player_and_reads_the_other(self):
        game = village("werewolf coachman seer").night(coachman=[1, 5], seer=5)
        assert told(game, 3, "check.") == [("check.yes", 5, "seer")]

    def test_a_tracker_sees_where_a_visit_landed_and_both_of_the_coachmans(self):
        deal, choices = "werewolf coachman tracker", {"coachman": [5, 6], "werewolf": 5}
        assert told(village(deal).night(tracker=1, **choices), 3, "track.") == [("track.visited", 1, (6,))]
        assert told(village(deal).night(tracker=2, **choices), 3, "track.") == [("track.visited", 2, (5, 6))]

    def test_a_block_comes_first(self):
        deal = "werewolf coachman sandman"
        assert dead(village(deal).night(sandman=2, coachman=[5, 6], werewolf=5)) == [5]
        assert dead(village(deal).night(sandman=1, coachman=[1, 6], werewolf=5)) == []

    def test_the_witch_heals_whoever_was_really_bitten(self):
        assert dead(village("werewolf coachman witch").night(coachman=[5, 6], werewolf=5, witch=[6])) == []


class TestNeighboursAndDisguises:
    def test_the_fox_keeps_its_nose_until_a_no(self):
        game = village("werewolf villager fox").night(fox=9).day(out=9).night(fox=8).day().night(fox=5)
        assert [line[0] for line in told(game.day().night(), 3, "sniff.", "key.spent")] == [
            "sniff.yes", "sniff.yes", "sniff.no", "key.spent",
        ]  # fmt: skip

    def test_a_frame_fools_the_seer_and_the_fox_for_one_night(self):
        game = village("framer seer fox").night(framer=6, seer=6, fox=7).day().night(seer=6, fox=7)
        assert game.replies(2) == [True, False]
        assert [line[0] for line in told(game, 3, "sniff.")] == ["sniff.yes", "sniff.no"]

    def test_the_framer_hunts_too(self):
        assert dead(village("framer").night(werewolf=5, framer=6)) == [5]

    def test_the_bear_growls_at_the_nearest_living_players(self):
        game = village("werewolf lycan bear_keeper").night().day().night(werewolf=2).day(out=3).night()
        assert game.cues("sense.") == ["sense.no", "sense.yes"]

    def test_the_lycan_looks_like_a_wolf_and_wins_with_the_village(self):
        game = village("werewolf seer lycan").night(seer=3).day(out=1)
        assert game.replies(2) == [True] and 3 in winners(game)[1]

    def test_the_sorcerer_finds_only_the_seer_and_looks_innocent(self):
        game = village("werewolf seer sorcerer").night(sorcerer=2, seer=3).day().night(sorcerer=1)
        assert [line[0] for line in told(game, 3, "seek.", "knows.")] == ["seek.yes", "seek.no"]
        assert game.replies(2) == [False] and game.day(out=1).winner == "village"


class TestTheFool:
    def test_is_dealt_called_and_listed_as_the_seer(self):
        game = village("werewolf fool").night(seer=1)
        known = Known(game.play.plan.setup, Way.KEYPAD, (None,) * 9, game.play.scene)
        assert "fool" not in str(
            [line.facts for line in (*game.lines(), *reply_to(Inquiry(Topic.DECK), known))]
        )
        assert game.day(out=2).heard("card.shown") == [{"player": 2, "role": "fool"}]

    def test_replies_come_from_the_seed_and_not_from_the_truth(self):
        replies = [
            village("werewolf fool werewolf", seed=n).night(seer=1).replies(2) for n in [*range(20), 0]
        ]
        assert [True] in replies and [False] in replies and replies[0] == replies[-1]

    def test_beside_a_real_seer_it_needs_a_night_in_which_all_tap(self):
        deal = "werewolf fool seer villager villager"
        assert ways_for(make_plan("werewolf", deal).setup) == [Way.PHONES]
        check_plan(make_plan("werewolf", deal, secrets="phones", night="together"))
        with pytest.raises(BadInput, match="night=together"):
            check_plan(make_plan("werewolf", deal, secrets="phones", night="called"))

    def test_and_its_phone_is_then_just_like_the_seers(self):
        game = Game(
            "werewolf",
            "werewolf fool seer villager villager",
            secrets="phones",
            night="together",
            first_night="live",
        )
        cards, turns = game.play.script.keeper.cards(), game.prompt.turns
        fool, seer = ([cards[s].role, *((line.cue, line.facts) for line in turns[s].lines)] for s in (2, 3))
        assert fool == seer and fool[1][0] == "tap.check"


class TestVotes:
    def test_the_scapegoat_leaves_on_a_tie_with_no_revote_mayor_or_trial(self):
        game = village("werewolf scapegoat", mayor="ties", trial="yes").night()
        assert dead(vote(vote(game, 5), "tie")) == [2] and not game.cues("vote.point_again")

    def test_with_cards_the_scapegoat_owns_up(self):
        game = village("werewolf scapegoat", secrets="cards", first_night="quiet").night()
        assert vote(game, "tie").prompt.id == "card.holder" and dead(game.say(2)) == [2]

    def test_the_ravens_two_votes_count_in_a_show_of_hands(self):
        game = village("werewolf raven", vote="hands").night(raven=5)
        assert game.heard("dawn.accuse") == [{"role": "raven", "player": 5}]
        assert dead(vote(game, 6, "nobody", 2, 3, "yes")) == [5]

    def test_and_a_table_that_points_is_reminded_on_that_day_alone(self):
        game = village("werewolf raven").night(raven=5).day().night().day()
        assert game.heard("vote.head_start") == [{"player": 5, "count": 2}]

    def test_candidates_speak_and_a_mayor_for_ties_has_one_vote_and_the_last_word(self):
        game = village("werewolf", mayor="ties").night()
        assert game.clocks()[-1][0] == "mayor.stand"
        assert vote(vote(game, 5), "tie").prompt.id == "mayor.casts"
        assert dead(game.say(7, "yes")) == [7] and not game.cues("vote.weight")


class TestChangesOfSide:
    def test_the_double_takes_a_dead_players_role_and_call(self):
        game = village("werewolf double seer").night(double=3, werewolf=3).day().night(seer=1)
        assert told(game, 2, "change.yes") == [("change.yes", "seer")] and game.replies(2) == [True]

    def test_and_joins_the_pack_before_a_traitor_would(self):
        game = village("werewolf double traitor").night(double=1).day(out=1).night(werewolf=9)
        assert (role(game, 2), role(game, 3), dead(game)) == ("werewolf", "traitor", [1, 9])

    def test_the_alpha_turns_the_victim_once(self):
        game = village("alpha seer").night(werewolf=2, alpha=2)
        assert dead(game) == [] and told(game, 2, "change.") == [("change.yes", "werewolf")]
        assert dead(game.day(out=1).night(werewolf=5)) == [1, 5]

    @pytest.mark.parametrize("saviour", [{"guard": 5}, {"witch": [5]}])
    def test_but_not_one_who_was_saved(self, saviour):
        game = village("alpha guard witch").night(werewolf=5, alpha=5, **saviour)
        assert dead(game) == [] and role(game, 5) == "villager"

    def test_and_poison_still_kills_the_infected(self):
        game = village("alpha witch").night(werewolf=5, alpha=5, witch=["nobody", 5])
        assert dead(game) == [5] and role(game, 5) == "villager"

    def test_two_changes_in_one_night(self):
        game = village("alpha wolf_cub cursed", 12).night().day(out=2).night(werewolf=[3, 5], alpha=5)
        assert (dead(game), role(game, 3), role(game, 5)) == ([2], "werewolf", "werewolf")


class TestTheWolfCub:
    def test_the_pack_bites_twice_on_the_next_night_alone(self):
        game = village("werewolf wolf_cub").night().day(out=2).night(werewolf=[5, 6]).day().night(werewolf=7)
        assert dead(game) == [2, 5, 6, 7] and len(game.cues("then.strike")) == 1

    def test_the_witch_is_told_both_and_heals_one(self):
        game = (
            village("werewolf wolf_cub witch").night().day(out=2).forget().night(werewolf=[5, 6], witch=[6])
        )
        assert told(game, 3, "key.victim") == [("key.victim", 5), ("key.victim", 6)] and dead(game) == [2, 5]

    def test_with_hidden_cards_the_second_call_follows_any_death(self):
        game = village("werewolf wolf_cub", reveal="none").night().day(out=9).night(werewolf=5)
        assert game.cues("then.strike") and dead(game) == [5, 9]


class TestWinsOfOnesOwn:
    def test_the_white_wolf_kills_a_wolf_on_even_nights_and_must_be_the_last(self):
        game = village("werewolf white_wolf", 5).night(werewolf=5).day(out=4)
        assert game.winner is None and game.until_call("white_wolf", werewolf=[3]).prompt.choices == (
            "1",
            "nobody",
        )
        assert winners(game.night(white_wolf=1)) == (("white_wolf",), [2])

    def test_the_piper_wins_once_all_the_living_are_charmed(self):
        game = village("werewolf piper", 6).night(piper=[1, 3], werewolf=6)
        assert told(game, 3, "charm.") and not told(game, 4, "charm.")
        assert winners(game.day().night(piper=[4, 5])) == (("piper",), [2])

    def test_the_arsonist_burns_all_the_doused_whatever_guards_them(self):
        game = village("werewolf arsonist guard").night(arsonist=1).day().night(arsonist=5).day()
        assert dead(game.night(arsonist=2, guard=5)) == [1, 5] and game.winner is None

    def test_holds_up_the_wolves_and_wins_as_one_of_the_last_two(self):
        game = village("werewolf werewolf arsonist", 5).night(werewolf=5).day(out=4)
        assert game.winner is None and game.night().day(out=1).winner == "arsonist"

    def test_a_new_mark_puts_off_a_stalemate(self):
        game = village("werewolf arsonist", stalemate=1).night().day().night(arsonist=5)
        assert game.winner is None and game.day().night().winner == "draw"

    def test_the_executioner_wins_too_and_the_game_goes_on(self):
        game = village("werewolf executioner seer")
        ((_, target),) = told(game, 2, "target.")
        assert role(game, target) == "villager" and game.night().day(out=target).winner is None
        assert winners(game.night().day(out=1))[0] == ("village", "executioner")

    def test_or_becomes_a_jester(self):
        game = village("werewolf executioner")
        game.night(werewolf=told(game, 2, "target.")[0][1]).day().night()
        assert told(game, 2, "change.yes") and winners(game.day(out=2)) == (("jester",), [2])

    def test_the_survivor_wins_with_anybody_but_only_alive(self):
        game = village("werewolf werewolf survivor", 5).night(werewolf=5)
        assert winners(game) == (("wolves", "survivor"), [1, 2, 3]) and game.heard("end.also")
        assert winners(village("werewolf werewolf survivor", 5).night(werewolf=3)) == (("wolves",), [1, 2])


class TestOptions:
    def test_with_gang_wins_all_only_those_who_win_too_may_be_left(self):
        game = village("werewolf minion survivor", 6, gang_wins="all").night(werewolf=6).day(out=5)
        assert game.winner is None and winners(game.night(werewolf=4)) == (("wolves", "survivor"), [1, 2, 3])

    @pytest.mark.parametrize("loyal", ["yes", "no"])
    def test_a_loyal_lover_is_not_offered_the_other(self, loyal):
        game = village("werewolf cupid vigilante", loyal_lovers=loyal).night(cupid=[1, 3]).day()
        assert ("3" in game.until_call("werewolf").prompt.choices) == (loyal == "no")
        assert ("1" in game.until_call("vigilante").prompt.choices) == (loyal == "no")
