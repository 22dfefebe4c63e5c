"""Writes a game's journal. When the disk fails, play goes on, and the writing is tried until it works."""

import os
import threading
import time
from itertools import takewhile
from pathlib import Path
from typing import Any

from narrator.script.plan import Plan
from narrator.script.playthrough import Record
from narrator.storage.home import write_privately
from narrator.storage.journal_format import Contents, first_line, journal_line, line_for

RETRY_SECONDS = 0.5
# The journals that hold more than their files do. They are still this program's saved games.
BEHIND: dict[Path, "Journal"] = {}


class Journal:
    def __init__(self, path: Path, written: bytes, record: Record) -> None:
        self.path = path
        self.was_damaged = False
        # All of it is kept, so that a file that has been deleted can be made again.
        self.content = written
        # Why the last write failed.
        self.trouble = ""
        self._record = list(record)
        self._written = len(written)
        self._lock = threading.RLock()

    @classmethod
    def create(cls, path: Path, plan: Plan, record: Record = ()) -> "Journal":
        journal = cls(path, b"", record)
        journal._append(first_line(plan), *map(line_for, record))
        return journal

    @classmethod
    def reopen(cls, path: Path, contents: Contents) -> "Journal":
        return BEHIND.get(path) or cls(path, contents.good, contents.record)

    @property
    def is_behind(self) -> bool:
        return self.path in BEHIND

    def save(self, record: Record) -> None:
        """Adds what is new in a game's record, after taking back whatever has gone from it."""
        pairs = zip(self._record, record, strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        undo = [journal_line({"undo_to": same})] if same < len(self._record) else []
        self._record = list(record)
        if lines := [*undo, *map(line_for, record[same:])]:
            self._append(*lines)

    def close_game(self) -> None:
        self._append(journal_line({"closed": True}))

    def add_note(self, note: dict[str, Any]) -> None:
        self._append(journal_line({"note": note}))

    def flush(self) -> bool:
        """Writes whatever the file lacks, and says whether it now holds everything."""
        with self._lock:
            try:
                self._write()
            except OSError as error:
                self.trouble = error.strerror or ""
                if not self.is_behind:
                    BEHIND[self.path] = self
                    threading.Thread(target=self._keep_trying, name="journal", daemon=True).start()
                return False
            BEHIND.pop(self.path, None)
            return True

    def _append(self, *lines: bytes) -> None:
        with self._lock:
            # A power cut can take the very last byte of a line that is otherwise good.
            if self.content and not self.content.endswith(b"\n"):
                self.content += b"\n"
            self.content += b"".join(lines)
            self.flush()

    def _write(self) -> None:
        if not (self.path.is_file() and 0 < self._written <= self.path.stat().st_size):
            write_privately(self.path, self.content)
        elif self._written < len(self.content):
            with self.path.open("r+b") as file:
                file.truncate(self._written)
                file.seek(self._written)
                file.write(self.content[self._written :])
                file.flush()
                os.fsync(file.fileno())
        self._written = len(self.content)

    def _keep_trying(self) -> None:
        while self.is_behind:
            time.sleep(RETRY_SECONDS)
            with self._lock:
                if self.is_behind:
                    self.flush()
