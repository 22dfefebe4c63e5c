"""The real command on a disk that fills up and is freed. A limit on file size stands in for the disk."""

import random
import resource
import shutil
import time

import pytest

from narrator.script.playthrough import Entry
from narrator.storage.home import games_folder
from narrator.storage.journal_format import read_journal
from tests.cli.command import front_end, narrator, sensible_answer

pytestmark = pytest.mark.slow
GAME = "play classic --players 7 --seed 3 --rule vote=point"


def journal():
    return games_folder() / "00001.jsonl"


def fill(game):
    """With room for part of a line, so that the write is torn."""
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (journal().stat().st_size + 9, -1))


def free(game):
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (-1, -1))


def on_disk():
    return [item.value for item in read_journal(journal()).record if isinstance(item, Entry) and item.value]


def acknowledged(game):
    return [line["value"] for line in game.seen if line["type"] == "answer"]


def answer_some(game, count):
    dice, given = random.Random(1), []
    for _ in range(count):
        given.append(sensible_answer(game.next_ask(), dice))
        game.answer(given[-1])
    game.next_ask()
    return given


@pytest.mark.parametrize("secrets", ["cards", "keypad"])
@pytest.mark.parametrize("freed_at", range(3))
def test_at_every_step_what_was_acknowledged_is_on_disk(secrets, freed_at):
    dice, given = random.Random(0), []
    with front_end(f"{GAME} --secrets {secrets}") as game:
        while ask := game.next_ask():
            assert on_disk()[: len(acknowledged(game))] == acknowledged(game)
            (free if len(given) % 3 == freed_at else fill)(game)
            given.append(sensible_answer(ask, dice))
            game.answer(given[-1])
    assert game.seen[-1]["type"] == "end" and len(acknowledged(game)) >= len(given) - 2
    assert acknowledged(game) == on_disk() == given[: len(on_disk())]


def test_answers_are_written_as_soon_as_there_is_room_with_nothing_more_said():
    with front_end(GAME) as game:
        game.next_ask()
        fill(game)
        game.answer("no")
        given = ["no", *answer_some(game, 4)]
        assert acknowledged(game) == on_disk() == []
        free(game)
        deadline = time.monotonic() + 60
        while on_disk() != given and time.monotonic() < deadline:
            time.sleep(0.05)
        assert on_disk() == given
        game.answer("stop")
        assert game.next_ask() is None and game.process.wait(60) == 0
    assert acknowledged(game) == given and game.seen[-1] == {"type": "saved"}


def test_a_save_that_was_not_made_is_not_claimed():
    with front_end(GAME) as game:
        game.next_ask()
        fill(game)
        game.answer("no")
        game.next_ask()
        game.answer("stop")
        assert game.next_ask() is None and game.process.wait(60) == 1
    assert {"type": "saved"} not in game.seen and acknowledged(game) == []


@pytest.mark.parametrize("more", [0, 2])
def test_a_deleted_folder_is_made_again(more):
    with front_end(GAME) as game:
        given = answer_some(game, 3)
        shutil.rmtree(games_folder())
        for _ in range(more):
            given.append(game.seen[-1]["choices"][0])
            game.answer(given[-1])
            game.next_ask()
        game.answer("stop")
        assert game.next_ask() is None and game.process.wait(60) == 0
    assert on_disk() == given
    assert narrator("play --resume --text --json").returncode == 0
