import json
import os
import subprocess
from contextlib import contextmanager

import pytest

from narrator.hosting.ports import (
    Answered,
    Asked,
    Ended,
    EndOfInput,
    Overheard,
    Said,
    Saved,
    Sayable,
    Status,
    Tick,
    Waiting,
    Wipe,
)
from narrator.script.steps import Signal
from tests.ui.puppet import puppet
from tests.ui.tmux import ROOT

GAME = (
    Status("Mafia", "Night 1", True, ()),
    Said("all", "night.falls", "Город \x1b[2J\x07засыпает.\u2028\x9b"),
    Waiting(12.0),
    Tick(3, 0.5, False),
    Asked((3,), "night.choose", ("1", "nobody"), role="doctor"),
    Answered((3,), "1"),
    Said((3, 4), "key.taken", "You chose Tom.", Signal.TAKEN),
    Wipe(),
    Sayable(("1", "2", "3", "4", "6", "nobody"), "narrator", ("pause",)),
    Asked("all", "vote", ("1", "2"), does="strike", seat=2),
    Overheard("two", True),
    Answered("all", "2"),
    Ended("town", ("town",)),
    Saved(),
)
PUBLIC_LOG = ["Город [2Jзасыпает. ", "  (1-4, 6, nobody)", "> 2"]


@contextmanager
def through_pipes(stdin=subprocess.DEVNULL, **options):
    processes = []
    # An old locale, in which Python's own output would refuse Russian.
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}

    def start(*command):
        pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(command, cwd=ROOT, env=environment, **pipes))

    with puppet(start, **options) as console:
        yield console, processes[0]
    processes[0].wait(30)


def printed(**options):
    with through_pipes(**options) as (console, process):
        console.show(*GAME)
        console.ask("chatter")
    output, errors = process.communicate()
    assert b"chatter from Python" in errors and b"chatter from C" in errors
    return output.decode().splitlines()


def test_json_is_exactly_the_documented_objects():
    lines = printed(json=True)
    assert lines[1] == '{"type": "wait", "seconds": 12}'
    assert [json.loads(line) for line in lines] == [
        {"type": "say", "to": "all", "cue": "night.falls", "text": GAME[1].text},
        {"type": "wait", "seconds": 12},
        {"type": "ask", "to": [3], "cue": "night.choose", "role": "doctor", "choices": ["1", "nobody"]},
        {"type": "answer", "to": [3], "value": "1"},
        {"type": "say", "to": [3, 4], "cue": "key.taken", "text": "You chose Tom."},
        {"type": "ask", "to": "all", "cue": "vote", "does": "strike", "seat": 2, "choices": ["1", "2"]},
        {"type": "answer", "to": "all", "value": "2"},
        {"type": "end", "winner": "town", "winners": ["town"]},
        {"type": "saved"},
    ]


def test_a_typed_game_marks_private_lines_with_their_seats():
    private = ["[seat 3] (1, nobody)", "[seat 3] > 1", "[seats 3, 4] You chose Tom."]
    assert printed(text=True) == [PUBLIC_LOG[0], *private, *PUBLIC_LOG[1:]]


def test_a_voice_games_log_holds_nothing_private():
    assert printed() == PUBLIC_LOG


def test_a_closed_pipe_ends_a_typed_game_once_and_quietly():
    with through_pipes(text=True, json=True) as (console, process):
        console.show(GAME[1])
        assert b"night.falls" in process.stdout.readline()
        process.stdout.close()
        assert console.show(GAME[1]) is EndOfInput
        assert [console.show(GAME[1]), console.show(Saved())] == [None, None]
    assert (process.returncode, process.stderr.read()) == (0, b"")


def test_a_voice_game_outlives_its_input_and_its_log():
    with through_pipes() as (console, process):
        process.stdout.close()
        assert [console.show(GAME[1]), console.read(0.05), console.ask("has_line")] == [None, None, False]
        assert not any(
            console.ask("get", name) for name in ("has_screen", "has_keys", "has_light", "scripted")
        )


@pytest.mark.parametrize("screen", [None, False])
def test_a_scripted_game_ends_with_its_input(screen):
    with through_pipes(subprocess.PIPE, text=True, screen=screen) as (console, process):
        process.stdin.write(b"5\n")
        process.stdin.close()
        assert [console.read(), console.read()] == ["5", EndOfInput]
        assert [console.ask("get", name) for name in ("has_screen", "has_keys", "scripted")] == [
            screen is None,
            True,
            True,
        ]
