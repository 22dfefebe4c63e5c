"""The calls of a night: who is woken, in which order, and to do what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from narrator.rules.effects import Ability, Effect, Stage, Targets
from narrator.rules.options import Options
from narrator.rules.roles import Nights, OnDeath
from narrator.rules.rulebook import Rulebook

# A healer must be told what the other choices have come to, and a check's answer depends on the first few.
# Between those, roles are called in the rulebook's order.
_CALLED_IN_ORDER = (
    Stage.BLOCK,
    Stage.SWITCH,
    Stage.BOND,
    Stage.FRAME,
    Stage.HEAL,
    Stage.INFECT,
    Stage.POISON,
)


@dataclass(frozen=True, eq=False)
class Call:
    """One choice in a night: a role's action, as the game's options shape it."""

    # What it is called by, to the table and to its player. For the gang's call, its ordinary member.
    role: str
    does: Ability
    gang: bool = False
    finds: tuple[str, ...] = ()
    scares: bool = False
    marker: bool = False
    # The call is live only once all of these roles have left.
    after: tuple[str, ...] = ()
    nights: Nights = Nights.EVERY
    uses: int | None = None
    targets: Targets = Targets.OTHERS
    may_repeat: bool = True
    # Two picks take two calls, as do the gang's two strikes. On the second, this is the first.
    completes: "Call | None" = None
    spells_out: bool = False
    gives: str | None = None
    # The role of a player who only believes that they have `role`.
    dupe: str | None = None

    @cached_property
    def owner(self) -> str:
        """The role that really makes it."""
        return self.dupe or self.role

    @cached_property
    def effect(self) -> Effect:
        return self.does.effect

    @property
    def name(self) -> str:
        """Unique in a game, since no role may be called "gang"."""
        return f"{'gang' if self.gang else self.owner}.{self.does}{'.2' if self.completes else ''}"

    @cached_property
    def is_simple(self) -> bool:
        """It strikes, guards or checks and no more. A night of only such calls skips most of its steps."""
        return self.does in (Ability.STRIKE, Ability.PROTECT, Ability.CHECK)

    @cached_property
    def is_guard(self) -> bool:
        """Whoever it visits can't be struck."""
        return self.scares or self.effect.guards

    @property
    def may_kill(self) -> bool:
        return self.effect.is_attack or self.does in (Ability.ALERT, Ability.DOUSE)

    @property
    def is_second_strike(self) -> bool:
        return self.gang and self.completes is not None

    def waits_for(self, earlier: "Call") -> bool:
        """Whether what its player is told, or may choose, depends on the other's choice."""
        stage = Stage.GUARD if earlier.scares else earlier.effect.stage
        return stage in self.effect.waits_for or (self.gang and earlier.marker)

    def is_due(self, night: int, options: Options) -> bool:
        if self.effect.stage is Stage.BOND:
            return night == 1
        if self.nights is Nights.FIRST:
            return night == options.first_live_night
        is_skipped = self.nights is (Nights.EVEN if night % 2 else Nights.ODD)
        return night >= options.first_live_night and not is_skipped


def plan_calls(rulebook: Rulebook, options: Options, deck: Mapping[str, int]) -> tuple[Call, ...]:
    calls: list[Call] = []
    roles = rulebook.reachable(deck)
    for name in roles:
        if rulebook.in_gang(name) and not any(call.gang for call in calls):
            targets = Targets.OTHERS if rulebook.gang.spares_own else Targets.ANYONE
            calls.append(Call(rulebook.gang.member, Ability.STRIKE, gang=True, targets=targets))
            if any(rulebook.roles[other].on_death is OnDeath.RAGE for other in roles):
                calls.append(replace(calls[-1], completes=calls[-1]))
        calls += role_calls(rulebook, options, name)
    return tuple(sorted(calls, key=_place))


def _place(call: Call) -> Stage:
    return call.effect.stage if call.effect.stage in _CALLED_IN_ORDER else Stage.LOOK


def role_calls(rulebook: Rulebook, options: Options, name: str) -> Iterator[Call]:
    source, after = rulebook.roles[name], []
    if source.believes and not rulebook.roles[source.believes].believes:
        for call in role_calls(rulebook, options, source.believes):
            yield replace(call, dupe=name, scares=False)
    while source.inherits_from:
        after.append(source.inherits_from)
        source = rulebook.roles[source.inherits_from]
    for action in source.actions:
        effect = action.does.effect
        forbidden = [rule for rule in effect.obeys if not getattr(options, rule)]
        call = Call(
            name,
            action.does,
            finds=action.finds,
            scares=action.scares and options.scare,
            marker=action.marker,
            after=tuple(after),
            nights=action.nights,
            uses=action.uses,
            targets=action.targets or (Targets.OTHERS if "self_protect" in forbidden else effect.targets),
            may_repeat="repeat_protect" not in forbidden if action.repeat is None else action.repeat,
            spells_out=action.spells_out,
            gives=action.gives,
        )
        yield call
        if effect.picks == 2:
            yield replace(call, completes=call)
