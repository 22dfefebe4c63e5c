"""From "again" to the talk, for five who have just played: `python -m bench.one_night [WAY…]`.

The real command, voice and recogniser run on simulated time, at their usual pace. The players are made up, so
the time that they take over their cards is an allowance.
"""

import os
import sys
import tempfile
from contextlib import ExitStack, redirect_stdout
from io import StringIO
from unittest.mock import patch

from tests.ui.web.browser_table import BrowserTable, open_browser
from tests.whole_games.simulated_table import SimulatedTable

# To gather, shuffle, deal and look at eight cards, and to read a card on a phone.
ALLOWED_SECONDS = {"cards": 25, "keypad": 0, "phones": 8}


class Players(SimulatedTable):
    phones = ()

    def join_by_phone(self, browser):
        while not self.told("phones.join_at"):
            self.next_line()
        (links,) = self.of("listening")
        self.table, self.join = links["table"], links["join"]
        self.phones = BrowserTable(browser, self, 5).phones.values()

    def play_to_the_talk(self, allowance):
        while (line := self.next_line()).get("cue") != "talk.discussion":
            if line["type"] != "ask" or line["to"] != "all":
                continue
            if line["cue"] in ("deal.ready", "phones.ready"):
                self.wait(allowance)
            if line["cue"] == "phones.ready":
                for page in self.phones:
                    with page.expect_response(lambda response: response.request.method == "POST"):
                        page.click("#ready")
            else:
                self.answer(*(("we're ready", "done") if line["choices"] == ["done"] else ("no",)))

    def finish_the_game(self):
        while self.next_line()["type"] != "wait":
            pass
        self.speak("narrator, let's vote")
        self.play({"vote.most": "nobody", "one_night.holders": "nobody"})


def measure(way: str) -> str:
    flags = ("--players", 5, "--secrets", way, *(("--listen", "127.0.0.1:0") if way == "phones" else ()))
    with ExitStack() as stack:
        browser = stack.enter_context(open_browser()) if way == "phones" else None
        stack.enter_context(redirect_stdout(StringIO()))
        stack.enter_context(
            patch.dict(os.environ, NARRATOR_HOME=stack.enter_context(tempfile.TemporaryDirectory()))
        )
        stack.enter_context(patch("tests.whole_games.simulated_table.PACE", None))
        players = stack.enter_context(Players("play", "one-night", *flags))
        if browser:
            players.join_by_phone(browser)
        players.play_to_the_talk(0)
        players.finish_the_game()
        players.play(until="lobby.again")
        began = players.room.seconds
        players.speak("again")
        players.play_to_the_talk(ALLOWED_SECONDS[way])
        seconds = players.room.seconds - began
    return f"{way}: {seconds:.0f} s, of which {ALLOWED_SECONDS[way]} allowed to the players"


if __name__ == "__main__":
    for chosen in sys.argv[1:] or ALLOWED_SECONDS:
        print(measure(chosen), flush=True)
