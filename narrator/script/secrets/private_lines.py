"""The rules' private replies as lines, for a keeper that has a screen or a light to show them on."""

from collections.abc import Iterable
from typing import assert_never

from narrator.rules.effects import Ability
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


def private_lines(news: Iterable[tuple[int, Reply]], dealer: Dealer) -> list[Say]:
    return [private_line((seat,), reply, dealer.dealt[seat]) for seat, reply in news]


def has_link(night: Night) -> bool:
    return any(call.does is Ability.LINK for call in night.calls)


def dusk_news(dealer: Dealer, night: Night) -> list[Say]:
    """All that players are told before the night's first choice, for those with a screen of their own."""
    knowing = [role.name for role in dealer.setup.roles if role.knows and night.meeting]
    news = [item for role in knowing for item in turns.acquaintances(dealer, night, role)]
    news += [item for role in night.dusk_news for item in turns.side_news(dealer, night, role, {})]
    return private_lines(news, dealer)


def dawn_news(dealer: Dealer, night: Night, choices: Choices) -> list[Say]:
    """And after its last."""
    news = list(turns.love_news(dealer, night, choices)) if has_link(night) else []
    news += [item for role in night.dawn_news for item in turns.side_news(dealer, night, role, choices)]
    return private_lines(news, dealer)
