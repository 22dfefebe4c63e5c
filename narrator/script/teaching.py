"""The rules in words: all at once, or each when it is first needed."""

from collections.abc import Iterator

from narrator.rules.calls import Call, role_calls
from narrator.rules.effects import Targets
from narrator.rules.requests import Night
from narrator.rules.roles import Nights, Role
from narrator.rules.rulebook import GangStrike, Win
from narrator.rules.setup import Setup
from narrator.script.steps import Say, Scene, aloud
from narrator.story.catalogue import catalogue


def explain_rules(setup: Setup) -> Iterator[Say]:
    """Who is in the deck, what each of them does, and how the game is won."""
    rulebook = setup.rulebook
    yield from _gang(setup, with_leader=True)
    for name, count in setup.known_deck().items():
        yield from _role(setup, rulebook.roles[name])
        if name == rulebook.plain:
            yield aloud("teach.plain", role=name, count=count)
    yield aloud(f"teach.{rulebook.day}")
    yield from _winning(setup)


def explain_role(setup: Setup, name: str) -> Iterator[Say]:
    """One role on its own, whether or not it is in the deck."""
    rulebook = setup.rulebook
    if rulebook.in_gang(name):
        yield from _gang(setup, with_leader=name == rulebook.gang.leader)
    yield from _role(setup, rulebook.roles[name])
    if name == rulebook.plain:
        yield aloud("teach.plain", role=name, count=setup.deck.get(name, 0))


class Lessons:
    """What a new table has yet to be taught. When each is given depends on public facts alone."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # For each role that is put off, the night on which it was first called, once it has been.
        self._roles: dict[str, int | None] = {}
        self._silence_untaught = False

    def before_the_deal(self) -> Iterator[Say]:
        """Enough for the first day's talk. A role with a call is put off until that call."""
        setup = self.setup
        self._roles = {call.role: None for call in setup.calls if not call.gang}
        self._silence_untaught = True
        yield from _gang(setup, with_leader=False)
        for name in setup.known_deck():
            if name not in self._roles:
                yield from _role(setup, setup.rulebook.roles[name])
        yield from _winning(setup)
        if self._roles:
            yield aloud("teach.later")

    def on_call(self, night: Night, call: Call) -> Iterator[Say]:
        is_its_first = not call.gang and call is next(
            c for c in night.calls if c.role == call.role and not c.gang
        )
        if is_its_first and call.role in self._roles and self._roles[call.role] in (None, night.number):
            self._roles[call.role] = night.number
            yield from _role(self.setup, self.setup.rulebook.roles[call.role])

    def on_being_out(self, scene: Scene) -> Iterator[Say]:
        if self._silence_untaught and len(scene.alive) < self.setup.players:
            self._silence_untaught = False
            yield aloud("teach.out")


def _gang(setup: Setup, with_leader: bool) -> Iterator[Say]:
    gang = setup.rulebook.gang
    if size := setup.gang_size:
        yield aloud("teach.gang", count=size) if size > 1 else aloud("teach.lone_gang")
        if gang.strike is GangStrike.BLIND:
            yield aloud("teach.blind")
        elif with_leader and gang.leader in setup.deck and size > 1:
            yield aloud("teach.leader", role=gang.leader)


def _role(setup: Setup, role: Role) -> Iterator[Say]:
    """The gang's ordinary member, its leader and the plain role have lessons of their own."""
    rulebook, powers = setup.rulebook, list(_powers(setup, role))
    if role.name not in (rulebook.gang.member, rulebook.gang.leader, rulebook.plain):
        if rulebook.in_gang(role.name):
            yield aloud("teach.member", role=role.name)
        elif not powers:
            yield aloud("teach.sleeps", role=role.name)
    yield from powers


def _powers(setup: Setup, role: Role) -> Iterator[Say]:
    if role.believes:
        yield aloud("teach.believes", role=role.name, other=role.believes)
    elif role.inherits_from:
        yield aloud("teach.heir", role=role.name, other=role.inherits_from)
    else:
        yield from _actions(setup, role)
    win = setup.rulebook.all_wins[role.team]
    # What it may become hangs on its target, so that comes first.
    if win is Win.TARGET_VOTED_OUT:
        yield aloud(f"teach.{win}", role=role.name)
    yield from _traits(setup, role)
    if win.is_a_feat or win in (Win.ALONE, Win.LAST_STANDING):
        yield from [] if win is Win.TARGET_VOTED_OUT else [aloud(f"teach.{win}", role=role.name)]
    elif role.side != role.team:
        yield aloud("teach.helper", role=role.name, team=role.team)
    elif role.team not in (setup.rulebook.town, setup.rulebook.gang.team):
        yield aloud("teach.loner", role=role.name) if win is Win.OUTLAST else _wins(role.team, win)


def _actions(setup: Setup, role: Role) -> Iterator[Say]:
    calls = [call for call in role_calls(setup.rulebook, setup.options, role.name) if not call.completes]
    same_uses = len(calls) > 1 and len({call.uses for call in calls}) == 1
    for call in calls:
        # An effect whose usual line says "each night" has another for this.
        limited = f"teach.may_{call.does}"
        is_limited = (call.uses or call.nights is not Nights.EVERY) and limited in catalogue()
        if call.spells_out:
            yield aloud("teach.seek", role=role.name, roles=call.finds)
        elif call.gives:
            yield aloud(f"teach.{call.does}", role=role.name, other=call.gives)
        else:
            yield aloud(limited if is_limited else f"teach.{call.does}", role=role.name)
        if call.targets in (Targets.SELF, Targets.GANG) and call.targets is not call.effect.targets:
            yield aloud(f"teach.only_{call.targets}", role=role.name)
        if call.scares:
            yield aloud("teach.scare", role=role.name)
        if not call.may_repeat:
            yield aloud("teach.no_repeat", role=role.name)
        if call.nights is not Nights.EVERY:
            yield aloud(f"teach.nights_{call.nights}", role=role.name)
        if call.uses and not same_uses:
            yield aloud("teach.uses", role=role.name, count=call.uses)
    if same_uses and calls[0].uses:
        yield aloud("teach.uses_each", role=role.name, count=calls[0].uses)


def _traits(setup: Setup, role: Role) -> Iterator[Say]:
    if role.move:
        yield aloud(f"teach.move_{role.move}", role=role.name)
    if role.looks_like:
        yield aloud("teach.disguise", role=role.name, other=role.looks_like)
    if role.meets_its_own:
        yield aloud("teach.together", role=role.name)
    elif known := setup.dealt_among(role.knows):
        yield aloud("teach.knows", role=role.name, roles=known)
    if role.senses:
        yield aloud("teach.senses", role=role.name)
    if role.leaves_on_tie:
        yield aloud("teach.leaves_on_tie", role=role.name)
    if role.peeks:
        yield aloud("teach.peeks", role=role.name)
    if role.votes != 1:
        yield aloud("teach.votes", role=role.name, count=role.votes)
    if role.survives:
        yield aloud(f"teach.survives_{role.survives}", role=role.name)
    if role.on_death:
        yield aloud(f"teach.{role.on_death}", role=role.name)
    if role.becomes:
        yield aloud(f"teach.becomes_{role.when}", role=role.name, other=role.becomes)


def _winning(setup: Setup) -> Iterator[Say]:
    rulebook = setup.rulebook
    town, gang = (rulebook.all_wins[team] for team in (rulebook.town, rulebook.gang.team))
    yield _wins(rulebook.town, town) if town is Win.OUTNUMBER else aloud("teach.town_wins")
    if setup.gang_size and gang is Win.OUTNUMBER:
        yield aloud(f"teach.{setup.options.gang_wins}")
    elif setup.gang_size:
        yield _wins(rulebook.gang.team, gang)
    if setup.links:
        yield aloud("teach.lovers")
    if setup.links and setup.options.loyal_lovers:
        yield aloud("teach.loyal")
    if setup.options.mayor:
        yield explain_mayor(setup)


def explain_mayor(setup: Setup) -> Say:
    return aloud("teach.mayor_ties" if setup.options.mayor == "ties" else "teach.mayor")


def _wins(team: str, win: Win) -> Say:
    return aloud("teach.outnumber" if win is Win.OUTNUMBER else "teach.last_side", team=team)
