"""Cuts text into words, and finds names, numbers and other listed phrases among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from narrator.story.language import Language

# -1, 2.5, 5:30 and £5 stay whole, so that they are not taken for the numbers in them.
_WORD = re.compile(r"(?<![\w-])[-−$£€]\d+|\d+(?:[.:]\d+|%)|[^\W_](?:[^\W_]|[\u0300-\u0dff]|['’ʼ`](?=\w))*\*?")
_PAUSE = re.compile(r"[,.;:!?…—–()、。，！？،؟]| - ")
_QUESTION_MARK = re.compile(r"[?？؟]")
# An ending is taken off only if this much is left.
_SHORTEST_STEM = 2
# How alike a word must be to a name, from 0 to 1, to be asked about: Zoey for Zoe, but not Tim for Tom.
_LIKENESS = 0.8
# Shorter words are like too much: "to" is most of Tom.
_SHORTEST_ALIKE = 3
_LONGEST_NUMBER = 8


class Word(NamedTuple):
    # In lower case and without accents.
    text: str
    # The same for every form of a name or a number.
    stem: str
    # Punctuation, or the start of the text, comes before it.
    after_pause: bool
    # A question mark comes after it.
    asked: bool
    # Where it stands in the text.
    start: int
    end: int


@lru_cache(maxsize=8192)
def folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub("[’ʼ`]", "'", word).casefold())
    return "".join(_unstroked(letter) for letter in letters if not unicodedata.combining(letter))


def _unstroked(letter: str) -> str:
    """Unicode doesn't take ł and ø apart, but their names say what they are made from."""
    plain = not letter.isascii() and re.match(
        r"LATIN SMALL LETTER (?:DOTLESS )?(\w)\b", unicodedata.name(letter, "")
    )
    return plain[1].lower() if plain else letter


class Splitter:
    def __init__(self, language: Language) -> None:
        spellings = {
            folded(key): folded(" ".join(forms)).split() for key, forms in language.spellings.items()
        }
        self._spellings = spellings
        self._contractions = [(key[1:], words) for key, words in spellings.items() if key.startswith("-")]
        self._endings = sorted(map(folded, language.endings), key=len, reverse=True)
        self._digits = {folded(form): str(n) for n in range(100) for form in language.number_forms(n)}
        self._read = lru_cache(maxsize=8192)(self._read_word)

    def split(self, text: str) -> list[Word]:
        words: list[Word] = []
        end = 0
        for found in _WORD.finditer(text):
            pause = not words or bool(_PAUSE.search(text, end, found.start()))
            end = found.end()
            asked = bool(_QUESTION_MARK.match(text, end))
            for plain, stem in self._read(found[0]):
                words.append(Word(plain, stem, pause, asked, found.start(), end))
                pause = False
        return words

    def _read_word(self, written: str) -> tuple[tuple[str, str], ...]:
        word = folded(written)
        plain = (part.replace("'", "") for part in self._spelled_out(word))
        return tuple((part, self._stem(part)) for part in plain)

    def _spelled_out(self, word: str) -> list[str]:
        if word in self._spellings:
            return self._spellings[word]
        for ending, words in self._contractions:
            if word.endswith(ending) and word != ending:
                return [*self._spellings.get(base := word.removesuffix(ending), [base]), *words]
        return [word]

    def _stem(self, word: str) -> str:
        if word in self._digits:
            return self._digits[word]
        if word.isdecimal():
            return str(int(word)) if len(word) <= _LONGEST_NUMBER else f"#{word}"
        stems = (word.removesuffix(ending) for ending in self._endings if word.endswith(ending))
        return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), word)


@cache
def splitter(language: Language) -> Splitter:
    return Splitter(language)


class Found(NamedTuple):
    end: int
    value: str
    # False if the same words could be another value.
    clear: bool = True
    # It has another ending or spelling than the listed one, so it may be some other word altogether.
    loose: bool = False


class Lexicon:
    """Phrases that each stand for a value, such as the players' names."""

    def __init__(self, language: Language, tables: Iterable[Iterable[tuple[str, Iterable[str]]]]) -> None:
        self._split = splitter(language).split
        self._phrases: dict[tuple[str, ...], list[tuple[list[str], str]]] = {}
        for table in tables:
            taken = set(self._phrases)
            for value, forms in table:
                for words in filter(None, map(self._split, forms)):
                    if (stems := tuple(word.stem for word in words)) not in taken:
                        self._phrases.setdefault(stems, []).append(([word.text for word in words], value))
        self._lengths: dict[str, set[int]] = {}
        for stems in self._phrases:
            self._lengths.setdefault(stems[0], set()).add(len(stems))

    def find(self, words: Sequence[Word], start: int) -> Iterator[Found]:
        for length in self._lengths.get(words[start].stem, ()):
            said = words[start : start + length]
            if len(said) == length and (entries := self._phrases.get(tuple(word.stem for word in said))):
                texts = [word.text for word in said]
                exact = [value for form, value in entries if form == texts]
                values = exact or [value for _, value in entries]
                is_number = all(word.stem.isdecimal() for word in said)
                yield Found(start + length, values[0], len({*values}) == 1, loose=not (exact or is_number))

    def find_alike(self, words: Sequence[Word], start: int) -> Iterator[Found]:
        """A word that is spelled nearly like a listed one, as a recogniser may spell a name."""
        stem = words[start].stem
        if stem not in self._lengths and len(stem) >= _SHORTEST_ALIKE:
            listed = [first for first, *more in self._phrases if not more and first[0] == stem[0]]
            for alike in get_close_matches(stem, listed, 1, _LIKENESS):
                yield Found(start + 1, self._phrases[alike,][0][1], clear=False, loose=True)

    def value_of(self, phrase: str) -> str | None:
        entries = self._phrases.get(tuple(word.stem for word in self._split(phrase)))
        return entries[0][1] if entries else None


_kept = lru_cache(maxsize=256)(Lexicon)


def lexicon(language: Language, *tables: Mapping[str, Iterable[str]]) -> Lexicon:
    """A phrase in an earlier table hides the same phrase in a later one."""
    return _kept(language, tuple(tuple((value, (*forms,)) for value, forms in t.items()) for t in tables))
