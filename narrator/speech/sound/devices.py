"""Finds PortAudio's devices by name, and opens them in a format that they accept."""

import ctypes
import functools
import os
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from narrator.errors import NarratorError
from narrator.speech.sound import clips, samples
from narrator.speech.sound.backlog import Backlog

# Tried in turn when a device refuses the rate that it calls its own.
SPARE_RATES = (48_000, 44_100, 32_000, 16_000, 8_000)
# Some speakerphones, such as Jabra's 410 and 510, accept other rates and then play them far too fast.
SAFEST_SPEAKER_RATE = 48_000
# The names under which ALSA offers a sound server's default devices.
SERVER_DEVICES = ("default", "pulse", "pipewire")
BLOCK_SECONDS = 0.02
# More buffer rides out a busy processor. The speaker's delays every reply.
BUFFER_SECONDS = {"speaker": 0.06, "microphone": 0.3}
# ALSA hands over a buffer in so many parts. With its usual four, a microphone's sound would wait up to 0.1 s.
BUFFER_PARTS = {"speaker": 4, "microphone": 8}
_LEVEL_SETTING = {"darwin": "System Settings > Sound > Input", "win32": "Settings > System > Sound > Input"}
_PERMISSION = {
    "darwin": "allow your terminal in System Settings > Privacy & Security > Microphone",
    "win32": "allow desktop apps in Settings > Privacy & security > Microphone",
}

Kind: TypeAlias = Literal["speaker", "microphone"]
# Given the rate, makes the function that fills or takes each block.
Handler: TypeAlias = Callable[[int], Callable[[Any], None]]


class NoSoundCard(NarratorError):
    """PortAudio or a device is missing."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    rate: int
    channels: int
    is_default: bool

    @property
    def card(self) -> str | None:
        """The number of its ALSA card, if it is one with no sound server in front of it."""
        return match[1] if (match := re.search(r"\(hw:(\d+)", self.name)) else None


def level_setting() -> str:
    return _LEVEL_SETTING.get(sys.platform, "alsamixer, F4")


def silent_microphone() -> str:
    """A program that may not use the microphone can be given silence, with no error."""
    allow = f"{_PERMISSION[sys.platform]}, " if sys.platform in _PERMISSION else ""
    return f"The microphone sends only silence: {allow}unmute it, or choose another with --microphone."


def hears_only_the_speaker(microphone: Device) -> bool:
    """When its last microphone is unplugged, a sound server sends a copy of the speaker's sound instead."""
    defaults = _server_defaults(microphone)
    return defaults.get(b"Source") == defaults.get(b"Sink", b"") + b".monitor"


def _server_defaults(device: Device) -> dict[bytes, bytes]:
    """Empty unless a sound server is behind the device."""
    if device.name not in SERVER_DEVICES:
        return {}
    try:
        info = subprocess.run(
            ["pactl", "info"], capture_output=True, timeout=2, env=os.environ | {"LC_ALL": "C"}, check=False
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(re.findall(rb"^Default (Sink|Source): (.+)$", info, re.MULTILINE))


def portaudio() -> Any:
    if sys.platform == "linux":
        _prepare_alsa()
    try:
        import sounddevice
    except Exception as error:  # OSError with no library, and PortAudio's own error if it can't start.
        raise NoSoundCard(
            "PortAudio can't be loaded, so there is no sound: run `sudo apt install libportaudio2`."
        ) from error
    return sounddevice


@functools.cache
def _prepare_alsa() -> None:
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        return
    # ALSA reports every hiccup on standard error, across the game's display. Any harmless C function will
    # do as its handler. A Python one would crash if it were called during exit.
    alsa.snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    # PortAudio aborts the whole program, without a word, if ALSA's configuration defines no device.
    if (
        alsa.snd_config_update() < 0
        or alsa.snd_config_search(ctypes.c_void_p.in_dll(alsa, "snd_config"), b"pcm", None) < 0
    ):
        raise NoSoundCard(
            "ALSA's configuration names no sound device: unset ALSA_CONFIG_PATH or reinstall libasound2-data."
        )


def _divide_next_buffer(parts: int) -> None:
    # sounddevice doesn't offer this call, and a PortAudio without ALSA doesn't have it.
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libportaudio.so.2").PaAlsa_SetNumPeriods(parts)


def rescan() -> None:
    """PortAudio lists devices only as it starts. Every stream must be closed first."""
    library = portaudio()
    if library._initialized:
        library._terminate()
    library._initialize()


def list_devices(kind: Kind) -> list[Device]:
    library = portaudio()
    side, column = ("output", 1) if kind == "speaker" else ("input", 0)
    default = library.default.device[column]
    return [
        Device(index, info["name"], round(info["default_samplerate"]), channels, index == default)
        for index, info in enumerate(library.query_devices())
        if (channels := info[f"max_{side}_channels"])
    ]


def microphones(name: str | None) -> list[Device]:
    """The devices to try, best first."""
    devices = list_devices("microphone")
    usual = sorted((each for each in devices if each.is_default or each.card), key=lambda d: not d.is_default)
    return [each for each in (_named(devices, name) if name else usual) if not hears_only_the_speaker(each)]


def speakers(name: str | None, microphone: str | None) -> list[Device]:
    """The devices to try, best first. `microphone` is the name that was asked for."""
    devices = list_devices("speaker")
    if name:
        return _named(devices, name)
    default = [device for device in devices if device.is_default]
    if any(device.is_default and not device.card for device in list_devices("microphone")):
        return default
    # With no sound server a Pi's default is HDMI or the jack, but its user means the speakerphone.
    cards = [device.card for device in microphones(microphone)[:1] if device.card]
    return [device for device in devices if device.card in cards] + default


def _named(devices: list[Device], name: str) -> list[Device]:
    named = [device for device in devices if name.casefold() in device.name.casefold()]
    return sorted(named, key=lambda device: device.name.casefold() != name.casefold())


class Stream:
    """An open device. Blocks move on PortAudio's own thread, so no read or write can hang ours."""

    def __init__(self, kind: Kind, device: Device, rate: int, channels: int, handler: Handler) -> None:
        library = portaudio()
        self.device, self.rate = device, rate
        self.blocks = 0
        self.backlog = Backlog() if kind == "microphone" else None
        self._handle = handler(rate)
        _divide_next_buffer(BUFFER_PARTS[kind])
        self._stream = (library.OutputStream if kind == "speaker" else library.InputStream)(
            device=device.index,
            samplerate=rate,
            channels=channels,
            dtype="float32",
            blocksize=round(rate * BLOCK_SECONDS),
            latency=BUFFER_SECONDS[kind],
            callback=self._on_block,
        )
        try:
            self._stream.start()
        except library.PortAudioError:
            self._stream.close()
            raise
        self.latency = float(self._stream.latency)

    def _on_block(self, block: Any, frames: int, times: Any, _status: Any) -> None:
        self._handle(block)
        if self.backlog:
            self.backlog.note_block(frames / self.rate, times)
        self.blocks += 1

    def close(self) -> None:
        self._stream.abort()
        self._stream.close()


def _best_rate(kind: Kind, device: Device) -> int:
    # A sound server converts the rate in any case, and converting it twice delays every reply. Bare ALSA
    # would convert it too, but so crudely that hiss folds into the voice.
    if _server_defaults(device):
        return clips.RATE if kind == "speaker" else samples.RATE
    return SAFEST_SPEAKER_RATE if kind == "speaker" and device.card else device.rate


def open_stream(kind: Kind, name: str | None, found: list[Device], handler: Handler) -> Stream:
    library = portaudio()
    for device in found:
        for rate in dict.fromkeys((_best_rate(kind, device), device.rate, *SPARE_RATES)):
            for channels in dict.fromkeys((min(device.channels, 2), 1, device.channels)):
                with suppress(library.PortAudioError):
                    return Stream(kind, device, rate, channels, handler)
    if found:
        allow = (
            f"{_PERMISSION[sys.platform]}, " if kind == "microphone" and sys.platform in _PERMISSION else ""
        )
        raise NoSoundCard(
            f"The {kind} {found[0].name!r} won't open: {allow}close whatever else is using it, "
            "or choose another from the list that `narrator doctor` shows."
        )
    others = ", ".join(repr(device.name) for device in list_devices(kind))
    if name and others:
        raise NoSoundCard(f"No {kind} has {name!r} in its name: plug it in, or choose one of {others}.")
    raise NoSoundCard(f"No {kind} was found: plug one in.")
