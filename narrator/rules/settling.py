"""What a night's choices come to. One order settles every night, and `settle` follows it from the top."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from narrator.rules.calls import Call
from narrator.rules.effects import Ability, Stage
from narrator.rules.events import Foiled, Struck
from narrator.rules.requests import Night
from narrator.rules.roles import Survives, When
from narrator.rules.secrets.dealer import Dealer, neighbours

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

    # On whom each call landed, as far as the narrator was told, if the choice took effect.
    chosen: dict[Call, int] = field(default_factory=dict)
    # Each visitor and the player visited. Not worked out for a night of simple calls.
    visits: Sequence[tuple[int, int]] = ()
    # The calls that have charmed or doused somebody, and the dousers who have lit the fire.
    marked: Sequence[tuple[Call, int]] = ()
    fires: Sequence[Call] = ()
    # The seats that a blind shot was split between.
    missed: dict[Call, list[int]] = field(default_factory=dict)
    blocked: list[Call] = field(default_factory=list)
    couples: list[tuple[int, int]] = field(default_factory=list)
    attacks: list[Struck | Foiled] = field(default_factory=list)
    # Where the gang's strikes landed, whatever came of them.
    bites: tuple[int, ...] = ()
    # Struck, and alive by a trait of their own.
    survivors: list[int] = field(default_factory=list)
    # The new role of each player who has changed.
    turned: dict[int, str] = field(default_factory=dict)

    @property
    def victims(self) -> tuple[int, ...]:
        return tuple(sorted({attack.victim for attack in self.attacks if isinstance(attack, Struck)}))

    @property
    def gangs_victims(self) -> list[int]:
        """Whom the gang's strikes kill."""
        return list(dict.fromkeys(a.victim for a in self.attacks if isinstance(a, Struck) and _is_bite(a)))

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
    is_simple = all(call.is_simple for call in outcome.chosen)
    if dealer and not is_simple:
        blocked = _block(outcome, night, dealer)
        _switch_and_mark(outcome, night, dealer)
        _visit(outcome, night, dealer, blocked)
    if not is_simple:
        _link(outcome)
    # A model, a frame and a check are just what was chosen, so they need no step here.
    _strike(outcome, night, dealer)
    if not is_simple:
        _heal(outcome)
    if dealer:
        _withstand(outcome, dealer)
    if dealer and not is_simple:
        _infect(outcome, dealer)
        _convert(outcome, night, dealer)
        for fire in outcome.fires:
            outcome.attacks += [Struck(fire, seat) for seat in night.alive if seat in dealer.marked(fire)]
    if not is_simple:
        outcome.attacks += [Struck(call, seat) for call, seat in outcome.of(Ability.POISON)]
    for victim in outcome.victims if outcome.turned else ():
        outcome.turned.pop(victim, None)
    return outcome


def stops(visit: Call, attack: Call) -> bool:
    """Whether `visit` saves its player from `attack`. Nothing stops poison."""
    return visit.is_guard and visit is not attack and attack.does in (Ability.STRIKE, Ability.ALERT)


def finds(outcome: Outcome, night: Night, dealer: Dealer, call: Call) -> bool:
    """What a check or a sniff that took effect is told."""
    rulebook, seat = dealer.setup.rulebook, outcome.chosen[call]
    seats = {seat, *neighbours(seat, night.alive)} if call.does is Ability.SNIFF else {seat}
    if call.dupe:
        # About as often yes as a real one, and the same each time, or the dupe would soon find out.
        odds = (
            sum(rulebook.check_finds(call.finds, card) for card in dealer.setup.cards) / dealer.setup.players
        )
        return any(dealer.dice(f"{call.name} {other}").random() < odds for other in seats)
    looks = dealer.roles | {framed: rulebook.gang.member for _, framed in outcome.of(Ability.FRAME)}
    return any(rulebook.check_finds(call.finds, looks[other]) for other in seats)


def _is_bite(attack: Struck | Foiled) -> bool:
    return attack.by is not None and attack.by.gang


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


def _block(outcome: Outcome, night: Night, dealer: Dealer) -> set[int]:
    """A gang acts while one of it is free. Blocks land at the same moment, so none stops another."""
    seats = {seat for call, seat in outcome.chosen.items() if call.effect.stage is Stage.BLOCK}
    for call in list(outcome.chosen) if seats else ():
        if call.effect.stage is not Stage.BLOCK and seats.issuperset(dealer.actors(call, night.alive)):
            outcome.blocked.append(call)
            del outcome.chosen[call]
    return seats


def _switch_and_mark(outcome: Outcome, night: Night, dealer: Dealer) -> None:
    """Choosing oneself can't be switched. Nor can a heal, whose player was told where the strike landed."""
    chosen = outcome.chosen
    on_self = [call for call in chosen if dealer.actors(call, night.alive) == (chosen[call],)]
    for switch, other in outcome.of(Ability.SWITCH):
        if switch.completes in chosen:
            swapped = {chosen[switch.completes]: other, other: chosen[switch.completes]}
            for call, seat in chosen.items():
                if call.effect.stage not in (Stage.BLOCK, Stage.SWITCH, Stage.HEAL) and call not in on_self:
                    chosen[call] = swapped.get(seat, seat)
    outcome.fires = [call for call in on_self if call.does is Ability.DOUSE]
    outcome.marked = [
        (call, seat)
        for call, seat in chosen.items()
        if call.effect.stage is Stage.MARK
        and seat not in (*dealer.actors(call, night.alive), *dealer.marked(call))
    ]


def _visit(outcome: Outcome, night: Night, dealer: Dealer, blocked: Collection[int]) -> None:
    """The gang's visit is made by its first unblocked member by seat."""
    visits = {}
    for call, seat in outcome.chosen.items():
        actors = dealer.actors(call, night.alive)
        visitor = min((actor for actor in actors if not call.gang or actor not in blocked), default=seat)
        if visitor != seat:
            visits[visitor, seat] = True
    outcome.visits = list(visits)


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

    strikes = outcome.of(Ability.STRIKE)
    for alert, host in outcome.of(Ability.ALERT) if outcome.visits else ():
        strikes += [(alert, visitor) for visitor, visited in outcome.visits if visited == host]
    for call, seat in strikes:
        stopper = guard(seat, call)
        covers = [cover for cover, covered in outcome.of(Ability.COVER) if covered == seat]
        if dealer and covers and not stopper:
            seat = dealer.actors(covers[0], night.alive)[0]
            stopper = guard(seat, call)
        outcome.attacks.append(Foiled(call, stopper) if stopper else Struck(call, seat))
        if call.gang:
            outcome.bites += (seat,)


def _bites(attack: Struck | Foiled, seat: int) -> bool:
    return isinstance(attack, Struck) and attack.victim == seat and _is_bite(attack)


def _heal(outcome: Outcome) -> None:
    """A heal undoes the gang's strike, and no other attack."""
    for call, seat in outcome.of(Ability.HEAL):
        if seat not in outcome.bites:
            del outcome.chosen[call]
            continue
        outcome.attacks = [
            Foiled(attack.by, call) if _bites(attack, seat) else attack for attack in outcome.attacks
        ]


def _withstand(outcome: Outcome, dealer: Dealer) -> None:
    for attack in [attack for attack in outcome.attacks if isinstance(attack, Struck)]:
        seat, role = attack.victim, dealer.role(attack.victim)
        is_bite = _is_bite(attack)
        is_tough = role.survives is Survives.STRIKE or (role.survives is Survives.GANG and is_bite)
        if is_tough and seat not in dealer.survivors and seat not in outcome.survivors:
            outcome.survivors.append(seat)
            outcome.attacks.remove(attack)
        elif role.when is When.BITTEN and role.becomes and is_bite:
            outcome.turned[seat] = role.becomes
            outcome.attacks.remove(attack)


def _infect(outcome: Outcome, dealer: Dealer) -> None:
    """One that doesn't take is not used up."""
    for call, seat in outcome.of(Ability.INFECT):
        if seat in outcome.gangs_victims:
            outcome.attacks = [attack for attack in outcome.attacks if not _bites(attack, seat)]
            outcome.turned[seat] = dealer.setup.rulebook.gang.member
        else:
            del outcome.chosen[call]


def _convert(outcome: Outcome, night: Night, dealer: Dealer) -> None:
    """Nobody changes twice in a night, and one that doesn't take is not used up."""
    rulebook = dealer.setup.rulebook
    for call, seat in outcome.of(Ability.RECRUIT):
        assert call.gives, "a recruiter gives a role"
        if (
            seat in (*dealer.gang, *outcome.turned)
            or dealer.role(seat).team == rulebook.roles[call.gives].team
        ):
            del outcome.chosen[call]
        else:
            outcome.turned[seat] = call.gives
    for call, seat in outcome.of(Ability.STEAL):
        (thief,) = dealer.actors(call, night.alive)
        if seat == thief or seat in outcome.turned or thief in outcome.turned:
            del outcome.chosen[call]
        else:
            outcome.turned |= {thief: dealer.roles[seat], seat: rulebook.plain}
