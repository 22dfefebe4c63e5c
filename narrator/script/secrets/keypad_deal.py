"""How a keypad game gets its roles: shown on the screen, or drawn as cards and keyed in."""

from narrator.rules.secrets.dealer import Dealer
from narrator.script.asking import seat_choices, to_seat, until_ready, window
from narrator.script.secrets.private_lines import target_line
from narrator.script.steps import Checkpoint, Clock, Keys, Phase, Script, Signal, Wait, aloud, whisper
from narrator.script.table import Table

LOOK_SECONDS = 4


def show_roles(table: Table, dealer: Dealer) -> Script[None]:
    if not (table.plan.rematch and table.setup.rulebook.one_night):
        yield from until_ready(aloud("deal.screen_ready"))
    yield Checkpoint()
    yield table.change(phase=Phase.DEAL, dark=True)
    yield aloud("deal.screen")
    for seat, role in dealer.roles.items():
        card = whisper((seat,), "deal.role", player=seat, role=table.setup.told(role))
        yield from window(
            LOOK_SECONDS, aloud("deal.look", player=seat), shown=[card, *target_line(dealer, seat)]
        )
        yield aloud("deal.looked")


def roll_call(table: Table) -> Script[list[str]]:
    """Every card but the plain ones is called, in full, before any fault is mentioned."""
    setup, plain = table.setup, table.setup.rulebook.plain
    cards = [role for role in setup.cards if role != plain]
    opening = aloud("deal.screen")
    while True:
        yield Checkpoint()
        yield table.change(phase=Phase.DEAL, dark=True)
        yield from [opening, aloud("roll.begins")]
        claims: dict[int | None, str] = {}
        for role, count in setup.deck.items():
            for turn in range(count if role != plain else 0):
                cue = "roll.one" if count == 1 else "roll.next" if turn else "roll.several"
                yield Clock((aloud(cue, role=role),), setup.options.window, window=True)
                # Every seat is taken, even one already claimed: refusing it would show who holds a role.
                seat = to_seat((yield Keys((), "roll.seat", seat_choices(setup.seats), role)))
                claims[seat] = role
                if seat:
                    yield whisper((seat,), "key.taken", Signal.TAKEN, player=seat)
                yield Wait("window")
            if role != plain:
                yield aloud("roll.sleep")
        if None not in claims and len(claims) == len(cards):
            return [claims.get(seat, plain) for seat in setup.seats]
        yield table.change(dark=False)
        yield from until_ready(aloud("roll.again"))
        opening = aloud("night.again")
