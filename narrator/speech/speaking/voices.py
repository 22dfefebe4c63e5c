"""Which voice to speak in, and where Piper's voices come from."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from narrator.speech.downloads import Download, DownloadFailed, Progress, fetch, models_folder

PUBLISHER = "https://huggingface.co/rhasspy/piper-voices/resolve/v1.0.0"


@dataclass(frozen=True)
class VoiceSpec:
    engine: Literal["piper", "system"]
    # A Piper voice's name, or part of a system voice's. With none, the system voice goes by the language.
    voice: str
    language: str
    # Above 1 is faster.
    pace: float = 1.0
    # The name of a sound that we generate, or an author's file.
    night_sound: str | Path | None = None
    # The voices of a story's characters, each with its name.
    others: tuple[tuple[str, "VoiceSpec"], ...] = ()


def _published(name: str, files: tuple[tuple[str, int], ...]) -> list[Download]:
    locale, speaker, quality = name.split("-")
    folder = f"{PUBLISHER}/{locale.split('_')[0]}/{locale}/{speaker}/{quality}"
    named = zip((f"{name}.onnx", f"{name}.onnx.json"), files, strict=True)
    return [Download(f"{folder}/{file}", sha256, size, f"piper/{file}") for file, (sha256, size) in named]


_CHECKSUMS = {
    "en_US-john-medium": (
        ("789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988", 63_531_379),
        ("af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a", 4965),
    ),
    "en_US-ljspeech-medium": (
        ("6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22", 63_531_379),
        ("141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860", 4972),
    ),
    "en_GB-cori-high": (
        ("470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903", 114_219_352),
        ("9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec", 4963),
    ),
    "es_ES-davefx-medium": (
        ("6658b03b1a6c316ee4c265a9896abc1393353c2d9e1bca7d66c2c442e222a917", 63_201_294),
        ("0e0dda87c732f6f38771ff274a6380d9252f327dca77aa2963d5fbdf9ec54842", 4817),
    ),
    "ru_RU-dmitri-medium": (
        ("f073356ebc4bd0f80c5af58df2953a5988bd5bdab1eb38635ce960b071fbefcb", 63_201_294),
        ("667ef3117bc642c2892dff7690d8bdc8ca4228aeaa783b2dc1416df632855e0d", 4824),
    ),
}
PIPER_VOICES = {name: _published(name, files) for name, files in _CHECKSUMS.items()}


def _model_path(name: str, folder: Path | None) -> Path:
    # Only the last part of the name counts, so a story can't reach outside the folder.
    return (folder or models_folder()) / "piper" / Path(f"{name}.onnx").name


def has_piper_voice(name: str, folder: Path | None = None) -> bool:
    """A quick look. `fetch_piper_voice` is what verifies."""
    model = _model_path(name, folder)
    # Unlike Path.is_file, this doesn't raise for a name that is too long or a folder that is shut.
    return all(map(os.path.isfile, (str(model), f"{model}.json")))


def fetch_piper_voice(name: str, progress: Progress | None = None, folder: Path | None = None) -> Path:
    """The voice's model file. One that we don't know is used if the user has put it there."""
    for download in PIPER_VOICES.get(name, ()):
        fetch(download, progress, folder)
    model = _model_path(name, folder)
    if not has_piper_voice(name, folder):
        raise DownloadFailed(
            f"The Piper voice {name!r} is not on this machine: choose one of {', '.join(PIPER_VOICES)}, "
            f"or put its .onnx and .onnx.json files in {model.parent}."
        )
    return model
