"""An evening on the pages: a tapped set-up, a hunter's shot, the end of a game, and who plays the next."""

import json
import re

import pytest

from narrator.hosting.seating import key_of
from narrator.storage.phone_record import Seat, recall_phones
from tests.ui.web.browser_table import NAMES, TV, Device, pick
from tests.ui.web.served import Served, until


class Evening(Served):
    def __init__(self, folder, *arguments):
        super().__init__(folder, *arguments, "--text", hurried=True, evening=True)

    def tap_all(self, pages, choice):
        """`choice` is given a seat. Returns once the round that was open has closed."""

        def round_():
            # Polled, so that the narrator waits for none of them at dusk.
            states = [self.get(page + "/live").json()["state"] for page in pages]
            return re.findall(r'data-round="(\d*)"', states[-1])[0]

        number = until(round_, "a round")
        for seat, page in enumerate(pages, 1):
            self.post(page, round=number, choice=choice(seat))
        until(lambda: round_() != number, "the round to close")


@pytest.mark.slow
def test_the_set_up_is_tapped(tmp_path, browser):
    with Evening(tmp_path) as served:
        device = Device(browser)
        tv = device.open(served.table)
        tv.set_viewport_size(TV)
        tv.click("#stories :text-is('Werewolf')")
        tv.click("#answers button[value='7']")
        tv.wait_for_selector(".dealt:has-text('Hunter')")
        assert "%" in tv.inner_text(".fairness")
        assert "one bullet" in tv.inner_text(".dealt:has-text('Hunter')")
        assert tv.locator(".roles li:visible").count() <= 9
        tv.click(".more")
        tv.click("li:has-text('Cupid') button:text('+')")
        tv.wait_for_selector(".dealt:has-text('Cupid')")
        tv.click("button[value='/timer rule=discussion seconds=150']")
        tv.wait_for_selector(".settings :text('2:30')")
        tv.click("#set_up button:text('Phones')")
        tv.wait_for_selector(".chosen:text('Phones')")
        tv.click("#answers button[value=yes]")
        tv.wait_for_selector("#invitation .qr")
        assert tv.locator(".seat.free").count() == 7 and device.errors == []


@pytest.mark.slow
def test_the_set_up_of_one_night_is_tapped_down_to_three(tmp_path, browser):
    with Evening(tmp_path) as served:
        device = Device(browser)
        tv = device.open(served.table)
        tv.set_viewport_size(TV)
        tv.click("#stories :text-is('One Night')")
        tv.click("#answers button[value='5']")
        for count in (4, 3):
            tv.click(f"button[value='/players number={count}']")
            tv.wait_for_selector(f".settings .stepper b:text-is('{count}')")
        assert tv.is_disabled(".settings .stepper button >> nth=0")
        tv.click("li:has(b:text-is('Drunk')) button:text('+')")
        tv.wait_for_selector(".dealt b:text-is('Drunk')")
        tv.click("#answers button[value=yes]")
        served.asked("lesson.first_time")
        assert device.errors == []


@pytest.mark.slow
def test_from_the_hunters_shot_to_the_next_game(tmp_path, browser):
    rules = ("--rule", "first_night=live", "--rule", "vote=phones", "--rule", "trial=no")
    deal = ("--players", 6, "--deal", "hunter,werewolf,villager,villager,villager,villager")
    with Evening(tmp_path, "play", "werewolf", "--secrets", "phones", *deal, *rules) as served:
        pages, device = [served.seat(name) for name in NAMES[:6]], Device(browser)
        tv, hunter, wolf = map(device.open, (served.table, served.root + pages[0], served.root + pages[1]))
        served.answer("phones.start", "ready")
        served.answer("lesson.first_time", "no")
        served.tap_all(pages, lambda seat: "done")
        served.tap_all(pages, lambda seat: "1" if seat == 2 else "nobody")
        served.asked("revenge.choose")
        assert served.post(pages[2], round="", choice="4").status_code == 409
        served.answer("revenge.choose", "4")
        hunter.wait_for_selector("#choice-no", state="attached")
        assert not hunter.query_selector("[name=gang]")
        pick(hunter, "no")
        pick(hunter, 3)
        hunter.click("button[value=guess]")
        hunter.wait_for_selector("#problem:has-text('Tap a name first')")
        assert len(served.told("confirm.revenge")) == 1
        hunter.click("label:has(#gang-2)")
        hunter.click("button[value=guess]")
        hunter.wait_for_selector("text=Your guess: Bo")
        assert "The last shot" in hunter.inner_text(".history")
        served.tap_all(pages, lambda seat: "2")
        while until(lambda: served.question)["cue"] != "lobby.again":
            served.answer(served.question["cue"], served.question["choices"][0])
        assert served.told("recap.best_guess") == ["The award for the sharpest ghost goes to Ann."]
        hunter.wait_for_selector("text=You won!")
        wolf.wait_for_selector("text=Not this time")
        tv.wait_for_selector("#next :text('Chen')")
        *nights, awards = tv.locator(".chapters section").all_inner_texts()
        assert "Chen, a villager, was taken along" in nights[-1] and "Bo, a werewolf" in nights[-1]
        assert "Awards" in awards and "sharpest ghost" in awards and "award" not in "".join(nights)
        assert "werewolf" in tv.inner_text("#next")

        served.answer("lobby.again", "rename Ann to Anna")
        newcomer = Device(browser).join(served.join, "Zoë")
        tv.wait_for_selector("#next :text('for 7')")
        assert served.told("setup.welcome") == ["Welcome, Zoë."]
        served.answer("setup.deal", "yes")
        newcomer.wait_for_selector("#who .number:text('7')")
        assert hunter.inner_text("#who .name") == "Anna" and device.errors == []


@pytest.mark.slow
def test_a_restart_brings_back_the_set_up_and_then_the_game(tmp_path):
    with Evening(tmp_path) as served:
        served.answer("lobby.story", "werewolf for five, with phones")
        served.answer("setup.deal", "yes")
        until(lambda: served.told("phones.join_at"))
        served.code = recall_code(tmp_path)
        pages = [served.seat(name) for name in NAMES[:4]]
    with Evening(tmp_path) as again:
        again.answer("setup.deal", "yes")
        assert again.told("setup.table") == ["Werewolf, for 5 players."]
        again.code = served.code
        until(lambda: again.told("phones.join_at"))
        assert all(name in again.get(page).text for name, page in zip(NAMES, pages, strict=False))
        again.seat(NAMES[4])
        again.answer("phones.start", "ready")
        again.asked("lesson.first_time")
    with Evening(tmp_path) as last:
        last.asked("lobby.resume")
        assert '<p class="title">Werewolf</p>' in last.get(last.table).text
        assert "is back" in last.get(pages[0] + "/live").text


def recall_code(folder):
    return json.loads((folder / "home" / "phones.json").read_text())["code"]


def test_the_released_record_of_phones_still_opens(tmp_path, monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", str(tmp_path))
    seats = [{"name": "Ann", "key": key_of("a")}, {"name": None, "key": None}]
    stored = {
        "format": 1,
        "game": "00001.jsonl",
        "host": "10.0.0.7",
        "port": 8000,
        "code": "0042",
        "seats": seats,
    }
    (tmp_path / "phones.json").write_text(json.dumps(stored))
    record = recall_phones()
    assert (record.game, record.port, record.code) == ("00001.jsonl", 8000, "0042")
    assert record.seats == (Seat("Ann", key_of("a")), Seat())
