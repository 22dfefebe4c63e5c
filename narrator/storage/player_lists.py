"""Who is playing, as people write it in the settings or after --players: a number, or a list of names."""

import re
from collections.abc import Iterable

from narrator.errors import BadInput
from narrator.story.text import clean_name, quoted, without_invisibles

_COUNT = re.compile(r"([+-]?\d{1,9})(?:[.,]0)?\.?(?: +[^\W\d]+)?")
_BETWEEN_NAMES = re.compile(r"[,;，；、،|\t\n]| / ")
# In small letters only, but for English: a capital Y or E is somebody's initial.
_AND = re.compile(r"(?:^|\s)(?:(?i:and)|&|y|e|и|und|et)\s")
_NUMBERED = re.compile(r"(?:^|\s)\d{1,2}[.)] *(?=[^\W\d])")
_IN_QUOTES = re.compile(r"""["“”„«]([^"“”„«»]*)["“”»]|['‘’‚]((?:[^'‘’]|\b['’]\b)*)['‘’]""")
# After an initial, or Jr, a full stop is a part of the name.
_FULL_STOP = re.compile(r"(^\w\w|\w{3})\.$")


def read_players(text: str) -> int | tuple[str, ...]:
    text = _unquoted(without_invisibles(text))
    if count := _COUNT.fullmatch(text):
        return int(count[1])
    if re.fullmatch(r"[\d.+-]+", text):
        raise BadInput(f"There can't be {quoted(text)} players: give a whole number.")
    text = _FULL_STOP.sub(r"\1", text)
    if len(names := listed_names([text] if _BETWEEN_NAMES.search(text) else _without_commas(text))) < 2:
        raise BadInput(
            f"The players can't be {quoted(text)}: give a number in digits, or names with commas between."
        )
    return names


def listed_names(items: Iterable[str]) -> tuple[str, ...]:
    """An item may hold several names. Quotes keep "Salt and Pepper" whole."""
    names = []
    lines = (line.strip().rstrip(",;") for item in items for line in item.split("\n") if line.strip())
    for item in (_NUMBERED.sub("", item).strip() for line in lines for item in _BETWEEN_NAMES.split(line)):
        parts = [item] if _IN_QUOTES.fullmatch(item) else [part for part in _AND.split(item) if part]
        names += [clean_name(_unquoted(part)) for part in parts or [""]]
    return tuple(names)


def _without_commas(text: str) -> list[str]:
    """Spaces part the names only where nothing else does, since a name may have two words."""
    if _NUMBERED.match(text):
        return _NUMBERED.split(text)[1:]
    if len(_AND.findall(text)) > 1:
        return [text]
    return [found[0] for found in re.finditer(rf"{_IN_QUOTES.pattern}|\S+", _AND.sub(" ", text))]


def _unquoted(text: str) -> str:
    found = _IN_QUOTES.fullmatch(text := text.strip())
    return (found[1] or found[2] or "").strip() if found else text
