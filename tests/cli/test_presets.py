"""--preset, and the setting that stands for it."""

import pytest

from narrator.cli.main import main
from narrator.storage.saved_games import resume_game
from tests.cli.command import narrator


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "flags", "vote"),
    [
        ("party", "", "point"),
        ("party", "--preset standard", "hands"),
        ("standard", "--preset party", "point"),
    ],
)
def test_the_flag_stands_over_the_setting(own_home, setting, flags, vote):
    (own_home / "settings.yaml").write_text(f"preset: {setting}\n")
    assert narrator(f"play --players 7 --text {flags}").returncode == 0
    assert resume_game()[0].plan.setup.options.vote == vote


def test_a_preview_follows_the_preset(capsys):
    for preset, has_nominations in (("standard", True), ("party", False)):
        main(["preview", "classic", "--players", "7", "--preset", preset])
        assert ("nominate" in capsys.readouterr().out) == has_nominations


def test_a_printed_kit_says_how_to_play_with_its_preset(home, capsys):
    main(["print", "--players", "7", "--secrets", "cards", "--preset", "party"])
    assert "narrator play classic --players 7 --preset party" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("command", ["", "play"])
def test_nothing_is_said_to_be_saved_before_there_is_a_game(command):
    done = narrator(f"{command} --text --json", "stop\n")
    assert done.returncode == 0 and '"ask"' in done.stdout and '"saved"' not in done.stdout


def test_every_command_plays_the_same_deck_by_default(home, capsys):
    main(["simulate", "classic", "--players", "10", "--games", "1"])
    deck = capsys.readouterr().out.splitlines()[0].rpartition(" ")[2]
    main(["print", "--players", "10", "--secrets", "cards"])
    command = capsys.readouterr().out.rpartition("narrator ")[2]
    assert "boxed=yes" in command and narrator(f"{command} --text").returncode == 0
    for answers in ("", "no\nyes\n"):
        assert narrator("--text --json", answers).returncode == 0
        plan = resume_game()[0].plan
        assert (plan.preset, ",".join(f"{role}={n}" for role, n in plan.setup.deck.items())) == (
            "party",
            deck,
        )
