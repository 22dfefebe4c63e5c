"""The day's vote, by pointing or by hands. Each procedure returns who leaves, or why nobody does."""

from itertools import filterfalse
from typing import TypeAlias

from narrator.rules.day import holders, last_words
from narrator.rules.departures import Interrupted, aftermath, ask, role_of, take_out
from narrator.rules.events import (
    BallotBegins,
    Blamed,
    Counted,
    Floor,
    FloorGiven,
    HandsBegin,
    HeadStart,
    LoneNominee,
    NobodyLeaves,
    PointingBegins,
    Recount,
    Reprieved,
    RestGoTo,
    Tied,
    UnequalVotes,
    VotedOut,
    VoteRestarts,
    WhySpared,
)
from narrator.rules.requests import (
    TIE,
    AllLeave,
    Ballot,
    CastingVote,
    Hands,
    Nomination,
    Pointing,
    Procedure,
    Talk,
    Trial,
    Verdict,
)
from narrator.rules.roles import Survives
from narrator.rules.rulebook import DayTalk, HandsVote
from narrator.rules.state import Cause, State

Seats: TypeAlias = tuple[int, ...]
Decision: TypeAlias = Procedure[Seats | WhySpared]


class _Blamed(tuple[int, ...]):
    """Leaves for a tie, and so has no trial."""


def vote(state: State) -> Procedure[None]:
    decision: Seats | WhySpared = WhySpared.CANCELLED
    while not _is_cancelled(state):
        try:
            decision = yield from _decide(state)
            if not isinstance(decision, WhySpared) and _goes_to_trial(state, decision):
                decision = yield from _try(state, decision[0])
            if not isinstance(decision, WhySpared):
                decision = yield from _without_the_reprieved(state, decision)
            break
        except Interrupted:
            decision = WhySpared.CANCELLED
            if not _is_cancelled(state):
                yield VoteRestarts()
    if isinstance(decision, WhySpared):
        yield NobodyLeaves(decision)
    if isinstance(decision, WhySpared) or not decision:
        yield from aftermath(state)
        return
    yield VotedOut(decision)
    take_out(state, decision, Cause.VOTED)
    if state.options.last_word_for == "voted":
        yield from last_words(state, decision)
        yield from aftermath(state)
    else:
        yield from aftermath(state)
        yield from last_words(state, decision)


def _without_the_reprieved(state: State, seats: Seats) -> Procedure[Seats]:
    """While a card that survives the vote may be theirs, it is looked at before anybody is sent out."""
    if not any(role.survives is Survives.VOTE and state.living.get(role.name) for role in state.setup.roles):
        return seats
    roles = {}
    for seat in seats:
        roles[seat] = state.rulebook.roles[(yield from role_of(state, seat, voted=True))]
    staying = [s for s in seats if roles[s].survives is Survives.VOTE and s not in state.reprieved]
    for seat in staying:
        state.reprieved.add(seat)
        state.own_votes[seat] = 0
        yield Reprieved(seat, roles[seat].name)
    return tuple(seat for seat in seats if seat not in staying)


def _goes_to_trial(state: State, seats: Seats) -> bool:
    return state.options.trial and len(seats) == 1 and not isinstance(seats, _Blamed)


def _read_back(state: State, seats: Seats) -> Procedure[bool]:
    """A trial's verdict names the player, so it needs no other check before it."""
    return _goes_to_trial(state, seats) or bool((yield from ask(state, Verdict(seats))))


def _try(state: State, seat: int) -> Decision:
    yield FloorGiven(Floor.DEFENCE, seat, state.options.defence)
    yield from ask(state, Talk(seat))
    others = state.all_votes() - state.votes(seat)
    card_comes_first = state.options.last_word_for != "voted" or any(
        role.survives is Survives.VOTE for role in state.setup.roles
    )
    has_last_word = state.options.last_word > 0 and not card_comes_first
    is_guilty = yield from ask(state, Trial(seat, others // 2 + 1, others, has_last_word))
    return (seat,) if is_guilty else WhySpared.INNOCENT


def _is_cancelled(state: State) -> bool:
    return state.removed_today and state.options.removal_cancels_vote


def _decide(state: State) -> Decision:
    if not state.has_vote_today:
        return WhySpared.DAY_OFF if state.surprise else WhySpared.FIRST_DAY
    pointing = state.options.vote == "point"
    if state.rulebook.day is DayTalk.SPEECHES:
        named = dict.fromkeys(
            [*(s for s in state.accused if s in state.candidates), *state.nominations.values()]
        )
        nominees = tuple(seat for seat in named if seat in state.alive)
        while len(nominees) == 1:
            if state.day == 1:
                return WhySpared.LONE_NOMINEE
            yield LoneNominee(nominees[0])
            if (yield from _read_back(state, nominees)):
                return nominees
            nominees = yield from _nominate(state)
    elif state.options.vote != "hands" or state.rulebook.hands is HandsVote.ROLL:
        nominees = state.candidates
    else:
        nominees = yield from _nominate(state)
    if not nominees:
        return WhySpared.NO_NOMINEE
    if not state.votes_are_equal:
        yield UnequalVotes({seat: state.votes(seat) for seat in state.alive if state.votes(seat) != 1})
    for seat in state.accused:
        if seat in nominees:
            yield HeadStart(seat, state.accused[seat])
    if pointing:
        return (yield from _point(state, nominees))
    if state.rulebook.hands is HandsVote.TOURNAMENT:
        return (yield from _tournament(state, nominees))
    return (yield from _plurality(state, nominees))


def _nominate(state: State) -> Procedure[Seats]:
    """Whoever has votes against them already is the first nominee."""
    nominees = [seat for seat in state.accused if seat in state.candidates]
    for nominee in nominees:
        yield Counted(nominee, None)
    while candidates := tuple(filterfalse(nominees.__contains__, state.candidates)):
        seat = yield from ask(state, Nomination(candidates, first=not nominees))
        if seat is None:
            break
        nominees.append(seat)
        yield Counted(seat, None)
    return tuple(nominees)


def _point(state: State, nominees: Seats) -> Decision:
    for again in _rounds(state):
        yield PointingBegins(again)
        while (answer := (yield from ask(state, Pointing(nominees)))) != TIE:
            if answer is None:
                return WhySpared.NO_VOTES
            if (yield from _read_back(state, (answer,))):
                return (answer,)
        if decision := (yield from _break_tie(state, nominees)):
            return decision
    return WhySpared.TIE


def _plurality(state: State, nominees: Seats) -> Decision:
    for again in _rounds(state):
        if again:
            yield Tied(nominees)
        nominees = yield from _most_hands(state, nominees, again)
        if len(nominees) <= 1:
            return nominees or WhySpared.NO_VOTES
        if decision := (yield from _break_tie(state, nominees)):
            return decision
    return WhySpared.TIE


def _break_tie(state: State, tied: Seats) -> Procedure[Seats | WhySpared | None]:
    """Before any revote. After pointing, only the table knows who tied, and `tied` is all the nominees."""
    for role in state.setup.roles:
        if role.leaves_on_tie and (seats := (yield from holders(state, role.name))):
            yield Blamed(seats[0], role.name)
            return _Blamed(seats[:1])
    while state.mayor and state.options.mayor == "ties":
        if (seat := (yield from ask(state, CastingVote(state.mayor, tied)))) is None:
            return WhySpared.TIE
        if (yield from _read_back(state, (seat,))):
            return (seat,)
    return None


def _rounds(state: State) -> tuple[bool, ...]:
    """For each round that a tie can lead to, whether it is the revote."""
    return (False, True) if state.options.tie == "revote" else (False,)


def _tournament(state: State, nominees: Seats) -> Decision:
    leaders = yield from _most_hands(state, nominees, again=False)
    while len(leaders) > 1:
        tied = leaders
        if decision := (yield from _break_tie(state, tied)):
            return decision
        yield Tied(tied)
        for seat in tied:
            yield FloorGiven(Floor.TIE_SPEECH, seat, state.options.tie_speech)
            yield from ask(state, Talk(seat))
        leaders = yield from _most_hands(state, tied, again=True)
        if leaders == tied:
            return (yield from _all_leave(state, tied))
    return leaders


def _all_leave(state: State, tied: Seats) -> Decision:
    voters = state.all_votes()
    while len(tied) < len(state.alive):
        hands = yield from ask(state, AllLeave(tied, voters))
        if 2 * hands <= voters:
            break
        if hands <= voters and (yield from ask(state, Verdict(tied))):
            return tied
        yield Recount(too_many=hands > voters)
    return WhySpared.ALL_STAY


def _most_hands(state: State, nominees: Seats, again: bool) -> Procedure[Seats]:
    """One round: who has most hands, if anybody has any."""
    if state.options.vote == "phones":
        return (yield from _most_ballots(state, nominees))
    yield HandsBegin(nominees, again)
    while True:
        hands = yield from _count(state, nominees)
        too_many = sum(hands.values()) > state.all_votes()
        if not too_many:
            for seat in state.accused:
                if seat in nominees:
                    hands[seat] = hands.get(seat, 0) + state.accused[seat]
                    yield Counted(seat, hands[seat])
            most = max(hands.values())
            leaders = tuple(seat for seat, count in hands.items() if count == most > 0)
            if len(leaders) != 1 or (yield from _read_back(state, leaders)):
                return leaders
        yield Recount(too_many)


def _most_ballots(state: State, nominees: Seats) -> Procedure[Seats]:
    voters = tuple(seat for seat in state.alive if state.votes(seat))
    yield BallotBegins()
    cast = yield from ask(state, Ballot(nominees, voters))
    unspent = nominees[-1] if state.rulebook.hands is HandsVote.TOURNAMENT else None
    votes = {}
    for seat in nominees:
        against = tuple(voter for voter in voters if cast.get(voter, unspent) == seat)
        if against or seat in state.accused:
            votes[seat] = sum(map(state.votes, against)) + state.accused.get(seat, 0)
            yield Counted(seat, votes[seat], against)
    return tuple(seat for seat in votes if votes[seat] == max(votes.values()))


def _count(state: State, nominees: Seats) -> Procedure[dict[int, int]]:
    procedure = state.rulebook.hands
    hands: dict[int, int] = {}
    left = state.all_votes()
    for seat in nominees:
        if procedure is HandsVote.TOURNAMENT and seat == nominees[-1]:
            hands[seat] = left
            yield RestGoTo(seat, left)
        else:
            hands[seat] = yield from ask(state, Hands(seat, left))
            yield Counted(seat, hands[seat])
        left -= hands[seat]
        if left <= 0 or (procedure is HandsVote.ROLL and not state.accused and left < max(hands.values())):
            break
    return hands
