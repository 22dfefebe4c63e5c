"""Fetches every model that the stories need, and proves each by using it."""

import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.cli.wiring.voice_choice import chosen_voice, stories_to_offer, voice_spec
from narrator.errors import NarratorError
from narrator.hosting.dialogue.spoken_parts import spoken_parts
from narrator.recognisers import EarsName
from narrator.speech.downloads import Progress
from narrator.speech.hearing.loading import open_ears
from narrator.speech.hearing.models import VOSK_ENGLISH, fetch_ears, whisper_name
from narrator.speech.notices import NoticeQueue
from narrator.speech.speaking.synthesis_queue import open_synthesis, pieces_of
from narrator.speech.speaking.voices import VoiceSpec, fetch_piper_voice, has_piper_voice
from narrator.storage.settings import Settings
from narrator.story.authoring.samples import sample_lines
from narrator.story.catalogue import catalogue
from narrator.story.loading.languages import ENGLISH
from narrator.story.story import Story
from narrator.story.text import printable
from narrator.ui.progress import progress_bar

# What is said before a game begins, or when something breaks. A game prepares its own lines as it goes.
FIRST_WORDS = ("lobby.", "notice.", "game.")
# One line is enough to prove a voice.
PROOF = ("lobby.standby",)


def set_up_models(folder: Path, settings: Settings) -> bool:
    """Does all that it can, and says what it couldn't."""
    stories, voice, engine = stories_to_offer(settings), chosen_voice(settings), settings.ears
    jobs: dict[str, Callable[[Progress], None]] = {
        f"Hearing ({engine})": partial(_set_up_ears, engine, [each.language.code for each in stories], folder)
    }
    for story in stories:
        cues = FIRST_WORDS if story is stories[0] else PROOF
        spec, name = voice_spec(story, voice), f"The voice of {story.name}"
        is_foreign = story.language.code not in (ENGLISH, stories[0].language.code)
        if is_foreign and spec.engine == "piper" and not has_piper_voice(spec.voice, folder):
            # Most tables will never want it. It comes with that `language` setting, or with its first game.
            spec, name = replace(spec, engine="system", voice=""), f"The spare voice of {story.name}"
        jobs[printable(name)] = partial(_set_up_voice, story, spec, cues, folder)
    complete = True
    for name, job in jobs.items():
        try:
            with progress_bar() as progress:
                job(progress)
            print(f"{name}: ready.", flush=True)
        except NarratorError as error:
            print(f"{name}: {error}", file=sys.stderr)
            complete = False
    return complete


def _set_up_ears(engine: EarsName, languages: Sequence[str], folder: Path, progress: Progress) -> None:
    if engine == "vosk":
        models = {VOSK_ENGLISH.name.removesuffix(".zip"): languages[0]}
    else:
        models = {whisper_name(language): language for language in reversed(languages)}
    for name, language in models.items():
        _make_anew(folder / name, engine, language, progress)


def _make_anew(made: Path, engine: EarsName, language: str, progress: Progress) -> None:
    """What we unpacked has no checksum, so it is made anew from the download, which has."""
    folder, old = made.parent, made.with_name(f"{made.name}.old")
    shutil.rmtree(old, ignore_errors=True)
    with suppress(OSError):  # It isn't there yet, or the folder is read-only.
        made.rename(old)
    try:
        fetch_ears(engine, language, progress, folder)
    finally:
        if old.exists() and not made.exists():
            old.rename(made)
    shutil.rmtree(old, ignore_errors=True)
    open_ears(engine, language, progress, folder)


def _set_up_voice(
    story: Story, spec: VoiceSpec, cues: Sequence[str], folder: Path, progress: Progress
) -> None:
    if spec.engine == "piper":
        fetch_piper_voice(spec.voice, progress, folder)
    fixed = {name for name, cue in catalogue().items() if name.startswith(tuple(cues)) and not cue.facts}
    pieces = pieces_of(spoken_parts(line) for key, line in sample_lines(story) if key in fixed)
    board = NoticeQueue()
    with closing(open_synthesis(spec, board, progress, folder)) as synthesis:
        for done, piece in enumerate(pieces, 1):
            synthesis.prepare([piece], wait=True)
            progress(f"Preparing {printable(story.name)}", done, len(pieces))
    if notices := board.collect():
        raise NarratorError(board.reason(notices[0]))
