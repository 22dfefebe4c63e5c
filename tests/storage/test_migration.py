"""Games that each release saved under random answers, and a few whose rules have been mended since.

Beside each journal is what its release had announced after every line: who was in, the cards, the winner.
"""

import gzip
import json
import random
from pathlib import Path

import pytest

from narrator.script.happenings import Happened
from narrator.script.playthrough import Playthrough
from narrator.storage import saved_games
from narrator.storage.home import games_folder
from narrator.storage.journal_format import FORMAT, read_journal
from narrator.storage.saved_games import resume_game
from tests.games import story
from tests.random_games import WAYS, random_entry, random_plan

FILE = Path(__file__).parent / "released" / "games.json.gz"
GAMES = {game["name"]: game for game in json.loads(gzip.decompress(FILE.read_bytes()))}
DECIDED = "release 2, a change of side that decided the game"


@pytest.fixture(autouse=True)
def stories_read_once(monkeypatch):
    monkeypatch.setattr(saved_games, "find_story", lambda name, _: story(name))


def announced(game):
    shown = {str(seat): role for seat, role in game.scene.shown.items()}
    return [list(game.scene.alive), shown, game.script.over and game.script.over.winner]


def saved(name, answers):
    path = games_folder() / "00001.jsonl"
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(GAMES[name]["journal"].splitlines(keepends=True)[: answers + 1]))
    return path


@pytest.mark.parametrize("name", [name for name in GAMES if name != DECIDED])
def test_stopped_at_any_step_a_game_opens_as_it_was_and_plays_to_its_end(name):
    lines, dice = GAMES[name]["journal"].splitlines(), random.Random(name)
    kinds_of_step = set()
    for answers, expected in enumerate(GAMES[name]["after"]):
        path = saved(name, answers)
        game = saved_games.replay(path, read_journal(path))
        assert announced(game) == expected, answers
        if (kind := json.loads(lines[answers]).get("ask")) not in kinds_of_step:
            kinds_of_step.add(kind)
            while game.prompt:
                game.answer(random_entry(game, dice))
            assert game.scene.result


def test_a_game_that_went_on_from_a_decided_position_keeps_its_past():
    after = GAMES[DECIDED]["after"]
    path = saved(DECIDED, len(after))
    assert announced(saved_games.replay(path, read_journal(path))) == after[-1]
    last_night = next(answers for answers, (alive, *_) in enumerate(after) if len(alive) == 3)
    saved(DECIDED, last_night)
    assert announced(resume_game()[0]) == after[last_night]


def test_resuming_puts_a_game_into_the_present_format_and_keeps_the_old_file():
    path = saved("release 2, werewolf codes", 40)
    old = path.read_bytes()
    game, _ = resume_game()
    assert read_journal(path).header["format"] == FORMAT and path.with_suffix(".format-1").read_bytes() == old
    assert resume_game()[0].record == game.record


def test_a_night_that_was_still_under_its_cups_is_played_again_with_the_new_props():
    name = "release 2, werewolf cards"
    asks = [json.loads(line).get("ask") for line in GAMES[name]["journal"].splitlines()]
    saved(name, max(at for at, ask in enumerate(asks) if ask == "cups.gang") - 1)
    game, _ = resume_game()
    night = game.script.table.state.night
    assert game.prompt.id in ("props.ready", "host.done")
    game.answer(random_entry(game, random.Random(0), orders=0))
    assert game.scene.dark and game.scene.number == night


@pytest.mark.parametrize(("name", "way"), WAYS)
def test_what_happened_is_enough_without_the_answers_so_questions_can_change(name, way):
    dice = random.Random(f"{name} {way}")
    game = Playthrough(random_plan(name, way, dice), story(name))
    while game.prompt:
        game.answer(random_entry(game, dice))
    bare = [item for item in game.record if isinstance(item, Happened) or item.slips]
    again = Playthrough(game.plan, game.story, bare)
    assert again.scene == game.scene and again.prompt is None
    assert again.script.keeper.cards().keys() == game.script.keeper.cards().keys()
    assert [item for item in again.record if isinstance(item, Happened)] == game.script.happened
