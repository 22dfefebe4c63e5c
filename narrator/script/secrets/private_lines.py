"""The rules' private replies as lines, for a keeper that has a screen or a light to show them on."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from narrator.rules.effects import Stage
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
        case replies.Checked(seat, found, sought):
            signal = Signal.YES if found else Signal.NO
            if sought:
                return whisper(to, f"seek.{signal}", signal, player=seat, roles=sought)
            return whisper(to, f"check.{signal}", signal, player=seat, role=role)
        case replies.Sniffed(seat, found):
            signal = Signal.YES if found else Signal.NO
            return whisper(to, f"sniff.{signal}", signal, player=seat, role=role)
        case replies.Tracked(seat, ()):
            return whisper(to, "track.nobody", player=seat)
        case replies.Tracked(seat, visited):
            return whisper(to, "track.visited", player=seat, players=visited)
        case replies.Watched(seat, ()):
            return whisper(to, "watch.nobody", player=seat)
        case replies.Watched(seat, visitors):
            return whisper(to, "watch.visitors", player=seat, players=visitors)
        case replies.Charmed():
            return whisper(to, "charm.you", Signal.YES)
        case replies.Target(seat):
            return whisper(to, "target.yours", player=seat)
        case replies.NotTonight():
            return whisper(to, "key.not_tonight", Signal.FORBIDDEN)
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

    # What wakes them.
    opening: str
    # None for news that every player gets.
    role: str | None
    lines: list[Say]


def target_line(dealer: Dealer, seat: int) -> list[Say]:
    """What a player is told at the deal, besides their role."""
    target = dealer.targets.get(seat)
    return [private_line((seat,), replies.Target(target), dealer.dealt[seat])] if target else []


def acquaintances(dealer: Dealer, night: Night, role: str) -> list[Say]:
    return _lines(turns.acquaintances(dealer, night, role), dealer)


def dusk_news(dealer: Dealer | None, night: Night) -> list[News]:
    return _sides(dealer, night, night.dusk_news, {}) if dealer else []


def dawn_news(dealer: Dealer | None, night: Night, choices: Choices) -> list[News]:
    if dealer is None:
        return []
    news = [
        News("wake.seen", call.role, _lines(turns.sighting(dealer, night, call, choices), dealer))
        for call in night.calls
        if call.effect.stage is Stage.WITNESS
    ]
    if stages := {call.effect.stage for call in night.calls if call.effect.has_news}:
        opening = "lovers.round" if stages == {Stage.BOND} else "news.round"
        news.append(News(opening, None, _lines(turns.own_news(dealer, night, choices), dealer)))
    return news + _sides(dealer, night, night.dawn_news, choices)


def _sides(dealer: Dealer, night: Night, roles: Iterable[str], choices: Choices) -> list[News]:
    return [
        News("wake.change", role, _lines(turns.side_news(dealer, night, role, choices), dealer))
        for role in roles
    ]


def _lines(news: Iterable[tuple[int, Reply]], dealer: Dealer) -> list[Say]:
    return [private_line((seat,), reply, dealer.setup.told(dealer.dealt[seat])) for seat, reply in news]
