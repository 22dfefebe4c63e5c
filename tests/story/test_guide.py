"""Every example in the writer's guide works as printed."""

import re
import shlex
from pathlib import Path

import pytest

from narrator.cli.main import main
from tests.cli.command import front_end

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-stories.md").read_text(encoding="utf-8")
STORIES = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)


def test_the_guide_opens_with_five_lines_that_carry_a_theme(author, capsys):
    assert len(STORIES[0].splitlines()) == 5
    assert main(["preview", str(author.write(STORIES[0]))]) == 0
    told = " ".join(row.split(maxsplit=1)[1] for row in capsys.readouterr().out.splitlines())
    assert "aliens" in told and "the base" in told.lower()
    assert not re.search(r"\b(mafia|mafioso|city)\b", told, re.IGNORECASE)


@pytest.mark.parametrize("example", STORIES, ids=range(len(STORIES)))
def test_an_example_passes_the_check_and_plays(author, capsys, example):
    for sound in re.findall(r"\w+\.(?:ogg|wav|m4a)", example):
        author.voice_memo(sound) if sound.endswith(".m4a") else author.sound(sound)
    path = author.write(example if example.startswith("extends") else f"extends: classic\n{example}")
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().err == ""
    assert main(["preview", str(path)]) == 0
    assert "day.breaks" in capsys.readouterr().out


def test_the_guides_commands(author):
    commands = re.findall(r"(?:^|`)narrator ((?:new|check|preview) [^`\n]+)", GUIDE, re.MULTILINE)
    assert len(commands) >= 5
    assert [main(shlex.split(command)) for command in commands] == [0] * len(commands)


def test_the_guides_own_role_is_under_ten_lines_and_plays(author):
    (example,) = (story for story in STORIES if "gunslinger" in story)
    assert len(example.splitlines()) < 10
    story = author.write(f"extends: classic\n{example}")
    deal = "gunslinger,boss,mafia,citizen,citizen,citizen,citizen,citizen"
    with front_end(f"play {story} --players 8 --secrets keypad --deal {deal} --rule trial=no") as game:
        shots = []
        while ask := game.next_ask():
            if ask.get("role") == "gunslinger" and ask["does"] in ("strike", "revenge"):
                shots.append(ask["does"])
                game.answer(2 if ask["does"] == "strike" else 3)
            elif ask["cue"] == "vote.most":
                game.answer(1 if shots else "nobody")
            else:
                game.answer(next(each for each in ("nobody", "done", "yes") if each in ask["choices"]))
    assert shots == ["strike", "revenge"]
    assert game.seen[-1] == {"type": "end", "winner": "town", "winners": ["town"]}


def test_the_guides_cult_leader_recruits_until_the_cult_has_won(author):
    (example,) = (story for story in STORIES if "cult_leader" in story)
    assert len(example.splitlines()) < 10
    story = author.write(f"extends: classic\n{example}")
    deal = "cult_leader,boss,citizen,citizen,citizen,doctor,citizen"
    # The boss can't be recruited.
    recruits = [3, 2, 6, 4]
    with front_end(f"play {story} --players 7 --secrets keypad --deal {deal} --rule stalemate=9") as game:
        while ask := game.next_ask():
            if ask.get("does") == "recruit":
                game.answer(recruits.pop(0))
            else:
                game.answer(next(each for each in ("nobody", "done", "yes") if each in ask["choices"]))
    assert [line["to"] for line in game.seen if line.get("cue") == "change.yes"] == [[3], [6], [4]]
    assert game.seen[-1] == {"type": "end", "winner": "cultist", "winners": ["cultist"]}


def test_a_classic_table_borrows_a_vigilante_in_a_line(author):
    story = author.write("extends: classic\nborrow: vigilante\n")
    with front_end(f"play {story} --players 9 --secrets keypad --seed 1 --rule first_night=live") as game:
        assert game.play_on() == 0
    assert {"role": "vigilante", "does": "strike"} in [
        {key: line.get(key) for key in ("role", "does")} for line in game.seen
    ]


def test_check_says_which_ways_carry_a_role_that_is_in_no_deck(author, capsys):
    story = author.write("extends: classic\nroles:\n  thief: {team: town, does: steal, uses: 1}\n")
    assert main(["check", str(story)]) == 0
    told = capsys.readouterr().out
    assert "Carried by: a keypad with a screen, phones." in told
    assert "Playing cards: 5 to 20 players (it can't carry thief)." in told
    assert "tracker" not in told
