"""A night on phones, as the table hears it."""

from dataclasses import replace

import pytest

from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.ports import Said
from narrator.rules.ways import Way
from narrator.story.loading.library import find_story
from tests.games import make_plan
from tests.hosting.talking_table import Table, after, typed

DEAL = "werewolf witch seer villager villager villager villager"
EYES_SHUT = {"command.paused_night", "command.window_again", "night.broken", "night.again", "night.falls"}


def night(*moves, together=True):
    rules = {"night": "together" if together else "called", "first_night": "live"}
    plan = replace(make_plan("werewolf", DEAL, secrets="phones", **rules), rematch=True)
    return Table("ready", *moves, after("talk.discussion", typed("stop"))).play(plan)


@pytest.mark.parametrize("together", [True, False])
def test_eyes_are_shut_after_a_pause_or_a_removal_only_if_they_were_before(together):
    cue = "together.choose" if together else "wake.gang"
    moves = (after(cue, "narrator, pause"), "narrator, continue", after(cue, typed("remove 7")), typed("yes"))
    table = night(*moves, together=together)
    assert EYES_SHUT & set(table.cues) == (set() if together else EYES_SHUT)


def test_no_two_rounds_of_a_night_sound_alike():
    calls = [line.text for line in night().of(Said) if line.cue in ("together.choose", "together.again")]
    assert len(set(calls)) == len(calls) == 3 and all("Everyone" in call for call in calls)


@pytest.mark.parametrize(("rules", "expected"), [("", "together"), ("rules: {night: called}", "called")])
def test_a_storys_own_kind_of_night_stands(tmp_path, rules, expected):
    (tmp_path / "mine.yaml").write_text(f"title: Mine\nextends: werewolf\n{rules}\n")
    choices = GameChoices(find_story("mine", tmp_path), (None,) * 7, Way.PHONES)
    assert choices.setup().options.night == expected
    assert replace(choices, rules={"night": "together"}).setup().options.night == "together"
