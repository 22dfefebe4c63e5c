"""What loud talk does to an open question: `python -m bench.talk FOLDER`.

Real games are played to a question, and then left in a simulated room where nobody answers and everybody
talks. FOLDER is a training folder. Its left-out meetings take turns with synthetic talk about the game.
"""

import argparse
import itertools
import os
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from bench.hearing.rooms import Speakers
from bench.hearing.voices import SYNTHETIC, speak
from narrator.hosting.dialogue.answer_window import WINDOW_SECONDS
from narrator.hosting.ports import Answered, EndOfInput
from narrator.speech.audio import never
from narrator.speech.hearing.loading import open_ears
from narrator.speech.notices import NoticeQueue
from narrator.speech.sound.samples import RATE
from narrator.speech.speaking.synthesis_queue import open_synthesis
from narrator.speech.speaking.voices import VoiceSpec
from tests.games import make_plan
from tests.hosting.talking_table import Table, after
from tests.speech.simulated_room import SimulatedRoom

NAMES = ("Anna", "Peter", "Maria", "David", "Lucy", "Thomas", "Sophie", "Oliver")
DEAL = "boss mafia commissioner doctor citizen citizen citizen citizen"
CHATTER = """Yes|No|Yeah, right|No way|Five|Seven|Maria|Peter|Wait|Nobody|Okay|Guilty|Three, I think
Yes, but he would say that|No, no, listen to me|It has to be Lucy|I told you it was five|Yes, exactly
Two of us are lying|David, you are very quiet|I am the doctor, I swear|Why would I vote for number six
We are done for|Are you ready to lose|Oh yes he did|She is a citizen, come on|Four people pointed at me
Is it Thomas or Sophie|That's right, blame me|Pass me the crisps|No, it was eight last time"""
LEAD_SECONDS = 4
TO_THE_VOTE = ("no", "ready", "ready", after("talk.discussion", "narrator, skip"))
READ_BACK = ((*TO_THE_VOTE, "five"), "point")
QUESTIONS = {
    "yes or no": ((), "point"),
    "ready": (("no",), "point"),
    "a player": (TO_THE_VOTE, "point"),
    "hands": ((*TO_THE_VOTE, "five", "nobody"), "hands"),
    "a card": ((*TO_THE_VOTE, "five", "yes"), "point"),
}


class LoudTable(Table):
    """Once its moves are made, it hears only the room."""

    def __init__(self, moves, room, synthesis, talk, seconds, stops_at_an_answer):
        super().__init__(*moves)
        self._room, self._synthesis, self._talk, self._seconds = room, synthesis, talk, seconds
        self._stops_at_an_answer = stops_at_an_answer
        self.began = self.answered_late = None
        # Remarks that sounded like an answer or a command, which shows that the room is heard.
        self.lookalikes = 0
        self._talk_until = self._chimed = self._heard_at = 0.0

    @property
    def talking(self):
        return self.began is not None and self._room.listener.talking

    @property
    def has_heard(self):
        return bool(self.began is not None and self._room.listener.early)

    def show(self, news):
        super().show(news)
        if self.began is not None and isinstance(news, Answered) and self._stops_at_an_answer:
            self.answered_late = self._heard_at - self._chimed > WINDOW_SECONDS
            raise EndOfInput

    def say(self, parts, interrupted=None, listening_for=None):
        if self.began is None:
            return super().say(parts, interrupted, listening_for)
        if not (listening_for and self.has_heard):
            speech = np.concatenate(list(self._synthesis.perform(parts)))
            self._room.say(speech, listening_for, self._keep_time)

    def listen(self, expected, seconds, chime=False, interrupted=None):
        if self.began is None:
            if self.moves or not self._still_asked:
                return super().listen(expected, seconds, chime, interrupted)
            self.began = self.time
            self._talk_first(expected)
        room, end = self._room, self.time + seconds
        if chime:
            self._chimed = self.time
        heard = room.listener.take_early()
        while not heard:
            room.step()
            self._keep_time()
            heard = room.listener.listen(expected, room.mixer.last_words, 0, never)
            if self.time >= end:
                break
        if heard:
            self._heard_at = self.time - heard.seconds
            self.lookalikes += heard.value is not None
        return heard

    def _talk_first(self, expected):
        """The table was already talking. A "yes" out of silence, right on the chime, would be an answer."""
        room = self._room
        while room.microphone.place < LEAD_SECONDS * RATE:
            room.step()
            self._keep_time()
            room.listener.listen(expected, None, 0, never)

    def _keep_time(self):
        now = self._room.microphone.place / RATE
        self.time = self.began + now
        if now >= self._seconds:
            raise EndOfInput
        while self._talk_until < now + 1:
            sound, random = next(self._talk), self._room.random
            self._room.someone_says(sound, max(0, self._talk_until - now), random.uniform(-6, 0))
            # People cut in, or draw breath.
            self._talk_until += len(sound) / RATE + random.uniform(-0.2, 0.9)


def talk(speakers, random):
    remarks = CHATTER.replace("\n", "|").split("|")
    while True:
        yield speakers.meeting(random, 8 * RATE)
        for _ in range(6):
            yield speak(str(random.choice(remarks)), str(random.choice(SYNTHETIC)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--speakers", choices=("tune", "score"), default="score")
    parser.add_argument("--read-backs", type=int, default=20)
    parser.add_argument("--minutes", type=float, default=12, help="for each kind of question")
    args = parser.parse_args()
    seeds = itertools.count(4000 * (args.speakers == "score"))
    sounds = talk(Speakers(args.folder, args.speakers), np.random.default_rng(next(seeds)))
    ears, voice = open_ears("whisper", "en"), VoiceSpec("piper", "en_US-john-medium", "en")

    def left_open(moves, vote, seconds, stops_at_an_answer):
        ears.forget_room()
        room = SimulatedRoom(ears, next(seeds), echo_db=-12)
        table = LoudTable(moves, room, synthesis, sounds, seconds, stops_at_an_answer)
        return table.play(make_plan("classic", DEAL, "cards", names=NAMES, vote=vote))

    with tempfile.TemporaryDirectory() as home, closing(open_synthesis(voice, NoticeQueue())) as synthesis:
        os.environ["NARRATOR_HOME"] = home
        tables = [left_open(*READ_BACK, LEAD_SECONDS + 60, False) for _ in range(args.read_backs)]
        out, lookalikes = sum("vote.out" in t.cues for t in tables), sum(t.lookalikes for t in tables)
        print(
            f"{out} of {len(tables)} read-backs took a player out, amid {lookalikes} lookalikes", flush=True
        )
        print("| Question | Times asked | Minutes | Lookalikes | False answers in a window | After it |")
        print("|---|---|---|---|---|---|")
        for kind, question in QUESTIONS.items():
            seconds, lookalikes, late = 0.0, 0, []
            while seconds < args.minutes * 60:
                table = left_open(*question, 120, True)
                seconds += table.time - table.began
                lookalikes += table.lookalikes
                late.append(table.answered_late)
            counts = (
                f"{len(late)} | {seconds / 60:.0f} | {lookalikes} | {late.count(False)} | {late.count(True)}"
            )
            print(f"| {kind} | {counts} |", flush=True)


if __name__ == "__main__":
    main()
