"""Works out what happened in an old game, by playing its answers to the rules as the old script did."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from narrator.rules import requests
from narrator.rules.events import Event
from narrator.rules.game import play
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.state import State
from narrator.rules.ways import Way
from narrator.script.asking import to_seat
from narrator.script.happenings import DEALT, Happened, written
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Record
from narrator.script.steps import Ordered
from narrator.storage.format_1.answers import Answers, RanOut
from narrator.storage.format_1.nights import OldNights

# Each of these was one question. A number stands for itself, and so does any word but these.
_NONE = ("", "nobody", "pass")
_ASKED_AS: dict[type, tuple[str, ...]] = {
    requests.Talk: ("talk", "speech"),
    requests.Nomination: ("vote.nominate", "vote.nominate_more"),
    requests.Hands: ("vote.hands",),
    requests.AllLeave: ("vote.all_leave",),
    requests.Pointing: ("vote.most",),
    requests.Election: ("mayor.most",),
    requests.Successor: ("mayor.successor",),
    requests.Suspect: ("suspects.first", "suspects.next"),
    requests.Protest: ("protest.ask",),
    requests.Backers: ("protest.backers",),
    requests.Remedy: ("protest.remedy",),
}


def migrated(plan: Plan, entries: Sequence[Entry], sealed_cups: bool) -> tuple[Plan, Record]:
    game = _OldGame(plan, Answers(entries), sealed_cups)
    with suppress(RanOut):
        game.play()
    if plan.way is Way.CARDS:
        # The table has yet to be told how to play without cups, unless it has taken a host since.
        plan = replace(plan, way=Way.HOST if game.answers.took_a_host else Way.CARDS, rematch=False)
    return plan, game.record


class _OldGame:
    def __init__(self, plan: Plan, answers: Answers, sealed_cups: bool) -> None:
        self.plan, self.answers = plan, answers
        self.record: list[Entry | Happened] = []
        self._state = State(plan.setup, Dealer(plan.setup, plan.deal) if plan.deal else None)
        self._nights = OldNights(plan, self._state, answers, sealed_cups)
        self._tested = plan.setup.seats

    def play(self) -> None:
        try:
            keyed_in = self._deal()
        finally:
            self._keep_answers(0, self.plan.way is not Way.CARDS)
        self.record.append(Happened(DEALT, keyed_in))
        rules, answer = play(self._state), None
        with suppress(StopIteration):
            while True:
                message = rules.send(answer)
                answer = None if isinstance(message, Event) else self._settle(message)

    def _keep_answers(self, since: int, still_mean_the_same: bool) -> None:
        self.record += self.answers.entries[since : self.answers.taken] if still_mean_the_same else ()

    def _settle(self, request: requests.Request) -> Any:
        since = self.answers.taken
        try:
            answer = self._answer(request)
        except Ordered as ordered:
            answer = ordered.order
        finally:
            # The question for a card now asks about a lover too.
            is_cups = isinstance(request, requests.Night) and self.plan.way is Way.CARDS
            self._keep_answers(since, not (is_cups or isinstance(request, requests.RoleOf)))
        if answer or not isinstance(request, requests.Result):
            self.record.append(written(request, answer))
        return answer

    def _deal(self) -> list[str] | None:
        answers, plan = self.answers, self.plan
        match plan.way:
            case Way.KEYPAD:
                answers.take("deal.screen_ready")
                answers.windows(plan.setup.players)
            case Way.CODES:
                while not answers.agreed("codes.found"):
                    pass
            case Way.PHONES:
                list(answers.taps("phones.ready"))
            case Way.LIGHT if plan.deal:
                if answers.agreed("lesson.first_time") and answers.agreed("lesson.rehearse"):
                    # One to try the keys, and one for each of the light's signals.
                    answers.windows(5)
            case _:
                answers.take("deal.ready")
                return self._roll_call() if plan.way is Way.LIGHT else None
        return None

    def _roll_call(self) -> list[str]:
        setup, plain = self.plan.setup, self.plan.setup.rulebook.plain
        cards = [role for role in setup.cards if role != plain]
        claims: dict[int | None, str] = {None: plain}
        while None in claims or len(claims) < len(cards):
            claims = {self.answers.seat("roll.seat"): role for role in cards}
            self.answers.windows(1)
        roles = [claims.get(seat, plain) for seat in setup.seats]
        self._state.dealer = Dealer(setup, roles)
        return roles

    def _answer(self, request: requests.Request) -> Any:
        answers, state = self.answers, self._state
        match request:
            case requests.Night():
                return self._nights.read(request)
            case requests.Result(over):
                # Only a departure or a stalemate could end a game.
                has_left, self._tested = self._tested != state.alive, state.alive
                return over if has_left or (over and over.stalemate and not over.duel) else None
            case requests.RoleOf(voted=voted):
                while (
                    state.ends_without(role := answers.take("card.ask").value, voted) and not answers.agreed()
                ):
                    pass
                return role
            case requests.Revenge() | requests.LoverOf():
                while (seat := answers.seat("revenge.choose", "lovers.who")) and not answers.agreed():
                    pass
                return seat
            case requests.Verdict() | requests.MixedCouple():
                return answers.take("confirm", "lovers.mixed").value == "yes"
            case requests.Trial():
                return answers.take("trial.verdict").value == "guilty"
            case requests.Ballot():
                return {voter: seat for voter, seat in answers.taps("phones.ballot") if seat}
        value = answers.take(*_ASKED_AS[type(request)]).value
        return None if value in _NONE else to_seat(value) if value.isdecimal() else value
