"""The true story of a game, kept as it is played and told only when it is over."""

from collections.abc import Iterator, Mapping

from narrator.rules import events
from narrator.rules.calls import Call
from narrator.rules.effects import Stage
from narrator.rules.events import Event, Struck
from narrator.rules.requests import Night
from narrator.rules.settling import Outcome
from narrator.rules.state import Change, State
from narrator.script.steps import Say, aloud


class Recap:
    def __init__(self, state: State) -> None:
        self.setup = state.setup
        self._outcomes = state.outcomes
        self._changes = state.changes
        self._changes_noted = 0
        self._happened: list[Event | Night | Change] = []

    def note(self, happening: Event | Night) -> None:
        self._happened += [*self._changes[self._changes_noted :], happening]
        self._changes_noted = len(self._changes)

    def tell(self, roles: Mapping[int, str]) -> Iterator[Say]:
        """`roles` has at least everyone who left."""
        yield aloud("recap.opens")
        day = 0
        for entry in self._happened:
            match entry:
                case Night(number=day) if entry.calls and (self._outcomes[day].chosen or not entry.quiet):
                    yield aloud("recap.night", number=day)
                    yield from list(_tell_night(self._outcomes[day], roles)) or [aloud("recap.quiet")]
                case events.VotedOut(seats):
                    for seat in seats:
                        yield aloud("recap.voted", number=day, player=seat, role=roles[seat])
                case events.Reprieved(seat, role):
                    yield aloud("recap.stays", player=seat, role=role)
                case events.Grieved(seat):
                    yield aloud("recap.grief", player=seat, role=roles[seat])
                case events.Avenged(int(seat)):
                    yield aloud("recap.revenge", player=seat, role=roles[seat])
                case Change(seat, old, new):
                    roles = {**roles, seat: new}
                    yield aloud("recap.changed", player=seat, role=old, other=new)
                case events.NobodyLeaves():
                    yield aloud("recap.spared", number=day)
                case events.Removed(seat):
                    yield aloud("recap.removed", player=seat, role=roles[seat])
                case events.SuspectsNamed(seat, suspects) if all(s in roles for s in suspects):
                    right = sum(self.setup.rulebook.in_gang(roles[suspect]) for suspect in suspects)
                    yield aloud("recap.suspects", player=seat, players=suspects, count=right)
                case events.ProtestSettled(team, remedy):
                    yield aloud(f"protest.{remedy or 'failed'}", team=team)


def _looks(call: Call) -> bool:
    return call.effect.stage is Stage.LOOK


def _tell_night(outcome: Outcome, roles: Mapping[int, str]) -> Iterator[Say]:
    chosen, told = outcome.chosen, set()
    for call, seat in chosen.items():
        if call.effect.helps or call.effect.is_attack or _looks(call):
            continue
        if call in outcome.fires:
            yield aloud("recap.fire", role=call.role)
        elif call.effect.picks == 1 or call.effect.stage is Stage.MARK:
            yield aloud(f"recap.{call.does}", role=call.role, player=seat)
        elif call.completes in chosen:
            yield aloud(f"recap.{call.does}", role=call.role, players=(chosen[call.completes], seat))
    for attack in outcome.attacks:
        if (by := attack.by) is None:
            if isinstance(attack, Struck):
                yield aloud("recap.fell", player=attack.victim, other=roles[attack.victim])
            else:
                yield aloud("recap.in_time", other=attack.stopped_by.role)
            continue
        prefix, attacker = ("recap.gang_", {}) if by.gang else ("recap.", {"role": by.role})
        if isinstance(attack, Struck):
            cue = "recap.poison" if by.effect.stage is Stage.POISON else prefix + "struck"
            yield aloud(cue, player=attack.victim, other=roles[attack.victim], **attacker)
        elif by in chosen and by.effect.is_attack:
            yield aloud(prefix + "foiled", player=chosen[by], other=attack.stopped_by.role, **attacker)
            told.add(attack.stopped_by)
        else:
            yield aloud(prefix + "stopped", other=attack.stopped_by.role, **attacker)
    for seat in outcome.survivors:
        yield aloud("recap.survived", player=seat, role=roles[seat])
    for seats in outcome.missed.values():
        yield aloud("recap.missed", players=seats)
    for call, seat in chosen.items():
        if _looks(call) and seat in roles:
            yield aloud("recap.check", role=call.owner, player=seat, other=roles[seat])
    for call, seat in chosen.items():
        if call.effect.helps and call not in told:
            yield aloud(f"recap.{call.does}", role=call.role, player=seat)
