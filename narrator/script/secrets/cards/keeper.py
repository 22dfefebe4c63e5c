"""What both games with playing cards share: the deal, the morning's report, and the cards turned over."""

from abc import abstractmethod
from collections.abc import Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Stage
from narrator.rules.night import is_announced
from narrator.rules.requests import LoverOf, Night, RoleOf
from narrator.rules.rulebook import DawnNews
from narrator.rules.settling import Choices, Played
from narrator.script.asking import agree, ask_seat, seat_choices, seat_to_put_out, until_ready
from narrator.script.secrets.cards.hands import saviours
from narrator.script.secrets.keeper import Keeper, NightAgain
from narrator.script.steps import LOVER, NOBODY, Ask, Kind, Say, Script, aloud
from narrator.script.table import Table


class Cards(Keeper):
    # The questions for who is gone, and for whom a role chose where the morning says so.
    GONE: str
    CHOSEN: str

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._has_cards = False
        # The calls whose players have been told what to do, on an earlier night or in the last game.
        # A new role can change what the others do, as a guard does for the gang.
        is_known = all(call.role in table.last_deck or call.gang for call in self.setup.calls)
        self._taught = set(self.setup.calls if table.last_deck and is_known else ())
        self._unloved: set[int] = set()
        # How many more can fall to attacks that have only so many uses.
        self._scarce_deaths = sum(call.uses or 0 for call in self.setup.calls if call.effect.is_attack)

    @abstractmethod
    def _set_out(self) -> Sequence[Say]:
        """All that is needed besides the role cards."""

    @abstractmethod
    def _stoppers(self, guards: Sequence[Call], most: int) -> Script[tuple[Call, ...]]:
        """Which of these stopped an attack. No more than `most` can have."""

    def _take_cards(self) -> Script[None]:
        if not self._has_cards:
            self._has_cards = True
            yield from self.table.name_the_cards()
            if self.table.last_deck != self.setup.deck:
                yield from self._set_out()
                yield from until_ready(aloud("deck.ready"))

    def report(self, night: Night, choices: Choices) -> Script[Played]:
        news, covers = self.setup.rulebook.dawn, {}
        for call in night.calls:
            if is_announced(news, call):
                covers[call] = [(yield from self._ask_chosen(night, call))]
        attacks = [call for call in night.calls if call.effect.is_attack]
        victims = (yield from self._ask_gone(night, attacks, covers)) if attacks else ()
        if victims is None:
            yield aloud("dawn.again")
            raise NightAgain
        strikes = sum(call.effect.stage is Stage.STRIKE for call in attacks)
        most_stopped = min(strikes, len(attacks) - len(victims)) if news is DawnNews.CLUES else 0
        guards = saviours(night.calls)
        stoppers = (yield from self._stoppers(guards, most_stopped)) if guards and most_stopped else ()
        self._taught.update(night.calls)
        return Played(covers, victims, stoppers)

    def note(self, night: Night, played: Played) -> None:
        unlimited = sum(call.effect.is_attack and not call.uses for call in night.calls)
        self._scarce_deaths -= max(0, len(played.victims or ()) - unlimited)

    def _ask_chosen(self, night: Night, call: Call) -> Script[int | None]:
        return ask_seat(aloud(self.CHOSEN, role=call.role), night.alive, call.role, aloud("dawn.not_in"))

    def _ask_gone(
        self, night: Night, attacks: Sequence[Call], covers: Choices
    ) -> Script[tuple[int, ...] | None]:
        scarce = sum(call.uses is not None for call in attacks)
        most = len(attacks) - scarce + min(scarce, max(0, self._scarce_deaths))
        has_poison = any(call.effect.stage is Stage.POISON for call in attacks)
        safe = {seat for call in covers if call.is_guard and not has_poison for seat in covers[call]}
        # The line must not show that a potion is spent, so its count is of the calls.
        line, offered = aloud(self.GONE, count=len(attacks)), seat_choices(night.alive, NOBODY)
        question = Ask(line, offered, Kind.SEATS, refusals=(aloud("dawn.not_in"),), id="dawn.gone")
        for _ in range(2):
            victims = yield from self._victims(question)
            if len(victims) > most:
                yield aloud("dawn.too_many", count=most)
            elif guarded := [seat for seat in victims if seat in safe]:
                yield aloud("dawn.was_guarded", player=guarded[0])
            else:
                return victims
        return None

    def _victims(self, question: Ask) -> Script[tuple[int, ...]]:
        answer: str = yield question
        return tuple(int(seat) for seat in answer.split() if seat != NOBODY)

    def role_of(self, request: RoleOf) -> Script[str]:
        seat, may_love = request.seat, request.may_love
        while True:
            line = aloud("card.or_lover" if may_love else "card.ask", player=seat)
            offered = (*request.possible, *([LOVER] if may_love else []))
            refusal = aloud("card.impossible", roles=request.possible)
            role: str = yield Ask(line, offered, Kind.ROLE, refusals=(refusal,), seat=seat, id="card.ask")
            if may_love and role == LOVER:
                may_love = False
            # Announcing a winner makes everyone show their cards, and that can't be undone.
            elif not self.table.state.ends_without(role, request.voted) or (
                yield from agree(aloud("confirm.card", player=seat, role=role), str(seat))
            ):
                self._unloved |= {seat} if may_love else set()
                return role

    def lover_of(self, request: LoverOf) -> Script[int | None]:
        if request.seat in self._unloved:
            return None
        line, offered = aloud("lovers.who", player=request.seat), seat_choices(request.alive, NOBODY)
        question = Ask(
            line, offered, Kind.SEAT, seat_choices(request.gone), {NOBODY: "no_more"}, seat=request.seat
        )
        return (yield from seat_to_put_out(question, "confirm.lover"))
