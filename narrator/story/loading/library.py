"""Finds stories by name or path, among the shipped ones and the user's own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from narrator.errors import BadInput
from narrator.story import limits, shipped
from narrator.story.files.cache import kept_between_runs
from narrator.story.files.folders import SUFFIXES, contents, inside, is_file, name_of, yaml_files
from narrator.story.files.problems import Problem, refuse_errors
from narrator.story.loading.checking import Checked, check_story, title_from_name
from narrator.story.loading.languages import code_among, language_folders
from narrator.story.story import Story
from narrator.story.text import printable, quoted
from narrator.suggestions import closest, suggest

FIRST_STORY = "classic"
# A key that stories have, and rulebooks, voice profiles and a writer's notes don't.
_STORY_KEY = re.compile(rb"(?i)(?:^|[\r\n{,])[^\w#\r\n]{0,40}(?:extends|rulebook)[\"' ]{0,9}:")


def story_files(own_folder: Path | None) -> dict[str, Path]:
    """The user's own story hides a shipped one of the same name, so that a new release takes nothing away."""
    own = yaml_files(own_folder)
    files = yaml_files(shipped.STORIES) | own
    for path in stories_under(own_folder):
        name, folder = name_of(path), name_of(path.parent)
        if own.get(name) == path:
            continue
        # One that a pack merely brought along must not hide a story that is here already.
        is_own = name not in own and (name == folder or path.parent == own_folder)
        files[name if is_own or name not in files else f"{folder}-{name}"] = path
    return dict(sorted(files.items(), key=lambda entry: entry[0] != FIRST_STORY))


def stories_under(folder: Path | None, depth: int = limits.FOLDER_DEPTH) -> Iterator[Path]:
    """The files that look like stories, in a folder and those inside it."""
    yield from filter(_looks_like_a_story, yaml_files(folder, txt=True).values())
    for inner in contents(folder) if depth else ():
        yield from stories_under(inner, depth - 1)


def _looks_like_a_story(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(_STORY_KEY.search(file.read(limits.FILE_BYTES).replace(b"\0", b"")))
    except OSError:
        return False


def story_path(name_or_path: str, own_folder: Path | None) -> Path:
    path, files = Path(name_or_path), story_files(own_folder)
    is_bare = path.name == name_or_path
    if is_file(path) and (not is_bare or path.suffix or name_of(path) not in files):
        return path
    if is_bare and name_of(path) in files:
        return files[name_of(path)]
    if (respelled := inside(path.parent, path.name)) and is_file(respelled):
        return respelled
    for other in contents(own_folder) if is_bare else ():
        # Saved as .rtf, say, or without `extends`: reading it says what is wrong.
        if name_of(other.stem) == name_of(path) and is_file(other):
            return other
    if not is_bare or name_or_path.lower().endswith(SUFFIXES):
        raise BadInput(f"There is no file {quoted(name_or_path, 200)}: check its name and folder.")
    close = closest(name_of(path), files)
    cure = f"did you mean {close}?" if close else f"use one of {', '.join(files)}, or a story's file."
    raise BadInput(f"There is no story {quoted(name_or_path)}: {printable(cure)}")


def find_story(name_or_path: str, own_folder: Path | None) -> Story:
    checked = _to_play(story_path(name_or_path, own_folder), own_folder)
    refuse_errors(checked.problems)
    assert checked.story, "a story that can't be made out has an error"
    return checked.story


def _to_play(path: Path, own_folder: Path | None, only_in: str | None = None) -> Checked:
    if shipped.holds(path):
        return _shipped(path, only_in)
    return check_story(path, own_folder, to_play=True, only_in=only_in)


@kept_between_runs
def _shipped(path: Path, only_in: str | None) -> Checked:
    checked = check_story(path, to_play=True, only_in=only_in)
    # Parsing the few lines that a start needs is quicker than loading them all parsed.
    for wording in checked.draft.lines.values() if checked.draft else ():
        vars(wording).pop("variants", None)
    return checked


def language_code(text: str, own_folder: Path | None) -> str:
    """That of any language that a story may be in, even one that came in a pack."""
    folders = language_folders(own_folder, *{path.parent for path in stories_under(own_folder)})
    if code := code_among(text, folders):
        return code
    raise BadInput(f"There is no language {quoted(text)}: {suggest(text, sorted(folders))}")


def list_stories(own_folder: Path | None, language: str | None = None) -> list[Story]:
    """Those that pass the check, each with a title of its own, so that the table can ask for any of them."""
    stories = {
        name: replace(story, name=printable(name))
        for name, path in story_files(own_folder).items()
        if (story := _to_play(path, own_folder, language).story)
    }

    def claim(story: Story) -> tuple[bool, bool]:
        return not shipped.holds(story.file), _title_key(story)[1] != _letters(story.name)

    taken = set()
    for name, story in sorted(stories.items(), key=lambda entry: claim(entry[1])):
        if _title_key(story) in taken:
            stories[name] = replace(story, title=title_from_name(story.name))
        taken.add(_title_key(stories[name]))
    return list(stories.values())


def _title_key(story: Story) -> tuple[str, str]:
    return story.language.code, _letters(story.title)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def broken_stories(own_folder: Path | None) -> dict[str, Problem]:
    """The user's stories that `list_stories` leaves out, each with its first error."""
    meant = set(stories_under(own_folder))
    return {
        printable(name): error
        for name, path in story_files(own_folder).items()
        if path in meant
        and (error := next((p for p in check_story(path, own_folder).problems if p.is_error), None))
    }
