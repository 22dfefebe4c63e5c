"""Things about the sound that someone with no screen must be told."""

import threading
from enum import Enum


class Notice(Enum):
    MICROPHONE_LOST = "microphone_lost"
    MICROPHONE_BACK = "microphone_back"
    MICROPHONE_MUTED = "microphone_muted"
    MICROPHONE_LATE = "microphone_late"
    SPEAKER_BACK = "speaker_back"
    # No microphone was found, or the recogniser can't run.
    NO_EARS = "no_ears"
    FALLBACK_VOICE = "fallback_voice"
    # No synthesiser works, so this one can only be shown.
    NO_VOICE = "no_voice"
    DISK_FULL = "disk_full"


class NoticeQueue:
    """Any thread posts, and the game collects."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: list[Notice] = []
        self._reasons: dict[Notice, str] = {}

    def post(self, notice: Notice, reason: str = "") -> None:
        with self._lock:
            self._reasons[notice] = reason
            if notice not in self._waiting:
                self._waiting.append(notice)

    def withdraw(self, notice: Notice) -> None:
        """For a notice that stopped being true before it was collected."""
        with self._lock:
            self._waiting = [other for other in self._waiting if other is not notice]

    def collect(self) -> list[Notice]:
        with self._lock:
            collected, self._waiting = self._waiting, []
        return collected

    def reason(self, notice: Notice) -> str:
        return self._reasons.get(notice, "")
