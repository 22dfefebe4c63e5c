"""Who has won, from the counts of living roles alone."""

from collections.abc import Collection, Mapping

from narrator.rules.calls import plan_calls
from narrator.rules.effects import Ability
from narrator.rules.events import Over
from narrator.rules.options import Options
from narrator.rules.roles import Action, Role
from narrator.rules.rulebook import DRAW, Rulebook, Win

# Any other effect, like any trait, may turn a duel, which is then played out.
_FORESEEABLE = (Ability.STRIKE, Ability.PROTECT, Ability.CHECK, Ability.IDENTIFY)
_HOLDS_OUT = (Win.ALONE, Win.LAST_STANDING)


def winner(
    rulebook: Rulebook,
    options: Options,
    living: Mapping[str, int],
    mixed_couple: bool = False,
    feats: Collection[str] = (),
) -> str | None:
    """`mixed_couple`: two lovers from different sides both live. `feats`: teams that did their own thing."""
    sizes: dict[str, int] = {}
    members: dict[str, int] = {}
    for role, count in living.items():
        if count:
            side, team = rulebook.sides[role], rulebook.roles[role].team
            members[team] = members.get(team, 0) + count
            sizes[side] = sizes.get(side, 0) + count
    everyone = sum(sizes.values())
    if everyone == 0:
        return DRAW
    mixed_couple = mixed_couple and len(sizes) > 1
    wins = rulebook.all_wins
    killers = [team for team in members if wins[team] in _HOLDS_OUT]

    for team, win in wins.items():
        size = sizes.get(team, 0)
        if not (size or team in members or team in feats or mixed_couple):
            # Most of a rulebook's teams are in no one game.
            continue
        match win:
            case Win.NO_ENEMIES:
                has_won = size == everyone and not killers
            case Win.OUTNUMBER if options.gang_wins == "all":
                content = (o == team or o in feats or wins[o] is Win.SURVIVE for o in members)
                has_won = size > 0 and not mixed_couple and all(content)
            case Win.OUTNUMBER:
                half_will_do = options.gang_wins == "half" or size == sizes.get(rulebook.town) == 1
                has_won = not (mixed_couple or killers) and (
                    2 * size > everyone or (2 * size == everyone and half_will_do)
                )
            case Win.OUTLAST:
                has_won = size == everyone or (size == 1 == living.get(rulebook.plain) and everyone == 2)
            case Win.LAST_TWO:
                has_won = mixed_couple and everyone == 2
            case Win.VOTED_OUT | Win.ALL_CHARMED:
                has_won = team in feats
            case Win.ALONE:
                has_won = members.get(team) == everyone
            case Win.LAST_STANDING:
                rivals = [other for other in killers if wins[other] is win and other != team]
                has_won = team in members and (members[team] == everyone or (everyone == 2 and not rivals))
            case _:
                has_won = False
        if has_won:
            return team
    return None


def decided_duel(rulebook: Rulebook, options: Options, living: Mapping[str, int]) -> Over | None:
    """How two enemies must end, if each plays to win. Every vote between them is a tie, so nights decide."""
    pair = {role: count for role, count in living.items() if count}
    if list(pair.values()) != [1, 1] or not all(_is_foreseeable(rulebook, role) for role in pair):
        return None
    powers: dict[str, set[Ability]] = {role: set() for role in pair}
    for call in plan_calls(rulebook, options, pair):
        if not pair.keys() & set(call.after):
            powers[next(filter(rulebook.in_gang, pair)) if call.gang else call.role].add(call.does)
    guarded = [role for role in pair if Ability.PROTECT in powers[role] and options.self_protect]
    strikers = [role for role in pair if Ability.STRIKE in powers[role]]
    if guarded and (len(strikers) == 2 or options.stalemate == 1):
        # One night's protection may be enough, so the timing matters.
        return None
    if not strikers or (guarded and options.repeat_protect):
        return Over(DRAW, stalemate=True, duel=True)
    return Over(rulebook.roles[strikers[0]].team if len(strikers) == 1 else DRAW, duel=True)


def _is_foreseeable(rulebook: Rulebook, name: str) -> bool:
    role = rulebook.roles[name]
    if role.inherits_from and not _is_foreseeable(rulebook, role.inherits_from):
        return False
    return role == Role(name, role.team, role.actions, role.inherits_from, role.looks_like) and all(
        action.does in _FORESEEABLE
        and action == Action(action.does, action.finds, action.scares, action.marker)
        for action in role.actions
    )
