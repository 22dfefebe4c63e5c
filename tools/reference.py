"""Writes docs/cues.md and docs/story.schema.json, from what the checker itself uses.

Run it after changing a cue, a rule or a story's keys.
"""

import json
import re
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import Any

from narrator.rules.options import ALLOWED
from narrator.story import limits, shipped
from narrator.story.authoring.starter import notes_on, placeholders
from narrator.story.catalogue import Kind, catalogue
from narrator.story.files.folders import yaml_files
from narrator.story.loading import keys
from narrator.story.loading.languages import language_folders
from narrator.story.loading.rulebook.borrowing import lenders
from narrator.story.loading.scenery import MUSIC
from narrator.story.loading.voices import ENGINES, FASTEST, NIGHT_SOUNDS, SLOWEST

DOCS = Path(__file__).resolve().parent.parent / "docs"
Schema = dict[str, Any]

KINDS = {
    Kind.PLAYER: 'a name, or "number 3". `{player.seat}` is the bare number',
    Kind.PLAYERS: '"Ann, Ben and Cy". It can be counted',
    Kind.ROLE: "a role's name. Also `{the role}`, `{a role}`, `{role.plural}`, `{role.card}`",
    Kind.ROLES: "a list of roles, with the same forms. It can be counted",
    Kind.TEAM: "a team's name. Also `{the team}`",
    Kind.NUMBER: "digits. It can be counted",
    Kind.TEXT: "words that the narrator supplies",
    Kind.CHOICES: '"a, b or c". It can be counted',
    Kind.LIST: '"a, b and c". It can be counted',
    Kind.DURATION: '"3 minutes" or "20 seconds", from `time.minutes` and `time.seconds`',
}

_CUES_OPENING = """\
# Cues

A cue is a moment at which the narrator has something to say. A story may give any of them its own
[lines](writing-stories.md#lines). `narrator preview STORY --cue CUE` shows what a story says now.

Every line may use the story's shared words, its roles, `{gang}` and `{town}`. A cue's own placeholders are
below. One with `{role}` or `{team}` can have lines for just one of them, as in `wake.check.sheriff`.

`tools/reference.py` writes this page from `scripts/cues`.

| Kind of placeholder | Stands for |
|---|---|"""


def cue_table() -> str:
    rows = [_CUES_OPENING, *(f"| {kind} | {KINDS[kind]} |" for kind in Kind)]
    for topic, cues in groupby(catalogue().values(), key=lambda cue: cue.topic):
        rows += ["", f"## {topic.capitalize()}", "", "| Cue | When | Placeholders |", "|---|---|---|"]
        for cue in cues:
            slots = ", ".join(re.sub(r"\{.*\}", r"`\g<0>`", slot) for slot in placeholders(cue))
            rows.append(f"| `{cue.name}` | {' '.join([cue.when, *notes_on(cue)])} | {slots} |")
    return "\n".join(rows) + "\n"


def story_schema() -> str:
    def noun(known: Mapping[str, keys.Key], **details: Schema) -> Schema:
        return _each({"anyOf": [_SHAPES["text"], _object(known, forms=_each(_SHAPES["text"]), **details)]})

    voice = _object(
        keys.VOICE,
        engine={"enum": ENGINES},
        pace={"minimum": SLOWEST, "maximum": FASTEST},
        night_sound={"examples": NIGHT_SOUNDS},
    )
    story = _object(
        keys.STORY,
        language={"examples": list(language_folders())},
        rulebook={"examples": list(yaml_files(shipped.RULEBOOKS))},
        voice={"anyOf": [_SHAPES["text"], voice]},
        words=noun(keys.WORD),
        teams=noun(keys.TEAM),
        roles=noun(keys.ROLE, actions={"items": _object(keys.ACTION)}),
        borrow={"examples": list(lenders())},
        rules={"properties": {rule: _rule(rule) for rule in ALLOWED}, "additionalProperties": False},
        decks=_each({"type": "object", **_each({"type": "integer", "minimum": 0})}),
        respell=_each(_SHAPES["text"]),
        lines=_lines(),
        plots=_each(_object(keys.PLOT)),
        music={"enum": MUSIC},
    )
    line = {"type": "string", "minLength": 1, "maxLength": limits.LINE_LETTERS}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A story for the narrator",
        "oneOf": [{"required": ["extends"]}, {"required": ["rulebook"]}],
        **story,
        "$defs": {"lines": {"anyOf": [line, {"type": "array", "items": line, "minItems": 1}]}},
    }
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


_SHAPES: Mapping[keys.Shape, Schema] = {
    "text": {"type": "string", "minLength": 1, "maxLength": limits.NAME_LETTERS},
    "texts": {"type": ["string", "array"], "items": {"type": "string"}},
    "flag": {"enum": ["yes", "no", True, False]},
    "number": {"type": "number"},
    "table": {"type": ["object", "null"]},
    "list": {"type": "array"},
    "voice": {},
    "cast": {"type": ["object", "array", "string"]},
}


def _object(known: Mapping[str, keys.Key], **details: Schema) -> Schema:
    properties = {
        name: {"description": key.about, **_values(key), **details.get(name, {})}
        for name, key in known.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _values(key: keys.Key) -> Schema:
    if key.words is None:
        return _SHAPES[key.shape]
    meanings = keys.MEANINGS[key.words]
    one = {"enum": list(meanings), "enumDescriptions": list(meanings.values())}
    return {"anyOf": [one, {"type": "array", "items": one}]} if key.shape == "texts" else one


def _each(value: Schema) -> Schema:
    return {"additionalProperties": value}


def _rule(name: str) -> Schema:
    allowed = ALLOWED[name]
    if isinstance(allowed, range):
        return {"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}
    return _SHAPES["flag"] if "yes" in allowed else {"enum": allowed}


def _lines() -> Schema:
    lines = {"$ref": "#/$defs/lines"}
    cues = catalogue().values()
    special = "|".join(re.escape(cue.name) for cue in cues if cue.selectors)
    return {
        "properties": {
            cue.name: {"description": " ".join([cue.when, *notes_on(cue), *placeholders(cue)]), **lines}
            for cue in cues
        },
        "patternProperties": {rf"^({special})\.[^.]+$": lines},
        "additionalProperties": False,
    }


if __name__ == "__main__":
    (DOCS / "cues.md").write_text(cue_table(), encoding="utf-8", newline="\n")
    (DOCS / "story.schema.json").write_text(story_schema(), encoding="utf-8", newline="\n")
