"""How soon a prepared reply follows an answer, and the memory that speaking and hearing take. Linux only.

tests/audio/virtual-room.sh .venv/bin/python -m bench.replies
tests/audio/virtual-room.sh taskset -c 0 .venv/bin/python -m bench.replies
"""

import os
import statistics
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from narrator.speech.downloads import models_folder
from narrator.speech.expected import Expected
from narrator.speech.room import Room, VoiceSpec, open_room
from narrator.speech.sentences import SPLIT_ANYWHERE_OVER
from narrator.story.language import load_language
from tests.audio import audience

ANSWERS = [*range(1, 11)] * 2
QUESTION, REPLY = ["Who has the most votes?"], ["Thank you."]
# The longest piece that is ever synthesised whole, which is what sets Piper's peak.
LONGEST = ("the baker found the door standing open and a chair on its side " * 2)[:SPLIT_ANYWHERE_OVER]


def reply_seconds(room: Room, expected: Expected, answer: int) -> float | None:
    """From the answer's last sound at the microphone to the reply's first at the speaker."""
    room.say(QUESTION)
    speaking = threading.Timer(0.4, audience.play, [audience.phrase(str(answer), "allison")])
    with audience.Recording("mic") as microphone, audience.Recording() as speaker:
        speaking.start()
        heard = room.listen(expected, 10)
        room.say(REPLY)
    speaking.join()
    if heard is None or heard.value != str(answer):
        return None
    ended = microphone.sound_times()[-1]
    return min(when for when in speaker.sound_times() if when > ended) - ended


def megabytes(field: str) -> list[int]:
    """Of this process, and of the synthesiser's."""
    children = [
        pid for task in Path("/proc/self/task").glob("*/children") for pid in task.read_text().split()
    ]
    lines = [
        line for pid in ["self", *children] for line in Path(f"/proc/{pid}/status").read_text().split("\n")
    ]
    return [int(line.split()[1]) * 1024 // 10**6 for line in lines if line.startswith(field)]


def main() -> None:
    language = load_language("en")
    numbers = {seat: language.number_forms(seat) for seat in range(1, 11)}
    expected = Expected(
        "en",
        answers={str(seat): forms for seat, forms in numbers.items()},
        commands=language.commands,
        wake_words=language.wake_words,
        lead_ins=language.lead_ins,
        tails=language.tails,
        numbers=numbers,
        decoys=language.decoys,
    )
    spec = VoiceSpec("piper", "en_US-john-medium", "en", night_sound="city")
    with closing(open_room(spec, ears="whisper")) as room:
        room.night_sound(True)
        room.prepare([QUESTION, REPLY, [LONGEST]], wait=True)
        room.night_sound(False)
        time.sleep(2)
        waits = [wait for answer in ANSWERS if (wait := reply_seconds(room, expected, answer))]
        print(f"understood: {len(waits)} of {len(ANSWERS)}")
        print(f"answer to reply: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")
        for name, field in (("peak", "VmHWM"), ("final", "VmRSS")):
            sizes = megabytes(field)
            print(f"{name} memory: {sum(sizes)} MB ({' + '.join(map(str, sizes))})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty_cache:
        os.environ.update(NARRATOR_MODELS=str(models_folder()), XDG_CACHE_HOME=empty_cache)
        main()
