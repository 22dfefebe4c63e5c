"""Plays a game of one night with no table. Bots don't bluff, so their odds are only a rough guide."""

import random

from narrator.rules import requests
from narrator.rules.events import Over
from narrator.rules.one_night.game import Game
from narrator.rules.one_night.night import Deal, Picks, Place, calls
from narrator.rules.setup import Setup


def random_picks(deal: Deal, dice: random.Random) -> Picks:
    picks: dict[str, list[Place | None]] = {call.name: [] for call in calls(deal.setup)}
    for call in calls(deal.setup):
        while offered := deal.offered(call, picks[call.name]):
            picks[call.name].append(dice.choice(offered))
    return picks


def play_one_night(setup: Setup, is_informed: bool, dice: random.Random) -> str:
    """Returns the winner. An informed table follows any gang card that an honest player saw."""
    deal = Deal(setup, dice.sample(setup.cards, len(setup.cards)))
    game, rulebook = Game(setup, deal), setup.rulebook
    rules, answer = game.play(), object()
    message = next(rules)
    while not isinstance(message, Over):
        match message:
            case requests.OnlyNight():
                answer = random_picks(deal, dice)
            case requests.MostVotes(seats):
                assert game.night, "the night comes first"
                seen = {
                    place
                    for deed in game.night.deeds
                    if is_informed and rulebook.roles[game.cards[deed.seat]].team == rulebook.town
                    for place, role in deed.seen.items()
                    if rulebook.in_gang(role)
                }
                found = [seat for seat in seats if seen & {*game.night.journeys[str(seat)]}]
                answer = [dice.choice([s for s in found if rulebook.in_gang(game.cards[s])] or seats)]
            case requests.Revenge(candidates=seats):
                answer = dice.choice(seats)
            case requests.Result(over):
                answer = over
            case _:
                answer = True
        message = rules.send(answer)
    return message.winner
