"""Who sits where: people join, leave and move, and the seats close up."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.hosting.lobby.changes.names import naming
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import size_fault
from narrator.script.steps import aloud
from narrator.understanding.intents import Intent, Wish

# Nobody is given a seat past this, whichever story the table may go on to choose.
MOST_SEATS = 40


def change_people(draft: Draft, intent: Intent) -> Draft | None:
    """None for an intent about something else."""
    everyone, seats = list(draft.choices.seats), intent.seats
    match intent.wish:
        case Wish.PLAYERS if intent.number is None:
            return draft.not_asking(Wish.PLAYERS).asking(intent)
        case Wish.PLAYERS:
            return _resized(draft.not_asking(Wish.PLAYERS, Wish.LEAVE), intent.number or 0)
        case Wish.ROLL:
            return _joined(draft.not_asking(Wish.PLAYERS).reseated([]), len(intent.names), intent.names)
        case Wish.JOIN:
            # Here the seats that were said are the newcomer's neighbours.
            draft = draft.first(Intent(Wish.MOVE, beside=seats)) if seats else draft
            return _joined(draft, max(intent.number or 1, len(intent.names)), intent.names)
        case Wish.LEAVE if seats:
            still_to_name = draft.questions.count(Intent(Wish.LEAVE)) - len({*seats})
            draft = draft.not_asking(Wish.LEAVE).asking(*[Intent(Wish.LEAVE)] * still_to_name)
            return without(draft.saying(aloud("setup.goodbye", players=list(dict.fromkeys(seats)))), seats)
        case Wish.LEAVE:
            return _resized(draft, max(0, len(everyone) - (intent.number or 1)))
        case Wish.REPLACE if seats:
            emptied = [None if seat == seats[0] else seat for seat in everyone]
            return naming(draft.reseated(emptied), seats[:1], intent.names)
        case Wish.SWAP_SEATS if len(seats) == 2:
            other = {seats[0]: seats[1], seats[1]: seats[0]}
            return _rearranged(draft, [other.get(seat, seat) for seat in everyone])
        case Wish.MOVE if intent.beside and (seats or draft.latest):
            return _moved(draft, seats or (draft.latest.seats if draft.latest else ()), intent)
    return None


def without(draft: Draft, seats: Sequence[int]) -> Draft:
    return draft.reseated([seat for seat in draft.choices.seats if seat not in seats])


def _resized(draft: Draft, count: int) -> Draft:
    names = draft.choices.names
    if count > len(names):
        return _joined(draft, count - len(names))
    if any(names):
        return draft.asking(*[Intent(Wish.LEAVE)] * (len(names) - count))
    return draft.reseated(range(1, count + 1))


def _joined(draft: Draft, count: int, names: Sequence[str] = ()) -> Draft:
    """Newcomers sit after the last seat."""
    total = len(draft.choices.names) + count
    if total > MOST_SEATS and (fault := size_fault(draft.choices, total)):
        return draft.saying(fault)
    new = tuple(range(total - count + 1, total + 1))
    draft = draft.reseated([*draft.choices.seats, *[None] * count])
    if names or any(draft.choices.names):
        draft = naming(draft, new, names, "setup.welcome" if total > count else "names.heard")
    return replace(draft, latest=Intent(Wish.NAME, seats=new[: len(names)] or new) if new else None)


def _moved(draft: Draft, movers: Sequence[int], intent: Intent) -> Draft:
    others = [seat for seat in draft.choices.seats if seat not in movers]
    places = sorted(others.index(seat) for seat in intent.beside[:2] if seat in others)
    if not places:
        return draft
    at = places[0] + (intent.value != "before")
    if len(places) == 2 and places == [0, len(others) - 1]:
        at = len(others)
    elif places[-1] - places[0] > 1:
        # People know who sits next to whom better than the order in which they once gave their names.
        draft = draft.saying(aloud("setup.not_neighbours", players=intent.beside[:2]))
        at = others.index(intent.beside[0]) + 1
    return _rearranged(draft, [*others[:at], *dict.fromkeys(movers), *others[at:]])


def _rearranged(draft: Draft, order: Sequence[int]) -> Draft:
    draft = draft.reseated(order)
    return (
        draft.saying(aloud("setup.players", players=draft.choices.seats))
        if any(draft.choices.names)
        else draft
    )
