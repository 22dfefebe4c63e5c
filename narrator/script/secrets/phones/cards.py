"""What each phone shows while its button is held: the role, what it does, and what its player has learnt."""

from collections.abc import Iterable, Iterator, Mapping
from typing import cast

from narrator.rules.calls import Call
from narrator.rules.secrets.dealer import Dealer
from narrator.script.secrets.private_lines import target_line
from narrator.script.steps import PhoneCard, Say, whisper
from narrator.script.teaching import explain_role
from narrator.story.catalogue import catalogue

# These say that nothing happened, and are kept only until the next dusk.
_PASSING = ("change.no", "lovers.not_you", "key.blocked", "key.nobody")
# A card has one line for the gang, however it has grown, and counts a power's uses as they go.
_LEFT_OUT = ("teach.gang", "teach.lone_gang", "teach.member", "teach.uses", "teach.uses_each")


class PhoneCards:
    def __init__(self, dealer: Dealer, uses_left: Mapping[Call, int]) -> None:
        self._dealer, self._setup, self._uses_left = dealer, dealer.setup, uses_left
        # As the players have been told of them, which can be later than the dealer knows.
        self._roles, self._gangs = (
            {s: dealer.setup.told(r) for s, r in dealer.roles.items()},
            dict.fromkeys(dealer.roles, dealer.gang),
        )
        self._learnt: dict[int, list[Say]] = {seat: target_line(dealer, seat) for seat in dealer.roles}

    def at_dusk(self, alive: Iterable[int]) -> None:
        """Whoever is out learns nothing new."""
        self._gangs |= dict.fromkeys(alive, self._dealer.gang)
        for lines in self._learnt.values():
            lines[:] = [line for line in lines if line.cue not in _PASSING]

    def add(self, lines: Iterable[Say]) -> None:
        for line in lines:
            assert line.to != "all", "a card holds only private lines"
            for seat in line.to:
                if line not in self._learnt[seat]:
                    self._learnt[seat].insert(0, line)
                if line.cue == "change.yes":
                    self._roles[seat] = str(line.facts["role"])

    def of(self, seat: int) -> PhoneCard:
        rulebook, role, to = self._setup.rulebook, self._roles[seat], (seat,)
        about = [whisper(to, "tap.plain")] if role == rulebook.plain else self._powers(to, role)
        fellows = sorted(set(self._gangs[seat]) - {seat}) if seat in self._gangs[seat] else []
        notes = [whisper(to, "tap.with_you", players=fellows)] if fellows else []
        side = whisper(to, "tap.side", team=rulebook.roles[role].team)
        if any(
            rulebook.roles[self._roles[lover]].side != rulebook.roles[role].side
            for lover in self._loves(seat)
        ):
            side = whisper(to, "tap.side_lovers")
        return PhoneCard(role, (side, *about), (*notes, *self._learnt[seat]))

    def _loves(self, seat: int) -> Iterator[int]:
        for line in self._learnt[seat]:
            yield from cast(tuple[int, ...], line.facts["players"]) if line.cue == "lovers.you" else ()

    def _powers(self, to: tuple[int], role: str) -> Iterator[Say]:
        """The role's lesson, with each line that can be said to its holder said so."""
        if self._setup.rulebook.in_gang(role):
            yield whisper(to, "tap.you_gang")
        uses = {call.does: left for call, left in self._uses_left.items() if call.role == role}
        for line in explain_role(self._setup, role):
            if line.cue in _LEFT_OUT:
                continue
            subject = line.cue.removeprefix("teach.").removeprefix("may_")
            cue = catalogue().get(f"tap.you_{subject}")
            yield Say(to, cue.name, {fact: line.facts[fact] for fact in cue.facts}) if cue else line
            for left in (left for does, left in uses.items() if does == subject):
                yield whisper(to, "key.uses", count=left) if left else whisper(to, "tap.spent")
