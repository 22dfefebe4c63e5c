"""Whatever is written, the check answers; and what it passes never fails to give a line."""

import random

import pytest

from narrator.script.made_up_games.sample_game import sample_evening
from narrator.story import shipped
from narrator.story.authoring.advice import advise
from narrator.story.catalogue import Kind, catalogue
from narrator.story.loading.checking import check_story
from narrator.story.teller import Sound, Teller

ROLES = {
    "classic": ["boss", "mafia", "maniac", "commissioner", "doctor", "citizen"],
    "forest": ["watchman", "sheriff", "deputy", "defender", "thief", "trickster", "animal"],
    "sport": ["don", "mafia", "sheriff", "citizen"],
}
TEAMS = {"classic": ["town", "mafia"], "forest": ["forest", "thieves"], "sport": ["red", "black"]}
NAMES = ["Ann", None, "{role}", "[pause]", "ß", "\\1"]
ABILITIES = [
    "does: strike",
    "does: strike, scares: yes",
    "does: protect",
    "does: protect, marker: yes",
    "does: shield",
    "does: check, finds: {role}",
    "does: check, finds: {role}, scares: yes",
    "looks_like: {role}",
    "inherits_from: {role}",
    "does: [heal, poison], uses: 1",
    "does: link",
    "does: block, nights: odd",
    "on_death: revenge, votes: 2",
    "survives: vote, knows: {role}",
]


def any_line(dice, cue, roles):
    """Mostly right, with now and then a piece that may well be wrong."""
    nouns = [*roles, "gang", "town", "place"]
    pieces = [
        "Hush",
        "a: b",
        "#1",
        "[pause]",
        f"{{the {dice.choice(nouns)}}}",
        *(f"{{{f}}}" for f in cue.facts),
    ]
    name = dice.choice([*cue.facts, *cue.facts, *cue.facts, "player", "role", "count", *nouns[-4:]])
    form = dice.choice(["", ".seat", ".plural", ".card", ".gen"])
    doubtful = [
        f"{{{dice.choice(['', 'a ', 'the '])}{name}{form}}}",
        f"{{{name}|one|{{{dice.choice([name, 'place'])}}}{dice.choice(['', '', '|three'])}}}",
        dice.choice(["{", "]", "[sound howl.wav]", "{}", "|", "\\", '"']),
    ]
    return " ".join(
        dice.choice(doubtful if dice.random() < 0.08 else pieces) for _ in range(dice.randint(1, 4))
    )


def any_story(dice):
    rulebook = dice.choice(list(ROLES))
    roles = [*ROLES[rulebook]]
    rows = [f"rulebook: {rulebook}", "respell: {ß: ss, Ann: '\\2', (: x}", "roles:"]
    rows += [
        f"  {dice.choice(roles)}: {{name: elf, proper: {dice.choice(['yes', 'no'])}, forms: {{gen: e}}}}"
    ]
    for new in ["imp", "owl"][: dice.randint(0, 2)]:
        ability = dice.choice(ABILITIES).format(role=dice.choice(roles))
        team = dice.choice([*TEAMS[rulebook], new])
        joins = "" if rulebook == "sport" else f", from_players: {dice.randint(7, 12)}"
        rows.append(f"  {new}: {{team: {team}, card: the {new} card, {ability}{joins}}}")
        roles.append(new)
    # With cards never shown, the sample game is played by keypad.
    rows += [f"rules: {{reveal: {dice.choice(['all', 'none'])}}}", "lines:"]
    told_of_something = [cue for cue in catalogue().values() if cue.facts]
    for cue in dice.sample(told_of_something, 3):
        special = f".{dice.choice(roles)}" if cue.selectors and dice.random() < 0.4 else ""
        rows += [f"  {cue.name}{special}:", *(f"    - {any_line(dice, cue, roles)}" for _ in range(2))]
    return "\n".join(rows)


def any_fact(dice, kind, rulebook):
    seats, roles = range(1, len(NAMES) + 1), list(rulebook.roles)
    several = dice.randint(1, 4)
    return {
        Kind.PLAYER: dice.choice(seats),
        Kind.PLAYERS: dice.sample(seats, several),
        Kind.ROLE: dice.choice(roles),
        Kind.ROLES: dice.sample(roles, several),
        Kind.TEAM: dice.choice(rulebook.teams),
        Kind.NUMBER: dice.randint(0, 99),
        Kind.TEXT: "{words}",
        Kind.CHOICES: ["a", "b", "c", "d"][:several],
        Kind.LIST: ["a", "b", "c", "d"][:several],
        Kind.DURATION: dice.choice([1, 45, 60, 3600]),
    }[kind]


def tell_every_cue(story, dice):
    teller = Teller(story, NAMES, dice.random())
    own = {w.cue.name for w in story.lines.values() if w.variants[0].node.file == story.file}
    for cue in catalogue().values():
        for _ in range(12 if cue.name in own else 1):
            facts = {name: any_fact(dice, kind, story.rulebook) for name, kind in cue.facts.items()}
            line = teller.tell(cue.name, facts)
            assert line.text and line.text.isprintable()
            assert any(isinstance(part, str) for part in line.parts)
            assert all(part.path.is_file() for part in line.parts if isinstance(part, Sound))


def play_a_game(story, dice):
    players = dice.randint(story.rulebook.fewest_players, story.rulebook.most_players)
    told = next(sample_evening(story, (None,) * players, dice.randrange(1000)))
    assert all(line.text for _, line in told)
    assert sum(cue in ("end.win", "end.draw", "end.stalemate") for cue, _ in told) == 1


@pytest.mark.parametrize("seeds", [range(40), pytest.param(range(40, 600), marks=pytest.mark.soak)])
def test_a_story_that_passes_the_check_never_fails_to_give_a_line(author, seeds):
    author.sound("howl.wav")
    passed = 0
    for seed in seeds:
        dice = random.Random(seed)
        if story := check_story(author.write(any_story(dice))).story:
            passed += 1
            tell_every_cue(story, dice)
            play_a_game(story, dice)
    assert len(seeds) / 5 < passed < len(seeds) * 4 / 5


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 1000), marks=pytest.mark.soak)])
def test_a_damaged_file_never_breaks_the_check(author, seeds):
    pirates = (shipped.STORIES / "pirates.yaml").read_bytes().replace(b"\n\n", b"\n").splitlines()
    at = pirates.index(b"plots:") + 1
    whole = {
        "mine.yaml": b"\n".join([*pirates[:32], *pirates[at - 1 : at + 7]]).replace(b": classic", b": book"),
        "book.yaml": (shipped.RULEBOOKS / "classic.yaml").read_bytes(),
    }
    scraps = [
        b"",
        b"",
        *(bytes([sign]) for sign in b"\n\t :-#{}[],\"'&*!|>?%0\xe9\x00"),
        b"\n  ",
        b": ",
        b"[a]",
    ]
    refused = 0
    for seed in seeds:
        dice = random.Random(seed)
        files = {name: bytearray(content) for name, content in whole.items()}
        damaged = files[dice.choice(list(files))]
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(damaged))
            damaged[at : at + dice.choice([0, 1, 8])] = dice.choice(scraps)
        for name, content in files.items():
            author.write(bytes(content), name)
        checked = check_story(author.folder / "mine.yaml")
        if checked.draft:
            advise(checked.draft)
        if checked.story:
            tell_every_cue(checked.story, dice)
            play_a_game(checked.story, dice)
        else:
            refused += 1
            assert any(problem.is_error for problem in checked.problems)
    assert len(seeds) / 5 < refused < len(seeds)
