"""Each mistake is told with its line, its cause and its cure."""

import pytest

from narrator.errors import BadInput
from narrator.story.loading.library import find_story, list_stories
from narrator.story.loading.voices import find_voice

NEW = "roles:\n  imp:\n    card: a joker\n    from_players: 12\n    team: town\n"

MISTAKES = {
    "titel: A": "2: There is no key 'titel' here: did you mean title?",
    "language: klingon": "2: There is no language 'klingon': use one of en",
    "words: ship": "2: `words` must hold `name: value` pairs",
    "words: {doctor: vet}": "2: {doctor} is not a shared word: rename it under `roles`.",
    "words: {executed: 'off {the place}'}": "2: Placeholders and directions work only in lines",
    "teams: {twon: crew}": "2: There is no team 'twon': did you mean town?",
    "roles: {docter: vet}": "2: There is no role 'docter': did you mean doctor?",
    "roles: {zebra: vet}": "2: There is no role 'zebra': use one of boss, mafia,",
    "roles: {doctor: {plurel: vets}}": "2: There is no key 'plurel' here: did you mean plural?",
    "roles: {doctor: {proper: maybe}}": "2: `proper` can't be 'maybe': use yes or no.",
    "roles: {doctor: {does: strike}}": "2: The rulebook's own role doctor can't be given `does`",
    "roles: {doctor: boss}": "2: boss and doctor share the name 'boss': give each its own.",
    "roles: {imp: {team: town, card: the ace of clubs}}": "2: maniac and imp share the card",
    "roles: {imp: {does: strike, card: a joker}}": "2: The role imp has no `team`",
    "roles: {imp: {team: twon, card: a joker}}": "2: There is no team 'twon': did you mean town?",
    "roles: {gang: {team: town, card: a joker}}": "2: A role can't be filed under 'gang'",
    NEW + "    does: protekt": "7: `does` can't be 'protekt': did you mean protect?",
    NEW + "    does: check": "7: A check must look for something: add `finds`",
    NEW
    + "    does: check\n    finds: mafya": "8: There is no team or role 'mafya' to find: did you mean mafia?",
    NEW + "    finds: mafia": "7: Only a check finds anything",
    NEW + "    marker: yes": "7: Only a protector has a marker",
    NEW + "    scares: yes": "7: A role scares by visiting someone",
    NEW + "    looks_like: bos": "7: `looks_like` can't be 'bos': did you mean boss?",
    NEW + "    inherits_from: citizen": "7: citizen has no call to inherit",
    NEW + "    does: shield\n    inherits_from: doctor": "8: A role has its own call or",
    "rules: {revael: all}": "2: This game has no rule 'revael': did you mean reveal?",
    "rules: {reveal: some}": "2: The rule reveal can't be 'some': use all or day or none.",
    "decks: {4: {boss: 1}}": "2: `decks` can't be '4': use a whole number from 5 to 20.",
    "decks: {8: {bos: 1}}": "2: There is no role 'bos': did you mean boss?",
    "decks:\n  5: {mafia: 4}": "3: 5 players can't play. With this deck the mafia side has won",
    "decks:\n  8: {doctor: 1}": "3: 8 players can't play. With this deck the town side has won",
    "decks:\n  8: {boss: 1, doctor: 2}": "3: 8 players can't play. A deck can't hold 2 of doctor",
    "voice: jon": "2: There is no voice 'jon': did you mean john?",
    "voice: {pace: 9}": "2: `pace` can't be '9': use a number from 0.5 to 2.",
    "voice: {pace: nan}": "2: `pace` can't be 'nan'",
    "voice: {voice: bob}": "2: 'bob' is not a Piper voice's name",
    "voice: {night_sound: cript}": "2: `night_sound` can't be 'cript': did you mean crypt?",
    "lines: {night.fals: Hush}": "2: There is no cue 'night.fals': did you mean night.falls?",
    "lines: {sleep.role.docter: Hush}": "2: There is no role 'docter': did you mean doctor?",
    "lines:\n  night.falls:": "3: night.falls has no line",
    "lines:\n  night.falls: [pause 2]": "3: This line has no words",
    "lines:\n  vote.out: {playr} goes": "3: vote.out has no placeholder {playr}: did you mean {player}?",
    "lines:\n  vote.out: {name} is out": "3: vote.out has no placeholder {name}: use {player},",
    "lines:\n  vote.out: {player goes": "3: A { in this line has no partner",
    "lines:\n  vote.out: {the player} goes": "3: {player} takes no article",
    "lines:\n  vote.out: {player.plural} go": "3: {player} has no form 'plural': use one of seat, ",
    "lines:\n  vote.out: {player|a|b}": "3: {player} is not something to count",
    "lines:\n  vote.tied: {players|a|b|c}": "3: A choice needs two forms",
    "lines:\n  vote.tied: {players|a|[pause]}": "3: A choice holds only words",
    "lines:\n  vote.out:\n    - [whispers] Go": "4: '[whispers]' is no direction: use [pause],",
    "lines:\n  vote.out: [pause 99] Go": "3: '[pause 99]' is too long: keep a pause to 30 seconds.",
    "lines:\n  vote.out: [sound howl.ogg] Go": "3: The sound 'howl.ogg' is missing",
}

SECRETS = {
    "lines:\n  wake.gang: Wake up, {players}.": "3: Everyone hears wake.gang, where {players} could say",
    "lines:\n  vote.out: {player} was {a role}.": "3: Everyone hears vote.out, where {role} could say",
    "lines:\n  vote.out: So {team|a|b}.": "3: Everyone hears vote.out, where {team} could say a secret",
    "lines:\n  vote.out.boss: Good riddance.": "3: A line of its own for boss would say a secret aloud",
}


@pytest.mark.parametrize(("text", "error"), [*MISTAKES.items(), *SECRETS.items()])
def test_a_mistake(author, text, error):
    assert [found[: len(error)] for found in author.errors(text)] == [error]


def test_a_secret_line_may_make_no_sound(author):
    author.sound("gasp.wav")
    assert author.errors("lines:\n  check.yes: [sound gasp.wav] Yes.") == [
        "3: check.yes is secret, and a sound would give it away: take the sound out."
    ]


def test_every_mistake_is_told_at_once(author):
    text = "titel: A\nroles: {docter: vet}\nvoice: jon\n"
    text += "lines:\n  night.fals: A\n  vote.out: {x} [y]\n  vote.out: B"
    assert [error.split(":")[0] for error in author.errors(text)] == ["2", "3", "4", "6", "7", "7", "8"]


def test_roles_that_inherit_in_a_circle(author):
    text = "roles:\n  a: {team: town, card: x, inherits_from: b, from_players: 9}\n"
    text += "  b: {team: town, card: y, inherits_from: a}"
    assert [error[:34] for error in author.errors(text)] == [
        f"{n}: The roles inherit in a circle: " for n in (3, 4)
    ]


def test_a_story_must_say_which_game_it_is(author):
    assert author.errors("", start=None) == [
        "1: The story doesn't say which game it is: start it with `extends: classic`."
    ]
    assert author.errors("extends: clasic", start=None) == [
        "1: There is no story 'clasic' to extend: did you mean classic?"
    ]
    assert author.errors("rulebook: forrest", start=None) == [
        "1: There is no rulebook 'forrest' here: did you mean forest?"
    ]


def test_a_circle_of_extends(author):
    author.write("extends: mine", "other.yaml")
    assert "(mine extends other extends mine)" in author.errors("extends: other", start=None)[0]
    assert "(mine extends mine)" in author.errors("extends: mine", start=None)[0]


def test_a_mistake_in_an_extended_story_names_that_file(author):
    old = author.write("rulebook: classic\n\ntitel: A", "old.yaml")
    with pytest.raises(BadInput) as refusal:
        author.story("", "extends: old")
    assert str(refusal.value) == f"{old}:3: error: There is no key 'titel' here: did you mean title?"


@pytest.mark.parametrize(
    ("find", "name", "error"),
    [
        (find_story, "clasic", "There is no story 'clasic': did you mean classic?"),
        (find_story, "zzz", "There is no story 'zzz': use one of classic, "),
        (find_story, "gone/classic.yaml", "There is no file 'gone/classic.yaml': check its name and folder."),
        (find_story, "a\x00\x1b" + "b" * 5000, "There is no story 'a\\x00\\x1bbbb"),
        (find_story, "", "There is no story '': use one of"),
        (find_voice, "lynda", "There is no voice 'lynda': did you mean linda?"),
    ],
)
def test_a_wrong_name(find, name, error):
    with pytest.raises(BadInput) as refusal:
        find(name, None)
    assert str(refusal.value).startswith(error)


def test_a_broken_story_is_left_off_the_list(author):
    author.write("extends: classic", "aaa.yaml")
    author.write("extends: nothing", "broken.yaml")
    names = [story.name for story in list_stories(author.folder)]
    assert names[0] == "classic" and "aaa" in names and "broken" not in names
