"""A table in real Chromium: a page for each player, and the table page, where its questions are answered."""

import shutil
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, sync_playwright

from tests.ui.web.served import PATIENCE_SECONDS, until

NAMES = ["Ann", "Bo", "Chen", "Maria", "Tom", "Priya", "Luis", "Zoë", "Omar", "Grace"]
PHONE, TV = {"width": 320, "height": 640}, {"width": 1280, "height": 720}
GAME_SECONDS = 600
# Keeps the page's socket where a test can cut it, and takes away what an old TV or phone lacks.
AS_IF_OLD = """
window.WebSocket = class extends WebSocket {
  constructor(...args) { super(...args); window.lastSocket = this; }
};
delete SubmitEvent.prototype.submitter;
"""
# Without a graphics card, painting the scenery would take most of the tests' time.
NO_SCENERY = """addEventListener("DOMContentLoaded", () => document.head?.insertAdjacentHTML(
  "beforeend", "<style>.sky, #place { display: none } * { box-shadow: none !important }</style>"
));"""
# Read all at once, since the next round may come at any moment.
UNTAPPED = """[
  root.dataset.step === "sent" ? [] : all("[name=choice]").map(input => input.value),
  root.dataset.mood === "night",
  root.dataset.round,
]"""
TAP = """([round, choice]) => {
  if (root.dataset.round !== round) return;
  if (choice === "done") return byId("ready").click();
  byId(`choice-${choice}`).click();
  byId("confirm").click();
}"""


@contextmanager
def open_browser():
    with sync_playwright() as playwright:
        # Repainting only part of a tile leaves its edge pixels depending on when earlier frames were drawn.
        flags = ["--no-proxy-server", "--disable-gpu", "--disable-partial-raster"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def held(page):
    page.hover("#hold")
    page.mouse.down()
    yield page.inner_text("#held")
    page.mouse.up()
    assert not page.is_visible("#held")


def card(page):
    """What shows while the button is held."""
    assert not page.is_visible("#held")
    with held(page) as text:
        return text


def pick(page, choice):
    """As a player does it, and until the narrator has replied."""
    page.click(f"label:has(#choice-{choice})")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.click("#confirm")


class Device:
    """A browser with cookies of its own."""

    def __init__(self, browser):
        self.errors = []
        self.context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.context.add_init_script(AS_IF_OLD + NO_SCENERY)
        self.context.on("weberror", lambda error: self.errors.append(error.error))

    def open(self, link):
        page = self.context.new_page()
        page.goto(link)
        return page

    def join(self, link, name):
        page = self.open(link)
        page.fill("#name", name)
        page.click("button.main")
        page.wait_for_selector("#hold", state="attached")
        return page


class BrowserTable(Device):
    """One browser holds every seat, as when phones are lent.

    The gang attacks the highest seat that it can, and the table votes for the lowest.
    """

    def __init__(self, browser, served, players, tv=TV):
        super().__init__(browser)
        self.served, self.taps, self._tried = served, 0, {}
        self.tv = self.open(served.table)
        self.tv.set_viewport_size(tv)
        until(lambda: served.told("phones.join_at"), "joining to open")
        link = served.join + "&another=1"
        self.phones = {seat: self.join(link, name) for seat, name in enumerate(NAMES[:players], 1)}

    def card(self, seat):
        return card(self.phones[seat])

    def question(self, seat):
        """What the seat's card asks or answers in the open round."""
        return self.phones[seat].evaluate("root.dataset.round && all('.asks').map(e => e.textContent).join()")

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
        """At night every name is lit, so it tries them in turn until one is taken."""
        page = self.phones[seat]
        offered, is_night, round_ = page.evaluate(UNTAPPED)
        if is_night and round_:
            offered = page.evaluate("all('[name=choice]').map(input => input.value)")
            seats = [choice for choice in offered if choice.isdecimal()][::-1]
            if self._tried.get(seat) == round_ or stop():
                return
            self._tried[seat] = round_
            for choice in (*seats, "nobody"):
                response = self.served.post(page.url, round=round_, choice=choice)
                if "Choose again" not in response.text:
                    self.taps += response.ok
                    return
        # What the test is waiting for may have come up since the last look, and is not ours to tap.
        elif offered and round_ and not stop():
            page.evaluate(TAP, [round_, offered[0]])
            self.taps += 1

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
