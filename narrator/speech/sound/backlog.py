"""Measures how far a microphone's sound is behind the room.

On a busy machine a sound server keeps what the narrator can't take in time, and hands it over seconds later.
"""

import math
import time
from typing import Any

# Sound comes in bursts, so this much of a wait is no backlog.
BURST_SECONDS = 0.1


class Backlog:
    """For one opening of a device."""

    def __init__(self) -> None:
        self._delivered = 0.0
        self._least_age = self._least_shortfall = math.inf
        self._recorded_at = math.inf

    @property
    def seconds(self) -> float:
        return max(0.0, time.monotonic() - self._recorded_at - BURST_SECONDS)

    def note_block(self, seconds: float, times: Any) -> None:
        """`times` are PortAudio's for the block. Some systems leave them at 0, or add a fixed delay."""
        now = time.monotonic()
        self._delivered += seconds
        age = times.currentTime - times.inputBufferAdcTime if times.inputBufferAdcTime else 0.0
        shortfall = now - self._delivered
        self._least_age = min(self._least_age, age)
        self._least_shortfall = min(self._least_shortfall, shortfall)
        # Either alone would mislead: the age can be made up, and the shortfall counts sound that was lost.
        self._recorded_at = now - min(age - self._least_age, shortfall - self._least_shortfall)
