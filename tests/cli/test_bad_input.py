import pytest

from narrator.cli.main import main
from narrator.errors import BadInput
from narrator.storage.home import games_folder
from tests.cli.command import narrator


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("ply", "did you mean play"),
        ("play clasic --players 8", "did you mean classic"),
        ("play classic --players 4", "5 to 20. For a table of 4 there is the story one-night"),
        ("play --players 2", "5 to 20"),
        ("play --players -3", "5 to 20"),
        ("play --players eight", "give a number"),
        ("play --players A,B,C,D,a", "Two players"),
        ("play --players A,B,C,D,Nobody", "taken for an answer"),
        ("play --players A,B,C,D,7", "taken for an answer"),
        ("play --players A,B,,D,E", "empty"),
        ("play --players A,B,C,D,E\x1b[2J", "control code"),
        ("play --players 8 --roles mafia=two", "like mafia=2"),
        ("play --players 8 --roles mafia=1,mafia=2", "twice"),
        ("play --roles wizard=1", "no role 'wizard'"),
        ("play --rule vote", "like vote=point"),
        ("play --rule vote=shout", "point or hands"),
        ("play --players 8 --secrets whispers", "invalid choice"),
        ("play sport", "--secrets keypad"),
        ("play --players 8 --rule reveal=day", "--secrets keypad"),
        ("play --deal boss,citizen,citizen,citizen,citizen", "--deal can't be used"),
        ("play --players 8 --secrets keypad --host", "leave out --host"),
        ("play --players 8 --set 2", "--secrets codes"),
        ("play --players 8 --secrets codes", "narrator print"),
        ("play --players 8 --timers fast", "use a number"),
        ("play --players 8 --voice nobody", "no voice"),
        ("play --resume", "no unfinished game"),
        ("recap", "No game has been finished"),
        ("simulate classic", "add --players"),
        ("simulate classic --players 8 --games 0", "at least 1"),
    ],
)
def test_a_mistake_gets_one_line_with_the_cure_before_anything_starts(arguments, words):
    with pytest.raises(BadInput, match=words) as refusal:
        main(arguments.split())
    assert str(refusal.value).isprintable() and not games_folder().exists()


def test_it_goes_to_standard_error_with_status_2():
    done = narrator("play --players 4 --json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [("timer: 2", "did you mean timers"), ("volume: 11", "0.1 to 2"), ("ears: big", "whisper")],
)
def test_a_mistake_in_the_settings_is_named_with_its_line(own_home, text, words):
    (own_home / "settings.yaml").write_text(f"# mine\n{text}\n")
    with pytest.raises(BadInput, match=f"settings.yaml.*2.*{words}"):
        main(["play", "--players", "8", "--text"])
