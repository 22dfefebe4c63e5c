"""A table of players who follow the narrator's JSON lines, and answer aloud whatever is asked."""

from itertools import cycle

from narrator.speech.hearing.models import fetch_ears
from narrator.speech.speaking.voices import fetch_piper_voice

# Generous, for a busy machine that must synthesise a whole night first.
SILENCE_SECONDS = 240
# With no reply for this long, a person says it again.
PATIENCE_SECONDS = 8
TRIES = 4
MOST_QUESTIONS = 200


def fetch_models():
    fetch_ears("whisper", "en")
    fetch_piper_voice("en_US-john-medium")


def voice_flags(folder, pace):
    """The default voice at another pace, since a game takes as long as its lines do."""
    profile = folder / "paced.yaml"
    profile.write_text(f"engine: piper\nvoice: en_US-john-medium\npace: {pace}\n")
    return "--voice", profile


def usual_answer(question):
    """To the questions that decide nothing."""
    if question["cue"] == "lesson.first_time":
        return "no"
    if question["choices"][:1] == ["done"]:
        return "we're ready", "done"
    if question["cue"] == "confirm":
        return "yes that's right", "yes"
    raise AssertionError(f"the table has no answer to {question}")


class Table:
    """A subclass says where the narrator runs, with `read_line(seconds)` and `speak(words, voice)`."""

    def __init__(self):
        self.lines = []
        # Every value that somebody said, and that the narrator then took.
        self.meant = []
        # How often something had to be said again.
        self.repeats = 0

    def of(self, kind):
        return [line for line in self.lines if line["type"] == kind]

    @property
    def accepted(self):
        return [line["value"] for line in self.of("answer")]

    def told(self, cue):
        return [line["text"] for line in self.of("say") if line["cue"] == cue]

    def next_line(self, seconds=SILENCE_SECONDS):
        """Raises TimeoutError if the narrator is silent."""
        self.lines.append(self.read_line(seconds))
        print(*self.lines[-1].values())
        return self.lines[-1]

    def next_question(self):
        """Or the end of the game. An answer on the way would be one that nobody gave."""
        while (line := self.next_line())["type"] not in ("ask", "end"):
            assert line["type"] != "answer", f"the narrator answered itself: {line}"
        return line

    def play(self, answers=None, until=None, otherwise=usual_answer):
        """Answers by cue, to the end of the game or to the question `until`, and returns that line.

        An answer is the words, or (words, value), or a function of the question that gives one, or a list
        of answers to be given in turn. A cue that is left out, or whose list is used up, gets `otherwise`.
        """
        answers = answers or {}
        for _ in range(MOST_QUESTIONS):
            question = self.next_question()
            if question["type"] == "end" or question["cue"] == until:
                return question
            answer = answers.get(question["cue"]) or otherwise
            answer = answer.pop(0) if isinstance(answer, list) else answer
            answer = answer(question) if callable(answer) else answer
            self.answer(*([answer] if isinstance(answer, str) else answer))
        raise AssertionError("the game goes on for ever")

    def keep_quiet(self, seconds):
        try:
            line = self.next_line(seconds)
        except TimeoutError:
            return
        raise AssertionError(f"the narrator took something for an answer: {line}")

    def answer(self, words, value=None, voice=None):
        """Says it until the narrator takes it, and checks what it took."""
        value = value or words
        reply = self.say(words, voice)
        for _ in range(TRIES):
            if reply["type"] == "answer":
                break
            assert reply["type"] == "say", reply
            self.repeats += 1
            self.next_question()
            if reply["cue"] == "confirm.heard":
                right = value in reply["text"].lower() or words.lower() in reply["text"].lower()
                self.answer("yes" if right else "no")
                reply = self.next_line()
            else:
                reply = self.say(words, voice)
        assert reply.get("value") == value, f"{words!r} was taken as {reply}"
        self.meant.append(value)

    def say(self, words, voice=None):
        """Returns the narrator's next line. A bare number is said by a real person.

        If nothing happens, somebody else says it.
        """
        for _, speaker in zip(range(TRIES), cycle(("rms", "awb", "slt"))):
            print("   said:", words)
            self.speak(words, voice or ("allison" if words.isdecimal() else speaker))
            try:
                return self.next_line(PATIENCE_SECONDS)
            except TimeoutError:
                self.repeats += 1
        raise AssertionError(f"the narrator never heard {words!r}")


FIVE_PLAYERS = ("play", "classic", "--players", "5", "--timers", "0.02", "--seed", "1")


def five_players_answer(question, boss=3):
    """Seat 1 is voted out, and then the lowest seat each time, until the boss falls."""
    choices = question["choices"]
    seats = [choice for choice in choices if choice.isdecimal()]
    if question["cue"] == "card.ask":
        return "boss" if question["seat"] == boss else "citizen"
    if question["cue"] == "vote.nominate_more" and "5" not in choices:
        return "nobody"
    if question["cue"] in ("vote.nominate_more", "vote.hands"):
        return seats[-1]
    if choices[0] == "guilty":
        return "we find him guilty", "guilty"
    return seats[0] if seats else usual_answer(question)
