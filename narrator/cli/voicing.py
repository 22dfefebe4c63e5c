"""Hands a story's voice and lines to the speech package, which knows nothing of stories."""

from narrator.speech.parts import Part, Silence
from narrator.speech.voices import VoiceSpec
from narrator.story.story import Story
from narrator.story.teller import Line, Pause, Sound
from narrator.story.voices import VoiceProfile


def voice_spec(story: Story, chosen: VoiceProfile | None = None) -> VoiceSpec:
    """`chosen` takes the place of the story's own voice."""
    profile = chosen or story.voice
    night = profile.night_sound or story.voice.night_sound
    return VoiceSpec(
        profile.engine, profile.voice, story.language.code, profile.pace, None if night == "none" else night
    )


def spoken_parts(line: Line) -> list[Part]:
    return [
        Silence(part.seconds) if isinstance(part, Pause) else part.path if isinstance(part, Sound) else part
        for part in line.parts
    ]
