"""The recognisers that a user can choose between, as the flags, the settings and the hearing name them."""

from typing import Literal, TypeAlias, get_args

EarsName: TypeAlias = Literal["whisper", "vosk"]
EARS = get_args(EarsName)
