"""A story's lines, checked against their cues so that none can fail in play or say a secret."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.story import limits, shipped
from narrator.story.catalogue import LISTS, Cue, Kind, catalogue
from narrator.story.facts import FACTS, VALUES
from narrator.story.files.document import Node
from narrator.story.files.reader import Reader, as_id
from narrator.story.language import Language
from narrator.story.loading.languages import ENGLISH, load_language
from narrator.story.loading.layers import Layer
from narrator.story.loading.scenery import PlotLines
from narrator.story.loading.sounds import EFFECTS, find_sound
from narrator.story.retired import RETIRED_CUES
from narrator.story.story import Noun, Nouns, Scenery, Variant, Wording
from narrator.story.template import (
    Choice,
    Condition,
    Effect,
    Piece,
    Recording,
    Slot,
    Sound,
    Voice,
    flattened,
    parse_line,
)
from narrator.story.text import quoted
from narrator.suggestions import closest, suggest

# Facts that would tell the table who is who, if a line could have them whenever it liked.
_SECRET_KINDS = (Kind.PLAYER, Kind.PLAYERS, Kind.ROLE, Kind.ROLES, Kind.TEAM)


def read_lines(
    reader: Reader,
    layers: Sequence[Layer],
    nouns: Nouns,
    language: Language,
    scenery: Scenery,
    plots: PlotLines,
) -> dict[str, Wording]:
    """A story's lines for a cue replace all the inherited ones, those for single roles too.

    Each is checked when its variants are first asked for.
    """
    chosen: dict[str, tuple[Cue, Node, int]] = {}
    # For each key, what every layer has under it, the nearest first.
    written: dict[str, list[Node]] = {}
    for priority, layer in enumerate(layers, 1):
        priority = -1 if layer.stands_in else 0 if layer.is_base else priority
        for key, (node, _) in (entry for entry in plots.items() if entry[1][1] is layer):
            chosen[key], written[key] = (catalogue()[".".join(key.split(".")[:2])], node, priority), [node]
        for key, node in reader.mapping(layer.fields.get("lines")).items():
            key = key if key in catalogue() else as_id(key)
            if cue := _cue_of(key, nouns):
                if key in chosen and chosen[key][2] == priority:
                    place = f"line {chosen[key][1].line} of {chosen[key][1].file.name}"
                    reader.error(node, f"{key} is already on {place}: keep one.")
                chosen[key], written[key] = (cue, node, priority), [node, *written.get(key, ())]
            elif RETIRED_CUES & {key, key.rpartition(".")[0]}:
                reader.retired(node, f"The line for {key}")
            elif not (layer.is_base and key.rpartition(".")[0] in catalogue()):
                reader.error(node, _about_unknown_cue(key, nouns))
    variants = _Checker(reader, nouns, language, scenery).variants
    return {
        key: Wording(
            key, cue, partial(variants, cue, key, written[key] + written.get(cue.name, [])), priority
        )
        for key, (cue, node, priority) in chosen.items()
        if priority >= chosen.get(cue.name, chosen[key])[2] or key in plots
    }


def _cue_of(key: str, nouns: Nouns) -> Cue | None:
    name, _, special = key.rpartition(".")
    cue = catalogue().get(name)
    return catalogue().get(key, cue if cue and special in _selectable(cue, nouns) else None)


def _selectable(cue: Cue, nouns: Nouns) -> list[str]:
    return [name for fact in cue.selectors for name in (nouns.roles if fact == "role" else nouns.teams)]


def _about_unknown_cue(key: str, nouns: Nouns) -> str:
    name, _, special = key.rpartition(".")
    cue = catalogue().get(name)
    if cue and cue.selectors:
        cure = suggest(special, _selectable(cue, nouns))
        return f"There is no {cue.selectors[0]} {quoted(special)}: {cure}"
    if cue and cue.is_spoken and special in (*nouns.roles, *nouns.teams):
        return f"A line of its own for {special} would say a secret aloud: write one for {name} instead."
    cure = suggest(key, catalogue(), "see docs/cues.md, or the list that `narrator new` writes.")
    return f"There is no cue {quoted(key)}: {cure}"


class _Checker:
    def __init__(self, reader: Reader, nouns: Nouns, language: Language, scenery: Scenery) -> None:
        self._scenery = scenery
        # A story may have its own word {day}. Our lines that mean the day's number are then left out.
        self._own_values = VALUES.keys() & nouns.everywhere.keys()
        self._reader = reader
        self._nouns = nouns
        self._language = language
        self._sounds: dict[tuple[Path, Path], Path] = {}
        every = [*nouns.everywhere.values(), *nouns.teams.values()]
        self._forms = sorted({form for noun in every for old in (noun, *noun.former) for form in old.forms})

    def variants(self, cue: Cue, key: str, nodes: Sequence[Node]) -> tuple[Variant, ...]:
        """Lines that may all fail to fit are added to the inherited ones, so that one always does."""
        found: tuple[Variant, ...] = ()
        for node in nodes:
            found += self._written(cue, key, node)
            if not found or any(variant.is_sure for variant in found):
                return found
        self._reader.error(nodes[0], f"{key} needs a line that always fits: add one with no [if] or {{day}}.")
        return found

    def _written(self, cue: Cue, key: str, node: Node) -> tuple[Variant, ...]:
        if isinstance(node.value, dict) or not node.value:
            cure = "write one after the colon, or a list with `- ` below."
            self._reader.error(node, f"{key} has no line: {cure}")
            return ()
        texts = {self._reader.text(item, limits.LINE_LETTERS): item for item in self._rejoined(node)}
        if self._own_values and shipped.holds(node.file):
            texts = {text: item for text, item in texts.items() if not self._own_values & _names_in(text)}
        return tuple(self._variant(cue, key, text, item) for text, item in texts.items() if text)

    def _rejoined(self, node: Node) -> list[Node]:
        """YAML splits `[Night falls, close your eyes]` in two. A small letter shows that a line goes on."""
        items: list[Node] = []
        for item in self._reader.items(node):
            before = str(items[-1].value) if items and items[-1].is_bare and item.is_bare else ""
            if before[:1].isupper() and str(item.value)[:1].islower():
                item = replace(items.pop(), value=f"{before}, {item.value}")
            elif before[-1:].isalnum():
                cure = 'if the comma is to be spoken, take the brackets away, or put the line in "quotes".'
                self._reader.warn(item, f"The comma after {quoted(before)} starts another variant: {cure}")
            items.append(item)
        return items

    def _variant(self, cue: Cue, key: str, text: str, node: Node) -> Variant:
        pieces, faults = parse_line(text, partial(self._meant, cue))
        pieces = tuple(each for piece in pieces for each in self._apart(piece))
        for piece in dict.fromkeys(flattened(pieces)):
            if isinstance(piece, Slot):
                faults += self._slot_faults(cue, key, piece, node)
            elif isinstance(piece, Choice):
                faults += self._choice_faults(cue, piece)
            elif isinstance(piece, Condition) and piece.fact not in (known := self._conditions()):
                cure = suggest(piece.fact, known, "`narrator check STORY --facts` lists them.")
                if re.search(r"(?:^|_)not_|!", piece.fact):
                    cure = "[if] knows no `not`. Use a fact that says so, or a line with no [if]."
                elif "_or_" in piece.fact:
                    cure = "[if] knows no `or`. Write the line twice, once for each fact."
                faults.append(f"There is no fact {quoted(piece.fact)}: {cure}")
            elif isinstance(piece, Effect) and piece.name not in EFFECTS:
                cure = f"use one of {', '.join(EFFECTS)}, or a file's whole name, like {piece.name}.ogg."
                faults.append(f"There is no sound {quoted(piece.name)}: {suggest(piece.name, EFFECTS, cure)}")
            elif isinstance(piece, Sound | Effect) and not cue.is_spoken:
                why = "secret, and a sound would give it away" if cue.private else "only shown, never played"
                faults.append(f"{cue.name} is {why}: take the sound out.")
            elif isinstance(piece, Voice) and not cue.is_spoken:
                faults.append(f"{cue.name} is never spoken: take the voice out.")
        faults += _recording_faults(cue, key, pieces, VALUES.keys() - self._own_values)
        if not faults and not any(map(_has_words, pieces)):
            faults.append("This line has no words for those who read it on a screen: add some.")
        for fault in faults:
            self._reader.error(node, fault)
        needs = {piece.fact for piece in pieces if isinstance(piece, Condition)}
        slots = [Slot(p.by) if isinstance(p, Choice) else p for p in flattened(pieces)]
        kinds = {p: self._nouns.kind_of(cue, p.name) for p in slots if isinstance(p, Slot)}
        needs |= {slot.name for slot in kinds if kinds[slot] and slot.name not in cue.facts}
        things = tuple(s for s in kinds if kinds[s] is Kind.PLAYER and s.form not in ("", "seat"))
        pieces = tuple(self._with_path(piece, node) for piece in pieces)
        return Variant(pieces, text, node, frozenset(needs), things)

    def _meant(self, cue: Cue, words: str) -> str | None:
        name, placeholder = as_id(words), f"{{{words}}}"
        if name in EFFECTS:
            return f"[sound {name}]"
        if name in self._conditions():
            return f"[if {name}]"
        return (
            placeholder if _names_in(placeholder) & {*cue.facts, *VALUES, *self._nouns.everywhere} else None
        )

    def _apart(self, piece: Piece) -> list[Piece]:
        """`[if a and b]` is `[if a] [if b]`, unless a plot has that very name."""
        if not isinstance(piece, Condition) or piece.fact in self._conditions():
            return [piece]
        return [Condition(fact) for fact in re.split(r",?_and_(?:if_)?|,_?", piece.fact)]

    def _conditions(self) -> list[str]:
        return [*FACTS, *self._scenery.known_plots]

    def _with_path(self, piece: Piece, node: Node) -> Piece:
        if not isinstance(piece, Sound):
            return piece
        key = node.file, piece.path
        path = self._sounds.get(key) or find_sound(self._reader, node, str(piece.path), limits.EFFECT_SECONDS)
        return replace(piece, path=self._sounds.setdefault(key, path)) if path else piece

    def _slot_faults(self, cue: Cue, key: str, slot: Slot, node: Node) -> Iterator[str]:
        kind = self._nouns.kind_of(cue, slot.name)
        if kind is None and slot.name not in self._nouns.everywhere:
            yield self._about_unknown(cue, slot.name)
            return
        nouns = self._possible_nouns(cue, key, slot.name)
        if slot.article and not nouns:
            yield f"{{{slot.name}}} takes no article: write the article outside the braces."
        if not slot.form:
            return
        is_role = kind in (Kind.ROLE, Kind.ROLES) or (kind is None and slot.name in self._nouns.roles)
        forms = ["seat"] if kind in (Kind.PLAYER, Kind.PLAYERS) else []
        forms += sorted({"part", "thing", *self._scenery.known_things}) if kind is Kind.PLAYER else []
        forms += ["plural", *(["card"] if is_role else []), *self._forms] if nouns else []
        if slot.form not in forms:
            cure = suggest(slot.form, forms, f"write just {{{slot.name}}}.")
            yield f"{{{slot.name}}} has no form {quoted(slot.form)}: {cure}"
        elif slot.form not in ("plural", "card"):
            for noun in nouns:
                if slot.form not in noun.forms and not (noun.is_spare or self._stands_in(noun)):
                    self._reader.warn(noun.node or node, self._about_lacking(noun, slot.form))

    def _stands_in(self, noun: Noun) -> bool:
        """An English name has no other forms, and is listed as untranslated already."""
        is_english = noun.node is not None and noun.node.file in load_language(ENGLISH).line_files
        return is_english and self._language.code != ENGLISH

    def _about_lacking(self, noun: Noun, form: str) -> str:
        roles = self._nouns.roles.values()
        if noun.node and noun.many and any(role.node is noun.node and role is not noun for role in roles):
            form = f"plural_{form}"  # A team that is called after a role takes its forms from that role.
        return f"{quoted(noun.name)} lacks the form {form}: add it to `forms`."

    def _possible_nouns(self, cue: Cue, key: str, name: str) -> list[Noun]:
        kind = self._nouns.kind_of(cue, name)
        if kind is None:
            return [self._nouns.everywhere[name]]
        if kind not in (Kind.ROLE, Kind.ROLES, Kind.TEAM):
            return []
        nouns: Mapping[str, Noun] = self._nouns.teams if kind is Kind.TEAM else self._nouns.roles
        special = key.removeprefix(f"{cue.name}.")
        return [nouns[special]] if name in cue.selectors and special in nouns else list(nouns.values())

    def _choice_faults(self, cue: Cue, choice: Choice) -> Iterator[str]:
        kind = self._nouns.kind_of(cue, choice.by)
        if kind is None and choice.by not in self._nouns.everywhere:
            yield self._about_unknown(cue, choice.by)
        elif kind not in (None, Kind.NUMBER, Kind.ROLE, Kind.TEAM, *LISTS):
            yield f"{{{choice.by}}} is not something to count: write the word that fits, without braces."
        counts = () if len(choice.forms) == 2 else self._language.plural_examples
        if len(choice.forms) not in (2, max(2, len(counts))):
            wanted = "two forms"
            if len(counts) > 2:
                wanted += f", or {len(counts)} for counts like {', '.join(map(str, counts))}"
            yield f"A choice needs {wanted}: write it like {{{choice.by}|hand|hands}}."

    def _about_unknown(self, cue: Cue, name: str) -> str:
        own = ", ".join(f"{{{fact}}}" for fact in cue.facts)
        cure = f"use {own}, a role or a shared word." if own else "use only roles and shared words here."
        if close := closest(name, [*cue.facts, *self._nouns.everywhere, *VALUES]):
            cure = f"did you mean {{{close}}}?"
        elif name.partition("_")[0] in ("if", "sound", "pause"):
            cure = f"did you mean [{name[:60].replace('_', ' ', 1)}]?"
        may_be_secret = any(other.facts.get(name) in _SECRET_KINDS for other in catalogue().values())
        if may_be_secret and cue.is_spoken and close not in cue.facts:
            return f"Everyone hears {cue.name}, where {{{name}}} could say a secret aloud: take it out."
        return f"{cue.name} has no placeholder {{{name[:60]}}}: {cure}"


def _recording_faults(cue: Cue, key: str, pieces: Sequence[Piece], values: set[str]) -> Iterator[str]:
    """A recording is the same every time, so it can't stand for words that are not."""
    changing = values | (cue.facts.keys() - (cue.selectors if key != cue.name else ()))
    is_recorded = False
    for piece in flattened(pieces):
        if isinstance(piece, Recording | Voice):
            is_recorded = isinstance(piece, Recording)
        elif is_recorded and isinstance(piece, Slot) and piece.name in changing:
            cure = "put [voice] before it, and the narrator says the rest"
            if piece.name in cue.selectors:
                cure += f", or record one line for each, as {cue.name}.{piece.name.upper()}"
            yield f"{{{piece.name}}} changes from game to game, so a recording can't say it: {cure}."


def _names_in(text: str) -> set[str]:
    return {piece.name for piece in flattened(parse_line(text)[0]) if isinstance(piece, Slot)}


def _has_words(piece: Piece) -> bool:
    if isinstance(piece, Choice):
        return all(any(map(_has_words, form)) for form in piece.forms)
    return isinstance(piece, Slot) or (isinstance(piece, str) and bool(piece.strip()))
