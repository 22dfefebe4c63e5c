"""What happened in a game: each answer to the rules, and each announced outcome, as plain data.

Saved games hold these names and shapes: add to them, and never change one without a new journal format.
"""

from typing import Any, NamedTuple

from narrator.rules import requests
from narrator.rules.events import Over
from narrator.rules.requests import Foul, Remove, Request
from narrator.rules.settling import Played
from narrator.rules.setup import Setup
from narrator.script.steps import FOUL, REMOVE

# Its value is the roles in seat order if the players keyed them in, and otherwise None.
DEALT = "dealt"
RESULT = "result"
_KINDS: dict[type, str] = {
    requests.Night: "night",
    requests.RoleOf: "card",
    requests.HolderOf: "holder",
    requests.LoverOf: "lover",
    requests.MixedCouple: "mixed_couple",
    requests.Revenge: "revenge",
    requests.Election: "election",
    requests.Successor: "successor",
    requests.CastingVote: "casting_vote",
    requests.Talk: "talk",
    requests.Nomination: "nomination",
    requests.Hands: "hands",
    requests.AllLeave: "all_leave",
    requests.Pointing: "pointing",
    requests.Ballot: "ballot",
    requests.Verdict: "vote_stands",
    requests.Trial: "guilty",
    requests.Suspect: "suspect",
    requests.Result: RESULT,
    requests.Protest: "protest",
    requests.Backers: "backers",
    requests.Remedy: "remedy",
    requests.OnlyNight: "only_night",
    requests.MostVotes: "most_votes",
    requests.Holders: "holders",
}


class Happened(NamedTuple):
    what: str
    value: Any


class Misfit(Exception):
    """An answer, or something that happened, doesn't belong at this point of this game."""


def written(request: Request, answer: Any) -> Happened:
    match answer:
        case Remove(seat) | Foul(seat):
            return Happened(REMOVE if isinstance(answer, Remove) else FOUL, seat)
        case Played(choices, victims, stoppers):
            answer = {
                "choices": {call.name: list(seats) for call, seats in choices.items() if any(seats)},
                "victims": list(victims or ()),
                "stoppers": [call.name for call in stoppers],
            }
        case Over(winner, stalemate, duel, also):
            answer = {"winner": winner, "stalemate": stalemate, "duel": duel}
            answer |= {"also": list(also)} if also else {}
        case dict():
            answer = {str(voter): seat for voter, seat in answer.items()}
    return Happened(_KINDS[type(request)], answer)


def read(request: Request, happened: Happened, setup: Setup) -> Any:
    """The reverse of `written`."""
    what, value = happened
    if what in (REMOVE, FOUL):
        return (Remove if what == REMOVE else Foul)(value)
    if what != _KINDS[type(request)]:
        raise Misfit(what)
    match request:
        case requests.Night():
            calls = {call.name: call for call in setup.calls}
            choices = {calls[name]: seats for name, seats in value["choices"].items()}
            return Played(choices, tuple(value["victims"]), tuple(calls[name] for name in value["stoppers"]))
        case requests.Result():
            return Over(value["winner"], value["stalemate"], value["duel"], tuple(value.get("also", ())))
        case requests.Ballot():
            return {int(voter): seat for voter, seat in value.items()}
    return value
