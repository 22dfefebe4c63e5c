"""Stand-ins for faults that a real sound card or synthesiser won't have on demand."""

import threading
import time
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np

from narrator.speech.expected import Heard
from narrator.speech.sound import clips
from narrator.speech.speaking.synthesisers import SynthesisFailed

# How much faster than real time the fake devices run.
SPEED = 10


@dataclass
class Card:
    name: str
    inputs: int = 0
    outputs: int = 0
    rates: tuple = (48_000,)
    claimed_rate: int = 48_000
    plugged_in: bool = True
    # It refuses to play this many times, as while it starts up.
    refusals: int = 0
    played_at: int | None = None
    hangs_on_close: bool = False
    # It is pulled out once it has played this many blocks with sound in them.
    loud_blocks_left: int = -1
    # What its microphone sends, as a steady level.
    level: float = 0.001
    played: list = field(default_factory=list)


class PortAudio:
    """Like the real one, it lists only the devices that were there when it started."""

    class PortAudioError(Exception):
        pass

    def __init__(self, *cards):
        self.cards = cards
        self.streams = []
        self.released = threading.Event()
        self._initialize()

    def _initialize(self):
        self._initialized = 1
        self._listed = [card for card in self.cards if card.plugged_in]
        self.default = SimpleNamespace(
            device=[
                next((index for index, card in enumerate(self._listed) if getattr(card, side)), -1)
                for side in ("inputs", "outputs")
            ]
        )

    def _terminate(self):
        assert not self.streams, "PortAudio crashes if it is restarted under an open stream"
        self._initialized = 0

    def _exit_handler(self):
        pass

    def query_devices(self):
        return [
            {
                "name": card.name,
                "default_samplerate": card.claimed_rate,
                "max_input_channels": card.inputs,
                "max_output_channels": card.outputs,
            }
            for card in self._listed
        ]

    def InputStream(self, **settings):
        return Stream(self, plays=False, **settings)

    def OutputStream(self, **settings):
        return Stream(self, plays=True, **settings)


class Stream:
    latency = 0.001

    def __init__(self, library, plays, device, samplerate, channels, blocksize, callback, **_):
        self.library, self.plays, self.callback = library, plays, callback
        self.card = library._listed[device]
        if not self.card.plugged_in or samplerate not in self.card.rates:
            raise library.PortAudioError("Invalid sample rate", -9997)
        if plays:
            self.card.refusals -= 1
            if self.card.refusals >= 0:
                raise library.PortAudioError("Device unavailable", -9985)
            self.card.played_at = samplerate
        self.shape, self.seconds = (blocksize, channels), blocksize / samplerate
        self.stopped = threading.Event()
        self.thread = threading.Thread(target=self.run, daemon=True)
        library.streams.append(self)

    def start(self):
        self.thread.start()

    def run(self):
        while self.card.plugged_in and not self.stopped.wait(self.seconds / SPEED):
            block = np.full(self.shape, self.card.level, np.float32)
            self.callback(block, len(block), SimpleNamespace(inputBufferAdcTime=0), None)
            if self.plays:
                self.card.played.append(block[:, 0])
                if np.abs(block).max() > 0.05:
                    self.card.loud_blocks_left -= 1
                    self.card.plugged_in &= self.card.loud_blocks_left != 0

    def abort(self):
        self.stopped.set()
        self.thread.join()
        if self.card.hangs_on_close:
            self.library.released.wait()

    def close(self):
        self.library.streams.remove(self)


class Hum:
    """A synthesiser that hums for a twentieth of a second a letter."""

    def __init__(self, identity="hum", works=True):
        self.identity, self.works = identity, works
        self.spoken = []
        self.may_speak = threading.Event()
        self.may_speak.set()

    def speak(self, text):
        self.spoken.append(text)
        self.may_speak.wait()
        if not self.works:
            raise SynthesisFailed(f"{self.identity} is broken.")
        return clips.from_samples(0.2 * np.sin(np.arange(len(text) * clips.RATE // 20) / 10))

    def warm_up(self):
        pass

    def close(self):
        self.may_speak.set()


class LoudIsYes:
    """Ears that keep all they are fed, and take anything loud for a yes."""

    in_speech = False

    def __init__(self):
        self.fed = []
        self.starts = 0

    def start(self, expected):
        self.starts += 1

    def feed(self, samples):
        self.fed.append(samples)
        return Heard("yes", sure=True) if np.abs(samples).max() > 0.3 else None


def eventually(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
