"""The extra roles beyond their own rules: in other stories, in drawn decks, and in many games."""

import random
import shutil
from collections import Counter
from dataclasses import replace

import pytest

from narrator.errors import BadInput
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import uncarried
from narrator.script.made_up_games.bots import POLICIES, simulate
from narrator.script.made_up_games.drawn_decks import Drawn, draw_deck
from narrator.script.playthrough import Playthrough
from narrator.script.steps import Say
from narrator.script.teaching import explain_role
from narrator.storage.plan_record import from_record, to_record
from narrator.story import shipped
from narrator.story.loading.checking import check_story
from narrator.story.teller import Teller
from tests.games import Game, make_plan, story
from tests.random_games import random_entry, random_plan

EXTRAS = story("werewolf").rulebook.extras
WRITTEN = """
extends: werewolf
roles:
  pickpocket: {team: village, card: the king of hearts, does: steal, uses: 1, from_players: 9}
  ripper: {team: ripper, card: the ace of clubs, does: strike, wins: last_standing, from_players: 9}
  guru: {team: follower, card: the queen of hearts, does: recruit, gives: follower, from_players: 12}
  follower: {team: follower, card: the jack of hearts, wins: outnumber}
"""


@pytest.fixture
def write(tmp_path):
    def write(text):
        (path := tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return str(path)

    return write


def bots_end_every_game(name, seeds):
    winners = Counter()
    for seed in seeds:
        dice = random.Random(seed)
        setup = random_plan(name, "phones", dice, dice.choice(["standard", "party"])).setup
        winners[dice.choice(list(POLICIES.values()))(setup, dice).play()] += 1
    return winners


def test_bots_end_a_sample_of_random_games():
    assert bots_end_every_game("werewolf", range(600)).keys() >= {"village", "wolves", "piper", "white_wolf"}


@pytest.mark.soak
@pytest.mark.timeout(0)
def test_and_a_hundred_thousand():
    assert bots_end_every_game("werewolf", range(100_000)).total() == 100_000


def test_a_saved_game_keeps_every_role_whole():
    plan = make_plan("werewolf", "werewolf fool villager villager villager", mayor="ties", loyal_lovers="yes")
    assert from_record(to_record(plan)) == plan


@pytest.mark.parametrize("parent", ["classic", "classic-es", "classic-ru"])
def test_classic_borrows_them_all_in_its_own_words(write, parent):
    path = write(f"extends: {parent}\nborrow: {', '.join(EXTRAS)}\ndecks: {{5: {{boss: 1, tracker: 0}}}}\n")
    own = story(path)
    teller, setup = Teller(own, (None,) * 9, 0), make_setup(own.rulebook, 5)
    told = " ".join(
        teller.tell(line.cue, line.facts).text for name in EXTRAS for line in explain_role(setup, name)
    )
    assert not any(word in told.lower() for word in ("wolf", "lobo", "волк", "оборот"))
    assert (
        own.rulebook.roles["fool"].believes
        == own.rulebook.roles["sorcerer"].actions[0].finds[0]
        == "commissioner"
    )


@pytest.mark.parametrize("name", ["classic", "classic-es", "classic-ru", "pirates", "vampires"])
def test_classic_and_its_themes_offer_them_and_deal_none_unasked(name):
    rulebook = story(name).rulebook
    assert rulebook.undealt == {*EXTRAS, "jester", "vigilante"}
    assert not any(rulebook.undealt & make_setup(rulebook, n).deck.keys() for n in range(5, 21))


@pytest.mark.parametrize(
    ("own", "gone"),
    [
        ("borrow: [vigilante, executioner]", set()),
        ("roles: {commissioner: {votes: 2}}", {"fool"}),
        ("roles: {doctor: spy}", {"sorcerer"}),
        ("roles: {clown: {team: town, card: the joker, from_players: 9}}", {"jester", "executioner"}),
        ("roles: {jester: {team: town, does: block, from_players: 9}}", {"executioner"}),
        ("words: {jester: court fool}", {"jester", "executioner"}),
    ],
)
def test_a_story_written_without_the_offered_roles_in_mind_still_opens(write, own, gone):
    checked = check_story(story(write(f"extends: classic\n{own}\n")).file)
    assert not checked.problems
    assert story("classic").rulebook.roles.keys() - checked.story.rulebook.roles.keys() == gone


def test_an_offered_role_needs_no_form_that_a_story_has_added(write):
    forms = ", ".join(f"{role}: {{forms: {{voc: эй}}}}" for role in story("classic").likely_roles())
    own = f'extends: classic-ru\nroles: {{{forms}}}\nlines:\n  end.role: "{{player}}, {{role.voc}}."\n'
    assert not story(write(own)).warnings


def test_a_language_with_cases_that_lacks_them_opens_with_no_warning(write, tmp_path):
    shutil.copytree(shipped.LANGUAGES / "ru", folder := tmp_path / "languages" / "uk")
    for file in (shipped.BASE / "ru").glob("*.yaml"):
        if file.stem not in ("extra_roles", "more_powers"):
            shutil.copy(file, folder / f"lines-{file.name}")
    own = story(write("rulebook: werewolf\nlanguage: uk\n"))
    assert not own.warnings and {"roles.fox", "wake.sniff"} <= own.untranslated
    assert "fox" in Teller(own, (), 0).tell("recap.block", {"role": "fox", "player": 1}).text


class TestAWritersOwnRoles:
    def test_a_thief_takes_the_role_and_its_call(self, write):
        game = Game(write(WRITTEN), "werewolf pickpocket seer villager villager villager", first_night="live")
        game.night(pickpocket=3).day().night(seer=1)
        assert (game.replies(2), game.replies(3)[1:]) == ([True], [])
        assert game.day(out=3).heard("card.changed") == [{"player": 3, "role": "seer"}]

    def test_the_ending_tells_who_changed_and_who_won(self, write):
        game = Game(write(WRITTEN), "werewolf pickpocket seer villager villager villager", first_night="live")
        assert game.night(pickpocket=1).day(out=2).winner == "village"
        told = [(s.cue, s.facts) for s in game.play.script.recap() if s.cue.startswith("end.")]
        assert told[:4] == [
            ("end.role", {"player": 3, "role": "seer"}),
            ("end.changed", {"player": 1, "role": "werewolf", "other": "villager"}),
            ("end.changed", {"player": 2, "role": "pickpocket", "other": "werewolf"}),
            ("end.winners", {"players": [1, 3, 4, 5, 6]}),
        ]

    def test_a_serial_killer_holds_up_the_wolves(self, write):
        game = Game(write(WRITTEN), "werewolf werewolf ripper villager villager", first_night="live")
        assert game.night(werewolf=4, ripper=5).winner is None and game.day(out=1).winner == "ripper"

    @pytest.mark.slow
    def test_mixed_with_any_others_every_game_ends_and_can_be_told(self, write):
        path = write(WRITTEN)
        assert bots_end_every_game(path, range(300))["ripper"]
        for seed in range(20):
            dice = random.Random(seed)
            game = Playthrough(random_plan(path, ("keypad", "phones")[seed % 2], dice), story(path))
            while game.prompt:
                game.answer(random_entry(game, dice))
            teller = Teller(story(path), game.plan.names, seed)
            assert all(teller.tell(s.cue, s.facts).text for s in game.steps if isinstance(s, Say))

    @pytest.mark.parametrize(
        ("own", "gone"),
        [
            ("roles: {spy: {team: village, card: the two of hearts, from_players: 9}}", "veteran"),
            ("roles: {seer: watcher}", "watcher"),
            ("words: {raven: old raven}", "raven"),
        ],
    )
    def test_an_extra_role_gives_way_to_a_storys_own_name_or_card(self, write, own, gone):
        checked = check_story(story(write(f"extends: werewolf\n{own}\n")).file)
        assert not checked.problems and set(EXTRAS) - set(checked.story.rulebook.roles) == {gone}

    def test_and_to_its_own_role_of_that_key(self, write):
        own = (
            "roles: {survivor: {team: village, card: the king of hearts, survives: strike, from_players: 9}}"
        )
        role = story(write(f"extends: werewolf\n{own}\n")).rulebook.roles["survivor"]
        assert (role.team, role.survives, role.counts_as) == ("village", "strike", None)

    @pytest.mark.parametrize(
        ("keys", "words"),
        [
            ("team: village, does: recruit", "add `gives`"),
            ("team: village, does: recruit, gives: seer", "only one seer"),
            ("team: village, does: infect", "Only one of the gang"),
            ("team: village, does: strike, targets: gang", "Only one of the gang"),
            ("team: village, believes: witch", "plain role, or one that checks"),
            ("team: own, wins: survive", "counts_as"),
            ("team: own, counts_as: village, wins: all_charmed", "does: charm"),
        ],
    )
    def test_a_role_that_cannot_work_is_refused_with_the_cure(self, write, keys, words):
        with pytest.raises(BadInput, match=words):
            story(write(f"extends: werewolf\nroles:\n  own: {{card: the ace of clubs, {keys}}}\n"))


def town_share(name, players, way, drawn, games, seed=0):
    usual = make_setup(
        story(name).rulebook, players, rules={"night": "together"} if way is Way.PHONES else {}
    )
    setup = replace(usual, deck=draw_deck(usual, way, drawn, seed))
    assert not uncarried(setup, way) and setup.players == players
    return simulate(setup, "informed", games, random.Random(1))[setup.rulebook.town] / games, setup.deck


@pytest.mark.slow
@pytest.mark.parametrize("way", [Way.CARDS, Way.PHONES])
def test_drawn_decks_are_fair_and_a_surprise_differs_from_the_last(way):
    drawn = [town_share("werewolf", 8, way, Drawn.SURPRISE, 300, seed) for seed in range(2)]
    drawn.append(town_share("werewolf", 8, way, Drawn.CHAOS, 300))
    assert all(0.3 <= share <= 0.65 for share, _ in drawn)
    assert drawn[0][1] != drawn[1][1] and len(drawn[2][1]) > len(drawn[0][1])


@pytest.mark.soak
@pytest.mark.parametrize("drawn", Drawn)
@pytest.mark.parametrize("players", range(5, 31))
def test_at_every_size(players, drawn):
    assert all(
        0.3 <= town_share("werewolf", players, way, drawn, 600)[0] <= 0.65 for way in (Way.CARDS, Way.PHONES)
    )
