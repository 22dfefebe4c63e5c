import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.command import COMMAND, front_end, narrator

pytestmark = pytest.mark.slow

FIVE = "play --secrets keypad --deal boss,commissioner,citizen,citizen,citizen --rule trial=no,last_word=0"
TOWN_WINS = "no\nready\n1\nyes\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "classic --players 11",
        "vampires --players 8 --host",
        "forest --players 12 --secrets keypad",
        "sport --secrets keypad",
    ],
)
def test_a_program_plays_a_game_from_the_json_lines_alone(arguments):
    with front_end(f"play {arguments} --seed 3") as game:
        assert game.play_on() == 0
    assert [line["type"] for line in game.seen].count("end") == 1 and game.seen[-1]["type"] == "end"
    keys = {
        "say": {"to", "cue", "text"},
        "wait": {"seconds"},
        "ask": {"to", "cue", "choices"},
        "answer": {"to", "value"},
    }
    assert all(line.keys() >= keys[line["type"]] for line in game.seen[:-1])
    asks, answers = ([line for line in game.seen if line["type"] == kind] for kind in ("ask", "answer"))
    assert [ask["to"] for ask in asks] == [answer["to"] for answer in answers], "every choice was accepted"


def test_a_night_window_is_a_public_wait_and_a_private_ask_and_the_end_of_input_saves():
    done = narrator(f"{FIVE} --rule first_night=live --text --json", "no\nready\n3\n2\n1\n")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    check = {"type": "ask", "to": [2], "cue": "night.choose", "role": "commissioner", "does": "check"}
    assert lines.count(check | {"choices": ["1", "3", "4", "5", "nobody"]}) == 2, (
        "asked again after a refusal"
    )
    assert {"type": "wait", "seconds": 12} in lines and {"type": "answer", "to": [2], "value": "1"} in lines
    assert (done.returncode, lines[-1]) == (0, {"type": "saved"})


def test_the_same_seed_gives_the_same_game():
    first, second, other = (
        narrator(f"play --players 9 --secrets keypad --text --seed {n}", "no\nready\n").stdout
        for n in (1, 1, 2)
    )
    assert first == second != other


def test_names_stay_text():
    names = ["{place}", "[pause]", "Zoë %s", "[[b]]", "李"]
    done = narrator(["play", "--text", "--players", ",".join(names)], "no\nready\nready\nzoë %S\n")
    assert all(name.lower() in done.stdout.lower() for name in names) and done.stdout.count("Zoë %s.") >= 1


def test_the_recap_tells_the_last_finished_game():
    assert narrator(f"{FIVE} --text --players Ann,Bo,Cy,Di,Ed", TOWN_WINS).returncode == 0
    narrator(f"{FIVE} --text --players Vic,Wu,Xi,Yo,Zed", "no\nready\n")
    recap = narrator("recap --text").stdout
    assert "Ann" in recap and "boss" in recap and "Vic" not in recap


def test_same_again_deals_a_new_game_with_no_lesson(own_home):
    output = narrator(f"{FIVE} --text", f"{TOWN_WINS}yes\nready\n").stdout
    assert output.count("first time") == 1 and len(list(own_home.glob("games/*.jsonl"))) == 2


class TestSetUpByVoice:
    def asks(self, *answers, arguments=""):
        done = narrator(f"{arguments} --text --json", "".join(f"{answer}\n" for answer in answers))
        assert done.returncode == 0, done.stderr
        return [line["cue"] for line in map(json.loads, done.stdout.splitlines()) if line["type"] == "ask"]

    def test_story_and_players_are_asked_and_then_remembered(self):
        setup = ["lobby.story", "lobby.players", "lobby.players", "setup.deal", "lesson.first_time"]
        assert self.asks("vampires", "fifty", "seven", "yes") == setup
        assert self.asks("yes") == ["lobby.resume", "lesson.first_time"]
        assert self.asks("no", "yes") == ["lobby.resume", "setup.deal", "lesson.first_time"]

    def test_play_asks_only_for_what_is_missing(self):
        assert self.asks("6", arguments="play forest") == ["lobby.players", "setup.deal"]

    def test_standby_waits_to_be_called_comes_back_after_a_game_and_shuts_down(self, own_home):
        (own_home / "settings.yaml").write_text("volume: loud\n")
        typed = "hello\nnarrator, let's play\nsport\nyes\nno\nstop\nnarrator, shut down\nyes\nnever read\n"
        done = narrator("--standby --text", typed)
        assert done.returncode == 0 and done.stdout.count("let's play\"") == 2
        assert "`volume` can't be" in done.stdout and len(list(own_home.glob("games/*.jsonl"))) == 1


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("blow", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_after_a_signal_the_game_resumes_at_the_same_question(blow):
    with front_end(FIVE) as game:
        for answer in ("no", "done", "3"):
            game.next_ask()
            game.answer(answer)
        pending = game.next_ask()
        game.process.send_signal(getattr(signal, blow))
        assert game.next_ask() is None and game.process.stderr.read() == ""
        assert blow == "SIGKILL" or (game.process.wait(), game.seen[-1]) == (0, {"type": "saved"})
    with front_end("play --resume") as game:
        assert game.next_ask() == pending


def test_a_second_copy_is_refused_and_the_first_plays_on():
    with front_end(FIVE) as game:
        ask = game.next_ask()
        second = narrator("play --resume --text")
        assert second.returncode == 1 and "already running" in second.stderr
        game.answer(ask["choices"][0])
        assert game.play_on() == 0


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA")
def test_no_sound_card_gets_the_cure_and_an_offer_to_play_typed(tmp_path, monkeypatch):
    import pty

    (tmp_path / "alsa.conf").write_text("pcm.absent { type hw card 31 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    done = narrator("play --players 8")
    assert done.returncode == 1 and "--text" in done.stderr and "Traceback" not in done.stderr

    ours, theirs = pty.openpty()
    pipes = {"stdin": theirs, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "--players", "8"], text=True, **pipes) as process:
        os.write(ours, b"y\n")
        first_line = process.stdout.readline()
        process.terminate()
        assert "Welcome" in first_line and "Play typed" in process.stderr.read()
    os.close(ours)
    os.close(theirs)


def test_simulate():
    result = json.loads(narrator("simulate forest --players 7 --games 250 --seed 1 --json").stdout)
    assert result["games"] == sum(result["wins"].values()) == 250
    assert set(result["wins"]) == {"forest", "thieves", "draw"}
    assert "95% interval" in narrator("simulate sport --games 10").stdout


def test_with_no_spare_slips_a_redeal_is_refused_and_the_game_is_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    narrator("print classic --players 5")
    done = narrator("play --players 5 --secrets codes --text --json", "no\nyes\nyes\nredeal\n")
    cues = [line.get("cue") for line in map(json.loads, done.stdout.splitlines())]
    assert cues[cues.index("lobby.no_slips") + 1] == "vote.most"
    assert narrator("play --resume --text").returncode == 0


def test_roles_that_were_to_be_shown_on_a_screen_are_not_dealt_without_one():
    narrator("play --players 6 --secrets keypad --text", "no\n")
    done = narrator("play --resume --text --no-screen")
    assert done.returncode == 2 and "screen" in done.stderr
