"""What each role does with its hands, where turned cards and scraps of paper carry the night.

The cards lie in a ring, each pointing at its owner. A guard hides a scrap under one. An attacker turns one
sideways, unless it hides a scrap. So dawn shows who is gone, and not by whose hand.
"""

from collections.abc import Iterator, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Learns, Stage
from narrator.rules.night import is_announced
from narrator.rules.rulebook import DawnNews
from narrator.rules.setup import Setup
from narrator.script.steps import Say, aloud


def has_look_cards(setup: Setup) -> bool:
    """A disguised role's own card would give it away to a check, so everyone gets a second, red or black."""
    gang = setup.rulebook.gang.team
    is_disguised = any(role.looks_like or role.team == gang != role.side for role in setup.roles)
    return is_disguised and any(call.finds for call in setup.calls)


def black_look_cards(setup: Setup) -> list[str]:
    checks = [call.finds for call in setup.calls if call.finds and has_look_cards(setup)]
    return [role for role in setup.deck if any(setup.rulebook.check_finds(finds, role) for finds in checks)]


def saviours(calls: Sequence[Call]) -> list[Call]:
    """Those whom a clue can name: the first that scares, and the first that protects."""
    guards = [call for call in calls if call.is_guard]
    return [call for call in guards if call is next(c for c in guards if c.scares == call.scares)]


class Hands:
    def __init__(self, setup: Setup) -> None:
        self._setup, news = setup, setup.rulebook.dawn
        self.scraps = [call for call in setup.calls if call.is_guard and not call.marker]
        self.scraps_needed = len(self.scraps) + 2 * len(setup.links)
        self.markers = [call for call in setup.calls if call.marker or is_announced(news, call)]
        # An attacker who is stopped puts a spare card in the centre: black for the first, red for the other.
        self.spares = saviours(setup.calls) if news is DawnNews.CLUES else []

    def props(self) -> Iterator[Say]:
        """All that is needed besides the role cards."""
        if self.scraps_needed:
            yield aloud("props.scraps", count=self.scraps_needed)
        if self.spares:
            yield aloud("props.spares", count=len(self.spares))
        if self.markers:
            yield aloud("props.markers", roles=[call.role for call in self.markers])

    def in_order(self, calls: Sequence[Call]) -> tuple[Call, ...]:
        """No card is lifted once it may hide a scrap, and a healer sees only the gang's work."""

        def moment(call: Call) -> tuple[Stage, bool]:
            stage = call.effect.stage
            if stage is Stage.STRIKE and not call.gang:
                return Stage.POISON, True
            return (min(stage, Stage.GUARD) if call.scares else stage), call.scares

        # Both of a link's scraps are laid at one call.
        return tuple(sorted((call for call in calls if call.gang or not call.completes), key=moment))

    def chooses_blind(self, call: Call, calls: Sequence[Call]) -> bool:
        """Whether it wakes to a table on which the gang's choice shows, and has no right to be told it."""
        knows_victim = any(c.role == call.role and c.effect.learns is Learns.VICTIM for c in calls)
        is_late = call.effect.is_attack or (call.effect.stage is Stage.NEXT_DAY and not call.scares)
        return is_late and not (call.gang or knows_victim)

    def how(self, call: Call, calls: Sequence[Call], in_full: bool) -> Iterator[Say]:
        """`calls` are the night's. Later nights recall only what would cost a life if forgotten."""
        effect = call.effect
        if effect.stage is Stage.LOOK and in_full:
            yield aloud("how.look" if call.finds and has_look_cards(self._setup) else "how.peek")
        elif effect.stage is Stage.BOND:
            yield aloud("how.love")
        elif effect.stage is Stage.HEAL:
            yield aloud("how.straighten")
        elif effect.stage is Stage.STRIKE:
            yield from self._strike(call, [c for c in calls if c.is_guard and c is not call], in_full)
        elif effect.stage is Stage.POISON:
            yield aloud("how.poison")
        if call in self.scraps:
            yield aloud(self._scrap_cue(call) if in_full else "how.scrap_again")
        elif call in self.markers and in_full:
            yield aloud("how.marker")

    def taking_back(self, call: Call, in_full: bool) -> Iterator[Say]:
        yield aloud("wake.scrap", role=call.role)
        if in_full and self._has_ends:
            yield aloud("how.own_end")
        if call in self.markers:
            yield aloud("how.marker")

    @property
    def _has_ends(self) -> bool:
        """Two who chose one card would find each other's scrap, so each has an end of its own."""
        return len(self.scraps) > 1 or len(self.spares) > 1

    def _scrap_cue(self, call: Call) -> str:
        if not self._has_ends:
            return "how.scrap"
        is_first = call.scares == self.spares[0].scares if self.spares[1:] else call is self.scraps[0]
        return "how.scrap_inner" if is_first else "how.scrap_outer"

    def _strike(self, call: Call, guards: Sequence[Call], in_full: bool) -> Iterator[Say]:
        # The gang may not choose whoever has a marker.
        guards = [guard for guard in guards if not (call.gang and guard.marker)]
        if not guards:
            yield aloud("how.turn")
            return
        yield aloud("how.slide" if in_full else "how.slide_again")
        if in_full and any(guard.marker for guard in guards):
            yield aloud("how.marker_stops")
        if self.spares:
            cue = "how.spares" if self.spares[1:] else "how.spare"
            yield aloud(cue if in_full else f"{cue}_again")
