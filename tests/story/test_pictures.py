"""A story's pictures: built-in ones by name, and the author's own files."""

import re

import pytest

from narrator.hosting.ports import Status
from narrator.hosting.seating import Seating
from narrator.script.public_view import Departure, Left, Phase
from narrator.story.loading.checking import check_story
from narrator.story.loading.library import list_stories
from narrator.story.loading.pictures import EMBLEMS, PLACES
from narrator.ui.web import rendering
from narrator.ui.web.view import Person, Public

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


def test_the_pages_can_draw_every_shipped_role_and_every_way_of_leaving():
    for story in list_stories(None):
        roles = tuple(story.rulebook.roles)
        for how in Left:
            people = tuple(
                Person(seat, None, Departure(seat, how, 1), role) for seat, role in enumerate(roles, 1)
            )
            public = Public(story, Status("", "", False, (), Phase.DAY), people, fallen=(1,))
            seats = rendering.table_parts(public, None, has_key=False)["seats"]
        assert set(re.findall(r"#e-(\w+)", seats)) <= set(EMBLEMS) and seats.count("#e-") == len(roles)
