"""Makes the streams that the confidence is fitted on: answers, commands and talk, in simulated rooms."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.hearing import talk, voices, words
from bench.hearing.rooms import ANSWERS, ROOMS, Speakers
from bench.sentences.labelled import read
from narrator.speech.sound.samples import RATE
from narrator.story.loading.languages import load_language
from training import rooms
from training.rooms import Random, Sound, one_of
from training.voice_changes import faster, other_mouth

SENTENCES = read(Path(talk.__file__).parents[1] / "sentences" / "tuning.tsv")
NAMES = SENTENCES[0].names
SHARES = {
    "answer": 0.27,
    "other word": 0.12,
    "talk": 0.27,
    "sentence": 0.18,
    "short": 0.07,
    "command": 0.05,
    "speech": 0.04,
}
# So many answers come soon after somebody else's talk, and so many scenes through a poor microphone.
AFTER_TALK, POOR_MICROPHONE = 0.12, 0.2
# What people are asked when a word or some talk is no answer.
QUESTIONS = ("seat", "seat", "seat", "yes-no", "yes-no", "number", "done", "role", "vote", "command")
STORIES = {"en": "classic", "es": "classic-es", "ru": "classic-ru"}


class Scene(NamedTuple):
    kind: str
    # As `narrator hear --expect` names it.
    question: str
    names: tuple[str | None, ...]
    sound: Sound
    # What was said to the narrator, if anything.
    text: str = ""
    story: str = STORIES["en"]


class Scenes:
    """The real voices are those kept to `tune`. Half of the short answers are in `languages`, if any."""

    def __init__(self, folder: Path, languages: tuple[str, ...] = ()) -> None:
        self._speakers, self._languages = Speakers(folder, "tune"), languages

    def draw(self, random: Random) -> Scene:
        kind, speakers = str(random.choice(list(SHARES), p=list(SHARES.values()))), self._speakers
        question, names = one_of(random, QUESTIONS), one_of(random, (NAMES, (None,) * len(NAMES)))
        room, voice, story = one_of(random, list(ROOMS)), one_of(random, voices.TRAINED_ON), STORIES["en"]
        if kind == "talk":
            text, sound = "", speakers.scrap(random, random.integers(2))
        elif kind == "other word":
            text, sound = one_of(random, self._other_words)
        elif kind == "answer" and self._languages and random.random() < 0.5:
            code, seat = one_of(random, self._languages), int(random.integers(1, 11))
            question, story, text = "seat", STORIES[code], load_language(code).number_forms(seat)[0]
            sound = _spoken(random, text, f"espeak:{code}{one_of(random, ('', '+f2', '+m3', '+f4'))}")
        elif kind == "answer":
            text = one_of(random, list(self._answers))
            question, sound = (
                "yes-no" if text in ("yes", "no") else "seat",
                one_of(random, self._answers[text]),
            )
        else:
            question, names, text = _written(random, kind)
            sound, room = _spoken(random, text, voice), one_of(random, ("close", "table", room))
        if kind == "command" and random.random() < 0.7:
            sound, room = self._over_talk(random, sound), "table"
        elif text and random.random() < AFTER_TALK:
            before = voices.levelled(speakers.scrap(random, 0), random.uniform(-10, 0))
            gap = np.zeros(int(RATE * random.uniform(0.5, 2)))
            sound = np.concatenate([before, gap, voices.levelled(sound)])
        # The room goes on for a while, as it does in a game.
        sound = np.pad(sound, (random.integers(RATE), random.integers(RATE // 2)))
        sound = speakers.placed(sound, room, str(random.integers(2**32)))
        if random.random() < POOR_MICROPHONE:
            sound = rooms.microphone(random, sound)
        return Scene(kind, question, names, sound, text, story)

    def _over_talk(self, random: Random, command: Sound) -> Sound:
        sound = np.concatenate([self._speakers.scrap(random, random.integers(2)) for _ in range(3)])
        at = 2 * RATE + random.integers(RATE)
        sound[at : at + len(command)] += voices.levelled(command, random.uniform(5, 15))
        return sound[: at + len(command) + RATE]

    @functools.cached_property
    def _answers(self) -> dict[str, list[Sound]]:
        said = [*self._speakers.words(), *self._speakers.digits()]
        by_word = {answer: [sound for word, sound in said if word == answer] for answer in ANSWERS}
        return {word: sounds for word, sounds in by_word.items() if sounds}

    @functools.cached_property
    def _other_words(self) -> list[tuple[str, Sound]]:
        return [(word, sound) for word, sound in self._speakers.words() if word not in ANSWERS]


def _written(random: Random, kind: str) -> tuple[str, tuple[str, ...], str]:
    """A question, the players' names, and words for a synthetic voice."""
    if kind == "sentence":
        row = one_of(random, SENTENCES)
        return row.kind, NAMES, row.said
    if kind == "command":
        return "command", NAMES, f"Narrator, {one_of(random, list(words.COMMANDS))}"
    if kind == "speech":
        before, after = (one_of(random, talk.SPEECH) for _ in range(2))
        return "speech", NAMES, f"{before}, so I nominate {one_of(random, talk.SEATS[:3])}, {after}"
    short = {"seat": (*NAMES, *NAMES, "nobody", "narrator"), "role": words.ROLES, "done": ("ready", "done")}
    question = one_of(random, ("seat", "seat", "seat", "role", "done"))
    return question, NAMES, one_of(random, short[question])


def _spoken(random: Random, text: str, voice: str) -> Sound:
    """The adapter knows these voices, so each is given another mouth and pace."""
    sound = voices.speak(text, voice).astype(np.float32)
    return other_mouth(random, faster(sound, np.exp(random.uniform(-0.2, 0.2))), 0.12)
