"""The only holder of who has which role, and of who is tied to whom."""

import random
from collections.abc import Collection, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Stage
from narrator.rules.roles import Role
from narrator.rules.rulebook import Win
from narrator.rules.setup import Setup


class Dealer:
    def __init__(self, setup: Setup, deal: Sequence[str], seed: int = 0) -> None:
        self.setup = setup
        self._seed = seed
        self.dealt = dict(enumerate(deal, 1))
        # As they are now, after any change of side.
        self.roles = dict(self.dealt)
        self.couples: list[tuple[int, int]] = []
        # From a follower, or one who will copy a role, to their model.
        self.models: dict[int, int] = {}
        # From one who wins by another's being voted out, to that player.
        self.targets = self._draw_targets()
        # Whom each call has charmed or doused. Of two calls for two picks, the first has all.
        self.marks = {c: set[int]() for c in setup.calls if c.effect.stage is Stage.MARK and not c.completes}
        # Those who have used up what their role survives.
        self.survivors: set[int] = set()
        self._seat_of = {role: seat for seat, role in self.dealt.items()}
        self.gang = self._find_gang()

    def dice(self, what_for: str) -> random.Random:
        """The same in a replay, and as secret as the deal."""
        return random.Random(f"{what_for} {self._seed} {self.dealt}")

    def _draw_targets(self) -> dict[int, int]:
        """A plain player if there is one, else one of the town, else anybody."""
        rulebook, targets = self.setup.rulebook, {}
        if Win.TARGET_VOTED_OUT not in rulebook.wins.values():
            return {}
        for seat, role in self.dealt.items():
            if rulebook.win_of(role) is Win.TARGET_VOTED_OUT:
                others = [other for other in self.dealt if other != seat]
                town = [other for other in others if self.role(other).team == rulebook.town]
                plain = self.holders(rulebook.plain, town)
                targets[seat] = self.dice(f"target {seat}").choice(plain or town or others)
        return targets

    def _find_gang(self) -> tuple[int, ...]:
        """The leader, then clockwise from the leader: the order of succession and of a blind shot."""
        rulebook = self.setup.rulebook
        leader = self._seat_of.get(rulebook.gang.leader or "", 0)
        members = [seat for seat, role in self.roles.items() if rulebook.in_gang(role)]
        return tuple(sorted(members, key=lambda seat: (seat < leader, seat)))

    def role(self, seat: int) -> Role:
        return self.setup.rulebook.roles[self.roles[seat]]

    def change(self, seat: int, role: str) -> None:
        self.roles[seat], self._seat_of[role] = role, seat
        self.gang = self._find_gang()

    def hand_on(self, seat: int, heir: int) -> None:
        """A model or a target goes with a role that is taken."""
        for ties in (self.models, self.targets):
            ties.pop(heir, None)
            if seat in ties:
                ties[heir] = ties[seat]

    def holders(self, role: str, alive: Collection[int]) -> tuple[int, ...]:
        return tuple(seat for seat in alive if self.roles[seat] == role)

    def actors(self, call: Call, alive: Collection[int]) -> tuple[int, ...]:
        """Who answers a call, the one with the last say first. Nobody, if the call is only for show."""
        if call.gang:
            return tuple(seat for seat in self.gang if seat in alive)
        if call.after and any(self.dealt[seat] in call.after for seat in alive):
            return ()
        seat = self._seat_of[call.owner]
        return (seat,) if seat in alive and self.roles[seat] == call.owner else ()

    def marked(self, call: Call) -> set[int]:
        return self.marks.get(call.completes or call, set())

    def spared_by(self, seat: int) -> list[int]:
        """Whom this player can't choose to harm."""
        return self.lovers_of(seat) if self.setup.options.loyal_lovers else []

    def lovers_of(self, seat: int) -> list[int]:
        return [other for couple in self.couples if seat in couple for other in couple if other != seat]

    def has_mixed_couple(self, alive: Collection[int]) -> bool:
        return any(
            one in alive and other in alive and self.role(one).side != self.role(other).side
            for one, other in self.couples
        )


def neighbours(seat: int, alive: Sequence[int]) -> set[int]:
    """The nearest living player on each side."""
    at = alive.index(seat)
    return {alive[at - 1], alive[(at + 1) % len(alive)]} - {seat}
