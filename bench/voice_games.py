"""Whole games by voice in one process: how soon a reply follows an answer, and the memory used. Linux only.

tests/speech/virtual-room.sh .venv/bin/python -m bench.voice_games [GAMES] [--one-core] [--pace N] [--short]
"""

import argparse
import statistics
import sys
import tempfile
from bisect import bisect
from functools import partial
from pathlib import Path

from tests.speech.audience import Recording
from tests.whole_games.real_time_table import RealTimeTable
from tests.whole_games.table import FIVE_PLAYERS, fetch_models, five_players_answer, voice_flags

# With --json the command ends after a game. This is the same command, but it asks "same again?".
NARRATOR_FOR_AN_EVENING = """
from narrator.hosting import evening
from narrator.cli import main, play
play.Evening = lambda *arguments, **options: evening.Evening(*arguments, **options | {"one_game": False})
main.run()
"""
# Sounds closer together than this are one answer.
ANSWER_GAP_SECONDS = 1.0


def usage(pid: int) -> str:
    """Memory is the sum of the narrator's and the synthesiser's, so shared libraries count twice."""
    process = Path(f"/proc/{pid}")
    children = [child for task in process.glob("task/*/children") for child in task.read_text().split()]
    lines = [
        line for each in (pid, *children) for line in Path(f"/proc/{each}/status").read_text().split("\n")
    ]
    peak, now = (
        [int(line.split()[1]) * 1024 // 10**6 for line in lines if line.startswith(field)]
        for field in ("VmHWM", "VmRSS")
    )
    threads, files = (len(list((process / folder).iterdir())) for folder in ("task", "fd"))
    return f"peak {sum(peak)} MB {peak}, now {sum(now)} MB {now}, {threads} threads, {files} open files"


def reply_waits(microphone: Recording, speaker: Recording) -> list[float]:
    """From each answer's last sound at the microphone to the next sound at the speaker."""
    heard, said = microphone.sound_times(), speaker.sound_times()
    following = [*heard[1:], float("inf")]
    ends = [now for now, later in zip(heard, following, strict=True) if later - now > ANSWER_GAP_SECONDS]
    return [said[bisect(said, end)] - end for end in ends if end < said[-1]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=20)
    parser.add_argument("--pace", type=float, default=1.0, help="2 is quicker, but lowers the peak memory")
    parser.add_argument("--one-core", action="store_true", help="pin the narrator and its synthesiser")
    parser.add_argument("--short", action="store_true", help="the boss is voted out on the first day")
    args = parser.parse_args()
    fetch_models()
    pinned = ["taskset", "-c", "0"] if args.one_core else []
    command = [*pinned, sys.executable, "-c", NARRATOR_FOR_AN_EVENING, *FIVE_PLAYERS]
    with (
        tempfile.TemporaryDirectory() as empty,
        RealTimeTable(Path(empty), *command, *voice_flags(Path(empty), args.pace)) as table,
    ):
        for game in range(1, args.games + 1):
            with Recording("mic") as microphone, Recording() as speaker:
                table.play(otherwise=partial(five_players_answer, boss=1 if args.short else 3))
            waits = reply_waits(microphone, speaker)
            replies = f"median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s"
            print(f"game {game}: {len(waits)} replies, {replies}; {usage(table.process.pid)}", flush=True)
            # After a repeat there are more sounds than answers, and they can't be paired.
            if not table.repeats:
                pairs = zip(table.meant[-len(waits) :], waits, strict=False)
                print("  by answer:", ", ".join(f"{answer} {wait:.2f}" for answer, wait in pairs))
        print(f"{len(table.meant)} answers, with {table.repeats} repeats or confirmations")
        table.lines.clear()


if __name__ == "__main__":
    main()
