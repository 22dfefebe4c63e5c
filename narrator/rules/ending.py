"""Who has won, from the counts of living roles alone."""

from collections.abc import Mapping

from narrator.rules.calls import plan_calls
from narrator.rules.effects import Ability
from narrator.rules.events import Over
from narrator.rules.options import Options
from narrator.rules.roles import Action, Role
from narrator.rules.rulebook import DRAW, Rulebook, Win

# Any other effect, like any trait, may turn a duel, which is then played out.
_FORESEEABLE = (Ability.STRIKE, Ability.PROTECT, Ability.CHECK, Ability.IDENTIFY)


def winner(
    rulebook: Rulebook,
    options: Options,
    living: Mapping[str, int],
    mixed_couple: bool = False,
    martyrs: str | None = None,
) -> str | None:
    """`mixed_couple`: two lovers from different sides both live. `martyrs`: a team that was voted out."""
    sizes: dict[str, int] = {}
    for role, count in living.items():
        if count:
            side = rulebook.sides[role]
            sizes[side] = sizes.get(side, 0) + count
    everyone = sum(sizes.values())
    if everyone == 0:
        return DRAW
    mixed_couple = mixed_couple and len(sizes) > 1

    for team, win in rulebook.all_wins.items():
        size = sizes.get(team, 0)
        match win:
            case Win.NO_ENEMIES:
                has_won = size == everyone
            case Win.OUTNUMBER:
                half_will_do = options.gang_wins == "half" or size == sizes.get(rulebook.town) == 1
                has_won = not mixed_couple and (
                    2 * size > everyone or (2 * size == everyone and half_will_do)
                )
            case Win.OUTLAST:
                has_won = size == everyone or (size == 1 == living.get(rulebook.plain) and everyone == 2)
            case Win.LAST_TWO:
                has_won = mixed_couple and everyone == 2
            case Win.VOTED_OUT:
                has_won = team == martyrs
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
