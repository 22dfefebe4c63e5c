"""The facts that a story's lines can go by. They come from the public view, so no line can leak by them."""

from collections.abc import Mapping

from narrator.rules.events import WhySpared
from narrator.rules.setup import Setup
from narrator.script.plan import Plan
from narrator.script.public_view import Left, PastVote, Phase, Scene

FEW = 5
# Somebody lost the vote, or the table never got one.
_NOT_MERCY = (None, WhySpared.DAY_OFF, WhySpared.CANCELLED)


def hindsight(plan: Plan, scene: Scene, player: object) -> Mapping[str, object]:
    """Those of `story.facts` that hold or have a value, for a line about this player or about none."""
    setup, tale = plan.setup, plan.tale
    out = [departure.seat for departure in scene.departures]
    how = next((departure.how for departure in scene.departures if departure.seat == player), None)
    votes = [vote for vote in scene.past_votes if vote.day > 1 or setup.options.first_vote][::-1]
    wrong = [_was_wrong(plan, scene, vote) for vote in votes[:2]]
    voted_out = [seat for vote in votes[:1] for seat in vote.lost if seat in out]
    vote_days = [departure.day for departure in scene.left(Left.BY_VOTE)]
    taken = [departure.seat for departure in scene.left(Left.AT_NIGHT) if departure.day == scene.number]
    is_first = player is not None and out in ([], [player])
    # A hidden card, or a change of side, would make any count of the gang a guess.
    shown = [scene.shown[seat] for seat in out if seat in scene.shown]
    can_count = len(shown) == len(out) and not (setup.changing or setup.anyone_may_change or scene.result)
    gang = setup.gang_size - sum(map(setup.rulebook.in_gang, shown))
    # While a loner or a helper is in, the gang's number doesn't say how near the end is.
    others = [role for role in setup.deck if _is_honest(setup, role) is None]
    is_two_sided = can_count and all(shown.count(role) == setup.deck[role] for role in others)
    others_by_morning = len(scene.alive) - gang - 2
    is_before_vote = scene.phase is Phase.DAY and all(vote.day < scene.number for vote in votes)
    found = {
        "wrong_vote": wrong[:1] == [True],
        "wrong_again": wrong == [True, True],
        "right_vote": wrong[:1] == [False],
        "no_vote": any(vote.spared not in _NOT_MERCY and vote.day not in vote_days for vote in votes[:1]),
        "first_blood": is_first if player else len(out) == 1,
        "quiet_night": scene.nights_told == scene.number >= setup.options.first_live_night and not taken,
        "first_day": scene.number == 1,
        "few_left": len(out) > 1 and len(scene.alive) <= FEW,
        "last_chance": is_two_sided
        and is_before_vote
        and (others_by_morning <= 1 or gang + (setup.options.gang_wins == "half") > others_by_morning),
        "gang_untouched": can_count and scene.number >= 3 and all(_is_honest(setup, r) for r in shown),
        "last_of_gang": is_two_sided and gang == 1 < setup.gang_size,
        "by_vote": how is Left.BY_VOTE,
        "by_night": how is Left.AT_NIGHT,
        "accused_before": any(vote.day < scene.number and player in vote.let_off for vote in votes),
        "day": scene.number,
        "still_in": scene.number and len(scene.alive),
        "first_out": len(out) > 1 and out[0],
        "last_out": out and out[-1],
        "voted_out": len(voted_out) == 1 and voted_out[0],
        "taken": len(taken) == 1 and taken[0],
        "let_off": next((seat for vote in votes for seat in vote.let_off if seat in scene.alive), None),
    }
    if tale:
        found |= {
            tale.plot: True,
            "out_first_again": is_first and player == tale.last_first_out,
            "gang_won_last": tale.last_winner == setup.rulebook.gang.team,
            "town_won_last": tale.last_winner == setup.rulebook.town,
        }
    return {name: value for name, value in found.items() if value}


def _was_wrong(plan: Plan, scene: Scene, vote: PastVote) -> bool | None:
    """None unless one player left by it, whose card is the town's or the gang's."""
    if len(vote.lost) != 1 or vote.lost[0] in scene.alive or vote.lost[0] not in scene.shown:
        return None
    setup, role = plan.setup, scene.shown[vote.lost[0]]
    is_honest = _is_honest(setup, role)
    # A convert's card may be the one that was dealt.
    may_have_changed = setup.anyone_may_change or setup.rulebook.roles[role] in setup.changing
    return None if is_honest and may_have_changed else is_honest


def _is_honest(setup: Setup, role: str) -> bool | None:
    """None for a role that is neither the town's nor in the gang."""
    rulebook = setup.rulebook
    return False if rulebook.in_gang(role) else rulebook.roles[role].team == rulebook.town or None
