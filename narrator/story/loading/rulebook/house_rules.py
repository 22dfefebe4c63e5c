"""What a story changes in its rulebook: the roles, the options' defaults and the decks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from narrator.rules.rulebook import Preset, Rulebook
from narrator.story.files.reader import Reader, as_id
from narrator.story.loading import keys
from narrator.story.loading.layers import Layer
from narrator.story.loading.nouns import is_left_out, noun_fields
from narrator.story.loading.rulebook.borrowing import borrow, borrowed_names, lenders
from narrator.story.loading.rulebook.contradictions import inherited_from
from narrator.story.loading.rulebook.decks import Deck, check_decks, first_with_room, read_decks, with_role
from narrator.story.loading.rulebook.reading import RulebookFile, find_rulebook, read_rules, with_wins
from narrator.story.loading.rulebook.roles import Entry, read_roles

# With another of these it would be another role, and the inherited lines about it would be wrong.
_DEFINING = ("team", "does", "actions", "finds", "inherits_from", "counts_as", "wins")


def story_rulebook(reader: Reader, chain: Sequence[Layer]) -> Rulebook | None:
    if (file := find_rulebook(reader, chain[0].fields["rulebook"])) is None:
        return None
    borrowed = [name for layer in chain for name in borrowed_names(reader, layer.fields.get("borrow"))]
    own = _own_keys(reader, chain)
    kept = file.rulebook.without(own.intersection(file.rulebook.extras))
    file = RulebookFile(kept, file.fields, {name: file.entries[name] for name in kept.roles})
    offered = _offered(reader, chain, own, borrowed)
    entries, errors = _role_entries(reader, chain, file, offered, borrowed), reader.error_count
    roles = read_roles(reader, entries)
    # New roles are called last at night, and the plain role closes every list of cards.
    roles[file.rulebook.plain] = roles.pop(file.rulebook.plain)
    extras = [
        name
        for name in borrowed
        if name in roles and name in lenders() and name in lenders()[name].rulebook.extras
    ]
    rulebook = replace(
        file.rulebook, roles=roles, extras=tuple(n for n in (*kept.extras, *extras, *offered) if n in roles)
    )
    if reader.error_count == errors:
        rulebook = with_wins(reader, rulebook, file.fields, entries)

    options: dict[str, str] = {}
    for layer in chain:
        options |= read_rules(reader, layer.fields.get("rules"), rulebook.options)
    decks = _decks(reader, chain, file, rulebook, entries)
    rulebook = _with_own(rulebook, options, {size: decks[size].cards for size in sorted(decks)})
    # Planning the calls of roles that inherit in a circle would never end.
    if all(inherited_from(role, roles) for role in roles.values()):
        check_decks(reader, rulebook, decks)
    return rulebook


def _own_keys(reader: Reader, chain: Sequence[Layer]) -> set[str]:
    """An extra role gives way where a story has its key for a role or a word of its own."""
    taken: set[str] = set()
    for layer in chain:
        taken |= reader.by_id(layer.fields.get("words")).keys()
        for name, node in reader.by_id(layer.fields.get("roles")).items():
            if isinstance(node.value, dict) and "team" in map(as_id, node.value):
                taken.add(name)
    return taken


def _offered(reader: Reader, chain: Sequence[Layer], own: set[str], borrowed: Sequence[str]) -> list[str]:
    """One that a story also borrows is no longer only on offer."""
    names = (name for layer in chain for name in borrowed_names(reader, layer.fields.get("offers")))
    later = {name: file.rulebook.roles[name].leads_to for name, file in lenders().items()}
    return [n for n in dict.fromkeys(names) if n not in borrowed and own.isdisjoint([n, *later.get(n, ())])]


def _role_entries(
    reader: Reader,
    chain: Sequence[Layer],
    file: RulebookFile,
    offered: Sequence[str],
    borrowed: Sequence[str],
) -> dict[str, Entry]:
    """Every role's keys, with each story's laid over those that it inherits."""
    rulebook = file.rulebook
    entries = {name: Entry(node, dict(fields)) for name, (node, fields) in file.entries.items()}
    for layer in chain:
        if offers := layer.fields.get("offers"):
            names = [
                name for name in borrowed_names(reader, offers) if name in offered and name not in entries
            ]
            entries |= borrow(reader, offers, names, rulebook, [*entries, *borrowed])
        if loans := layer.fields.get("borrow"):
            entries |= borrow(reader, loans, borrowed_names(reader, loans), rulebook, entries)
        for name, node in reader.by_id(layer.fields.get("roles")).items():
            fields = {k: v for k, v in noun_fields(reader, node, keys.ROLE).items() if k in keys.NEW_ROLE}
            for key in _DEFINING if name in rulebook.roles else ():
                if value := fields.pop(key, None):
                    cure = "make a new role for that, or change `decks`."
                    reader.error(value, f"The rulebook's own role {name} can't be given `{key}`: {cure}")
            if name in entries:
                entries[name].fields.update(fields)
            elif fields:
                entries[name] = Entry(node, fields)
            else:
                usual = ", ".join(role for role in entries if role not in offered)
                cure = f"use one of {usual}, `borrow` it, or give it a `team` to make a new one."
                reader.unknown(node, "role", name, entries, cure)
    added = [name for name in entries if name not in (*rulebook.roles, *offered)]
    for name in added:
        # A misspelt team would otherwise make a new team, with this role alone against everyone.
        team_node = entries[name].fields.get("team")
        team = as_id(reader.text(team_node))
        if team_node and team and team not in (*rulebook.teams, *added, *offered):
            cure = f"use one of {', '.join(rulebook.teams)}, or {name} if it plays alone."
            reader.unknown(team_node, "team", team, rulebook.teams, cure)
    return entries


def _decks(
    reader: Reader,
    chain: Sequence[Layer],
    file: RulebookFile,
    rulebook: Rulebook,
    entries: Mapping[str, Entry],
) -> dict[int, Deck]:
    decks, borrowed = read_decks(reader, file.fields["decks"], rulebook), []
    for layer in chain:
        borrowed += borrowed_names(reader, layer.fields.get("borrow"))
        for name, node in reader.by_id(layer.fields.get("roles")).items():
            if name == rulebook.plain and is_left_out(node):
                reader.error(node, f"Every deck is filled up with {name}: give it a name, or take this out.")
            elif name in rulebook.roles and is_left_out(node):
                decks = {size: Deck({**deck.cards, name: 0}, node) for size, deck in decks.items()}
        decks |= read_decks(reader, layer.fields.get("decks"), rulebook)
    # A role that is on offer, or that others lead to, needs no place in a deck.
    reached = {name for role in rulebook.roles.values() for name in role.leads_to}
    reached = reached.union(rulebook.extras).difference(borrowed)
    for name, role in rulebook.roles.items():
        node, fields = entries[name]
        if "from_players" in fields:
            if size := reader.whole_number(fields["from_players"], 1, rulebook.most_players):
                decks = with_role(decks, role, max(size, rulebook.fewest_players), fields["from_players"])
        elif name in file.entries or any(name in deck.cards for deck in decks.values()) or name in reached:
            continue
        elif name in borrowed and (size := first_with_room(decks, role, rulebook.most_players)):
            decks = with_role(decks, role, size, node)
        else:
            reader.warn(node, f"The role {name} is in no deck, so only --roles deals it: add `from_players`.")
    return decks


def _with_own(
    rulebook: Rulebook, options: Mapping[str, str], decks: Mapping[int, Mapping[str, int]]
) -> Rulebook:
    """What a story has chosen holds under every preset and way: its writer never saw their decks."""
    same_decks = decks == rulebook.decks
    presets = {
        name: Preset({**preset.options, **options}, preset.decks if same_decks else {})
        for name, preset in rulebook.presets.items()
    }
    return replace(
        rulebook,
        options={**rulebook.options, **options},
        own_options=tuple(options),
        decks=decks,
        simple_decks=rulebook.simple_decks if same_decks else {},
        presets=presets,
    )
