"""What a night's choices come to. One order settles every night, and `settle` follows it from the top."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from narrator.rules.calls import Call
from narrator.rules.effects import Ability
from narrator.rules.events import Foiled, Struck
from narrator.rules.requests import Night
from narrator.rules.roles import Survives, When
from narrator.rules.secrets.dealer import Dealer

# For each call, a seat or None for nobody. A blind shot has one for each living shooter.
Choices: TypeAlias = Mapping[Call, Sequence[int | None]]


@dataclass(frozen=True)
class Played:
    """A night's choices, as far as the narrator knows them, and what the morning has said of it."""

    choices: Choices
    # Reported by a table with cards, or announced before a game was saved. Either way they stand.
    victims: tuple[int, ...] | None = None
    # Where the attackers' choices are not known: who stopped one.
    stoppers: tuple[Call, ...] = ()


@dataclass(slots=True)
class Outcome:
    """What happened in one night. It is a secret until the game is over."""

    # Whom each call chose, as far as the narrator was told, if the choice took effect.
    chosen: dict[Call, int] = field(default_factory=dict)
    # The seats that a blind shot was split between.
    missed: dict[Call, list[int]] = field(default_factory=dict)
    blocked: list[Call] = field(default_factory=list)
    couples: list[tuple[int, int]] = field(default_factory=list)
    attacks: list[Struck | Foiled] = field(default_factory=list)
    # Where the gang's strike landed, whatever came of it.
    bitten: int | None = None
    # Struck, and alive by a trait of their own.
    survivors: list[int] = field(default_factory=list)
    turned: int | None = None

    @property
    def victims(self) -> tuple[int, ...]:
        return tuple(sorted({attack.victim for attack in self.attacks if isinstance(attack, Struck)}))

    @property
    def gangs_victim(self) -> int | None:
        """Whom the gang's strike kills, if anybody."""
        return next((a.victim for a in self.attacks if isinstance(a, Struck) and a.by and a.by.gang), None)

    def of(self, does: Ability) -> list[tuple[Call, int]]:
        return [(call, seat) for call, seat in self.chosen.items() if call.does is does]


def outcome_of(night: Night, played: Played, dealer: Dealer | None) -> Outcome:
    outcome = settle(night, played.choices, dealer)
    if (victims := played.victims) is not None:
        attackers = [call for call in night.calls if call.effect.is_attack]
        by = attackers[0] if len(attackers) == 1 else None
        outcome.attacks = [a for a in outcome.attacks if isinstance(a, Foiled) or a.victim in victims]
        outcome.attacks += [Foiled(by, stopper) for stopper in played.stoppers]
        outcome.attacks += [Struck(by, seat) for seat in victims if seat not in outcome.victims]
    return outcome


def settle(night: Night, choices: Choices, dealer: Dealer | None = None) -> Outcome:
    """Changes nothing, so it also tells how a night stands halfway.

    Without a dealer nobody's role is known, and a deck that needs that has been refused.
    """
    outcome = _agreed(night, choices)
    if dealer:
        _block(outcome, night, dealer)
    _link(outcome)
    # A follower's model and a check's answer are just what was chosen, so they need no step here.
    _strike(outcome, night, dealer)
    _heal(outcome)
    if dealer:
        _withstand(outcome, dealer)
    outcome.attacks += [Struck(call, seat) for call, seat in outcome.of(Ability.POISON)]
    if outcome.turned and outcome.turned in outcome.victims:
        outcome.turned = None
    return outcome


def stops(visit: Call, attack: Call) -> bool:
    """Whether `visit` saves its player from `attack`. Nothing stops poison."""
    return visit.is_guard and visit is not attack and attack.does is Ability.STRIKE


def _agreed(night: Night, choices: Choices) -> Outcome:
    """A call that chose more than once must have agreed, or it misses."""
    outcome = Outcome()
    for call in night.calls:
        made = choices.get(call, ())
        if len(made) > 1 and len(set(made)) > 1:
            if seats := sorted({seat for seat in made if seat}):
                outcome.missed[call] = seats
        elif made and made[0] and made[0] in night.alive:
            outcome.chosen[call] = made[0]
    return outcome


def _block(outcome: Outcome, night: Night, dealer: Dealer) -> None:
    """A gang acts while one of it is free. Blocks land at the same moment, so none stops another."""
    if seats := {seat for _, seat in outcome.of(Ability.BLOCK)}:
        for call in list(outcome.chosen):
            if call.does is not Ability.BLOCK and seats.issuperset(dealer.actors(call, night.alive)):
                outcome.blocked.append(call)
                del outcome.chosen[call]


def _link(outcome: Outcome) -> None:
    for call, seat in outcome.of(Ability.LINK):
        if call.completes in outcome.chosen and outcome.chosen[call.completes] != seat:
            outcome.couples.append((outcome.chosen[call.completes], seat))


def _strike(outcome: Outcome, night: Night, dealer: Dealer | None) -> None:
    """Each strike meets protection first, then a cover, and then the protection of whoever covers."""

    def guard(seat: int, attack: Call) -> Call | None:
        return next(
            (c for c, visited in outcome.chosen.items() if visited == seat and stops(c, attack)), None
        )

    for call in night.calls:
        if call.does is not Ability.STRIKE or (seat := outcome.chosen.get(call)) is None:
            continue
        stopper = guard(seat, call)
        covers = [cover for cover, covered in outcome.of(Ability.COVER) if covered == seat]
        if dealer and covers and not stopper:
            seat = dealer.actors(covers[0], night.alive)[0]
            stopper = guard(seat, call)
        outcome.attacks.append(Foiled(call, stopper) if stopper else Struck(call, seat))
        if call.gang:
            outcome.bitten = seat


def _heal(outcome: Outcome) -> None:
    """A heal undoes the gang's strike, and no other attack."""
    for call, seat in outcome.of(Ability.HEAL):
        if seat != outcome.bitten:
            del outcome.chosen[call]
            continue
        outcome.attacks = [
            Foiled(attack.by, call) if isinstance(attack, Struck) and attack.by and attack.by.gang else attack
            for attack in outcome.attacks
        ]


def _withstand(outcome: Outcome, dealer: Dealer) -> None:
    for attack in [attack for attack in outcome.attacks if isinstance(attack, Struck)]:
        seat, role = attack.victim, dealer.role(attack.victim)
        is_bite = attack.by is not None and attack.by.gang
        is_tough = role.survives is Survives.STRIKE or (role.survives is Survives.GANG and is_bite)
        if is_tough and seat not in dealer.survivors and seat not in outcome.survivors:
            outcome.survivors.append(seat)
            outcome.attacks.remove(attack)
        elif role.when is When.BITTEN and is_bite:
            outcome.turned = seat
            outcome.attacks.remove(attack)
