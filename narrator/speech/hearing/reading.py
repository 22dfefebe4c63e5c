"""Adds up the probabilities of a recogniser's transcripts by what they mean."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from narrator.speech.expected import WOKEN, Expected, Meaning
from narrator.speech.hearing.alike import ALIKE, THE_SAME, confusable, name_that_sounds_like
from narrator.speech.hearing.confidence import UNLISTED, Odds
from narrator.speech.hearing.recogniser import Transcripts, words_of

# The probability that is sure even though a name sounds like a number or another name: Kate and eight.
DESPITE_LIKENESS = 0.97
# Words that begin with this many of the same letters are forms of one word: nominate, nominating.
STEM = 7


class Reading(NamedTuple):
    # The likeliest transcript. Empty if no one voice said anything.
    text: str
    # The likeliest meaning, however unlikely. It is `sure` if its words leave no doubt.
    meaning: Meaning | None = None
    odds: Odds | None = None


class Reader:
    """For one question. `before` is the text of what was said just before, which may begin the sentence."""

    def __init__(self, expected: Expected) -> None:
        self.expected = expected
        self._alike, self._the_same = confusable(expected, ALIKE), confusable(expected, THE_SAME)
        self._wake_words = {word for form in expected.wake_words for word in words_of(form)[-1:]}
        usual = (word for forms in expected.answers.values() for form in forms[:1] for word in words_of(form))
        self._stems = tuple({word[:STEM] for word in usual if len(word) >= STEM})
        self._understand = lru_cache(maxsize=256)(expected.understand)

    def matters(self, text: str, before: str) -> bool:
        """Whether it means something, or might but for a misheard word: "I nominate then"."""
        is_near = any(word.startswith(self._stems) for word in words_of(text))
        return is_near or self._calls(f"{before} {text}") or self._meaning(text, before) is not None

    def read(self, transcripts: Transcripts, before: str = "") -> Reading:
        likeliest = sorted(transcripts, key=transcripts.__getitem__, reverse=True) or [""]
        meanings = {text: meaning for text in likeliest if (meaning := self._meaning(text, before))}
        if likeliest[0] not in meanings and (name := self._as_a_name(likeliest[0])):
            meanings[likeliest[0]] = name
        if not meanings:
            return Reading(likeliest[0])
        chances: dict[Hashable, float] = defaultdict(float)
        for text, meaning in meanings.items():
            chances[meaning.value] += transcripts[text]
        value = max(chances, key=chances.__getitem__)
        own = [text for text in meanings if meanings[text].value == value]
        if value in self.expected.in_passing and likeliest[0] not in meanings:
            # A speech that breaks off after "nominate" gets a guessed seat, and the real one is to come.
            return Reading(likeliest[0])
        words, best, meaning = words_of(own[0]), chances.pop(value), meanings[own[0]]
        plain = sum(transcripts[text] for text in own if meanings[text].sure) / (best or 1)
        sure = (
            # Any one misheard word makes a transcript doubtful, so the more words, the fewer need be plain.
            plain * len(words) > 0.5
            and not self._could_be_another(words, before, self._the_same)
            and (best >= DESPITE_LIKENESS or not self._could_be_another(words, before, self._alike))
            # A recogniser that is owed two answers will hear one answer twice.
            and not (self.expected.in_a_row > 1 and words == words[: len(words) // 2] * 2)
        )
        others = sum(chance for text, chance in transcripts.items() if text and text not in meanings)
        rivals, no_words = sum(chances.values()), transcripts.get("", 0)
        odds = Odds(value, best, rivals, no_words, others, plain, len(words) or 1, meaning.addressed)
        return Reading(likeliest[0], replace(meaning, sure=sure), odds)

    def share_of(self, reading: Reading, heard: Transcripts) -> float:
        """The share of another hearing that bears it out."""
        meanings = {text: self._meaning(text, "") for text in heard}
        meanings[reading.text] = meanings.get(reading.text) or self._as_a_name(reading.text)
        value = reading.odds and reading.odds.value
        same = (heard[text] for text in heard if (meaning := meanings[text]) and meaning.value == value)
        return (sum(same) + UNLISTED) / (sum(heard.values()) + UNLISTED)

    def _meaning(self, text: str, before: str) -> Meaning | None:
        alone = self._understand(text) if text else None
        if not (text and before) or self._calls(text):
            return alone
        if together := self._understand(f"{before} {text}"):
            # Earlier words are read as certain, so any word after a barely heard "five" would revive it.
            was_doubted = (earlier := self._understand(before)) is not None and earlier.value != WOKEN
            return replace(together, sure=False) if was_doubted else together
        # It may end a sentence that means something else: "I won't… nominate five".
        return replace(alone, sure=False) if alone and alone.value not in self.expected.in_passing else None

    def _calls(self, text: str) -> bool:
        return not self._wake_words.isdisjoint(words_of(text))

    def _as_a_name(self, text: str) -> Meaning | None:
        """A lone word that means nothing, but sounds like a name, is asked about."""
        if self.expected.amid_talk or not self.expected.names or len(words_of(text)) != 1:
            return None
        name = name_that_sounds_like(text, self.expected)
        return Meaning(meaning.value, sure=False) if name and (meaning := self._understand(name)) else None

    def _could_be_another(self, words: list[str], before: str, others: dict[str, list[str]]) -> bool:
        """Whether it means something else with one of the `others` for a word: "Juan" for "one"."""
        texts = [[*words[:at], o, *words[at + 1 :]] for at, w in enumerate(words) for o in others.get(w, ())]
        meanings = (self._meaning(" ".join(text), before) for text in (words, *texts))
        return len({meaning.value for meaning in meanings if meaning}) > 1
