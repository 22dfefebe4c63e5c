"""Intents: read from a language's templates, said back, and applied to a table's choices."""

import random
from dataclasses import replace

import pytest

from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.draft import Draft, Room
from narrator.hosting.lobby.obstacles import deck_fault
from narrator.hosting.lobby.questions import AskOpenly
from narrator.hosting.lobby.wording import LobbyVocabulary
from narrator.rules.options import ALLOWED
from narrator.rules.ways import Way
from narrator.script.steps import aloud
from narrator.storage.settings import Settings
from narrator.story.sentences import Either, Slot
from narrator.story.teller import Teller
from narrator.understanding.intents import NO_CHANGE, Intent, Intents, Wish
from tests.games import story

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Fay", "Gus")
SUMMARY = AskOpenly(aloud("setup.deal"), ("yes", "no"), sentences="changes")


def vocabulary_of(name, names=NAMES):
    return LobbyVocabulary(story(name), names, [story(name)], lambda seconds: f"{seconds} s")


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        (Intent(Wish.JOIN, names=("Tom",)), "Tom joins"),
        (Intent(Wish.JOIN, names=("Tom",), seats=(1, 2)), "Tom joins and sits in between Ann and Bo"),
        (Intent(Wish.LEAVE, seats=(1,)), "Ann leaves"),
        (Intent(Wish.ADD, roles=("doctor",)), "add a doctor"),
        (Intent(Wish.STORY, story="classic"), "play Classic Mafia"),
    ],
)
def test_a_doubtful_intent_is_said_back_with_no_gaps(intent, words):
    assert vocabulary_of("classic").intent_words(intent) == words
    assert Intent.parse(str(intent)) == intent


def test_the_names_already_taken_are_no_hint_for_the_next_one():
    vocabulary = vocabulary_of("classic", ("David", None, None, None, None))
    assert vocabulary.expected(replace(SUMMARY, sentences="names"), ()).names == ()
    assert vocabulary.expected(SUMMARY, ()).names == ("David",)


def a_wording(piece, fillings, dice):
    if isinstance(piece, Either):
        return " ".join(a_wording(part, fillings, dice) for part in dice.choice(piece.options))
    return dice.choice(fillings.get(piece.name, [""])) if isinstance(piece, Slot) else piece.replace("*", "")


@pytest.mark.parametrize("name", ["classic", "classic-es", "classic-ru"])
def test_whatever_a_template_lets_through_is_read_back_without_a_placeholder(name):
    vocabulary, dice, told = vocabulary_of(name), random.Random(1), story(name)
    fillings = {
        "seat": NAMES,
        "text": ["Zoe"],
        "number": ["2"],
        "role": [told.role_name(role) for role in told.rulebook.roles],
        "story": [told.title],
        "secrets": told.language.answers["cards"],
    }
    read_back = []
    for rule in told.language.sentences["changes"] * 3:
        meaning = vocabulary.read_typed(a_wording(rule.template, fillings, dice), SUMMARY)
        if meaning and isinstance(meaning.value, Intents):
            read_back.append(vocabulary.words(SUMMARY, meaning.value))
            assert read_back[-1] and not {*"{}/="} & {*read_back[-1]} and "{" not in meaning.value
    assert len(read_back) > 200


def any_intent(draft, dice):
    def some(values):
        return tuple(dice.choice(values) for _ in range(dice.choice([0, 1, 1, 2])))

    seats = range(len(draft.choices.names) + 2)
    return Intent(
        dice.choice([wish for wish in Wish if wish not in NO_CHANGE]),
        dice.choice([None, None, 0, 1, 2, 8, 50]),
        some(seats),
        some(seats),
        some([*NAMES, "Zoe", "Kim", "nobody", "7"]),
        some([*draft.choices.story.rulebook.roles, "dragon"]),
        dice.choice(["", *draft.room.stories]),
        dice.choice([None, *Way]),
        dice.choice(["discussion", "vote", "reveal", "pace"]),
        dice.choice(["", "hands", "none", "before"]),
        dice.choice([None, 0, 90, 10**6]),
    )


def test_no_run_of_intents_breaks_a_draft_or_leaves_a_line_that_cannot_be_said():
    dice, stories = random.Random(1), {name: story(name) for name in ("classic", "werewolf", "sport")}
    for _ in range(150):
        room = Room(
            Settings(), stories, lambda choices: choices.way is not Way.CODES, is_spoken=dice.random() < 0.5
        )
        draft = Draft(room, GameChoices(stories["werewolf"], NAMES))
        for _ in range(12):
            intents = [any_intent(draft, dice) for _ in range(dice.randint(1, 3))]
            before, draft = draft, apply(draft, intents)
            assert apply(before, intents) == draft
            named = [name for name in draft.choices.names if name]
            assert len(named) == len({*named})
            assert all(seat in draft.choices.seats for asked in draft.questions for seat in asked.seats)
            assert not (draft.choices.seats_everyone and deck_fault(draft.choices))
            for line, then in draft.lines:
                assert "{" not in Teller(then.story, then.names, 0).tell(line.cue, line.facts).text


@pytest.mark.parametrize("name", ["classic", "classic-es", "classic-ru"])
def test_every_choice_of_every_rule_can_be_asked_for_in_the_words_that_say_it_back(name):
    vocabulary = vocabulary_of(name)
    for rule, values in ALLOWED.items():
        for value in () if isinstance(values, range) else values:
            intent = Intent(Wish.RULE, rule=rule, value=value)
            assert vocabulary.read_typed(vocabulary.intent_words(intent), SUMMARY).value == str(intent)
