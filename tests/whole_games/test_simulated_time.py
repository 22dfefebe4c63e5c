"""Simulated time is worth having only while nothing in a game reads the real clock."""

import time

import pytest

from narrator.speech.hearing.whisper.model import Model
from tests.speech import simulated_audio
from tests.whole_games.simulated_table import SimulatedTable
from tests.whole_games.table import FIVE_PLAYERS


def opening(home, monkeypatch):
    """Each line with its moment, through a reminder and an answer, and all that the microphone last heard."""
    monkeypatch.setenv("NARRATOR_HOME", str(home))
    with SimulatedTable(*FIVE_PLAYERS) as table:
        moments = [(table.next_question(), table.room.seconds) for _ in range(2)]
        table.answer("no")
    microphone = table.room.microphone
    return moments, table.lines, microphone.between(0, microphone.place).tobytes()


@pytest.mark.slow
def test_a_slow_machine_with_nothing_synthesised_hears_the_very_same_game(tmp_path, monkeypatch):
    usual = opening(tmp_path / "usual", monkeypatch)
    encode = Model.encode
    monkeypatch.setattr(Model, "encode", lambda *arguments: time.sleep(0.3) or encode(*arguments))
    monkeypatch.setattr(simulated_audio, "SPEECH", tmp_path / "speech")
    assert opening(tmp_path / "slow", monkeypatch) == usual
