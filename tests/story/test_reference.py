"""The manual, the schema and the checker agree."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from narrator.story import limits, shipped
from narrator.story.files.folders import yaml_files
from narrator.story.loading import keys
from tools.reference import cue_table, story_schema

DOCS = Path(__file__).parents[2] / "docs"
VALIDATOR = jsonschema.Draft202012Validator(json.loads(story_schema()))


@pytest.mark.parametrize(("name", "make"), [("cues.md", cue_table), ("story.schema.json", story_schema)])
def test_the_reference_is_current(name, make):
    is_current = (DOCS / name).read_text(encoding="utf-8") == make()
    assert is_current, "run: python tools/reference.py"


def test_the_schema_takes_a_real_story():
    VALIDATOR.check_schema(VALIDATOR.schema)
    VALIDATOR.validate(yaml.safe_load(yaml_files(shipped.STORIES)["pirates"].read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "text",
    [
        "titel: A",
        "extends: classic",
        "lines: {night.fals: A}",
        "lines: {night.falls.doctor: A}",
        "lines: {night.falls: []}",
        "roles: {doctor: {plurel: vets}}",
        "roles: {imp: {team: town, card: a joker, does: dance}}",
        "rules: {reveal: some}",
        "rules: {window: 0}",
        "voice: {pace: 9}",
    ],
)
def test_the_schema_and_the_checker_refuse_alike(author, text):
    assert author.errors(text)
    assert not VALIDATOR.is_valid(yaml.safe_load(f"rulebook: classic\n{text}"))


def test_the_guide_has_every_key_and_limit():
    guide = (DOCS / "writing-stories.md").read_text(encoding="utf-8")
    for key in (*keys.STORY, *keys.ROLE, *keys.VOICE):
        assert re.search(rf"`{key}[`:]|^{key}:", guide, re.MULTILINE), key
    stated = guide[guide.index("| What | Most |") :]
    numbers = [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", stated)]
    assert numbers == [
        *(
            limits.FILE_BYTES,
            limits.ROWS,
            limits.ROW_LETTERS,
            limits.VALUES,
            limits.NESTING,
            limits.ALIASED_VALUES,
            limits.EXTENDS_DEPTH,
        ),
        *(
            limits.LINE_LETTERS,
            limits.NAME_LETTERS,
            limits.THING_LETTERS,
            limits.ROLES,
            limits.USES,
            limits.VOTES,
        ),
        *(limits.RESPELLINGS, limits.OTHER_VOICES),
        *(
            limits.PAUSE_SECONDS,
            limits.EFFECT_SECONDS,
            limits.NIGHT_SOUND_SECONDS,
            limits.LANGUAGE_FILES,
            limits.PACK_FILES,
            limits.PACK_BYTES,
        ),
    ]
