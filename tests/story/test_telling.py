from itertools import pairwise

import pytest

from narrator.errors import BadInput
from narrator.story.loading.languages import load_language
from narrator.story.teller import Pause, Sound, Teller
from narrator.story.text import clean_name
from tests.story.author_folder import NAMES


@pytest.mark.parametrize(
    ("line", "cue", "facts", "told"),
    [
        ("{player} is out.", "vote.out", {"player": 1}, "Ann is out."),
        ("{player}! Oh, {player}. {player}?", "vote.out", {"player": 4}, "Number 4! Oh, number 4. Number 4?"),
        ("Well... {player} is {player.seat}.", "vote.out", {"player": 4}, "Well... number 4 is 4."),
        ('[pause] "{ Player }" goes.', "vote.out", {"player": 5}, '"Number 5" goes.'),
        ("{players} {players|goes|go}.", "vote.tied", {"players": [2]}, "Ben goes."),
        ("{players} {players|goes|go}.", "vote.tied", {"players": [1, 2, 3]}, "Ann, Ben and Cy go."),
        ("Say {choices}.", "ask.remind", {"choices": ["a", "b", "c"]}, "Say a, b or c."),
        ("{the roles}.", "card.impossible", {"roles": ["boss", "doctor"]}, "The boss and the doctor."),
        ("For {time}.", "clock.more", {"time": 60}, "For 1 minute."),
        ("For {time}.", "clock.more", {"time": 180}, "For 3 minutes."),
        ("For {time}.", "clock.more", {"time": 90}, "For 90 seconds."),
        ("{count|{a role}|{role.plural}}", "deck.several", {"role": "citizen", "count": 1}, "A citizen"),
        ("{count|{a role}|{role.plural}}", "deck.several", {"role": "citizen", "count": 0}, "Citizens"),
        ("Was {a role}: {role.card}.", "deck.one", {"role": "boss"}, "Was the boss: the ace of spades."),
        ("{the gang} {gang|wakes|wake}.", "night.falls", {}, "The mafia wakes."),
    ],
)
def test_placeholders(author, line, cue, facts, told):
    assert author.says(line, cue, **facts) == told


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("elf", "an elf, the elf, elves"),
        ("unicorn", "a unicorn, the unicorn, unicorns"),
        ("heir", "an heir, the heir, heirs"),
        ("spy", "a spy, the spy, spies"),
        ("witch", "a witch, the witch, witches"),
        ("human", "a human, the human, humans"),
        ("snowman", "a snowman, the snowman, snowmen"),
        ("knight of Ni", "a knight of Ni, the knight of Ni, knights of Ni"),
        ("{name: MP, article: an}", "an MP, the MP, MPs"),
        ("{name: ox, plural: oxen}", "an ox, the ox, oxen"),
        ("{name: Igor, proper: yes}", "Igor, Igor, Igor"),
        ("The Thing", "The Thing, The Thing, The Thing"),
    ],
)
def test_articles_and_plurals(author, name, told):
    line = "So: {a mafia}, {the mafia}, {mafia.plural}"
    assert author.says(line, above=f"roles:\n  mafia: {name}") == f"So: {told}"


def test_a_new_name_drops_the_old_names_forms_but_not_the_cards(author):
    author.write(
        "rulebook: classic\nroles:\n"
        "  boss: {name: Dracula, proper: yes, plural: Draculae, say: [count, black ace]}\n",
        "old.yaml",
    )
    story = author.story("roles: {boss: admiral}\nlines: {night.falls: '{the boss}'}", "extends: old\n")
    assert story.role_forms("boss") == ("admiral", "admirals", "ace of spades", "black ace")
    assert Teller(story, (), 0).tell("night.falls", {}).text == "The admiral"
    story = author.story("roles: {boss: {card: a joker}}", "extends: old\n")
    assert story.role_forms("boss") == ("Dracula", "Draculae", "count")


def test_an_inherited_form_gives_way_to_another_roles_new_name(author):
    author.write("rulebook: classic\nroles: {commissioner: {say: [king, sleuth]}}", "old.yaml")
    story = author.story("roles: {boss: King}", "extends: old\n")
    assert story.role_forms("commissioner")[2:] == ("king of hearts", "sleuth")


def test_teams_follow_their_members_until_they_are_named(author):
    roles = "roles: {mafia: mutineer, maniac: kraken, citizen: sailor}\n"
    story = author.story(roles)
    names = [story.nouns.teams[team].name for team in story.rulebook.teams]
    assert names == ["sailors", "mutineers", "kraken"]
    line = "{the gang} {gang|wakes|wake}; {the town} {town|sleeps|sleep}."
    assert author.says(line, above=roles + "teams: {town: crew}") == "The mutineers wake; the crew sleeps."


def test_the_nearest_story_wins_and_then_the_special_line(author):
    author.write("rulebook: classic\nlines: {sleep.role: Old., sleep.role.doctor: Old doctor.}", "old.yaml")

    def told(lines):
        teller = Teller(author.story(f"lines: {lines}", "extends: old\n"), (), 0)
        return [teller.tell("sleep.role", {"role": role}).text for role in ("doctor", "maniac")]

    assert told("{}") == ["Old doctor.", "Old."]
    assert told("{sleep.role: New.}") == ["New.", "New."]
    assert told("{sleep.role.maniac: New maniac.}") == ["Old doctor.", "New maniac."]


@pytest.mark.parametrize("count", [2, 3, 4, 7])
def test_variants_are_all_used_before_any_repeats(author, count):
    variants = [f"Line {n}" for n in range(count)]
    story = author.story(f"lines: {{night.falls: {variants}}}")
    openings = set()
    for seed in range(20):
        teller = Teller(story, (), seed)
        told = [teller.tell("night.falls", {}).text for _ in range(6 * count)]
        assert all(sorted(told[at : at + count]) == variants for at in range(0, len(told), count))
        assert all(one != other for one, other in pairwise(told))
        openings.add(told[0])
    assert len(openings) > 1


def test_private_lines_and_forks_leave_public_wording_alone(author):
    story = author.story("lines: {night.falls: [A, B, C, D], key.nobody: [E, F, G]}")
    plain, busy = Teller(story, (), 5), Teller(story, (), 5)
    for _ in range(12):
        busy.tell("key.nobody", {})
        ahead = busy.fork().tell("night.falls", {})
        assert ahead == busy.tell("night.falls", {}) == plain.tell("night.falls", {})


def test_pauses_sounds_and_respellings_are_for_the_ear_alone(author):
    howl = author.sound("Sounds/Howl.ogg")
    story = author.story(
        "respell: {Cy: Sigh}\nlines:\n"
        "  vote.out: [pause] {player}, Cyril.[pause 2,5][sound sounds\\howl.OGG] Go."
    )
    line = Teller(story, NAMES, 0).tell("vote.out", {"player": 3})
    assert line.text == "Cy, Cyril. Go."
    assert line.parts == (Pause(1), "Sigh, Cyril.", Pause(2.5), Sound(howl.resolve()), "Go.")


def test_facts_must_be_exactly_the_catalogues(author):
    teller = Teller(author.story(""), NAMES, 0)
    with pytest.raises(ValueError, match="takes the facts"):
        teller.tell("night.falls", {"role": "boss"})
    with pytest.raises(ValueError, match="takes the facts"):
        teller.tell("vote.out", {})


@pytest.mark.parametrize("name", ["{role}", "[pause 9]", "[sound a.wav]", "Ann {0.__class__} \\1 %s", "Zoë"])
def test_a_players_name_stays_text(author, name):
    story = author.story("lines: {vote.out: 'Bye, {player}'}")
    assert Teller(story, [clean_name(f" {name}\r\n")], 0).tell("vote.out", {"player": 1}).parts == (
        f"Bye, {name}",
    )


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("A\x1b[2J", "control code"),
        ("A\x9b2J", "control code"),
        ("A\nB", "control code"),
        ("A\u202eB", "control code"),
        ("A\udc80", "control code"),
        (" \u200b", "empty"),
        ("A" * 41, "too long"),
    ],
)
def test_bad_names_are_refused_in_printable_words(name, fault):
    with pytest.raises(BadInput, match=fault) as refusal:
        clean_name(name)
    assert str(refusal.value).isprintable()


def test_numbers_in_words():
    english = load_language("en")
    assert [english.number_forms(n)[0] for n in (0, 13, 40, 47)] == [
        "zero",
        "thirteen",
        "forty",
        "forty seven",
    ]


@pytest.mark.parametrize(
    ("word", "told"),
    [
        (
            "{name: turned into a frog, plural: turned into frogs}",
            ("turned into a frog", "turned into frogs"),
        ),
        ("taken", ("taken", "taken")),
    ],
)
def test_what_becomes_of_several_players_takes_its_plural_if_it_has_one(author, word, told):
    above = f"words:\n  killed: {word}"
    said = [author.says("So {killed}", "confirm.victims", above, players=seats) for seats in ([1], [1, 2])]
    assert said == [f"So {words}" for words in told]


@pytest.mark.parametrize(
    ("last", "either", "listed"),
    [
        ("Inés", False, "e Inés"),
        ("Íñigo", False, "e Íñigo"),
        ("Hilario", False, "e Hilario"),
        ("Yvonne", False, "e Yvonne"),
        ("Yolanda", False, "y Yolanda"),
        ("hielo", False, "y hielo"),
        ("Óscar", False, "y Óscar"),
        ("Óscar", True, "u Óscar"),
        ("Horacio", True, "u Horacio"),
        ("8", True, "u 8"),
        ("11", True, "u 11"),
        ("110", True, "o 110"),
        ("Inés", True, "o Inés"),
    ],
)
def test_spanish_conjunctions_change_before_their_own_sound(last, either, listed):
    assert load_language("es").listed(["Ana", "Luis", last], either) == f"Ana, Luis {listed}"


@pytest.mark.parametrize(
    ("language", "told"), [("es", "E Inés, hoy Inés, e Inés."), ("en", "Y Inés, hoy Inés, y Inés.")]
)
def test_a_spanish_conjunction_before_a_placeholder(author, language, told):
    line, names = "Y {player}, hoy {player}, y {player}.", ("Inés",)
    assert author.says(line, "vote.out", f"language: {language}\n", names, player=1) == told
