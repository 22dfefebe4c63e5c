"""Puts the recognisers' models in place, whole or not at all."""

import tempfile
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from narrator.errors import BadInput
from narrator.recognisers import EarsName
from narrator.speech.downloads import Download, DownloadFailed, Progress, fetch, models_folder, no_room

_WHISPER_URL = "https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af"
WHISPER_WEIGHTS = Download(
    f"{_WHISPER_URL}/model.safetensors",
    "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    151_061_672,
    "whisper-tiny/model.safetensors",
)
WHISPER_TOKENIZER = Download(
    f"{_WHISPER_URL}/tokenizer.json",
    "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    2_480_466,
    "whisper-tiny/tokenizer.json",
)
# The number changes with the conversion, so that an older one is never loaded.
WHISPER_PLAIN = "whisper-tiny-int8-1"
ADAPTER = Path(__file__).parent / "whisper" / "adapter.safetensors"
ADAPTED_LANGUAGE = "en"

VOSK_ENGLISH = Download(
    "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip",
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    41_205_931,
    "vosk-model-small-en-us-0.15.zip",
)


def whisper_name(language: str) -> str:
    """The converted model's folder. Each adapter has one of its own."""
    if language != ADAPTED_LANGUAGE:
        return WHISPER_PLAIN
    return f"whisper-tiny-adapted-{zlib.crc32(ADAPTER.read_bytes()):08x}"


def fetch_ears(
    engine: EarsName,
    language: str,
    progress: Progress | None = None,
    folder: Path | None = None,
    download: bool = True,
) -> Path:
    """Puts the model in place and returns its folder. `folder` stands in for the models folder."""
    home = folder or models_folder()

    def get(file: Download) -> Path:
        if not download and not (home / file.name).is_file():
            raise DownloadFailed(f"{file.name} is not in {home}: run `narrator setup` to fetch it.")
        return fetch(file, progress, home)

    return (_vosk_folder if engine == "vosk" else _whisper_folder)(language, home, get)


def _whisper_folder(language: str, home: Path, get: Callable[[Download], Path]) -> Path:
    def build(target: Path) -> None:
        from narrator.speech.hearing.whisper.convert import convert_adapted, convert_plain

        if language == ADAPTED_LANGUAGE:
            convert_adapted(get(WHISPER_WEIGHTS), get(WHISPER_TOKENIZER), ADAPTER, target)
        else:
            convert_plain(get(WHISPER_WEIGHTS), get(WHISPER_TOKENIZER), target)

    return _in_place(home / whisper_name(language), build)


def _vosk_folder(language: str, home: Path, get: Callable[[Download], Path]) -> Path:
    """`home` is a Vosk model, or else holds models. One of the user's own there is named vosk-LANGUAGE."""
    for own in (home, home / f"vosk-{language}"):
        if (own / "am" / "final.mdl").is_file():
            return own
    if language != "en":
        raise BadInput(
            f"There is no Vosk model for the language {language!r}: "
            f"unpack a small one as {home / f'vosk-{language}'}, or use --ears whisper."
        )

    def build(target: Path) -> None:
        with zipfile.ZipFile(get(VOSK_ENGLISH)) as archive:
            archive.extractall(target.parent)

    return _in_place(home / Path(VOSK_ENGLISH.name).stem, build)


def _in_place(target: Path, build: Callable[[Path], None]) -> Path:
    if target.is_dir():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, suffix=".making") as scratch:
            made = Path(scratch) / target.name
            made.mkdir()
            build(made)
            made.rename(target)
    except OSError as error:
        # Another copy of the program may have got there first.
        if not target.is_dir():
            raise no_room(target, error) from error
    return target
