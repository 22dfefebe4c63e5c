"""The folder of journals: starting a new one, and finding the game to resume or to recap."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from narrator.errors import BadInput, NarratorError
from narrator.rules.ways import Way
from narrator.script.happenings import Misfit
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Playthrough, Record
from narrator.storage.home import games_folder, home_folder, stories_folder
from narrator.storage.journal import BEHIND, Journal
from narrator.storage.journal_format import Contents, UnreadableJournal, notes_if_closed, read_journal
from narrator.story.loading.library import find_story
from narrator.story.story import Story


@contextmanager
def only_narrator() -> Iterator[None]:
    """Two copies would write one journal, or hand out one set of slips twice."""
    lock = FileLock(home_folder() / "lock", timeout=0)
    try:
        home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise NarratorError(
            "Another narrator is already running: stop it first, or give this one its own NARRATOR_HOME."
        ) from None
    except OSError:
        pass  # Nothing can be written, so there is nothing to guard.
    try:
        yield
    finally:
        for journal in list(BEHIND.values()):
            journal.flush()
        lock.release()


def start_game(plan: Plan, story: Story) -> tuple[Playthrough, Journal]:
    # Numbered and not dated: a board with no battery doesn't know the date.
    number = max((int(path.stem) for path in _journals()), default=0) + 1
    return Playthrough(plan, story), Journal.create(games_folder() / f"{number:05}.jsonl", plan)


def has_unfinished_game() -> bool:
    """Whether the latest game is one to offer."""
    with suppress(UnreadableJournal):
        return any(not _read(path).closed for path in _journals()[:1])
    return False


def story_of_latest_game() -> Story | None:
    with suppress(BadInput, UnreadableJournal, IndexError):
        return find_story(_read(_journals()[0]).plan.story, stories_folder())
    return None


def resume_game() -> tuple[Playthrough, Journal]:
    """The latest one that is unfinished."""
    for path in _journals():
        contents = _read(path)
        if not contents.closed:
            game = replay(path, contents)
            if contents.damaged and contents.plan.way is Way.CODES:
                raise NarratorError(
                    f"The saved game {path} is damaged, and going back would use a row of the slips twice: "
                    "start a new game."
                )
            return game, _go_on_writing(path, contents, game)
    raise BadInput("There is no unfinished game to resume: start one with `narrator play`.")


def _go_on_writing(path: Path, contents: Contents, game: Playthrough) -> Journal:
    """A file that is damaged, or is about to be put into the present format, is copied first."""
    if contents.damaged or contents.is_old:
        with suppress(OSError):
            shutil.copy(path, path.with_suffix(".damaged" if contents.damaged else ".format-1"))
    journal = (
        Journal.create(path, game.plan, game.record) if contents.is_old else Journal.reopen(path, contents)
    )
    journal.save(game.record)
    journal.was_damaged = contents.damaged
    return journal


def closed_games() -> Iterator[tuple[Path, list[dict[str, Any]]]]:
    """With their notes, newest first: those played to their end, and those given up for a redeal."""
    for path in _journals():
        with suppress(OSError):
            content = journal.content if (journal := BEHIND.get(path)) else path.read_bytes()
            if (notes := notes_if_closed(content)) is not None:
                yield path, notes


def add_note(path: Path, note: dict[str, Any]) -> None:
    with suppress(UnreadableJournal):
        Journal.reopen(path, _read(path)).add_note(note)


def replay_saved(path: Path) -> Playthrough:
    return replay(path, _read(path))


def last_finished_game() -> Playthrough:
    for path in _journals():
        with suppress(UnreadableJournal):
            contents = _read(path)
            # An unfinished game is passed over even if its story has gone.
            with nullcontext() if contents.closed else suppress(BadInput):
                if (game := replay(path, contents)).script.over:
                    return game
    raise BadInput("No game has been finished yet, and until then its story is secret: play one to its end.")


def replay(path: Path, contents: Contents) -> Playthrough:
    plan = contents.plan
    story = find_story(plan.story, stories_folder())
    if missing := [role for role in plan.setup.deck if role not in story.rulebook.roles]:
        raise BadInput(f"The story {plan.story} no longer has this game's {missing[0]}: put that role back.")
    record: Record = contents.record
    try:
        if contents.is_old:
            # Imported late, since few games need it.
            from narrator.storage.format_1.game import migrated

            sealed_cups = contents.header["plan"]["setup"]["options"].get("cups") == "sealed"
            plan, record = migrated(plan, [item for item in record if isinstance(item, Entry)], sealed_cups)
        return Playthrough(plan, story, record)
    except (Misfit, LookupError, ValueError):
        raise UnreadableJournal(f"The answers in {path} don't fit its game: start a new game.") from None


def _read(path: Path) -> Contents:
    return read_journal(path, journal.content if (journal := BEHIND.get(path)) else None)


def _journals() -> list[Path]:
    """Newest first."""
    paths = {path for path in list(BEHIND) if path.parent == games_folder()}
    with suppress(OSError):
        paths.update(path for path in games_folder().glob("*.jsonl") if path.stem.isdecimal())
    return sorted(paths, key=lambda path: int(path.stem), reverse=True)
