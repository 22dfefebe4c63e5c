"""Reads an old night's choices, and works out the victims that its morning announced."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.rules.calls import Call
from narrator.rules.effects import Ability, Stage, Targets
from narrator.rules.events import Struck
from narrator.rules.night import is_announced
from narrator.rules.requests import Night
from narrator.rules.rulebook import GangStrike
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.settling import Choices, Played, settle, stops
from narrator.rules.state import State
from narrator.rules.ways import Way
from narrator.script.asking import to_seat
from narrator.script.plan import Plan
from narrator.script.secrets.codes.questions import read_code
from narrator.script.secrets.codes.reading import read_round
from narrator.script.secrets.codes.slips import row_for
from narrator.storage.format_1.answers import Answers

_POTIONS = (Stage.HEAL, Stage.POISON)
_AT_DAWN = ("cups.gang", "cups.role", "cups.marker", "host.cover", "host.gang", "host.strike")


class OldNights:
    def __init__(self, plan: Plan, state: State, answers: Answers, sealed_cups: bool) -> None:
        self._plan, self._setup, self._state, self._answers = plan, plan.setup, state, answers
        self._sealed = sealed_cups
        # Choices stood when a removal made the night start again, but for a healer's if the victim changed.
        self._made: dict[tuple[int, Call, int, int | None], int | None] = {}
        self._codes: dict[tuple[int, int], tuple[int | None, ...]] = {}
        self._dawned = 0

    def read(self, night: Night) -> Played:
        night = replace(night, calls=tuple(sorted(night.calls, key=self._place)))
        if not self._plan.way.knows_roles:
            return self._with_cards(night)
        choices = self._with_codes(night) if self._plan.way is Way.CODES else self._with_keys(night)
        outcome = settle(night, choices, self._state.dealer)
        # A heal used to undo every strike on its player, and not the gang's alone.
        healed = {seat for _, seat in outcome.of(Ability.HEAL)} - {s for _, s in outcome.of(Ability.POISON)}
        return Played(choices, tuple(seat for seat in outcome.victims if seat not in healed))

    @property
    def _dealer(self) -> Dealer:
        assert self._state.dealer, "asked for only where the narrator knew the roles"
        return self._state.dealer

    def _place(self, call: Call) -> tuple[bool, int, int]:
        """Potions came last, one role's after another's."""
        if call.effect.stage not in _POTIONS:
            return False, 0, 0
        role = self._setup.rulebook.roles[(call.role, *call.after)[-1]]
        order = [action.does for action in role.actions]
        return True, list(self._setup.rulebook.roles).index(call.role), order.index(call.does)

    def _meeting(self, night: Night) -> None:
        setup = self._setup
        introduced = [role for role in setup.rulebook.introduced if role in setup.deck]
        knowing = [role for role in setup.roles if role.name in setup.deck and setup.dealt_among(role.knows)]
        self._answers.windows(night.meeting * (bool(setup.gang_size) + len(introduced) + len(knowing)))

    def _with_keys(self, night: Night) -> Choices:
        """On a keypad or on phones."""
        answers, setup, on_phones = self._answers, self._setup, self._plan.way is Way.PHONES
        must_meet = night.meeting and setup.rulebook.gang.strike is GangStrike.BLIND
        is_together = setup.options.night == "together" and not must_meet
        if is_together:
            has_introductions = night.meeting and any(role.knows for role in setup.roles)
            answers.windows(bool(has_introductions or night.dusk_news or not night.calls))
        else:
            self._meeting(night)
            answers.windows(bool(night.dusk_news) if on_phones else len(night.dusk_news))
        choices: dict[Call, list[int | None]] = {}
        for calls in self._rounds(night.calls) if is_together else [[call] for call in night.calls]:
            turns = 1 if is_together or not setup.shoots_blind(calls[0]) else len(self._shooters())
            choices |= self._round(night, calls, choices, turns)
        has_link = any(call.completes for call in night.calls)
        if on_phones:
            answers.windows(bool(has_link or night.dawn_news))
        else:
            looks_for_love = len(night.alive) + (self._plan.way is Way.LIGHT)
            answers.windows(has_link * looks_for_love + len(night.dawn_news))
        return choices

    def _shooters(self) -> list[int]:
        dealer = self._dealer
        dealt = [seat for seat, role in dealer.dealt.items() if role in self._setup.gang_cards]
        return list(dict.fromkeys([*dealer.gang, *dealt]))

    def _round(
        self, night: Night, calls: Sequence[Call], earlier: Choices, turns: int
    ) -> dict[Call, list[int | None]]:
        answers, setup, on_phones = self._answers, self._setup, self._plan.way is Way.PHONES
        keys = {key[2]: key for call in calls for key in self._choosers(night, call, earlier)}
        for turn in range(turns):
            if on_phones:
                for seat, pick in answers.taps("phones.choose"):
                    self._made |= {keys[seat]: pick} if seat in keys else {}
            else:
                for seat in self._shooters()[turn:][:1] if setup.shoots_blind(calls[0]) else list(keys)[:1]:
                    if seat in keys and keys[seat] not in self._made:
                        self._made[keys[seat]] = answers.seat("night.choose")
            answers.windows(1)
        choices = {}
        for call in calls:
            own = [key for key in keys.values() if key[1] is call]
            made = [self._made[key] for key in (own if on_phones else own[:1]) if key in self._made]
            if setup.shoots_blind(call):
                choices[call] = [self._made.get(key) for key in own]
            else:
                choices[call] = (made if setup.has_leader else sorted(made, key=made.count, reverse=True))[:1]
        return choices

    def _choosers(
        self, night: Night, call: Call, earlier: Choices
    ) -> Iterator[tuple[int, Call, int, int | None]]:
        """A healer was offered whomever the gang had struck, even a guarded player or themselves."""
        dealer = self._dealer
        actors, bitten = dealer.actors(call, night.alive), None
        if call.does is Ability.HEAL:
            bitten = next(iter(settle(night, earlier, dealer).bites), None)
            role = self._setup.rulebook.roles[(call.role, *call.after)[-1]]
            targets = next(action.targets for action in role.actions if action.does is call.does)
            barred = Targets.OTHERS if bitten in actors else Targets.SELF
            actors = () if bitten in (None, night.barred.get(call)) or targets is barred else actors
        return ((night.number, call, seat, bitten) for seat in actors if night.uses_left.get(call) != 0)

    def _rounds(self, calls: Sequence[Call]) -> list[list[Call]]:
        in_gang, round_of = self._setup.rulebook.in_gang, dict[Call, int]()

        def waits(call: Call, other: Call) -> bool:
            if call.role == other.role or (
                in_gang(call.role) and in_gang(other.role) and call.gang != other.gang
            ):
                return True
            steers = (
                other.does in (Ability.BLOCK, Ability.PROTECT, Ability.COVER) or other.gang or other.scares
            )
            return steers if call.does is Ability.HEAL else call.gang and other.marker

        for call in calls:
            round_of[call] = max((at for other, at in round_of.items() if waits(call, other)), default=-1) + 1
        return [[call for call in calls if round_of[call] == at] for at in sorted(set(round_of.values()))]

    def _with_codes(self, night: Night) -> Choices:
        answers, number = self._answers, night.number
        dealer = self._dealer
        if not night.calls:
            self._meeting(night)
            return {}
        while True:
            for seat in night.alive:
                if (number, seat) not in self._codes:
                    said = answers.take("codes.say").value
                    self._codes[number, seat] = read_code(answers.slips, seat, row_for(number), said)
            if answers.agreed():
                return read_round(
                    dealer, night, {seat: self._codes[number, seat] for seat in night.alive}
                ).choices
            self._codes.pop((number, answers.seat("codes.whose") or 0), None)

    def _with_cards(self, night: Night) -> Played:
        answers = self._answers
        if self._dawned < night.number:
            self._meeting(night)
            for call in (call for call in night.calls if not call.completes):
                is_hosted = answers.take("window", "host.done").ask == "host.done"
                answers.windows((1 if is_hosted else 2) * (call.does is Ability.LINK))
            self._dawned = night.number
        while True:
            choices, stoppers = dict[Call, list[int | None]](), list[Call]()
            for call in self._asked_at_dawn(night, choices):
                value = answers.take(*_AT_DAWN).value
                choices[call] = [to_seat(value)]
                clues = {
                    "scared" if c.scares else "saved": c for c in reversed(night.calls) if stops(c, call)
                }
                stoppers += [clues[value]] if value in clues else []
            if not (victims := settle(night, choices).victims) or answers.agreed():
                return Played(choices, victims, tuple(stoppers))

    def _asked_at_dawn(self, night: Night, choices: Choices) -> Iterator[Call]:
        """A cup was lifted only if it could change the morning, going by the `choices` read so far."""
        news, calls = self._setup.rulebook.dawn, night.calls
        unspent = [call for call in calls if night.uses_left.get(call) != 0]
        if self._plan.way is Way.HOST or self._answers.took_a_host:
            yield from (call for call in calls if is_announced(news, call))
            yield from (call for call in unspent if call.effect.is_attack)
            return
        for call in sorted(unspent, key=lambda call: call.does is not Ability.STRIKE):
            struck = [attack.by for attack in settle(night, choices).attacks if isinstance(attack, Struck)]
            may_save = any(by and stops(call, by) for by in struck) and (call.marker or not self._sealed)
            if call.effect.is_attack or is_announced(news, call) or may_save:
                yield call
