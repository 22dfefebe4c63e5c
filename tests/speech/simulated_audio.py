"""The real audio, recogniser and voice on simulated time, which passes only while the narrator waits.

However long the processor takes to hear or to synthesise, the room stands still, so a run always goes the
same way.
"""

import atexit
import functools
import json
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from narrator.speech.audio import Audio
from narrator.speech.speaking import synthesis_queue, synthesisers
from narrator.speech.speaking.cache import cache_folder
from narrator.speech.speaking.synthesisers import Piper
from narrator.speech.speaking.voices import fetch_piper_voice
from tests.speech.simulated_room import Room

# Shared by all tests and runs, since a line always sounds the same.
SPEECH = cache_folder().with_name("test-speech")


class SimulatedCard(Room):
    """A sound card and its clock. `meanwhile` is called whenever time has passed."""

    output_latency = 0.0

    def __init__(self, seed=1, echo_db=-6, reverberation=(0.2, 0.3), noise_db=-40):
        super().__init__(seed, echo_db, reverberation, noise_db=noise_db)
        self.clock = self
        self.meanwhile = lambda: None
        stream = SimpleNamespace(device=SimpleNamespace(name="simulated"), rate=16_000)
        self.output = SimpleNamespace(kind="speaker", present=True, losses=0, stream=stream)
        self.input = SimpleNamespace(kind="microphone", present=True, losses=0, stream=stream)
        self.microphone.wait_for = self._wait_for_sound

    def open(self, wait):
        pass

    def close(self):
        pass

    def now(self):
        return self.seconds

    def sleep(self, seconds):
        end = self.seconds + seconds
        while self.seconds < end:
            self.step()

    def step(self):
        super().step()
        self.meanwhile()

    def _wait_for_sound(self, place, seconds):
        if self.microphone.place < place and seconds:
            self.step()
        return self.microphone.place >= place


class SteadyPiper(Piper):
    """Piper with none of the randomness by which it says a line a little differently each time."""

    def __init__(self, spec, models):
        super().__init__(spec, models)
        self.identity += " steady"

    def warm_up(self):
        pass

    def _start(self):
        self._model = steady_model(fetch_piper_voice(self._spec.voice, None, self._models))
        # Saving memory doubles the time that a line takes.
        with patch.dict(
            synthesisers._LOW_MEMORY, MALLOC_MMAP_THRESHOLD_=str(2**25), MALLOC_TOP_PAD_=str(2**27)
        ):
            super()._start()


@functools.cache
def steady_model(real):
    model = Path(tempfile.mkdtemp()) / real.name
    atexit.register(shutil.rmtree, model.parent)
    model.symlink_to(real)
    settings = json.loads(Path(f"{real}.json").read_bytes())
    settings["inference"] |= {"noise_scale": 0, "noise_w": 0}
    Path(f"{model}.json").write_text(json.dumps(settings))
    return model


class SimulatedAudio(Audio):
    def __init__(self, *arguments, pace=None, **options):
        """`pace` takes the place of the voice's own."""
        self._pace = pace
        super().__init__(*arguments, **options)

    def use_voice(self, spec):
        spec = replace(spec, pace=self._pace or spec.pace)
        with patch.multiple(synthesis_queue, Piper=SteadyPiper, cache_folder=lambda: SPEECH):
            super().use_voice(spec)
        if loading := self._listener._loading:
            loading.join()

    def prepare(self, lines, wait=False):
        """A line takes no time to make, so only those that are said are made."""
