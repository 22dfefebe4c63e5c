"""The shipped stories as writing: what a table would tire of, stumble over or be tempted by."""

import re
from functools import cache

import pytest

from narrator.script.made_up_games.sample_game import sample_evening
from narrator.speech.speaking.sentences import SPLIT_ANYWHERE_OVER
from narrator.story.authoring.samples import sample_lines
from narrator.story.loading.library import find_story
from narrator.story.teller import Teller

ENGLISH = ("classic", "vampires", "forest", "sport", "werewolf")
STORIES = (
    *ENGLISH,
    "classic-ru",
    "classic-es",
    "werewolf-es",
    "one-night",
    "one-night-forest",
    "one-night-es",
    "one-night-ru",
)
FEWEST_VARIANTS = 3
# Said to players whose eyes are shut, and who must not make a sound.
NIGHT_CALLS = ("night.", "meet.", "wake.", "sleep.", "limit.", "how.", "shot.", "roll.", "codes.gang")
# The key of the language's answers that each of these questions listens for.
QUESTIONS = {
    "confirm.": ("yes", "no"),
    "lesson.first_time": ("yes", "no"),
    "lesson.rehearse": ("yes", "no"),
    "ask.once_more": ("yes", "no"),
    "host.stopped": ("yes", "no"),
    "vote.nominate": ("nobody", "no_more"),
    "vote.most": ("nobody", "tie"),
    "vote.hands": ("no_hands",),
    "dawn.sideways": ("nobody",),
    "protest.ask": ("no_more",),
    "protest.remedy": ("annul", "replay", "change"),
    "props.ready": ("done", "repeat"),
    "deck.ready": ("done", "repeat"),
    "deal.ready": ("done", "repeat"),
    "how.host": ("done",),
}


@cache
def story(name):
    return find_story(name, None)


@cache
def every_line(told):
    return list(sample_lines(told))


def lines_with(pattern, told, cues=""):
    found = re.compile(pattern, re.IGNORECASE)
    return [line.text for key, line in every_line(told) if key.startswith(cues) and found.search(line.text)]


@pytest.mark.parametrize("name", STORIES)
def test_a_line_that_comes_round_again_has_variants(name):
    lines = story(name).lines
    assert [k for k, w in lines.items() if w.cue.repeats and len(w.variants) < FEWEST_VARIANTS] == []


@pytest.mark.parametrize("name", STORIES)
def test_nobody_is_asked_a_question_in_the_dark(name):
    assert lines_with(r"\?", story(name), NIGHT_CALLS) == []


@pytest.mark.parametrize("name", ENGLISH)
@pytest.mark.parametrize(
    ("cues", "order"),
    [
        (
            ("night.falls", "sleep.", "deal.looked", "roll.sleep", "shot.ends"),
            r"close your eyes|to sleep|put your masks? (back )?on",
        ),
        (
            ("day.breaks", "wake.", "meet.gang"),
            r"open your eyes|eyes open|wake up|take off your mask|lift your mask",
        ),
    ],
)
def test_flavour_never_replaces_the_order(name, cues, order):
    """In full, too: a synthetic "Mask on." is too short to make out."""
    every = lines_with("", story(name), cues)
    assert every
    assert lines_with(order, story(name), cues) == every


@pytest.mark.parametrize("name", STORIES)
def test_a_question_does_not_end_on_its_own_answer(name):
    answers = story(name).language.answers
    for cues, keys in QUESTIONS.items():
        forms = "|".join(re.escape(form) for key in keys for form in answers[key])
        assert lines_with("", story(name), cues)
        assert lines_with(rf"\b({forms})\W*$", story(name), cues) == []


@pytest.mark.parametrize("name", STORIES)
def test_a_long_sentence_has_a_comma_to_breathe_at(name):
    told = story(name)
    breathless = re.compile(rf"[^.!?,:;—]{{{SPLIT_ANYWHERE_OVER},}}")
    spoken = [line.text for key, line in every_line(told) if told.lines[key].cue.is_spoken]
    assert list(filter(breathless.search, spoken)) == []


@pytest.mark.parametrize("name", ENGLISH)
def test_no_gender_is_guessed(name):
    assert lines_with(r"\b(he|she|him|his|hers?|himself|herself)\b", story(name)) == []


def test_the_forest_never_speaks_of_death():
    grim = r"\b(die[sd]?|dead|death|kill\w*|murder\w*|victims?|execut\w+|blood|bod(y|ies)|alive|grave)\b"
    assert lines_with(grim, story("forest")) == []
    assert lines_with(grim, story("vampires"))


CITY_WORDS = r"\b(city|town|mafia|boss|maniac|commissioner|citizens?|criminals?|executed|killed)\b"
CRIME_WORDS = r"\b(victims?|murder\w*|kill\w*|crime|alibis?|the case|case closed|dead|death|bod(y|ies))\b"


def test_the_plain_lines_assume_no_city_and_no_crime(author):
    assert lines_with(CRIME_WORDS + r"|\b(city|street)", author.story("")) == []
    assert lines_with(CRIME_WORDS, story("classic"))


def test_the_vampires_inherit_no_city_word():
    assert lines_with(CITY_WORDS + r"|alibi|verdict|case closed", story("vampires")) == []
    assert lines_with(CITY_WORDS, story("classic"))


def test_the_vampires_have_their_own_line_wherever_classic_has_one_that_repeats():
    def own(name):
        lines, file = story(name).lines.values(), story(name).file
        return {w.cue.name for w in lines if w.cue.repeats and w.variants[0].node.file == file}

    assert own("classic") <= own("vampires")


def test_renaming_is_enough_to_make_a_theme_of_classic(author):
    theme = author.story(
        "words: {place: ship, executed: marooned, killed: pushed overboard, criminal: traitor,\n"
        "  victim: shipmate}\n"
        "roles: {boss: mate, mafia: mutineer, maniac: stowaway, commissioner: captain,\n"
        "  doctor: cook, citizen: sailor}",
        "extends: classic\n",
    )
    assert lines_with(CITY_WORDS + r"|the doctor|street|alley|\b(dead|died|in the ship)\b", theme) == []
    assert lines_with(CRIME_WORDS, theme) == []
    assert lines_with(r"\bmutineers (is|was|wakes|falls|wins)\b|mutineers's", theme) == []
    assert lines_with(r"\bthe mutineers wake up", theme)


def test_a_tournament_is_silent_at_night_and_thanks_the_voters():
    told = next(sample_evening(story("sport"), (None,) * 10, seed=1))
    votes = [line.text for cue, line in told if cue == "vote.hands"]
    assert votes
    assert all("Thank you" in text for text in votes)
    assert [line.text for _, line in told if "drum" in line.text.lower()] == []


@pytest.mark.parametrize(
    ("name", "role", "found"),
    [
        ("classic", "commissioner", "criminal"),
        ("vampires", "commissioner", "monster"),
        ("forest", "deputy", "thief"),
        ("sport", "don", "sheriff"),
        ("sport", "sheriff", "black"),
    ],
)
def test_a_check_says_what_it_found(name, role, found):
    teller = Teller(story(name), ["Ann"], seed=0)
    yes, no = (teller.tell(cue, {"player": 1, "role": role}).text for cue in ("check.yes", "check.no"))
    assert found in yes
    # The first sentence is what a screen shows in large letters.
    assert (yes.split(".")[0].split("!")[0], no.split(".")[0]) in {("Yes", "No"), ("Black", "Red")}
