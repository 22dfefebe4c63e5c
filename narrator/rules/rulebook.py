"""A rulebook as data: roles, decks, options, and the names of the procedures that it plays by."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from narrator.rules.effects import Ability
from narrator.rules.roles import Role

DRAW = "draw"
# The team of two linked players from different sides.
LOVERS = "lovers"
STANDARD, PARTY = "standard", "party"
PRESETS = (STANDARD, PARTY)
DEFAULT_PRESET = PARTY
# Where the cards that nobody is dealt lie, in a game of one night.
MIDDLE = ("left", "centre", "right")


class Win(StrEnum):
    """How a team wins, in the order in which the result is tested, so that there is exactly one."""

    VOTED_OUT = "voted_out"  # one of it is voted out
    ALL_CHARMED = "all_charmed"  # one of it has charmed every other living player
    LAST_TWO = "last_two"  # lovers from different sides are all who are left
    # While a team with either of these two lives, no other can win by its numbers.
    ALONE = "alone"  # nobody else is left
    LAST_STANDING = "last_standing"  # nobody else is left, or it is one of the last two
    NO_ENEMIES = "no_enemies"  # only its own side is left
    OUTLAST = "outlast"  # alone, or with one player of the plain role
    OUTNUMBER = "outnumber"  # half of the living or more, as the option `gang_wins` says
    # These two end no game, and share in whatever ends it.
    TARGET_VOTED_OUT = "target_voted_out"  # the player whose name it was dealt is voted out
    SURVIVE = "survive"  # one of it is alive at the end

    @property
    def is_a_feat(self) -> bool:
        """Outliving the others is not enough, so such a role must count as another side."""
        return self in (Win.VOTED_OUT, Win.ALL_CHARMED, Win.TARGET_VOTED_OUT, Win.SURVIVE)


class GangStrike(StrEnum):
    TOGETHER = "together"  # one choice, on which the leader has the last say
    BLIND = "blind"  # one choice each, and a miss unless all are the same


class DayTalk(StrEnum):
    DISCUSSION = "discussion"  # everybody at once
    TURNS = "turns"  # one after another
    SPEECHES = "speeches"  # one after another, with nominations


class HandsVote(StrEnum):
    NOMINATIONS = "nominations"  # a show of hands for each nominee
    ROLL = "roll"  # a show of hands for each player, until the result can't change
    TOURNAMENT = "tournament"  # unused votes go to the last nominee, and a tie is a car crash


class DawnNews(StrEnum):
    CLUES = "clues"  # who struck, who stopped them, who died
    REPORT = "report"  # who was protected, who is shielded, who left
    VICTIM = "victim"  # who left, and no more


@dataclass(frozen=True)
class Gang:
    team: str
    # The ordinary member's role, which also names the gang's call.
    member: str
    leader: str | None = None
    strike: GangStrike = GangStrike.TOGETHER
    spares_own: bool = False


@dataclass(frozen=True)
class Preset:
    """Other defaults for a rulebook."""

    options: Mapping[str, str]
    # Empty where the rulebook's own decks stand.
    decks: Mapping[int, Mapping[str, int]]


@dataclass(frozen=True)
class Rulebook:
    name: str
    fewest_players: int
    most_players: int
    town: str
    gang: Gang
    plain: str
    # In the order in which they are called at night.
    roles: Mapping[str, Role]
    # From this many players up: the cards other than the plain role's.
    decks: Mapping[int, Mapping[str, int]]
    # The options that this rulebook takes, with their defaults as a user would type them.
    options: Mapping[str, str]
    day: DayTalk
    hands: HandsVote
    dawn: DawnNews
    fixed_deck: bool = False
    fouls: bool = False
    protests: bool = False
    # The other kind of game, whose rules are in `one_night/`.
    one_night: bool = False
    # Called for a moment on the first night, after the gang has met.
    introduced: tuple[str, ...] = ()
    # For a team that is not here, the usual: see `all_wins`.
    wins: Mapping[str, Win] = field(default_factory=dict)
    # Fewer than `most_players`, where a slip for so many would be unreadable.
    most_with_codes: int | None = None
    # These four are not a part of any one game, whose options and deck are settled.
    # The options that the story itself has set, which no way of keeping secrets may change.
    own_options: tuple[str, ...] = field(default=(), compare=False)
    # The roles that are only on offer: they are in no deck, and give way to a story's own.
    extras: tuple[str, ...] = field(default=(), compare=False)
    # In place of `decks`, for a way of keeping secrets that can't carry all of their roles.
    simple_decks: Mapping[int, Mapping[str, int]] = field(default_factory=dict, compare=False)
    presets: Mapping[str, Preset] = field(default_factory=dict, compare=False)

    def under(self, preset: str) -> "Rulebook":
        """With a preset's defaults in place of its own. Without that preset, it is played as it is."""
        if (chosen := self.presets.get(preset)) is None:
            return self
        return replace(self, options={**self.options, **chosen.options}, decks=chosen.decks or self.decks)

    @property
    def middle(self) -> tuple[str, ...]:
        return MIDDLE if self.one_night else ()

    @cached_property
    def teams(self) -> tuple[str, ...]:
        roles = self.roles.values()
        lovers = [LOVERS] if any(role.can(Ability.LINK) for role in roles) else []
        return tuple(dict.fromkeys([self.town, self.gang.team, *(role.team for role in roles), *lovers]))

    @cached_property
    def all_wins(self) -> Mapping[str, Win]:
        """Every team's, in the order in which they are tested."""
        usual = {self.town: Win.NO_ENEMIES, self.gang.team: Win.OUTNUMBER}
        if all(role.team != LOVERS for role in self.roles.values()):
            usual[LOVERS] = Win.LAST_TWO
        wins = {team: self.wins.get(team) or usual.get(team, Win.OUTLAST) for team in self.teams}
        return dict(sorted(wins.items(), key=lambda entry: list(Win).index(entry[1])))

    @cached_property
    def sides(self) -> Mapping[str, str]:
        return {name: role.side for name, role in self.roles.items()}

    def without(self, extras: Collection[str]) -> "Rulebook":
        """An extra role goes with the one that it would turn into."""
        extras = {*extras, *(name for name in self.extras if self.roles[name].becomes in extras)}
        roles = {name: role for name, role in self.roles.items() if name not in extras}
        teams = {LOVERS, *(role.team for role in roles.values())}
        wins = {team: win for team, win in self.wins.items() if team in teams}
        return replace(self, roles=roles, wins=wins, extras=tuple(n for n in self.extras if n in roles))

    @property
    def undealt(self) -> set[str]:
        """The extra roles that no usual deck brings into a game."""
        dealt = {name for deck in self.decks.values() for name, count in deck.items() if count}
        return set(self.extras).difference(self.reachable(dealt | self.roles.keys() - set(self.extras)))

    def win_of(self, role: str) -> Win:
        return self.all_wins[self.roles[role].team]

    def in_gang(self, role: str) -> bool:
        return self.sides[role] == self.gang.team

    def is_unique(self, role: str) -> bool:
        """Whether a deck holds one card of it at most."""
        # Two who may change side would be woken together, and each would see the other's news.
        card = self.roles[role]
        return card.has_call or role == self.gang.leader or bool(card.becomes or card.senses)

    def reachable(self, deck: Collection[str]) -> list[str]:
        """The roles that a game with this deck can see: those dealt, and those that they can become."""
        later = {role for name in deck for role in self.roles[name].leads_to}
        for name in deck:
            if self.roles[name].can(Ability.INFECT):
                later.add(self.gang.member)
            if self.roles[name].can(Ability.STEAL):
                later.add(self.plain)
        return [name for name in self.roles if name in deck or name in later]

    def check_finds(self, finds: tuple[str, ...], role: str) -> bool:
        """What a check that looks for `finds` says of `role`."""
        return self.roles[self.roles[role].looks_like or role].is_among(finds)
