"""The settings file, which belongs to the user: the narrator reads it and never writes it."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from narrator.recognisers import EARS, EarsName
from narrator.rules.rulebook import DEFAULT_PRESET, PRESETS
from narrator.storage.home import home_folder
from narrator.storage.table_settings import TableSettings, read_table_settings
from narrator.story.files.document import Node
from narrator.story.files.folders import find_yaml
from narrator.story.files.problems import refuse_errors
from narrator.story.files.reader import Reader
from narrator.story.text import quoted

TIMERS = (0.01, 10.0)
VOLUMES = (0.1, 2.0)
_LONGEST_PATH = 1000


@dataclass(frozen=True)
class Settings:
    # Parts of the devices' names. None is the system's default.
    speaker: str | None = None
    microphone: str | None = None
    light: str | None = None
    models: Path | None = None
    ears: EarsName = "whisper"
    voice: str | None = None
    # Of the spoken set-up, and so of the stories that it offers.
    language: str = "en"
    volume: float = 1.0
    # Multiplies every timer.
    timers: float = 1.0
    # Off, undo and remove must be typed.
    spoken_undo: bool = True
    preset: str = DEFAULT_PRESET
    # Its keys stand beside the others in the file.
    table: TableSettings = field(default_factory=TableSettings)


def load_settings() -> Settings:
    path = find_yaml(home_folder(), "settings")
    if path is None:
        return Settings()
    reader = Reader()
    own_keys = [key.name for key in fields(Settings) if key.name != "table"]
    nodes = reader.fields(reader.open(path), [*own_keys, *(key.name for key in fields(TableSettings))])
    values = {key: _read(reader, key, node) for key, node in nodes.items() if key in own_keys}
    table = read_table_settings(reader, nodes)
    refuse_errors(reader.problems)
    return Settings(**values, table=table)


def _read(reader: Reader, key: str, node: Node) -> Any:
    match key:
        case "ears":
            return reader.choice(node, EARS)
        case "preset":
            return reader.choice(node, PRESETS)
        case "spoken_undo":
            return reader.flag(node)
        case "volume":
            return reader.factor(node, *VOLUMES)
        case "timers":
            return reader.factor(node, *TIMERS)
        case "models":
            return _folder(reader, node)
    return reader.text(node, _LONGEST_PATH)


def _folder(reader: Reader, node: Node) -> Path | None:
    """It need not be there yet: it may be on a memory stick."""
    text = reader.text(node, _LONGEST_PATH)
    try:
        folder = node.file.parent / Path(text).expanduser()
        folder.stat()
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        pass
    except RuntimeError:
        reader.error(node, f"There is no user {quoted(Path(text).parts[0][1:])}: write ~/ or the whole path.")
        return None
    except (OSError, ValueError):
        reader.error(node, f"No folder can be called {quoted(text)}: check its path.")
        return None
    return folder
