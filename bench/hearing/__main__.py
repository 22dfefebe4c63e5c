"""Measures hearing on speakers and voices that were left out of training, and prints Markdown tables."""

import argparse
import csv
import itertools
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bench.hearing import talk, voices, words
from bench.hearing.baselines import PocketSphinx, StockWhisper
from bench.hearing.rooms import ANSWERS, ROOMS, Speakers
from bench.hearing.scoring import COLUMNS, OTHER_WORD, TALK, figures, heading, hear, row, share
from narrator.cli.hear import expectation
from narrator.errors import NarratorError
from narrator.speech.hearing.loading import open_ears
from narrator.speech.hearing.models import fetch_ears
from narrator.speech.sound.samples import RATE
from narrator.story.loading.library import find_story
from training.recordings import left_out

SEATS = 10
# From how many seats each answer is said.
TAKES = 3
# Of talk in each room. With 100, the share that draws a question can be out by five points.
SCRAPS = 500
TALK_SECONDS, SPEECHES = 600, 20
# How far above the talk a command is said, in decibels, and how many times.
SAID_UP, TIMES = (6, 10, 14), 30
SENTENCES = Path(__file__).parents[1] / "sentences" / "held_out.tsv"
PLAYERS = "Ann,Bo,Maria,Chen,Tom,Priya,Luis,Zoe,Omar,Kate"
# No name is in the seat whose number it sounds like.
LIKE_NUMBERS = "Kate,Thor,Juan,Evan,Drew,Clive,Nina,Dee,Trix,Ben"


def kind_of(label):
    return "yes-no" if label in ("yes", "no") else "seat"


def expected(kind):
    return expectation(kind, find_story("classic", None), (None,) * SEATS)


def hear_labelled(labels, *flags):
    heard = {}
    for kind in dict.fromkeys(map(kind_of, labels.values())):
        files = [file for file, label in labels.items() if kind_of(label) == kind]
        heard |= hear(["--expect", kind, *flags], files)
    return heard


class Bench:
    def __init__(self, args, scratch):
        self._args, self._scratch, self._numbers = args, scratch, itertools.count()
        self._speakers = Speakers(args.folder, args.speakers)
        self._voices = voices.SYNTHETIC if args.speakers == "score" else voices.TRAINED_ON

    def rooms(self):
        heading("room", "answers", *COLUMNS)
        for room in ROOMS:
            labels = self._clips(room, TAKES, SCRAPS)
            answers = sum(label not in (TALK, OTHER_WORD) for label in labels.values())
            row(room, answers, *figures(hear_labelled(labels), labels))

    def children(self):
        """Digits, cut out of the strings that the left-out children read."""
        digits = list(self._speakers.digits("children/"))[:: self._args.every]
        heading("children", "answers", *COLUMNS[:3])
        for room in ("close", "table", "party"):
            labels = {
                self._file(self._speakers.placed(sound, room, f"{number}-{take}")): ANSWERS[word]
                for number, (word, sound) in enumerate(digits)
                for take in range(TAKES if ROOMS[room] else 1)
            }
            row(room, len(labels), *figures(hear_labelled(labels), labels)[:3])

    def recorded(self):
        """Ready-made rooms, of which a file's name is WORD-SPEAKER."""
        heading("recorded room", "clips", *COLUMNS)
        for room in sorted(self._args.recorded.glob("*/")) if self._args.recorded else ():
            files = [
                f for f in room.glob("*/*") if left_out().get(f.stem.split("-")[1]) == self._args.speakers
            ]
            labels = {file: file.parent.name for file in files}
            row(room.name, len(files), *figures(hear_labelled(labels), labels))

    def baselines(self):
        labels = dict(list(self._clips("table", 1).items())[::2])
        heading("recogniser (table)", "clips", *COLUMNS)
        row("narrator", len(labels), *figures(hear_labelled(labels), labels))
        questions = {kind: expected(kind) for kind in ("seat", "yes-no")}
        for baseline in (StockWhisper(self._scratch), PocketSphinx()):
            heard = {file: baseline.hear(file, questions[kind_of(label)]) for file, label in labels.items()}
            row(baseline.name, len(labels), *figures(heard, labels))
        try:
            fetch_ears("vosk", "en", download=False)
        except NarratorError:
            print("\nThere is no English Vosk model here, so Vosk is not measured.")
        else:
            row("narrator, Vosk", len(labels), *figures(hear_labelled(labels, "--ears", "vosk"), labels))

    def stray_words(self):
        """The non-answers again, at the question that has the fewest answers to tell them from."""
        heading("at a yes-or-no question", "clips", "taken as sure", "asked about")
        for room in ("table", "party"):
            labels = self._clips(room, 1)
            for kind in (OTHER_WORD, TALK):
                results = hear(["--expect", "yes-no"], [f for f in labels if labels[f] == kind]).values()
                row(
                    f"{room}, {kind}",
                    len(results),
                    share(r.sure for r in results),
                    share(r.near_miss for r in results),
                )

    def names(self):
        labels = {file: label for file, label in self._clips("table", TAKES).items() if label.isdigit()}
        heading("numbers at a table of", "clips", *COLUMNS[:3])
        for players in (PLAYERS, LIKE_NUMBERS):
            row(players, len(labels), *figures(hear_labelled(labels, "--players", players), labels)[:3])

    def words(self):
        heading("words", "clips", *COLUMNS[:3], "refusals sure", "refusals asked about", COLUMNS[-1])
        for group in words.groups(self._voices):
            labels = {self._file(voices.in_quiet(sound)): answer or TALK for _, answer, sound in group.clips}
            row(group.title, len(labels), *figures(hear(group.flags, labels), labels))

    def sentences(self):
        lines = [line for line in self._args.sentences.read_text("utf-8").splitlines() if line[:1] != "#"]
        rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        kinds, labels, heard = defaultdict(list), {}, {}
        for line, voice in list(zip(rows, itertools.cycle(self._voices)))[:: self._args.every]:
            file = self._file(voices.in_quiet(voices.speak(line["said"], voice)))
            labels[file] = TALK if line["answer"] == "-" else line["answer"]
            kinds[line["expect"]].append(file)
        heading("sentences", "clips", *COLUMNS)
        for kind, files in kinds.items():
            heard |= (some := hear(["--expect", kind, "--players", PLAYERS], files))
            row(kind, len(files), *figures(some, labels))
        row("all", len(labels), *figures(heard, labels))

    def microphones(self):
        clips = list(self._speakers.clips("table", 1))[:: 2 * self._args.every]
        heading("microphone (table)", "clips", *COLUMNS)
        for name, record in voices.MICROPHONES.items():
            labels = {self._file(*record(sound)): label for _, label, sound in clips}
            row(name, len(labels), *figures(hear_labelled(labels), labels))

    def discussion(self):
        every = self._args.every
        sound = talk.continuous(self._speakers, self._voices, TALK_SECONDS // every)
        ears = open_ears("whisper", "en")
        ears.start(expected("command"))
        began = time.process_time()
        heard = [ears.feed(sound[at : at + RATE // 10]) for at in range(0, len(sound), RATE // 10)]
        busy = (time.process_time() - began) / (len(sound) / RATE)
        heading("continuous talk", "result")
        row(f"commands obeyed in {len(sound) // RATE} s", sum(result.sure for result in heard if result))
        row("commands asked about", sum(result.near_miss for result in heard if result))
        row("share of one core", f"{busy:.1%}")
        for db in SAID_UP:
            scenes = talk.commands_over(sound, self._voices, db, TIMES // every)
            row(f"a command {db} dB above it: right, sure, wrong", ", ".join(self._scenes("command", scenes)))
        scenes = talk.speeches(self._speakers, self._voices, SPEECHES // every)
        row("a nomination in a speech: right, sure, wrong", ", ".join(self._scenes("speech", scenes)))

    def _scenes(self, kind, scenes):
        labels = {self._file(sound): label for sound, label in scenes}
        return figures(hear(["--expect", kind], labels), labels)[:3]

    def _clips(self, room, *counts):
        clips = list(self._speakers.clips(room, *counts))[:: self._args.every]
        return {self._file(sound): label for _, label, sound in clips}

    def _file(self, sound, rate=RATE):
        return voices.write(self._scratch / "clips" / f"{next(self._numbers)}.wav", sound, rate)


PARTS = [name for name in vars(Bench) if not name.startswith("_")]


def main():
    parser = argparse.ArgumentParser("python -m bench.hearing", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="the training folder, with its index.tsv")
    add("--recorded", type=Path, metavar="FOLDER", help="more rooms, as ROOM/ANSWER/WORD-SPEAKER.flac")
    add("--speakers", choices=("score", "tune"), default="score", help="make every choice with `tune` alone")
    add("--sentences", type=Path, default=SENTENCES, metavar="FILE")
    add("--only", choices=PARTS, action="append", help="may be repeated")
    add("--every", type=int, default=1, metavar="N", help="use one clip in N")
    args = parser.parse_args()
    for part in args.only or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            getattr(Bench(args, Path(scratch)), part)()


if __name__ == "__main__":
    main()
