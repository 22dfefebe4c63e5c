"""`narrator play --secrets codes` as a process of its own, typed and spoken."""

import json
import subprocess
from pathlib import Path

import pytest

from narrator.cli.main import main
from narrator.storage.slip_register import Register
from tests.cli.command import front_end
from tests.script.codes.aloud import NARRATOR, play_aloud
from tests.script.codes.guests import Guests
from tests.script.codes.reading import read_slips
from tests.script.codes.table import story_named
from tests.speech.audience import in_room

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("home")]

DEAL = ["citizen", "commissioner", "citizen", "boss", "citizen", "citizen", "mafia"]


def print_slips(*arguments):
    main(["print", "classic", *arguments])
    (path,) = Path().glob("*.pdf")
    return read_slips(path)


def type_game(arguments, guests, kill_at=lambda events: False):
    command, events = [*NARRATOR, "play", *arguments, "--text", "--json"], []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as narrator:
        for line in narrator.stdout:
            events.append(event := json.loads(line))
            if event["type"] == "say":
                guests.hear(event["cue"], event["text"])
            if kill_at(events):
                narrator.kill()
                break
            if event["type"] == "ask":
                print(guests.answer(event["cue"], event["choices"]), file=narrator.stdin, flush=True)
    return events


def said(events, cue):
    return [event["text"] for event in events if event["type"] == "say" and event["cue"] == cue]


def test_a_killed_game_goes_on_with_the_same_words_and_asks_nobody_twice(home):
    guests = Guests(print_slips("--players", "7"), seed=1)
    start = ["--secrets", "codes", "--deal", ",".join(DEAL), "--roles", "boss,mafia,commissioner"]
    start += ["--rule", "first_night=live"]
    dealt = type_game(start, guests, lambda events: events[-1].get("cue") == "codes.found")
    (home / "codes" / "secret").unlink()
    begun = type_game(["--resume"], guests, lambda events: len(said(events, "codes.say")) == 4)
    rest = type_game(["--resume"], guests)

    assert said(dealt, "codes.word") == said(begun, "codes.word")
    first_night = rest[: next(place for place, event in enumerate(rest) if event.get("cue") == "day.breaks")]
    assert said(first_night, "codes.say")[0] == said(begun, "codes.say")[-1]
    assert len(said(first_night, "codes.say")) == 4
    assert rest[-1]["type"] == "end"
    events = dealt + begun + rest
    assert all(event.get("to", "all") == "all" and "role" not in event for event in events)
    assert "key" not in json.dumps([event for event in events if event["type"] != "say"])

    again = subprocess.run(
        [*NARRATOR, "play", *start, "--set", "1", "--text"], capture_output=True, text=True
    )
    assert (again.returncode, again.stdout) == (2, "")
    assert "Set 1 has been used" in again.stderr


def test_a_wrong_code_is_asked_again_and_then_the_row_is_named():
    class Muddled(Guests):
        mistakes = 2

        def answer(self, cue, choices):
            if cue == "codes.say" and self.mistakes:
                self.mistakes -= 1
                return self.slips[1].codes[self.row + 1][0][3]
            return super().answer(cue, choices)

    guests = Muddled(print_slips("--players", "5"), seed=1)
    start = ["--players", "5", "--secrets", "codes", "--rule", "first_night=live"]
    events = type_game(start, guests, lambda events: said(events, "codes.row"))
    assert [event["cue"] for event in events[-5:]] == ["codes.say"] * 2 + [
        "codes.invalid",
        "codes.say",
        "codes.row",
    ]
    assert "row 1" in events[-1]["text"]


class Hunters(Guests):
    """The boss goes for a citizen, the rest suspect seat 4, and the table trusts the commissioner's omen."""

    def holder(self, role):
        name = story_named("classic").role_name(role).lower()
        return next(seat for seat, printed in self.roles.items() if printed.lower() == name)

    def pick(self, still_in):
        return self.holder("citizen") if self.called == self.holder("boss") else 4

    def answer(self, cue, choices):
        if cue == "vote.most":
            return "4" if self.omens[-1][self.holder("commissioner")] == "YES" else "nobody"
        return super().answer(cue, choices)


@pytest.mark.soak
@in_room(echo=-12, seconds=720)
def test_a_game_by_voice_from_paper_alone():
    deal = DEAL[:5]
    guests = Hunters(print_slips("--players", "5"), seed=1)
    arguments = ["--deal", ",".join(deal), "--rule", "vote=point,first_night=live", "--timers", "0.02"]
    events = play_aloud(arguments, guests, seconds=700)

    assert [name.lower() for name in guests.roles.values()] == [
        story_named("classic").role_name(r).lower() for r in deal
    ]
    assert guests.omens[0][2] == "YES"
    assert ["1" in text for text in said(events, "dawn.gang_struck")] == [True]
    assert events[-1] | {"at": 0} == {"type": "end", "winner": "town", "winners": ["town"], "at": 0}


def test_a_set_numbered_above_99_can_be_chosen(home):
    print_slips("--players", "7")
    register = Register()
    for _ in range(100):
        register.add(register.load(1))
    for number in range(1, 100):
        register.claim(number)
    offers = iter(("no", "yes"))
    with front_end("play classic --players 7 --secrets codes") as game:
        while not register.is_used(101):
            ask = game.next_ask()
            game.answer(next(offers) if ask["cue"] == "confirm" else ask["choices"][-1])
    assert not register.is_used(100)
