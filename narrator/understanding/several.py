"""Answers that are made of several parts: a list of seats, the count of a vote, the thumbs at a trial.

A part with a count is written `5=4` (seat five has four votes) or `guilty=4`. In a list, `-5` rules a seat
out and `+5` adds it. Each function returns None if the parts are rival answers and not one answer.
"""

from collections.abc import Collection, Iterator, Sequence

from narrator.rules.requests import TIE
from narrator.script.steps import GUILTY, INNOCENT, LOVER, NOBODY, Majority
from narrator.understanding.verdicts import NOTHING, Part, Verdict

# Thumbs were counted, but the count doesn't decide the trial. No question accepts it.
UNSETTLED = "unsettled"
# "Mine", at a question for a seat. No question accepts that either.
SPEAKER = "speaker"
# A count of the votes for one side that is given as "all but two" is written `guilty=-2`.
_ALL_BUT = "-"


def list_of_seats(parts: Sequence[Part]) -> Verdict | None:
    seats: list[str] = []
    sure, has_nobody = True, False
    for n, part in enumerate(parts):
        if part.value.startswith("-"):
            seats = [seat for seat in seats if seat != part.value[1:]]
            continue
        if part.value.startswith("+"):
            part = part._replace(value=part.value[1:], corrects=False)
        if not (part.value.isdecimal() or part.value == NOBODY):
            return None
        if part.corrects:
            # "Tom and Maria, no, Zoe" may replace both, or Maria alone.
            replaces_last = len(seats) > 1 and n == len(parts) - 1 and part.value not in (*seats, NOBODY)
            seats, has_nobody, sure = seats[:-1] if replaces_last else [], False, not replaces_last
        if part.value == NOBODY:
            has_nobody = True
        else:
            seats.append(part.value)
    if not seats:
        return Verdict(NOBODY, sure) if has_nobody else NOTHING
    return Verdict(" ".join(sorted({*seats}, key=int)), sure and not has_nobody)


def lover_first(parts: Sequence[Part]) -> Verdict | None:
    """ "Villager, and a lover": the card can be asked for again, but a lover can't."""
    lovers = [n for n, part in enumerate(parts) if part.value == LOVER]
    return (
        Verdict(LOVER, True)
        if lovers and not any(part.corrects for part in parts[lovers[-1] + 1 :])
        else None
    )


def most_votes(parts: Sequence[Part], may_tie: bool, names_ties: bool) -> Verdict | None:
    """Where nobody can tie it is no vote, so two names are rivals."""

    def tie(seats: Collection[str]) -> str:
        return " ".join(sorted(seats, key=int)) if names_ties and len(seats) > 1 else TIE

    named = {part.value for part in parts if part.value.isdecimal()}
    is_called_a_tie = any(part.value == TIE for part in parts)
    if not any("=" in part.value for part in parts):
        is_a_pair = len(named) > 1 and (is_called_a_tie or parts[-1].is_joined)
        is_plain = all(part.value in (*named, TIE) and not part.corrects for part in parts)
        return Verdict(tie(named), True) if may_tie and is_a_pair and is_plain else None

    votes: dict[str, int] = {}
    uncounted: list[str] = []
    sure = True
    for part in parts:
        if part.value.isdecimal() and part.corrects and votes:
            # "Maria got three, no, five" may mean five votes, or seat five.
            return NOTHING
        uncounted += [part.value] if part.value.isdecimal() else []
        sure &= not part.corrects
        for seat, count in _counts(part):
            votes[seat] = int(count)
            if part.is_joined and uncounted:
                # "Tom and Maria got three."
                votes |= dict.fromkeys(uncounted, int(count))
                uncounted = []
    most = max(votes.values(), default=0)
    leaders = [seat for seat in votes if votes[seat] == most]
    if others := {*uncounted} - {*votes}:
        # "Tom, Maria only got two."
        return Verdict(others.pop(), False) if len(others) == 1 else NOTHING
    if not most or (len(leaders) > 1 and not may_tie):
        return NOTHING
    if len(leaders) > 1 or is_called_a_tie:
        # A tie at one vote each must not pass for a list of those who are out.
        return Verdict(tie(leaders) if most > 1 else TIE, sure and (len(leaders) > 1 or len(votes) == 1))
    # One vote for one player says little about the others.
    return Verdict(leaders[0], sure and {*uncounted} <= {*leaders} and (most > 1 or len(votes) > 1))


def trial_verdict(parts: Sequence[Part], majority: Majority) -> Verdict | None:
    """A number with no side is the thumbs down, since those are what the question is about."""
    thumbs: dict[str, int] = {}
    words: set[str] = set()
    numbers: list[int] = []
    for part in parts:
        if part.corrects:
            words, numbers = set(), []
            thumbs = {} if part.value in (GUILTY, INNOCENT) else thumbs
        if part.value.isdecimal() and part.corrects and thumbs:
            thumbs[[*thumbs][-1]] = int(part.value)
        elif part.value.isdecimal():
            numbers.append(int(part.value))
        elif "=" not in part.value:
            words.add(part.value)
        for side, count in _counts(part):
            number = majority.voters - int(count[1:]) if count.startswith(_ALL_BUT) else int(count)
            if thumbs.setdefault(side, number) != number and not part.corrects:
                return Verdict(UNSETTLED, True)
            thumbs[side] = number
    if not (thumbs or numbers):
        return None
    possible = {
        GUILTY if down >= majority.needed else INNOCENT
        for down in _thumbs_down(thumbs, numbers, majority.voters)
    }
    agreed = possible & words if words else possible
    return Verdict(agreed.pop() if len(agreed) == 1 and len(words) <= 1 else UNSETTLED, True)


def _thumbs_down(thumbs: dict[str, int], numbers: list[int], voters: int) -> Sequence[int]:
    """Every count that fits what was said. Somebody may have shown no thumb at all."""
    if sum(thumbs.values()) + sum(numbers) > voters:
        return ()
    if GUILTY in thumbs:
        return [thumbs[GUILTY]]
    return numbers or range(voters - thumbs[INNOCENT] + 1)


def _counts(part: Part) -> Iterator[tuple[str, str]]:
    """A template's optional slots leave counts of nothing, which are passed over."""
    for item in part.value.split():
        side, _, count = item.partition("=")
        if count.removeprefix(_ALL_BUT).isdecimal():
            yield side, count
