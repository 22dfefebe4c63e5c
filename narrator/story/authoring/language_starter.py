"""A language's blank files, with each thing under its English and in the order that it is needed."""

from collections.abc import Callable, Collection, Iterator, Sequence

from narrator.story import cldr
from narrator.story.authoring.starter import about_cue, as_value
from narrator.story.catalogue import catalogue
from narrator.story.files.document import Node
from narrator.story.files.problems import Problem
from narrator.story.files.reader import Reader
from narrator.story.language import BASIC_NUMBERS
from narrator.story.loading.languages import ENGLISH, MAIN_FILE, load_language
from narrator.story.loading.layers import plain_english
from narrator.story.story import Story
from narrator.story.text import first_few

# The cues and nouns that a first game needs, and those that the spoken set-up does.
Stages = tuple[Sequence[str], Sequence[str]]
# Each file of lines, and what can be played once it and those before it are filled in.
STAGES = {
    "1-first-game.yaml": "a first game",
    "2-spoken-set-up.yaml": "the spoken set-up",
    "3-the-rest.yaml": "every other way to play",
}

_STORY = """\
# A story in {language}. Its lines come from the language's folder, languages/{code}.
# To give it words, roles or lines of its own, add them here, as in any story.
extends: {parent}
language: {code}
title: {title}
"""

_MAIN = """\
# {language}: what players say to the narrator. Fill this in first, and then {first}.
# Write after each colon. Put commas between several ways to say a thing, and the best one first.
# A line that starts with # is only a note. Keep the spaces at the start of each line.

# The computer's own voice. A Piper voice's name will do too.
voice: system

# How a player with no name is spoken of. Keep {{number}} as it is.
# English: {english.seat}
seat:
"""

_LISTS = {
    "wake_words": "What players call the narrator, before a command.",
    "lead_ins": "Optional. Words that may come before an answer.",
    "tails": "Optional. Words that may come after an answer.",
    "seat_words": "Optional. Words that may stand between a command and a seat's number.",
    "decoys": "Optional. Everyday words that are no answer. They keep talk from being taken for one.",
    "deal_words": "Only for code slips: as many things as in English, short and unlike each other.",
    "omen_words": "Only for code slips: three more.",
}
_TABLES = {
    "answers": "Answers to the narrator's questions.",
    "commands": "Said after the narrator's name.",
    "keywords": "Said after a yes that can't be undone, when the table is noisy: yes, deal.",
    "questions": "What players ask, and what goes wrong. Give five ways or more to say each.",
}

_LINES = """\
# {language}: what the narrator says in {purpose}.
# Write your line after each colon. One is enough. For several that take turns, put each on a line of
# its own below, starting with two more spaces and "- ".
# Keep what is in {{braces}} and [brackets] in English, but translate the words after a | sign.
# {plurals}
# Where a line tells players what to say, use your words from language.yaml."""

_NOUNS = {
    "words": "Shared words, which lines use as {place}. `executed` and `killed` are a player's fates.",
    "teams": "The sides. Write yes after `many` if the name is a plural.",
    "roles": "Each role's name, its plural, and the playing card that stands for it.",
}


def story_in_language(title: str, parent: Story, code: str) -> str:
    return _STORY.format(
        language=cldr.own_name(code), code=code, parent=as_value(parent.name), title=as_value(title)
    )


def starter_language(code: str, stages: Stages) -> dict[str, str]:
    """Each file's text, by its name."""
    files = {f"{MAIN_FILE}.yaml": "\n".join(_main_file(code)) + "\n"}
    for (file, purpose), names in zip(STAGES.items(), _in_stages(stages), strict=True):
        about = _LINES.format(purpose=purpose, language=cldr.own_name(code), plurals=_about_plurals(code))
        files[file] = "\n".join([about, *_blanks(names)]) + "\n"
    return files


def still_lacking(story: Story, stages: Stages) -> Iterator[Problem]:
    """A warning for each stage of the story's language that is not finished."""
    language = story.language
    lacking = {"what players say": sorted(language.lacking)}
    for purpose, names in zip(STAGES.values(), _in_stages(stages), strict=True):
        lacking[purpose] = [name for name in names if name in story.untranslated]
    files = {file.name: file for file in language.line_files}
    for file, (purpose, names) in zip((f"{MAIN_FILE}.yaml", *STAGES), lacking.items(), strict=True):
        if names:
            message = f"For {purpose}, {language.name} lacks {first_few(names)}: English stands in."
            yield Problem(files.get(file, story.file), 1, message, is_error=False)


def blanks_for_the_rest(story: Story) -> str:
    """One more file for the story's language, with all that it lacks."""
    language, english = story.language, load_language(ENGLISH)
    rows = [f"# What {language.name} lacks. Fill it in, and save it in the language's folder."]
    if "seat" in language.lacking:
        rows.append(f"# English: {english.seat}\nseat:")
    rows += _heard(language.lacking.__contains__)
    if numbers := [number for number in BASIC_NUMBERS if f"numbers.{number}" in language.lacking]:
        rows += _numbers(numbers)
    rows += _blanks([name for name in _everything_to_say() if name in story.untranslated])
    return "\n".join(rows)


def _in_stages(stages: Stages) -> Iterator[list[str]]:
    """Each thing in the first stage that needs it, and what none needs in a last one."""
    rest = dict.fromkeys(_everything_to_say())
    for names in stages:
        own = [name for name in dict.fromkeys(names) if name in rest]
        rest = {name: None for name in rest if name not in own}
        yield own
    yield list(rest)


def _everything_to_say() -> list[str]:
    """Every cue, and every word, team and role of the plain lines, as `roles.doctor`."""
    return [*(f"{section}.{name}" for section in _NOUNS for name in plain_english(section)), *catalogue()]


def _main_file(code: str) -> Iterator[str]:
    yield _MAIN.format(language=cldr.own_name(code), first=next(iter(STAGES)), english=load_language(ENGLISH))
    yield from _heard(lambda _: True)
    if cldr.spelled(code, 1):
        known = ", ".join(str(cldr.spelled(code, number)) for number in (1, 2, 21))
        yield f"# The numbers are known already: {known}. For more ways to say one, list them all, as in"
        yield f"#numbers:\n#  2: {cldr.spelled(code, 2)}, ANOTHER WAY"
    else:
        yield from _numbers(BASIC_NUMBERS)


def _heard(is_wanted: Callable[[str], bool]) -> Iterator[str]:
    english = load_language(ENGLISH)
    for key in filter(is_wanted, _LISTS):
        yield f"# {_LISTS[key]}\n# English: {', '.join(getattr(english, key))}\n{key}:\n"
    for key, about in _TABLES.items():
        table = getattr(english, key)
        if names := [name for name in table if is_wanted(f"{key}.{name}")]:
            yield f"# {about}\n{key}:"
            yield from (f"  # English: {', '.join(table[name])}\n  {name}:" for name in names)
            yield ""


def _numbers(numbers: Sequence[int]) -> Iterator[str]:
    yield "# The rest are put together from tens and units. Add any that are not, like `21: WORD`.\nnumbers:"
    yield from (f"  # English: {load_language(ENGLISH).numbers[n][0]}\n  {n}:" for n in numbers)


def _about_plurals(code: str) -> str:
    counts = list(cldr.plural_examples(code).values())
    if len(counts) < 2:
        return "A counted word has one form, so write just the word in place of {count|hand|hands}."
    forms = "|".join(f"as after {count}" for count in counts)
    return f"A counted word has {len(counts)} forms: {{count|{forms}}}."


def _blanks(names: Collection[str]) -> Iterator[str]:
    for section, about in _NOUNS.items():
        nouns = (name for name in names if name.startswith(f"{section}.") and name not in catalogue())
        if own := list(dict.fromkeys(name.partition(".")[2] for name in nouns)):
            yield f"\n# {about}\n{section}:"
            english = plain_english(section)
            for name in own:
                yield from _noun(section, name, english.get(name))
    yield "\nlines:"
    lines, reader = plain_english("lines"), Reader()
    for cue in (catalogue()[name] for name in names if name in catalogue()):
        yield from about_cue(cue)
        yield f"  # English: {reader.items(lines[cue.name])[0].value}\n  {cue.name}:"


def _noun(section: str, name: str, english: Node | None) -> Iterator[str]:
    value = english.value if english else {}
    fields = {key: node.value for key, node in value.items()} if isinstance(value, dict) else {"name": value}
    called = fields.get("name", name.replace("_", " "))
    if section == "words":
        yield f"  # English: {called}\n  {name}:"
        return
    yield f"  {name}:\n    # English: {called}\n    name:"
    if section == "teams":
        yield "    many:"
    else:
        yield f"    plural:\n    # English: {fields.get('card', 'a playing card')}\n    card:"
