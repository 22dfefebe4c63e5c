"""The settings that describe a table's usual game: all that can also be chosen by voice."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from narrator.errors import BadInput
from narrator.rules.options import ALLOWED, RETIRED, read_option
from narrator.rules.ways import Way
from narrator.storage.player_lists import listed_names, read_players
from narrator.story import limits
from narrator.story.files.document import Node
from narrator.story.files.reader import NO, YES, Reader, as_id

# More than any rulebook seats. The story's own limits are checked once it is known.
_MOST_PLAYERS = 99


@dataclass(frozen=True)
class TableSettings:
    story: str | None = None
    # A name, or None, for each seat.
    players: tuple[str | None, ...] = ()
    secrets: Way | None = None
    # The whole deck, as with --roles. Here and below, a role has the rulebook's name or the story's.
    roles: Mapping[str, int] | None = None
    # Changes to whichever deck the number of players calls for.
    with_roles: tuple[str, ...] = ()
    without_roles: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict)


def read_table_settings(reader: Reader, nodes: Mapping[str, Node]) -> TableSettings:
    roles = {
        name: reader.whole_number(count, 0, _MOST_PLAYERS) or 0
        for name, count in _pairs(reader, nodes.get("roles"), unless_given="1")
    }
    # Whether a keypad replies with a light goes by the device.
    secrets = reader.choice(nodes.get("secrets"), [way for way in Way if way is not Way.LIGHT])
    return TableSettings(
        reader.text(nodes.get("story"), limits.LINE_LETTERS) or None,
        _players(reader, nodes["players"]) if "players" in nodes else (),
        Way(secrets) if secrets else None,
        roles or None,
        _roles(reader, nodes.get("with_roles")),
        _roles(reader, nodes.get("without_roles")),
        _rules(reader, nodes.get("rules")),
    )


def _players(reader: Reader, node: Node) -> tuple[str | None, ...]:
    texts = [reader.text(item, limits.LINE_LETTERS) for item in reader.items(node)]
    try:
        players = (
            read_players(texts[0]) if len(texts) == 1 and texts[0] else listed_names(filter(None, texts))
        )
    except BadInput as mistake:
        reader.error(node, str(mistake))
        return ()
    if isinstance(players, int):
        return (None,) * (reader.whole_number(replace(node, value=str(players)), 1, _MOST_PLAYERS) or 0)
    return players


def _roles(reader: Reader, node: Node | None) -> tuple[str, ...]:
    try:
        return listed_names(reader.texts(node))
    except BadInput:
        # `check_role_names` says that no story has it.
        return reader.texts(node)


def _rules(reader: Reader, node: Node | None) -> dict[str, str]:
    rules = {}
    for written, value in _pairs(reader, node, unless_given="yes"):
        name, text = as_id(written), reader.text(value).lower()
        if name in RETIRED:
            continue
        if name not in ALLOWED:
            reader.unknown(value, "rule", written, ALLOWED)
        elif text:
            if "yes" in ALLOWED[name] and text in YES + NO:
                text = "yes" if text in YES else "no"
            try:
                read_option(name, text)
            except BadInput as mistake:
                reader.error(value, str(mistake))
            rules[name] = text
    return rules


def _pairs(reader: Reader, node: Node | None, unless_given: str) -> Iterator[tuple[str, Node]]:
    """From `name: value` lines, with or without dashes, or from `name=value` as the flags take it."""
    for item in reader.items(node):
        if isinstance(item.value, dict):
            yield from item.value.items()
            continue
        for text in reader.texts(item):
            name, *value = re.split(r"\s*[=:]\s*", text, maxsplit=1)
            yield name, replace(item, key=name, value=value[0] if value else unless_given)
