"""Answers spoken over the narrator, and narration that must give none, in simulated rooms.

    python -m bench.echo answers FOLDER --echo -12 0
    python -m bench.echo narration --echo 6 --minutes 30

FOLDER holds dry recordings as FOLDER/ANSWER/clip.flac, where ANSWER is 1 to 9, yes or no, and talk.
"""

import argparse
import itertools
import time
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np

from narrator.speech.hearing.loading import open_ears
from narrator.speech.notices import NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.sound.samples import RATE, read_blocks
from narrator.speech.speaking.synthesis_queue import open_synthesis
from narrator.speech.speaking.voices import VoiceSpec
from tests.speech.audience import phrase
from tests.speech.hearing.questions import question
from tests.speech.simulated_room import SimulatedRoom

OPENING = "The sun comes up over the town, and one door stays shut. You have some talking to do."
# Each is full of words that would be answers or commands if anybody else said them.
QUESTIONS = {
    "seat": [
        "Who has the most votes? Say a number, such as three, or seven. Or say nobody.",
        "Five, it is your turn. Whom do you accuse? Two. Four. Six. Eight. Nine. All are still here.",
        "Number one has spoken. Which seat is next? To take a break, say: narrator, pause.",
    ],
    "yes-no": [
        "Was that five? Please say yes, or no. Yes. No. Either will do.",
        "Shall we begin the night? Say yes. If somebody is not ready, say no.",
    ],
}
ANSWERS_A_ROOM = 6
ROOMS = {
    "usual": {},
    "bare": {"reverberation": (1.2, 1.5)},
    "distorting": {"overdrive": (3, 6)},
}


def narrator_voice(name):
    lines = [OPENING, *itertools.chain(*QUESTIONS.values())]
    if name.startswith("flite:"):
        return {line: clips.tidy_speech(clips.from_samples(phrase(line, name[6:]), RATE)) for line in lines}
    with closing(open_synthesis(VoiceSpec("piper", name, "en"), NoticeQueue())) as synthesis:
        return {line: np.concatenate(list(synthesis.perform([line]))) for line in lines}


def read(path):
    sound = np.concatenate(list(read_blocks(path)))
    audible = np.flatnonzero(np.abs(sound) > 0.03 * np.abs(sound).max())
    return sound[max(0, audible[0] - RATE // 10) : audible[-1] + RATE // 10]


def recordings(args, folders):
    """Speakers are parted by their names, which end the files' names."""
    paths = [path for folder in folders for path in sorted((args.folder / folder).glob("*.flac"))]
    paths = [path for path in paths if zlib.crc32(path.stem.split("-")[-1].encode()) % 2 != args.tuning]
    return [paths[index] for index in np.random.default_rng(0).permutation(len(paths))[: args.count]]


def new_room(args, ears, voice, number, echo_db):
    ears.forget_room()
    room = SimulatedRoom(ears, [args.tuning, number], echo_db, **ROOMS[args.rooms])
    room.say(voice[OPENING])
    return room


def answers(args, ears, voice, echo_db):
    """Each begins between one second into the question and its last half second. With --talk, none is one."""
    tally = Counter()
    paths = recordings(args, ["talk"] if args.talk else [*"123456789", "yes", "no"])
    for index, path in enumerate(paths):
        if index % ANSWERS_A_ROOM == 0:
            room = new_room(args, ears, voice, index, echo_db)
            room.wait(60)  # A discussion, in which the clocks drift apart.
        kind = "yes-no" if path.parent.name in ("yes", "no") else "seat"
        line, expected = voice[QUESTIONS[kind][index % len(QUESTIONS[kind])]], question(kind)
        if args.chatter is not None:
            for other in room.random.choice(recordings(args, ["talk"]), 12):
                room.someone_says(read(other), after=room.random.uniform(0, 10), db=args.chatter - 4)
        start = room.random.uniform(1, len(line) / clips.RATE - 0.5)
        room.someone_says(read(path), after=0.4 + room.delay / RATE + start)
        tally["cut short"] += not room.say(line, expected)
        heard = room.listen(expected, 2.5)
        if heard is None:
            tally["nothing"] += 1
        else:
            verdict = "right" if heard.value == path.parent.name else "wrong"
            tally[verdict if heard.sure else f"{verdict} but unsure"] += 1
        room.wait(room.random.uniform(1.5, 6))
    return f"{len(paths)} clips: {dict(sorted(tally.items()))}"


def narration(args, ears, voice, echo_db):
    """With --mishaps, about every ten seconds sound is dropped, or the speaker is moved or turned."""
    tally = Counter()
    lines = [(voice[line], question(kind)) for kind, texts in QUESTIONS.items() for line in texts]

    def mishap():
        if args.mishaps and room.random.random() < 0.008:
            tally["mishaps"] += 1
            match room.random.integers(3):
                case 0:
                    room.delay = int(np.clip(room.delay + room.random.normal(0, 1500), 500, RATE))
                case 1:
                    room.move_speaker()
                case 2:
                    room.gain = usual_gain * 10 ** room.random.uniform(-0.5, 0.3)

    for number in itertools.count(1000):
        room = new_room(args, ears, voice, number, echo_db)
        usual_gain = room.gain
        for line, expected in lines * 2:
            room.say(line, expected, during=mishap)
            tally["lines"] += 1
            tally["listening at the end"] += room.listener._canceller.gate.works
            tally["seconds"] += len(line) // clips.RATE
            tally["false answers"] += room.listen(expected, 1.5) is not None
            tally["taken for talk"] += getattr(ears, "talking", False)
        if tally["seconds"] >= 60 * args.minutes:
            return dict(tally)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["answers", "narration"])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--echo", type=float, nargs="+", default=[0], help="decibels above an answer")
    parser.add_argument("--rooms", choices=ROOMS, default="usual")
    parser.add_argument("--voice", default="en_US-john-medium", help="a Piper voice, or flite:NAME")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--minutes", type=float, default=30)
    parser.add_argument("--talk", action="store_true")
    parser.add_argument("--chatter", type=float, help="talk round the answers, in decibels above one")
    parser.add_argument("--mishaps", action="store_true")
    parser.add_argument("--tuning", action="store_true", help="use the other half of the speakers and rooms")
    args = parser.parse_args()
    ears, voice = open_ears("whisper", "en"), narrator_voice(args.voice)
    for echo_db in args.echo:
        began = time.process_time()
        result = {"answers": answers, "narration": narration}[args.measure](args, ears, voice, echo_db)
        print(f"{echo_db:+.0f} dB: {result} ({time.process_time() - began:.0f} s of processor)", flush=True)


if __name__ == "__main__":
    main()
