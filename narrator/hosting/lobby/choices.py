"""What a table has chosen for its next game, whether by flags, in the settings or by voice."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from narrator.rules.rulebook import DEFAULT_PRESET, DayTalk, Rulebook
from narrator.rules.setup import Setup, make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import fitted
from narrator.script.made_up_games.drawn_decks import Drawn, draw_deck
from narrator.script.plan import Plan, check_plan
from narrator.storage.slip_sets import check_set
from narrator.story.story import Story
from narrator.understanding.vocabulary import Vocabulary

# Drawn once, so that the same wishes always come to the same choices.
_FIRST_SURPRISE = secrets.randbelow(2**31)
DECK_NAMES = ("usual", *Drawn)


@dataclass(frozen=True)
class GameChoices:
    story: Story
    names: tuple[str | None, ...] = ()
    way: Way = Way.CARDS
    # The whole deck. None is the usual one for this many players.
    roles: Mapping[str, int] | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    deal: Sequence[str] | None = None
    seed: int | None = None
    code_set: int | None = None
    preset: str = DEFAULT_PRESET
    # Counts that stand over the deck's own, so that "no maniac" still holds when more people join.
    role_changes: Mapping[str, int] = field(default_factory=dict)
    # In place of the usual deck: one that is drawn for however many play, and the seed that it is drawn by.
    drawn: tuple[Drawn, int] | None = None

    def with_way(self, way: Way, has_screen: bool = True) -> "GameChoices":
        way = (Way.KEYPAD if has_screen else Way.LIGHT) if way.has_keys else way
        return replace(self, way=way, code_set=self.code_set if way is Way.CODES else None)

    def with_usual_deck(self) -> "GameChoices":
        return replace(self, roles=None, role_changes={}, drawn=None)

    def with_deck_named(self, word: str) -> "GameChoices":
        """Asking for a surprise again gives another. Any other is the same for every table of a size."""
        if word not in tuple(Drawn):
            return self.with_usual_deck()
        name = Drawn(word)
        first = _FIRST_SURPRISE if self.seed is None else self.seed
        seed = (
            0
            if name is not Drawn.SURPRISE
            else self.drawn[1] + 1
            if self.drawn and self.drawn[0] is name
            else first
        )
        return replace(self.with_usual_deck(), drawn=(name, seed))

    @property
    def _rules(self) -> dict[str, str]:
        """Phones lock while eyes are shut, so all choose at once unless the table or story says otherwise."""
        rulebook = self.story.rulebook
        is_together = self.way is Way.PHONES and "night" in rulebook.options.keys() - rulebook.own_options
        return {**({"night": "together"} if is_together else {}), **self.rules}

    @property
    def options(self) -> dict[str, str]:
        """Every rule of the game, as `--rule` would give it."""
        return {**self.story.rulebook.under(self.preset).options, **self._rules}

    @property
    def talk_rule(self) -> str:
        """The timer that a table means by "time to talk"."""
        return "discussion" if self.story.rulebook.day is DayTalk.DISCUSSION else "speech"

    @property
    def seats(self) -> list[int]:
        return list(range(1, len(self.names) + 1))

    @property
    def seats_everyone(self) -> bool:
        return self.story.rulebook.fewest_players <= len(self.names) <= self.story.rulebook.most_players

    def setup(self) -> Setup:
        """Raises `BadInput` for a table, a deck or rules that can't be played."""
        rulebook, players, roles = self.story.rulebook, len(self.names), self.roles
        if roles is None and not self.deal:
            # A table that chose no deck gets one that its way of keeping secrets can carry.
            usual = make_setup(rulebook, players, rules=self._rules, preset=self.preset)
            usual = fitted(usual, self.way)
            if self.drawn:
                is_together = usual.options.night == "together"
                usual = replace(
                    usual, deck=_drawn(self.story, players, self.way, self.preset, is_together, self.drawn)
                )
            if not self.role_changes:
                return usual
            roles = usual.deck
        if roles is not None and self.role_changes:
            roles = {**as_spoken(rulebook, roles), **self.role_changes}
        return make_setup(rulebook, players, roles, self._rules, self.deal, self.preset)

    def plan(self) -> Plan:
        """Not yet dealt. Raises `BadInput` for anything that can't be played."""
        Vocabulary(self.story, self.names).check_names()
        plan = Plan(
            self.story.source,
            self.setup(),
            self.names,
            self.way,
            secrets.randbelow(2**31) if self.seed is None else self.seed,
            deal=tuple(self.deal) if self.deal else None,
            code_set=self.code_set,
            preset=self.preset,
        )
        check_plan(plan)
        if plan.way is Way.CODES:
            check_set(self.story, plan.setup, plan.code_set)
        return plan


@lru_cache(maxsize=16)
def _drawn(
    story: Story, players: int, way: Way, preset: str, is_together: bool, drawn: tuple[Drawn, int]
) -> Mapping[str, int]:
    """Under the preset's own rules, so that changing a timer doesn't change the deck."""
    usual = make_setup(
        story.rulebook, players, rules={"night": "together"} if is_together else {}, preset=preset
    )
    return draw_deck(usual, way, *drawn)


def way_word(way: Way) -> Way:
    """To a table a keypad is a keypad, whether it replies on a screen or with a light."""
    return Way.KEYPAD if way.has_keys else way


def as_spoken(rulebook: Rulebook, deck: Mapping[str, int]) -> dict[str, int]:
    """A deck as people count it: "three mafia" includes the boss, and plain cards go without saying."""
    gang = rulebook.gang
    counts = {role: count for role, count in deck.items() if role not in (rulebook.plain, gang.leader)}
    return counts | {gang.member: deck.get(gang.member, 0) + deck.get(gang.leader or "", 0)}


def role_id(text: str, story: Story) -> str:
    """The rulebook's name for a role comes first, and the story's own will do too."""
    name = text.strip().lower()
    own = (role for role in story.rulebook.roles if story.role_name(role).lower() == name)
    return name if name in story.rulebook.roles else next(own, name)
