"""The game of one night with the set-up, the table's questions and mishaps, and the score."""

import re

import pytest

from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.draft import Draft, Room
from narrator.hosting.lobby.showing import offer_of
from narrator.rules.ways import Way
from narrator.storage.settings import Settings
from narrator.story.teller import Teller
from tests.games import story
from tests.hosting.talking_table import Table, after
from tests.hosting.test_lobby import NAMES, replies, reply
from tests.script.one_night_table import plan_for

FOUR = ("one night", "four")
NAMED = (*FOUR, "learn our names", *(f"I'm {name}" for name in NAMES[:4]))
A_GAME = ("deal", "no", "ready", "ready", "Peter", "yes", "werewolf", "yes")
DEAL = "werewolf seer robber villager werewolf troublemaker villager"


@pytest.mark.parametrize(
    ("sentences", "title"),
    [
        (("mafia", "four"), "One Night"),
        (("werewolf for three",), "One Night"),
        (("forest", "we are four"), "Midnight Feast"),
        (("mafia for five", "one of us has left"), "One Night"),
    ],
)
def test_a_table_of_three_or_four_is_offered_it(sentences, title):
    *_, offer, summary = replies(*sentences, "yes")
    assert "needs 5 players" in offer and title in offer and summary.startswith(title)


@pytest.mark.parametrize(
    ("first", "sentences", "title"),
    [
        ("classic-es", ("mafia", "somos cuatro", "sí"), "Una sola noche"),
        ("classic-ru", ("мафия", "нас четверо", "да"), "Одна ночь"),
    ],
)
def test_it_is_offered_in_the_language_of_the_table(first, sentences, title):
    assert replies(*sentences, first=first)[-1].startswith(title)


def test_the_offer_can_be_turned_down_or_overtaken():
    assert "How many" in reply("mafia", "four", "no")
    assert "Mafia, for 6 players" in reply("mafia", "four", "no", "six")
    assert "Mafia, for 5 players" in reply("mafia", "four", "one more is joining")
    assert "One Night" not in reply("mafia", "two")


@pytest.mark.parametrize(
    ("sentence", "title"),
    [
        ("one night", "One Night"),
        ("let's play one night werewolf", "One Night"),
        ("something quick", "One Night"),
        ("midnight feast", "Midnight Feast"),
        ("one night for kids", "Midnight Feast"),
        ("werewolf", "Werewolf"),
        ("the forest one", "Forest Thieves"),
    ],
)
def test_it_is_asked_for_by_name(sentence, title):
    assert reply(sentence, "six").startswith(f"{title}, for 6")


@pytest.mark.parametrize(
    ("sentence", "said", "unsaid"),
    [
        ("add the drunk", "the drunk", "won't"),
        ("add a tanner", "jester", "won't"),
        ("add the masons", "2 masons", "won't"),
        ("no trouble maker", "the robber", "troublemaker"),
        ("swap the robber for the insomniac", "the insomniac", "robber"),
        ("just one werewolf", "1 werewolf", "won't"),
        ("five werewolves", "8 cards for 4 players and the middle", "5 werewolves"),
    ],
)
def test_roles_are_changed_in_words(sentence, said, unsaid):
    told = reply(*FOUR, sentence)
    assert said in told and unsaid not in told


@pytest.mark.parametrize("word", ["again", "same again", "one more", "yes"])
def test_again_deals_at_once(word):
    told = reply(*NAMED, *A_GAME, word)
    assert (
        "Gather the same cards.\nShuffle. Deal one each, and three in the middle." in told and "?" not in told
    )


def test_with_cards_the_score_asks_once_who_won():
    *_, asked, told = replies(*NAMED, *A_GAME, "what's the score?", "Anna, Maria and David")
    assert "who won with the villagers" in asked and "Anna, Maria and David have won 1" in told


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("what does the robber do", "swap cards with another player"),
        ("what happens if there's a tie", "All who tie"),
        ("who died last night", "Nobody was hurt"),
        ("how many werewolves are left", "three cards lie in the middle"),
        ("what order do we wake up in", "werewolf, seer, robber and troublemaker"),
        ("how do the werewolves win", "none of them is out"),
        ("do we have to vote", "player on your left"),
        ("can the dead talk", "Nobody sits out"),
        ("how long does a game take", "10 minutes"),
        ("I forgot my role", "may have moved"),
        ("if I rob the troublemaker do I wake up as the troublemaker?", "the card that you were dealt"),
        ("if my card was swapped who am I?", "the card that you were dealt"),
        ("how do we put nobody out?", "player on your left"),
        ("what if there are no werewolves?", "giving everyone one vote"),
    ],
)
def test_questions_are_answered_by_its_own_rules(question, said):
    assert said in reply(*NAMED, *A_GAME[:4], f"narrator, {question}")


def test_a_night_with_cards_that_is_called_again_warns_against_moving_twice():
    Table("no", "ready", "ready", after("one_night.wake_rob", "narrator, pause")).play(
        plan_for(DEAL, Way.CARDS)
    )
    table = Table("one", "yes", "werewolf", "yes").resume()
    assert "touch no card" in " ".join(map(str, table.spoken[0][1])) and table.outcome == "village"


def test_with_cards_a_jester_who_wins_is_scored_unasked():
    game = ("add the jester", *A_GAME[:6], "jester", "yes")
    assert "Peter has won 1" in reply(*NAMED, *game, "what's the score?")


def test_the_tiles_offer_what_fits_beside_three_middle_cards():
    room = Room(Settings(), {}, lambda _: True)
    draft = Draft(room, GameChoices(story("one-night"), (None,) * 3))
    offer = offer_of(draft, {})
    assert {*offer.may_add} == {"werewolf", "minion", "drunk", "insomniac", "hunter", "jester"}
    assert offer.town_share is None and offer.ways == (Way.CARDS, Way.KEYPAD, Way.PHONES)
    assert "the drunk" in reply(*FOUR, "/add number=1 role=drunk")
    assert "the robber" not in reply(*FOUR, "/drop number=1 role=robber")


@pytest.mark.parametrize(
    ("sentences", "said"),
    [
        (["Anna has three"], "Anna has lost|against Anna\\.|puts Anna out"),
        (["Anna and Peter have two each"], "Anna and Peter.*\\?"),
        (["Peter and Maria", "yes"], "Peter, your card"),
        (["it's a tie between Maria and Peter", "yes"], "Peter, your card"),
        (["Anna got one, Peter got two and Maria got two", "yes"], "Peter, your card"),
        (["Anna got one and Peter got one"], "Who are they"),
        (["it's a tie"], "Who are they"),
        (["Peter and Maria", "no", "Anna", "yes"], "Anna, your card"),
        (["everyone has one vote"], "nobody has more than one vote"),
        (["it's a tie", "all of us"], "nobody has more than one vote"),
        (["one each", "yes", "they're both in the middle"], "none of you has the werewolf card"),
        (["one each", "yes", "no", "no", "Maria has it", "yes"], "The werewolves win"),
        (["one each", "yes", "Anna"], "So Anna has the werewolf card"),
        (["one each", "yes", "Anna", "no", "nobody", "yes"], "The villagers win"),
    ],
)
def test_the_vote_and_the_cards_in_a_table_s_own_words(sentences, said):
    assert re.search(said, reply(*NAMED, *A_GAME[:4], *sentences))


def test_a_jester_who_is_out_with_a_werewolf_is_said_to_win_too():
    vote = ("Peter and Maria", "yes", "jester", "yes", "werewolf", "yes")
    assert re.search(
        "villagers win!\nAnd the jester wins too", reply(*NAMED, "add the jester", *A_GAME[:4], *vote)
    )


def test_a_hunter_who_pointed_at_nobody_is_read_back():
    game = (*NAMED, "add the hunter", *A_GAME[:6], "hunter", "yes", "nobody")
    *_, read_back, again = replies(*game, "no")
    assert "nobody else out. Have I got that?" in read_back and "who did you point at" in again


@pytest.mark.parametrize(
    ("name", "word"),
    [
        *((name, "shuffle") for name in ("classic", "werewolf", "one-night", "one-night-forest")),
        *((name, "barajen") for name in ("classic-es", "one-night-es")),
        *((name, "перемешайте") for name in ("classic-ru", "one-night-ru")),
        ("forest", "mix"),
    ],
)
def test_even_a_brief_deal_says_to_shuffle(name, word):
    assert word in Teller(story(name), (), 0).tell("deal.cards_brief", {}).text.lower()


@pytest.mark.parametrize(
    ("first", "sentences", "said"),
    [
        ("classic-es", ("una noche", "cuatro", "si me cambiaron la carta, ¿quién soy?"), "te repartieron"),
        ("classic-es", ("una noche", "cuatro", "¿cómo hacemos para no echar a nadie?"), "su izquierda"),
        ("classic-es", ("una noche", "cuatro", "¿qué pasa si no hay hombres lobo?"), "un voto a cada uno"),
        ("classic-ru", ("одна ночь", "четыре", "если мою карту подменили, то кто я?"), "вам раздали"),
        ("classic-ru", ("одна ночь", "четыре", "как нам никого не выгнать?"), "соседа слева"),
        ("classic-ru", ("одна ночь", "четыре", "а что если оборотней нет?"), "по одному голосу"),
    ],
)
def test_its_rules_are_asked_about_in_other_languages(first, sentences, said):
    assert said in replies(*sentences, first=first)[-1]


@pytest.mark.parametrize(
    ("title", "acting"),
    [("one night", "only as the card that you were dealt"), ("midnight feast", "you got first")],
)
def test_the_lesson_says_whom_to_act_as_and_how_votes_count(title, acting):
    lesson = reply(title, "four", "deal", "yes")
    assert acting in lesson and "all who tie" in lesson and "nobody has more than one vote" in lesson


def test_questions_are_answered_while_a_new_deal_is_on_offer():
    asked = ("I forgot my role", "what does the robber do?", "someone saw a card", "no")
    *_, answer, mishap, end = replies(*NAMED, *A_GAME[:4], *asked)
    assert "may swap cards" in answer and all(told.count("new deal?") == 1 for told in (answer, mishap))
    assert "new deal" not in end and "Shuffle" not in end


@pytest.mark.parametrize(
    ("first", "count", "pick", "title"),
    [
        ("classic", "there are four of us", "you pick", "One Night"),
        ("classic", "which one can four people play?", "you pick", "One Night"),
        ("classic", "what can we play with three?", "whatever", "One Night"),
        ("classic", "is there anything for 4 players?", "midnight feast", "Midnight Feast"),
        ("classic-es", "somos cuatro", "sí", "Una sola noche"),
        ("classic-es", "¿a cuál pueden jugar cuatro personas?", "elige tú", "Una sola noche"),
        ("classic-ru", "нас четверо", "да", "Одна ночь"),
        ("classic-ru", "во что можно сыграть вчетвером?", "выбери сам", "Одна ночь"),
        ("classic-ru", "какая игра подойдёт для троих?", "любую", "Одна ночь"),
    ],
)
def test_a_table_that_gives_its_number_first_is_offered_only_what_seats_it(first, count, pick, title):
    *_, offer, summary = replies(count, pick, first=first)
    assert title in offer and story(first).title not in offer and summary.startswith(title)


@pytest.mark.parametrize(
    ("first", "sentences", "added"),
    [
        ("classic", ("one night", "three", "add the drunk", "add the hunter"), "hunter"),
        ("classic-es", ("una noche", "tres", "añade al bufón", "añade al cazador"), "cazador"),
        ("classic-ru", ("одна ночь", "три", "добавь шута", "добавь охотника"), "охотник"),
    ],
)
def test_a_full_deck_suggests_a_swap_in_words_that_work(first, sentences, added):
    hint = re.search('["«](.+)["»]', replies(*sentences, first=first)[-1])[1]
    swapped = replies(*sentences, hint, first=first)[-1]
    assert added in hint and added in swapped.lower() and hint not in swapped
