"""Makes real voices hesitate: "um", "uh", "aaand".

Read speech has none of that, and a model that has never heard "uh" by itself takes it for "eight".
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from narrator.speech.sound.samples import RATE
from training.recordings import Clip
from training.rooms import Random, Sound, one_of
from training.voice_changes import drawn_out, faded

# Each is cut out of words that have these speech sounds in a row: "um" out of "come".
SOUNDS = {
    "um": ("AH M", "AH M", "AH M", "ER M", "EH M", "AA M"),
    "uh": ("AH", "AH", "ER", "EH"),
    "ah": ("AA", "AE"),
    "oh": ("OW",),
    "mm": ("M", "N"),
    "ha": ("HH AE", "HH AA", "HH AH"),
}
SHARES = {"um": 0.38, "uh": 0.24, "ah": 0.08, "oh": 0.08, "mm": 0.14, "ha": 0.08}
# Words that people linger on while they think. "To" and "for" are left out, since they are also numbers.
LINGERED_ON = (
    "and and and but so well the a i it that if or we you they he she my like then in on at of was is"
)
# A sound that was any shorter is slurred.
SHORTEST = int(0.09 * RATE)


class Hesitations:
    def __init__(self, clips: Sequence[Clip]) -> None:
        self._takes: dict[str, list[Sound]] = defaultdict(list)
        wanted = {*LINGERED_ON.split(), *(sounds for ways in SOUNDS.values() for sounds in ways)}
        for clip in clips:
            for word, phones in zip(clip.words, clip.phones, strict=True):
                runs = [phones[at : at + n] for n in (1, 2) for at in range(len(phones) - n + 1)]
                for name, run in [(word, phones), *((" ".join(p.name for p in run), run) for run in runs)]:
                    if name in wanted and run[-1].stop - run[0].start >= SHORTEST * len(run) ** 0.7:
                        self._takes[name].append(clip.sound[run[0].start : run[-1].stop])

    def say(self, random: Random) -> tuple[Sound, tuple[str, ...]]:
        """No words, if the recordings lack the sounds of the one that was drawn."""
        if is_word := random.random() < 0.45:
            word = name = one_of(random, LINGERED_ON.split())
        else:
            word = str(random.choice(list(SHARES), p=list(SHARES.values())))
            name = one_of(random, SOUNDS[word])
        if not (takes := self._takes.get(name)):
            return np.zeros(0, np.float32), ()
        sound = one_of(random, takes)
        if word == "ha":
            laughs = range(random.integers(2, 6))
            gap = (0, random.integers(RATE // 15))
            return np.concatenate([np.pad(faded(sound), gap) * 0.85**n for n in laughs]), (word, word)
        seconds = random.triangular(0.1, 0.2, 0.7) if is_word else random.triangular(0.2, 0.4, 0.9)
        sound = drawn_out(sound, np.clip(seconds * RATE / len(sound), 1, 5))
        return faded(sound * np.linspace(1, random.uniform(0.3, 1), len(sound), dtype=np.float32)), (word,)
