"""What belongs to a story's place: its cast, its plots and its music."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from narrator.rules.rulebook import Rulebook
from narrator.story import limits
from narrator.story.facts import FACTS, VALUES
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader
from narrator.story.loading import keys
from narrator.story.loading.layers import Layer
from narrator.story.story import Nouns, Scenery
from narrator.story.text import quoted

MUSIC = ("plain", "noir", "folk", "gothic", "playful", "shanty", "none")
# A plot's ending for any result that it has no other for.
OTHER = "other"
ONLY_PLOT = "plot"

# By key, such as `plot.turn.wedding.2`: the line, and the layer that has it.
PlotLines: TypeAlias = dict[str, tuple[Node, Layer]]


def read_scenery(
    reader: Reader, layers: Sequence[Layer], nouns: Nouns, rulebook: Rulebook
) -> tuple[Scenery, PlotLines]:
    """A story that moves to another place leaves the old one's scenery behind."""
    place = nouns.words.get("place")
    moved = next((at for at, x in enumerate(layers) if place and place.named_in(x.root.file)), 0)
    here = [layer for at, layer in enumerate(layers) if layer.is_base or at >= moved]
    given = {key: layer for layer in here for key in layer.fields}
    if rulebook.one_night and "plots" in given and given["plots"].is_base:
        # The plain plots take days to unfold.
        del given["plots"]
    own = {key: layer.fields[key] for key, layer in given.items()}
    casts = {
        layer.root.file: _cast(reader, layer.fields["cast"]) for layer in layers if "cast" in layer.fields
    }
    plots = {name for layer in layers for name in _plots(reader, layer.fields.get("plots"))}
    lines: PlotLines = {}
    turns = {}
    for name, node in _plots(reader, own.get("plots")).items():
        fields = reader.fields(node, keys.PLOT, required=["opening"])
        if name in (*FACTS, *VALUES) or not name.isidentifier():
            reader.error(node, f"A plot can't be called {quoted(name)}: use other words, in letters alone.")
        turns[name] = len(reader.items(fields.get("turns")))
        lines |= {key: (line, given["plots"]) for key, line in _plot_lines(reader, name, fields, rulebook)}
    is_plain = reader.flag(next((x.fields["plain"] for x in reversed(layers) if "plain" in x.fields), None))
    cast = dict(casts[given["cast"].root.file]) if "cast" in given else {}
    roles = tuple(f" {role.name.lower()}" for role in nouns.roles.values())
    for part in [part for part in cast if f" {cast[part]['part'].lower()}".endswith(roles)]:
        if given["cast"] is layers[-1]:
            why = "so it will sound like a secret given away"
            reader.warn(own["cast"], f"The part {quoted(part)} is named like a role, {why}: rename it.")
        else:
            del cast[part]
    scenery = Scenery(
        is_plain=is_plain,
        cast=cast,
        cast_is_chosen=reader.flag(own.get("choose_parts")),
        plots=turns,
        music=reader.choice(own.get("music"), MUSIC) or ("none" if is_plain else "plain"),
        known_things=frozenset(thing for cast in casts.values() for part in cast.values() for thing in part),
        known_plots=frozenset(plots),
    )
    return scenery, lines


def _plots(reader: Reader, node: Node | None) -> dict[str, Node]:
    """An only plot needs no name."""
    plots = reader.by_id(node := node and _rejoined(node))
    return {ONLY_PLOT: node} if node and plots.keys() & set(keys.PLOT) else plots


def _rejoined(node: Node) -> Node:
    """YAML ends the text of `{gone: Oh no, no lunch.}` at the comma, and takes the rest for a key."""
    if not isinstance(node.value, dict):
        return node
    entries: dict[str, Node] = {}
    for key, entry in node.value.items():
        last = next(reversed(entries.values()), None)
        if last and last.is_bare and last.value and not entry.value:
            entries[last.key] = replace(last, value=f"{last.value}, {entry.spelled or key}")
        else:
            entries[key] = _rejoined(entry)
    return replace(node, value=entries)


def _cast(reader: Reader, node: Node) -> dict[str, dict[str, str]]:
    """A list of parts will do, where they have no things."""
    if isinstance(node.value, dict):
        entries = {entry.spelled or entry.key: _rejoined(entry) for entry in node.value.values()}
    else:
        entries = dict.fromkeys(reader.texts(node), replace(node, value={}))
    cast = {}
    for name, entry in entries.items():
        things = {key: reader.text(thing, limits.THING_LETTERS) for key, thing in reader.by_id(entry).items()}
        cast[name] = {"part": name} | things
        if any(sign in text for text in cast[name].values() for sign in "{}[]"):
            reader.error(entry, "Placeholders and directions work only in lines: write the words out.")
    return cast


def _plot_lines(
    reader: Reader, name: str, fields: dict[str, Node], rulebook: Rulebook
) -> Iterator[tuple[str, Node]]:
    if "opening" in fields:
        yield f"plot.opening.{name}", fields["opening"]
    for number, node in enumerate(reader.items(fields.get("turns")), 1):
        yield f"plot.turn.{name}.{number}", node
    sides = {"town": rulebook.town, "gang": rulebook.gang.team}
    winners = dict.fromkeys((*sides, *rulebook.all_wins, OTHER))
    for winner, node in reader.fields(fields.get("endings"), winners).items():
        yield f"plot.ending.{name}.{sides.get(winner, winner)}", node
