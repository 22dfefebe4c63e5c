"""Each bad request gets a clear refusal, and the game goes on."""

import re
import socket

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from narrator.ui.web import address
from narrator.ui.web.guards import LONGEST_FORM_BYTES, REQUESTS_AT_ONCE, WRONG_CODES_AT_ONCE
from tests.cli.command import narrator
from tests.ui.web.served import Served, until

pytestmark = pytest.mark.slow
GAME = ("play", "classic", "--players", "5", "--secrets", "phones", "--text", "--seed", "1")
NAMES = ("Ann", "Bo", "Chen", "Maria", "Tom")
NEEDS_KEY = "That needs the table page's key. The join code only joins."


@pytest.fixture
def served(tmp_path):
    quick_night = ("--timers", "0.1", "--rule", "ballot=600", "--rule", "discussion=600")
    with Served(tmp_path, *GAME, "--rule", "vote=phones", *quick_night) as served:
        yield served
        assert served.process.poll() is None
        assert served.kill() == ""


def refusal(response):
    return response.status_code, response.text


def round_on(served, page):
    return until(lambda: re.findall(r'name="round" value="(\d+)"', served.get(page).text), "a round")[0]


def dealt(served):
    pages = [served.seat(name) for name in NAMES]
    served.answer("phones.start", "ready")
    served.answer("lesson.first_time", "no")
    served.asked("phones.ready")
    return pages


def at_the_ballot(served):
    pages = dealt(served)
    served.type("ready")
    until(lambda: served.told("talk.discussion"), "the day")
    served.type("narrator, let's vote")
    until(lambda: served.told("ballot.opens"), "the ballot")
    return pages


def test_wrong_and_old_links_foreign_sites_and_broken_messages(served):
    old = served.seat("Ann")
    assert served.post(old, action="leave").status_code == 204
    for link in (old, "/seat/guess", old + "/live"):
        assert refusal(served.get(link))[0] == 404 and "holds no seat" in served.get(link).text
    page = served.seat("Ann")

    for headers in ({"Host": "example.invalid"}, {"Origin": "http://example.invalid"}, {"Origin": "null"}):
        for response in (served.get(page, headers), served.post(page, headers, action="leave")):
            assert response.status_code == 403 and "another site" in response.text
    live = f"ws://127.0.0.1:{served.port}{page}/live"
    with pytest.raises(InvalidStatus, match="403"):
        connect(live, origin="http://example.invalid", proxy=None)
    for message, code in (("hello", 1008), ("x" * 1000, 1009)):
        with connect(live, proxy=None) as open_socket, pytest.raises(ConnectionClosedError) as closed:
            open_socket.send(message)
            while True:
                open_socket.recv(timeout=60)
        assert closed.value.rcvd.code == code

    assert refusal(served.post(page, choice="x" * LONGEST_FORM_BYTES)) == (413, "That message is too long.")
    for body in (b"\xff\xfe", b"round=%ff&choice=1", b"{}"):
        assert served.http.post(served.root + page, body).status_code == 400
    assert served.post(served.table, action="swap", seat="²", other="1").status_code == 400
    assert served.post(served.table, action="remove", seat="77").status_code == 409
    assert refusal(served.post("/table", action="add")) == (403, NEEDS_KEY)
    for place in ("/static/missing.js", "/static/" + "x" * 5000, "/picture/seer", "/static/..%2Froutes.py"):
        assert served.get(place).status_code == 404
    assert served.http.post(served.root + page, b"x", headers={"Content-Encoding": "gzip"}).status_code == 400
    assert "Ann" in served.get(page).text


def test_names_are_text_or_are_refused(served):
    served.seat("Ann")
    for name, why in (("<script>", "won&#39;t do"), ("x" * 41, "won&#39;t do"), ("ann", "has that name")):
        response = served.post("/", code=served.code, name=name)
        assert not response.is_redirect and why in response.text and "<script>" not in response.text
    served.seat('O\'Neil & "Co"')
    assert "O&#39;Neil &amp; &#34;Co&#34;" in served.get(served.table).text


def test_guessing_the_code_and_flooding_cost_a_seated_player_nothing(served):
    page = served.seat("Ann")
    guesses = [served.get("/table?code=wrong").status_code for _ in range(3 * WRONG_CODES_AT_ONCE)]
    assert guesses[0] == 403 and 429 in guesses
    # Sent without waiting for the replies, so that a busy machine floods as fast as an idle one.
    with socket.create_connection(("127.0.0.1", served.port)) as flood:
        request = b"HEAD /none HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        flood.sendall((request + b"\r\n") * 10 * REQUESTS_AT_ONCE + request + b"Connection: close\r\n\r\n")
        assert b" 429 " in flood.makefile("rb").read()
    assert served.get(page).ok


def test_a_late_doubled_or_forbidden_tap_changes_nothing(served):
    pages = at_the_ballot(served)
    ballot = round_on(served, pages[0])
    assert served.post(pages[0], round=int(ballot) - 1, choice="2").status_code == 409
    assert served.post(pages[0], round=ballot, choice="9").status_code == 409
    assert served.post(pages[0], round=ballot, choice="3").status_code == 204
    assert served.post(pages[0], round=ballot, choice="3").status_code == 204
    assert "nothing has changed" in served.post(pages[0], round=ballot, choice="4").text
    for page in pages[1:]:
        assert served.post(page, round=ballot, choice="nobody").status_code == 204
    assert until(lambda: served.told("ballot.voters")) == ["From Ann."]
    assert served.told("ballot.votes") == ["Chen has 1 vote."]


def moment(served):
    return re.findall(r'name="moment" value="(\d+)"', served.get(served.table).text)[0]


def test_a_lost_phone_gets_its_seat_only_by_the_tables_yes(served):
    pages = dealt(served)
    for verdict in ("no", "yes"):
        new = served.post("/", code=served.code, lost="2").headers["Location"]
        served.asked("confirm")
        assert "Your side" not in served.get(new).text
        # Not even with the key can whoever asked agree.
        for press in ({"answer": "yes"}, {"text": "yes"}):
            assert served.post(served.table, moment=moment(served), **press).status_code == 403
        served.answer("confirm", verdict)
        served.asked("phones.ready")
        assert ("Your side" in served.get(new).text) == (verdict == "yes")
        assert served.get(pages[1]).ok == (verdict == "no")


def test_the_join_code_presses_nothing_and_no_page_shows_the_key(served):
    page = served.seat("Ann")
    served.type("help")
    (told,) = until(lambda: served.told("phones.key"))
    assert re.sub(r"\D", "", told) == served.key and served.told("phones.none_connect")
    assert refusal(served.post(f"/table?code={served.code}", action="add")) == (403, NEEDS_KEY)
    for place in (
        served.table,
        served.join,
        page,
        f"/table?code={served.code}",
        f"/poster?code={served.key}",
    ):
        text = served.get(place).text
        assert served.code in text and served.key not in text and ", ".join(served.key) not in text


def test_the_table_page_does_only_what_its_buttons_offer(tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.yaml").write_text("spoken_undo: no")
    with Served(tmp_path, *GAME, "--rule", "vote=point", "--rule", "discussion=1", "--timers", 0.1) as served:
        dealt(served)
        served.type("ready")
        asked = until(lambda: served.told("talk.discussion") and served.question)
        for press in ({"answer": "remove 4"}, {"answer": "stop"}, {"answer": "1 2"}, {"command": "undo"}):
            assert served.post(served.table, moment=moment(served), **press).status_code == 409
        assert 'value="undo"' not in served.get(served.table).text
        for words in ("remove 4", "stop", "narrator, undo", "I saw Tom's card", "what is in the deck?"):
            before = served.question
            assert served.post(served.table, moment=moment(served), text=words).status_code == 204
            assert until(lambda before=before: served.question is not before and served.question) == asked
        assert "commissioner" in served.get(served.table).text.partition('id="captions"')[2]
        assert served.post(served.table, moment=moment(served), answer="4").status_code == 204
        until(lambda: served.of("answer")[-1]["value"] == "4")


def test_the_words_that_the_narrator_suggests_for_a_vote_are_a_button_and_can_be_typed(tmp_path):
    with Served(tmp_path, *GAME, "--rule", "vote=point", "--rule", "discussion=900") as served:
        dealt(served)
        served.type("ready")
        until(lambda: "Let&#39;s vote</button>" in served.get(served.table).text)
        assert served.post(served.table, moment=moment(served), text="let's vote").status_code == 204
        served.asked("vote.most")


def test_a_restart_while_phones_join_keeps_every_link_and_seat(tmp_path):
    with Served(tmp_path, *GAME) as served:
        pages = [served.seat(name) for name in NAMES[:3]]
    with Served(tmp_path, *GAME) as again:
        until(lambda: again.told("phones.join_at"))
        assert (again.join, again.table) == (served.join, served.table)
        assert "Ann" not in again.get(again.table).text
        assert all(again.get(page).ok for page in pages[::-1])
        assert re.findall("<bdi>(.*?)<", again.get(again.table).text)[:3] == list(NAMES[:3])


@pytest.mark.parametrize("players", [(), ("--players", "5")], ids=["uncounted", "added"])
def test_a_seat_that_the_lobby_never_heard_of_can_be_asked_for(tmp_path, players):
    with Served(tmp_path, "play", "classic", *players, "--secrets", "phones", "--text") as served:
        for name in NAMES:
            served.seat(name)
        served.post(served.table, action="add")
        served.seat("Priya")
        new = served.post("/", code=served.code, lost="6").headers["Location"]
        served.answer("confirm", "yes, Priya")
        until(lambda: served.told("phones.replaced"))
        assert "Priya" in served.get(new).text


def test_no_token_is_stored_or_printed(served, tmp_path):
    tokens = [page.rpartition("/")[2] for page in dealt(served)]
    kept = [path.read_text() for path in (tmp_path / "home").rglob("*") if path.is_file()]
    assert any('"seats"' in text for text in kept)
    assert not any(token in text for token in tokens for text in (*kept, str(served.lines)))


def test_a_port_in_use_and_a_bad_address():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for where, why in ((f"127.0.0.1:{taken.getsockname()[1]}", "in use"), ("8000", "and a port")):
            result = narrator([*GAME, "--listen", where])
            assert result.returncode == 2 and why in result.stderr


def test_the_address_is_the_home_networks(monkeypatch):
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", "10.0.0.7"), ("wlan0", "192.168.4.1")]
    for count, expected in ((4, "192.168.4.1"), (3, "10.0.0.7"), (2, None)):
        monkeypatch.setattr(address, "own_addresses", lambda count=count: found[:count])
        assert address.private_address() == expected
    windows = [
        ("hyper-v virtual ethernet adapter", "172.20.0.1"),
        ("virtualbox host-only ethernet adapter", "192.168.56.1"),
        ("clat", "192.0.0.2"),
        ("realtek pcie gbe family controller", "10.0.0.7"),
        ("intel(r) wi-fi 6 ax201", "192.168.1.20"),
    ]
    for count, expected in ((5, "192.168.1.20"), (4, "10.0.0.7"), (3, None)):
        monkeypatch.setattr(address, "own_addresses", lambda count=count: windows[:count])
        assert address.private_address() == expected
