"""What a table has heard, so that it is given what it has gone longest without."""

import zlib
from collections.abc import Mapping, Sequence

# Of one cue, over all stories. What is forgotten counts as new again.
MOST_REMEMBERED = 200


class Heard:
    def __init__(self, lately: Mapping[str, Sequence[int]] | None = None) -> None:
        # For each cue, the checksums of its lines, ending with the last one heard.
        self.lately = dict(lately or {})

    def was_last(self, cue: str, option: str) -> bool:
        return zlib.crc32(option.encode()) in self.lately.get(cue, ())[-1:]

    def pick(self, cue: str, options: Sequence[str]) -> str:
        """The first option that is new, or else the one heard longest ago. It then counts as heard."""
        marks, before = {zlib.crc32(option.encode()): option for option in options}, self.lately.get(cue, ())
        mark = min(marks, key=lambda mark: before.index(mark) if mark in before else -1)
        self.lately[cue] = [*(other for other in before if other != mark), mark][-MOST_REMEMBERED:]
        return marks[mark]
