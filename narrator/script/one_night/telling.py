"""The night in words: in private to whoever acts, and to everybody once the game is over."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from narrator.rules.one_night.night import Call, Deal, Deed, Place, Settled
from narrator.rules.roles import Move
from narrator.rules.rulebook import MIDDLE
from narrator.script.steps import Say, aloud, whisper
from narrator.script.table import Table


def company(deal: Deal, call: Call, seat: int) -> Iterator[Say]:
    if known := deal.known_to(call, seat):
        yield whisper((seat,), "tap.with_you" if call.gang else "knows.players", players=known)
    elif known is not None:
        yield whisper((seat,), "one_night.alone" if call.gang else "knows.nobody")


def question(to: tuple[int, ...], call: Call, picked: Sequence[Place | None]) -> Say:
    return whisper(to, f"one_night.ask_{'gang' if call.gang else call.move}{'_again' if picked else ''}")


def learnt(table: Table, deed: Deed) -> Iterator[Say]:
    to, words = (deed.seat,), table.story.language.answers
    if deed.call.move is Move.SWAP:
        yield whisper(to, "one_night.swapped", players=[*map(int, deed.places)])
    elif deed.call.move is Move.ROB:
        yield whisper(to, "one_night.robbed", player=int(deed.places[0]))
    elif deed.call.move is Move.DRINK:
        yield whisper(to, "one_night.drank", words=words[deed.places[0]][0])
    for place, role in deed.seen.items():
        if place in MIDDLE:
            yield whisper(to, "one_night.middle_card", words=words[place][0], role=role)
        elif int(place) == deed.seat:
            yield whisper(to, "one_night.seen_own", role=role)
        else:
            yield whisper(to, "one_night.other_card", player=int(place), role=role)


def true_story(night: Settled) -> Iterator[Say]:
    """Who did what, and then the way that each card went."""
    yield aloud("recap.opens")
    for deed in night.deeds:
        yield from _deed(deed)
    journeys = [journey for journey in night.journeys.values() if journey[1:]]
    if not journeys:
        yield aloud("recap.card_none_moved")
    for journey in journeys:
        role, (start, end), *rest = night.cards[journey[-1]], *pairwise(journey)
        if start in MIDDLE:
            yield aloud("recap.card_from_middle", role=role, player=int(end))
        elif end in MIDDLE:
            yield aloud("recap.card_to_middle", role=role, player=int(start))
        else:
            yield aloud("recap.card_passed", role=role, player=int(start), other=int(end))
        for _, end in rest:
            yield (
                aloud("recap.card_on_to_middle") if end in MIDDLE else aloud("recap.card_on", player=int(end))
            )
    yield aloud("recap.card_middle", roles=[night.cards[place] for place in MIDDLE])


def _deed(deed: Deed) -> Iterator[Say]:
    who = {"player": deed.seat, "role": deed.call.role}
    seats = [int(place) for place in deed.places if place not in MIDDLE]
    match deed.call.move:
        case Move.LOOK if seats:
            yield aloud("recap.card_seen", **who, other=seats[0], roles=[*deed.seen.values()])
        case Move.LOOK:
            yield aloud("recap.card_seen_middle", **who, roles=[*deed.seen.values()])
        case Move.ROB:
            yield aloud("recap.card_robbed", **who, other=seats[0])
        case Move.SWAP:
            yield aloud("recap.card_swapped", **who, players=seats)
        case Move.DRINK:
            yield aloud("recap.card_drunk", **who)
