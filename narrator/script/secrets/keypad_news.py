"""News on a shared screen or light. Whoever might have some is called to look, whether they have or not."""

from collections.abc import Iterable

from narrator.rules.requests import Night
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.turns import love_news, side_news
from narrator.rules.settling import Choices
from narrator.rules.ways import Way
from narrator.script.asking import window
from narrator.script.secrets.keypad_deal import LOOK_SECONDS
from narrator.script.secrets.private_lines import private_lines
from narrator.script.steps import Say, Script, UndoBarrier, aloud
from narrator.script.table import Table, lovers_meet


def tell_sides(
    table: Table, dealer: Dealer, night: Night, roles: Iterable[str], choices: Choices
) -> Script[None]:
    for role in roles:
        yield UndoBarrier()
        news = private_lines(side_news(dealer, night, role, choices), dealer)
        yield from window(
            LOOK_SECONDS, aloud("wake.change", role=role), *_key_to_the_light(table), shown=news
        )
        yield aloud("sleep.role", role=role)


def tell_lovers(table: Table, dealer: Dealer, night: Night, choices: Choices) -> Script[None]:
    """Nobody knows that they are a lover until they look, so every seat has its turn."""
    yield UndoBarrier()
    yield from [aloud("lovers.round"), *_key_to_the_light(table)]
    for seat, line in zip(night.alive, private_lines(love_news(dealer, night, choices), dealer), strict=True):
        yield from window(LOOK_SECONDS, aloud("deal.look", player=seat), shown=[line])
        yield aloud("deal.looked")
    if table.plan.way is Way.LIGHT:
        yield from lovers_meet()


def _key_to_the_light(table: Table) -> list[Say]:
    return [] if table.plan.way is Way.KEYPAD else [aloud("light.news")]
