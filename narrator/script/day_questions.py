"""Puts the rules' public requests to the table."""

from dataclasses import replace
from typing import assert_never

from narrator.rules import requests
from narrator.rules.requests import REMEDIES, TIE, WITHDRAW, PublicRequest
from narrator.rules.roles import OnDeath
from narrator.script.asking import (
    agree,
    ask_count,
    ask_seat,
    keyword_for,
    seat_choices,
    seat_to_put_out,
    to_seat,
    yes_no,
)
from narrator.script.steps import (
    GUILTY,
    INNOCENT,
    NO,
    NOBODY,
    PASS,
    YES,
    Ask,
    Clock,
    Kind,
    Majority,
    Script,
    Wait,
    aloud,
)

# For all who want to be mayor, together.
STANDING_SECONDS = 45


def put(request: PublicRequest) -> Script[object]:
    match request:
        case requests.Talk(seat, may_nominate, may_withdraw):
            choices = seat_choices(may_nominate, *([WITHDRAW] if may_withdraw else []), PASS)
            said = yield Wait("talk" if seat is None else "speech", choices, seat)
            return WITHDRAW if said == WITHDRAW else to_seat(said)
        case requests.Nomination(candidates, first):
            question = Ask(aloud("vote.nominate"), seat_choices(candidates, NOBODY), Kind.SEAT)
            if not first:
                # A stray "no" or a late "let's vote" may close a list, but must not call the vote off.
                more = aloud("vote.nominate_more")
                question = replace(
                    question, line=more, id=more.cue, wording={NOBODY: "no_more"}, on_skip=NOBODY
                )
            return to_seat((yield question))
        case requests.Hands(nominee, left):
            return (
                yield from ask_count(aloud("vote.hands", player=nominee), left, allow_more=True, seat=nominee)
            )
        case requests.AllLeave(seats, voters):
            return (yield from ask_count(aloud("vote.all_leave", players=seats), voters, allow_more=True))
        case requests.Pointing(candidates):
            choices = seat_choices(candidates, *([TIE] if len(candidates) > 1 else []), NOBODY)
            most = yield Ask(aloud("vote.most"), choices, Kind.SEAT)
            return TIE if most == TIE else to_seat(most)
        case requests.Verdict(seats):
            return (yield from agree(aloud("confirm.vote", players=seats), keyword_for(seats)))
        case requests.Trial():
            return bool((yield _verdict(request)) == GUILTY)
        case requests.Revenge(seat, role, candidates):
            line, choices = aloud("revenge.choose", player=seat), seat_choices(candidates, NOBODY)
            question = Ask(line, choices, Kind.SEAT, role=role, does=OnDeath.REVENGE, seat=seat)
            return (yield from seat_to_put_out(question, "confirm.revenge"))
        case requests.HolderOf(role, candidates):
            return int(
                (yield Ask(aloud("card.holder", role=role), seat_choices(candidates), Kind.SEAT, role=role))
            )
        case requests.MixedCouple():
            return (yield from agree(aloud("lovers.mixed")))
        case requests.Election(candidates, again):
            if not again:
                yield Clock((aloud("mayor.stand", time=STANDING_SECONDS),), STANDING_SECONDS, window=False)
                yield from put(requests.Talk(None))
            yield aloud("mayor.again" if again else "mayor.elect_ties" if request.for_ties else "mayor.elect")
            most = yield Ask(aloud("mayor.most"), seat_choices(candidates, TIE, NOBODY), Kind.SEAT)
            return TIE if most == TIE else to_seat(most)
        case requests.Successor(mayor, candidates):
            line, choices = aloud("mayor.successor", player=mayor), seat_choices(candidates, NOBODY)
            return to_seat((yield Ask(line, choices, Kind.SEAT, seat=mayor)))
        case requests.CastingVote(mayor, candidates):
            line, choices = aloud("mayor.casts", player=mayor), seat_choices(candidates, NOBODY)
            return to_seat((yield Ask(line, choices, Kind.SEAT, seat=mayor)))
        case requests.Suspect(seat, candidates, first):
            line = aloud("suspects.first" if first else "suspects.next", player=seat)
            return (yield from ask_seat(line, candidates))
        case requests.Protest(teams):
            team = yield Ask(
                aloud("protest.ask"), (NOBODY, *teams), Kind.TEAM, wording={NOBODY: "no_more"}, on_skip=NOBODY
            )
            return None if team == NOBODY else team
        case requests.Backers(team, size):
            return (yield from ask_count(aloud("protest.backers", team=team), size))
        case requests.Remedy():
            return (yield Ask(aloud("protest.remedy"), REMEDIES))
        case _:
            assert_never(request)


def _verdict(trial: requests.Trial) -> Ask:
    """A verdict is echoed. Where no last word gives time to take it back, a guilty one also needs a yes."""
    question = Ask(
        aloud("trial.verdict", player=trial.seat, count=trial.needed),
        (GUILTY, INNOCENT),
        Kind.VERDICT,
        refusals=(aloud("trial.count", count=trial.needed, number=trial.voters),),
        seat=trial.seat,
        majority=Majority(trial.needed, trial.voters),
    )
    if trial.has_last_word:
        return replace(question, keyword=str(trial.seat))
    read_back = yes_no(aloud("confirm.guilty", player=trial.seat), str(trial.seat))
    return replace(question, read_back=replace(read_back, wording={YES: GUILTY, NO: INNOCENT}))
