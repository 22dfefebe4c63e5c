"""One night in real Chromium."""

import pytest

from tests.ui.web.browser_table import BrowserTable, pick
from tests.ui.web.served import Served, until

pytestmark = pytest.mark.slow

SEATS = "werewolf,seer,robber,troublemaker,drunk,insomniac,minion,hunter,jester,villager"
FLAGS = ("--secrets", "phones", "--rule", "vote=phones,discussion=1", "--seed", 1, "--text")


def tap_all(table, picks, otherwise):
    """A click takes a busy browser a second, so only the seer's finger is real."""
    seer = table.phones[2]
    round_ = until(lambda: seer.evaluate("root.dataset.step !== 'sent' && root.dataset.round"), "a round")
    pick(seer, picks.get(2, otherwise))
    for seat, page in table.phones.items():
        if page is not seer:
            assert table.served.post(page.url, round=round_, choice=picks.get(seat, otherwise)).ok


def test_a_game_for_ten(tmp_path, browser):
    deal = SEATS + ",werewolf,villager,villager"
    with Served(tmp_path, "play", "one-night", "--deal", deal, *FLAGS, hurried=True) as served:
        table = BrowserTable(browser, served, 10)
        phones = table.phones
        table.play(lambda: served.told("together.choose"))
        for line, picks in [
            ("together.choose", {1: "centre", 2: "left", 3: 1, 4: 3, 5: "left"}),
            ("together.again", {2: "right", 4: 10}),
        ]:
            until(lambda: served.told(line) and all(map(table.question, phones)), line)  # noqa: B023
            lit = {
                page.evaluate("all('[name=choice]').map(input => input.value).join()")
                for page in phones.values()
            }
            assert lit == {"1,2,3,4,5,6,7,8,9,10,left,centre,right,nobody"}
            tap_all(table, picks, "centre")
        until(lambda: served.told("ballot.opens"), "the vote")
        until(lambda: "(left): werewolf" in table.card(2) and "(right): villager" in table.card(2))
        assert "You saw your card: werewolf" in table.card(3) and "werewolf" not in table.card(10)
        assert "robber" not in table.tv.inner_text("#seats")
        tap_all(table, {}, 10)
        until(lambda: served.of("end"), "the end")
        assert served.of("end")[0]["winner"] == "village"
        table.tv.wait_for_selector("#closed p")
        assert "The werewolf card went from Ann to Chen" in table.tv.inner_text(".chapters")
        won = [seat for seat, page in phones.items() if page.query_selector("#turn .won")]
        assert won == [1, 2, 3, 4, 6, 8] and table.errors == []
