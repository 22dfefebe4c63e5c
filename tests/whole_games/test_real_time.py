"""A short game through the real command and PortAudio, with an echo in the room."""

from functools import partial

from tests.cli.machine.commands import NARRATOR
from tests.speech.audience import in_room
from tests.whole_games.real_time_table import RealTimeTable
from tests.whole_games.table import FIVE_PLAYERS, fetch_models, five_players_answer, voice_flags


@in_room(seconds=400)
def test_a_whole_classic_game_by_voice_with_no_network_and_no_recording(tmp_path):
    fetch_models()
    # strace also sees what native libraries and the synthesiser's process do.
    trace = tmp_path / "trace"
    # It stops a thread at every call until it has seen one that is traced, which leaves the sound behind.
    # So set_robust_list is traced too, with which every thread begins.
    calls = "socket,execve,set_robust_list"
    strace = ["strace", "-f", "--seccomp-bpf", "-s", "999", f"--trace={calls}", "-o", trace]
    with RealTimeTable(tmp_path, *strace, NARRATOR, *FIVE_PLAYERS, *voice_flags(tmp_path, 2)) as table:
        assert table.play(otherwise=partial(five_players_answer, boss=1)) == {"type": "end", "winner": "town"}
        assert table.process.wait(60) == 0
    assert table.accepted == table.meant
    assert table.repeats <= len(table.meant) // 3

    assert "piper_voice" in trace.read_text()
    assert "AF_INET" not in trace.read_text()
    kept = [path for folder in ("home", "cache") for path in (tmp_path / folder).rglob("*") if path.is_file()]
    for path in kept:
        if path.parent.name != "speech":
            path.read_text(encoding="utf-8")  # Raises for sound.
