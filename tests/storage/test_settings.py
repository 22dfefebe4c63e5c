"""settings.yaml and memory.json, as people and accidents leave them."""

import json

import pytest

from narrator.cli.main import main
from narrator.errors import BadInput
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.stored_choices import with_settings
from narrator.storage.home import home_folder
from narrator.storage.memory import LastTable, Memory, recall
from narrator.storage.settings import load_settings
from tests.games import story

TABLE = {"story": "classic", "names": ["Ann", None, None, None, None], "secrets": "cards"}


def settings(text):
    (home_folder() / "settings.yaml").write_text(text)
    return load_settings()


def memory(text):
    (home_folder() / "memory.json").write_text(text if isinstance(text, str) else json.dumps(text))
    return recall()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("models: ~nosuchuser/x", "no user .nosuchuser"),
        ("models: " + "x" * 300, "No folder can be called"),
        ("volume: " + "9" * 400, "too long"),
        ("timers: nan", "0.01 to 10"),
        ("voice: " + "[" * 5000, "nested|deep|closed"),
        ("preset: wild", "standard"),
        ("players: 2.5", "whole number"),
        ("secrets: whispers", "cards"),
        ("rules: {vot: point}", "did you mean vote"),
        ("rules: {vote: shout}", "point or hands"),
        ("roles: {mafia: two}", "whole number"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_the_settings_is_named_with_its_line(text, words):
    with pytest.raises(BadInput, match=f"settings.yaml:2.*({words})"):
        settings(f"# ours\n{text}\n")


def test_a_role_that_no_story_has_is_not_passed_over():
    settings("without_roles: manaic")
    with pytest.raises(BadInput, match="did you mean maniac"):
        main(["play", "--players", "8", "--text"])


def test_a_home_of_a_user_who_does_not_exist_is_named(monkeypatch):
    monkeypatch.setenv("NARRATOR_HOME", "~nosuchuser/x")
    with pytest.raises(BadInput, match="NARRATOR_HOME"):
        load_settings()


@pytest.mark.parametrize(
    "rules", ["{discussion: 120, scare: no}", "discussion=120, scare=no", "\n- discussion: 120\n- scare: off"]
)
def test_the_settings_hold_a_whole_table(rules):
    text = f"players: A, B, C, D, E, F, G\nsecrets: host\nwithout_roles: Doctor Frankenstein\nrules: {rules}"
    choices = with_settings(GameChoices(story("vampires")), settings(text).table)
    setup = choices.setup()
    assert choices.names == tuple("ABCDEFG") and choices.way == "host"
    assert setup.deck == {"boss": 1, "mafia": 1, "commissioner": 1, "citizen": 4}
    assert (setup.options.discussion, setup.options.scare) == (120, False)


def test_a_rule_or_a_role_of_another_story_is_passed_over():
    table = settings("players: 6\nwith_roles: maniac\nrules: {discussion: 120}").table
    choices = with_settings(GameChoices(story("forest")), table)
    assert choices.setup() == GameChoices(story("forest"), (None,) * 6).setup()


@pytest.mark.parametrize("text", ["", "[]", "null", "[" * 100_000, '{"volume": ' + "9" * 5000 + "}"], ids=len)
def test_a_memory_that_cannot_be_read_is_as_good_as_none(text):
    assert memory(text) == Memory()


@pytest.mark.parametrize("volume", [10**400, float("nan"), float("inf"), -1, "loud", [1]], ids=type)
def test_a_bad_volume_costs_only_the_volume(volume):
    assert memory({"volume": volume, "table": TABLE | {"rules": None}}) == Memory(None, LastTable(**TABLE))


@pytest.mark.parametrize(
    "damage",
    [
        {"names": 5},
        {"roles": []},
        {"names": [5]},
        {"names": ["\x1b"]},
        {"story": 1},
        {"roles": {"mafia": -1}},
        {"rules": [1]},
    ],
)
def test_a_bad_table_costs_only_the_table(damage):
    assert memory({"volume": 1.4, "table": TABLE | damage}) == Memory(1.4)
