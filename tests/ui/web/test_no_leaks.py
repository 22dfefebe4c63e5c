"""Every byte that the table page and a villager's phone are sent, and when, is the same for two deals.

The server and its sockets are real. The clock is not, so that moments can be compared exactly.
"""

import random
from contextlib import ExitStack
from dataclasses import replace

import pytest
import requests
from websockets.sync.client import connect

from narrator.hosting.ports import Asked, EndOfInput, Said
from narrator.hosting.seating import key_of
from narrator.script.steps import NOBODY, Taps
from narrator.storage.phone_record import PhoneRecord
from narrator.ui.web.address import Listener
from narrator.ui.web.port import WebPort
from narrator.ui.web.server import Server
from narrator.ui.web.sockets import PULSE
from tests.games import SPORT, make_plan, story
from tests.hosting.talking_table import Move, Table
from tests.ui.web.browser_table import NAMES

VILLAGER, NIGHTS = 5, 3
KILLS = ("tap.gang", "tap.strike", "tap.poison")
BRIEF = {"discussion": 1, "speech": 1, "last_word": 1, "meeting": 1, "window": 4}
WEREWOLF = "werewolf witch seer cupid villager cursed oracle sandman wild_child"
CLASSIC = "boss mafia doctor commissioner citizen maniac citizen citizen"


class Phones(Table):
    """Nobody is attacked or voted out. All but the villager tap what, and when, their secret dice say."""

    def __init__(self, plan, secret_seed, stack, monkeypatch):
        super().__init__()
        self.secret, self.received, self._done = random.Random(secret_seed), [], set()
        last = PhoneRecord("", "", 0, "1234", (), table_key="567890")
        told = story(plan.story)
        self.ports.pages = self.pages = WebPort(told, self, lambda _: None, Listener(("127.0.0.1", 0)), last)
        publish = Server.publish

        def publish_and_receive(server, view):
            publish(server, view)
            if not view.public.closed:
                self._receive()

        self.sockets = {}
        monkeypatch.setattr(Server, "publish", publish_and_receive)
        serving = self.pages.serve(phones=True)
        self.address = f"{serving.host}:{serving.port}"
        self.pages.seats.open(told)
        self.tokens = {seat: f"{seat:022}" for seat in plan.setup.seats}
        for seat, token in self.tokens.items():
            self.pages.seats.join(told, NAMES[seat - 1], None, key_of(token))
        self.pages.seats.close()
        self.http = stack.enter_context(requests.Session())
        self.http.trust_env = False
        places = {seat: f"seat/{token}/live" for seat, token in self.tokens.items()}
        places |= {"table": "table/live?code=567890", "onlooker": "table/live"}
        self.sockets = {
            page: stack.enter_context(connect(f"ws://{self.address}/{place}", proxy=None))
            for page, place in places.items()
        }
        stack.callback(self.pages.close)
        self._receive()

    def _receive(self):
        """It also shows that every page is sent a message whenever any is."""
        for page, socket in self.sockets.items():
            # A pulse only fills a silence, by the real clock.
            self._note(page, next(text for text in iter(socket.recv, None) if text != PULSE))

    def _note(self, page, text):
        if page in (VILLAGER, "table", "onlooker"):
            self.received.append((round(self.time, 3), page, text.replace(self.address, "")))

    def show(self, news):
        if isinstance(news, Said) and news.cue == "day.breaks":
            for page, place in ((VILLAGER, f"seat/{self.tokens[VILLAGER]}"), ("table", "table?code=567890")):
                self._note(page, self.http.get(f"http://{self.address}/{place}").text)
        super().show(news)
        self.pages.show(news)

    def _next_move(self):
        game = self.runner.game
        if game.scene.number > NIGHTS:
            raise EndOfInput
        if isinstance(taps := game.prompt, Taps):
            # The narrator may still be listening for a correction to the answer before.
            for seat in taps.waiting if taps.round == self.pages.view.public.round else ():
                self._maybe_tap(seat, taps)
            return None
        if not self._still_asked:
            return None
        choices = self.of(Asked)[-1].choices
        return Move(next(word for word in ("no", NOBODY, "pass", "done") if word in choices))

    def _maybe_tap(self, seat, taps):
        turn, is_open = taps.turns[seat], seat == VILLAGER or not taps.is_secret
        if (seat, taps.round) in self._done or not (is_open or self.secret.random() < 0.15):
            return
        self._done.add((seat, taps.round))
        if is_open or any(line.cue in KILLS for line in turn.lines):
            choice = turn.choices[-1]
        else:
            # Whom cupid chooses is the villager's own business, so it is never the villager.
            choice = self.secret.choice([choice for choice in turn.choices if choice != str(VILLAGER)])
        self.pages.tap(key_of(self.tokens[seat]), taps.round, choice)

    def keep_open(self):
        pass

    wake = forget_pressed = keep_open


def two_games(name, deal, monkeypatch, **rules):
    plan = make_plan(name, deal, secrets="phones", **rules)
    options = replace(plan.setup.options, **BRIEF, stalemate=NIGHTS + 2)
    plan = replace(plan, setup=replace(plan.setup, options=options))
    others = [role for seat, role in enumerate(plan.deal, 1) if seat != VILLAGER][::-1]
    others.insert(VILLAGER - 1, plan.deal[VILLAGER - 1])
    for seed, each in enumerate((plan, replace(plan, deal=tuple(others)))):
        with ExitStack() as stack, monkeypatch.context() as patches:
            table = Phones(each, seed, stack, patches).play(each)
        assert table.outcome is EndOfInput
        assert any(ask == "phones.choose" for ask, _ in table.answers)
        yield table.received


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "deal", "rules"),
    [
        ("classic", CLASSIC, {}),
        ("classic", CLASSIC, {"night": "together", "vote": "phones", "preset": "party"}),
        ("sport", SPORT, {}),
        ("werewolf", WEREWOLF, {}),
        ("werewolf", WEREWOLF, {"night": "together", "vote": "phones"}),
    ],
    ids=["classic", "classic together", "sport", "werewolf", "werewolf together"],
)
def test_two_deals_with_the_same_public_facts(name, deal, rules, monkeypatch):
    first, second = two_games(name, deal, monkeypatch, **rules)
    assert len(first) > 200
    for pair in zip(first, second, strict=True):
        assert pair[0] == pair[1]


@pytest.mark.slow
def test_that_comparison_notices_an_empty_message_sent_for_a_secret_tap(monkeypatch):
    def tell_at_once(port, view):
        before, port.view = port.view, view
        if view.public.round != before.public.round:
            port._tapped.clear()
        if port._server and view != before:
            port._server.publish(view)

    monkeypatch.setattr(WebPort, "_become", tell_at_once)
    first, second = two_games("classic", CLASSIC, monkeypatch, night="together")
    assert first != second
