"""Reads a rulebook file."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from narrator.errors import BadInput
from narrator.rules.options import ALLOWED, RETIRED, read_option
from narrator.rules.rulebook import PARTY, DawnNews, DayTalk, Gang, GangStrike, HandsVote, Preset, Rulebook
from narrator.story import limits, shipped
from narrator.story.files.document import Node
from narrator.story.files.folders import name_of, yaml_beside, yaml_files
from narrator.story.files.reader import NO, YES, Reader
from narrator.story.loading import keys
from narrator.story.loading.rulebook.contradictions import check_roles, read_wins
from narrator.story.loading.rulebook.decks import check_decks, read_decks
from narrator.story.loading.rulebook.roles import Entry, read_roles
from narrator.story.text import quoted
from narrator.suggestions import suggest

FEWEST_PLAYERS = 3
# On a keypad, the next numbers stand for the middle cards.
MOST_IN_ONE_NIGHT = 10
_REQUIRED = ("players", "town", "gang", "plain", "roles", "decks")
# Required, but for a game of one night, which has no use for them.
_PROCEDURES = ("day", "hands", "dawn")
_OPTIONAL = (
    "rules",
    "wins",
    "simple_decks",
    "fixed_deck",
    "fouls",
    "protests",
    "introduced",
    "presets",
    "extra_roles",
)
_GANG = ("team", "member", "leader", "strike", "spares_own")


class RulebookFile(NamedTuple):
    rulebook: Rulebook
    # As they are written, for a story to add to and for errors to point at.
    fields: dict[str, Node]
    entries: dict[str, Entry]


def find_rulebook(reader: Reader, node: Node) -> RulebookFile | None:
    """The rulebook that a story names."""
    name, known = reader.text(node), yaml_files(shipped.RULEBOOKS)
    path = known.get(name.lower()) or yaml_beside(node.file, name)
    if path is None:
        if name:
            reader.error(node, f"There is no rulebook {quoted(name)} here: {suggest(name.lower(), known)}")
        return None
    return read_rulebook(reader, path)


def read_rulebook(reader: Reader, path: Path) -> RulebookFile | None:
    errors = reader.error_count
    root = reader.open(path)
    is_one_night = root and isinstance(root.value, dict) and reader.flag(root.value.get("one_night"))
    required = _REQUIRED if is_one_night else _REQUIRED + _PROCEDURES
    fields = reader.fields(root, (*_REQUIRED, *_PROCEDURES, *_OPTIONAL, "one_night"), required)
    if any(key not in fields for key in required):
        return None
    nodes = reader.by_id(fields["roles"]) | reader.by_id(fields.get("extra_roles"))
    entries = {name: Entry(node, reader.fields(node, keys.ABILITIES)) for name, node in nodes.items()}
    rulebook = _read(reader, name_of(path), fields, entries)
    rulebook = replace(rulebook, extras=tuple(reader.by_id(fields.get("extra_roles"))))
    if reader.error_count == errors:
        rulebook = with_wins(reader, rulebook, fields, entries)
    rulebook = _with_decks(reader, rulebook, fields)
    return RulebookFile(rulebook, fields, entries) if reader.error_count == errors else None


def with_wins(
    reader: Reader, rulebook: Rulebook, fields: Mapping[str, Node], entries: Mapping[str, Entry]
) -> Rulebook:
    """Its wins are the last part that its roles must agree with, so the roles are checked here."""
    nodes = reader.by_id(fields.get("wins"))
    for name, role in rulebook.roles.items():
        if not (node := entries[name].fields.get("wins")):
            continue
        if role.team in (rulebook.town, rulebook.gang.team):
            reader.error(node, f"{name} wins with {role.team}: for a win of its own, write `team: {name}`.")
        elif reader.text(nodes.setdefault(role.team, node)) != reader.text(node):
            reader.error(node, f"The {role.team} team wins in another way already: keep one of the two.")
    errors = reader.error_count
    rulebook = replace(rulebook, wins=read_wins(reader, rulebook, nodes))
    return check_roles(reader, rulebook, entries) if reader.error_count == errors else rulebook


def _read(reader: Reader, name: str, fields: dict[str, Node], entries: Mapping[str, Entry]) -> Rulebook:
    players = reader.fields(fields["players"], ("fewest", "most", "most_with_codes"), ("fewest", "most"))
    one_night = reader.flag(fields.get("one_night"))
    limit = MOST_IN_ONE_NIGHT if one_night else limits.PLAYERS
    fewest = reader.whole_number(players.get("fewest"), FEWEST_PLAYERS, limit) or FEWEST_PLAYERS
    most = reader.whole_number(players.get("most"), fewest, limit) or limit
    roles = read_roles(reader, entries)
    teams = dict.fromkeys(role.team for role in roles.values())
    town = reader.choice(fields["town"], teams) or ""
    gang = reader.fields(fields["gang"], _GANG, ("team", "member"))
    gang_team = reader.choice(gang.get("team"), [team for team in teams if team != town]) or ""
    members = [role.name for role in roles.values() if role.team == role.side == gang_team]
    plains = [role.name for role in roles.values() if role.team == role.side == town and not role.has_call]
    member = reader.choice(gang.get("member"), members) or ""
    return Rulebook(
        name=name,
        fewest_players=fewest,
        most_players=most,
        most_with_codes=reader.whole_number(players.get("most_with_codes"), fewest, most),
        town=town,
        gang=Gang(
            gang_team,
            member,
            reader.choice(gang.get("leader"), [role for role in members if role != member]),
            GangStrike(reader.choice(gang.get("strike"), tuple(GangStrike)) or GangStrike.TOGETHER),
            reader.flag(gang.get("spares_own")),
        ),
        plain=reader.choice(fields["plain"], plains) or "",
        roles=roles,
        decks={},
        options=read_rules(reader, fields.get("rules"), ALLOWED),
        day=DayTalk(reader.choice(fields.get("day"), tuple(DayTalk)) or DayTalk.DISCUSSION),
        hands=HandsVote(reader.choice(fields.get("hands"), tuple(HandsVote)) or HandsVote.NOMINATIONS),
        dawn=DawnNews(reader.choice(fields.get("dawn"), tuple(DawnNews)) or DawnNews.VICTIM),
        fixed_deck=reader.flag(fields.get("fixed_deck")),
        fouls=reader.flag(fields.get("fouls")),
        protests=reader.flag(fields.get("protests")),
        one_night=one_night,
        introduced=tuple(reader.choice(role, roles) or "" for role in reader.items(fields.get("introduced"))),
    )


def _with_decks(reader: Reader, rulebook: Rulebook, fields: dict[str, Node]) -> Rulebook:
    presets = reader.fields(fields["presets"], (PARTY,)) if "presets" in fields else {}
    return replace(
        rulebook,
        decks=_read_table(reader, fields["decks"], rulebook),
        simple_decks=_other_table(reader, fields.get("simple_decks"), rulebook),
        presets={name: _read_preset(reader, node, rulebook) for name, node in presets.items()},
    )


def _read_table(reader: Reader, node: Node, rulebook: Rulebook) -> dict[int, Mapping[str, int]]:
    decks = {size: deck.cards for size, deck in read_decks(reader, node, rulebook).items()}
    if rulebook.fewest_players not in decks:
        reader.error(node, f"There is no deck for {rulebook.fewest_players} players: add one.")
    return decks


def _other_table(reader: Reader, node: Node | None, rulebook: Rulebook) -> dict[int, Mapping[str, int]]:
    """A table that no story adds to, so it can be checked at once."""
    if node is None:
        return {}
    decks = _read_table(reader, node, rulebook)
    if not reader.error_count:
        check_decks(reader, replace(rulebook, decks=decks), read_decks(reader, node, rulebook))
    return decks


def _read_preset(reader: Reader, node: Node, rulebook: Rulebook) -> Preset:
    fields = reader.fields(node, ("rules", "decks"))
    options = read_rules(reader, fields.get("rules"), rulebook.options)
    played = replace(rulebook, options={**rulebook.options, **options})
    return Preset(options, _other_table(reader, fields.get("decks"), played))


def read_rules(reader: Reader, node: Node | None, known: Collection[str]) -> dict[str, str]:
    rules = {}
    for name, value in reader.by_id(node).items():
        if name in RETIRED:
            reader.retired(value, f"The rule {name}")
        elif name not in known:
            reader.error(value, f"This game has no rule {quoted(name)}: {suggest(name, known)}")
        elif text := reader.text(value).lower():
            if "yes" in ALLOWED[name] and text in YES + NO:
                text = "yes" if text in YES else "no"
            try:
                read_option(name, text)
                rules[name] = text
            except BadInput as fault:
                reader.error(value, str(fault))
    return rules
