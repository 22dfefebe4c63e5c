"""Finding files by name, without ever leaving a story's own folder."""

import os
import re
import unicodedata
from functools import cache
from pathlib import Path, PureWindowsPath

from narrator.story import shipped

SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
# Notepad and TextEdit add .txt to whatever they save, and Windows hides the ending that a file has already.
_ENDINGS = re.compile(r"(?:\.(?:ya?ml|txt))+$")
# Unlike `Path.is_file`, it says no to a name that is too long or a folder that is locked.
is_file = os.path.isfile


def name_of(path: Path | str) -> str:
    return _ENDINGS.sub("", _folded(Path(path).name[:300]))


def _folded(name: str) -> str:
    """A Mac keeps an accent in a file's name apart from its letter."""
    return unicodedata.normalize("NFC", name).lower()


def contents(folder: Path | None) -> list[Path]:
    """Without hidden files. Empty for a folder that is missing or locked."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith(".")) if folder else []
    except OSError:
        return []


def yaml_files(folder: Path | None, txt: bool = False) -> dict[str, Path]:
    """By name, in lower case. With `txt`, those that end in just .txt too, unless a .yaml has the name."""
    return dict(_shipped_files(folder, txt)) if folder and shipped.holds(folder) else _files(folder, txt)


def _files(folder: Path | None, txt: bool) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for endings in (SUFFIXES, (".txt",) if txt else ()):
        for path in contents(folder):
            if path.name.lower().endswith(endings) and is_file(path):
                files.setdefault(name_of(path), path)
    return files


_shipped_files = cache(_files)


def find_yaml(folder: Path, name: str) -> Path | None:
    """The file called `name`, whichever ending and capitals an editor gave it."""
    return yaml_files(folder, txt=True).get(name_of(name))


def inside(folder: Path, name: str) -> Path | None:
    """The place that `name` means, whether or not a file is there. None if it is outside the folder."""
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts:
        return None
    try:
        path = folder = folder.resolve()
        for part in written.parts:
            path = _ignoring_case(path, part)
        path = path.resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(folder) else None


def yaml_beside(file: Path, name: str) -> Path | None:
    """Another YAML file in `file`'s folder, named with or without its suffix."""
    endings = (*SUFFIXES, ".txt")
    for ending in ("", ".txt") if name.lower().endswith(endings) else endings:
        path = inside(file.parent, name + ending)
        if path and is_file(path) and path != file.resolve():
            return path
    return None


def _ignoring_case(folder: Path, name: str) -> Path:
    """A story written on Windows, where Howl.OGG is howl.ogg, must play on a Pi."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    alike = (path for path in contents(folder) if _folded(path.name) == _folded(name))
    return next(alike, folder / name)
