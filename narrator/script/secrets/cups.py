"""The props of a game with playing cards: who has a cup, what each role does, and what dawn reads.

With open cups, every role hides one slip, and dawn reads as many as it needs. With sealed cups, an attacker
hides a whole stack with its choice on top, and a role that stops the attack covers that slip with a token.
Dawn then reads the top of each stack, which is just what a human host would announce.

A healer needs no cup: it takes the gang's slip away, or covers it. Lovers are told by slips with a heart.
"""

from collections.abc import Iterator, Sequence

from narrator.rules.calls import Call
from narrator.rules.effects import Ability
from narrator.rules.night import can_change_the_morning, is_announced
from narrator.rules.requests import Night
from narrator.rules.rulebook import DawnNews
from narrator.rules.settling import Choice, Choices, Stopped, stops
from narrator.rules.setup import Setup
from narrator.script.asking import seat_choices, to_seat
from narrator.script.secrets.hosted import clue, effect_asked_about, guards_by_clue
from narrator.script.steps import NOBODY, Ask, Kind, Say, Script, aloud
from narrator.story.story import Story

_LEAVE_NO_SLIP = (Ability.CHECK, Ability.IDENTIFY, Ability.HEAL, Ability.LINK)


def has_look_cards(setup: Setup) -> bool:
    """A disguised role's own card would give it away to a check, so everyone gets a second, red or black."""
    gang = setup.rulebook.gang.team
    return any(role.looks_like or role.team == gang != role.side for role in setup.roles)


def black_look_cards(setup: Setup) -> list[str]:
    checks = [call.finds for call in setup.calls if call.does is Ability.CHECK and has_look_cards(setup)]
    return [role for role in setup.deck if any(setup.rulebook.check_finds(finds, role) for finds in checks)]


class Cups:
    def __init__(self, setup: Setup, story: Story) -> None:
        self.setup = setup
        self.story = story
        self._news = setup.rulebook.dawn
        attacks = [call for call in setup.calls if call.does is Ability.STRIKE]
        self._with_token = [
            call
            for call in setup.calls
            if setup.options.cups == "sealed"
            and not (call.marker or is_announced(self._news, call))
            and (call.does is Ability.HEAL or any(stops(call, attack) for attack in attacks))
        ]
        # Where the morning tells every choice anyway, there is nothing to seal.
        self.stacks = attacks if self._with_token else []
        self.has_hearts = any(call.does is Ability.LINK for call in setup.calls)

    @property
    def owners(self) -> list[Call]:
        """The calls that have a cup: dawn may need their choice, and can't see it in any other way."""
        return [
            call
            for call in self.setup.calls
            if call in self.stacks
            or not (
                call.marker or call in self._with_token or (call.does in _LEAVE_NO_SLIP and not call.scares)
            )
        ]

    @property
    def tokens(self) -> list[str]:
        """The words on the tokens, of which each stack needs one each."""
        return list(dict.fromkeys(map(self._token, self._with_token)))

    def word(self, answer: str) -> str:
        return self.story.language.answers[answer][0]

    def in_order(self, calls: Sequence[Call]) -> list[Call]:
        """A token can be laid only once the attackers have chosen, and a healer must see the slip first."""

        def lateness(call: Call) -> int:
            if call.does in (Ability.HEAL, Ability.POISON):
                return 2
            return (call in self._with_token) * (1 if call in self.stacks else 3)

        # Both hearts of a link are laid at one call.
        return sorted((call for call in calls if not call.completes), key=lateness)

    def to_set_out(self, labels: Sequence[str], in_full: bool) -> Say:
        facts = {"count": len(labels), "labels": labels, "seats": self.setup.players}
        if not self.stacks:
            return aloud("props.cups", **facts)
        return aloud("props.stacks" if in_full else "props.stacks_listed", **facts, tokens=self.tokens)

    def how(self, call: Call) -> Iterator[Say]:
        """What a role does with the props."""
        peek = "how.look" if has_look_cards(self.setup) else "how.peek"
        if call.does is Ability.HEAL:
            yield aloud("how.heal_token", word=self._token(call)) if self.stacks else aloud("how.heal")
            return
        if call.marker:
            yield aloud("how.marker")
        elif call.does is Ability.LINK:
            yield aloud("how.link")
        elif call.does is Ability.IDENTIFY:
            yield aloud("how.peek_and_cup" if call in self.owners else "how.peek")
        elif call in self.stacks:
            yield aloud("how.stack")
        elif call.does is Ability.CHECK:
            yield aloud(peek + ("_and_cup" if call in self.owners else ""))
        else:
            yield aloud("how.point" if call in self._with_token else "how.cup")
        if call in self._with_token:
            yield aloud("how.token", count=len(self.stacks), word=self._token(call))
            for poison in (other for other in self.owners if other.does is Ability.POISON):
                yield aloud("how.not_poison", role=poison.role)

    def reminder(self, call: Call) -> Iterator[Say]:
        """A forgotten token would cost a player the game, and nobody could say so."""
        if call in self._with_token and call.does is not Ability.HEAL:
            yield aloud("how.token_again", count=len(self.stacks))

    def tidy(self, first_time: bool) -> Iterator[Say]:
        if self.stacks:
            yield aloud("cups.restack" if first_time else "cups.restack_again", count=len(self.stacks))
        elif first_time:
            yield aloud("cups.tidy")

    def lift(self, night: Night) -> Script[Choices]:
        """A slip read aloud is public, so a cup is lifted only if it can change the morning."""
        choices: dict[Call, list[Choice]] = {}
        for call in sorted(night.calls, key=lambda call: call.does is not Ability.STRIKE):
            is_readable = call.marker or call in self.owners
            if is_readable and can_change_the_morning(self._news, night, choices, call):
                choices[call] = [(yield from self.read(call, night.calls, night.alive))]
        return choices

    def read(self, call: Call, calls: Sequence[Call], alive: Sequence[int]) -> Script[Choice]:
        cue = "cups.gang" if call.gang else "cups.marker" if call.marker else "cups.role"
        whose = {} if call.gang else {"role": call.role}
        line, guards = aloud(cue, **whose), {}
        if call in self.stacks:
            line = aloud(f"{cue}_top", **whose)
            if self._news is DawnNews.CLUES:
                guards = guards_by_clue([other for other in calls if other in self._with_token], call)
        gone = seat_choices(seat for seat in self.setup.seats if seat not in alive)
        offered = seat_choices(alive, *sorted(guards), NOBODY)
        does = effect_asked_about(self.setup.rulebook, call)
        answer: str = yield Ask(line, offered, Kind.SEAT, also=gone, role=call.role, does=does, id=cue)
        if answer in gone:
            yield aloud("cups.gone", player=int(answer))
            return None
        return Stopped(guards[answer]) if answer in guards else to_seat(answer)

    def _token(self, call: Call) -> str:
        """A morning with no clues doesn't say that an attack was stopped, so neither may a token."""
        is_told = self._news is DawnNews.CLUES and call.does is not Ability.HEAL
        return self.word(clue(call) if is_told else NOBODY)
