"""Keeps a speaker and a microphone open, and reopens them when they vanish and come back."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import devices
from narrator.speech.sound.clock import Clock
from narrator.speech.sound.devices import Device, Handler, Kind, NoSoundCard, Stream
from narrator.speech.sound.microphone import Microphone
from narrator.speech.sound.mixer import Mixer

CHECK_SECONDS = 0.25
# A device that moves no block for this many checks is gone. Counted, so that a laptop's sleep is no loss.
STALLED_CHECKS = 8
# Looking for a device closes the other one for a moment, so it is done sparingly.
SEARCH_SECONDS = 2.0
# Bluetooth devices take a while to deliver their first block.
FIRST_BLOCK_SECONDS = 3.0
# A speakerphone that was just plugged in may listen before it can speak. It is tried this many times more.
SPEAKERPHONE_RETRIES = 3
OPEN_SECONDS = 20.0
CLOSE_SECONDS = 3.0


class _Connection:
    """The speaker or the microphone, across every loss and reopening."""

    def __init__(self, kind: Kind, name: str | None, handler: Handler) -> None:
        self.kind, self.name, self.handler = kind, name, handler
        self.stream: Stream | None = None
        self.trouble = f"The {kind} doesn't answer: plug it in again."
        # Unlike `stream`, this stays true while the device is closed for a search.
        self.present = False
        self.losses = 0
        self._blocks_seen = 0
        self._stalls = 0

    def open(self, candidates: Callable[[], list[Device]]) -> bool:
        try:
            stream = devices.open_stream(self.kind, self.name, candidates(), self.handler)
        except NoSoundCard as error:
            self.trouble = str(error)
            return False
        except devices.portaudio().PortAudioError:
            return False
        self.stream, self._stalls = stream, 0
        deadline = time.monotonic() + FIRST_BLOCK_SECONDS
        while not stream.blocks and time.monotonic() < deadline:
            time.sleep(0.005)
        if not stream.blocks:
            self.close()
        return self.stream is not None

    @property
    def device(self) -> Device | None:
        return stream.device if (stream := self.stream) else None

    def has_stalled(self) -> bool:
        if self.stream is None:
            return False
        self._stalls = self._stalls + 1 if self.stream.blocks == self._blocks_seen else 0
        self._blocks_seen = self.stream.blocks
        return self._stalls >= STALLED_CHECKS

    def close(self) -> None:
        stream, self.stream = self.stream, None
        if stream:
            stream.close()


class SoundCard:
    """Only its own thread calls PortAudio, which can hang when a device is pulled out."""

    def __init__(
        self, notices: NoticeQueue, speaker: str | None, microphone: str | None, listens: bool
    ) -> None:
        self._library = devices.portaudio()
        self.clock = Clock()
        self.microphone = Microphone(self._backlog_seconds)
        self.mixer = Mixer(clock=lambda: self.microphone.now)
        self.output = _Connection("speaker", speaker, self.mixer.player)
        self.input = _Connection("microphone", microphone, self.microphone.receiver)
        self._ports = [self.output, self.input] if listens else [self.output]
        self._notices = notices
        self._best_speaker: Device | None = None
        self._had_speakerphone = False
        self._retries = 0
        self._tried = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="sound card", daemon=True)

    def open(self, wait: bool) -> None:
        """Raises NoSoundCard if there is no speaker, unless told to wait for one."""
        self._thread.start()
        self._tried.wait(OPEN_SECONDS)
        while wait and not self.output.present:
            time.sleep(CHECK_SECONDS)
        if not self.output.present:
            raise NoSoundCard(self.output.trouble)

    @property
    def output_latency(self) -> float:
        return stream.latency if (stream := self.output.stream) else 0.0

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(CLOSE_SECONDS)
        if self._thread.is_alive():
            # PortAudio is stuck, and its clean-up at exit would keep the program from ending.
            atexit.unregister(self._library._exit_handler)

    def _backlog_seconds(self) -> float:
        return stream.backlog.seconds if (stream := self.input.stream) and stream.backlog else 0.0

    def _watch(self) -> None:
        self._connect(first=True)
        self._tried.set()
        searched = time.monotonic()
        while not self._closing.wait(CHECK_SECONDS):
            due = time.monotonic() - searched >= SEARCH_SECONDS and not self._is_speaking
            stalled = [port for port in self._ports if port.has_stalled()]
            for port in stalled:
                port.losses += 1
            if stalled or (due and self._should_search()):
                self._connect()
            if stalled or due:
                searched = time.monotonic()
        for port in self._ports:
            port.close()

    @property
    def _is_speaking(self) -> bool:
        return self.output.present and self.mixer.speaking

    def _should_search(self) -> bool:
        if not self.output.present:
            return True
        second_best = not self.output.name and self.output.device != self._best_speaker
        if second_best and self._retries < SPEAKERPHONE_RETRIES:
            self._retries += 1
            return True
        if microphone := self.input.device:
            return devices.hears_only_the_speaker(microphone)
        # A table that never had a microphone is playing typed, and its night sound must not stutter.
        return self.input in self._ports and not (self.mixer.night_on and not self.input.losses)

    def _speakers(self) -> list[Device]:
        # When a speakerphone is unplugged, what is left is an empty jack, where every line would be lost.
        if self._had_speakerphone and not self.output.name and not self._microphones():
            self._retries = 0
            return []
        found = devices.speakers(self.output.name, self.input.name)
        self._best_speaker = next(iter(found), None)
        return found

    def _microphones(self) -> list[Device]:
        return devices.microphones(self.input.name)

    def _connect(self, first: bool = False) -> None:
        if not first:
            time.sleep(2 * self.output_latency)  # Lets the end of a line out of the buffer.
            if self._is_speaking:
                self.output.losses += 1
            for port in self._ports:
                port.close()
            with suppress(self._library.PortAudioError):
                devices.rescan()
        candidates = {self.output: self._speakers, self.input: self._microphones}
        found = {port: port.open(candidates[port]) for port in self._ports}
        if (speaker := self.output.device) and (microphone := self.input.device):
            self._had_speakerphone = speaker.card is not None and speaker.card == microphone.card
        # Until a speaker has been found, nothing is announced: nobody could hear it.
        starting = not self.output.present and not self.output.losses
        if starting and not found[self.output]:
            return
        for port, present in reversed(found.items()):
            # Both sides of a speakerphone go at once, but one is seen to stall first.
            port.losses += port.present and not present
            if starting or present != port.present:
                self._announce(port, present, starting)
            port.present = present

    def _announce(self, port: _Connection, present: bool, first: bool) -> None:
        if port is self.output:
            if present and port.losses:
                self._notices.post(Notice.SPEAKER_BACK)
        elif not present:
            self.microphone.level = 0.0
            self._notices.withdraw(Notice.MICROPHONE_BACK)
            self._notices.post(Notice.NO_EARS if first else Notice.MICROPHONE_LOST, port.trouble)
        elif not first:
            self._notices.withdraw(Notice.MICROPHONE_LOST)
            if self._notices.reason(Notice.NO_EARS) == port.trouble:
                self._notices.withdraw(Notice.NO_EARS)
            self._notices.post(Notice.MICROPHONE_BACK)
