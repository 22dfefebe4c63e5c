"""Finds the answer that a table says was wrong, and the night that it says should be called again."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.script.playthrough import Answer, Playthrough
from narrator.script.public_view import Phase, Scene
from narrator.script.steps import NOBODY, Ask, Kind, Prompt, UndoBarrier
from narrator.script.topics import Inquiry


class Correction(NamedTuple):
    wrong: Answer
    question: Ask
    value: str


def correction(game: Playthrough, report: Inquiry) -> Correction | None:
    """The latest answer that the report fits, even one that can't be taken back any more."""
    about_a_card = bool(report.roles or report.denied_roles)
    questions = [(a, a.prompt) for a in reversed(game.answers) if isinstance(a.prompt, Ask)]
    found = (
        Correction(answer, question, value)
        for answer, question in questions
        for value in (_cards if about_a_card else _seats)(question, answer.entry.value, report)
        if value != answer.entry.value and question.accepts(value)
    )
    return next(found, None)


def _cards(question: Ask, given: str, report: Inquiry) -> Iterator[str]:
    players = report.seats or report.denied_seats or [question.seat]
    if question.kind is Kind.ROLE and question.seat in players and given in (report.denied_roles or [given]):
        yield from report.roles


def _seats(question: Ask, given: str, report: Inquiry) -> Iterator[str]:
    if question.kind not in (Kind.SEAT, Kind.SEATS):
        return
    said = {int(seat) for seat in given.split() if seat.isdecimal()}
    # In "we mixed up Tom and Priya", the wrong one is whichever was given.
    wrong = {*report.denied_seats} or (said & {*report.seats} if report.seats[1:] else said)
    right = {*report.seats} - wrong
    if wrong <= said and (right or report.denied_seats):
        yield " ".join(map(str, sorted(said - wrong | right))) or NOBODY


def before_last_night(game: Playthrough) -> Playthrough | None:
    """Only until its morning has told or shown something, which a second try could make use of."""
    scene = game.scene
    if scene.phase not in (Phase.NIGHT, Phase.DAY) or any(
        gone.day == scene.number for gone in scene.departures
    ):
        return None
    dusk = next(
        at
        for at, step in enumerate(game.steps)
        if isinstance(step, Scene) and (step.phase, step.number) == (Phase.NIGHT, scene.number)
    )
    since = game.steps[dusk:]
    asked = {id(step) for step in since if isinstance(step, Prompt)}
    first = next((answer for answer in game.answers if id(answer.prompt) in asked), None)
    has_voted = scene.counts or any(vote.day == scene.number for vote in scene.past_votes)
    if first is None or has_voted or any(isinstance(step, UndoBarrier) for step in since):
        return None
    return game.before(first)
