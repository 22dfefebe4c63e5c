"""What each phone shows while its button is held: the role, what it does, and what its player has learnt."""

from collections.abc import Iterable

from narrator.rules.secrets.dealer import Dealer
from narrator.script.steps import PhoneCard, Say, whisper
from narrator.script.teaching import explain_role

# These say that nothing happened, and are kept only until the next dusk.
_PASSING = ("change.no", "lovers.not_you", "key.blocked")


class PhoneCards:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._setup = dealer, dealer.setup
        # As the players have been told of them, which can be later than the dealer knows.
        self._roles, self._gangs = dict(dealer.roles), dict.fromkeys(dealer.roles, dealer.gang)
        self._learnt: dict[int, list[Say]] = {seat: [] for seat in dealer.roles}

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
        about = [whisper(to, "tap.plain")] if role == rulebook.plain else explain_role(self._setup, role)
        fellows = sorted(set(self._gangs[seat]) - {seat}) if seat in self._gangs[seat] else []
        notes = [whisper(to, "tap.with_you", players=fellows)] if fellows else []
        side = whisper(to, "tap.side", team=rulebook.roles[role].team)
        return PhoneCard(role, (side, *about), (*notes, *self._learnt[seat]))
