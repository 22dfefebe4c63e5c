"""The cues: every moment at which the narrator has something to say, and the facts that it has then."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from narrator.story import limits, shipped
from narrator.story.files.cache import kept_between_runs
from narrator.story.files.folders import yaml_files
from narrator.story.files.problems import refuse_errors
from narrator.story.files.reader import Reader


class Kind(StrEnum):
    PLAYER = "player"
    PLAYERS = "players"
    ROLE = "role"
    ROLES = "roles"
    TEAM = "team"
    NUMBER = "number"
    TEXT = "text"
    CHOICES = "choices"
    LIST = "list"
    DURATION = "duration"


LISTS = (Kind.PLAYERS, Kind.ROLES, Kind.CHOICES, Kind.LIST)


@dataclass(frozen=True)
class Cue:
    name: str
    # The catalogue file that it is in.
    topic: str
    when: str
    facts: Mapping[str, Kind]
    private: bool = False
    repeats: bool = False
    shown: bool = False

    @property
    def is_spoken(self) -> bool:
        return not (self.private or self.shown)

    @property
    def selectors(self) -> tuple[str, ...]:
        """The facts, `role` or `team`, whose value can select other lines, as in `wake.protect.doctor`."""
        return tuple(name for name in ("role", "team") if self.facts.get(name) == name)


@kept_between_runs
def catalogue() -> Mapping[str, Cue]:
    reader = Reader()
    cues: dict[str, Cue] = {}
    for topic, path in yaml_files(shipped.CUES).items():
        for name, node in reader.mapping(reader.open(path)).items():
            if name in cues:
                reader.error(node, f"The cue {name} is also in {cues[name].topic}.yaml: keep one.")
            fields = reader.fields(node, ("when", "facts", "private", "repeats", "shown"), required=["when"])
            facts = {
                fact: Kind(reader.choice(kind, tuple(Kind)) or Kind.TEXT)
                for fact, kind in reader.mapping(fields.get("facts")).items()
            }
            when = reader.text(fields.get("when"), limits.LINE_LETTERS)
            flags = (reader.flag(fields.get(flag)) for flag in ("private", "repeats", "shown"))
            cues[name] = Cue(name, topic, when, facts, *flags)
    refuse_errors(reader.problems)
    return cues
