"""A role taken from a shipped rulebook into another game, and put on the matching side there."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache

from narrator.rules.rulebook import Rulebook
from narrator.story import shipped
from narrator.story.files.document import Node
from narrator.story.files.folders import yaml_files
from narrator.story.files.reader import Reader, as_id
from narrator.story.loading.rulebook.reading import RulebookFile, read_rulebook
from narrator.story.loading.rulebook.roles import Entry

# The keys whose values are teams, and those whose values are roles. The lists take both.
_TEAM_KEYS, _ROLE_KEYS = (
    ("team", "counts_as"),
    ("looks_like", "inherits_from", "becomes", "believes", "gives"),
)


def borrowed_names(reader: Reader, node: Node | None) -> list[str]:
    return [as_id(text) for text in reader.texts(node)]


@cache
def lenders() -> Mapping[str, RulebookFile]:
    """Every role that can be borrowed, and where from. Each game has its own gang and plain role already."""
    files = filter(None, (read_rulebook(Reader(), path) for path in yaml_files(shipped.RULEBOOKS).values()))
    return {
        name: file
        for file in files
        if not file.rulebook.one_night
        for name in file.rulebook.roles
        if name not in (file.rulebook.plain, file.rulebook.gang.member, file.rulebook.gang.leader)
    }


def borrow(
    reader: Reader, node: Node, names: Collection[str], rulebook: Rulebook, present: Collection[str]
) -> dict[str, Entry]:
    """Each role's keys, as if the story had written them on the line that borrows it."""
    known, entries = lenders(), {}
    for name in names:
        if name in present:
            reader.error(
                node, f"This game has the role {name} already: give it `from_players` under `roles`."
            )
        elif name not in known:
            reader.unknown(node, "role to borrow called", name, known, f"use one of {', '.join(known)}.")
        else:
            entries[name] = Entry(node, _fields(known[name], name, rulebook, [*present, *names], node))
            # A role that it can become comes along, though it is in no deck.
            for later in known[name].rulebook.roles[name].leads_to:
                if later in known and later not in (*present, *names):
                    entries[later] = Entry(
                        node, _fields(known[later], later, rulebook, [*present, *names], node)
                    )
    return entries


def _fields(lender: RulebookFile, name: str, to: Rulebook, present: list[str], at: Node) -> dict[str, Node]:
    book = lender.rulebook
    teams = {book.town: to.town, book.gang.team: to.gang.team}
    roles = {book.plain: to.plain, book.gang.member: to.gang.member}
    for missing in (role for role in book.roles.values() if role.name not in present and role.actions):
        # An apprentice with no seer to follow takes over from whoever does the same work here.
        alike = (r for r in to.roles.values() if r.team == to.town and r.can(missing.actions[0].does))
        roles[missing.name] = next((role.name for role in alike), missing.name)

    def moved(key: str, node: Node) -> Node:
        names: Mapping[str, str] = teams if key in _TEAM_KEYS else roles if key in _ROLE_KEYS else {}
        words = [as_id(text) for text in Reader().texts(node)]
        if key in ("finds", "knows", "senses"):
            names = roles | teams
            words = [word for word in words if word in teams or names.get(word, word) in present]
        return replace(at, key=key, value=", ".join(names.get(word, word) for word in words))

    return {key: moved(key, node) for key, node in lender.entries[name].fields.items()}
