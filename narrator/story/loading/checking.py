"""From a story's file to a story that can't fail in play, or to every reason why not."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from narrator.story import limits, shipped
from narrator.story.catalogue import catalogue
from narrator.story.files.document import Node
from narrator.story.files.folders import name_of
from narrator.story.files.problems import Problem, TooManyErrors
from narrator.story.files.reader import Reader
from narrator.story.language import Language
from narrator.story.loading.grammar import read_grammar
from narrator.story.loading.languages import (
    ENGLISH,
    code_among,
    language_folders,
    load_language,
    read_language,
)
from narrator.story.loading.layers import Layer, read_base, read_chain, with_english_for_the_rest
from narrator.story.loading.lines import read_lines
from narrator.story.loading.nouns import clashing_extras, read_nouns
from narrator.story.loading.pictures import read_pictures
from narrator.story.loading.retelling import Retelling, setting_of
from narrator.story.loading.rulebook.house_rules import story_rulebook
from narrator.story.loading.scenery import read_scenery
from narrator.story.loading.voices import other_voices, story_voice
from narrator.story.story import Nouns, Story, VoiceProfile
from narrator.story.text import printable, quoted


@dataclass(frozen=True)
class Checked:
    # As much of it as could be made out. It may be played only if there are no errors.
    draft: Story | None
    problems: list[Problem]
    # All that it is made of, sounds included.
    files: set[Path]

    @property
    def story(self) -> Story | None:
        return None if any(problem.is_error for problem in self.problems) else self.draft


def check_story(
    path: Path, own_folder: Path | None = None, *, to_play: bool = False, only_in: str | None = None
) -> Checked:
    """`to_play` takes the plain lines on trust where it can. `only_in` passes over other languages."""
    reader, draft = Reader(), None
    with suppress(TooManyErrors):
        draft = _read_story(reader, path, own_folder, to_play, only_in)
    return Checked(draft, reader.problems, reader.files)


def title_from_name(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()


def _read_story(
    reader: Reader, path: Path, own_folder: Path | None, to_play: bool, only_in: str | None
) -> Story | None:
    if (chain := read_chain(reader, path)) is None:
        return None
    # A story that extends another, and names a rulebook too, retells that theme as a game of one night.
    at = max(index for index, layer in enumerate(chain) if "rulebook" in layer.fields)
    if (rulebook := story_rulebook(reader, chain[at:])) is None:
        return None
    theme = _read_story(reader, chain[at - 1].root.file, own_folder, to_play, None) if at else None
    if theme and (theme.rulebook.one_night or not rulebook.one_night):
        cure = "take this out, or write `rulebook: one-night` under a story of many nights."
        reader.error(chain[at].fields["rulebook"], f"A story that extends another has its rulebook: {cure}")
        return None
    retelling = Retelling(theme, rulebook, chain[at:]) if theme else None
    chain[:at] = map(setting_of, chain[:at])
    own, (language, stories) = chain[-1], _in_own_language(reader, chain, own_folder, only_in)
    if language is None:
        return None
    layers = [*read_base(reader, language), *stories]
    untranslated: set[str] = set()
    if language is not load_language(ENGLISH):
        layers, untranslated = with_english_for_the_rest(reader, layers, rulebook)
    grammar = read_grammar(reader, next((x.fields["grammar"] for x in layers if "grammar" in x.fields), None))
    nouns = read_nouns(reader, layers, rulebook, grammar)
    if clashing := clashing_extras(reader, stories, nouns, rulebook):
        rulebook = rulebook.without(clashing)
        nouns = read_nouns(reader, layers, rulebook, grammar)
    nouns = retelling.nouns(nouns) if retelling else nouns
    _check_roles_differ(reader, nouns, own.root)
    scenery, plots = read_scenery(reader, layers, nouns, rulebook)
    lines = read_lines(reader, layers, nouns, language, scenery, plots)
    lines = retelling.lines(lines) if retelling else lines
    # In other languages they need forms that a story's nouns may lack.
    trusts_plain_lines = to_play and (shipped.holds(path) or language is load_language(ENGLISH))
    checked = [
        v for line in lines.values() if line.priority > 0 or not trusts_plain_lines for v in line.variants
    ]
    if missing := [cue for cue in catalogue() if cue not in lines]:
        reader.error(own.root, f"There are no lines for {', '.join(missing)}: add them to scripts/base/en.")
    name = printable(name_of(path))
    return Story(
        name=name,
        file=path,
        source=name if path.resolve().parent == shipped.STORIES else str(path.absolute()),
        title=reader.text(own.fields.get("title")) or title_from_name(name),
        language=language,
        rulebook=rulebook,
        voice=_voice(reader, language, stories),
        colours=_colours(reader, chain),
        pictures=(retelling.pictures() if retelling else {}) | read_pictures(reader, chain, rulebook.roles),
        other_voices=other_voices(reader, checked),
        nouns=nouns,
        lines=lines,
        scenery=scenery,
        respellings=_respellings(reader, layers),
        name_endings=grammar.name_endings,
        contractions=grammar.contractions,
        untranslated=language.lacking | untranslated,
        warnings=tuple(p for p in reader.problems if not (p.is_error or p in reader.outdated)),
    )


def _in_own_language(
    reader: Reader, chain: Sequence[Layer], own_folder: Path | None, only_in: str | None
) -> tuple[Language | None, Sequence[Layer]]:
    """The story's language and the layers written in it. The others lend only their rules."""
    path = chain[-1].root.file
    folders = language_folders() if shipped.holds(path) else language_folders(path.parent, own_folder)
    code, first = ENGLISH, 0
    for index, layer in enumerate(chain):
        if text := reader.text(layer.fields.get("language")):
            if (chosen := code_among(text, folders)) is None:
                cure = f"use one of {', '.join(folders)}, or add it with `narrator new --language`."
                reader.error(layer.fields["language"], f"There is no language {quoted(text)}: {cure}")
            elif chosen != code:
                code, first = chosen, index
    node = chain[first].fields.get("language", chain[-1].root)
    return read_language(reader, node, folders[code]) if only_in in (None, code) else None, chain[first:]


def _check_roles_differ(reader: Reader, nouns: Nouns, root: Node) -> None:
    """When a card is turned over, the table must be able to say which role it is."""
    owners: dict[tuple[str, str], str] = {}
    # The story's own roles come last, so that a clash is reported on a line that its writer can change.
    for role, noun in sorted(nouns.roles.items(), key=lambda entry: bool(entry[1].named_in(root.file))):
        node = noun.node if noun.node and not shipped.holds(noun.node.file) else root
        if not noun.card:
            reader.error(node, f"The role {role} has no card: add one, like `card: the queen of hearts`.")
        for what, text in [("card", noun.card), *(("name", form) for form in noun.spoken_forms)]:
            other = owners.setdefault((what, text.lower()), role)
            if text and other != role:
                reader.error(node, f"{other} and {role} share the {what} {quoted(text)}: give each its own.")
                break


def _voice(reader: Reader, language: Language, layers: Sequence[Layer]) -> VoiceProfile:
    voice = story_voice(reader, language.voice, VoiceProfile()) if language.voice else VoiceProfile()
    for layer in layers:
        if "voice" in layer.fields:
            voice = story_voice(reader, layer.fields["voice"], voice)
    return voice


def _colours(reader: Reader, layers: Sequence[Layer]) -> dict[str, str]:
    colours = {}
    for layer in layers:
        for time, node in reader.fields(layer.fields.get("colours"), ("night", "day")).items():
            text = reader.text(node).lower().removeprefix("#")
            if re.fullmatch("(?:[0-9a-f]{3}){1,2}", text):
                colours[time] = "#" + (text if len(text) == 6 else "".join(digit * 2 for digit in text))
            elif text:
                cure = "give the six digits that a colour picker shows, like 8a0f2a."
                reader.error(node, f"{quoted(text)} is no colour: {cure}")
    return colours


def _respellings(reader: Reader, layers: Sequence[Layer]) -> dict[str, str]:
    respellings: dict[str, str] = {}
    for layer in layers:
        for word, node in reader.mapping(layer.fields.get("respell")).items():
            if len(word) > limits.NAME_LETTERS or len(respellings) >= limits.RESPELLINGS:
                most = f"{limits.RESPELLINGS:,} words of up to {limits.NAME_LETTERS} letters"
                reader.error(node, f"There is too much to respell: keep it to {most}.")
                break
            respellings[word] = reader.text(node)
    return respellings
