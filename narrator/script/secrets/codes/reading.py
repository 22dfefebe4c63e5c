"""What a round of codes comes to: each call's choice, each check's answer, and who only had a suspect."""

from collections.abc import Mapping
from dataclasses import dataclass

from narrator.rules.calls import Call
from narrator.rules.effects import Learns
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Checked, Sniffed
from narrator.rules.secrets.turns import reply, turn
from narrator.script.secrets.codes.questions import Picks
from narrator.script.secrets.codes.slips import Omen


@dataclass(frozen=True)
class Reading:
    choices: dict[Call, list[int | None]]
    # For the roles that check, and for no other.
    omens: dict[int, Omen]
    # From each honest player with no power tonight to whom they picked.
    suspects: dict[int, int]


def read_round(dealer: Dealer, night: Night, picks: Mapping[int, Picks]) -> Reading:
    """A choice that its role may not make counts as nobody. Refusing it would show the role."""
    rulebook = dealer.setup.rulebook
    # Every checker starts with "no reading", or a deputy who isn't active yet would trust a random omen.
    checking = {call.role for call in dealer.setup.calls if call.effect.learns is Learns.YES_OR_NO}
    reading = Reading(
        {}, {seat: Omen.NO_READING for seat in night.alive if dealer.roles[seat] in checking}, {}
    )
    busy: set[int] = set()
    for call in night.calls:
        # All choose at once, so nobody's choice can limit another's.
        _, actors, allowed, _ = turn(dealer, night, call, {})
        busy.update(actors)
        if call.gang and rulebook.gang.strike is GangStrike.TOGETHER:
            actors = actors[:1]
        line = 1 if not call.gang and rulebook.in_gang(call.role) else 0
        chosen = [picks[seat][line] if picks[seat][line] in allowed else None for seat in actors]
        reading.choices[call] = chosen
        if isinstance(answer := reply(dealer, night, call, reading.choices), Checked | Sniffed):
            reading.omens[actors[0]] = Omen.GUILTY if answer.found else Omen.INNOCENT
    for seat in night.alive:
        suspect = picks[seat][0]
        if suspect and seat not in busy and dealer.role(seat).team == rulebook.town:
            reading.suspects[seat] = suspect
    return reading
