"""Where the stories, rulebooks, languages and voices that come with the program are."""

from functools import lru_cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A checkout's own files come first: an editable install also holds a stale copy.
_ROOT = _PACKAGE.parent if (_PACKAGE.parent / "scripts" / "rulebooks").is_dir() else _PACKAGE / "data"

STORIES = _ROOT / "scripts"
VOICES = _ROOT / "voices"
CUES = STORIES / "cues"
BASE = STORIES / "base"
LANGUAGES = STORIES / "languages"
RULEBOOKS = STORIES / "rulebooks"


@lru_cache(maxsize=1024)
def holds(path: Path) -> bool:
    return path.is_relative_to(STORIES) or path.is_relative_to(VOICES)
