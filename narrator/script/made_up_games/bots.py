"""Plays the rules with no table, to see how fair a deck is."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from narrator.rules import events, requests
from narrator.rules.calls import Call
from narrator.rules.effects import Ability, Stage, Targets
from narrator.rules.game import play
from narrator.rules.secrets.dealer import Dealer, neighbours
from narrator.rules.secrets.replies import Checked, Identified, Reply, Sniffed, Tracked, Watched
from narrator.rules.secrets.turns import reply, sighting, turn
from narrator.rules.settling import Choices, Played
from narrator.rules.setup import Setup
from narrator.rules.state import State
from narrator.script.made_up_games.one_night_bots import play_one_night

# With nothing to go on, how likely a town player is to spend a scarce attack on any one night.
BLIND_SHOT_CHANCE = 1 / 3
# How many are doused before the fire is lit.
FIRE_SIZE = 2
_AMONG_FRIENDS = (Targets.GANG, Targets.SELF)
_AT_RANDOM = (Ability.LINK, Ability.FOLLOW, Ability.COPY, Ability.SWITCH, Ability.FRAME, Ability.ALERT)
_FOR_SUSPECTS = (Ability.STRIKE, Ability.POISON, Ability.BLOCK, Ability.TRACK, Ability.ACCUSE)


class BlindTable:
    """Agrees on a random player each day. At night, picks a random legal player outside one's gang."""

    def __init__(self, setup: Setup, dice: random.Random) -> None:
        self.dice = dice
        cards = list(setup.cards)
        dice.shuffle(cards)
        self.dealer = Dealer(setup, cards)
        self.state = State(setup, self.dealer)
        self._accused = (0, 0)
        self._sightings: list[tuple[int, Reply]] = []

    def play(self) -> str:
        """Returns the winner."""
        send, answer = play(self.state).send, None
        try:
            while True:
                message = send(answer)
                respond = _RESPONSES.get(type(message))
                answer = respond(self, message) if respond else None
        except StopIteration as end:
            return str(end.value)

    def accused(self) -> int:
        """Today's choice, made once."""
        if self._accused[0] != self.state.day:
            self._accused = (self.state.day, self.accuse(self.state.candidates or self.state.alive))
        return self._accused[1]

    def accuse(self, candidates: Sequence[int]) -> int:
        return self.dice.choice(candidates)

    def trust(self, candidates: Sequence[int]) -> int:
        return self.dice.choice(candidates)

    def vouch_for(self, seat: int) -> None:
        """The table has seen that this player is honest."""

    def pick(self, call: Call, actor: int, targets: list[int]) -> int | None:
        is_gamble = call.uses and (call.does is Ability.ALERT or self._is_towns_attack(call, actor))
        if is_gamble and self.dice.random() > BLIND_SHOT_CHANCE:
            return None
        return self.dice.choice(targets)

    def learn(self, night: requests.Night, call: Call, actor: int, choices: Choices) -> None:
        """After an inquiry."""

    def mourn(self, victims: Sequence[int]) -> None:
        """The morning has named these."""

    def heed(self, sensed: events.Sensed) -> None:
        """The morning has said whether a role has an enemy beside it."""

    def night(self, night: requests.Night) -> Played:
        choices: dict[Call, list[int | None]] = {}
        for call in night.calls:
            _, choosers, allowed, _ = turn(self.dealer, night, call, choices)
            if choosers and (targets := self._worth_choosing(call, choosers[0], allowed)):
                choices[call] = [self.pick(call, choosers[0], targets)]
                if call.effect.stage is Stage.LOOK:
                    self.learn(night, call, choosers[0], choices)
        # Worked out now, since roles may have changed hands by morning.
        witnesses = [call for call in choices if not call.is_simple and call.effect.stage is Stage.WITNESS]
        self._sightings = [seen for call in witnesses for seen in sighting(self.dealer, night, call, choices)]
        return Played(choices)

    def avenge(self, request: requests.Revenge) -> int | None:
        targets = self._without_friends(request.seat, request.candidates, harms=True)
        return self.accuse(targets) if targets else None

    def nominee(self, request: requests.Talk) -> int | None:
        """A lone nominee is spared on day one, so the accused always gets company."""
        if not request.may_nominate or len(self.state.nominations) >= 2:
            return None
        return self.accused() if self.accused() in request.may_nominate else request.may_nominate[0]

    def _worth_choosing(self, call: Call, actor: int, seats: Sequence[int]) -> list[int]:
        if call.targets in _AMONG_FRIENDS:
            return list(seats)
        if not call.is_simple and call.does is Ability.DOUSE:
            doused = self.dealer.marked(call).intersection(self.state.alive)
            fresh = [seat for seat in seats if seat != actor]
            return fresh if fresh and len(doused) < FIRE_SIZE else [actor]
        return self._without_friends(actor, seats, call.effect.is_attack)

    def _without_friends(self, actor: int, seats: Sequence[int], harms: bool) -> list[int]:
        dealer = self.dealer
        friends = dealer.gang if actor in dealer.gang else ()
        if dealer.couples and harms:
            friends += tuple(lover for own in friends or (actor,) for lover in dealer.lovers_of(own))
        return [seat for seat in seats if seat not in friends]

    def _is_towns_attack(self, call: Call, actor: int) -> bool:
        return call.effect.is_attack and self._is_town(actor)

    def _is_town(self, seat: int) -> bool:
        return self.dealer.role(seat).team == self.state.rulebook.town


class InformedTable(BlindTable):
    """A town checker keeps quiet until it finds an enemy, then tells all that it knows and is believed.

    From then on it is the first target of every enemy, and of protection. The town's own attacks wait for a
    known enemy, or for the last night on which they can matter.
    """

    def __init__(self, setup: Setup, dice: random.Random) -> None:
        super().__init__(setup, dice)
        self._readings: dict[int, dict[int, bool]] = {}
        self._outspoken: set[int] = set()
        self._told: dict[int, bool] = {}
        self._found_by_gang: set[int] = set()
        # Those who know each other to be honest speak up for each other.
        for role in setup.roles:
            if role.knows and role.meets_its_own and role.team == setup.rulebook.town:
                self._told |= dict.fromkeys(self.dealer.holders(role.name, setup.seats), False)

    def accuse(self, candidates: Sequence[int]) -> int:
        for checker, seen in self._readings.items():
            if checker in self.state.alive and any(seen.values()):
                self._outspoken.add(checker)
                self._told |= {checker: False, **seen}
        return self._most_suspect(candidates)

    def trust(self, candidates: Sequence[int]) -> int:
        return self.dice.choice([seat for seat in candidates if self._told.get(seat) is False] or candidates)

    def vouch_for(self, seat: int) -> None:
        self._told[seat] = not self._is_town(seat)

    def pick(self, call: Call, actor: int, targets: list[int]) -> int | None:
        if call.effect.stage is Stage.LOOK:
            return self.dice.choice([s for s in targets if s not in self._readings.get(actor, ())] or targets)
        if call.does in _AT_RANDOM:
            return super().pick(call, actor, targets)
        if call.does in _FOR_SUSPECTS and self._is_town(actor):
            can_wait = call.effect.is_attack and not self._is_nearly_lost()
            return None if can_wait and not any(map(self._told.get, targets)) else self._most_suspect(targets)
        wanted = [*self._outspoken, *(self._found_by_gang if call.gang else ())]
        return self.dice.choice([seat for seat in wanted if seat in targets] or targets)

    def learn(self, night: requests.Night, call: Call, actor: int, choices: Choices) -> None:
        match reply(self.dealer, night, call, choices):
            case Checked(seat, found):
                pass
            case Sniffed(seat, False) if self._is_town(actor):
                cleared = {seat, *neighbours(seat, night.alive)}
                self._readings.setdefault(actor, {}).update(dict.fromkeys(cleared, False))
                # With its power gone it has nothing to lose by speaking.
                self._told |= dict.fromkeys(cleared, False)
                return
            case Identified(seat):
                found = self.dealer.role(seat).side != self.state.rulebook.town
            case _:
                return
        if self._is_town(actor):
            self._readings.setdefault(actor, {})[seat] = found
        elif found and actor in self.dealer.gang:
            self._found_by_gang.add(seat)

    def mourn(self, victims: Sequence[int]) -> None:
        """Whoever was seen to visit a victim is taken for their attacker."""
        for actor, seen in self._sightings:
            match seen:
                case Tracked(seat, visited) if set(visited) & set(victims) and self._is_town(actor):
                    self._readings.setdefault(actor, {})[seat] = True
                case Watched(seat, visitors) if seat in victims and self._is_town(actor):
                    self._readings.setdefault(actor, {}).update(dict.fromkeys(visitors, True))

    def heed(self, sensed: events.Sensed) -> None:
        """After a warning, a neighbour who is known to be honest leaves only the other."""
        for keeper in self.dealer.holders(sensed.role, self.state.alive):
            seen = self._readings.setdefault(keeper, {})
            near = sorted(neighbours(keeper, self.state.alive))
            unknown = [seat for seat in near if {**self._told, **seen}.get(seat) is not False]
            if not sensed.found or len(unknown) == 1:
                seen |= dict.fromkeys(unknown, sensed.found)

    def _most_suspect(self, seats: Sequence[int]) -> int:
        guilty = [seat for seat in seats if self._told.get(seat)]
        return self.dice.choice(guilty or [seat for seat in seats if seat not in self._told] or seats)

    def _is_nearly_lost(self) -> bool:
        """Whether tonight's victim and one wrong vote would give the gang half of the table."""
        alive = self.state.alive
        return 2 * sum(seat in alive for seat in self.dealer.gang) >= len(alive) - 2


_RESPONSES: dict[type, Callable[[BlindTable, Any], Any]] = {
    requests.Night: BlindTable.night,
    requests.Result: lambda table, request: request.over,
    requests.Talk: BlindTable.nominee,
    requests.Nomination: lambda table, request: table.accused() if request.first else None,
    requests.Hands: lambda table, request: request.left if request.nominee == table.accused() else 0,
    requests.Pointing: lambda table, request: table.accused(),
    requests.Ballot: lambda table, request: dict.fromkeys(request.voters, table.accused()),
    requests.Verdict: lambda table, request: True,
    requests.Trial: lambda table, request: True,
    requests.Revenge: BlindTable.avenge,
    requests.Election: lambda table, request: table.trust(request.candidates),
    requests.Successor: lambda table, request: table.trust(request.candidates),
    events.Victims: lambda table, event: table.mourn(event.seats),
    events.Sensed: lambda table, event: table.heed(event),
    events.Reprieved: lambda table, event: table.vouch_for(event.seat),
    events.VotesDeclared: lambda table, event: table.vouch_for(event.seat),
}

POLICIES = {"informed": InformedTable, "blind": BlindTable}


def simulate(setup: Setup, policy: str, games: int, dice: random.Random) -> Counter[str]:
    if setup.rulebook.one_night:
        return Counter(play_one_night(setup, policy == "informed", dice) for _ in range(games))
    return Counter(POLICIES[policy](setup, dice).play() for _ in range(games))
