import json
import os
import random
import stat
import time

import pytest

from narrator.errors import BadInput, NarratorError
from narrator.hosting.ports import Said
from narrator.script.playthrough import Entry
from narrator.storage.home import games_folder
from narrator.storage.journal import Journal
from narrator.storage.journal_format import read_journal
from narrator.storage.saved_games import last_finished_game, resume_game, start_game
from tests.games import make_plan, story
from tests.hosting.talking_table import Move, Table, after, typed
from tests.random_games import random_entry, random_plan

EIGHT = "boss mafia commissioner doctor citizen citizen citizen citizen"
CARDS = make_plan("classic", EIGHT, "cards", vote="point")
KEYPAD = make_plan("classic", EIGHT, first_night="live", vote="point")
TO_THE_VOTE = ("no", "ready", "ready", after("talk.discussion", "narrator, skip"))


def saved():
    return max(games_folder().glob("*.jsonl"))


def test_a_resumed_game_goes_on_at_the_same_question():
    Table(*TO_THE_VOTE, "five", "yes").play(CARDS)
    table = Table("citizen").resume()
    assert table.cues[:4] == ["game.resumed", "command.alive", "vote.out", "card.ask"]


def test_an_undo_is_remembered():
    Table(*TO_THE_VOTE, "five", "yes", "narrator, undo").play(CARDS)
    assert Table().resume().asked == ["vote.most"]


def test_a_resumed_night_repeats_every_call_in_full_and_keeps_the_choices():
    whole = Table("no", "ready", typed(5), typed(1), typed(4)).play(KEYPAD)
    Table("no", "ready", typed(5), typed(1)).play(KEYPAD)
    table = Table(typed(4)).resume()
    night = [t.when("day.breaks")[0] - t.when("night.falls")[0] for t in (whole, table)]
    assert night[0] == pytest.approx(night[1], abs=0.01)
    assert table.asked.count("night.choose") == 1 and 5 not in table.runner.game.scene.alive
    assert [news.to for news in table.of(Said) if news.cue == "check.yes"] == [(3,)]


def test_a_removal_while_the_calls_are_repeated_counts():
    Table("no", "ready", typed(5), typed(1)).play(KEYPAD)
    table = Table(after("wake.gang", "narrator, remove eight"), "yes").resume()
    assert 8 not in table.runner.game.scene.alive


def test_only_its_owner_can_read_it_and_it_has_a_version_and_the_rules():
    Table().play(KEYPAD)
    header = json.loads(saved().read_text().splitlines()[0])
    assert header["format"] == 2 and header["plan"]["setup"]["options"]["first_night"] == "live"
    assert os.name != "posix" or stat.S_IMODE(saved().stat().st_mode) == 0o600


def test_a_new_game_leaves_the_last_one_alone():
    Table(*TO_THE_VOTE).play(CARDS)
    first, before = saved(), saved().read_bytes()
    Table().play(CARDS)
    assert saved() != first and first.read_bytes() == before


def test_cut_at_any_byte_it_keeps_every_whole_answer_and_can_be_written_to():
    table = Table(*TO_THE_VOTE, "five", "yes").play(CARDS)
    path, whole, entries = saved(), saved().read_bytes(), table.runner.game.record
    for size in range(whole.index(b"\n"), len(whole), 3):
        path.write_bytes(whole[:size])
        contents = read_journal(path)
        kept = whole[: size + 1].count(b"\n") - 1
        assert contents.record == entries[:kept] and not contents.damaged
        Journal.reopen(path, contents).save([*contents.record, Entry("next", "1")])
        assert read_journal(path).record == [*entries[:kept], Entry("next", "1")]


def test_a_changed_answer_is_never_played_and_the_damaged_file_is_kept():
    Table(*TO_THE_VOTE, "five", "yes").play(CARDS)
    damaged = saved().read_bytes().replace(b'"value": "5"', b'"value": "6"')
    saved().write_bytes(damaged)
    table = Table().resume()
    assert "game.damaged" in table.cues and table.asked == ["vote.most"]
    assert saved().with_suffix(".damaged").read_bytes() == damaged


def test_a_damaged_game_of_codes_is_not_wound_back():
    dice = random.Random(1)
    game, journal = start_game(random_plan("classic", "codes", dice), story("classic"))
    for _ in range(9):
        game.answer(random_entry(game, dice, orders=0))
        journal.save(game.record)
    lines = saved().read_bytes().splitlines(keepends=True)
    saved().write_bytes(b"".join([*lines[:5], b"\0\0\0\n", *lines[6:]]))
    with pytest.raises(NarratorError, match="row of the slips twice"):
        resume_game()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "damaged"),
        (b"\xff\x00junk\n", "damaged"),
        (b"[1]\n", "damaged"),
        (b'{"format": 3}\n', "newer narrator"),
    ],
)
def test_an_unreadable_one_is_named_and_left_as_it_is(content, words):
    Table().play(CARDS)
    saved().write_bytes(content)
    with pytest.raises(NarratorError, match=words):
        resume_game()
    assert saved().read_bytes() == content


def test_on_a_full_disk_play_goes_on_with_one_warning_and_nothing_is_lost_once_there_is_room(monkeypatch):
    def no_room(descriptor):
        raise OSError(28, "No space left on device")

    real = os.fsync
    fill = Move("five", does=lambda _: monkeypatch.setattr(os, "fsync", no_room))
    free = Move("citizen", does=lambda _: monkeypatch.setattr(os, "fsync", real))
    table = Table(*TO_THE_VOTE, fill, "no", "six", "yes", free).play(CARDS)
    assert table.cues.count("game.not_saving") == 1
    assert read_journal(saved()).record == table.runner.game.record


def test_a_home_that_cannot_be_written_is_no_obstacle(own_home, monkeypatch):
    (own_home / "file").touch()
    monkeypatch.setenv("NARRATOR_HOME", str(own_home / "file" / "home"))
    table = Table(*TO_THE_VOTE, "five", "yes").play(CARDS)
    assert table.cues.count("game.not_saving") == 1 and "vote.out" in table.cues


def test_the_latest_game_is_found_though_the_wall_clock_has_jumped_back(monkeypatch):
    Table(*TO_THE_VOTE, "five").play(CARDS)
    monkeypatch.setattr(time, "time", lambda: 0.0)
    Table(*TO_THE_VOTE, "six").play(CARDS)
    os.utime(saved(), (0, 0))
    assert resume_game()[0].entries[-1].value == "6"


def test_there_is_no_recap_of_a_game_that_is_still_secret():
    Table("no", "ready", typed(5)).play(KEYPAD)
    with pytest.raises(BadInput, match="secret"):
        last_finished_game()


def test_games_that_never_reached_the_disk_are_kept_apart_and_can_be_resumed(own_home):
    (own_home / "games").touch()
    first = Table(*TO_THE_VOTE, "five").play(CARDS)
    second = Table(*TO_THE_VOTE, "six").play(CARDS)
    assert resume_game()[0].entries[-1].value == "6"
    (own_home / "games").unlink()
    for table in (first, second):
        journal = table.runner.journal
        assert journal.flush() and read_journal(journal.path).record == table.runner.game.record
