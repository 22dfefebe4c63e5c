"""Makes training samples: some words, or none, in a new room with new talk around them each time."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from narrator.speech.sound.samples import RATE
from training import rooms
from training.hesitations import SOUNDS, Hesitations
from training.hints import Hints
from training.recordings import NUMBERS, Clip, words_of
from training.rooms import Random, Sound, one_of
from training.sentences import Sentences
from training.splicing import Splicer
from training.voice_changes import FADE, drawn_out, faded, faster, other_mouth

SHARES = {
    "read": 0.14,
    "transcribed": 0.03,
    "spliced": 0.14,
    "synthetic": 0.23,
    "single words": 0.18,
    "numbers": 0.10,
    "hesitation": 0.10,
    "nothing": 0.04,
    "scrap": 0.04,
}
# So many of the short samples are drawled, or else drawling would be the mark of a hesitation.
DRAWLED = 0.25
# So many of them come after a hesitation.
AFTER_HESITATING = 0.05
# So many of the voices are put in a measured room, and the rest in a made-up one.
MEASURED = 0.2
SHORTEST_RUN, LONGEST = int(0.28 * RATE), 8 * RATE
# Sound before the sample begins, whose reverberation reaches into it.
RUN_UP = RATE // 2


class Sample(NamedTuple):
    sound: Sound
    text: str
    # Names and rare words for the prompt. Most of them are not said.
    hints: tuple[str, ...]


class Speech(NamedTuple):
    real: Sequence[Clip]
    # Real speech whose text is a model's.
    transcribed: Sequence[Clip]
    synthetic: Sequence[Clip]
    # The responses of real rooms.
    rooms: Sequence[Sound] = ()


class Samples:
    def __init__(self, speech: Speech, sentences: Sentences, seed: int) -> None:
        real, transcribed, self._synthetic, self._measured = speech
        self._sentences = sentences
        aligned = [clip for clip in (*real, *transcribed) if clip.phones]
        self._splicer, self._hesitations = Splicer(aligned), Hesitations(aligned)
        self._talk = [clip for clip in (*real, *transcribed) if len(clip.sound) > 4 * RATE]
        self._conversation = [clip for clip in self._talk if not clip.words and len(clip.sound) > 25 * RATE]
        several = [clip for clip in real if len(clip.words) > 1]
        self._numbers = [clip for clip in several if _share(clip, NUMBERS) >= 0.4]
        self._read = [clip for clip in several if _share(clip, NUMBERS) < 0.4]
        self._transcribed = [clip for clip in transcribed if clip.words] or self._read
        self._singles = [clip for clip in real if len(clip.words) == 1]
        # A word with many recordings comes up only a little more often than one with few.
        counts = Counter(clip.words for clip in self._singles)
        answers = NUMBERS | {"yes", "no"}
        shares = [(1 + (clip.words[0] in answers)) * counts[clip.words] ** -0.7 for clip in self._singles]
        self._single_shares = np.divide(shares, sum(shares))
        self._hints = Hints(self._read, sentences, seed)

    def draw(self, random: Random) -> Sample:
        kind = random.choice(list(SHARES), p=list(SHARES.values()))
        if kind in ("nothing", "scrap"):
            sound = self._nothing(random) if kind == "nothing" else self._scrap(random)
            return Sample(sound, "", self._hints.draw(random, ()))
        while True:
            voice, words = self._voice(random, kind)
            if not words:
                continue
            if kind != "hesitation" and len(words) == 1:
                voice, words = self._thought_over(random, voice, words)
            spread = 0.2 if kind == "synthetic" else 0.13
            voice = faster(voice, np.exp(random.uniform(-spread, spread)))
            if random.random() < 0.6:
                voice = other_mouth(random, voice, 0.08)
            if RATE // 10 < len(voice) < LONGEST - RATE:
                break
        sound = self._in_a_room(random, voice)
        return Sample(sound, " ".join(words).lower(), self._hints.draw(random, words))

    def _thought_over(
        self, random: Random, voice: Sound, words: tuple[str, ...]
    ) -> tuple[Sound, tuple[str, ...]]:
        if random.random() < DRAWLED:
            voice = drawn_out(voice, random.triangular(1, 1.1, 2.2))
        if random.random() < AFTER_HESITATING:
            sound, first = self._hesitations.say(random)
            if first and first[0] in SOUNDS:
                sound = sound * (rooms.level(voice) / rooms.level(sound) * random.uniform(0.4, 1))
                gap = np.zeros(random.integers(RATE * 2 // 5), np.float32)
                return np.concatenate([sound, gap, voice]), (*first, *words)
        return voice, words

    def _voice(self, random: Random, kind: str) -> tuple[Sound, tuple[str, ...]]:
        if kind == "hesitation":
            return self._hesitations.say(random)
        if kind == "synthetic":
            clip = one_of(random, self._synthetic)
            return clip.sound, clip.words
        if kind == "spliced":
            text = self._sentences.draw(int(random.integers(2**32)))
            return self._splicer.say(random, text), words_of(text)
        if kind == "single words":
            clip = self._singles[random.choice(len(self._singles), p=self._single_shares)]
            start, stop = clip.times[0]
            return clip.sound[max(0, start - RATE // 8) : stop + RATE // 8], clip.words
        while True:
            if kind == "numbers":
                clip, count = one_of(random, self._numbers), one_of(random, (1, 1, 1, 2, 2, 3, 4))
            elif kind == "transcribed":
                clip, count = one_of(random, self._transcribed), int(random.integers(1, 9))
            elif random.random() < 0.65:
                clip, count = one_of(random, self._read), one_of(random, (1, 1, 1, 2, 2, 3, 4))
            else:
                clip, count = one_of(random, self._read), int(random.integers(5, 15))
            sound, words = _run(random, clip, count)
            # The shortest words come up as hesitations, and nobody says a lone letter.
            spelled = all(len(word) == 1 for word in words)
            if len(sound) > SHORTEST_RUN and not (spelled and (count < 3 or random.random() < 0.6)):
                return sound, words

    def _in_a_room(self, random: Random, voice: Sound) -> Sound:
        # The margins vary as the stretch finder's do, which in a loud room takes in talk on either side.
        before, after = (
            int(RATE * (random.uniform(0.05, 0.4) if random.random() < close else random.uniform(0, 1.2)))
            for close in (0.75, 0.88)
        )
        before = min(before, (LONGEST - len(voice)) // 2)
        sound = np.pad(voice, (before, after + RATE // 20))[:LONGEST]
        reverberation = _reverberation(random)
        if near := random.random() < 0.22:
            direct_db = random.uniform(8, 50)
        else:
            direct_db = random.uniform(-8, 6) - 10 * np.log10(reverberation / 0.25)
        response = rooms.room_response(random, reverberation, direct_db)
        if self._measured and random.random() < MEASURED:
            response = one_of(random, self._measured)
        sound = rooms.convolved(sound, response)
        sound /= rooms.level(sound[before : before + len(voice)])
        if random.random() < (0.3 if near else 0.85):
            below_db = random.triangular(4, 10, 30)
            talkers = random.integers(1 if below_db > 8 else 3, 7)
            sound += self._background(random, len(sound), int(talkers), reverberation) * rooms.gain(-below_db)
        if random.random() < 0.08:
            sound += rooms.clatter(random, len(sound)) * rooms.gain(random.uniform(-20, 3))
        sound += rooms.noise(random, len(sound)) * rooms.gain(-random.triangular(8, 45, 70))
        return rooms.microphone(random, sound)

    def _nothing(self, random: Random) -> Sound:
        """A single far voice's sentence is not among these: it can't be told from a far answer."""
        length = int(RATE * (0.6 + min(random.exponential(1.0), 6)))
        sound = rooms.noise(random, length) * rooms.gain(-random.uniform(10, 60))
        if random.random() < 0.8:
            sound += self._background(random, length, int(random.integers(3, 8)), _reverberation(random))
        else:
            response = rooms.room_response(random, _reverberation(random), random.uniform(-10, 10))
            sound += rooms.convolved(rooms.clatter(random, length), response)
        return rooms.microphone(random, sound)

    def _scrap(self, random: Random) -> Sound:
        """The loudest syllable or two of talk that runs on, which is what the stretch finder picks out."""
        length, reverberation = 3 * RATE, _reverberation(random)
        sound = self._background(random, length, int(random.integers(2, 7)), reverberation)
        if random.random() < 0.6:
            sound *= rooms.gain(-random.uniform(3, 25))
            sound += self._background(random, length, 1, reverberation, random.uniform(-10, 8))
        before = int(RATE * random.uniform(0.2, 0.55 if random.random() < 0.6 else 1.1))
        after = int(RATE * random.uniform(0.27, 0.55))
        powers = np.square(sound[before : length - after])
        peak = int(uniform_filter1d(powers, RATE // 12).argmax())
        sound = sound[peak : peak + before + after]
        sound += rooms.noise(random, len(sound)) * rooms.gain(-random.triangular(8, 45, 70))
        return rooms.microphone(random, sound)

    def _background(
        self,
        random: Random,
        length: int,
        talkers: int,
        reverberation: float,
        direct_db: float | None = None,
    ) -> Sound:
        pools = [self._talk] * 3 + [self._conversation or self._talk, self._synthetic]
        if direct_db is not None:
            # A near voice must be one that runs on, and not one that says single words or numbers.
            pools = [self._read, self._read, self._transcribed, self._conversation or self._read]
        sources = [one_of(random, one_of(random, pools)).sound for _ in range(talkers)]
        dry = rooms.talk(random, sources, length + RUN_UP, 5)
        direct_db = random.uniform(-16, -2) if direct_db is None else direct_db
        response = rooms.room_response(random, reverberation, direct_db)
        sound = rooms.convolved(dry, response)[RUN_UP:]
        return sound / max(rooms.level(sound), 0.3 * rooms.level(dry))


def _run(random: Random, clip: Clip, count: int) -> tuple[Sound, tuple[str, ...]]:
    first = int(random.integers(max(1, len(clip.words) - count + 1)))
    times = clip.times[first : first + count]
    sound = faded(clip.sound[max(0, times[0][0] - FADE) : times[-1][1] + FADE])
    return sound, clip.words[first : first + count]


def _reverberation(random: Random) -> float:
    return float(random.uniform(0.2, 0.8) if random.random() < 0.62 else random.uniform(0.8, 1.9))


def _share(clip: Clip, words: set[str]) -> float:
    return sum(word in words for word in clip.words) / len(clip.words)
