"""What a table has chosen for its next game, whether by flags, in the settings or by voice."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from narrator.rules.rulebook import STANDARD, DayTalk, Rulebook
from narrator.rules.setup import Setup, make_setup
from narrator.script.carrying import fitted
from narrator.script.plan import Plan, SecretsMode, check_plan, way_of
from narrator.storage.slip_sets import check_set
from narrator.storage.table_settings import HOST
from narrator.story.story import Story
from narrator.understanding.vocabulary import Vocabulary


@dataclass(frozen=True)
class GameChoices:
    story: Story
    names: tuple[str | None, ...] = ()
    secrets: SecretsMode = SecretsMode.CARDS
    host: bool = False
    # The whole deck. None is the usual one for this many players.
    roles: Mapping[str, int] | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    deal: Sequence[str] | None = None
    seed: int | None = None
    code_set: int | None = None
    preset: str = STANDARD
    # Counts that stand over the deck's own, so that "no maniac" still holds when more people join.
    role_changes: Mapping[str, int] = field(default_factory=dict)
    has_screen: bool = True

    @property
    def way(self) -> str:
        """The way of keeping secrets as a table names it, for whom a host is one more."""
        return HOST if self.host else self.secrets.value

    def with_way(self, way: str) -> "GameChoices":
        return replace(self, secrets=SecretsMode.CARDS if way == HOST else SecretsMode(way), host=way == HOST)

    def with_usual_deck(self) -> "GameChoices":
        return replace(self, roles=None, role_changes={})

    @property
    def options(self) -> dict[str, str]:
        """Every rule of the game, as `--rule` would give it."""
        return {**self.story.rulebook.under(self.preset).options, **self.rules}

    @property
    def talk_rule(self) -> str:
        """The timer that a table means by "time to talk"."""
        return "discussion" if self.story.rulebook.day is DayTalk.DISCUSSION else "speech"

    @property
    def seats_everyone(self) -> bool:
        return self.story.rulebook.fewest_players <= len(self.names) <= self.story.rulebook.most_players

    def setup(self) -> Setup:
        """Raises `BadInput` for a table, a deck or rules that can't be played."""
        rulebook, players, roles = self.story.rulebook, len(self.names), self.roles
        if roles is None and not self.deal:
            # A table that chose no deck gets one that its way of keeping secrets can carry.
            usual = make_setup(rulebook, players, rules=self.rules, preset=self.preset)
            usual = fitted(usual, way_of(self.secrets, self.host, self.has_screen))
            if not self.role_changes:
                return usual
            roles = usual.deck
        if roles is not None and self.role_changes:
            roles = {**as_spoken(rulebook, roles), **self.role_changes}
        return make_setup(rulebook, players, roles, self.rules, self.deal, self.preset)

    def plan(self) -> Plan:
        """Not yet dealt. Raises `BadInput` for anything that can't be played."""
        Vocabulary(self.story, self.names).check_names()
        plan = Plan(
            self.story.source,
            self.setup(),
            self.names,
            way_of(self.secrets, self.host, self.has_screen),
            secrets.randbelow(2**31) if self.seed is None else self.seed,
            deal=tuple(self.deal) if self.deal else None,
            code_set=self.code_set,
            preset=self.preset,
        )
        check_plan(plan)
        if plan.secrets is SecretsMode.CODES:
            check_set(self.story, plan.setup, plan.code_set)
        return plan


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
