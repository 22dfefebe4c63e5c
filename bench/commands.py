"""The processor time of every command, with a small story and a large one.

python -m bench.commands [--beside CHECKOUT] [--only WORD]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from narrator.story.loading.library import find_story

HERE = Path(__file__).resolve().parent.parent
BARE_IMPORT = ["-c", "import argparse, yaml"]
# Input is empty, so a game ends at its first question. The last two need devices: only their start is timed.
COMMANDS = (
    "--help",
    "--text",
    "play --text",
    "play mine --text",
    "play mine --text --players 12",
    "recap --text",
    "check mine",
    "preview mine",
    "preview mine --all",
    "simulate mine --players 12 --games 1000",
    "print mine --players 12",
    "print mine --players 12 --secrets cards",
    "new other --from mine",
    "pack mine",
    "install gift.zip --replace",
    "hear --text --expect seat --story mine",
    "setup --help",
    "doctor --help",
)
SMALL = "extends: classic\ntitle: Mine\nlines:\n  night.falls: Hush, and close your eyes.\n"
VARIANTS, RESPELLINGS = 10, 500


def large_story() -> str:
    """Many lines of its own for every cue."""
    rows = [
        "extends: werewolf",
        "title: Mine",
        "respell:",
        *(f"  word{n}: sound" for n in range(RESPELLINGS)),
    ]
    rows.append("lines:")
    for key, wording in find_story("werewolf", None).lines.items():
        if "plot" in wording.cue.facts:
            continue
        texts = (f"{wording.variants[0].written} Take {n}." for n in range(VARIANTS))
        rows += [f"  {key}:", *(f"    - {json.dumps(text)}" for text in texts)]
    return "\n".join(rows) + "\n"


class Desk:
    """A user's folders, with one story of their own and one finished game of it."""

    def __init__(self, checkout: Path, folder: Path, story: str) -> None:
        self._folder, self._stories = folder, folder / "home" / "stories"
        self._variables = {
            **os.environ,
            "PYTHONPATH": str(checkout),
            "NARRATOR_HOME": str(folder / "home"),
            "XDG_CACHE_HOME": str(folder / "cache"),
            # An installed copy has its bytecode.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
        }
        self._stories.mkdir(parents=True)
        (self._stories / "mine.yaml").write_text(story, encoding="utf-8")
        (folder / "gift.yaml").write_text(story, encoding="utf-8")
        self.seconds(["-m", "narrator", "pack", "gift.yaml"])
        self._finish_a_game()
        self._own = set(folder.rglob("*"))

    def seconds(self, arguments: list[str]) -> float:
        with self._start(arguments, subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            _, status, used = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"`python {' '.join(arguments)}` failed in {self._variables['PYTHONPATH']}.")
        return used.ru_utime + used.ru_stime

    def tidy(self) -> None:
        """Otherwise the next command would find an unfinished game, or one more story."""
        for path in set((self._folder / "home").rglob("*")) - self._own:
            if path.is_file():
                path.unlink()

    def _finish_a_game(self) -> None:
        dice = random.Random(1)
        play = [
            "-m",
            "narrator",
            "play",
            "mine",
            "--players",
            "12",
            "--secrets",
            "keypad",
            "--text",
            "--json",
        ]
        with self._start(play, subprocess.PIPE) as game:
            for line in map(json.loads, game.stdout):
                if line["type"] == "ask":
                    print(dice.choice(line["choices"]), file=game.stdin, flush=True)
        (self._folder / "home" / "memory.json").unlink(missing_ok=True)

    def _start(self, arguments: list[str], ends: int, **options: int) -> subprocess.Popen:
        command, place = [sys.executable, *arguments], {"cwd": self._folder, "env": self._variables}
        return subprocess.Popen(command, stdin=ends, stdout=ends, text=True, **place, **options)


def least_ms(desks: list[Desk], arguments: list[str], runs: int) -> list[float]:
    """The desks take turns, so that a busy spell falls on all alike."""
    times: list[list[float]] = [[] for _ in desks]
    for _ in range(runs):
        for desk, own in zip(desks, times, strict=True):
            own.append(1000 * desk.seconds(arguments))
            desk.tidy()
    return [min(own) for own in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="another checkout, to time with the small story")
    parser.add_argument("--only", default="", help="just the commands that hold this")
    parser.add_argument("--runs", type=int, default=3, help="the least of so many is shown")
    args = parser.parse_args()
    columns = {"small": (HERE, SMALL), "large": (HERE, large_story())}
    columns |= {"beside": (args.beside.resolve(), SMALL)} if args.beside else {}
    with tempfile.TemporaryDirectory() as scratch:
        desks = [Desk(checkout, Path(scratch, name), story) for name, (checkout, story) in columns.items()]
        print(f"{'Milliseconds':42}", *(f"{name:>7}" for name in columns))
        timed = {BARE_IMPORT[1]: BARE_IMPORT}
        timed |= {
            command: ["-m", "narrator", *command.split()] for command in COMMANDS if args.only in command
        }
        for name, arguments in timed.items():
            print(f"{name:42}", *(f"{ms:7.0f}" for ms in least_ms(desks, arguments, args.runs)), flush=True)


if __name__ == "__main__":
    main()
