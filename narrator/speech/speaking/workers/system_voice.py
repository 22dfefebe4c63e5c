"""pyttsx3 as a program that writes one sentence to a file. A second one would hang on macOS."""

import json
import locale
import os
import sys
from types import SimpleNamespace
from typing import Any

WORDS_A_MINUTE = 160


def choose_voice(voices: list[Any], name: str, language: str) -> str | None:
    """A voice with that name, or else the language's plainest. None leaves the system's own choice."""
    wanted = language.lower().replace("_", "-")

    def fit(voice: Any) -> tuple[bool, bool, bool]:
        tags = [str(tag).lower().replace("_", "-") for tag in voice.languages or ()]
        return (
            bool(name) and name.lower() in str(voice.name).lower(),
            any(tag.split("-")[0] == wanted.split("-")[0] for tag in tags),
            wanted in tags or voice.id.lower().endswith(f"/{wanted}"),
        )

    best = max(voices, key=fit, default=None)
    return best.id if best and any(fit(best)) else None


def list_voices(engine: Any) -> list[Any]:
    """On Windows, pyttsx3's own list fails if any voice has several languages, such as "409;9"."""
    if sys.platform != "win32":
        return list(engine.getProperty("voices"))
    return [
        SimpleNamespace(id=token.Id, name=token.GetDescription(), languages=_windows_languages(token))
        for token in engine.proxy._driver._tts.GetVoices()
    ]


def _windows_languages(token: Any) -> list[str]:
    try:
        codes = [int(code, 16) for code in token.GetAttribute("Language").split(";")]
    except Exception:  # COM's own error, for a voice that names no language.
        return []
    return [locale.windows_locale[code] for code in codes if code in locale.windows_locale]


def speak(text: str, path: str, voice: str, language: str, pace: float) -> None:
    import pyttsx3

    engine = pyttsx3.init()
    engine.connect("error", lambda **_: os._exit(1))
    # The voice in use goes first, so that it wins a tie.
    current = engine.getProperty("voice")
    voices = sorted(list_voices(engine), key=lambda other: other.id != current)
    if chosen := choose_voice(voices, voice, language):
        engine.setProperty("voice", chosen)
    engine.setProperty("rate", round(WORDS_A_MINUTE * pace))
    engine.save_to_file(text, path)
    if sys.platform == "linux":
        # This ends once espeak-ng has written the file. runAndWait may return before that, and it begins by
        # cancelling whatever espeak-ng is busy with, which is sometimes the change of rate.
        engine.startLoop()
    else:
        engine.runAndWait()


if __name__ == "__main__":
    speak(**json.loads(sys.stdin.buffer.read()))
    os._exit(0)  # espeak-ng can crash while Python shuts down.
