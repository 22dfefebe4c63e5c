"""A story's line as the speech package takes it, which knows nothing of stories."""

from narrator.speech.speaking.parts import BuiltInSound, OtherVoice, Part, RecordedSpeech, Silence
from narrator.story.teller import Effect, InVoice, Line, Pause, Recording, Sound


def spoken_parts(line: Line) -> list[Part]:
    return list(map(_spoken_part, line.parts))


def _spoken_part(part: str | InVoice | Pause | Sound | Effect) -> Part:
    match part:
        case InVoice(text, voice):
            return OtherVoice(text, voice)
        case Pause(seconds):
            return Silence(seconds)
        case Recording(path):
            return RecordedSpeech(path)
        case Effect(name):
            return BuiltInSound(name)
        case Sound(path):
            return path
    return part
