"""Each Werewolf role, and each pair that interacts. Seats are counted along the deal, from 1."""

import pytest

from narrator.errors import BadInput
from narrator.script.steps import Keys
from tests.games import Game, make_plan


def village(roles, players=9, **rules):
    """The given roles, then villagers. It starts at a first night on which the wolves already bite."""
    deal = roles.split()
    deal += ["villager"] * (players - len(deal))
    return Game("werewolf", " ".join(deal), **{"first_night": "live", **rules})


def dead(game):
    return [seat for seat in game.roles if seat not in game.alive]


def told(game, seat, *prefixes):
    return [
        (line.cue, *line.facts.values())
        for line in game.lines()
        if line.to == (seat,) and line.cue.startswith(prefixes)
    ]


def shoot(game, seat):
    assert (game.prompt.role, game.prompt.does) == ("hunter", "revenge")
    return game.say(seat, "yes")


class TestThePack:
    def test_bites_one_player_and_never_its_own(self):
        game = village("werewolf werewolf").until_call("werewolf")
        assert not {"1", "2"} & set(game.prompt.choices)
        assert dead(game.night(werewolf=5)) == [5]

    def test_the_first_night_is_quiet_unless_the_table_says_otherwise(self):
        game = Game("werewolf", "werewolf seer villager villager villager").night()
        assert dead(game) == [] and game.cues("wake.") == []

    def test_wins_with_half_the_table(self):
        assert village("werewolf werewolf", 5).night(werewolf=5).winner == "wolves"

    def test_loses_with_its_last_wolf(self):
        assert village("werewolf").night(werewolf=5).day(out=1).winner == "village"


class TestChecks:
    def test_the_seer_finds_only_werewolves(self):
        game = village("werewolf seer minion cursed")
        game.night(seer=1).day(out=9).night(seer=3).day(out=8).night(seer=4)
        assert game.replies(2) == [True, False, False]

    def test_the_oracle_learns_the_role(self):
        game = village("werewolf oracle witch").night(oracle=3)
        assert told(game, 2, "identify") == [("identify.role", 3, "witch")]

    def test_the_apprentice_acts_once_the_seer_has_left(self):
        game = village("werewolf seer apprentice").night(werewolf=2)
        assert "apprentice" not in [facts.get("role") for facts in game.heard("wake.check")]
        assert game.day().night(apprentice=1).replies(3) == [True]

    def test_a_seer_who_is_bitten_still_has_her_answer(self):
        assert village("werewolf seer").night(werewolf=2, seer=1).replies(2) == [True]


class TestGuards:
    def test_the_guard_stops_every_strike(self):
        assert dead(village("werewolf guard vigilante").night(werewolf=5, vigilante=5, guard=5)) == []

    def test_but_not_for_the_same_player_twice_running(self):
        game = village("werewolf guard").night(guard=5).day(out=9).until_call("guard")
        assert "5" not in game.prompt.choices and "2" in game.prompt.choices

    def test_the_bodyguard_is_struck_instead(self):
        assert dead(village("werewolf bodyguard").night(werewolf=5, bodyguard=5)) == [2]

    @pytest.mark.parametrize("guarded", [2, 5])
    def test_a_guard_on_either_saves_both(self, guarded):
        assert dead(village("werewolf bodyguard guard").night(werewolf=5, bodyguard=5, guard=guarded)) == []

    def test_the_bodyguard_does_not_drink_the_poison(self):
        game = village("werewolf bodyguard witch").night(werewolf=9, bodyguard=5, witch=["nobody", 5])
        assert dead(game) == [5, 9]


class TestTheWitch:
    def test_is_told_who_was_bitten_and_may_heal_only_them(self):
        game = village("werewolf witch").until_call("witch", werewolf=[5])
        assert told(game, 2, "key.victim") == [("key.victim", 5)]
        assert (game.prompt.does, game.prompt.choices) == ("heal", ("5", "nobody"))

    def test_may_heal_herself_and_poison_in_one_night(self):
        assert dead(village("werewolf witch").night(werewolf=2, witch=[2, 6])) == [6]

    def test_has_each_potion_once(self):
        game = village("werewolf witch").night(werewolf=5, witch=[5, 6]).day(out=9).forget()
        while game.play.scene.dark or game.prompt.id != "talk":
            assert not (isinstance(game.prompt, Keys) and game.prompt.role == "witch")
            game.night_step({"werewolf": [5]})
        assert dead(game) == [5, 6, 9] and len(game.cues("wake.heal") + game.cues("then.poison")) == 2

    def test_spends_her_potion_on_a_guarded_player_too(self):
        game = village("werewolf witch guard").night(werewolf=5, guard=5, witch=[5]).day(out=9).forget()
        assert ("key.spent",) in told(game.night(werewolf=6), 2, "key.") and 6 in dead(game)

    def test_no_guard_stops_poison(self):
        assert dead(village("werewolf witch guard").night(werewolf=6, guard=5, witch=[6, 5])) == [5]


class TestTheHunter:
    def test_shoots_on_being_bitten(self):
        assert dead(shoot(village("werewolf hunter").night(werewolf=2), 5)) == [2, 5]

    def test_on_being_poisoned(self):
        game = village("werewolf hunter witch").night(werewolf=9, witch=[9, 2])
        assert dead(shoot(game, 5)) == [2, 5]

    def test_on_being_voted_out_and_may_hold_fire(self):
        assert dead(village("werewolf hunter").night().day(out=2).say("nobody")) == [2]

    def test_but_not_on_going_home(self):
        game = village("werewolf hunter").night().order("remove", 2)
        assert dead(game) == [2] and game.cues("revenge") == []

    def test_the_result_waits_for_his_shot(self):
        game = village("werewolf hunter", 5).night(werewolf=5).day(out=4).night(werewolf=2)
        assert game.winner is None
        assert shoot(game, 1).winner == "village"

    def test_a_last_shot_can_leave_nobody(self):
        game = village("werewolf hunter witch", 5).night(werewolf=5).day(out=4)
        assert shoot(game.night(werewolf=3, witch=["nobody", 2]), 1).winner == "draw"


class TestLovers:
    def test_are_joined_on_a_quiet_first_night_and_learn_of_each_other(self):
        game = village("werewolf cupid", first_night="quiet").night(cupid=[4, 5])
        assert told(game, 4, "lovers.you") == [("lovers.you", (5,))]
        assert told(game, 6, "lovers.") == [("lovers.not_you",)]

    def test_die_together_by_night_or_by_day(self):
        assert dead(village("werewolf cupid").night(cupid=[4, 5], werewolf=4)) == [4, 5]
        assert dead(village("werewolf cupid").night(cupid=[4, 5]).day(out=5)) == [4, 5]

    def test_going_home_breaks_no_heart(self):
        assert dead(village("werewolf cupid").night(cupid=[4, 5]).order("remove", 4)) == [4]

    def test_a_hunter_who_dies_of_grief_shoots(self):
        game = village("werewolf cupid hunter").night(cupid=[3, 5], werewolf=5)
        assert dead(shoot(game, 7)) == [3, 5, 7]

    def test_a_hunters_victim_takes_their_lover_along(self):
        game = village("werewolf cupid hunter").night(cupid=[4, 5], werewolf=3)
        assert dead(shoot(game, 4)) == [3, 4, 5]

    def test_no_guard_and_no_age_stops_grief(self):
        assert dead(village("werewolf cupid guard elder").night(cupid=[4, 5], guard=4, werewolf=5)) == [4, 5]

    def test_a_wolf_and_a_villager_win_as_the_last_two(self):
        game = village("werewolf cupid", 5).night(cupid=[1, 3], werewolf=5).day(out=4)
        assert game.night(werewolf=2).winner == "lovers"

    def test_the_pack_cannot_win_while_such_a_couple_lives(self):
        game = village("werewolf werewolf cupid", 5).night(cupid=[1, 4], werewolf=5)
        assert game.winner is None
        assert game.day(out=4).winner == "wolves"


class TestSurvivors:
    def test_the_elder_survives_one_bite(self):
        game = village("werewolf elder").night(werewolf=2)
        assert dead(game) == []
        assert dead(game.day(out=9).night(werewolf=2)) == [2, 9]

    def test_and_nothing_else(self):
        assert dead(village("werewolf elder witch").night(werewolf=9, witch=[9, 2])) == [2]
        assert dead(village("werewolf elder vigilante").night(vigilante=2)) == [2]
        assert dead(village("werewolf elder").night().day(out=2)) == [2]

    def test_a_bite_that_was_stopped_does_not_count(self):
        game = village("werewolf elder guard").night(werewolf=2, guard=2).day(out=9)
        assert dead(game.night(werewolf=2)) == [9]

    def test_the_idiot_stays_once_and_has_no_vote(self):
        game = village("werewolf idiot", vote="hands").night()
        assert dead(game.day(out=2)) == []
        game.night(werewolf=9).wait().say(2, "nobody")
        assert game.prompt.choices[-1] == "7"
        assert dead(game.say(7, "yes")) == [2, 9]


class TestTheJester:
    def test_wins_by_being_voted_out(self):
        assert village("werewolf jester").night().day(out=2).winner == "jester"

    def test_but_not_by_being_bitten(self):
        assert village("werewolf jester").night(werewolf=2).day(out=1).winner == "village"

    def test_nor_by_dying_of_grief_after_a_vote(self):
        game = village("werewolf jester cupid").night(cupid=[2, 5]).day(out=5)
        assert dead(game) == [2, 5] and game.winner is None

    def test_wins_even_if_the_last_wolf_dies_with_him(self):
        assert village("werewolf jester cupid").night(cupid=[1, 2]).day(out=2).winner == "jester"


class TestWhoKnowsWhom:
    def test_masons_see_each_other_and_the_minion_sees_the_wolves(self):
        game = village("werewolf werewolf mason mason minion", first_night="quiet").night()
        assert told(game, 3, "knows") == [("knows.players", (4,))]
        assert told(game, 5, "knows") == [("knows.players", (1, 2))]
        assert told(game, 1, "knows") == []

    def test_a_lone_mason_is_refused(self):
        with pytest.raises(BadInput, match="mason"):
            make_plan("werewolf", "werewolf mason villager villager villager")

    def test_the_minion_neither_bites_nor_counts_as_a_wolf(self):
        game = village("werewolf minion", 5).until_call("werewolf")
        assert game.prompt.to == (1,) and "2" in game.prompt.choices
        assert game.night(werewolf=5).winner is None
        assert game.day(out=1).winner == "village"

    def test_the_little_girl_is_taught_and_never_called(self):
        game = village("werewolf little_girl", explain="always").night(werewolf=5)
        assert game.cues("wake.") == ["wake.gang"] and {"role": "little_girl"} in game.heard("teach.peeks")


class TestChangesOfSide:
    def test_the_wild_child_turns_when_the_model_dies(self):
        game = village("werewolf wild_child seer").night(wild_child=5, seer=2).day(out=5).night(seer=2)
        assert game.replies(3) == [False, True] and told(game, 2, "change") == [("change.yes", "werewolf")]

    def test_a_wild_child_whose_model_was_the_last_wolf_plays_on(self):
        game = village("werewolf wild_child").night(wild_child=1).day(out=1)
        assert dead(game.night(werewolf=5)) == [1, 5]

    def test_a_bite_turns_the_cursed(self):
        game = village("werewolf cursed").night(werewolf=2)
        assert dead(game) == [] and told(game, 2, "change") == [("change.yes", "werewolf")]
        assert game.day(out=1).until_call("werewolf").prompt.to == (2,)

    def test_a_guarded_healed_or_shot_one_does_not_turn(self):
        assert village("werewolf cursed guard").night(werewolf=2, guard=2).day(out=1).winner == "village"
        assert village("werewolf cursed witch").night(werewolf=2, witch=[2]).day(out=1).winner == "village"
        assert dead(village("werewolf cursed vigilante").night(vigilante=2)) == [2]

    def test_the_call_is_made_whether_or_not_anything_changed(self):
        turned, untouched = (village("werewolf cursed").night(werewolf=seat) for seat in (2, "nobody"))
        assert turned.cues("") == untouched.cues("") and turned.clocks() == untouched.clocks()

    def test_the_traitor_takes_over_from_the_last_wolf(self):
        game = village("werewolf traitor").night().day(out=1)
        assert game.winner is None
        assert game.night(werewolf=5).day(out=2).winner == "village"

    def test_two_in_one_night(self):
        game = village("werewolf cursed wild_child vigilante", 7)
        assert game.night(wild_child=7, vigilante=7, werewolf=2).winner == "wolves"

    def test_the_traitor_stays_put_if_the_wild_child_keeps_the_pack_going(self):
        game = village("werewolf wild_child traitor").night(wild_child=1).day(out=1)
        assert game.until_call("werewolf").prompt.to == (2,)


class TestTheVigilante:
    def test_has_two_shots_and_holding_fire_spends_none(self):
        game = village("werewolf vigilante", 12).night(vigilante="nobody").day(out=12)
        game.night(vigilante=5).day().night(vigilante=6).day().forget().night()
        assert dead(game) == [5, 6, 12] and ("key.spent",) in told(game, 2, "key.")


class TestTheSandman:
    @pytest.mark.parametrize(
        ("role", "choices", "victims"),
        [
            ("guard", {"werewolf": 5, "guard": 5}, [5]),
            ("bodyguard", {"werewolf": 5, "bodyguard": 5}, [5]),
            ("vigilante", {"vigilante": 5}, []),
            ("witch", {"werewolf": 5, "witch": [5, 6]}, [5]),
            ("cupid", {"werewolf": 5, "cupid": [5, 6]}, [5]),
        ],
    )
    def test_a_blocked_power_does_nothing(self, role, choices, victims):
        assert dead(village(f"werewolf sandman {role}").night(sandman=3, **choices)) == victims

    @pytest.mark.parametrize("role", ["seer", "oracle"])
    def test_a_blocked_check_has_no_answer(self, role):
        game = village(f"werewolf sandman {role}").night(sandman=3, **{role: 1})
        assert told(game, 3, "check", "identify", "key.blocked") == [("key.blocked",)]

    def test_a_blocked_wild_child_has_no_model(self):
        game = village("werewolf sandman wild_child").night(sandman=3, wild_child=5, werewolf=5)
        assert game.day(out=1).winner == "village"

    def test_a_blocked_potion_is_kept(self):
        game = village("werewolf sandman witch").night(sandman=3, werewolf=5, witch=[5, 6]).day()
        assert dead(game.night(werewolf=7, witch=[7, 8])) == [5, 8]

    def test_the_pack_bites_while_one_wolf_is_free(self):
        assert dead(village("werewolf werewolf sandman").night(sandman=1, werewolf=5)) == [5]
        assert dead(village("werewolf sandman").night(sandman=1, werewolf=5)) == []

    def test_a_trait_is_no_power(self):
        assert dead(village("werewolf sandman elder").night(sandman=3, werewolf=3)) == []
        assert dead(shoot(village("werewolf sandman hunter").night(sandman=3, werewolf=3), 5)) == [3, 5]


class TestTheMayor:
    def elected(self, seat, **rules):
        game = village("werewolf", mayor="yes", **rules).night().wait()
        assert game.prompt.id == "mayor.most"
        return game.say(seat)

    def test_has_two_votes(self):
        assert self.elected(4, vote="hands").wait().say(5, "nobody").prompt.choices[-1] == "10"

    def test_names_a_successor_on_leaving(self):
        game = self.elected(4).day().night(werewolf=4)
        assert game.prompt.seat == 4 and "4" not in game.prompt.choices
        assert game.forget().say(6).cues("mayor.")


def test_a_change_of_side_decides_the_game_though_nobody_dies():
    game = Game("werewolf", "werewolf cursed hunter villager villager").morning().day(out=5)
    assert game.night(werewolf=2).winner == "wolves"


def test_a_heal_undoes_the_bite_and_not_a_shot():
    assert dead(village("werewolf witch vigilante").night(werewolf=5, vigilante=5, witch=5)) == [5]


def test_the_witch_cannot_heal_herself_where_protectors_may_not():
    game = village("werewolf witch", self_protect="no").until_call("witch", werewolf=2)
    assert game.prompt.does == "poison" and told(game, 2, "key.victim") == [("key.victim", 2)]
    assert dead(game.night()) == [2]


def test_a_werewolf_who_is_out_does_not_learn_who_has_joined_the_pack():
    game = Game("werewolf", "werewolf werewolf cursed" + " villager" * 6, secrets="phones").morning()
    game.day(out=1).wait().say("2:3").night().day().wait()
    cards = game.play.script.keeper.cards()
    fellows = {
        seat: [n.facts["players"] for n in cards[seat].notes if "players" in n.facts] for seat in (1, 2)
    }
    assert fellows == {1: [[2]], 2: [[1, 3]]}
