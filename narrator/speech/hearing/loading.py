"""Fetches a recogniser's model, and opens ears with it."""

from pathlib import Path

from narrator.errors import NarratorError
from narrator.recognisers import EarsName
from narrator.speech.downloads import Progress
from narrator.speech.hearing.confidence import fitted
from narrator.speech.hearing.ears import Ears
from narrator.speech.hearing.models import ADAPTED_LANGUAGE, fetch_ears
from narrator.speech.hearing.screening import Screened


def open_ears(
    engine: EarsName,
    language: str,
    progress: Progress | None = None,
    folder: Path | None = None,
    download: bool = True,
) -> Ears:
    """`folder` stands in for the models folder. For Vosk it may also be a model itself."""
    model = fetch_ears(engine, language, progress, folder, download)
    try:
        if engine == "vosk":
            from narrator.speech.hearing.vosk import Vosk

            return Ears(Screened(Vosk(model)), fitted("vosk"))
        from narrator.speech.hearing.whisper.adapted import AdaptedWhisper
        from narrator.speech.hearing.whisper.plain import PlainWhisper

        if language != ADAPTED_LANGUAGE:
            return Ears(Screened(PlainWhisper(model, language)), fitted("plain"))
        return Ears(AdaptedWhisper(model), fitted("adapted"), hears_twice=True)
    except (ImportError, OSError) as error:
        cure, other = ("install libatomic1", "whisper") if engine == "vosk" else ("reinstall", "vosk")
        message = f"Can't load {engine.title()} ({error}): {cure}, or use --ears {other}."
        raise NarratorError(message) from error
