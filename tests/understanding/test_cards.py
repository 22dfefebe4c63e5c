"""A playing card, said in part, is sure only where one role of the deck fits it."""

import pytest

from narrator.script.steps import Ask, Kind, aloud
from narrator.story.loading.library import find_story
from narrator.understanding.vocabulary import Vocabulary
from tests.games import story

DECK = ("werewolf", "seer", "witch", "hunter", "villager")


@pytest.fixture(scope="module")
def stories(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stories")
    (folder / "wolves.yaml").write_text("extends: werewolf\nlanguage: ru\ntitle: Волки\n", encoding="utf-8")
    return story("werewolf"), story("werewolf-es"), find_story("wolves", folder)


def read(told, said, deck=DECK):
    meaning = Vocabulary(told, ("Jack", "Bo", None)).read_typed(said, Ask(aloud("x"), deck, Kind.ROLE))
    return meaning.value if meaning and meaning.sure else None


@pytest.mark.parametrize(
    ("sayings", "meant"),
    [
        (("a spade", "picas", "пики"), "which_card werewolf witch"),
        (("a diamond", "diamantes", "бубны"), "which_card seer villager"),
        (("red card", "una carta roja", "красная"), "which_card seer villager"),
        (("a black one", "negra", "чёрная карта"), "which_card werewolf witch hunter"),
        (("a picture card", "una figura", "картинка"), "which_card witch hunter"),
        (("red ace", "un as rojo", "красный туз"), "seer"),
        (("queen", "la reina", "дама"), "witch"),
        (("it's a club", "tréboles", "крести"), "hunter"),
        (("a heart", "corazones", "черви"), "villager"),
        (("black seven", "siete negro", "чёрная семёрка"), "werewolf"),
        (("a numbered spade", "una carta de picas con número", "пиковая карта с числом"), "werewolf"),
        (("a numbered red card", "una carta roja con número", "красная карта с числом"), "villager"),
        (("a spade, the queen", "picas, la reina", "пики, дама"), "witch"),
        (("a spade, a werewolf", "picas, un lobo", "пики, волк"), "werewolf"),
        (("the queen, no, the king", "la reina, no, el rey", "дама, нет, король"), "hunter"),
        (("black ace", "as negro", "чёрный туз"), "which_card"),
    ],
)
def test_a_card_means_the_roles_of_the_deck_that_fit_it(stories, sayings, meant):
    assert [read(told, said) for told, said in zip(stories, sayings, strict=True)] == [meant] * 3


def test_a_suit_is_enough_once_it_can_be_only_one_role():
    assert read(story("werewolf"), "a spade", ("werewolf", "seer", "villager")) == "werewolf"


def test_a_player_called_jack_is_no_card():
    assert read(story("werewolf"), "Jack was a villager", (*DECK, "guard")) == "villager"
