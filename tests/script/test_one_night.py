"""The game of one night, under each way of keeping secrets."""

import random
import re

import pytest

from narrator.errors import BadInput
from narrator.rules.one_night.night import Deal
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.made_up_games.one_night_bots import random_picks
from narrator.script.plan import check_plan
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import Clock, Say, Scene, Taps, Wait
from narrator.story.teller import Teller
from tests.games import story
from tests.script.one_night_table import OneNightTable, plan_for

WAYS = (Way.CARDS, Way.KEYPAD, Way.PHONES)
ROUND_THE_TABLE, AT_ONE, AT_TWO, AT_BOTH = (2, 3, 4, 1), (2, 1, 1, 1), (2, 1, 2, 2), (2, 1, 1, 2)
WOLF_IN, NO_WOLF = " werewolf villager villager", " werewolf werewolf villager"
EVERY_ROLE = (
    "werewolf minion mason mason seer robber troublemaker drunk insomniac hunter werewolf jester villager"
)


def teams_of(table):
    return list(table.game.script.over.winners)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("deal", "pointing", "teams", "seats", "why"),
    [
        ("werewolf minion seer villager" + WOLF_IN, AT_ONE, ["village"], [3, 4], "caught"),
        ("werewolf werewolf seer villager minion robber villager", AT_ONE, ["village"], [3, 4], "caught"),
        ("seer werewolf villager villager" + WOLF_IN, AT_BOTH, ["village"], [1, 3, 4], "caught"),
        ("hunter werewolf seer villager" + WOLF_IN, AT_ONE, ["village"], [1, 3, 4], "caught"),
        ("werewolf jester seer villager" + WOLF_IN, AT_BOTH, ["village", "jester"], [2, 3, 4], "caught"),
        ("seer minion jester villager" + NO_WOLF, ROUND_THE_TABLE, ["village"], [1, 4], "peace"),
        ("jester werewolf minion villager" + WOLF_IN, AT_ONE, ["jester"], [1], "fooled"),
        ("jester seer minion villager" + NO_WOLF, AT_ONE, ["jester"], [1], "fooled"),
        ("hunter jester werewolf villager" + WOLF_IN, AT_ONE, ["jester"], [2], "fooled"),
        ("jester jester werewolf villager" + WOLF_IN, AT_ONE, ["jester"], [1], "fooled"),
        ("seer werewolf minion jester" + WOLF_IN, AT_ONE, ["wolves"], [2, 3], "hidden"),
        ("minion werewolf seer villager" + WOLF_IN, AT_ONE, ["wolves"], [1, 2], "hidden"),
        ("seer werewolf minion villager" + WOLF_IN, ROUND_THE_TABLE, ["wolves"], [2, 3], "hidden"),
        ("hunter seer werewolf villager" + WOLF_IN, AT_BOTH, ["wolves"], [3], "hidden"),
        ("seer minion jester villager" + NO_WOLF, AT_ONE, ["wolves"], [2], "framed"),
        ("seer minion jester villager" + NO_WOLF, AT_TWO, [], [], "mistake"),
        ("seer minion jester villager" + NO_WOLF, AT_BOTH, [], [], "mistake"),
        ("hunter minion jester villager" + NO_WOLF, AT_ONE, [], [], "mistake"),
        ("seer robber villager villager" + NO_WOLF, AT_ONE, [], [], "mistake"),
    ],
)
def test_every_way_to_win(way, deal, pointing, teams, seats, why):
    table = OneNightTable(deal, way, pointing).play()
    assert table.game.script.over.winner == (teams[0] if teams else "draw")
    assert teams_of(table) == teams
    assert table.told("one_night.why") == [(f"one_night.why_{why}",)]
    assert table.game.script.winners() == (None if way is Way.CARDS else seats)


def test_players_act_as_they_were_dealt_and_win_as_they_end():
    deal = "werewolf robber troublemaker drunk insomniac seer villager werewolf villager"
    picks = {"werewolf": ["centre"], "seer": [1], "robber": [1], "troublemaker": [2, 4], "drunk": ["left"]}
    table = OneNightTable(deal, Way.KEYPAD, (2, 3, 4, 5, 6, 1), picks).play()
    assert ("one_night.middle_card", "centre", "werewolf") in table.told("one_night.", to=(1,))
    assert table.told("one_night.other", to=(6,)) == [("one_night.other_card", 1, "werewolf")]
    assert table.told("one_night.seen", to=(2,)) == [("one_night.seen_own", "werewolf")]
    assert table.told("one_night.seen", to=(5,)) == [("one_night.seen_own", "insomniac")]
    assert [cue for cue, *_ in table.told("one_night.", to=(4,))] == [
        "one_night.ask_drink",
        "one_night.drank",
    ]
    assert [*table.game.scene.shown.values()][:4] == ["robber", "drunk", "troublemaker", "villager"]
    assert table.game.script.winners() == [1, 2, 3, 4, 5, 6]
    teller = Teller(table.game.story, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], 0)
    recap = " ".join(teller.tell(line.cue, line.facts).text for line in table.game.script.recap())
    assert "The werewolf card went from Ann to Bo. And on to Di. And on to the middle." in recap
    assert "The villager card went from the middle to Di." in recap


def test_a_drunk_who_does_not_choose_takes_the_centre_card_and_half_a_swap_is_none():
    deal = "drunk troublemaker seer villager werewolf robber"
    table = OneNightTable(deal, Way.PHONES, (2, 1, 1), {"troublemaker": [3]}).play()
    assert table.game.scene.shown == {1: "werewolf", 2: "troublemaker", 3: "seer"}


def random_tables(seed):
    dice = random.Random(seed)
    players = dice.randint(3, 10)
    cards = ["werewolf", *dice.sample(EVERY_ROLE.split()[1:], players + 2)]
    cards = ["villager" if role == "mason" and cards.count(role) == 1 else role for role in cards]
    deal = " ".join(dice.sample(cards, len(cards)))
    picks = random_picks(Deal(plan_for(deal, Way.PHONES).setup, deal.split()), dice)
    picks = {"werewolf" if call == "gang" else call: p for call, p in picks.items() if dice.random() < 0.85}
    seats = range(1, players + 1)
    pointing = [dice.choice([other for other in seats if other != seat]) for seat in seats]
    yield from (OneNightTable(deal, way, pointing, picks).play() for way in WAYS)
    yield OneNightTable(deal, Way.PHONES, pointing, picks, vote="phones").play()


def test_cards_keypad_and_phones_agree_on_the_winners():
    reasons = set()
    for seed in range(200):
        with_cards, *others = random_tables(seed)
        for table in others:
            assert teams_of(table) == teams_of(with_cards), seed
            assert all(with_cards.cards[str(s)] == role for s, role in table.game.scene.shown.items()), seed
            assert table.game.script.winners() == others[0].game.script.winners(), seed
        reasons.update(with_cards.told("one_night.why"))
    assert len(reasons) == 6


@pytest.mark.parametrize("way", WAYS)
def test_the_calls_and_their_timing_are_the_same_wherever_the_cards_lie(way):
    def seen_by_all(seed):
        dice, cards = random.Random(seed), EVERY_ROLE.split()
        dice.shuffle(cards)
        deal = " ".join(cards)
        picks = random_picks(Deal(plan_for(deal, way).setup, cards), dice) if seed % 3 else {}
        picks["werewolf"] = picks.pop("gang", [])
        table = OneNightTable(deal, way, (), picks).play(until="vote.most")
        steps = table.game.steps
        public = [
            s for s in steps if isinstance(s, Clock | Scene | Wait) or (isinstance(s, Say) and s.to == "all")
        ]
        rounds = {step.round: step.waiting for step in reversed(steps) if isinstance(step, Taps)}
        return public, rounds

    first = seen_by_all(0)
    assert all(seen_by_all(seed) == first for seed in range(1, 40))
    called = [*OneNightTable(EVERY_ROLE, way, ()).play(until="talk").lines()]
    said = " ".join(
        Teller(story("one-night"), (), 0).tell(s.cue, s.facts).text for s in called if s.to == "all"
    )
    night = said.lower().partition("not a word" if way is Way.PHONES else "drum")[2]
    order = ["werewol", "minion", "mason", "seer", "robber", "troublemaker", "drunk", "insomniac"]
    assert sorted(order, key=night.index) == order and "hunter" not in night


@pytest.mark.parametrize(
    ("deal", "pointing", "asked"),
    [
        ("werewolf seer robber villager" + WOLF_IN, AT_BOTH, ["card.ask"]),
        ("werewolf seer jester villager" + WOLF_IN, AT_BOTH, ["card.ask", "card.ask"]),
        ("jester seer werewolf villager" + WOLF_IN, AT_ONE, ["card.ask"]),
        ("seer minion werewolf villager" + WOLF_IN, AT_ONE, ["card.ask", "one_night.holders"]),
        ("seer minion robber villager" + NO_WOLF, ROUND_THE_TABLE, ["one_night.holders"]),
        ("minion seer robber villager" + NO_WOLF, AT_ONE, ["card.ask", "one_night.holders"]),
        ("seer minion robber villager" + NO_WOLF, AT_ONE, ["card.ask", *["one_night.holders"] * 2]),
        ("seer werewolf werewolf werewolf" + WOLF_IN, AT_ONE, ["card.ask"]),
    ],
)
def test_it_asks_only_for_the_cards_that_decide(deal, pointing, asked):
    assert OneNightTable(deal, Way.CARDS, pointing).play().asked == asked


def test_a_tie_can_be_given_one_name_at_a_time_and_is_read_back():
    table = OneNightTable(EVERY_ROLE, Way.KEYPAD, ()).play(until="vote.most").say("tie", 4, 2, 7, "nobody")
    assert table.game.prompt.line.facts == {"players": (2, 4, 7)} and not table.game.scene.shown
    assert table.say("no", "tie", "1 3", "yes").game.scene.alive == (2, 4, 5, 6, 7, 8, 9, 10)


def test_a_phone_keeps_what_was_dealt_and_learnt_and_shows_no_later_swap():
    deal = "werewolf robber troublemaker seer werewolf villager villager"
    picks = {"robber": [1], "troublemaker": [2, 4], "seer": ["left", "right"]}
    table = OneNightTable(deal, Way.PHONES, AT_ONE, picks).play(until="vote.most")
    cards = table.game.script.keeper.cards()
    assert [card.role for card in cards.values()] == deal.split()[:4]
    notes = {seat: [[*line.facts.values()] for line in card.notes] for seat, card in cards.items()}
    assert notes == {
        1: [[]],
        2: [[1], ["werewolf"]],
        3: [[[2, 4]]],
        4: [["left", "werewolf"], ["right", "villager"]],
    }
    happened = [item for item in table.game.record if not isinstance(item, Entry)]
    assert Playthrough(table.game.plan, table.game.story, happened).script.keeper.cards() == cards


@pytest.mark.parametrize("way", WAYS)
def test_undo_never_leads_back_into_the_night(way):
    table = OneNightTable(EVERY_ROLE, way, ()).play(until="talk")
    assert table.game.undone() is None


def test_somebody_goes_home():
    deal = "seer werewolf robber villager" + WOLF_IN
    by_day = OneNightTable(deal, Way.KEYPAD, ()).play(until="talk")
    by_day.game.answer(Entry("remove", "2"))
    by_day.play(until="vote.most").say("nobody", "yes")
    assert by_day.game.script.winners() == [1, 3, 4]

    by_night = OneNightTable(deal, Way.CARDS, ()).play(until="window")
    by_night.game.answer(Entry("remove", "2"))
    assert by_night.told("one_night.why") == [("one_night.why_called_off",)] and by_night.game.prompt is None


def test_the_usual_decks():
    rulebook = story("one-night").rulebook
    cards = ["werewolf", "werewolf", "seer", "robber", "troublemaker", "villager"]
    further = ["villager", "insomniac", "drunk", "minion", "jester", "hunter", "villager"]
    for players in range(3, 11):
        assert sorted(make_setup(rulebook, players).cards) == sorted(cards + further[: players - 3])
        assert make_setup(rulebook, players, preset="standard") == make_setup(rulebook, players)


@pytest.mark.parametrize(
    ("how", "said"),
    [
        ({"deal": ["werewolf", "seer", "robber"]}, "three for the middle"),
        ({"roles": {"seer": 1}}, "add a werewolf"),
        ({"roles": {"werewolf": 7}}, "take 1 out"),
        ({"roles": {"werewolf": 2, "robber": 2}}, "robber=1"),
        ({"rules": {"vote": "hands"}}, "vote=point"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(how, said):
    with pytest.raises(BadInput, match=said):
        make_setup(story("one-night").rulebook, 3, **how)


@pytest.mark.parametrize("way", [way for way in Way if way not in WAYS])
def test_other_ways_are_refused_with_those_that_will_do(way):
    with pytest.raises(BadInput, match=r"one night: use --secrets cards, .* or --secrets phones"):
        check_plan(plan_for(EVERY_ROLE, way))


@pytest.mark.parametrize("name", ["one-night", "one-night-forest", "one-night-es", "one-night-ru"])
def test_each_story_tells_a_whole_game(name):
    assert not story(name).untranslated
    picks = {"werewolf": ["left"], "seer": ["left", "right"], "robber": [1], "troublemaker": [6, 8]}
    for way in WAYS:
        table = OneNightTable(EVERY_ROLE, way, [10] * 9 + [2], picks, name).play()
        teller = Teller(story(name), (), 0)
        said = " ".join(teller.tell(line.cue, line.facts).text for line in table.lines())
        assert "{" not in said and len(said) > 1000


def test_a_theme_with_a_role_of_its_own(tmp_path):
    path = tmp_path / "rats.yaml"
    own = "old_wolf: {team: wolves, move: look, card: the king of spades, from_players: 6}"
    path.write_text(f"extends: one-night\nroles: {{werewolf: rat, {own}}}\nlines: {{vote.most: 'Who?'}}\n")
    for way in (Way.KEYPAD, Way.PHONES):
        deal = "old_wolf seer villager werewolf werewolf robber"
        picks = {"werewolf": ["right"], "old_wolf": ["left", "centre"]}
        if way is Way.PHONES:
            picks = {"old_wolf": ["right", "left", "centre"]}
        table = OneNightTable(deal, way, (2, 1, 1), picks, str(path)).play()
        assert [facts[-1] for facts in table.told("recap.card_seen")] == [["robber"], ["werewolf"] * 2]
        assert teams_of(table) == ["village"]
    teller = Teller(table.game.story, (), 0)
    assert (
        teller.tell("vote.most", {}).text == "Who?" and "rats" in teller.tell("teach.half", {}).text.lower()
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("extends: one-night\nroles: {nurse: {team: village, does: protect, card: a two}}", "no `does`"),
        ("extends: one-night\nroles: {imp: {team: imp, card: a two}}", "wins: voted_out"),
        ("extends: one-night\nborrow: witch", "no `does`"),
        ("extends: vampires\nrulebook: werewolf", "has its rulebook"),
        (
            "extends: classic\nroles: {spy: {team: town, move: look, card: a two}}",
            "only in a game of one night",
        ),
    ],
)
def test_a_role_of_the_other_kind_of_game_is_refused(tmp_path, text, said):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(BadInput, match=said):
        story(str(tmp_path / "mine.yaml"))


@pytest.mark.parametrize(
    ("theme", "said"),
    [
        (
            "vampires",
            ["Transylvania", "Vampires, open your eyes", "Van Helsing, open your eyes", "Cat, open"],
        ),
        ("forest", ["Thieves, open your eyes", "Sheriff, open your eyes", "honest animals"]),
        ("classic-ru", ["Комиссар, откройте глаза", "Смутьян, откройте глаза"]),
    ],
)
def test_any_theme_can_use_it_in_a_line(tmp_path, theme, said):
    path = tmp_path / "mine.yaml"
    path.write_text(
        f"extends: {theme}\nrulebook: one-night\n" + "roles: {robber: cat}\n" * (theme == "vampires")
    )
    table = OneNightTable(EVERY_ROLE, Way.KEYPAD, [2] + [1] * 9, name=str(path)).play()
    teller = Teller(table.game.story, (), 0)
    told = " ".join(teller.tell(line.cue, line.facts).text for line in table.lines())
    assert [words for words in said if words not in told] == []
    assert not {"werewolf", "seer", "оборотень"} & {*re.findall(r"\w+", told.lower())}
    assert table.game.story.voice == story(theme).voice and teams_of(table) == ["village"]
