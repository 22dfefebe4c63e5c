"""Writes lines to a sound file, through the same mixer as a game and with no sound card."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

import soundfile

from narrator.errors import BadInput
from narrator.speech.downloads import Progress
from narrator.speech.notices import Notice, NoticeQueue
from narrator.speech.sound import clips
from narrator.speech.sound.mixer import Mixer
from narrator.speech.sound.night_sounds import night_loop
from narrator.speech.speaking.parts import Part
from narrator.speech.speaking.synthesis_queue import LINE_PAUSE_SECONDS, open_synthesis
from narrator.speech.speaking.synthesisers import SynthesisFailed
from narrator.speech.speaking.voices import VoiceSpec
from narrator.whole_files import replacing

FORMATS = (".wav", ".flac", ".ogg", ".mp3")


def render(
    spec: VoiceSpec,
    lines: Iterable[Sequence[Part]],
    path: Path,
    *,
    night: bool = False,
    progress: Progress | None = None,
    models: Path | None = None,
) -> list[str]:
    """The file's ending chooses its format. Returns warnings, such as that another voice had to be used."""
    if path.suffix.lower() not in FORMATS:
        raise BadInput(
            f"Can't tell what kind of sound {path} should be: end its name with {', '.join(FORMATS)}."
        )
    lines = list(lines)
    mixer = Mixer()
    if night and spec.night_sound:
        mixer.night(night_loop(spec.night_sound))
    notices = NoticeQueue()
    try:
        with (
            replacing(path) as partial,
            soundfile.SoundFile(partial, "w", clips.RATE, 1) as file,
            closing(open_synthesis(spec, notices, progress, models)) as synthesis,
        ):
            for done, line in enumerate(lines, 1):
                for clip in (*synthesis.perform(line), clips.silence(LINE_PAUSE_SECONDS)):
                    mixer.say(clip)
                while mixer.speaking:
                    file.write(mixer.next_block())
                if progress:
                    progress(path.name, done, len(lines))
            if Notice.NO_VOICE in (posted := notices.collect()):
                raise SynthesisFailed(notices.reason(Notice.NO_VOICE))
    except (OSError, soundfile.SoundFileError) as error:
        raise BadInput(f"Can't write {path}: choose a folder that exists and has room.") from error
    return [notices.reason(notice) for notice in posted]
