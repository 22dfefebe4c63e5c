"""An evening from a bare `narrator`, with no flag and no file, by people who have read nothing."""

import queue
import re
import time
from contextlib import suppress

from tests.cli.machine.commands import NARRATOR
from tests.speech import audience
from tests.speech.audience import in_room
from tests.whole_games.table import PATIENCE_SECONDS, SILENCE_SECONDS, TRIES, Running, fetch_models


class Guests(Running):
    """They follow the plain transcript, in which an open question ends with its answers in brackets."""

    def __init__(self, folder):
        super().__init__(folder, NARRATOR)
        self.said = 0
        self._unread = []

    def listen(self, until="  ("):
        """All that the narrator says up to its next question."""
        while not (self._unread and until in self._unread[-1]):
            self._next_line(SILENCE_SECONDS)
        told, self._unread = " ".join(self._unread), []
        return told

    def say(self, words, until="  ("):
        """Returns the narrator's reply. As people do, they repeat themselves if they aren't understood."""
        self.said += 1
        for _ in range(TRIES):
            time.sleep(0.25)
            print("   said:", words)
            audience.say(words)
            with suppress(queue.Empty):
                first = self._next_line(PATIENCE_SECONDS)
                if not first.startswith(("Was that", "Did you say", "Sorry")):
                    # A reminder means that it heard nothing.
                    if not re.search(r"Say [^.]*, please\.", reply := self.listen(until)):
                        return reply
                elif "(yes, no)" in self.listen():
                    self.repeats += 1
                    return self.say("yes that's right", until)
            self.repeats += 1
        raise AssertionError(f"the narrator never understood {words!r}")

    def introduce(self, name):
        """A name is spelled by ear, so it may take a second try."""
        if f"{name}." not in (reply := self.say(f"my name is {name}")):
            if "once more" not in reply:
                self.say("no that's wrong")
            assert f"{name}." in self.say(f"my name is {name}")

    def vote_out(self, name):
        self.say("okay we have the cards")
        self.say("we're all ready", until="let's vote")
        # The transcript has a line as soon as it begins, and people let the narrator finish.
        time.sleep(4)
        self.say("narrator, I think we can vote now")
        self.say(f"I think it's {name}", until="to defend")
        time.sleep(4)
        self.say("narrator, skip this")
        self.say("we find him guilty", until="last word")
        time.sleep(4)
        assert name in self.say("narrator, skip this")

    def _next_line(self, seconds):
        self._unread.append(self.read_line(seconds))
        return self._unread[-1]


@in_room(seconds=1200)
def test_two_games_in_natural_sentences(tmp_path):
    fetch_models()
    with Guests(tmp_path) as guests:
        assert "Classic Mafia" in guests.listen()
        guests.say("let's play mafia")
        assert "6 players" in guests.say("there are six of us")
        guests.say("no wait, go back")
        assert "5 players" in guests.say("there are five of us")
        guests.say("can you learn our names")
        for name in ("Susan", "Patrick", "Maria", "David", "Daniel"):
            guests.introduce(name)
        guests.say("yes that's right")
        assert "the doctor" in guests.say("we would like to add a doctor")
        guests.say("okay, deal the cards")
        assert "Doctor:" in guests.say("no, we have all played before")
        guests.vote_out("Patrick")
        guests.say("he was the boss")
        assert "citizens win" in guests.say("yes that's right")

        assert "Michael." in guests.say("Michael is joining us")
        assert "6 players" in guests.say("yes that's right")
        assert "Werewolf, for 6" in guests.say("let's play werewolf this time")
        guests.say("okay, deal the cards")
        assert "Michael is number 6" in guests.say("no, we have all played before")
        guests.vote_out("David")
        guests.say("he was a werewolf")
        guests.say("yes that's right")

        score = guests.say("what's the score")
        assert "After 2 games" in score
        assert "Susan, Maria and Daniel have won 2" in score
    assert guests.repeats <= guests.said // 3
