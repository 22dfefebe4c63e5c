"""Adds up the probabilities of a recogniser's transcripts by what they mean."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from narrator.speech.expected import WOKEN, Expected, Meaning
from narrator.speech.hearing import opinions
from narrator.speech.hearing.alike import ALIKE, THE_SAME, confusable, name_that_sounds_like
from narrator.speech.hearing.recogniser import SHORT_SECONDS, Recogniser, Transcripts, discounted
from narrator.speech.hearing.text import words_of
from narrator.speech.sound.samples import RATE, Samples

# All other meanings together may have this share of the best one's probability, if that is to be sure.
RIVALS = 0.25
# A meaning with less than this share of what is worth asking about is a guess, however long its sentence.
FAINTEST = 0.1
# The probability that is sure even though a name sounds like a number or another name: Kate and eight.
DESPITE_LIKENESS = 0.97
# Whoever calls the narrator usually wants something of it: "narrator, pause" and not "narrator, who was".
# So the odds on a call that means nothing count for this much.
CALLED_FOR_NOTHING = 0.2
# Amid talk, a command needs this share of a sure one's probability to be asked about.
WORTH_INTERRUPTING = 0.5
# Amid talk, a meaning less likely than this is sure only if it is heard twice.
LEAST_AMID_TALK = 0.15
# To be asked about amid talk, a sentence is judged as this many words would be: "narrator, pause".
WORDS_AMID_TALK = 2
# Words that begin with this many of the same letters are forms of one word: nominate, nominating.
STEM = 7
NO_SOUND: Samples = np.zeros(0, np.float32)


class Verdict(NamedTuple):
    # Empty if no one voice said anything.
    text: str
    meaning: Meaning | None
    # The meaning is that of this text together with the words before it.
    continues: bool = False
    # One word that is sure by so little that it should be heard again, with the sound around it.
    is_narrow: bool = False
    # The hearings that it rests on.
    opinions: tuple[Transcripts, ...] = ()
    # Something other than its sound stands in the way of acting on it.
    is_doubted: bool = False

    @property
    def sure(self) -> bool:
        return self.meaning is not None and self.meaning.sure

    @property
    def addressed(self) -> bool:
        return self.meaning is not None and self.meaning.addressed

    @property
    def is_one_word(self) -> bool:
        return len(words_of(self.text)) == 1 and not self.continues

    def doubted(self) -> "Verdict":
        """What was sure is asked about, and what would have been asked about is nothing."""
        meaning = self.meaning
        return self._replace(
            meaning=Meaning(meaning.value, False, meaning.addressed) if meaning and meaning.sure else None,
            is_doubted=True,
        )


class Judge:
    """For one question."""

    def __init__(self, recogniser: Recogniser, expected: Expected) -> None:
        self.expected = expected
        self._recogniser = recogniser
        self._alike, self._the_same = confusable(expected, ALIKE), confusable(expected, THE_SAME)
        self._wake_words = {word for form in expected.wake_words for word in words_of(form)[-1:]}
        forms = (form for forms in expected.answers.values() for form in forms[:1])
        # Most transcripts are read several times over, and again in the next opinion.
        self.understand = lru_cache(maxsize=256)(expected.understand)
        self.stems = tuple({word[:STEM] for form in forms for word in words_of(form) if len(word) >= STEM})
        recogniser.expect(expected)

    def hear(
        self, sound: Samples, before: str = "", run_up: Samples = NO_SOUND, heard_once: Hashable = None
    ) -> Verdict:
        """`before` was said just before, and may begin the same sentence. `run_up` is the sound before.

        `heard_once` is what an earlier hearing of the same words came to.
        """
        first = self._transcribe(sound, before)
        hearings = [first]
        if (
            self._recogniser.thresholds.second_opinions
            and len(sound) < SHORT_SECONDS * RATE
            and not self.expected.amid_talk
            and sum(first[text] for text in first if self._value(text, before) is not None)
            > opinions.WORTH_ANOTHER
        ):
            others = (self._transcribe(way, before) for way in opinions.other_ways(sound, run_up))
            hearings = opinions.enough(first, others)
        return self._conclude(hearings, before, heard_once)

    def hear_wider(
        self, earlier: Verdict, cuts: Iterable[Samples], is_clear: bool, in_murmur: bool
    ) -> Verdict:
        """With the sound around it, a scrap of talk becomes part of other words, and an answer is plainer.

        A voice `is_clear` if it is far louder than the room. It is `in_murmur` if the room is neither a din
        nor silent.
        """
        if not (self._recogniser.thresholds.second_opinions and earlier.meaning):
            return earlier
        value, hearings = earlier.meaning.value, (self._transcribe(cut, "") for cut in cuts)

        def agrees(text: str) -> bool:
            meant = self._value(text, "")
            # A word that only sounds like a name means nothing by itself.
            return meant == value or (meant is None and text == earlier.text and earlier.is_one_word)

        if not earlier.is_one_word:
            # A sentence's probability falls with every word of talk that is added, so it can't be averaged.
            return earlier if opinions.upheld(hearings, agrees) else earlier._replace(meaning=None)
        if not opinions.upheld(wider := list(hearings), agrees):
            return earlier._replace(meaning=None)
        verdict = self._conclude(together := [*earlier.opinions, *wider], is_strict=not is_clear)
        is_talk = in_murmur and not verdict.sure and opinions.seems_talk(together, agrees)
        if verdict.meaning is None or verdict.addressed or is_talk:
            return earlier._replace(meaning=None)
        may_be_sure = verdict.is_one_word and verdict.meaning.value == value and not earlier.is_doubted
        return verdict.doubted() if verdict.sure and not may_be_sure else verdict

    def calls(self, text: str) -> bool:
        """Whether a wake word is anywhere in it."""
        return not self._wake_words.isdisjoint(words_of(text))

    def is_in_passing(self, verdict: Verdict) -> bool:
        meaning = verdict.meaning
        return meaning is not None and meaning.value in self.expected.in_passing and not meaning.addressed

    def weigh(
        self, transcripts: Transcripts, before: str = "", heard_once: Hashable = None, is_strict: bool = False
    ) -> Verdict:
        """Unless it `is_strict`, a faint chance of one word is enough for a near miss."""
        likeliest = sorted(transcripts, key=transcripts.__getitem__, reverse=True)
        nothing = Verdict(likeliest[0] if likeliest else "", None)
        readings: dict[Hashable, list[Verdict]] = defaultdict(list)
        for reading in (self._read(text, before) for text in likeliest):
            if reading.meaning:
                readings[reading.meaning.value].append(reading)
        chances = {value: sum(transcripts[each.text] for each in same) for value, same in readings.items()}
        thresholds = self._recogniser.thresholds
        to_act, to_ask, judged_as = thresholds.sure, thresholds.ask, thresholds.words
        if max(chances.values(), default=0) < FAINTEST * to_ask:
            return nothing
        value = max(chances, key=chances.__getitem__)
        best, chance = readings[value][0], chances.pop(value)
        words, total = words_of(best.text), min(1.0, sum(transcripts.values()))
        asked_as = judged_as
        if self.expected.amid_talk:
            to_ask, asked_as = max(to_ask, WORTH_INTERRUPTING * to_act), WORDS_AMID_TALK
        elif best.is_one_word and not is_strict:
            to_ask *= thresholds.lone_word
        # A sentence loses most of its probability to other ways of hearing its filler, so it is judged as a
        # shorter one would be. If the likeliest transcript means something else, that loss counts against it.
        whole = chance if best.text == likeliest[0] else total
        to_act_scale, to_ask_scale = (whole ** (n / max(n, len(words)) - 1) for n in (judged_as, asked_as))
        # Any one misheard word makes a transcript doubtful, so the more words, the fewer need be plain.
        plain = min(chance, len(words) * sum(transcripts[each.text] for each in readings[value] if each.sure))
        if self._could_be_another(best, before, self._alike):
            to_act = max(to_act, DESPITE_LIKENESS)
        sure = (
            plain * to_act_scale >= to_act
            and chance >= min(to_act, thresholds.majority * total)
            and not (self.expected.amid_talk and chance < LEAST_AMID_TALK and value != heard_once)
            and sum(chances.values()) <= RIVALS * chance
            and not self._could_be_another(best, before, self._the_same)
            # A recogniser that is owed two answers will hear one answer twice.
            and not (self.expected.in_a_row > 1 and words == words[: len(words) // 2] * 2)
        )
        # Talk is often misheard with a number in it, so a doubtful one gets no allowance for length.
        worth = max(chance, plain * to_ask_scale) if str(value).isdecimal() else chance * to_ask_scale
        if not sure and (worth < to_ask or value == WOKEN):
            return nothing
        is_narrow = sure and best.is_one_word and not self.expected.amid_talk and chance < thresholds.at_once
        return best._replace(meaning=Meaning(value, sure, best.addressed), is_narrow=is_narrow)

    def _transcribe(self, sound: Samples, before: str) -> Transcripts:
        def matters(text: str) -> bool:
            return self.calls(before) or self._is_near(text) or self._value(text, before) is not None

        return self._recogniser.transcribe(sound, matters)

    def _conclude(
        self,
        hearings: list[Transcripts],
        before: str = "",
        heard_once: Hashable = None,
        is_strict: bool = False,
    ) -> Verdict:
        value_of = partial(self._value, before=before)
        heard = opinions.agreed(hearings, value_of) if len(hearings) > 1 else hearings[0]
        senseless = [text for text in heard if self.calls(text) and value_of(text) is None]
        verdict = self.weigh(discounted(heard, senseless, CALLED_FOR_NOTHING), before, heard_once, is_strict)
        return (verdict if verdict.meaning else self._as_a_name(verdict))._replace(opinions=tuple(hearings))

    def _value(self, text: str, before: str) -> Hashable:
        meaning = self._read(text, before).meaning
        return meaning and meaning.value

    def _is_near(self, text: str) -> bool:
        """Whether it would be an answer or a command but for a misheard word: "I nominate then"."""
        return self.calls(text) or any(word.startswith(self.stems) for word in words_of(text))

    def _as_a_name(self, verdict: Verdict) -> Verdict:
        """A lone word that means nothing, but sounds like a name, is asked about."""
        if self.expected.amid_talk or not self.expected.names or len(words_of(verdict.text)) != 1:
            return verdict
        name = name_that_sounds_like(verdict.text, self.expected)
        meaning = self.understand(name) if name else None
        return verdict._replace(meaning=Meaning(meaning.value, sure=False)) if meaning else verdict

    def _read(self, text: str, before: str) -> Verdict:
        if text and before and (together := self.understand(f"{before} {text}")):
            return Verdict(text, together, continues=True)
        return Verdict(text, self.understand(text) if text else None)

    def _could_be_another(self, reading: Verdict, before: str, others: dict[str, list[str]]) -> bool:
        """Whether it means something else with one of the `others` for a word: "Juan" for "one"."""
        words = words_of(reading.text)
        meanings = [
            self._read(" ".join([*words[:at], other, *words[at + 1 :]]), before).meaning
            for at, word in enumerate(words)
            for other in others.get(word, ())
        ]
        return len({meaning.value for meaning in (reading.meaning, *meanings) if meaning}) > 1
