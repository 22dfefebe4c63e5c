"""Who is called, what each may choose, and where the cards then lie. Players act as they were dealt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from narrator.rules.roles import Move
from narrator.rules.rulebook import MIDDLE
from narrator.rules.setup import Setup

# Where a card can lie: a seat's number as text, or one of `MIDDLE`.
Place: TypeAlias = str
# By the name of the call. None is a choice of nobody, which ends the turn.
Picks: TypeAlias = Mapping[str, Sequence[Place | None]]
_MOST_PICKS = {Move.LOOK: 2, Move.ROB: 1, Move.SWAP: 2, Move.DRINK: 1}


class Call(NamedTuple):
    # For the gang's call, its ordinary member.
    role: str
    move: Move | None
    gang: bool = False

    @property
    def name(self) -> str:
        return "gang" if self.gang else self.role

    @property
    def most_picks(self) -> int:
        return 1 if self.gang else _MOST_PICKS.get(self.move, 0) if self.move else 0


class Deed(NamedTuple):
    """What one player did, with the cards that it showed them."""

    call: Call
    seat: int
    places: tuple[Place, ...]
    seen: Mapping[Place, str]


class Settled(NamedTuple):
    deeds: list[Deed]
    # For each place, its card at dawn, and all the places where that card has lain, the last included.
    cards: Mapping[Place, str]
    journeys: Mapping[Place, tuple[Place, ...]]


def calls(setup: Setup) -> list[Call]:
    """They follow from the deck alone, so they say nothing of where its cards lie."""
    own = [Call(role.name, role.move) for role in setup.roles if role.move or role.knows]
    own.sort(key=lambda call: [None, *Move].index(call.move))
    return [Call(setup.rulebook.gang.member, Move.LOOK, gang=True), *own]


class Deal:
    def __init__(self, setup: Setup, cards: Sequence[str]) -> None:
        self.setup = setup
        self.cards = dict(zip((*map(str, setup.seats), *MIDDLE), cards, strict=True))

    def awake(self, call: Call) -> tuple[int, ...]:
        return self._dealt(self.setup.gang_cards if call.gang else [call.role])

    def known_to(self, call: Call, seat: int) -> tuple[int, ...] | None:
        """The other players that this one gets to see. None for a role that isn't shown any."""
        knows = self.setup.rulebook.roles[call.role].knows
        seats = self.awake(call) if call.gang else self._dealt(self.setup.dealt_among(knows))
        return tuple(other for other in seats if other != seat) if call.gang or knows else None

    def offered(self, call: Call, picked: Sequence[Place | None]) -> tuple[Place, ...]:
        """What may be picked next. Nothing once the turn is over, or if it is nobody's."""
        awake = self.awake(call)
        # Of the gang, only one who is alone has a choice.
        if len(awake) != 1 or None in picked or len(picked) >= call.most_picks:
            return ()
        others = tuple(str(seat) for seat in self.setup.seats if seat not in awake)
        if call.gang or call.move is Move.DRINK:
            places: tuple[Place, ...] = MIDDLE
        elif call.move is not Move.LOOK:
            places = others
        elif picked:
            places = MIDDLE if picked[0] in MIDDLE else ()
        else:
            places = (*others, *MIDDLE)
        return tuple(place for place in places if place not in picked)

    def settle(self, picks: Picks) -> Settled:
        cards, deeds = dict(self.cards), []
        journeys: dict[Place, tuple[Place, ...]] = {place: (place,) for place in cards}
        for call in calls(self.setup):
            for seat in self.awake(call):
                places = tuple(filter(None, picks.get(call.name, ())))
                if call.move is Move.DRINK:
                    places = places or (MIDDLE[1],)
                swapped, shown = _what_moves_and_shows(call.move, str(seat), places)
                if swapped:
                    one, other = swapped
                    cards[one], cards[other] = cards[other], cards[one]
                    journeys[one], journeys[other] = (*journeys[other], one), (*journeys[one], other)
                if swapped or shown:
                    deeds.append(Deed(call, seat, places, {place: cards[place] for place in shown}))
        return Settled(deeds, cards, journeys)

    def _dealt(self, roles: Sequence[str]) -> tuple[int, ...]:
        return tuple(seat for seat in self.setup.seats if self.cards[str(seat)] in roles)


def _what_moves_and_shows(
    move: Move | None, own: Place, picked: tuple[Place, ...]
) -> tuple[tuple[Place, ...], tuple[Place, ...]]:
    """The two places whose cards change over, if any, and those that the player then looks at."""
    match move, picked:
        case Move.LOOK, _:
            return (), picked
        case Move.ROB, [other]:
            return (own, other), (own,)
        case Move.SWAP, [_, _]:
            return picked, ()
        case Move.DRINK, [other]:
            return (own, other), ()
        case Move.RECHECK, _:
            return (), (own,)
    return (), ()
