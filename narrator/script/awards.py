"""Two or three awards at the end of a game, from what the table saw and the cards that it now knows."""

from collections.abc import Iterator

from narrator.rules.setup import Setup
from narrator.script.public_view import Left, Scene
from narrator.script.steps import Say, aloud

MOST_AWARDS = 3


def awards(setup: Setup, scene: Scene) -> Iterator[Say]:
    """The rarest feats come first, and nobody gets two."""
    rulebook = setup.rulebook
    teams = {seat: rulebook.roles[role].team for seat, role in scene.shown.items()}
    gang = [seat for seat in teams if teams[seat] == rulebook.gang.team]
    town = [seat for seat in teams if teams[seat] == rulebook.town]
    let_off = [seat for vote in scene.past_votes for seat in vote.let_off]
    voted, taken = ([gone.seat for gone in scene.left(how)] for how in (Left.BY_VOTE, Left.AT_NIGHT))
    first = [gone.seat for gone in scene.departures[:1]]
    honest = [seat for seat in scene.alive if seat in town]
    earned = {
        "award.escape": [seat for seat in let_off if seat in gang or seat in scene.alive],
        "award.liar": [seat for seat in scene.alive if seat in gang and seat not in let_off],
        "award.caught": [seat for seat in voted if seat in gang and seat in first],
        "award.wronged": [seat for seat in voted if seat in town],
        "award.last_stand": honest if len(honest) == 1 else [],
        "award.long_run": [seat for seat in voted[-1:] if seat in gang and len(scene.departures) > 2],
        "award.feared": [seat for seat in taken[:1] if seat in town],
        "award.survivor": honest,
    }
    given: list[int] = []
    for cue, seats in earned.items():
        if len(given) < MOST_AWARDS and (seat := next((s for s in seats if s not in given), None)):
            given.append(seat)
            yield aloud(cue, player=seat)
