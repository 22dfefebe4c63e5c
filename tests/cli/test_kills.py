"""Kills at random moments."""

import json
import random
import threading
import time
from contextlib import suppress

import pytest

from narrator.script.playthrough import Entry
from narrator.storage.journal_format import read_journal
from tests.cli.command import front_end, narrator, sensible_answer

pytestmark = pytest.mark.slow

GAMES = [
    "classic --players 11",
    "forest --players 9 --host",
    "classic --players 9 --secrets keypad --rule reveal=none",
    "sport --secrets keypad",
    "forest --players 12 --secrets codes",
]


def play_until_killed(arguments, dice):
    """Returns the answers that the narrator said it had taken, and whether the game ended first."""
    with front_end(arguments) as game:
        killer = threading.Timer(dice.uniform(0, 0.03), game.process.kill)
        if arguments == "play --resume" and dice.random() < 0.1:
            # Now and then it dies while it is starting, or reading the journal.
            time.sleep(dice.uniform(0, 0.5))
            game.process.kill()
        with suppress(BrokenPipeError, json.JSONDecodeError):
            while ask := game.next_ask():
                if killer.ident is None:
                    killer.start()
                game.answer(sensible_answer(ask, dice))
        killer.cancel()
        assert game.process.stderr.read() == ""
        with suppress(BrokenPipeError):
            game.process.stdin.close()
    taken, said, asked = [], None, None
    for line in game.seen:
        said = line["cue"] if line["type"] == "say" else said
        asked = line["cue"] if line["type"] == "ask" else asked
        # The table's word on a set of slips is stored as the set itself.
        if line["type"] == "answer" and said != "confirm.set":
            taken.append((asked, line["value"]))
    return taken, game.process.returncode == 0


@pytest.mark.parametrize("times", [20, pytest.param(200, marks=pytest.mark.soak)])
def test_after_every_kill_the_game_resumes_with_nothing_lost(times, own_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert narrator(f"print forest --players 12 --games {times // 10}").returncode == 0
    dice, kills, games = random.Random(1), 0, 0
    while kills < times:
        arguments, stored, closed = f"play {GAMES[games % len(GAMES)]}", [], False
        games += 1
        while not closed:
            taken, ended = play_until_killed(arguments, dice)
            kills += not ended
            contents = read_journal(own_home / "games" / f"{games:05}.jsonl")
            now = [(entry.ask, entry.value) for entry in contents.record if isinstance(entry, Entry)]
            assert now[: len(stored)] == stored and not contents.damaged
            new = [entry for entry in now[len(stored) :] if entry[1] and entry[0] != "codes.set"]
            # One more may be on disk than was acknowledged, but never fewer.
            assert taken == new[: len(taken)] and len(new) - len(taken) <= 1
            arguments, stored, closed = "play --resume", now, contents.closed
