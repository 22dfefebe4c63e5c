"""A room in numbers, round the real mixer and microphone. It runs as fast as it can be computed."""

import numpy as np
import soxr

from narrator.speech.listener import Listener
from narrator.speech.notices import NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.sound.clock import Clock
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.mixer import BLOCK_SECONDS, Mixer
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.synthesis_queue import LINE_PAUSE_SECONDS, never
from tests.speech.fakes import eventually

# The level of an answer at the microphone. Every other level is in decibels from it.
ANSWER_DBFS = -30
# The mixer's blocks in one step of the simulation.
STEP = 4


def levelled(sound, db=0):
    """By its louder half, since the pauses in it say nothing of how loud it is."""
    powers = np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return sound * 10 ** ((ANSWER_DBFS + db) / 20) / np.sqrt(powers[powers >= np.median(powers)].mean())


def convolved(sound, response):
    length = len(sound) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[:length]


def room_response(random, reverberation, direct_db):
    """A direct sound `direct_db` above that from the walls, through a small speaker or a cheap microphone."""
    time = np.arange(int(reverberation * RATE)) / RATE
    response = random.standard_normal(len(time)) * 10 ** (-3 * time / reverberation) * (time > 0.003)
    response[random.integers(50, 400, 4)] *= 6
    response /= np.linalg.norm(response)
    response[0] = 10 ** (direct_db / 20)
    colour = np.interp(np.arange(33), [0, 1, 4, 10, 20, 32], [0, *random.uniform(0.5, 1.5, 4), 0.3])
    response = convolved(response, np.roll(np.fft.irfft(colour), 32))
    return response / np.linalg.norm(response)


class Room:
    """`echo_db` is the narrator's level at the microphone, or None for a speakerphone that cancels it."""

    def __init__(self, seed, echo_db, reverberation=(0.25, 0.7), overdrive=(0.1, 1.0), noise_db=-35):
        self.random = random = np.random.default_rng(seed)
        # The microphone's sound is held back for this many seconds, as by a sound server on a busy machine.
        self.backlog, self._held_back = 0, np.zeros(0, np.float32)
        self.microphone = Microphone(lambda: len(self._held_back) / RATE)
        self.mixer = Mixer(clock=lambda: self.microphone.now)
        self.reverberation = random.uniform(*reverberation)
        self.gain = 0 if echo_db is None else 10 ** ((ANSWER_DBFS + echo_db - clips.SPEECH_DBFS - 3) / 20)
        self.delay = int(random.uniform(0.05, 0.45) * RATE)
        self.move_speaker()
        self.muted = False
        self.seconds = self.seconds_of_sound = 0.0
        self._overdrive = random.uniform(*overdrive)
        self._noise = 10 ** ((ANSWER_DBFS + noise_db) / 20)
        self._speaker = soxr.ResampleStream(clips.RATE, RATE * (1 + random.uniform(-100e-6, 100e-6)), 1)
        # The sound that is on its way to the microphone.
        self._coming = np.zeros(0)

    def move_speaker(self):
        self._response = room_response(self.random, self.reverberation, self.random.uniform(0, 12))

    def someone_says(self, sound, after=0.0, db=0):
        response = room_response(self.random, self.reverberation, self.random.uniform(0, 6))
        self._add(levelled(convolved(sound, response), db), int(after * RATE))

    def wait(self, seconds):
        end = self.microphone.place + seconds * RATE
        while self.microphone.place < end:
            self.step()

    def step(self):
        played = np.concatenate([self.mixer.next_block() for _ in range(STEP)])
        played = self._speaker.resample_chunk(np.tanh(played * self._overdrive) / np.float32(self._overdrive))
        self._add(self.gain * convolved(played, self._response) if played.any() else played, self.delay)
        heard, self._coming = np.split(self._coming, [len(played)])
        heard = (heard + self.random.normal(0, self._noise, len(heard))).astype(np.float32)
        waiting = np.concatenate([self._held_back, heard])
        heard, self._held_back = np.split(waiting, [max(0, len(waiting) - self.backlog * RATE)])
        self.microphone.add(heard * (not self.muted))
        self.seconds += STEP * BLOCK_SECONDS
        self.seconds_of_sound += STEP * BLOCK_SECONDS * (np.abs(played).max(initial=0) > 0.01)

    def _add(self, sound, at):
        self._coming = np.pad(self._coming, (0, max(0, at + len(sound) - len(self._coming))))
        self._coming[at : at + len(sound)] += sound


class SimulatedRoom(Room):
    """With a listener in it, for tests that give the sound of each line and want to act while it plays."""

    def __init__(self, ears, *arguments, **options):
        super().__init__(*arguments, **options)
        self.listener = Listener(self.microphone, NoticeQueue(), self.mixer.played, Clock())
        self.listener.load(lambda: ears)
        eventually(lambda: self.listener._ears)

    def say(self, speech, listening_for=None, during=lambda: None):
        """As `Audio.say` does. Returns whether the line was said to its end."""
        self.listener.begin_line(listening_for)
        self.mixer.say(clips.silence(LINE_PAUSE_SECONDS))
        self.mixer.say(speech)
        while self.mixer.speaking and not self.listener.early:
            self.step()
            during()
            self.listener.listen_during_line()
        finished = not self.mixer.speaking
        self.mixer.hush()
        self.step()
        return finished

    def listen(self, expected, seconds):
        """As `Audio.listen` does, but it passes over talk."""
        heard, end = self.listener.take_early(), self.microphone.place + seconds * RATE
        while not (heard and heard.value) and self.microphone.place < end:
            self.step()
            for _ in range(3):
                heard = self.listener.listen(expected, self.mixer.last_words, 0, never)
                if heard and heard.value:
                    break
        return heard if heard and heard.value else None
