"""An evening from a bare `narrator`, with no flag and no file, by people who have read nothing."""

import pytest

from tests.whole_games.simulated_table import SimulatedTable
from tests.whole_games.table import TRIES

pytestmark = pytest.mark.slow


class Guests(SimulatedTable):
    said = 0

    def listen(self, until=None):
        """All that the narrator says up to its next question, or up to the line with these words in it."""
        start = len(self.lines)
        while (line := self.next_line())["type"] != "ask" and not (until and until in line.get("text", "")):
            pass
        self.wait_for_silence()
        return " ".join(line["text"] for line in self.lines[start:] if line["type"] == "say")

    def tell(self, words, until=None):
        """Returns the narrator's reply. As people do, they repeat themselves if they aren't understood."""
        self.said += 1
        for _ in range(TRIES):
            reminders, first = len(self.told("ask.remind")), self.say(words)
            if not first.get("text", "").startswith(("Was that", "Did you say", "Sorry")):
                reply = first.get("text", "") + " " + ("" if first["type"] == "ask" else self.listen(until))
                # A reminder means that it heard nothing.
                if len(self.told("ask.remind")) == reminders:
                    return reply
                self.repeats += 1
                continue
            self.repeats += 1
            if self.next_question()["choices"] == ["yes", "no"] and not first["text"].startswith("Sorry"):
                return self.tell("yes that's right", until)
        raise AssertionError(f"the narrator never understood {words!r}")

    def introduce(self, name):
        """A name is spelled by ear, so it may take a second try."""
        if f"{name}." not in (reply := self.tell(f"my name is {name}")):
            if "once more" not in reply:
                self.tell("no that's wrong")
            assert f"{name}." in self.tell(f"my name is {name}")

    def vote_out(self, name):
        self.tell("okay we have the cards")
        self.tell("we're all ready", until="let's vote")
        self.tell("narrator, I think we can vote now")
        self.tell(f"I think it's {name}", until="to defend")
        self.tell("narrator, skip this")
        self.tell("we find him guilty", until="last word")
        assert name in self.tell("narrator, skip this")


def test_two_games_in_natural_sentences():
    with Guests() as guests:
        assert "Classic Mafia" in guests.listen()
        guests.tell("let's play mafia")
        assert "6 players" in guests.tell("there are six of us")
        guests.tell("no wait, go back")
        assert "5 players" in guests.tell("there are five of us")
        guests.tell("can you learn our names")
        for name in ("Susan", "Patrick", "Maria", "David", "Daniel"):
            guests.introduce(name)
        guests.tell("yes that's right")
        assert "the doctor" in guests.tell("we would like to add a doctor")
        guests.tell("okay, deal the cards")
        assert "Doctor:" in guests.tell("no, we have all played before")
        guests.vote_out("Patrick")
        guests.tell("he was the boss")
        assert "citizens win" in guests.tell("yes that's right")

        assert "Michael." in guests.tell("Michael is joining us")
        assert "6 players" in guests.tell("yes that's right")
        assert "Werewolf, for 6" in guests.tell("let's play werewolf this time")
        guests.tell("okay, deal the cards")
        assert "Michael is number 6" in guests.tell("no, we have all played before")
        guests.vote_out("David")
        guests.tell("he was a werewolf")
        guests.tell("yes that's right")

        score = guests.tell("what's the score")
        assert "After 2 games" in score
        assert "Susan, Maria and Daniel have won 2" in score
    assert guests.repeats <= guests.said // 3
