"""The rules' private replies as lines, for a keeper that has a screen or a light to show them on."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from narrator.rules.requests import Night
from narrator.rules.secrets import replies, turns
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.replies import Reply
from narrator.rules.settling import Choices
from narrator.script.steps import Say, Signal, whisper


def private_line(to: tuple[int, ...], reply: Reply, role: str) -> Say:
    """`role` is the one that it is said to."""
    match reply:
        case replies.Taken(None):
            return whisper(to, "key.nobody", Signal.TAKEN)
        case replies.Taken(seat):
            return whisper(to, "key.taken", Signal.TAKEN, player=seat)
        case replies.Checked(seat, found):
            signal = Signal.YES if found else Signal.NO
            return whisper(to, f"check.{signal}", signal, player=seat, role=role)
        case replies.Identified(seat, other):
            return whisper(to, "identify.role", player=seat, other=other)
        case replies.Blocked():
            return whisper(to, "key.blocked", Signal.FORBIDDEN)
        case replies.Bitten(seat):
            return whisper(to, "key.victim", player=seat) if seat else whisper(to, "key.no_victim")
        case replies.UsesLeft(count):
            return (
                whisper(to, "key.uses", count=count) if count else whisper(to, "key.spent", Signal.FORBIDDEN)
            )
        case replies.NotYet(other):
            return whisper(to, "key.not_yet", Signal.FORBIDDEN, role=other)
        case replies.Knows(seats):
            return whisper(to, "knows.players", players=seats) if seats else whisper(to, "knows.nobody")
        case replies.Loves(()):
            return whisper(to, "lovers.not_you", Signal.NO)
        case replies.Loves(seats):
            return whisper(to, "lovers.you", Signal.YES, players=seats)
        case replies.Became(None):
            return whisper(to, "change.no", Signal.NO)
        case replies.Became(other):
            return whisper(to, "change.yes", Signal.YES, role=other)
        case _:
            assert_never(reply)


class News(NamedTuple):
    """What some players are told in private. Everyone who might have some gets a line."""

    # The role that may have changed side. None for news of love, which every player gets.
    role: str | None
    lines: list[Say]


def acquaintances(dealer: Dealer, night: Night, role: str) -> list[Say]:
    return _lines(turns.acquaintances(dealer, night, role), dealer)


def dusk_news(dealer: Dealer | None, night: Night) -> list[News]:
    return _sides(dealer, night, night.dusk_news, {}) if dealer else []


def dawn_news(dealer: Dealer | None, night: Night, choices: Choices) -> list[News]:
    if dealer is None:
        return []
    has_link = any(call.completes for call in night.calls)
    love = [News(None, _lines(turns.love_news(dealer, night, choices), dealer))] if has_link else []
    return love + _sides(dealer, night, night.dawn_news, choices)


def _sides(dealer: Dealer, night: Night, roles: Iterable[str], choices: Choices) -> list[News]:
    return [News(role, _lines(turns.side_news(dealer, night, role, choices), dealer)) for role in roles]


def _lines(news: Iterable[tuple[int, Reply]], dealer: Dealer) -> list[Say]:
    return [private_line((seat,), reply, dealer.dealt[seat]) for seat, reply in news]
