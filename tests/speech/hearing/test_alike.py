"""Names that sound alike."""

import importlib.util
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from narrator.speech.hearing.alike import ALIKE, THE_SAME, confusable, sound_alikes
from narrator.speech.hearing.phonemes import pronounce
from tests.speech.hearing.questions import question


def alike(*names, language="en"):
    return sound_alikes({name: [name] for name in names}, language)


@pytest.mark.parametrize("pair", [("Jon", "John"), ("Sean", "Shawn"), ("Ann", "Anna"), ("Kate", "eight")])
def test_alike_by_sound_and_not_by_spelling(pair):
    assert alike("Oliver", *pair) == [pair]


def test_names_are_pronounced_wherever_piper_is_installed(tmp_path, monkeypatch):
    """espeak-ng can't open a long path, nor on Windows one that isn't ASCII."""
    installed = importlib.util.find_spec("piper")
    folder = tmp_path / ("Пользователь" * 9) / ("x" * 200) / "piper"
    folder.mkdir(parents=True)
    for bridge in Path(installed.origin).parent.glob("espeakbridge.*"):
        shutil.copy(bridge, folder)
    (folder / "espeak-ng-data").symlink_to(Path(installed.origin).with_name("espeak-ng-data"))
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: SimpleNamespace(origin=folder / "__init__.py"))
    assert pronounce(["Sean"], "en") == ["ʃˈɔːn"]


def test_an_ordinary_table_gets_no_warning():
    assert alike("Maria", "Oliver", "Priya", "Mohammed", "Yuki", "Ingrid", "Tim", "Tom", "Sam") == []


@pytest.mark.parametrize("kind", ["seat", "yes-no", "role"])
def test_our_own_answers_are_distinct(kind):
    assert sound_alikes(question(kind).answers, "en") == []


@pytest.mark.parametrize(
    ("name", "other"), [("Clive", "five"), ("Trix", "six"), ("Sue", "two"), ("Jim", "tim")]
)
def test_a_rhyme_is_alike_but_not_the_same(name, other):
    seats = question("seat", [name, "Tim", "Maria", "Oliver", "Priya", "Omar"])
    assert confusable(seats, ALIKE) == {name.lower(): [other], other: [name.lower()]}
    assert confusable(seats, THE_SAME) == {}


def test_only_what_no_ear_could_tell_apart_is_a_homophone():
    found = confusable(question("seat", ["Maria", "Juan", "Thor", "Jon", "John", "Tom", "Chen"]), THE_SAME)
    assert found == {
        "juan": ["one"],
        "one": ["juan"],
        "thor": ["four"],
        "four": ["thor"],
        "jon": ["john"],
        "john": ["jon"],
    }


def test_russian():
    assert alike("Лёша", "Алёша", "Борис", language="ru") == [("Лёша", "Алёша")]


def test_a_language_that_espeak_lacks_goes_by_spelling():
    assert alike("Anna", "Ana", "Boris", language="zz-nowhere") == [("Anna", "Ana")]


def test_names_are_only_text():
    assert alike("[[h@loU]]", "<speak>", "\x00\x1b", "🙂", "Boris") == [("\x00\x1b", "🙂")]
