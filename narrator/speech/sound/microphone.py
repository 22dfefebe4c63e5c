"""The last few seconds that the microphone heard, and how loud they were."""

from collections.abc import Callable

import numpy as np

from narrator.speech.sound.ring import Ring
from narrator.speech.sound.samples import RATE, Resampler, Samples

# No live microphone is as quiet as the last bit of a 16-bit sample.
DEAD_PEAK = 1.5 / 32_768
METER_FLOOR_DB = -60.0
# The share of the meter's reading that is left after a block.
METER_DECAY = 0.9


class Microphone(Ring):
    """Its places run on across every reopening of the device."""

    def __init__(self, backlog_seconds: Callable[[], float] = lambda: 0.0) -> None:
        super().__init__()
        self._backlog_seconds = backlog_seconds
        # The place of the last block that was not dead silence.
        self.last_alive: int | None = None
        self.level = 0.0

    @property
    def now(self) -> int:
        """The place that what is sounding in the room at this moment will have, once it has come in."""
        return self.place + round(self._backlog_seconds() * RATE)

    def receiver(self, rate: int) -> Callable[[Samples], None]:
        resampler = Resampler(rate)
        return lambda block: self.add(resampler.convert(block))

    def add(self, samples: Samples) -> None:
        if not len(samples):
            return
        super().add(samples)
        peak = float(np.abs(samples).max())
        if peak > DEAD_PEAK:
            self.last_alive = self.place
        loudness = 1 - 20 * np.log10(max(peak, 1e-9)) / METER_FLOOR_DB
        self.level = min(1.0, max(float(loudness), self.level * METER_DECAY))
