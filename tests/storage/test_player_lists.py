"""Lists of players, as people really type them."""

import pytest

from narrator.cli.arguments import read_seats
from narrator.errors import BadInput
from narrator.storage.home import home_folder
from narrator.storage.settings import load_settings
from tests.games import story

SIX = ("Ann", "Bo", "Cy", "Di", "Ed", "Fay")


def in_the_settings(text):
    (home_folder() / "settings.yaml").write_text(f"players: {text}\n", encoding="utf-8")
    return load_settings().table.players


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Ann, Bo, Cy, Di, Ed and Fay", SIX),
        ("Ann, Bo, Cy, Di, Ed, and Fay.", SIX),
        ("Ann & Bo, Cy & Di, Ed y Fay,", SIX),
        ("Ann Bo Cy Di Ed Fay", SIX),
        ("Ann  Bo Cy Di Ed and Fay", SIX),
        ("Ann; Bo; Cy;Di; Ed и Fay;", SIX),
        ("Ann / Bo / Cy / Di / Ed / Fay", SIX),
        ("Ann，Bo、Cy，Di，Ed，Fay", SIX),
        ("“Ann”, “Bo”, ‘Cy’, «Di», „Ed“ and “Fay”", SIX),
        ("“Ann, Bo, Cy, Di, Ed, Fay”", SIX),
        ("“Ann” “Bo” “Cy” “Di” “Ed” “Fay”", SIX),
        ("1. Ann 2. Bo 3. Cy 4. Di 5. Ed 6. Fay", SIX),
        ("1) Ann, 2) Bo, 3) Cy, 4) Di, 5) Ed, 6) Fay", SIX),
        ("Mary Ann and Bo and Cy and Di and Ed", ("Mary Ann", *SIX[1:5])),
        (
            "Mary Ann, ‘O’Neil’, Andy, Tom E Lee, Tom B.",
            ("Mary Ann", "O’Neil", "Andy", "Tom E Lee", "Tom B."),
        ),
        ("Ann, Bo, Cy, Di, “Salt and Pepper”", (*SIX[:4], "Salt and Pepper")),
        ("7 players", (None,) * 7),
        ("“7”", (None,) * 7),
    ],
)
def test_the_settings_and_the_flag_read_a_list_alike(text, players):
    assert in_the_settings(text) == read_seats(text, story("classic")) == players


@pytest.mark.parametrize(
    "text",
    [
        "[Ann, Bo, Cy, Di, Ed and Fay]",
        "[“Ann”, “Bo”, “Cy”, “Di”, “Ed”, “Fay”]",
        "[Ann Bo Cy Di Ed Fay]",
        "".join(f"\n  - {name}" for name in SIX),
        "".join(f"\n  - {name}," for name in SIX),
        "".join(f"\n  {name}" for name in SIX),
        "\n  - Ann, Bo, Cy\n  - Di, Ed, Fay",
        "|" + "".join(f"\n  {name}," for name in SIX),
    ],
)
def test_a_list_may_be_written_in_any_of_yamls_ways(text):
    assert in_the_settings(text) == SIX


@pytest.mark.parametrize(
    ("text", "words"), [("seven", "number in digits"), ("Ann, Bo,, Cy", "empty"), ("100", "1 to 99")]
)
def test_what_is_no_list_of_players_is_named_with_its_line(text, words):
    with pytest.raises(BadInput, match=f"settings.yaml:1.*{words}"):
        in_the_settings(text)


def test_roles_are_listed_in_the_same_ways():
    (home_folder() / "settings.yaml").write_text(
        "with_roles: guard; little girl and “jester”", encoding="utf-8"
    )
    assert load_settings().table.with_roles == ("guard", "little girl", "jester")
