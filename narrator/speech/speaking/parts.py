"""The pieces that a spoken line is made of."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias


@dataclass(frozen=True)
class Silence:
    seconds: float


@dataclass(frozen=True)
class OtherVoice:
    text: str
    # Its name among the `others` of the narrator's VoiceSpec.
    voice: str


@dataclass(frozen=True)
class RecordedSpeech:
    path: Path


@dataclass(frozen=True)
class BuiltInSound:
    name: str


# A str is text for the narrator's voice, and a Path is a sound effect.
Part: TypeAlias = str | OtherVoice | RecordedSpeech | BuiltInSound | Silence | Path
