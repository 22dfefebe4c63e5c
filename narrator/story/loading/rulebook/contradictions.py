"""Refuses rules whose parts contradict each other, or under which a game could be left with no winner."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from narrator.rules.effects import Ability, Learns, Stage, Targets
from narrator.rules.roles import Role, When
from narrator.rules.rulebook import LOVERS, GangStrike, Rulebook, Win
from narrator.story import shipped
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader
from narrator.story.loading.rulebook.roles import Entry, read_word

# The key that is at fault, and what to say.
Faults = Iterator[tuple[str, str]]
_IN_ONE_NIGHT = ("team", "move", "knows", "counts_as", "on_death", "wins", "from_players")
_BY_SIDES = (Win.NO_ENEMIES, Win.OUTLAST, Win.OUTNUMBER)


def read_wins(reader: Reader, rulebook: Rulebook, nodes: Mapping[str, Node]) -> dict[str, Win]:
    """`nodes` are by team."""
    wins = {}
    for team, node in nodes.items():
        if team not in rulebook.teams:
            reader.unknown(node, "team", team, rulebook.teams)
        elif win := read_word(reader, node, Win):
            if fault := _unfit_win(rulebook, team, win):
                reader.error(node, fault)
            else:
                wins[team] = win
    return wins


def _unfit_win(rulebook: Rulebook, team: str, win: Win) -> str | None:
    are_lovers = team == LOVERS and all(role.team != team for role in rulebook.roles.values())
    if are_lovers != (win is Win.LAST_TWO):
        return "Linked lovers, and only they, win as the `last_two`: take this out, or choose another win."
    if win.is_a_feat and team in (rulebook.town, rulebook.gang.team):
        return f"The game can't end once only the {team} side is left: use no_enemies or outnumber."
    return None


def check_roles(reader: Reader, rulebook: Rulebook, entries: Mapping[str, Entry]) -> Rulebook:
    """Where the story's changes don't suit an extra role that it never mentions, that is left out."""
    unfit = []
    for name, role in rulebook.roles.items():
        node, fields = entries[name]
        faults = [*_inheriting(rulebook, role), *_changing(rulebook, role), *_winning(rulebook, role)]
        faults += [*_believing(rulebook, role), *_acting(rulebook, role)]
        if faults and name in rulebook.extras and all(shipped.holds(f.file) for f in fields.values()):
            unfit.append(name)
            continue
        for key, message in [*_other_kind(rulebook, role, fields)] or faults:
            reader.error(fields.get(key, node), message)
    return rulebook.without(unfit)


def _other_kind(rulebook: Rulebook, role: Role, keys: Iterable[str]) -> Faults:
    if not rulebook.one_night:
        if role.move:
            yield "move", "Cards move only in a game of one night: use `does`, or `extends: one-night`."
        return
    for key in keys:
        if key not in _IN_ONE_NIGHT:
            yield key, f"A game of one night has no `{key}`: use {', '.join(_IN_ONE_NIGHT)}."
    is_main = role.team in (rulebook.town, rulebook.gang.team)
    if not is_main and rulebook.all_wins[role.team] is not Win.VOTED_OUT:
        yield "team", "In a game of one night a third side can only win by a vote: add `wins: voted_out`."


def inherited_from(role: Role, roles: Mapping[str, Role]) -> Role | None:
    """The role at the end of the chain of `inherits_from`. None if the chain is a circle."""
    for _ in roles:
        if role.inherits_from is None:
            return role
        role = roles[role.inherits_from]
    return None


def _inheriting(rulebook: Rulebook, role: Role) -> Faults:
    if role.inherits_from is None:
        return
    if role.actions:
        yield "inherits_from", "A role has its own call or an inherited one: keep this or `does`, not both."
    elif (source := inherited_from(role, rulebook.roles)) is None:
        yield "inherits_from", "The roles inherit in a circle: give one of them `does` instead."
    elif not source.actions:
        yield "inherits_from", f"{source.name} has no call to inherit: name a role that has one."


def _changing(rulebook: Rulebook, role: Role) -> Faults:
    if role.when and not role.becomes:
        yield "when", "`when` says when a role becomes another: add `becomes`, with that role."
    if role.can(Ability.FOLLOW) and role.when is not When.MODEL_DIES:
        yield "does", "Following a model changes nothing by itself: add `becomes` and `when: model_dies`."
    if not role.becomes:
        return
    if not role.when:
        yield "becomes", f"Nothing makes this role change: add `when`, with one of {', '.join(When)}."
    elif role.when is When.MODEL_DIES and not role.can(Ability.FOLLOW):
        yield "when", "This role has no model: add `does: follow`."
    elif role.when is When.TARGET_LOST and rulebook.win_of(role.name) is not Win.TARGET_VOTED_OUT:
        yield "when", "This role has no target: add `wins: target_voted_out`."
    elif role.when is When.GANG_GONE and rulebook.in_gang(role.name):
        yield "when", "The gang is never gone while one of its own is in: choose another team or `when`."
    if rulebook.roles[role.becomes].becomes:
        yield "becomes", f"{role.becomes} changes in its turn, which could go on for ever: name another role."
    elif rulebook.is_unique(role.becomes):
        yield "becomes", f"A game has room for only one {role.becomes}: name a role with no call of its own."


def _believing(rulebook: Rulebook, role: Role) -> Faults:
    if not role.believes:
        return
    believed = rulebook.roles[role.believes]
    if role.actions or role.inherits_from or role.becomes or role.knows or rulebook.in_gang(role.name):
        yield (
            "believes",
            "A role that doesn't know itself can't be woken as itself: take this out, or its powers.",
        )
    elif replace(believed, actions=()) != Role(believed.name, rulebook.town) or any(
        action.does.effect.learns is not Learns.YES_OR_NO for action in believed.actions
    ):
        yield (
            "believes",
            f"Nobody could be {believed.name} by mistake for long: name a plain role, or one that checks.",
        )


def _acting(rulebook: Rulebook, role: Role) -> Faults:
    for action in role.actions:
        if (action.targets is Targets.GANG or action.does is Ability.INFECT) and not rulebook.in_gang(
            role.name
        ):
            yield (
                "does",
                f"Only one of the gang knows enough for that: add `counts_as: {rulebook.gang.team}`.",
            )
        if (
            action.does.effect.stage in (Stage.INFECT, Stage.CONVERT)
            and rulebook.gang.strike is GangStrike.BLIND
        ):
            yield "does", "A blind shot would show how many the gang has become: take this role out."
        if action.spells_out and not rulebook.roles.keys() >= set(action.finds):
            yield "finds", "Only roles can be spelled out: name no team here."
        if action.gives and action.gives not in rulebook.roles:
            yield "gives", f"{action.gives} is a team: name one of its roles."
        elif action.gives and rulebook.is_unique(action.gives):
            yield (
                "gives",
                f"A game has room for only one {action.gives}: name a role with no call of its own.",
            )
        elif action.gives and rulebook.win_of(action.gives) is Win.TARGET_VOTED_OUT:
            yield "gives", "A target is given only at the deal: name another role."


def _winning(rulebook: Rulebook, role: Role) -> Faults:
    wins = rulebook.all_wins
    if wins[role.team] is Win.ALL_CHARMED and not any(
        r.team == role.team and r.can(Ability.CHARM) for r in rulebook.roles.values()
    ):
        yield "wins", "This role charms nobody, so it can never win: add `does: charm`."
    if wins[role.side].is_a_feat:
        why = f"The game can't end once only {role.name} is left, who wins only by a vote or a feat"
        yield "counts_as" if role.counts_as else "wins", f"{why}: add `counts_as: {rulebook.town}`."
    elif wins[role.team] in _BY_SIDES and role.team not in rulebook.sides.values():
        yield "counts_as", f"Nobody counts as {role.team}, so that team can never win: take this out."
