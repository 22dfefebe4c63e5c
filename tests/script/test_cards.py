"""Turned cards, cards with a host, and the keypad's roll call."""

from dataclasses import replace

import pytest

from narrator.script.playthrough import Playthrough
from narrator.script.steps import Ask, Say
from tests.games import Game, make_plan, story

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"
FOREST = "thief trickster watchman sheriff defender animal animal animal animal"
VILLAGE = "werewolf werewolf witch guard cupid villager villager villager villager"


def at_dawn(name="classic", deal=EIGHT, **how):
    return Game(name, deal, secrets="cards", first_night="live", **how).night()


def theme(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text)
    return str(tmp_path / "mine.yaml")


def test_no_living_player_is_asked_anything_while_eyes_are_shut():
    game = Game("classic", EIGHT, secrets="cards", first_night="live")
    while game.play.scene.dark:
        assert not isinstance(game.prompt, Ask)
        game.say("")
    assert game.heard("day.breaks") and game.prompt.id == "dawn.gone"


def test_checkers_and_protectors_come_first_and_a_lone_attacker_after_the_healer(tmp_path):
    game = at_dawn(theme(tmp_path, "extends: classic\nborrow: witch\n"), EIGHT + " maniac witch")
    wakes = ["check", "protect", "gang", "heal", "strike", "scrap", "scrap_brief"]
    assert game.cues("wake.") == [f"wake.{call}" for call in wakes]
    assert game.heard("how.choose_blind") == [{"role": "maniac"}]


def test_a_victim_is_named_with_the_one_attacker_and_shows_a_card():
    game = at_dawn().say(6)
    assert game.heard("dawn.gang_struck") == [{"player": 6}]
    assert game.prompt.id == "card.ask" and game.prompt.seat == 6


@pytest.mark.parametrize(
    ("spare", "clue"), [("black", ["gang_came", "scared"]), ("red", ["gang_came", "saved"]), ("neither", [])]
)
def test_a_spare_card_says_who_came_in_time(spare, clue):
    game = at_dawn().say("nobody").forget().say(spare)
    assert [cue for cue in game.cues("dawn.") if "back" not in cue] == [
        f"dawn.{c}" for c in [*clue, "nobody"]
    ]


def test_no_clue_is_asked_for_a_role_that_is_out_or_cannot_scare():
    assert at_dawn(scare="no").say("nobody", "yes").heard("dawn.saved") == [{"role": "doctor"}]
    game = at_dawn().say(4, "doctor").day().night().say("nobody")
    assert game.prompt.id == "dawn.spare" and game.say("yes").heard("dawn.scared")


@pytest.mark.parametrize("host", [False, True])
def test_with_several_attackers_dawn_asks_once_and_names_none_of_them(host):
    game = at_dawn("werewolf", VILLAGE, host=host).say("6 7", *["yes"] * host)
    assert game.heard("dawn.several") == [{"players": (6, 7), "count": 2}]
    assert [entry.ask for entry in game.play.entries].count("dawn.gone") == 1
    classic = at_dawn(deal=EIGHT + " maniac").say(5).forget().say("red")
    assert classic.cues("dawn.")[1:] == ["dawn.someone_came", "dawn.saved", "dawn.one"]


@pytest.mark.parametrize("host", [False, True])
class TestAMorningThatCannotBe:
    def test_more_victims_than_attackers(self, host):
        game = at_dawn(host=host).say("5 6", *["yes"] * host)
        assert game.heard("dawn.too_many") == [{"count": 1}] and game.prompt.id == "dawn.gone"
        assert game.say(5, *["yes"] * host).alive == [1, 2, 3, 4, 6, 7, 8]

    def test_a_second_poison(self, host):
        game = at_dawn("werewolf", VILLAGE, host=host).say("6 7", *["yes"] * host, "villager", "villager")
        assert game.day().night().say("8 9", *["yes"] * host).heard("dawn.too_many") == [{"count": 1}]

    def test_a_victim_who_was_guarded_in_the_open(self, host):
        game = at_dawn("forest", FOREST, host=host).say(6, 7, 6, *["yes"] * host)
        assert game.heard("dawn.was_guarded") == [{"player": 6}] and len(game.alive) == 9

    def test_a_player_who_is_out_gets_a_second_look(self, host):
        question = at_dawn(host=host).order("remove", 8).say("citizen").prompt
        assert not (question.accepts("8") or question.accepts("5 8"))
        assert [line.cue for line in question.refusals] == ["dawn.not_in"]

    def test_told_twice_the_night_is_played_again(self, host):
        game = at_dawn(host=host).say(*["5 6", *["yes"] * host] * 2)
        assert game.heard("dawn.again") and game.play.scene.dark and game.play.scene.number == 1
        assert game.night().say(5, *["yes"] * host).prompt.seat == 5


def test_a_card_that_has_been_seen_is_not_offered_again_and_its_role_is_not_called():
    game = at_dawn().say(4, "doctor").day(out=5)
    assert "doctor" not in game.prompt.choices
    assert game.say("citizen").night().cues("wake.").count("wake.protect") == 1


def test_the_card_that_would_end_the_game_is_read_back():
    game = at_dawn().say(1, "boss").day(out=5).say("mafia")
    assert game.winner is None and game.prompt.id == "confirm"
    assert game.say("no", "mafia", "yes").winner == "town"


def test_one_question_covers_a_card_and_a_lover():
    assert at_dawn("werewolf", VILLAGE).say(6, "villager").prompt.id == "talk"
    game = at_dawn("werewolf", VILLAGE).say(6, "lover", "villager", 7, "yes")
    assert game.heard("grief.dies") == [{"player": 7, "other": 6}] and "lover" not in game.prompt.choices


@pytest.mark.parametrize("host", [False, True])
def test_the_forest_hears_who_was_guarded_and_defended(host):
    game = at_dawn("forest", FOREST, host=host).say(6, 7, "nobody")
    assert game.heard("dawn.protect")[0]["player"] == 6 and game.heard("dawn.shield")[0]["player"] == 7
    assert game.heard("dawn.nobody")


def test_look_cards_are_dealt_only_where_a_role_looks_other_than_it_is():
    assert at_dawn("forest", FOREST).heard("deal.look_cards") == [{"roles": ["thief"]}]
    assert at_dawn().heard("deal.look_cards") == []


def test_a_removal_at_dawn_does_not_repeat_the_night():
    game = at_dawn().forget().order("remove", 8).say("citizen")
    assert game.prompt.id == "dawn.gone" and game.cues("night.") == []


def test_a_role_with_extra_votes_owns_up_on_the_first_day(tmp_path):
    mine = theme(tmp_path, "extends: classic\nroles:\n  judge: {team: town, votes: 2, card: the joker}\n")
    game = Game(mine, EIGHT + " judge", secrets="cards").morning().say(9).wait().say(5, "nobody")
    assert game.heard("vote.weight") == [{"player": 9, "count": 2}] and game.prompt.choices[-1] == "10"


def test_a_table_with_a_boxed_game_hears_no_playing_cards():
    game = Game("classic", EIGHT, secrets="cards", boxed="yes")
    assert set(game.cues("deck.")) == {"deck.take_brief", "deck.boxed", "deck.ready_brief"}


@pytest.mark.parametrize(
    ("changes", "told"),
    [({}, []), ({"citizen": 5}, ["deck.remove"]), ({"doctor": 0}, ["teach.protect", "deck.add"])],
)
def test_a_rematch_tells_only_what_has_changed(changes, told):
    plan = make_plan("classic", EIGHT, "cards", names=tuple("ABCDEFGH"))
    last = {role: count for role, count in {**plan.setup.deck, **changes}.items() if count}
    steps = Playthrough(replace(plan, rematch=True, last_deck=last), story("classic")).steps
    about = ("seats.", "deck.one", "deck.several", "deck.add", "deck.remove", "teach.protect")
    assert [step.cue for step in steps if isinstance(step, Say) and step.cue.startswith(about)] == told


def test_a_guard_who_is_new_in_a_rematch_is_explained_to_the_gang_too():
    game = Game("werewolf", VILLAGE, secrets="cards", first_night="live")
    last = {role: count for role, count in game.play.plan.setup.deck.items() if role != "guard"}
    game.play = Playthrough(replace(game.play.plan, rematch=True, last_deck=last), game.play.story)
    assert game.say("done", "done").night().heard("how.slide")
    assert game.heard("props.scraps") == [{"count": 3}]


def test_the_practice_night_comes_after_the_cards_are_out_and_casts_each_role_once():
    game = Game.__new__(Game)
    game.play, game._since = Playthrough(make_plan("werewolf", VILLAGE, "cards"), story("werewolf")), 0
    game.say("yes", "yes", "done", "done").wait().say(6)
    cues = game.cues("")
    assert cues.index("deck.take_brief") < cues.index("rehearsal.lay_out") < cues.index("deal.cards")
    cast = [line.facts for line in game.lines() if line.cue in ("rehearsal.role", "rehearsal.gang")]
    assert [part.get("role") for part in cast] == ["cupid", "guard", None, "witch"]
    assert [part["player"] for part in cast] == [1, 2, 3, 4] and not game.play.scene.dark


class TestHost:
    def test_each_role_waits_for_done_and_no_card_is_turned(self):
        game = at_dawn(host=True)
        assert len(game.heard("host.done")) == 3
        assert set(game.cues("how.")) == {"how.host", "how.host_check"}

    def test_dawn_asks_for_no_more_than_the_morning_says(self):
        game = at_dawn(host=True).say("nobody", "no", "yes")
        assert game.cues("dawn.") == ["dawn.gang_came", "dawn.saved", "dawn.nobody"]
        assert at_dawn(host=True).say("nobody", "yes").heard("dawn.scared") == [{"role": "commissioner"}]

    def test_a_victim_is_read_back(self):
        assert at_dawn(host=True).say(5, "no", 6, "yes").heard("dawn.gang_struck") == [{"player": 6}]


class TestRollCall:
    def call_the_roll(self, game, *seats):
        for seat in seats:
            game.wait().say(seat)
        return game.wait()

    def test_with_no_screen_each_role_keys_in_its_own_seats(self):
        game = self.call_the_roll(Game("classic", EIGHT, screen=False), 8, 7, 6, 5)
        assert game.day().night(commissioner=8).replies(6) == [True]

    def test_one_that_does_not_add_up_is_redone_and_sounds_the_same_whoever_slipped(self):
        twice, missing = (
            self.call_the_roll(Game("classic", EIGHT, screen=False), *s)
            for s in ([1, 1, 3, 4], [1, 2, 3, ""])
        )
        assert twice.cues("") == missing.cues("") and twice.prompt.id == "roll.again"
        assert self.call_the_roll(twice.say("done"), 1, 2, 3, 4).prompt.id == "vote.nominate"
