"""Reads roles: a team, actions and traits, from a rulebook's keys or a story's."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from narrator.rules.effects import Ability, Stage, Targets
from narrator.rules.roles import Action, Move, Nights, OnDeath, Role, Survives, When
from narrator.rules.rulebook import DRAW
from narrator.story import limits
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader, as_id
from narrator.story.loading import keys
from narrator.story.text import quoted
from narrator.suggestions import closest, suggest

_Word = TypeVar("_Word", bound=StrEnum)

ID = re.compile(r"[^\W\d]\w{0,39}")
# These mean something else in a line.
_TAKEN = ("gang", "town", "role", "roles", "team", "player", "players", "count")
_REPEATABLE = {does for does in Ability if does.effect.stage is not Stage.BOND}
_CHECKS = {Ability.CHECK, Ability.SNIFF}
# These keys of an action fit only some effects: which, and what to say to a writer who gives one to another.
_ONLY_FOR = {
    "finds": (_CHECKS, "Only a check finds anything: add `does: check`, or take this out."),
    "spells_out": (
        {Ability.CHECK},
        "Only a check has replies to spell out: add `does: check`, or take this out.",
    ),
    "gives": ({Ability.RECRUIT}, "Only a recruiter gives a role: add `does: recruit`, or take this out."),
    "marker": ({Ability.PROTECT}, "Only a protector has a marker: add `does: protect`, or take this out."),
    "scares": (
        {does for does in _REPEATABLE if does.effect.stage not in (Stage.HEAL, Stage.INFECT, Stage.POISON)},
        "A role scares by visiting someone: add `does`, with a check, say, or take this out.",
    ),
    **{
        key: (
            _REPEATABLE,
            f"`{key}` is for a choice that comes round again, and this role has none: take it out.",
        )
        for key in ("nights", "uses", "repeat")
    },
    "targets": (set(Ability), "This role chooses nobody: add `does`, or take this out."),
}


class Entry(NamedTuple):
    node: Node
    fields: dict[str, Node]


def read_roles(reader: Reader, entries: Mapping[str, Entry]) -> dict[str, Role]:
    accepted: dict[str, dict[str, Node]] = {}
    for name, (node, fields) in entries.items():
        if not ID.fullmatch(name) or name in _TAKEN:
            reader.error(node, f"A role can't be filed under {quoted(name)}: use another short word.")
        elif len(accepted) >= limits.ROLES:
            reader.error(node, f"There are too many roles: keep it to {limits.ROLES}.")
            break
        elif "team" not in fields:
            reader.error(node, f"The role {name} has no `team`: add the one that it wins with.")
        else:
            accepted[name] = fields
    team_of = {name: _team(reader, fields["team"]) for name, fields in accepted.items()}
    teams = list(dict.fromkeys(team_of.values()))
    known = list(dict.fromkeys([*teams, *accepted]))
    roles = {}
    for name, fields in accepted.items():
        others = [other for other in accepted if other != name]
        votes = reader.whole_number(fields.get("votes"), 0, limits.VOTES)
        roles[name] = Role(
            name,
            team_of[name],
            _role_actions(reader, fields, known),
            inherits_from=reader.choice(fields.get("inherits_from"), others),
            looks_like=reader.choice(fields.get("looks_like"), others),
            counts_as=reader.choice(fields.get("counts_as"), [t for t in teams if t != team_of[name]]),
            knows=_teams_and_roles(reader, fields.get("knows"), known, "know"),
            peeks=reader.flag(fields.get("peeks")),
            votes=1 if votes is None else votes,
            survives=read_word(reader, fields.get("survives"), Survives),
            on_death=read_word(reader, fields.get("on_death"), OnDeath),
            becomes=reader.choice(fields.get("becomes"), others),
            when=read_word(reader, fields.get("when"), When),
            believes=reader.choice(fields.get("believes"), others),
            senses=_teams_and_roles(reader, fields.get("senses"), known, "sense"),
            leaves_on_tie=reader.flag(fields.get("leaves_on_tie")),
            move=read_word(reader, fields.get("move"), Move),
        )
    return roles


def read_word(reader: Reader, node: Node | None, kind: type[_Word]) -> _Word | None:
    """One word of the closed vocabulary. A word that is like none of them gets them all explained."""
    if node is None or not (text := reader.text(node)):
        return None
    words = [word.value for word in kind]
    if as_id(text) in words:
        return kind(as_id(text))
    explained = ", ".join(f"{word} ({meaning})" for word, meaning in keys.MEANINGS[kind].items())
    cure = suggest(as_id(text), words) if closest(as_id(text), words) else f"use one of {explained}."
    reader.error(node, f"`{node.key}` can't be {quoted(text)}: {cure}")
    return None


def _team(reader: Reader, node: Node) -> str:
    team = as_id(reader.text(node))
    if team and (team == DRAW or not ID.fullmatch(team)):
        reader.error(node, f"A team can't be filed under {quoted(team)}: use another short word.")
    return team


def _teams_and_roles(reader: Reader, node: Node | None, known: list[str], verb: str) -> tuple[str, ...]:
    names = tuple(map(as_id, reader.texts(node)))
    for name in names:
        if node and name not in known:
            reader.error(node, f"There is no team or role {quoted(name)} to {verb}: {suggest(name, known)}")
    return names


def _role_actions(reader: Reader, fields: dict[str, Node], known: list[str]) -> tuple[Action, ...]:
    if "actions" not in fields:
        actions = _actions(reader, fields, known)
    else:
        for key in fields.keys() & keys.ACTION.keys():
            reader.error(fields[key], f"This role has `actions`: move `{key}` into one of them.")
        listed = (reader.fields(item, keys.ACTION, ["does"]) for item in reader.items(fields["actions"]))
        actions = [action for item in listed for action in _actions(reader, item, known)]
    if len({action.does for action in actions}) < len(actions):
        node = fields.get("actions") or fields["does"]
        reader.error(node, "A role can do each thing only once a night: take the second one out.")
    return tuple(actions)


def _actions(reader: Reader, fields: dict[str, Node], known: list[str]) -> list[Action]:
    """One for each effect under `does`. The other keys go to those of them that they fit."""
    words = [read_word(reader, node, Ability) for node in _listed(reader, fields.get("does"))]
    effects = [word for word in words if word]
    if len(effects) < len(words):
        return []
    actions = [_action(reader, does, fields, known) for does in effects]
    for key, (fitting, message) in _ONLY_FOR.items():
        is_off = key in fields and key in ("scares", "marker", "spells_out") and not reader.flag(fields[key])
        if key in fields and not is_off and fitting.isdisjoint(effects):
            reader.error(fields[key], message)
    return actions


def _listed(reader: Reader, node: Node | None) -> list[Node]:
    """Each word of `[heal, poison]` or of `heal, poison`."""
    return [Node(text, node.file, node.line, node.key) for text in reader.texts(node)] if node else []


def _action(reader: Reader, does: Ability, all_fields: dict[str, Node], known: list[str]) -> Action:
    fields = {key: node for key, node in all_fields.items() if key in _ONLY_FOR and does in _ONLY_FOR[key][0]}
    action = Action(
        does,
        finds=_teams_and_roles(reader, fields.get("finds"), known, "find"),
        scares=reader.flag(fields.get("scares")),
        marker=reader.flag(fields.get("marker")),
        nights=read_word(reader, fields.get("nights"), Nights) or Nights.EVERY,
        uses=reader.whole_number(fields.get("uses"), 1, limits.USES),
        targets=read_word(reader, fields.get("targets"), Targets),
        repeat=reader.flag(fields["repeat"]) if "repeat" in fields else None,
        spells_out=reader.flag(fields.get("spells_out")),
        gives=reader.choice(fields.get("gives"), known),
    )
    if does is Ability.RECRUIT and "gives" not in fields:
        reader.error(all_fields["does"], "A recruit must get a role: add `gives`, with that role.")
    if does is Ability.ALERT and action.targets not in (None, Targets.SELF):
        reader.error(fields["targets"], "A role goes on alert by choosing itself: take this out.")
    if does in _CHECKS and not action.finds:
        cure = "add `finds`, with a team or a role."
        reader.error(all_fields["does"], f"A check must look for something: {cure}")
    if action.targets is Targets.SELF and not (does.effect.helps or does is Ability.ALERT):
        reader.error(fields["targets"], f"A role can't {does} only itself: use others or anyone.")
    return action
