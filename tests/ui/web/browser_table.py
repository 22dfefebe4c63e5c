"""A table in real Chromium: a page for each player, and the table page, where its questions are answered."""

import shutil
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, sync_playwright

from tests.ui.web.served import PATIENCE_SECONDS, until

NAMES = ["Ann", "Bo", "Chen", "Maria", "Tom", "Priya", "Luis", "Zoë", "Omar", "Grace"]
PHONE, TV = {"width": 320, "height": 640}, {"width": 1280, "height": 720}
GAME_SECONDS = 600
# Keeps the page's socket where a test can cut it.
KEEP_SOCKET = """
window.WebSocket = class extends WebSocket {
  constructor(...args) { super(...args); window.lastSocket = this; }
};
"""
UNTAPPED = """[
  document.querySelector("[aria-pressed]") ? [] : [...document.getElementsByName("choice")].map(b => b.value),
  document.documentElement.dataset.mood === "night",
  document.querySelector("[name=round]")?.value,
]"""


@contextmanager
def open_browser():
    with sync_playwright() as playwright:
        flags = ["--no-proxy-server", "--disable-gpu"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        try:
            yield browser
        finally:
            browser.close()


class BrowserTable:
    """The gang attacks the highest seat that it can, and the table votes for the lowest."""

    def __init__(self, browser, served, players, tv=TV):
        self.served, self.errors, self.taps = served, [], 0
        # One browser holds every seat, as when phones are lent.
        self._context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
        self._context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self._context.add_init_script(KEEP_SOCKET)
        self._context.on("weberror", lambda error: self.errors.append(error.error))
        self.tv = self.open(served.table)
        self.tv.set_viewport_size(tv)
        until(lambda: served.told("phones.join_at"), "joining to open")
        self.phones = {seat: self.join(name) for seat, name in enumerate(NAMES[:players], 1)}

    def open(self, link):
        page = self._context.new_page()
        page.goto(link)
        return page

    def join(self, name):
        page = self.open(self.served.join)
        page.fill("#name", name)
        page.click("button.main")
        page.wait_for_selector("#hold", state="attached")
        return page

    def card(self, seat):
        """What shows while the button is held."""
        page = self.phones[seat]
        assert not page.is_visible("#card")
        page.hover("#hold")
        page.mouse.down()
        text = page.inner_text("#card")
        page.mouse.up()
        assert not page.is_visible("#card")
        return text

    def offered(self, seat):
        return self.phones[seat].eval_on_selector_all(
            "button[name=choice]", "buttons => buttons.map(button => button.value)"
        )

    def play(self, stop=lambda: False, answer=None):
        """To the end of the game, or until `stop`."""
        due = time.monotonic() + GAME_SECONDS
        while not (self.served.of("end") or stop()):
            assert self.served.process.poll() in (None, 0), self.served.process.stderr.read()
            assert time.monotonic() < due, "the game goes on for ever"
            for seat in self.phones:
                self._tap(seat, stop)
            if (ask := self.served.question) and ask["cue"] != "phones.ready":
                (answer or self._press)(ask)
            self.tv.wait_for_timeout(50)

    def _tap(self, seat, stop):
        page = self.phones[seat]
        # Read all at once, and tapped only in the same round, since the next may come at any moment.
        offered, is_night, round_ = page.evaluate(UNTAPPED)
        # What the test is waiting for may have come up since the last look, and is not ours to tap.
        if not offered or stop():
            return
        seats = [choice for choice in offered if choice.isdecimal()]
        choice = seats[-1 if is_night else 0] if seats else offered[0]
        self.taps += self._click(page, f"form:has([name=round][value='{round_}']) button[value='{choice}']")

    def _press(self, ask):
        self._click(self.tv, f"button[name=answer][value='{usual_answer(ask)}']")

    @staticmethod
    def _click(page, selector):
        """A button may go at any moment, as its time runs out."""
        with suppress(Error):
            page.click(selector, timeout=1000, force=True)
            return True
        return False


def usual_answer(ask):
    choices = ask["choices"]
    if ask["cue"] == "lesson.first_time":
        return "no"
    if ask["cue"] == "speech":
        return choices[0] if choices[0].isdecimal() else "pass"
    return choices[-1] if ask["cue"] == "vote.hands" else choices[0]
