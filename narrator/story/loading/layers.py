"""The files that make up one story: its language's base, the stories that it extends, and itself."""

from dataclasses import dataclass, replace
from pathlib import Path

from narrator.rules.rulebook import Rulebook
from narrator.story import limits, shipped
from narrator.story.catalogue import catalogue
from narrator.story.files.document import Node, without_blanks
from narrator.story.files.folders import inside, name_of, yaml_beside, yaml_files
from narrator.story.files.reader import Reader, as_id
from narrator.story.language import Language
from narrator.story.loading import keys
from narrator.story.loading.languages import ENGLISH, KEYS, load_language
from narrator.story.text import quoted
from narrator.suggestions import suggest


@dataclass(frozen=True)
class Layer:
    root: Node
    fields: dict[str, Node]
    # A language's plain wording. It serves every rulebook, so it may speak of roles that this one lacks.
    is_base: bool = False
    # English, for what a language lacks.
    stands_in: bool = False


def read_chain(reader: Reader, path: Path) -> list[Layer] | None:
    """The story and those that it extends, furthest first. None if the chain is broken."""
    chain: list[Layer] = []
    while root := reader.open(path):
        fields = reader.fields(_without_unindented_cues(reader, root), keys.STORY)
        chain.insert(0, Layer(root, fields))
        if "extends" not in fields:
            if "rulebook" in fields:
                return chain
            reader.error(root, "The story doesn't say which game it is: start it with `extends: classic`.")
            return None
        if (parent := _parent(reader, fields["extends"], chain)) is None:
            return None
        path = parent
    return None


def _without_unindented_cues(reader: Reader, root: Node) -> Node:
    """A cue that has lost its indent would otherwise be reported as an unknown key, which helps less."""
    if not isinstance(root.value, dict):
        return root
    strays = [key for key in root.value if key in catalogue() or key.rpartition(".")[0] in catalogue()]
    for key in strays:
        reader.error(root.value[key], f"{quoted(key)} is a cue: put it under `lines:`, two spaces in.")
    return replace(root, value={key: node for key, node in root.value.items() if key not in strays})


def _parent(reader: Reader, node: Node, chain: list[Layer]) -> Path | None:
    name, known = reader.text(node), yaml_files(shipped.STORIES)
    if not name:
        return None
    if inside(node.file.parent, name) is None:
        cure = "copy it in and give just its name."
        reader.error(node, f"{quoted(name)} is outside this story's folder: {cure}")
        return None
    path = yaml_beside(node.file, name) or known.get(name_of(name))
    if path is None and name_of(name) == name_of(node.file):
        path = node.file
    if path is None:
        others = {*known, *yaml_files(node.file.parent)} - {name_of(node.file)}
        cure = suggest(name_of(name), sorted(others), f"use one of {', '.join(known)}.")
        reader.error(node, f"There is no story {quoted(name)} to extend: {cure}")
    elif any(layer.root.file.resolve() == path.resolve() for layer in chain):
        circle = " extends ".join([*(name_of(layer.root.file) for layer in reversed(chain)), name_of(path)])
        reader.error(node, f"The stories go round in a circle ({circle}): make one of them extend classic.")
    elif len(chain) > limits.EXTENDS_DEPTH:
        reader.error(node, f"Too many stories extend one another: keep it to {limits.EXTENDS_DEPTH}.")
    else:
        return path
    return None


def read_base(reader: Reader, language: Language) -> list[Layer]:
    """A language's plain lines. What its writer has left blank is still to be written."""
    roots = filter(None, map(reader.open, language.line_files))
    return [Layer(root, reader.fields(without_blanks(root), KEYS), is_base=True) for root in roots]


def plain_english(section: str) -> dict[str, Node]:
    """What the plain English has under `lines`, `words`, `teams` or `roles`."""
    reader = Reader()
    layers = read_base(reader, load_language(ENGLISH))
    return {key: node for layer in layers for key, node in reader.mapping(layer.fields.get(section)).items()}


def with_english_for_the_rest(
    reader: Reader, layers: list[Layer], rulebook: Rulebook
) -> tuple[list[Layer], set[str]]:
    """And what it stands in for. So a game never stops for want of a line, nor a language for a new cue."""
    english = read_base(reader, load_language(ENGLISH))

    def given(section: str, among: list[Layer], field: str = "name") -> set[str]:
        return {
            as_id(key)
            for layer in among
            for key, node in reader.mapping(layer.fields.get(section)).items()
            if (field in map(as_id, node.value) if isinstance(node.value, dict) else field == "name")
        }

    roles = given("roles", english, "card") & rulebook.roles.keys()
    lacking = {
        "lines": catalogue().keys() - given("lines", layers),
        "words": given("words", english) - given("words", layers),
        "teams": {rulebook.town, rulebook.gang.team} - given("teams", layers),
        "roles": roles - (given("roles", layers) & given("roles", layers, "card")),
    }
    stand_ins = []
    for layer in english:
        fields = {
            section: replace(node, value={k: v for k, v in reader.mapping(node).items() if k in names})
            for section, names in lacking.items()
            if (node := layer.fields.get(section))
        }
        stand_ins.append(Layer(layer.root, fields, is_base=True, stands_in=True))
    nouns = {f"{section}.{name}" for section in ("words", "teams", "roles") for name in lacking[section]}
    return [*stand_ins, *layers], lacking["lines"] | nouns
