"""What a role is made of: a team, actions and traits, each from a small closed list."""

from dataclasses import dataclass
from enum import StrEnum

from narrator.rules.effects import Ability, Targets


class Nights(StrEnum):
    EVERY = "every"
    FIRST = "first"  # the first on which roles act
    ODD = "odd"
    EVEN = "even"


class Survives(StrEnum):
    """What a role lives through, once."""

    GANG = "gang"
    STRIKE = "strike"
    VOTE = "vote"  # it shows its card, and has no vote from then on


class OnDeath(StrEnum):
    REVENGE = "revenge"
    RAGE = "rage"  # on the next night, the gang strikes twice


class When(StrEnum):
    """What makes a role become another."""

    BITTEN = "bitten"  # the gang's strike, which it then survives
    MODEL_DIES = "model_dies"
    GANG_GONE = "gang_gone"
    TARGET_LOST = "target_lost"  # the player whom it must have voted out leaves in another way


class Move(StrEnum):
    """What a role does with the cards, in a game of one night, in the order of its calls."""

    LOOK = "look"
    ROB = "rob"
    SWAP = "swap"
    DRINK = "drink"
    RECHECK = "recheck"


@dataclass(frozen=True)
class Action:
    does: Ability
    # The teams and roles for which a check says yes.
    finds: tuple[str, ...] = ()
    # Whoever it visits can't be struck that night.
    scares: bool = False
    # Its protection is a marker on the table, which the gang can see and must avoid.
    marker: bool = False
    nights: Nights = Nights.EVERY
    # None for no limit.
    uses: int | None = None
    # For these two, None leaves it to the effect and the game's options.
    targets: Targets | None = None
    repeat: bool | None = None
    # Its replies name what it looks for, since the story's words for a check speak of the gang.
    spells_out: bool = False
    # The role that a recruit gets.
    gives: str | None = None


@dataclass(frozen=True)
class Role:
    name: str
    team: str
    # Its own calls at night. A member of the gang strikes with the gang as well.
    actions: tuple[Action, ...] = ()
    # Takes over this other role's actions once that role has left.
    inherits_from: str | None = None
    looks_like: str | None = None
    # The team that it is taken for in everything but the share of a win.
    counts_as: str | None = None
    # The teams and roles that it sees on the first night.
    knows: tuple[str, ...] = ()
    # It may look while the gang is awake.
    peeks: bool = False
    votes: int = 1
    survives: Survives | None = None
    on_death: OnDeath | None = None
    becomes: str | None = None
    when: When | None = None
    # The role that its player is told they have. That role's checks give it random replies.
    believes: str | None = None
    # The teams and roles for which the morning says whether one is its neighbour.
    senses: tuple[str, ...] = ()
    leaves_on_tie: bool = False
    move: Move | None = None

    @property
    def side(self) -> str:
        return self.counts_as or self.team

    @property
    def has_call(self) -> bool:
        return bool(self.actions or self.move) or self.inherits_from is not None or self.believes is not None

    @property
    def takes_a_role(self) -> bool:
        return self.can(Ability.COPY) or self.can(Ability.STEAL)

    @property
    def leads_to(self) -> list[str]:
        """The roles that it brings into a game that was not dealt them."""
        return [name for name in (self.becomes, *(action.gives for action in self.actions)) if name]

    @property
    def meets_its_own(self) -> bool:
        return self.knows == (self.name,)

    @property
    def fewest(self) -> int:
        """The fewest cards of it that a deck may hold, short of none."""
        return 2 if self.meets_its_own else 1

    def can(self, does: Ability) -> bool:
        return any(action.does is does for action in self.actions)

    def is_among(self, teams_and_roles: tuple[str, ...]) -> bool:
        return self.name in teams_and_roles or self.side in teams_and_roles
