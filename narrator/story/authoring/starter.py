"""The file that `narrator new` writes: a story that already plays, with what there is to change."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from narrator.story.catalogue import Cue, catalogue
from narrator.story.story import Story

_OPENING = """\
# This story already plays. Change what you like: the rest comes from {parent}.
# A line that starts with # is only a note. Keep the spaces at the start of each line.
#   narrator check {name}      finds mistakes
#   narrator preview {name}    shows a sample game
#   narrator play {name}       plays it
extends: {parent}
title: {title}
"""

_VOICE = """
# The voice is john, linda, count, judge or system.
# The night sound is city, forest, crypt, sea, pulse, none, or a sound file in this folder.
#voice:
#  voice: john
#  pace: 1.0
#  night_sound: sea

# Words that the voice gets wrong, spelled as they sound.
#respell:
#  Siobhan: Shivawn

# Each player gets a part, and each game a plot. A new place has plain ones, until you write your own
# under `cast` and `plots`: the first page of docs/writing-stories.md shows how.

# What the narrator says. To change a cue, take the # from in front of its name and of its lines,
# and rewrite them. Where there are several lines, they take turns.
# Any line may use a word or role from above, as {place}, {the place} or {the gang}, and [pause].
# It may have a sound, as [sound bell], and a condition, as [if wrong_vote].
lines:"""

_THE_REST = """
  # Any other cue is changed in the same way. `narrator preview {name}` shows each line of a game with
  # its cue, and `narrator new NAME --all` writes a file like this one with every cue in it."""

# The cues that do most for a theme.
_MAIN_CUES = ("game.welcome", "night.falls", "wake.gang", "day.breaks", "vote.out")
# A short file shows this many of a cue's variants.
_SHOWN_VARIANTS = 2


def starter_story(name: str, title: str, parent: Story, every_cue: bool) -> str:
    opening = _OPENING.format(name=name, parent=as_value(parent.name), title=as_value(title))
    if every_cue:
        cues = list(_cues(parent))
    else:
        cues = [row for cue in _MAIN_CUES for row in _cue(parent, catalogue()[cue], _SHOWN_VARIANTS)]
        cues.append(_THE_REST.format(name=name))
    return "\n".join([opening, *_nouns(parent), _VOICE, *cues]) + "\n"


def _nouns(parent: Story) -> Iterator[str]:
    yield "# Shared words, which run through many lines. Change what stands after each colon."
    yield "words:"
    for name, word in parent.nouns.words.items():
        yield f"  {name}: {as_value(word.name)}"
    yield ""
    yield '# What each role is called. Change what stands after each colon, and leave out "the".'
    yield "# For a person's name, write {name: Long John, proper: yes}."
    yield "# For an odd plural, write {name: octopus, plural: octopuses}."
    yield "# To play without a role, write none."
    yield "roles:"
    for name in parent.likely_roles():
        yield f"  {name}: {as_value(parent.role_name(name))}"
    yield ""
    yield "# A team is called after its members, once you rename them. To call it something else:"
    yield "#teams:"
    for name, team in parent.nouns.teams.items():
        yield from [] if team.is_spare else [f"#  {name}: {as_value(team.name)}"]


def _cues(parent: Story) -> Iterator[str]:
    # The cues that carry a theme come before the narrator's housekeeping.
    first = ("night", "day", "ending", "lesson")
    cues = sorted(catalogue().values(), key=lambda cue: (*first, cue.topic).index(cue.topic))
    for topic, in_topic in groupby(cues, key=lambda cue: cue.topic):
        yield f"\n  # ==== {topic.capitalize()} ===="
        for cue in in_topic:
            yield from _cue(parent, cue)


def placeholders(cue: Cue) -> list[str]:
    return [f"{{{name}}}" if name == kind else f"{{{name}}} ({kind})" for name, kind in cue.facts.items()]


def notes_on(cue: Cue) -> Iterator[str]:
    if cue.private:
        yield "Secret: shown to one player, never spoken."
    elif cue.shown:
        yield "Shown, never spoken."
    if cue.repeats:
        yield "Heard often."


def about_cue(cue: Cue) -> Iterator[str]:
    yield ""
    yield f"  # {' '.join([cue.when, *notes_on(cue)])}"
    if cue.facts:
        yield f"  # Placeholders: {', '.join(placeholders(cue))}"


def _cue(parent: Story, cue: Cue, most: int | None = None) -> Iterator[str]:
    yield from about_cue(cue)
    specials = [key for key, wording in parent.lines.items() if wording.cue is cue and key != cue.name]
    specials = specials if cue.selectors else []  # Plots are not written among the lines.
    for key in (cue.name, *specials):
        yield f"  #{key}:"
        for variant in parent.lines[key].variants[:most]:
            yield f"  #  - {as_value(variant.written, is_line=True)}"


def as_value(text: str, is_line: bool = False) -> str:
    """In quotes only where it would be read otherwise without them."""
    is_risky = "#" in text or re.match(r"[\"'“„«‘&*|>]" if is_line else r"\W", text)
    return json.dumps(text, ensure_ascii=False) if is_risky else text
