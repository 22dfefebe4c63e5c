"""What an action can do at night: one record for each effect. `settling.py` has what it then comes to."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from functools import cached_property

from narrator.rules.ways import Way


class Stage(IntEnum):
    """The one order in which a night is settled."""

    BLOCK = auto()
    SWITCH = auto()
    # These tie players together for the whole game, so they are done on the first night alone, quiet or not.
    BOND = auto()
    FRAME = auto()
    LOOK = auto()
    GUARD = auto()
    # These last for the rest of the game.
    MARK = auto()
    STRIKE = auto()
    HEAL = auto()
    INFECT = auto()
    CONVERT = auto()
    POISON = auto()
    WITNESS = auto()
    # These change nothing until the next vote.
    NEXT_DAY = auto()


class Targets(StrEnum):
    OTHERS = "others"
    ANYONE = "anyone"
    SELF = "self"
    GANG = "gang"  # another member of it


class Learns(Enum):
    """What an effect tells its player."""

    YES_OR_NO = auto()
    ROLE = auto()
    # Before they choose: whom the gang's strike would kill. Nobody else can be chosen.
    VICTIM = auto()
    # These two are told when the night is over, since they hang on every choice.
    WHOM_THEY_VISITED = auto()
    WHO_VISITED_THEM = auto()


_EVERY_WAY = frozenset(Way)
# Without the roles, the narrator can't tell whom a block stops, who covers, or who follows.
_WITH_ROLES = frozenset(way for way in Way if way.knows_roles)
# A light or an omen says yes or no, and can't name a player or a role.
_WITH_NAMES = _EVERY_WAY - {Way.LIGHT, Way.CODES}
# Code slips have no row for a quiet night.
_ON_A_QUIET_NIGHT = _EVERY_WAY - {Way.CODES}
_ON_A_SCREEN = _WITH_ROLES & _WITH_NAMES
# These change what a check finds.
_BEFORE_A_LOOK = (Stage.BLOCK, Stage.SWITCH, Stage.FRAME)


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
    # No strike reaches its target.
    guards: bool = False
    # It is no attack, and still a loyal lover won't do it to the other.
    hurts: bool = False
    # Any player may be the one to have news of it, so all are given some at dawn.
    has_news: bool = False

    @cached_property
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
    JAIL = "jail", Effect("blocks a player, and protects them", Stage.BLOCK, _WITH_ROLES, guards=True)
    SWITCH = (
        "switch",
        Effect(
            "what is aimed at either of two players lands on the other",
            Stage.SWITCH,
            _WITH_ROLES,
            Targets.ANYONE,
            picks=2,
        ),
    )
    LINK = (
        "link",
        Effect(
            "makes two players lovers, on the first night",
            Stage.BOND,
            _ON_A_QUIET_NIGHT,
            Targets.ANYONE,
            picks=2,
            has_news=True,
        ),
    )
    FOLLOW = (
        "follow",
        Effect("picks a model, on the first night", Stage.BOND, _WITH_ROLES & _ON_A_QUIET_NIGHT),
    )
    COPY = (
        "copy",
        Effect("picks a player on the first night, and inherits their role", Stage.BOND, _ON_A_SCREEN),
    )
    FRAME = (
        "frame",
        Effect("that player looks like one of the gang tonight", Stage.FRAME, _WITH_ROLES, hurts=True),
    )
    CHECK = (
        "check",
        Effect("learns a yes or a no", Stage.LOOK, learns=Learns.YES_OR_NO, waits_for=_BEFORE_A_LOOK),
    )
    SNIFF = (
        "sniff",
        Effect(
            "checks a player and both neighbours at once, until its first no",
            Stage.LOOK,
            _WITH_ROLES,
            learns=Learns.YES_OR_NO,
            waits_for=_BEFORE_A_LOOK,
        ),
    )
    IDENTIFY = (
        "identify",
        Effect("learns a role", Stage.LOOK, _WITH_NAMES, learns=Learns.ROLE, waits_for=_BEFORE_A_LOOK),
    )
    PROTECT = (
        "protect",
        Effect(
            "saves from every strike",
            Stage.GUARD,
            targets=Targets.ANYONE,
            helps=True,
            obeys=("self_protect", "repeat_protect"),
            guards=True,
        ),
    )
    COVER = "cover", Effect("is struck in that player's place", Stage.GUARD, _WITH_ROLES)
    ALERT = (
        "alert",
        Effect(
            "by choosing itself, survives every strike and strikes every visitor",
            Stage.GUARD,
            _WITH_ROLES,
            Targets.SELF,
            guards=True,
        ),
    )
    CHARM = (
        "charm",
        Effect("charms two players, who are told", Stage.MARK, _ON_A_SCREEN, picks=2, has_news=True),
    )
    DOUSE = (
        "douse",
        Effect(
            "douses a player or, by choosing itself, burns all the doused",
            Stage.MARK,
            _WITH_ROLES,
            Targets.ANYONE,
            hurts=True,
        ),
    )
    STRIKE = "strike", Effect("puts a player out", Stage.STRIKE)
    HEAL = (
        "heal",
        Effect(
            "is told the gang's victim, and may save them",
            Stage.HEAL,
            _WITH_NAMES,
            Targets.ANYONE,
            Learns.VICTIM,
            waits_for=(Stage.BLOCK, Stage.SWITCH, Stage.GUARD, Stage.STRIKE, Stage.HEAL),
            helps=True,
            obeys=("self_protect",),
        ),
    )
    INFECT = (
        "infect",
        Effect(
            "the gang's victim joins it instead of dying",
            Stage.INFECT,
            _ON_A_SCREEN,
            waits_for=(Stage.STRIKE,),
            has_news=True,
        ),
    )
    RECRUIT = (
        "recruit",
        Effect(
            "gives a player a new role, unless they are in the gang",
            Stage.CONVERT,
            _ON_A_SCREEN,
            has_news=True,
        ),
    )
    STEAL = (
        "steal",
        Effect(
            "takes a player's role, and leaves them a plain one", Stage.CONVERT, _ON_A_SCREEN, has_news=True
        ),
    )
    POISON = "poison", Effect("puts a player out, and nothing stops it", Stage.POISON)
    TRACK = (
        "track",
        Effect("learns whom a player visited", Stage.WITNESS, _ON_A_SCREEN, learns=Learns.WHOM_THEY_VISITED),
    )
    WATCH = (
        "watch",
        Effect("learns who visited a player", Stage.WITNESS, _ON_A_SCREEN, learns=Learns.WHO_VISITED_THEM),
    )
    ACCUSE = (
        "accuse",
        Effect("that player starts the next vote with two against them", Stage.NEXT_DAY, hurts=True),
    )
    SHIELD = (
        "shield",
        Effect("keeps a player out of the next vote", Stage.NEXT_DAY, targets=Targets.ANYONE, helps=True),
    )
