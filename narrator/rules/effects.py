"""What an action can do at night: one record for each effect. `settling.py` has what it then comes to."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

from narrator.rules.ways import Way


class Stage(IntEnum):
    """The one order in which a night is settled."""

    BLOCK = auto()
    # These tie players together for the whole game, so they are done on the first night alone, quiet or not.
    BOND = auto()
    LOOK = auto()
    GUARD = auto()
    STRIKE = auto()
    HEAL = auto()
    POISON = auto()
    # These change nothing until the next vote.
    NEXT_DAY = auto()


class Targets(StrEnum):
    OTHERS = "others"
    ANYONE = "anyone"
    SELF = "self"


class Learns(Enum):
    """What an effect tells its player."""

    YES_OR_NO = auto()
    ROLE = auto()
    # Before they choose: whom the gang's strike would kill. Nobody else can be chosen.
    VICTIM = auto()


_EVERY_WAY = frozenset(Way)
# Without the roles, the narrator can't tell whom a block stops, who covers, or who follows.
_WITH_ROLES = frozenset(way for way in Way if way.knows_roles)
# A light or an omen says yes or no, and can't name a player or a role.
_WITH_NAMES = _EVERY_WAY - {Way.LIGHT, Way.CODES}
# Code slips have no row for a quiet night.
_ON_A_QUIET_NIGHT = _EVERY_WAY - {Way.CODES}


@dataclass(frozen=True)
class Effect:
    # For a writer.
    meaning: str
    stage: Stage
    ways: frozenset[Way] = _EVERY_WAY
    targets: Targets = Targets.OTHERS
    learns: Learns | None = None
    # The stages whose choices must be in before its player can be told anything.
    waits_for: tuple[Stage, ...] = ()
    # How many players it chooses, each at a call of its own.
    picks: int = 1
    # It does its target good, so a role may have it for itself alone.
    helps: bool = False
    # The options that say whether it may choose its own player, and one player two nights running.
    obeys: tuple[str, ...] = ()

    @property
    def is_attack(self) -> bool:
        return self.stage in (Stage.STRIKE, Stage.POISON)


class Ability(StrEnum):
    """Each effect's word in a rulebook, and its record."""

    effect: Effect

    def __new__(cls, word: str, *effect: Effect) -> "Ability":
        ability = str.__new__(cls, word)
        ability._value_, (ability.effect,) = word, effect
        return ability

    BLOCK = "block", Effect("that player's power does nothing tonight", Stage.BLOCK, _WITH_ROLES)
    LINK = (
        "link",
        Effect(
            "makes two players lovers, on the first night",
            Stage.BOND,
            _ON_A_QUIET_NIGHT,
            Targets.ANYONE,
            picks=2,
        ),
    )
    FOLLOW = (
        "follow",
        Effect("picks a model, on the first night", Stage.BOND, _WITH_ROLES & _ON_A_QUIET_NIGHT),
    )
    CHECK = (
        "check",
        Effect("learns a yes or a no", Stage.LOOK, learns=Learns.YES_OR_NO, waits_for=(Stage.BLOCK,)),
    )
    IDENTIFY = (
        "identify",
        Effect("learns a role", Stage.LOOK, _WITH_NAMES, learns=Learns.ROLE, waits_for=(Stage.BLOCK,)),
    )
    PROTECT = (
        "protect",
        Effect(
            "saves from every strike",
            Stage.GUARD,
            targets=Targets.ANYONE,
            helps=True,
            obeys=("self_protect", "repeat_protect"),
        ),
    )
    COVER = "cover", Effect("is struck in that player's place", Stage.GUARD, _WITH_ROLES)
    STRIKE = "strike", Effect("puts a player out", Stage.STRIKE)
    HEAL = (
        "heal",
        Effect(
            "is told the gang's victim, and may save them",
            Stage.HEAL,
            _WITH_NAMES,
            Targets.ANYONE,
            Learns.VICTIM,
            waits_for=(Stage.BLOCK, Stage.GUARD, Stage.STRIKE, Stage.HEAL),
            helps=True,
            obeys=("self_protect",),
        ),
    )
    POISON = "poison", Effect("puts a player out, and nothing stops it", Stage.POISON)
    SHIELD = (
        "shield",
        Effect("keeps a player out of the next vote", Stage.NEXT_DAY, targets=Targets.ANYONE, helps=True),
    )
