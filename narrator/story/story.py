"""A checked story: its rulebook, its voice, and its words for everything."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from narrator.rules.rulebook import Rulebook
from narrator.story.catalogue import Cue, Kind, catalogue
from narrator.story.facts import VALUES
from narrator.story.files.document import Node
from narrator.story.files.problems import Problem
from narrator.story.language import Language
from narrator.story.template import Piece, Slot

# In a game of one night, a cue's name with this before it is said in its place, if there is such a cue.
ONE_NIGHT = "one_night."


@dataclass(frozen=True)
class Noun:
    """What a role, a team or a shared word is called."""

    name: str
    plural: str
    # The articles, empty where it takes none.
    the: str = ""
    a: str = ""
    the_plural: str = ""
    many: bool = False
    # Its plural is used in a line about several players: "Ann and Ben are turned into frogs".
    agrees: bool = False
    forms: Mapping[str, str] = field(default_factory=dict)
    say: tuple[str, ...] = ()
    card: str = ""
    # Where it was last named, and what the stories that this one extends call it.
    node: Node | None = None
    former: tuple["Noun", ...] = ()
    # A role that is only on offer, or its team: the story's writer may never have heard of it.
    is_spare: bool = False

    def in_form(self, article: str, form: str) -> str:
        if form == "card":
            return self.card
        text = self.plural if form == "plural" else self.forms.get(form, self.name)
        is_plural = self.many or form == "plural"
        before = {"the": self.the_plural} if is_plural else {"the": self.the, "a": self.a}
        return f"{before[article]} {text}" if before.get(article) else text

    def named_in(self, file: Path) -> Node | None:
        return self.node if self.node and self.node.file == file else None

    @property
    def spoken_forms(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(form.replace("’", "'") for form in (self.name, self.plural, *self.say)))


@dataclass(frozen=True)
class Nouns:
    roles: Mapping[str, Noun]
    teams: Mapping[str, Noun]
    words: Mapping[str, Noun]
    # Everything that any line may name, whatever its cue.
    everywhere: Mapping[str, Noun]

    def kind_of(self, cue: Cue, name: str) -> Kind | None:
        """None for a noun. A story's own word wins over a placeholder that every cue has."""
        is_value = name in VALUES and name not in self.everywhere
        return cue.facts.get(name) or (VALUES[name][0] if is_value else None)


@dataclass(frozen=True)
class Variant:
    pieces: tuple[Piece, ...]
    written: str
    node: Node
    # It fits only while these facts hold or have a value, and its players' parts have these things.
    needs: frozenset[str]
    things: tuple[Slot, ...]

    @property
    def is_sure(self) -> bool:
        return not (self.needs or self.things)


@dataclass(frozen=True)
class Wording:
    # The cue's name, or for one role's or team's own lines, `cue.role`.
    key: str
    cue: Cue
    read_variants: Callable[[], tuple[Variant, ...]]
    # The highest wins: -1 for English that stands in, 0 for the language's plain lines, and more for stories.
    priority: int

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        return self.read_variants()


@dataclass(frozen=True)
class VoiceProfile:
    engine: Literal["piper", "system"] = "system"
    # With the system engine, empty means whichever voice speaks the story's language.
    voice: str = ""
    # Above 1 is faster.
    pace: float = 1.0
    # A built-in night sound or a file. None keeps the story's.
    night_sound: str | Path | None = None


class Scenery(NamedTuple):
    # It has no plot, cast, looking back or awards.
    is_plain: bool
    # Each part's things, and under `part` what it is called in a sentence.
    cast: Mapping[str, Mapping[str, str]]
    cast_is_chosen: bool
    # How many turns each has. Their lines are among the story's, as `plot.turn.wedding.2`.
    plots: Mapping[str, int]
    music: str
    # With those of the stories that this one extends, whose lines may still name them.
    known_things: frozenset[str]
    known_plots: frozenset[str]


@dataclass(frozen=True, eq=False, repr=False)
class Story:
    name: str
    # What `find_story` takes to find it again: the name if it is shipped, else an absolute path.
    source: str
    title: str
    file: Path
    language: Language
    rulebook: Rulebook
    voice: VoiceProfile
    # For the table page, as #rrggbb, under `night` and `day`. Either may be absent.
    colours: Mapping[str, str]
    # Under `place`, `night`, `day` or a role: a built-in picture's name, or a file. Any may be absent.
    pictures: Mapping[str, str | Path]
    # Those that lines ask for with [voice NAME], by that name.
    other_voices: Mapping[str, VoiceProfile]
    nouns: Nouns
    lines: Mapping[str, Wording]
    scenery: Scenery
    # By the word in lower case.
    respellings: Mapping[str, str]
    # How "Jr." and "II" after a player's name are spoken, in lower case and without the full stop.
    name_endings: Mapping[str, str]
    # Words that run together, such as "de el", by the pair in lower case.
    contractions: Mapping[str, str]
    # What its language lacks so far, and English stands in for: cues, `roles.doctor`, `answers.tie`.
    untranslated: frozenset[str]
    # Where its files may have been read otherwise than they were meant.
    warnings: tuple[Problem, ...]

    @cached_property
    def letters(self) -> set[str]:
        """Those of its language, in lower case, going by the plain lines."""
        plain = (
            v.written for wording in self.lines.values() if wording.priority == 0 for v in wording.variants
        )
        return set(filter(str.isalpha, "".join([self.language.name, self.language.seat, *plain]).lower()))

    def likely_roles(self, choices: Collection[str] = ()) -> list[str]:
        """Without those that are only on offer, and not among `choices`. They would only be misheard."""
        return [role for role, noun in self.nouns.roles.items() if not noun.is_spare or role in choices]

    def role_name(self, role: str) -> str:
        return self.nouns.roles[role].name

    def role_forms(self, role: str) -> tuple[str, ...]:
        """What players may call a role or its card."""
        return self.nouns.roles[role].spoken_forms

    def team_forms(self, team: str) -> tuple[str, ...]:
        return self.nouns.teams[team].spoken_forms

    def wording(self, cue: str, facts: Mapping[str, object]) -> Wording:
        """A story's own lines beat inherited ones. Among equals, those for this role or team win."""
        own = self.lines.get(ONE_NIGHT + cue) if self.rulebook.one_night else None
        # The plain lines for other games would teach the wrong rules, so even English beats them.
        cue = own.key if own and self.lines[cue].priority <= max(0, own.priority) else cue
        selectors = ("plot",) if "plot" in facts else catalogue()[cue].selectors
        keys = [*(f"{cue}.{facts[fact]}" for fact in selectors), cue]
        found = (self.lines[key] for key in keys if key in self.lines and self.lines[key].cue.name == cue)
        return max(found, key=lambda wording: wording.priority)
