"""Games saved in every released format must open whole. These files are never remade, only added to."""

import json
import random
import shutil
from pathlib import Path

import pytest

from narrator.storage.home import games_folder
from narrator.storage.memory import recall
from narrator.storage.saved_games import last_finished_game, resume_game
from narrator.storage.settings import load_settings
from narrator.storage.slip_register import Register
from tests.random_games import random_entry
from tests.script.codes.reading import read_slips

FOLDER = Path(__file__).parent / "released"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
HOMES = sorted(path.name for path in (FOLDER / "homes").iterdir())
NAMES = ["Ann", "Bo", "Zoë", "Chen", "Tom", "Priya", "Luis"]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_finished_game_replays_to_its_result_and_half_of_it_resumes(name):
    games_folder().mkdir()
    path = shutil.copy(FOLDER / f"{name}.jsonl", games_folder() / "00001.jsonl")
    game = last_finished_game()
    assert {"winner": game.script.over.winner, "alive": list(game.scene.alive)} == EXPECTED[name]

    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[: len(lines) // 2]))
    half, journal = resume_game()
    assert half.prompt and half.record and not journal.was_damaged


@pytest.mark.parametrize("name", HOMES)
def test_a_released_folder_opens_whole_and_its_game_plays_to_the_end(name, own_home):
    shutil.copytree(FOLDER / "homes" / name, own_home, dirs_exist_ok=True)
    settings, table = load_settings(), recall().table
    assert (settings.volume, settings.timers, settings.spoken_undo) == (0.8, 0.5, False)
    assert list(table.names) == NAMES and table.rules == {"vote": "point"}
    assert table.host == name.startswith("host")

    game, journal = resume_game()
    assert list(game.plan.names) == NAMES and not journal.was_damaged
    assert game.scene.number == (0 if name.endswith("practice") else 1 if name == "cards-night" else 2)
    dice = random.Random(0)
    while game.prompt:
        game.answer(random_entry(game, dice))
        journal.save(game.record)
    assert last_finished_game().script.over == game.script.over


def test_released_slips_still_hold_the_codes_that_the_narrator_expects(own_home):
    shutil.copytree(FOLDER / "homes" / "codes-night", own_home, dirs_exist_ok=True)
    on_paper = [slip for slip in read_slips(own_home / "slips.pdf") if slip.number == 2]
    slips = Register().load(2)
    assert not Register().is_used(2) and len(on_paper) == 7
    for slip in on_paper:
        assert slip.stamp == slips.stamp and set(slip.roles) == set(slips.role_words(slip.seat).values())
        assert slip.codes == {row: [slips.codes(slip.seat, row)] for row in range(13)}
