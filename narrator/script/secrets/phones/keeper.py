"""A game in which each player's phone is their card, their keypad and their ballot."""

from collections.abc import Iterator, Mapping, Sequence

from narrator.rules.requests import Ballot
from narrator.rules.rulebook import HandsVote
from narrator.rules.secrets.replies import Taken
from narrator.script.asking import seat_choices, to_seat
from narrator.script.secrets.phones.nights import PhoneNights
from narrator.script.secrets.private_lines import private_line
from narrator.script.steps import (
    DONE,
    NOBODY,
    Ask,
    Clock,
    Phase,
    PhoneCard,
    PhoneTurn,
    Say,
    Script,
    UndoBarrier,
    aloud,
    whisper,
)

PRACTICE_SECONDS = 20


class Phones(PhoneNights):
    def cards(self) -> Mapping[int, PhoneCard]:
        is_dealt = self.table.scene.phase is not Phase.SETUP
        return {seat: self._cards.of(seat) for seat in self.setup.seats if is_dealt}

    def props(self) -> Script[None]:
        if not self.table.plan.rematch:
            yield aloud("props.phones")

    def rehearse(self) -> Script[None]:
        seats = self.setup.seats
        yield Clock((aloud("phones.rehearse"),), PRACTICE_SECONDS, window=False)
        yield from self._open_round("phones.rehearse", seats, "tap.practice", seat_choices(seats, NOBODY))
        yield aloud("phones.rehearsed")

    def deal(self) -> Script[None]:
        yield UndoBarrier()
        yield self.table.change(phase=Phase.DEAL)
        yield aloud("phones.dealt")
        ready = Ask(aloud("phones.ready"), (DONE,), wording={DONE: "ready"}, patient=True, on_skip=DONE)
        yield from self._open_round("phones.ready", self.setup.seats, "tap.look", (DONE,), ready)

    def ballot(self, request: Ballot) -> Script[Mapping[int, int]]:
        must_vote = self.setup.rulebook.hands is HandsVote.TOURNAMENT
        offered = seat_choices(request.candidates, *([] if must_vote else [NOBODY]))
        seconds = self.setup.options.ballot
        nominees = [aloud("vote.nominees", players=request.candidates)] if must_vote else []
        yield Clock((*nominees, aloud("ballot.opens", time=seconds)), seconds, window=False)
        tapped = yield from self._open_round("phones.ballot", request.voters, "tap.vote", offered)
        return {voter: seat for voter, choice in tapped.items() if (seat := to_seat(choice))}

    def afterword(self) -> Iterator[Say]:
        ranked = self.suspicions().most_common(2)
        if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]):
            yield aloud("recap.suspected", player=ranked[0][0], role=self.roles[ranked[0][0]])

    def _open_round(
        self,
        prompt: str,
        seats: Sequence[int],
        cue: str,
        offered: tuple[str, ...],
        question: Ask | None = None,
    ) -> Script[dict[int, str]]:
        """Everybody has the same choice, and may be seen to have made it."""
        tapped: dict[int, str] = {}

        def turn(seat: int) -> PhoneTurn:
            if seat not in tapped:
                return PhoneTurn((whisper((seat,), cue),), offered)
            taken = [] if question else [private_line((seat,), Taken(to_seat(tapped[seat])), "")]
            return PhoneTurn((*taken, whisper((seat,), "tap.wait")))

        yield from self._rounds.run(
            prompt, lambda: {seat: turn(seat) for seat in seats}, tapped.__setitem__, question=question
        )
        return tapped
