"""`narrator check`: every problem in a story or a voice profile, at once."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from narrator.errors import BadInput, NarratorError
from narrator.hosting.dialogue.choice_lists import with_ranges
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import WAY_NAMES, fitted, uncarried, ways_for
from narrator.script.made_up_games.missing_lines import needed_in_stages
from narrator.script.teaching import explain_role
from narrator.storage.home import stories_folder
from narrator.storage.settings import load_settings
from narrator.story import shipped
from narrator.story.authoring.advice import advise
from narrator.story.authoring.language_starter import blanks_for_the_rest, still_lacking
from narrator.story.facts import FACTS, VALUES
from narrator.story.files.document import Node, read_document
from narrator.story.files.folders import yaml_files
from narrator.story.files.problems import Problem
from narrator.story.files.reader import Reader, as_id
from narrator.story.loading import keys
from narrator.story.loading.checking import check_story
from narrator.story.loading.library import find_story, list_stories, story_path
from narrator.story.loading.rulebook.reading import read_rulebook
from narrator.story.loading.voices import check_voice
from narrator.story.story import Noun, Story
from narrator.story.teller import Teller
from narrator.story.text import first_few, printable, quoted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a story's name or file, or a voice profile")
    parser.add_argument(
        "--missing", action="store_true", help="print all that the story's language lacks, to fill in"
    )
    parser.add_argument(
        "--facts", action="store_true", help="explain what a line can know of the game so far"
    )


def run(args: Namespace) -> int:
    if args.facts:
        print(*(f"{f'[if {fact}]':<21} {meaning}" for fact, meaning in FACTS.items()), sep="\n")
        print(*(f"{f'{{{name}}}':<21} {meaning}" for name, (_, meaning) in VALUES.items()), sep="\n")
    if args.missing:
        print(*(blanks_for_the_rest(find_story(name, stories_folder())) for name in args.files), sep="\n")
        return 0
    passed = [_report(name) for name in args.files]
    return 0 if all(passed) else 2


def _report(name: str) -> bool:
    try:
        path = story_path(name, stories_folder())
    except BadInput as fault:
        print(fault, file=sys.stderr)
        return False
    problems, unfinished, story = _problems(path)
    problems += unfinished
    for problem in problems:
        print(problem, file=sys.stderr)
    errors = sum(problem.is_error for problem in problems)
    plays = "plays partly in English" if unfinished else "ready to play"
    verdict = _counted(errors, "error") if errors else plays
    if warnings := len(problems) - errors:
        verdict += f", {_counted(warnings, 'warning')}"
    print(printable(f"{path}: {verdict}."), flush=True)
    for line in _how_it_plays(story) if story else ():
        print(printable(f"  {line}"), flush=True)
    return not errors


def _how_it_plays(story: Story) -> Iterator[str]:
    """What each role of the writer's own does, as a table would be taught it, and the ways that carry it."""
    rulebook, teller = story.rulebook, Teller(story, (), seed=0)
    sizes = range(rulebook.fewest_players, rulebook.most_players + 1)
    usual = [make_setup(rulebook, players) for players in sizes]
    alone = {role: replace(usual[0], deck={role: 1}) for role in _own_roles(story)}
    for role in alone:
        setup = next((setup for setup in usual if role in setup.deck), usual[-1])
        lessons = (teller.tell(line.cue, line.facts).text for line in explain_role(setup, role))
        yield f"{role}: {' '.join(lessons)}"
        yield f"  Carried by: {', '.join(WAY_NAMES[way][0].lower() for way in ways_for(alone[role]))}."
    for way in Way:
        fitting = [setup.players for setup in usual if way in ways_for(fitted(setup, way))]
        seats = ", ".join(with_ranges([*map(str, fitting)], "{} to {}".format))
        decks = [*(fitted(setup, way) for setup in usual), *alone.values()]
        lacking = dict.fromkeys(role for setup in decks for role in uncarried(setup, way))
        why = f" (it can't carry {first_few([*lacking])})" if lacking else ""
        yield f"{WAY_NAMES[way][0]}: {f'{seats} players' if fitting else 'no'}{why}."


def _own_roles(story: Story) -> list[str]:
    """Those that no shipped rulebook has in this form."""
    books = (read_rulebook(Reader(), path) for path in yaml_files(shipped.RULEBOOKS).values())
    known = [role for book in books if book for role in book.rulebook.roles.values()]
    return [name for name in story.likely_roles() if story.rulebook.roles[name] not in known]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _problems(path: Path) -> tuple[list[Problem], list[Problem], Story | None]:
    """The file's own, what its language has yet to be given, and the story if it can be played."""
    if _is_voice_profile(path):
        return check_voice(path)[1], [], None
    checked = check_story(path, stories_folder())
    if checked.draft is None:
        return checked.problems, [], None
    # Advice on a line that is already an error would only repeat it.
    wrong = {(problem.file, problem.line) for problem in checked.problems if problem.is_error}
    advice = [*advise(checked.draft, _hard_to_hear(checked.draft)), *_shared_title(checked.draft)]
    problems = sorted([*checked.problems, *(p for p in advice if (p.file, p.line) not in wrong)])
    if checked.story and checked.story.untranslated:
        return problems, list(still_lacking(checked.story, needed_in_stages(checked.story))), checked.story
    return problems, [], checked.story


def _shared_title(story: Story) -> Iterator[Problem]:
    for listed in list_stories(stories_folder(), story.language.code):
        if listed.file.resolve() == story.file.resolve() and listed.title != story.title:
            offered = f"so this one is offered as {quoted(listed.title)}: give it a `title` of its own."
            yield Problem(story.file, 1, f"Another story is called {quoted(story.title)}, {offered}", False)


def _is_voice_profile(path: Path) -> bool:
    root = read_document(path).root
    found = set(map(as_id, root.value)) if root and isinstance(root.value, dict) else set()
    if found & (keys.STORY.keys() - keys.VOICE.keys()):
        return False
    return bool(found & keys.VOICE.keys()) or path.parent.name == "voices"


def _hard_to_hear(story: Story) -> Iterator[tuple[Node, str]]:
    """The table says a role's name whenever a card is turned over."""
    # Imported late, so that other commands don't wait for the recognisers to load.
    from narrator.speech.hearing.alike import sound_alikes

    roles = {role: story.nouns.roles[role] for role in story.likely_roles()}
    for pair in sound_alikes({role: (noun.name,) for role, noun in roles.items()}, story.language.code):
        one, other = (roles[role] for role in pair)
        if node := other.named_in(story.file) or one.named_in(story.file):
            alike = f"{quoted(one.name)} sounds like {quoted(other.name)}"
            yield node, f"To the recogniser, {alike}: rename one of them."
    own = [(node, _own_names(noun)) for noun in roles.values() if (node := noun.named_in(story.file))]
    unknown = _unknown_to_vosk([n for _, names in own for n in names], story.language.code) if own else []
    for node, names in own:
        if all(name in unknown for name in names):
            cure = "give the role an everyday word too, under `say`."
            yield node, f"The Vosk recogniser doesn't know {quoted(names[0])}: {cure}"


def _own_names(noun: Noun) -> list[str]:
    inherited = noun.former[-1].say if noun.former else ()
    return [noun.name, *(form for form in noun.say if form not in inherited)]


def _unknown_to_vosk(names: list[str], language: str) -> list[str]:
    """Whisper can spell any word. Vosk is asked only where its model is already on this machine."""
    from narrator.speech.hearing.models import fetch_ears

    try:
        model = fetch_ears("vosk", language, folder=load_settings().models, download=False)
        from narrator.speech.hearing.vosk import Vosk

        return Vosk(model).unknown_words(names)
    except (NarratorError, ImportError, OSError):
        return []
