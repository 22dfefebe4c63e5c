"""All that the rules remember. Which living player has which role is for the dealer alone to hold."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from narrator.rules.calls import Call
from narrator.rules.effects import Ability
from narrator.rules.ending import decided_duel
from narrator.rules.events import Over
from narrator.rules.roles import Survives
from narrator.rules.rulebook import Win
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.settling import Outcome
from narrator.rules.setup import Setup
from narrator.rules.surprises import Surprise

MAYOR_VOTES = 2


class Cause(Enum):
    VOTED = auto()
    DIED = auto()
    # Going home is not dying, and sets nothing off.
    WENT_HOME = auto()


class Change(NamedTuple):
    seat: int
    old: str
    new: str


class State:
    def __init__(self, setup: Setup, dealer: Dealer | None = None) -> None:
        self.setup = setup
        self.rulebook = setup.rulebook
        self.options = setup.options
        # None where the players hold cards that the narrator hasn't seen: the rules then ask the table.
        self.dealer = dealer
        self.alive = setup.seats
        # Secret where cards stay hidden: it decides the winner and nothing else.
        self.living = dict(setup.deck)
        # The cards that were shown by those who left, as they were dealt.
        self.shown: dict[int, str] = {}
        # What the table has said of a card, so that it is asked only once.
        self.turned_over: dict[int, str] = {}
        # Have left, and their card is yet to be seen to.
        self.leaving: list[tuple[int, Cause]] = []
        # Have died, and their lover is yet to follow, or their revenge to be taken.
        self.mourned: list[int] = []
        self.avengers: list[tuple[int, str]] = []
        self.dead: set[int] = set()
        # With cards: how many couples the table has yet to learn of.
        self.couples_unseen = len(setup.links)
        # What the table has said of that, by who was in at the time, so that it is asked only once.
        self.has_mixed_couple: dict[tuple[int, ...], bool] = {}
        # The seats that have won by a vote, their own or their target's, and for which team.
        self.feats: dict[int, str] = {}
        self.night = 0
        self.day = 0
        # Secret, like the three below.
        self.outcomes: dict[int, Outcome] = {}
        self.changes: list[Change] = []
        self.barred: dict[Call, int] = {}
        self.uses_left = {call: call.uses for call in setup.calls if call.uses}
        self.uses_left |= {call: 0 for call in setup.calls if call.is_second_strike}
        # As far as the table can tell. Whether it really strikes twice is in `uses_left`.
        self.gang_may_rage = False
        self.shielded: tuple[int, ...] = ()
        # How many votes are against each player before today's vote begins.
        self.accused: dict[int, int] = {}
        # Those that were drawn, by day, and today's.
        self.surprises: Mapping[int, Surprise] = {}
        self.surprise: Surprise | None = None
        self.had_victim = False
        self.opener = 0
        # From each speaker to their nominee, in the order of nomination.
        self.nominations: dict[int, int] = {}
        self.removed_today = False
        self.fouls: dict[int, int] = {}
        self.silenced: set[int] = set()
        self.mayor: int | None = None
        # For those whose role gives them other than one vote, which everybody knows.
        self.own_votes: dict[int, int] = {}
        self.reprieved: set[int] = set()

    @property
    def candidates(self) -> tuple[int, ...]:
        """Who can be voted on today."""
        if not self.shielded:
            return self.alive
        return tuple(seat for seat in self.alive if seat not in self.shielded)

    @property
    def has_vote_today(self) -> bool:
        return (self.options.first_vote or self.day > 1) and self.surprise is not Surprise.NO_VOTE

    @property
    def votes_are_equal(self) -> bool:
        return not (self.mayor or self.own_votes)

    def votes(self, seat: int) -> int:
        return self.own_votes.get(seat, 1) * (
            MAYOR_VOTES if seat == self.mayor and self.options.mayor is True else 1
        )

    def all_votes(self) -> int:
        return len(self.alive) if self.votes_are_equal else sum(map(self.votes, self.alive))

    def unseen(self, role: str) -> int:
        """How many cards of this role the table has not been shown."""
        return self.setup.deck.get(role, 0) - list(self.shown.values()).count(role)

    def may_be_held(self, role: str) -> bool:
        """Whether, for all that the table has been shown, somebody still has this role."""
        return self.unseen(role) > 0 or any(map(self.unseen, self.setup.takers))

    def change_side(self, seat: int, role: str) -> None:
        assert self.dealer, "only a narrator that knows the roles can carry a change of side"
        old = self.dealer.roles[seat]
        self.dealer.change(seat, role)
        self.living[old] -= 1
        self.living[role] = self.living.get(role, 0) + 1
        self.changes.append(Change(seat, old, role))

    def ends_without(self, role: str, voted: bool) -> bool:
        """Whether the game may be over if the last of those leaving has this role."""
        card = self.rulebook.roles[role]
        if voted and self.rulebook.all_wins[card.team] is Win.VOTED_OUT:
            return True
        if voted and card.survives is Survives.VOTE and not self.leaving:
            return False
        living = {**self.living, role: self.living[role] - 1}
        return len(self.leaving) <= 1 and self.result(living) is not None

    def result(self, living: Mapping[str, int], mixed_couple: bool = False) -> Over | None:
        if team := self.setup.winner(tuple(living.items()), mixed_couple, self._feats()):
            return self.shared(Over(team))
        # A player who is shielded today, or has more votes, can still win today's vote.
        if self.options.duel == "ends" and len(self.alive) == 2 and self.candidates == self.alive:
            is_even = self.votes_are_equal and not any(map(self.accused.get, self.alive))
            over = decided_duel(self.rulebook, self.options, living) if is_even else None
            return over and self.shared(over)
        return None

    def shared(self, over: Over) -> Over:
        """With the teams that win too, whoever has ended the game."""
        wins, roles = self.rulebook.all_wins, self.rulebook.roles
        alive = {roles[name].team for name, count in self.living.items() if count}
        also = [
            team
            for team in wins
            if team in self.feats.values() or (wins[team] is Win.SURVIVE and team in alive)
        ]
        return replace(over, also=tuple(team for team in also if team != over.winner)) if also else over

    def winning_seats(self, over: Over) -> list[int]:
        assert self.dealer, "only a narrator that knows the roles can tell"
        dealer, wins = self.dealer, self.rulebook.all_wins
        mixed = {seat for couple in dealer.couples if dealer.has_mixed_couple(couple) for seat in couple}

        def has_won(seat: int) -> bool:
            team = dealer.role(seat).team
            if seat in self.feats or (wins.get(over.winner) is Win.LAST_TWO and seat in self.alive):
                return True
            if wins[team] in (Win.SURVIVE, Win.ALL_CHARMED):
                return team in over.winners and seat in self.alive
            return team == over.winner and not wins[team].is_a_feat and seat not in mixed

        return list(filter(has_won, dealer.roles))

    def _feats(self) -> tuple[str, ...]:
        """The teams that have done what their own win asks."""
        teams = list(self.feats.values())
        for call, marked in self.dealer.marks.items() if self.dealer else ():
            charmers = (
                self.dealer.actors(call, self.alive) if self.dealer and call.does is Ability.CHARM else ()
            )
            team = self.rulebook.roles[call.owner].team
            if (
                charmers
                and self.rulebook.all_wins[team] is Win.ALL_CHARMED
                and {*marked, *charmers} >= {*self.alive}
            ):
                teams.append(team)
        return tuple(teams)
