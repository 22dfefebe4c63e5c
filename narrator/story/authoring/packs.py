"""A story and all that it needs as one zip file, to pass around. A pack from someone else is not trusted."""

import io
import shutil
import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

from narrator.errors import BadInput
from narrator.story import limits, shipped
from narrator.story.files.folders import SUFFIXES, contents, name_of
from narrator.story.files.problems import refuse_errors
from narrator.story.loading.checking import check_story
from narrator.story.loading.library import stories_under, story_files
from narrator.story.loading.pictures import PICTURE_SUFFIXES
from narrator.story.loading.sounds import SOUND_SUFFIXES
from narrator.story.text import CONTROL_CODE, printable, quoted

_ASK_AGAIN = "ask its writer for a new one, made with `narrator pack`."
# The other methods can't be unpacked a little at a time, so a small file could fill the memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800


def make_pack(story: Path, own_folder: Path) -> bytes:
    checked = check_story(story, own_folder)
    refuse_errors(checked.problems)
    folder, packed = story.parent.resolve(), io.BytesIO()
    files = {story.name: story}
    for path in sorted(file.resolve() for file in checked.files - {story}):
        if shipped.holds(path) and path.suffix == ".yaml":
            continue
        # Only the user's own language, in `languages`, may lie outside the story's folder.
        home = folder if path.is_relative_to(folder) else own_folder.resolve()
        files[path.relative_to(home).as_posix()] = path
    _check_size(story.name, len(files), sum(path.stat().st_size for path in files.values()))
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, path in files.items():
            archive.write(path, name)
    # What plays here may still lean on something that no pack can hold, such as a link.
    with TemporaryDirectory() as scratch, zipfile.ZipFile(packed) as archive:
        _unpack(archive, _safe_entries(archive, story.name), Path(scratch), story.name)
    return packed.getvalue()


def install_pack(pack: Path, own_folder: Path, replace: bool) -> Path:
    """The story's new file. A pack is installed whole or not at all."""
    _check_size(pack.name, 0, pack.stat().st_size)
    try:
        with zipfile.ZipFile(pack) as archive:
            entries = _safe_entries(archive, pack.name)
            own_folder.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(own_folder).free < 2 * sum(entry.file_size for entry in entries.values()):
                raise BadInput(f"There is too little room for {quoted(pack.name)}: free some on the disk.")
            with TemporaryDirectory(prefix=".", dir=own_folder) as scratch:
                story = _unpack(archive, entries, Path(scratch, "new"), pack.name)
                return _move_in(story, Path(scratch), own_folder, replace)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError):
        raise BadInput(f"{quoted(pack.name)} is damaged, or is no zip file: {_ASK_AGAIN}") from None


def _check_size(name: str, files: int, size: int) -> None:
    if files > limits.PACK_FILES or size > limits.PACK_BYTES:
        most = f"{limits.PACK_FILES:,} files and {limits.PACK_BYTES:,} bytes"
        raise BadInput(f"{quoted(name)} holds too much: a pack may unpack to {most}. Use shorter sounds.")


def _safe_entries(archive: zipfile.ZipFile, pack: str) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """The text, sound and picture files, by where they go. It reads only the pack's list of contents."""
    _check_size(pack, len(archive.filelist), sum(entry.file_size for entry in archive.filelist))
    entries = {}
    for entry in archive.filelist:
        if not entry.flag_bits & _NAME_IS_UTF8:
            # A Mac's Finder writes UTF-8 without saying so, and `zipfile` then reads it as cp437.
            with suppress(UnicodeError):
                entry.filename = entry.filename.encode("cp437").decode()
        if fault := _fault(entry):
            raise BadInput(f"{quoted(pack)} is refused, since {quoted(entry.filename)} {fault}: {_ASK_AGAIN}")
        parts = PureWindowsPath(entry.filename).parts
        is_data = entry.filename.lower().endswith((*SUFFIXES, ".txt", *SOUND_SUFFIXES, *PICTURE_SUFFIXES))
        if is_data and not any(part.startswith((".", "__MACOSX")) for part in parts):
            entries[PurePosixPath(*parts)] = entry
    # A folder that was zipped by hand has everything inside one more folder.
    if len({path.parts[0] for path in entries}) == 1 and all(len(path.parts) > 1 for path in entries):
        return {PurePosixPath(*path.parts[1:]): entry for path, entry in entries.items()}
    return entries


def _fault(entry: zipfile.ZipInfo) -> str | None:
    path = PureWindowsPath(entry.filename)
    # Windows drops the dots and spaces at the end of a name, and takes a colon for a drive or a stream.
    if path.anchor or any(":" in part or not part.strip(". ") for part in path.parts):
        return "would be written outside the story's folder"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a link or a device, not a file"
    if CONTROL_CODE.search(entry.filename) or len(entry.filename.encode()) > 250:
        return "is no name for a file"
    if entry.flag_bits & _HAS_PASSWORD or entry.compress_type not in _METHODS:
        return "has a password, or an unusual kind of compression"
    return None


def _unpack(
    archive: zipfile.ZipFile, entries: dict[PurePosixPath, zipfile.ZipInfo], folder: Path, pack: str
) -> Path:
    """The story that the pack is for: the one that no other in it extends."""
    for place, entry in entries.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        # The library stops at the size that the list of contents gave.
        with archive.open(entry) as packed, (folder / place).open("wb") as file:
            shutil.copyfileobj(packed, file)
    stories = list(stories_under(folder.resolve(), depth=0))
    if not 0 < len(stories) <= limits.EXTENDS_DEPTH + 1:
        raise BadInput(f"{quoted(pack)} holds {'too many stories' if stories else 'no story'}: {_ASK_AGAIN}")
    checked = {path: check_story(path) for path in stories}
    story = max(stories, key=lambda path: len(checked[path].files.intersection(stories)))
    if errors := [problem for problem in checked[story].problems if problem.is_error]:
        listed = "\n".join(map(str, errors)).replace(str(folder.resolve()), printable(pack))
        raise BadInput(f"{listed}\nThe story in {quoted(pack)} can't be played: {_ASK_AGAIN}")
    return story


def _move_in(story: Path, scratch: Path, own_folder: Path, replace: bool) -> Path:
    name = name_of(story)
    # These two folders serve all of the user's stories, and a pack may change no story but its own.
    folder = f"{name}-story" if name in ("voices", "languages") else name
    target = next((path for path in contents(own_folder) if name_of(path) == folder and path.is_dir()), None)
    existing = story_files(own_folder).get(name)
    if existing and not shipped.holds(existing) and existing.parent != target:
        raise BadInput(printable(f"You already have a story called {name}: rename or delete {existing}."))
    if target and not replace:
        raise BadInput(printable(f"You already have {target}: add --replace to put this in its place."))
    if target:
        target.rename(scratch / "old")
    return story.parent.rename(own_folder / folder) / story.name
