"""Pronunciations from Piper's espeak-ng. Runs as a program of its own, so a crash can't end a game."""

import importlib
import importlib.util
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

SECONDS = 20


def pronounce(texts: Sequence[str], language: str) -> list[str]:
    """IPA for each text, or the texts as they are where espeak-ng can't help."""
    piper = importlib.util.find_spec("piper")
    if piper is None or piper.origin is None or not texts:
        return list(texts)
    command = [sys.executable, "-I", "-S", __file__, language]
    try:
        done = subprocess.run(
            command,
            # On Windows espeak-ng can't open a path that isn't ASCII, so it is given a relative one.
            cwd=Path(piper.origin).parent,
            input=json.dumps(list(texts)),
            capture_output=True,
            text=True,
            timeout=SECONDS,
            check=True,
        )
        return list(json.loads(done.stdout))
    except (OSError, subprocess.SubprocessError, ValueError):
        return list(texts)


def _serve(language: str) -> None:
    # The bridge alone: the package around it would load onnxruntime.
    sys.path.append(str(Path.cwd()))
    espeak = importlib.import_module("espeakbridge")
    espeak.initialize("espeak-ng-data")
    espeak.set_voice("en-us" if language == "en" else language)
    texts = json.load(sys.stdin)
    json.dump(["".join(clause[0] for clause in espeak.get_phonemes(text)) for text in texts], sys.stdout)


if __name__ == "__main__":
    _serve(sys.argv[1])
