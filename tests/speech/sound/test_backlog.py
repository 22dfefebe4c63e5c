"""How far behind a microphone is, from what PortAudio says of each block."""

from types import SimpleNamespace

import pytest

from narrator.speech.sound import backlog
from narrator.speech.sound.backlog import BURST_SECONDS, Backlog


@pytest.mark.parametrize(
    ("arrivals", "recorded", "behind"),
    [
        pytest.param([1, 2, 3], [1, 2, 3], 0, id="on time"),
        pytest.param([1, 4, 7], [1, 2, 3], 4, id="falling behind"),
        pytest.param([1, 4, 4, 4], [1, 2, 3, 4], 0, id="caught up"),
        pytest.param([1, 6, 7], [1, 6, 7], 0, id="sound was lost"),
        pytest.param([1, 2, 3], [0.5, 1.5, 2.5], 0, id="a steady delay"),
        pytest.param([1, 6, 7], [0, 0, 0], 0, id="no times"),
        pytest.param([1, 2, 3], [1, 1, 1], 0, id="times that stand still"),
    ],
)
def test_only_sound_that_is_still_waiting_counts(monkeypatch, arrivals, recorded, behind):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(backlog, "time", SimpleNamespace(monotonic=lambda: clock.now))
    measure = Backlog()
    assert measure.seconds == 0
    for clock.now, at in zip(arrivals, recorded, strict=True):
        measure.note_block(1, SimpleNamespace(currentTime=clock.now, inputBufferAdcTime=at))
    clock.now += BURST_SECONDS
    assert measure.seconds == pytest.approx(behind)
