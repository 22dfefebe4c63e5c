"""What a story makes of its rulebook and voice, and the stories that are shipped."""

import pytest

from narrator.rules.effects import Ability
from narrator.rules.roles import Action, Role
from narrator.rules.setup import make_setup
from narrator.story import shipped
from narrator.story.authoring.advice import advise
from narrator.story.files.folders import yaml_files
from narrator.story.loading.checking import check_story
from narrator.story.loading.library import find_story
from narrator.story.loading.voices import find_voice
from narrator.story.story import VoiceProfile


@pytest.mark.parametrize("name", yaml_files(shipped.STORIES))
def test_a_shipped_story_is_clean(name):
    checked = check_story(shipped.STORIES / f"{name}.yaml")
    assert [str(problem) for problem in (*checked.problems, *advise(checked.draft))] == []
    assert checked.draft.untranslated == set()
    assert checked.story.source == name


def test_a_new_role_joins_the_decks_and_the_night(author):
    story = author.story(
        "roles:\n  Night Owl: {team: town, does: check, finds: 'boss, maniac',\n"
        "    card: a joker, from_players: 8}\n"
        "decks:\n  12: {boss: 1, night_owl: 0}\nrules: {discussion: 45}"
    )
    check = Action(Ability.CHECK, ("boss", "maniac"))
    assert story.rulebook.roles["night_owl"] == Role("night_owl", "town", (check,))
    assert story.role_name("night_owl") == "night owl"
    dealt = [n for n in range(5, 21) if "night_owl" in make_setup(story.rulebook, n).deck]
    assert dealt == [8, 9, 10, 11, *range(14, 21)]
    setup = make_setup(story.rulebook, 8)
    assert (setup.calls[-1].role, setup.options.discussion) == ("night_owl", 45)


def test_a_new_loner_names_its_team(author):
    story = author.story("roles: {wolf: {name: werewolf, team: wolf, does: strike, card: a joker}}")
    assert story.nouns.teams["wolf"].name == "werewolf"


def test_a_rulebook_of_ones_own(author):
    book = (shipped.RULEBOOKS / "classic.yaml").read_text()
    author.write(book.replace("most: 20", "most: 24"), "big.yaml")
    assert author.story("", "rulebook: big.yaml").rulebook.most_players == 24
    author.write(book.replace("plain: citizen", "plain: boss").replace("  5: {", "  8: {", 1), "big.yaml")
    assert [error.split(": ", 1)[1] for error in author.errors("", "rulebook: big")] == [
        "`plain` can't be 'boss': use one of citizen.",
        "There is no deck for 5 players: add one.",
    ]


def test_the_users_story_hides_a_shipped_one_and_may_extend_it(author):
    path = author.write("extends: forest\ntitle: Our forest", "forest.yaml")
    story = find_story("Forest", author.folder)
    assert (story.title, story.rulebook.name, story.source) == ("Our forest", "forest", str(path))
    assert find_story(story.source, None).title == "Our forest"


def test_a_storys_voice(author):
    john, linda = find_voice("john", None), find_voice("linda", None)
    waves = author.sound("waves.mp3")
    assert author.story("").voice == john
    assert author.story("voice: Linda").voice == linda
    assert author.story("voice: system").voice == VoiceProfile("system", "", 1.0, john.night_sound)
    assert author.story("voice: {night_sound: no}").voice.night_sound == "none"
    assert author.story("voice: {engine: system, voice: Zira}").voice.voice == "Zira"
    mixed = author.story("voice: {voice: linda, pace: 1.2, night_sound: waves.mp3}").voice
    assert mixed == VoiceProfile("piper", linda.voice, 1.2, waves.resolve())


def test_voices_by_name():
    assert find_voice("system", None) == VoiceProfile("system", "", 1.0, None)
    assert find_voice("en_GB-cori-high", None) == VoiceProfile("piper", "en_GB-cori-high", 1.0, None)


@pytest.mark.parametrize("name", yaml_files(shipped.VOICES))
def test_a_shipped_voice_is_one_that_can_be_spoken(name):
    from narrator.speech.sound.night_sounds import NIGHT_SOUNDS
    from narrator.speech.speaking.voices import PIPER_VOICES

    profile = find_voice(name, None)
    assert profile.engine == "system" or profile.voice in PIPER_VOICES
    assert profile.night_sound in (None, *NIGHT_SOUNDS)


@pytest.mark.parametrize(
    ("count", "word"),
    [
        (0, "фолов"),
        (1, "фол"),
        (2, "фола"),
        (5, "фолов"),
        (11, "фолов"),
        (14, "фолов"),
        (21, "фол"),
        (22, "фола"),
    ],
)
def test_russian_plurals(author, count, word):
    line = "{player.seat} {count|фол|фола|фолов}"
    assert author.says(line, "foul.given", "language: ru", player=1, count=count) == f"1 {word}"


def test_another_language_takes_the_rules_but_no_words(author):
    author.write(
        "rulebook: classic\nrules: {tie: nobody}\nvoice: linda\nlines: {night.falls: Hush}", "old.yaml"
    )
    story = author.story("language: ru", "extends: old\n")
    assert (story.language.code, story.voice.voice, story.rulebook.options["tie"]) == (
        "ru",
        "ru_RU-dmitri-medium",
        "nobody",
    )
    assert "Hush" not in [variant.written for variant in story.lines["night.falls"].variants]


def test_named_forms_fall_back_to_the_name_with_a_warning(author):
    author.write("rulebook: classic\nwords: {pet: {name: wolf, forms: {gen: wolf's}}}", "old.yaml")
    checked = check_story(
        author.write("extends: old\nwords: {pet: cat}\nlines: {night.falls: '{pet.gen} eyes'}")
    )
    assert [(p.line, p.message, p.is_error) for p in checked.problems] == [
        (2, "'cat' lacks the form gen: add it to `forms`.", False)
    ]


def test_a_team_takes_its_members_plural_forms(author):
    author.write(
        "rulebook: classic\nteams: {mafia: {forms: {gen: x}}}\nlines: {night.falls: '{gang.gen}'}", "old.yaml"
    )
    lacking = check_story(author.write("extends: old\nroles: {mafia: rat}"))
    assert [p.message for p in lacking.problems] == ["'rats' lacks the form plural_gen: add it to `forms`."]
    whole = check_story(
        author.write("extends: old\nroles: {mafia: {name: rat, forms: {plural_gen: of rats}}}")
    )
    assert (whole.problems, whole.story.nouns.teams["mafia"].forms) == ([], {"gen": "of rats"})
