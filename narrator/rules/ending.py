"""Who has won, from the counts of living roles alone."""

from collections.abc import Mapping

from narrator.rules.options import Options
from narrator.rules.rulebook import DRAW, Rulebook


def winner(rulebook: Rulebook, options: Options, living: Mapping[str, int]) -> str | None:
    """Tested in a fixed order, so that there is exactly one result."""
    teams: dict[str, int] = {}
    for role, count in living.items():
        if count:
            team = rulebook.roles[role].team
            teams[team] = teams.get(team, 0) + count
    everyone = sum(teams.values())
    town = teams.pop(rulebook.town, 0)
    gang = teams.pop(rulebook.gang.team, 0)

    if everyone == 0:
        return DRAW
    if town == everyone:
        return rulebook.town
    for team, loners in teams.items():
        if loners == everyone or (everyone == 2 and living.get(rulebook.plain) == 1):
            return team
    if 2 * gang > everyone or (2 * gang == everyone and (options.gang_wins == "half" or town == gang == 1)):
        return rulebook.gang.team
    return None
