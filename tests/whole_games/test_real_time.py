"""Short games through the real command and PortAudio, with an echo in the room."""

import pickletools
from functools import partial

from tests.cli.machine.commands import NARRATOR
from tests.speech.audience import in_room
from tests.whole_games.real_time_table import RealTimeTable
from tests.whole_games.table import FIVE_PLAYERS, fetch_models, five_players_answer, voice_flags


@in_room(seconds=400)
def test_a_whole_classic_game_by_voice_with_no_network_and_no_recording(tmp_path, capfd):
    fetch_models()
    # strace also sees what native libraries and the synthesiser's process do.
    trace = tmp_path / "trace"
    # It stops a thread at every call until it has seen one that is traced, which leaves the sound behind.
    # So set_robust_list is traced too, with which every thread begins.
    calls = "socket,execve,set_robust_list"
    strace = ["strace", "-f", "--seccomp-bpf", "-s", "999", f"--trace={calls}", "-o", trace]
    short = ["--rule", "trial=no,last_word=0,discussion=1", *voice_flags(tmp_path, 2)]
    with RealTimeTable(tmp_path, *strace, NARRATOR, *FIVE_PLAYERS, *short) as table:
        assert table.play(otherwise=partial(five_players_answer, boss=1)) == {
            "type": "end",
            "winner": "town",
            "winners": ["town"],
        }
        assert table.process.wait(60) == 0
    assert capfd.readouterr().err == ""
    assert table.accepted == table.meant
    assert table.repeats <= len(table.meant) // 3

    assert "piper_voice" in trace.read_text()
    assert "AF_INET" not in trace.read_text()
    kept = [path for folder in ("home", "cache") for path in (tmp_path / folder).rglob("*") if path.is_file()]
    for path in kept:
        if path.parent.name == "stories":
            list(pickletools.genops(path.read_bytes()))  # Raises for sound.
        elif path.parent.name != "speech":
            path.read_text(encoding="utf-8")  # Likewise.


@in_room()
def test_a_typed_werewolf_game_is_resumed_and_finished_aloud_in_the_system_voice(tmp_path):
    fetch_models()
    game = ["play", "werewolf", "--players", "5", "--roles", "werewolf=1", "--rule", "trial=no,last_word=0"]
    with RealTimeTable(tmp_path, NARRATOR, *game, "--seed", "1", "--text") as typed:
        while (question := typed.next_question())["cue"] != "vote.most":
            print("done" if "done" in question["choices"] else "no", file=typed.process.stdin, flush=True)
            assert typed.next_line()["type"] == "answer"
    with RealTimeTable(tmp_path, NARRATOR, "play", "--resume", "--voice", "system") as table:
        end = table.play(
            {"vote.most": ("it's number three", "3"), "card.ask": ("he was a werewolf", "werewolf")}
        )
    assert end == {"type": "end", "winner": "village", "winners": ["village"]}
    assert table.accepted == table.meant
