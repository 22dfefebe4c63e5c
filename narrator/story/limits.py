"""Limits on what a story may hold: far above real use, and low enough that a refusal is quick."""

FILE_BYTES = 1_000_000
ROWS = 20_000
ROW_LETTERS = 20_000
VALUES = 20_000
NESTING = 12
# Values that one file may bring in through YAML aliases, counted as if written out.
ALIASED_VALUES = 10_000
EXTENDS_DEPTH = 10
LINE_LETTERS = 2_000
NAME_LETTERS = 100
THING_LETTERS = 200
ROLES = 80
PLAYERS = 30
# For one role.
USES = 99
VOTES = 5
RESPELLINGS = 1_000
# Besides the narrator's. Each Piper voice takes about 265 MB of memory.
OTHER_VOICES = 3
PAUSE_SECONDS = 30
EFFECT_SECONDS = 60
NIGHT_SOUND_SECONDS = 300
PICTURE_BYTES = 2_000_000
# Stories are looked for this many folders deep.
FOLDER_DEPTH = 3
LANGUAGE_FILES = 50
PACK_FILES = 3_000
PACK_BYTES = 200_000_000
# Past this many errors the file is probably no story at all, and the check stops.
ERRORS = 100
