"""A story's pictures: built-in ones by name, and the author's own files."""

import pytest

from narrator.hosting.seating import Seating
from narrator.story.loading.checking import check_story
from narrator.story.loading.pictures import EMBLEMS, PLACES
from narrator.ui.web import rendering

JOINING = {"seating": Seating(), "code": "", "name": "", "held": None, "token": ""}


def test_a_story_names_pictures_and_brings_its_own(author):
    file = author.write("<svg/>", "Dr Who.svg")
    story = author.story("pictures: {place: castle, mafia: bat, doctor: Dr Who.svg}")
    assert story.pictures == {"place": "castle", "mafia": "bat", "doctor": file}
    assert file in check_story(story.file).files


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("place: castel", "castle"),
        ("doctr: bat", "doctor"),
        ("doctor: gone.png", "is missing"),
        ("night: page.html", "is not named like one"),
        ("day: ../other.png", "is outside"),
    ],
)
def test_a_mistake_is_named(author, entry, why):
    assert why in str(author.errors(f"pictures: {{{entry}}}"))


def test_every_built_in_name_has_a_drawing(author):
    pages = [
        rendering.page("join", author.story(f"pictures: {{place: {place}}}"), **JOINING) for place in PLACES
    ]
    assert all(f'id="e-{emblem}"' in pages[0] for emblem in EMBLEMS) and len(set(pages)) == len(PLACES)
