"""Every screen, with long names, at the sizes of phones, tablets and TVs: all its text can be read."""

from pathlib import Path

import pytest

from narrator.hosting.ports import Tick
from tests.ui.web.browser_table import Device, held
from tests.ui.web.served import until
from tests.ui.web.staged import LONG_NAMES, Stage, staged

pytestmark = pytest.mark.slow
UNREADABLE = Path(__file__).with_name("unreadable.js").read_text()
PHONES = [(320, 568), (390, 740)]
TV, TABLET, UPRIGHT = (1280, 720), (1024, 768), (768, 1024)


def faults(page, sizes, may_scroll=False):
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("window.fitAll && fitAll()")
        found += [f"{width}: {fault}" for fault in page.evaluate(UNREADABLE, may_scroll and width < height)]
    return found


@pytest.mark.parametrize(
    ("count", "title", "tables"),
    [(5, "classic-ru", [TV, PHONES[1]]), (12, "werewolf-es", [TV, UPRIGHT]), (30, "werewolf", [TV, TABLET])],
    ids=["5", "12", "30"],
)
def test_no_text_is_cut_off_covered_or_out_of_view(browser, count, title, tables):
    device, found = Device(browser), {}
    with staged(LONG_NAMES[:count], title) as stage:
        tv, phone, out = map(device.open, (stage.serving.table, stage.link(1), stage.link(3)))
        found["join", "form"] = faults(
            device.open(stage.serving.join + "&another=1"), PHONES, may_scroll=True
        )
        for moment in Stage.MOMENTS:
            getattr(stage, moment)()
            stage.wait_for(tv, phone, out)
            found[moment, "table"] = faults(tv, tables, may_scroll=True)
            found[moment, "phone"] = faults(phone, PHONES)
            if moment == "joining":
                tv.click("[data-opens=fixing]")
                found[moment, "fixing"] = faults(tv, tables, may_scroll=True)
            if moment == "death":
                tv.click("[data-opens=questions]")
                found[moment, "questions"] = faults(tv, tables, may_scroll=True)
                tv.click("[data-opens=questions]")
            if moment in ("deal", "night"):
                with held(phone):
                    found[moment, "held"] = faults(phone, PHONES)
            if moment == "over":
                found[moment, "onlooker"] = faults(
                    device.open(f"{stage.serving.table[:-6]}{stage.serving.code}"), tables, True
                )
                tv.click("[data-opens=set_up]")
                found[moment, "set-up"] = faults(tv, tables, may_scroll=True)
            if moment == "tally":
                found[moment, "out"] = faults(out, PHONES)
    assert not any(found.values()), "\n".join(
        f"{where}: {found[where][:4]}" for where in found if found[where]
    )
    assert device.errors == []


def test_a_tv_shows_all_of_a_recap_of_twenty_sentences(browser):
    with staged(LONG_NAMES[:12]) as stage:
        stage.deal()
        stage.over()
        tv = Device(browser).open(stage.serving.table)
        assert faults(tv, [(1920, 1080)]) == [] and tv.locator(".chapters h3, .chapters p").count() == 20


def test_notices_and_a_pause_cover_nothing_on_a_small_phone(browser):
    with staged(["Christopher", *LONG_NAMES[:6]]) as stage:
        phone = Device(browser).open(stage.link(1))
        stage.deal()
        stage.night()
        stage.wait_for(phone)
        stage.show(Tick(18, 0, True))
        phone.wait_for_selector(".paused")
        until(lambda: phone.evaluate(UNREADABLE, False) == [], "the name to fit beside the clock")
        phone.evaluate("tellProblem(problem.dataset.retrying); offline.hidden = false")
        assert faults(phone, PHONES[:1]) == []


def test_an_earlier_caption_shows_whole_or_not_at_all(browser):
    with staged(LONG_NAMES[:7]) as stage:
        tv = Device(browser).open(stage.serving.table)
        tv.set_viewport_size({"width": TV[0], "height": TV[1]})
        stage.deal()
        for number in range(9):
            stage.say(f"Line {number}.")
        stage.wait_for(tv)
        top = tv.locator(".earlier").bounding_box()["y"]
        shown = [line.bounding_box()["y"] for line in tv.locator(".earlier p:visible").all()]
        assert shown and min(shown) >= top - 1


def test_that_check_notices_each_kind_of_fault(browser):
    with staged(LONG_NAMES[:5]) as stage:
        tv = Device(browser).open(stage.serving.table)
        for style, fault in (
            (".name { width: 2rem; white-space: nowrap }", "cut off"),
            ("#invitation h2 { position: fixed; top: 110vh }", "out of view"),
            ("footer { position: fixed; top: 0; width: 100%; height: 100% }", "covered"),
        ):
            tv.add_style_tag(content=style)
            assert any(fault in found for found in faults(tv, [TV]))


def test_a_round_moves_no_name_and_sixteen_fit_with_the_question(browser):
    with staged(LONG_NAMES[:16]) as stage:
        phone = Device(browser).open(stage.link(1))
        stage.deal()
        stage.night()
        places = []
        for change in (stage.end_round, stage.night, stage.dawn, stage.ballot):
            change()
            stage.wait_for(phone)
            assert faults(phone, PHONES[:1]) == []
            places.append(
                phone.eval_on_selector_all(
                    ".seat", "all => all.map(s => [s.offsetWidth, s.getBoundingClientRect().y])"
                )
            )
        assert len(places[0]) == 17 and places[1:] == places[:-1]
