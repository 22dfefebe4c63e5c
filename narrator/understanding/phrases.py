"""Cuts a sentence into phrases: answers, fillers, negations, corrections, and words that are not known."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from narrator.story.language import Language
from narrator.story.sentences import Mark
from narrator.understanding.patterns import INSERTED, Match, patterns
from narrator.understanding.words import Found, Lexicon, Word

# How many words of any kind these slots take.
_FREE_SLOTS = {"word": 1, "text": 3}
# "Him" and "her" stand for a player who was named within this many words.
_MEMORY = 20
# The cheapest way to cut a sentence wins. Each of these outweighs all that come after it.
_UNKNOWN_WORD, _FREE_WORD, _PAUSE_INSIDE, _PHRASE = 10**8, 10**6, 10**4, 10**2
_RANKS = {mark: rank for rank, mark in enumerate(Mark, 2)}
_LISTED, _LOOSE = 1, 50
_ANSWERS = (Mark.PLAIN, Mark.UNSURE)


class Phrase(NamedTuple):
    start: int
    end: int
    # None for a word that is not known.
    mark: Mark | None
    value: str = ""
    # Among phrases with the same words, the lowest wins.
    rank: int = 0
    free_words: int = 0
    # False for a weak phrase that would only be worth asking about.
    clear: bool = True

    @property
    def is_loose(self) -> bool:
        return self.rank == _LOOSE

    @property
    def is_answer(self) -> bool:
        return self.mark in _ANSWERS


class Sentence:
    """Some words, with what is found among them."""

    def __init__(
        self,
        language: Language,
        text: str,
        words: Sequence[Word],
        lexicons: Mapping[str, Lexicon],
        digits: int,
    ) -> None:
        """`digits` is the length of the code that is asked for."""
        self.language, self.words = language, words
        self.text, self._lexicons, self._digits = text, lexicons, digits
        self._slots: dict[tuple[str, int], list[Found]] = {}
        self._phrases: dict[str, list[Phrase]] = {}

    def pause_at(self, at: int) -> bool:
        return at in (0, len(self.words)) or self.words[at].after_pause

    def phrases(self, sets: Iterable[str]) -> list[Phrase]:
        """Every phrase of these sets, wherever it stands. They may overlap."""
        return [phrase for name in sets for phrase in self._phrases_of(name)]

    def listed(self, lexicon: str, mark: Mark = Mark.PLAIN) -> list[Phrase]:
        """Every phrase of this lexicon, wherever it stands."""
        phrases = []
        for start in range(len(self.words)):
            for found in self._fill(lexicon, start):
                kind = Mark.UNSURE if mark is Mark.PLAIN and not found.clear else mark
                rank = _LOOSE if found.loose else _LISTED
                phrases.append(Phrase(start, found.end, kind, found.value, rank, clear=found.clear))
        return phrases

    def is_name(self, phrase: Phrase) -> bool:
        return any(found.value == phrase.value for found in self._fill("names", phrase.start))

    def cut(self, phrases: Iterable[Phrase], start: int = 0, end: int | None = None) -> list[Phrase]:
        """Covers the words with as few unknown ones as can be, and then with as few phrases."""
        end = len(self.words) if end is None else end
        starting: dict[int, list[Phrase]] = {}
        for phrase in phrases:
            if phrase.end <= end:
                starting.setdefault(phrase.start, []).append(phrase)
        costs, firsts = {end: 0}, {}
        for at in reversed(range(start, end)):
            costs[at], firsts[at] = costs[at + 1] + _UNKNOWN_WORD, Phrase(at, at + 1, None)
            for phrase in starting.get(at, ()):
                cost = costs[phrase.end] + _PHRASE + phrase.rank + _FREE_WORD * phrase.free_words
                for inside in range(at + 1, phrase.end):
                    cost += _PAUSE_INSIDE * self.words[inside].after_pause
                if cost < costs[at]:
                    costs[at], firsts[at] = cost, phrase
        chosen = []
        while start < end:
            chosen.append(firsts[start])
            start = chosen[-1].end
        return chosen

    def _phrases_of(self, name: str) -> list[Phrase]:
        if name not in self._phrases:
            self._phrases[name] = []
            if name in self.language.sentences:
                find = patterns(self.language, name).find
                self._phrases[name] = [
                    self._phrase(start, match)
                    for start in range(len(self.words))
                    for match in find(self.words, start, self._fill)
                ]
        return self._phrases[name]

    def _phrase(self, start: int, match: Match) -> Phrase:
        mark, value, free = match.rule.mark, match.result, 0
        for name, began, found in match.filled:
            free += found.end - began if name in (*_FREE_SLOTS, INSERTED) else 0
            mark = Mark.UNSURE if mark is Mark.PLAIN and not found.clear else mark
        rank = _RANKS[match.rule.mark]
        if mark is Mark.FILLER and any(found.loose for _, _, found in match.filled):
            # A word that only looks like a name gives way to any answer that it could be, a new name too.
            rank, free = _LOOSE + 1, free + 2
        if mark is Mark.CALLED:
            role = self._lexicons["role"].value_of(value)
            mark, value = (Mark.PLAIN, role) if role else (Mark.TALK, "")
        if mark is Mark.HINT:
            return Phrase(start, match.end, Mark.WEAK, value, rank, free, clear=False)
        return Phrase(start, match.end, mark, value, rank, free)

    def _fill(self, slot: str, at: int) -> list[Found]:
        if (slot, at) not in self._slots:
            # Stored first, so that a set that names itself comes to an end.
            self._slots[slot, at] = []
            self._slots[slot, at] = list(self._fillings(slot, at))
        return self._slots[slot, at]

    def _fillings(self, slot: str, at: int) -> Iterator[Found]:
        if slot in ("start", "end"):
            yield from [Found(at, "")] if self.pause_at(at) else []
        elif slot == "mentioned":
            earlier = range(max(0, at - _MEMORY), at)
            seats = [found.value for start in earlier for found in self._fill("seat", start)]
            yield from [Found(at, seats[-1], clear=len({*seats}) == 1)] if seats else []
        elif at == len(self.words):
            return
        elif slot in _FREE_SLOTS:
            for end in range(at + 1, min(at + _FREE_SLOTS[slot], len(self.words)) + 1):
                yield Found(end, self.text[self.words[at].start : self.words[end - 1].end])
                if self.pause_at(end):
                    break
        elif slot == "code":
            yield from self._codes(at, "")
        elif slot in self._lexicons:
            yield from self._lexicons[slot].find(self.words, at)
            if slot in ("seat", "names"):
                yield from self._lexicons["names"].find_alike(self.words, at)
            if slot == "number" and self.words[at].stem.isdecimal():
                yield Found(at + 1, self.words[at].stem)
        else:
            for match in patterns(self.language, slot).find(self.words, at, self._fill):
                phrase = self._phrase(at, match)
                if phrase.value:
                    yield Found(phrase.end, _in_seconds(phrase.value), phrase.mark is not Mark.UNSURE)

    def _codes(self, at: int, digits: str) -> Iterator[Found]:
        """Two digits a code, said singly or as one number."""
        if digits and len(digits) == self._digits:
            yield Found(at, " ".join(digits[n : n + 2] for n in range(0, len(digits), 2)))
        elif len(digits) < self._digits and at < len(self.words):
            for found in self._fill("number", at):
                yield from self._codes(found.end, digits + found.value)
            for found in self._fill("between_codes", at) if digits and len(digits) % 2 == 0 else ():
                yield from self._codes(found.end, digits)


def _in_seconds(value: str) -> str:
    """A result such as 2:30 is minutes and seconds."""
    minutes, _, seconds = value.partition(":")
    return str(60 * int(minutes) + int(seconds)) if minutes.isdecimal() and seconds.isdecimal() else value
