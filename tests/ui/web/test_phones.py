"""What players really do with their phones, in real Chromium."""

import socket
import threading
from contextlib import suppress
from dataclasses import replace

import pytest

from narrator.hosting.ports import CardText, PhoneCards
from narrator.script.steps import Kind
from tests.ui.web.browser_table import NAMES, TAP, TV, BrowserTable, Device, card
from tests.ui.web.served import Served, until
from tests.ui.web.staged import WITCH, staged
from tests.ui.web.test_whole_games import game

pytestmark = pytest.mark.slow


def glance(page):
    """The screen, but for the holder's own face and name, and what the passing of time may change."""
    return page.screenshot(style="#who, #clock { visibility: hidden } #offline { display: none }")


def look_alike(pages):
    return len(set(map(glance, pages))) == 1


def test_unheld_phones_look_alike_at_every_step_of_a_night(tmp_path, browser):
    deal = "werewolf,werewolf,witch,seer,cupid,villager"
    with Served(tmp_path, *game("werewolf", deal, "first_night=live"), "--text", hurried=True) as served:
        table = BrowserTable(browser, served, 6)
        phones, asked, seen = list(table.phones.values()), set(), set()

        def open_round():
            rounds = {page.evaluate("root.dataset.task === 'night' && root.dataset.round") for page in phones}
            return len(rounds) == 1 and (rounds - seen - {"", False})

        table.play(open_round)
        while not served.told("day.breaks"):
            seen |= open_round()
            assert look_alike(phones)
            # The same name is a victim to one, a yes to another, and is refused to a third.
            for page in phones[:-1]:
                asked.add(page.text_content("#held"))
                with page.expect_response(lambda response: response.request.method == "POST"):
                    page.evaluate(TAP, [max(seen, key=int), 1])
            assert look_alike(phones[:-1])
            asked |= {page.text_content("#held") for page in phones}
            for page in phones:
                served.post(page.url, round=max(seen, key=int), choice="6" if page is phones[0] else "nobody")
            until(lambda: open_round() or served.told("day.breaks"), "the next round")
    told = " ".join(asked)
    assert len(seen) > 1 and all(words in told for words in ("lovers", "suspect", "can't choose", "werewolf"))
    assert table.errors == []


def test_so_do_they_between_rounds_and_whichever_name_is_picked(browser):
    with staged(NAMES[:5]) as stage:
        device = Device(browser)
        phones = [device.open(stage.link(seat)) for seat in (1, 2)]
        stage.deal()
        stage.show(PhoneCards({1: WITCH, 2: CardText("werewolf", ("You bite.",), ())}))
        stage.night()
        stage.wait_for(*phones)
        untapped = glance(phones[0])
        for page, seat in zip(phones, (4, 5), strict=True):
            page.click(f"label:has(#choice-{seat})")
        assert look_alike(phones) and glance(phones[0]) != untapped
        assert "Maria" in card(phones[0]) and "poison" in card(phones[0]) and stage.pages.take_taps() == []
        stage.end_round()
        stage.wait_for(*phones)
        assert look_alike(phones)


def test_scanning_again_back_and_a_double_tap_all_lead_to_the_one_seat(browser):
    with staged(NAMES[:4]) as stage:
        device = Device(browser)
        page = device.open(stage.serving.join)
        page.fill("#name", "Tom")
        sent = "fetch('/', {method: 'POST', body: new URLSearchParams(new FormData(document.forms[0]))})"
        page.evaluate(f"Promise.all([{sent}, {sent}])")
        page.click("button.main")
        page.wait_for_selector("#hold", state="attached")
        seat = page.url
        page.go_back()
        assert "/seat/" in seat and page.url == seat
        assert stage.pages.seats.now.names == tuple(NAMES[:5])
        stage.deal()
        stage.night()
        assert device.open(stage.serving.join).url == seat


def test_the_old_phone_can_refuse_a_claim_even_after_a_yes_or_agree_to_it(tmp_path, browser):
    with Served(tmp_path, *game("classic", "boss" + ",citizen" * 4), "--text") as served:
        until(lambda: served.told("phones.join_at"))
        old = Device(browser).join(served.join, "Ann")
        new = Device(browser).open(served.join)
        for button, outcome in (("refuse", "phones.not_replaced"), ("allow", "phones.replaced")):
            new.goto(served.join)
            new.fill("#name", "ann")
            new.click("button.main")
            new.click("details button")
            served.asked("confirm")
            if button == "refuse":
                served.answer("confirm", "yes")
                until(lambda: served.told("phones.may_refuse"))
            old.click(f"button[value={button}]")
            until(lambda outcome=outcome: served.told(outcome))
        new.wait_for_selector("#who :text('Ann')")
        old.wait_for_selector("text=holds no seat")


class Relay:
    """A network that can lose all its traffic, and close nothing."""

    def __init__(self, port):
        self.is_down, self._port, self._open = False, port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
                self._open += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if not self.is_down:
                    target.sendall(data)

    def close(self):
        for end in (self._listener, *self._open):
            end.close()


def test_a_connection_that_drops_its_traffic_shows_a_banner_and_loses_no_tap(browser):
    with staged(NAMES[:5]) as stage:
        relay = Relay(stage.serving.port)
        phone = Device(browser).open(stage.link(1).replace(str(stage.serving.port), str(relay.port), 1))
        stage.deal()
        stage.night()
        stage.wait_for(phone)
        relay.is_down = True
        phone.click("label:has(#choice-2)")
        phone.click("#confirm")
        phone.wait_for_selector("#offline")
        phone.wait_for_selector("#problem:has-text('not arrived')")
        relay.is_down = False
        assert [(tap.seat, tap.choice) for tap in until(stage.pages.take_taps)] == [(1, "2")]
        phone.wait_for_selector("#offline", state="hidden")
        relay.close()


def test_a_socket_that_never_opens_gives_way_to_polling(browser):
    with staged(NAMES[:5]) as stage:
        device = Device(browser)
        device.context.add_init_script("window.WebSocket = class { close() {} }")
        phone = device.open(stage.link(1))
        stage.deal()
        phone.wait_for_selector("#ready")
        assert stage.pages.connected() == {1} and not phone.is_visible("#offline")


def test_the_table_page_taps_seats_and_hides_its_key(browser):
    with staged(NAMES[:5]) as stage:
        device = Device(browser)
        onlooker = device.open(f"http://{stage.serving.address}/table")
        tv = device.open(stage.serving.table)
        tv.set_viewport_size(TV)
        stage.deal()
        stage.dawn()
        tv.reload()
        assert stage.serving.key not in tv.url
        for seat in (5, 2):
            tv.click(f"label[for=seat-{seat}]")
        tv.click("#answers button:not([name])")
        assert stage.keyboard.read_line(60) == "2 5"
        stage.ask_for_seats(Kind.SEAT)
        tv.click("button.seat[value='4']")
        assert stage.keyboard.read_line(60) == "4"
        tv.click("[data-opens=questions]")
        tv.click("#questions button")
        assert stage.keyboard.read_line(60) == stage.story.language.questions["last_night"][0]
        stage.wait_for(onlooker)
        assert not onlooker.query_selector("[name=answer]") and device.errors == []


def test_there_is_a_way_on_while_a_seat_is_free(browser):
    with staged(NAMES[:5]) as stage:
        stage.pages.seats.add()
        Device(browser).open(stage.link(1)).click("button[value=drop_free]")
        until(lambda: not stage.pages.seats.now.free)
        assert stage.pages.seats.now.names == tuple(NAMES[:5])


def test_a_storys_picture_is_shown_and_can_run_nothing(tmp_path, browser):
    picture = tmp_path / "witch.svg"
    picture.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>self.ran = 1</script></svg>'
    )
    with staged(NAMES[:5]) as stage:
        stage.pages.use_story(replace(stage.story, pictures={"witch": picture}))
        stage.deal()
        phone = Device(browser).open(stage.link(1))
        assert phone.evaluate("document.querySelector('#card img').naturalWidth") == 9
        phone.goto(phone.evaluate("document.querySelector('#card img').src"))
        assert phone.evaluate("[document.documentElement.tagName, self.ran]") == ["svg", None]


def test_the_first_page_is_light(browser):
    with staged(NAMES) as stage:
        device, sizes = Device(browser), []
        device.context.on("response", lambda response: sizes.append(response.header_value("content-length")))
        for link in (stage.serving.join, stage.link(1), stage.serving.table):
            device.open(link)
    assert len(sizes) > 9 and sum(int(size or 0) for size in sizes) < 300_000
