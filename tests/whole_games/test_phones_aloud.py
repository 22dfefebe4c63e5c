"""Phones in real Chromium keep the secrets, while the real voice hosts and the table answers aloud."""

import pytest

from tests.ui.web.browser_table import BrowserTable, open_browser
from tests.ui.web.test_whole_games import game
from tests.whole_games.simulated_table import SimulatedTable
from tests.whole_games.table import five_players_answer


@pytest.mark.slow
def test_the_voice_hosts_and_the_table_answers_aloud():
    flags = game("classic", "citizen,citizen,citizen,boss,citizen", "night=together", "discussion=2")
    with (
        open_browser() as browser,
        SimulatedTable(*flags, "--timers", 0.1, "--listen", "127.0.0.1:0", "--json") as players,
    ):
        while not players.told("phones.join_at"):
            players.next_line()
        (links,) = players.of("listening")
        players.table, players.join = links["table"], links["join"]
        table = BrowserTable(browser, players, 5)
        players.play({"phones.start": ("we are ready", "done")}, until="phones.ready")
        for page in table.phones.values():
            with page.expect_response(lambda response: response.request.method == "POST"):
                page.click("#ready")
        assert players.next_line()["type"] == "answer"
        players.play({"vote.most": ("Maria", "4")}, otherwise=lambda ask: five_players_answer(ask, boss=4))
        assert players.finish() == 0
        assert players.of("end") == [{"type": "end", "winner": "town", "winners": ["town"]}]
        for page in (table.tv, *table.phones.values()):
            page.wait_for_selector("#closed p")
            assert [page.inner_text(".result")] == players.told("end.win")
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert table.errors == []
    assert players.room.seconds_of_sound > 30
