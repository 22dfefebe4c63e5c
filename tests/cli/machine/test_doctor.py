"""`narrator doctor` in the virtual room, and in a simulated one."""

import re
import subprocess
import time
from functools import partial

import pytest

from tests.cli.machine.commands import NARRATOR, environment
from tests.speech import audience
from tests.speech.audience import RATE, in_room
from tests.whole_games.simulated_table import SimulatedTable


def doctor(folder, *arguments, answer=lambda number: None):
    """Its exit status and all that it printed. `answer` is called with each number that it asks for."""
    printed = ""
    with subprocess.Popen(
        [NARRATOR, "doctor", *arguments],
        env=environment(folder),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        while letter := process.stdout.read(1):
            printed += letter
            line = printed.rpartition("\n")[2]
            if line.startswith("Say ") and len(line) == 18:
                time.sleep(0.4)
                answer(line.split()[1])
    return process.returncode, printed


@in_room()
def test_real_devices_are_listed_and_pass(tmp_path):
    status, printed = doctor(tmp_path, answer=lambda number: audience.say(number, "allison"))
    assert status == 0, printed
    assert "default  (the default)" in printed
    assert "dB, after" in printed


@pytest.mark.slow
def test_a_good_room_passes_with_its_echo_measured(capsys):
    printed = ""

    def is_asking(number):
        nonlocal printed
        printed += capsys.readouterr().out
        return f"Say {number}" in printed

    with SimulatedTable("doctor") as table:
        table.room.delay = RATE // 5
        for number in ("5", "6", "11"):
            table.wait(60, until=partial(is_asking, number))
            table.speak(number, "allison")
        assert table.finish() == 0
    printed += capsys.readouterr().out
    for finding in ("heard 5", "heard 6", "heard 11"):
        assert finding in printed
    assert 150 < int(re.search(r"dB, after (\d+) ms", printed)[1]) < 300
    assert "clipped" not in printed


@pytest.mark.slow
def test_a_muted_microphone_fails_with_the_cure(capsys):
    with SimulatedTable("doctor") as table:
        table.room.muted = True
        assert table.finish() == 1
    assert "unmute it" in capsys.readouterr().out


@in_room()
def test_a_microphone_that_is_not_there_fails_with_the_names_of_those_that_are(tmp_path):
    status, printed = doctor(tmp_path, "--microphone", "Jabra")
    assert status == 1
    assert "No microphone has 'Jabra' in its name: plug it in, or choose one of 'audience'" in printed


@pytest.mark.slow
def test_no_speaker_fails_with_the_cure(tmp_path):
    status, printed = doctor(tmp_path, "--speaker", "no such speaker")
    assert status == 1
    assert "No speaker" in printed
    assert "Traceback" not in printed


@pytest.mark.slow
@pytest.mark.parametrize("configuration", ["/dev/null", "/nowhere"])
def test_an_empty_alsa_configuration_is_a_sentence_and_not_an_abort(configuration, tmp_path, monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", configuration)
    status, printed = doctor(tmp_path)
    assert (status, printed.count("ALSA_CONFIG_PATH")) == (1, 1)
