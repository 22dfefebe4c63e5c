"""Warnings about a story that plays, but probably not as its author meant."""

import re
from collections.abc import Iterable, Iterator, Sequence

from narrator.rules.rulebook import DEFAULT_PRESET
from narrator.story import shipped
from narrator.story.catalogue import Cue, Kind
from narrator.story.facts import FACTS, KNOWN_AT_ONCE, OF_A_PLAYER, OF_CARDS, RIVALS
from narrator.story.files.document import Node
from narrator.story.files.problems import Problem
from narrator.story.files.reader import Reader
from narrator.story.loading.layers import plain_english
from narrator.story.loading.sounds import EFFECTS
from narrator.story.story import Story, Variant
from narrator.story.template import Choice, Piece, Slot, flattened, parse_line
from narrator.story.text import quoted
from narrator.suggestions import closest

# Without these, the table can't tell who or what a line is about.
_NEEDED = (Kind.PLAYER, Kind.PLAYERS, Kind.ROLE, Kind.ROLES, Kind.TEAM, Kind.CHOICES, Kind.TEXT, Kind.LIST)
# Cues that come before anybody can have left.
_AT_THE_START = (
    "game.welcome",
    "game.rematch",
    "lesson.",
    "deck.",
    "deal.",
    "meet.",
    "dawn.first",
    "plot.opening",
)


def advise(story: Story, more: Iterable[tuple[Node, str]] = ()) -> list[Problem]:
    found = [
        *_stale_wording(story),
        *_unused_words(story),
        *_missing_facts(story),
        *_never_said(story),
        *_spoken_directions(story),
        *more,
    ]
    return sorted({Problem(node.file, node.line, message, is_error=False) for node, message in found})


def _stale_wording(story: Story) -> Iterator[tuple[Node, str]]:
    """Inherited lines that spell out a name which this story has changed. The plain lines never do."""
    nouns = [*story.nouns.words.values(), *story.nouns.teams.values(), *story.nouns.roles.values()]
    current = {name.lower() for noun in nouns for name in (noun.name, noun.plural)}
    renamed = {
        name.lower(): node
        for noun in nouns
        if (node := noun.named_in(story.file))
        for old in noun.former[-1:]
        for name in (old.name, old.plural, *old.forms.values())
        if name.lower() not in current
    }
    inherited = {
        key: "\n".join(_literal(v.pieces) for v in wording.variants if v.node.file != story.file)
        for key, wording in story.lines.items()
        if wording.priority > 0
    }
    for name, node in renamed.items():
        spelled_out = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
        if cues := [key for key, text in inherited.items() if spelled_out.search(text)]:
            yield node, f"Inherited lines still say {quoted(name)}: write your own {', '.join(cues)}."


def _unused_words(story: Story) -> Iterator[tuple[Node, str]]:
    pieces = [p for wording in story.lines.values() for v in wording.variants for p in flattened(v.pieces)]
    used = _named(pieces) | {piece.by for piece in pieces if isinstance(piece, Choice)}
    for name, word in story.nouns.words.items():
        if name not in used and (node := word.named_in(story.file)) and not word.former:
            close = closest(name, sorted(used & story.nouns.words.keys()))
            cure = f"did you mean {close}?" if close else f"put {{{name}}} in one, or take it out."
            yield node, f"No line uses the word {name}: {cure}"


def _missing_facts(story: Story) -> Iterator[tuple[Node, str]]:
    """A line that leaves out what every plain line for its cue says."""
    reader = Reader()
    plain = {
        key: [_named(parse_line(str(item.value))[0]) for item in reader.items(node)]
        for key, node in plain_english("lines").items()
    }
    own = {story.file, *(file for file in story.language.line_files if not shipped.holds(file))}
    for key, wording in story.lines.items():
        cue = wording.cue
        needed = [
            fact
            for fact, kind in cue.facts.items()
            if kind in _NEEDED
            and all(fact in named for named in plain.get(cue.name, [set()]))
            and (key == cue.name or fact not in cue.selectors)
        ]
        for variant in wording.variants:
            for fact in needed:
                if variant.node.file in own and fact not in _named(variant.pieces):
                    yield variant.node, f"This line never says {{{fact}}}, which the table needs: add it."


def _spoken_directions(story: Story) -> Iterator[tuple[Node, str]]:
    facts = "|".join(fact.replace("_", "[_ ]") for fact in (*FACTS, *story.scenery.plots))
    direction = rf"if:? +(?:{facts})|sound:? +(?:{'|'.join(EFFECTS)}|\S+\.\w{{3,4}})|pause(?: +[\d.]+)?"
    unmarked = re.compile(rf"\( *({direction}) *\)|^({direction}) *:|\b(if \w+_\w+)", re.IGNORECASE)
    for wording in story.lines.values():
        for variant in wording.variants if wording.priority > 0 else ():
            if variant.node.file == story.file and (found := unmarked.search(_literal(variant.pieces))):
                cure = f"did you mean [{found[1] or found[2] or found[3]}]?"
                yield variant.node, f"{quoted(found[0])} will be read out as words: {cure}"


def _never_said(story: Story) -> Iterator[tuple[Node, str]]:
    for wording in story.lines.values():
        for variant in wording.variants if wording.priority > 0 else ():
            if variant.node.file == story.file and (why := _why_never(story, wording.cue, variant)):
                yield variant.node, f"This line can never be said, since {why}"


def _why_never(story: Story, cue: Cue, variant: Variant) -> str | None:
    needs, scenery = variant.needs, story.scenery
    if scenery.is_plain and cue.topic == "tale":
        return "the story is plain: take out `plain`, or write `plain: no`."
    for slot in variant.things:
        if scenery.is_plain or not any(slot.form in part for part in scenery.cast.values()):
            return f"no part in the cast has a {slot.form}: give one to at least one."
    if gone := needs & scenery.known_plots - scenery.plots.keys():
        return f"the plot {min(gone)} is not among this story's: add it under `plots`."
    if (personal := needs & OF_A_PLAYER) and "player" not in cue.facts:
        return (
            f"{min(personal)} is about one player, and {cue.name} is not: use it where there is a {{player}}."
        )
    for rivals in (*RIVALS, scenery.known_plots):
        if len(both := sorted(needs & rivals)) > 1:
            return f"{both[0]} and {both[1]} never hold at once: keep one."
    if (shown := needs & OF_CARDS) and story.rulebook.under(DEFAULT_PRESET).options.get("reveal") == "none":
        return (
            f"{min(shown)} needs cards to be shown, and the rule `reveal` is none: change one or the other."
        )
    if (later := needs - KNOWN_AT_ONCE - scenery.known_plots) and cue.name.startswith(_AT_THE_START):
        return f"{cue.name} comes before there is any {min(later)}: move the line to a later cue."
    return None


def _literal(pieces: Sequence[Piece]) -> str:
    return " ".join(piece for piece in flattened(pieces) if isinstance(piece, str))


def _named(pieces: Sequence[Piece]) -> set[str]:
    return {piece.name for piece in flattened(pieces) if isinstance(piece, Slot)}
