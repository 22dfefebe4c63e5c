"""Secrets kept by playing cards, with cups or a host. A role is learnt when its card is turned over."""

from collections.abc import Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Ability
from narrator.rules.requests import Night, RoleOf
from narrator.rules.settling import Choices, settle
from narrator.rules.ways import Way
from narrator.script.asking import agree, keyword_for, until_ready, window
from narrator.script.public_view import Left
from narrator.script.secrets import hosted
from narrator.script.secrets.cups import Cups, black_look_cards
from narrator.script.secrets.keeper import Keeper
from narrator.script.steps import Ask, Kind, Phase, Say, Script, aloud
from narrator.script.table import Table, lovers_meet, name_the_cards, sleep
from narrator.story.story import Story

# On top of the window: finding a slip and lifting a cup without a sound is slower than pressing a key.
HANDLING_SECONDS = 4
REHEARSAL_SECONDS = 7
HEARTS_SECONDS = 8
# What a host does at a call, where it is more than watching.
HOST_TASKS = (Ability.CHECK, Ability.IDENTIFY, Ability.HEAL, Ability.LINK)


def cup_label(story: Story, call: Call) -> str:
    return story.team_name(story.rulebook.gang.team) if call.gang else story.role_name(call.role)


class Cards(Keeper):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.has_host = table.plan.way is Way.HOST
        self.cups = Cups(self.setup, table.story)
        # Sealed cups give away no more than a host would, so nobody is asked to be one.
        self._host_offered = self.has_host or self.setup.options.cups == "sealed"
        self._first_called: dict[Call, int] = {}
        self._first_out: int | None = None

    def props(self, teaching: bool) -> Script[None]:
        if self.table.plan.rematch:
            return
        if self.has_host:
            yield aloud("props.host")
        else:
            labels = [cup_label(self.table.story, call) for call in self.cups.owners]
            yield self.cups.to_set_out(labels, in_full=teaching)
            if self.cups.has_hearts:
                yield aloud("props.hearts", count=self.setup.players)
        if any(call.marker for call in self.setup.calls):
            yield aloud("props.marker")
        if teaching and not self.has_host:
            yield from until_ready(aloud("props.ready"))

    def rehearse(self) -> Script[None]:
        yield aloud("rehearsal.begins")
        for seat, call in zip(self.setup.seats, self._in_order(self.setup.calls), strict=False):
            if not call.after and call.does is not Ability.LINK:
                part = (
                    aloud("rehearsal.gang", player=seat)
                    if call.gang
                    else aloud("rehearsal.role", player=seat, role=call.role)
                )
                yield from window(REHEARSAL_SECONDS, part, *self._how(call))
        if self.has_host:
            yield from until_ready(aloud("rehearsal.host"))
        else:
            yield aloud("rehearsal.dawn")
            first = (self.cups.stacks or self.cups.owners)[0]
            yield from self.cups.read(first, self.setup.calls, self.setup.seats)
            yield from self.cups.tidy(first_time=True) if self.cups.stacks else [aloud("rehearsal.tidy")]

    def deal(self) -> Script[None]:
        if self.table.plan.rematch:
            yield aloud("deck.same")
        else:
            yield from name_the_cards(self.setup)
            yield from until_ready(aloud("deck.ready"))
        yield aloud("deal.cards")
        if self.cups.has_hearts and not self.has_host:
            yield aloud("deal.hearts")
        if self.has_host:
            yield aloud("deal.host_looks")
        elif found := black_look_cards(self.setup):
            yield aloud("deal.look_cards", roles=found)
        yield from until_ready(aloud("deal.ready"))

    def night(self, night: Night) -> Script[Choices]:
        explain = self.table.is_new(night)
        if not self.table.has_dawned(night):
            explain |= yield from self._offer_host()
            yield from self.table.dusk(night)
            if night.meeting:
                yield from self.table.meeting()
            for call in self._in_order(night.calls):
                yield from self._call(night, call, explain)
            yield from self.table.dawn()

        if explain and self.cups.stacks and not self.has_host:
            yield aloud("cups.only_top")
        while True:
            if self.has_host:
                choices = yield from hosted.report(self.setup.rulebook, night, explain)
            else:
                choices = yield from self.cups.lift(night)
            victims = settle(night, choices).victims
            if not victims or (
                yield from agree(aloud("confirm.victims", players=victims), keyword_for(victims))
            ):
                break
            yield aloud("cups.again")
        if not (night.quiet or self.has_host):
            yield from self.cups.tidy(first_time=explain)
        return choices

    def role_of(self, request: RoleOf) -> Script[str]:
        seat = request.seat
        if self._first_out is None and all(gone.seat != seat for gone in self.table.scene.left(Left.REMOVED)):
            self._first_out = seat
        question = Ask(
            aloud("card.ask", player=seat),
            request.possible,
            Kind.ROLE,
            refusals=(aloud("card.impossible", roles=request.possible),),
            seat=seat,
        )
        while True:
            role: str = yield question
            # Announcing a winner makes everyone show their cards, and that can't be undone.
            if not self.table.state.ends_without(role, request.voted) or (
                yield from agree(aloud("confirm.card", player=seat, role=role), str(seat))
            ):
                return role

    def _offer_host(self) -> Script[bool]:
        if self._host_offered or self._first_out is None or self.table.scene.phase is Phase.NIGHT:
            return False
        self.has_host = yield from agree(aloud("host.offer", player=self._first_out))
        self._host_offered = True
        if self.has_host:
            yield from until_ready(aloud("host.takes_over", player=self._first_out))
        return self.has_host

    def _how(self, call: Call) -> list[Say]:
        if self.has_host and not call.marker:
            return [aloud(f"how.host_{call.does}" if call.does in HOST_TASKS else "how.host")]
        return list(self.cups.how(call))

    def _in_order(self, calls: Sequence[Call]) -> Sequence[Call]:
        return [call for call in calls if not call.completes] if self.has_host else self.cups.in_order(calls)

    def _call(self, night: Night, call: Call, explain: bool) -> Script[None]:
        is_first = self._first_called.setdefault(call, night.number) == night.number
        explain = explain or is_first
        opening = [*self.table.opening(night, call), *(self._how(call) if explain else ())]
        if self.has_host:
            yield from hosted.watch(opening)
        else:
            # Hands that have done it once are quicker.
            handling = HANDLING_SECONDS if explain else 0
            reminder = () if explain else self.cups.reminder(call)
            yield from window(self.table.seconds(call) + handling, *opening, *reminder)
        if call.does is not Ability.LINK:
            yield from self.table.closing(night, call)
            return
        yield sleep(call)
        if not self.has_host:
            yield from window(HEARTS_SECONDS, aloud("lovers.slips"))
            yield aloud("lovers.slips_back")
        yield from lovers_meet()
