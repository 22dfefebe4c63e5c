"""What the pages offer at moments of a game, with no browser."""

import re

from narrator.rules.events import Floor, FloorGiven
from narrator.script.public_view import Departure, Left
from narrator.ui.web.rendering import table_parts
from tests.ui.web.browser_table import NAMES
from tests.ui.web.staged import staged


def leave(stage, seat, how, role=None):
    scene = stage.scene
    stage.change(
        "Day 1",
        alive=tuple(other for other in scene.alive if other != seat),
        departures=(*scene.departures, Departure(seat, how, 1)),
        shown={**scene.shown, **({seat: role} if role else {})},
    )
    return stage.pages.view.public


def test_no_guess_is_offered_before_a_shot_or_to_one_shown_to_be_in_the_gang():
    with staged(NAMES[:7]) as stage:
        stage.deal()
        stage.night()
        stage.dawn()
        assert not leave(stage, 1, Left.AT_NIGHT, "hunter").may_guess(1)
        public = leave(stage, 2, Left.BY_REVENGE, "werewolf")
        assert public.may_guess(1) and not public.may_guess(2)
        assert leave(stage, 3, Left.BY_VOTE).may_guess(3)


def test_a_death_stays_through_its_last_word_and_gives_way_to_a_trial():
    with staged(NAMES[:7]) as stage:
        stage.deal()
        stage.night()
        stage.dawn()
        leave(stage, 1, Left.AT_NIGHT)
        for floor, seat, fallen in ((Floor.LAST_WORD, 1, (1,)), (Floor.DEFENCE, 2, ())):
            stage.change("Day 1", floor=FloorGiven(floor, seat, 10))
            assert stage.pages.view.public.fallen == fallen


def test_a_face_keeps_its_colour_when_somebody_else_leaves():
    with staged(NAMES[:7]) as stage:

        def faces():
            return re.findall(
                r'<svg class="face.*?</svg>', table_parts(stage.pages.view.public, None, False)["seats"]
            )

        before = faces()
        stage.pages.seats.remove(1)
        assert len(before) == 7 and faces() == before[1:]
