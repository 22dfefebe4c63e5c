"""One night, one talk and one vote. Players win as the card that lies before them at the end."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import Any

from narrator.rules import events, requests
from narrator.rules.events import Floor, Over, WhySpared
from narrator.rules.one_night.night import Deal, Settled
from narrator.rules.requests import Procedure, Remove, Request
from narrator.rules.roles import OnDeath
from narrator.rules.rulebook import DRAW, Win
from narrator.rules.setup import Setup


class Why(StrEnum):
    """What decided the game."""

    CAUGHT = auto()  # one of the gang is out
    FOOLED = auto()  # none is, but somebody who wanted to be
    HIDDEN = auto()  # the gang is among the players, and none of it is out
    PEACE = auto()  # it isn't, and nobody is out
    FRAMED = auto()  # it isn't, somebody is out, and the gang's helper is still in
    MISTAKE = auto()  # the same, with no helper in


class _CalledOff(Exception):
    """A player has gone home, and the game can't be finished without them."""


class Game:
    def __init__(self, setup: Setup, deal: Deal | None) -> None:
        """With no `deal`, the players hold the cards, and are asked for those that the result hangs on."""
        self.setup, self.rulebook, self._deal = setup, setup.rulebook, deal
        self.players = setup.seats
        self.night: Settled | None = None
        # The players' cards at dawn, as far as they are known.
        self.cards: dict[int, str] = {}
        self.out: list[int] = []
        self.why: Why | None = None
        self._ballot: dict[int, int] | None = None

    def play(self) -> Procedure[None]:
        try:
            yield from self._night()
            yield events.FloorGiven(Floor.DISCUSSION, None, self.setup.options.discussion)
            yield from self._ask(lambda: requests.Talk(None))
            yield from self._vote()
            yield from self._show_cards()
            self.why, teams = yield from self._result()
        except _CalledOff:
            teams = []
        yield (yield requests.Result(Over(teams[0] if teams else DRAW, also=tuple(teams[1:]))))

    def has_won(self, seat: int, teams: Sequence[str]) -> bool:
        team = self.rulebook.roles[self.cards[seat]].team
        return team in teams and (seat in self.out or not self._wins_when_out(self.cards[seat]))

    def _night(self) -> Procedure[None]:
        picks = yield requests.OnlyNight()
        if isinstance(picks, Remove):
            yield events.Removed(picks.seat)
            raise _CalledOff
        if self._deal:
            self.night = self._deal.settle(picks)
            self.cards = {seat: self.night.cards[str(seat)] for seat in self.players}

    def _ask(self, request: Callable[[], Request]) -> Procedure[Any]:
        """Whoever goes home by day leaves their card out of play, like one in the middle."""
        while isinstance(answer := (yield request()), Remove):
            self.players = tuple(seat for seat in self.players if seat != answer.seat)
            yield events.Removed(answer.seat)
            if len(self.players) < self.rulebook.fewest_players:
                raise _CalledOff
        return answer

    def _vote(self) -> Procedure[None]:
        most = yield from self._count_ballots() if self.setup.options.vote == "phones" else self._point()
        self.out = list(most)
        yield events.VotedOut(tuple(most)) if most else events.NobodyLeaves(WhySpared.NO_VOTES)

    def _point(self) -> Procedure[Sequence[int]]:
        yield events.PointingBegins(again=False)
        while True:
            most = yield from self._ask(lambda: requests.MostVotes(self.players))
            # So many can share the most votes only with one each, which puts nobody out.
            most = [] if 2 * len(most) > len(self.players) else most
            if (yield from self._ask(lambda: requests.Verdict(tuple(most)))):  # noqa: B023
                return [seat for seat in most if seat in self.players]

    def _count_ballots(self) -> Procedure[Sequence[int]]:
        yield events.BallotBegins()
        self._ballot = ballot = yield from self._ask(lambda: requests.Ballot(self.players, self.players))
        votes = Counter(sorted(ballot.values()))
        for seat, count in votes.items():
            yield events.Counted(seat, count, tuple(sorted(v for v in ballot if ballot[v] == seat)))
        return [seat for seat, count in votes.items() if count > 1 and count == max(votes.values())]

    def _show_cards(self) -> Procedure[None]:
        voted = list(self.out)
        # The list grows by whoever a hunter takes along.
        for seat in self.out:
            if seat not in self.cards and not self._is_decided():
                self.cards[seat] = yield from self._ask(lambda: self._card_of(seat))  # noqa: B023
            if (role := self.cards.get(seat)) is None:
                continue
            yield events.CardShown(seat, role, role)
            if self.rulebook.roles[role].on_death is OnDeath.REVENGE and seat in voted:
                yield events.Avenging(seat, role)
                target = yield from self._pointed_at_by(seat)
                target = None if target in self.out else target
                self.out += [target] if target else []
                yield events.Avenged(target)

    def _card_of(self, seat: int) -> Request:
        return requests.RoleOf(seat, tuple(self._unseen()), voted=True)

    def _pointed_at_by(self, seat: int) -> Procedure[int | None]:
        if self._ballot is not None:
            return self._ballot.get(seat)
        target: int | None = yield from self._ask(
            lambda: requests.Revenge(seat, self.cards[seat], tuple(s for s in self.players if s != seat))
        )
        return target

    def _is_decided(self) -> bool:
        """Once one of the gang is out, only somebody who wins by being out can add to the result."""
        is_caught = any(map(self.rulebook.in_gang, self.cards.values()))
        return is_caught and not any(map(self._wins_when_out, self._unseen()))

    def _result(self) -> Procedure[tuple[Why, list[str]]]:
        rulebook, gang = self.rulebook, self.rulebook.gang.team
        out = [self.cards[seat] for seat in self.out if seat in self.cards]
        fools = list(dict.fromkeys(rulebook.roles[role].team for role in out if self._wins_when_out(role)))
        if any(map(rulebook.in_gang, out)):
            return Why.CAUGHT, [rulebook.town, *fools]
        if fools:
            return Why.FOOLED, fools
        if (yield from self._is_still_in(self.setup.gang_cards)):
            return Why.HIDDEN, [gang]
        if not out:
            return Why.PEACE, [rulebook.town]
        helpers = [r.name for r in self.setup.roles if r.team == gang and not rulebook.in_gang(r.name)]
        return (Why.FRAMED, [gang]) if (yield from self._is_still_in(helpers)) else (Why.MISTAKE, [])

    def _is_still_in(self, roles: Sequence[str]) -> Procedure[bool]:
        still_in = tuple(seat for seat in self.players if seat not in self.out)
        if self._deal:
            return any(self.cards[seat] in roles for seat in still_in)
        unseen = self._unseen()
        # There may be too many of them for the middle to hold.
        if sum(unseen[role] for role in roles) > unseen.total() - len(still_in):
            return True
        for role in (role for role in roles if unseen[role] and still_in):
            if (yield from self._ask(lambda: requests.Holders(role, still_in))):  # noqa: B023
                return True
        return False

    def _unseen(self) -> Counter[str]:
        return Counter(self.setup.deck) - Counter(self.cards.values())

    def _wins_when_out(self, role: str) -> bool:
        return self.rulebook.all_wins[self.rulebook.roles[role].team] is Win.VOTED_OUT
