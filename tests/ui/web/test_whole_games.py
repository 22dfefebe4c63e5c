"""Whole games in real Chromium, from joining to the recap."""

import pytest

from tests.ui.web.browser_table import NAMES, BrowserTable, pick, usual_answer
from tests.ui.web.served import Served, until

pytestmark = pytest.mark.slow


def game(story, deal, *rules):
    rules = [part for rule in rules for part in ("--rule", rule)]
    players = len(deal.split(","))
    return "play", story, "--players", players, "--secrets", "phones", "--deal", deal, "--seed", 1, *rules


def in_round(table, seat, night):
    page = table.phones[seat]
    return lambda: page.inner_text("#heading h1") == f"Night {night}" and bool(table.question(seat))


def check_the_ending(table, winner):
    assert table.served.of("end") == [{"type": "end", "winner": winner, "winners": [winner]}]
    (result,) = table.served.told("end.win")
    awards = [line["text"] for line in table.served.of("say") if line["cue"].startswith("award.")]
    voted = [name for name in NAMES if any(name in line for line in table.served.told("vote.out"))]
    for page in (table.tv, *table.phones.values()):
        page.wait_for_selector("#closed p")
        assert page.inner_text(".result") == result
        # The pages have the whole story, in words of their own.
        shown = page.inner_text(".chapters")
        assert "Night" in shown and all(words in shown for words in (*voted, *awards))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert table.errors == []


def test_classic_with_a_reload_a_dropped_socket_and_a_restart_in_mid_night(tmp_path, browser):
    deal = "citizen,boss,commissioner,citizen,citizen,citizen"
    rules = ("night=together", "vote=phones", "first_night=quiet", "discussion=1", "window=10", "meeting=1")
    with Served(tmp_path, *game("classic", deal, *rules), "--text", hurried=True) as served:
        table = BrowserTable(browser, served, 6)
        table.play(lambda: served.told("phones.dealt"))
        until(lambda: "You are the boss" in table.card(2), "the card")
        assert "You are a citizen" in table.card(1) and "boss" not in table.tv.inner_html("#seats")
        table.play(in_round(table, 3, night=2))
        pick(table.phones[3], 2)
        until(lambda: "Bo" in table.card(3), "the check's reply")
        reply = table.card(3)
        assert served.kill() == ""
        table.phones[2].wait_for_selector("#offline", state="visible")

    with Served(tmp_path, "play", "--resume", "--text", hurried=True) as table.served:
        assert table.served.join == served.join
        until(lambda: table.served.of("wait"), "the night to go on")
        until(in_round(table, 2, night=2), "the boss's page to come back by itself")
        pick(table.phones[2], 6)
        table.phones[3].reload()
        assert table.card(3) == reply
        table.phones[4].evaluate("lastSocket.close()")
        table.tv.reload()
        table.play()
        assert "Priya" in table.served.told("dawn.mourned")[0]
        check_the_ending(table, "town")


def test_sport(tmp_path, browser):
    deal = "don,mafia,mafia,sheriff" + ",citizen" * 6
    rules = ("night=together", "speech=2", "last_word=1", "meeting=1", "window=6")
    with Served(tmp_path, *game("sport", deal, *rules), "--text", hurried=True) as served:
        table = BrowserTable(browser, served, 10)
        until(lambda: served.question, "the start")
        table.play(
            answer=lambda ask: (
                served.answer(ask["cue"], usual_answer(ask))
                if ask["cue"] != "speech"
                else nominate(served, ask)
            )
        )
        assert served.told("dawn.one") and table.taps > 10
        check_the_ending(table, "red")


def nominate(served, ask):
    """Two nominees a day, the lowest seats first. Then each speaker passes."""
    seats = [choice for choice in ask["choices"] if choice.isdecimal()]
    served.type(f"I nominate {seats[0]}" if seats else "pass")
    until(lambda: served.question is not ask, "the speech to go on")


def test_werewolf_with_roles_called_in_turn(tmp_path, browser):
    deal = "werewolf,villager,witch,seer,villager,hunter"
    rules = ("night=called", "first_night=live", "discussion=1", "window=6", "meeting=1")
    with Served(tmp_path, *game("werewolf", deal, *rules), "--text", hurried=True) as served:
        table = BrowserTable(browser, served, 6)
        table.play(in_round(table, 1, night=1))
        assert not any(table.question(seat) for seat in range(2, 7))
        table.play(in_round(table, 3, night=1))
        assert "Priya" in table.card(3) and "Priya" not in table.phones[3].inner_text("#turn")
        assert "Priya" not in table.card(2) + table.tv.inner_text("#captions")
        table.play()
        check_the_ending(table, "village")
