"""Finds answers that sound too much alike to be told apart across a table."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product

from narrator.speech.expected import Expected
from narrator.speech.hearing.phonemes import pronounce
from narrator.speech.hearing.recogniser import letters_only

VOWELS = "iɪɨyeɛæaɐɑɒʌəɚɜɔoɵʊu"
# Sounds that a room's echo and noise blur into each other.
NEIGHBOURS = ["iɪɨy", "ɪeɛ", "ɛæ", "æaɐɑ", "ɐʌəɚɜɑ", "ɑɒɔoɵ", "oʊu", "mnŋɲ", "ptk", "bdɡ", "tdɾ", "pb", "kɡ"]
NEIGHBOURS += ["fθs", "vðb", "fv", "sz", "ʃʒɕʑ", "ɹrɾ", "lɭɫ"]
# What a difference counts for, where two unrelated sounds count 1.
NEIGHBOUR, OTHER_VOWEL, EXTRA_SOUND = 0.4, 0.8, 0.7
# Forms are alike up to this difference, or this much a sound if that is more. Higher warns more often.
ALIKE, ALIKE_A_SOUND = 0.75, 0.17
# Up to this difference the recogniser's choice between two words is never trusted.
THE_SAME = 0.45


def sound_alikes(forms: Mapping[str, Sequence[str]], language: str) -> list[tuple[str, str]]:
    """The pairs of values that have a form each which could be taken for the other, in the order given."""
    texts = tuple(dict.fromkeys(form for spoken in forms.values() for form in spoken))
    sounds = dict(zip(texts, _sounds_of(texts, language), strict=True))
    return [
        (one, other)
        for one, other in combinations(forms, 2)
        if any(
            letters_only(a) == letters_only(b) or _alike(sounds[a], sounds[b])
            for a, b in product(forms[one], forms[other])
        )
    ]


def confusable(expected: Expected, limit: float) -> dict[str, list[str]]:
    """For each name, the names and one-word answers that differ from it by `limit` at most, and back.

    A rhyme counts as ALIKE however it begins, since a room smears the first sounds: Clive and five.
    """
    names = [word for name in expected.names for word in name.lower().split()]
    answers = [form.lower() for forms in expected.answers.values() for form in forms if " " not in form]
    words = tuple(dict.fromkeys(names + answers)) if names else ()
    sounds = dict(zip(words, _sounds_of(words, expected.language), strict=True))
    found = defaultdict(list)
    for name, other in combinations(words, 2):
        pair = sounds[name], sounds[other]
        if name in names and (_alike(*pair, limit) or (limit >= ALIKE and _rhyme(*pair))):
            found[letters_only(name)].append(letters_only(other))
            found[letters_only(other)].append(letters_only(name))
    return dict(found)


def name_that_sounds_like(word: str, expected: Expected) -> str | None:
    """A recogniser may write a name as another word: Ann as "n", or Bo as "bow"."""
    names = tuple(expected.names)
    (sound,) = _sounds_of((word,), expected.language)
    sounds = zip(names, _sounds_of(names, expected.language), strict=True)
    return next((name for name, its_sound in sounds if _alike(sound, its_sound, THE_SAME)), None)


@lru_cache(maxsize=64)
def _sounds_of(texts: tuple[str, ...], language: str) -> list[str]:
    return [_sounds(ipa) for ipa in pronounce([_speakable(text) for text in texts], language)]


def _speakable(text: str) -> str:
    return re.sub(r"[^\w']+", " ", unicodedata.normalize("NFC", text)).lower()


def _sounds(ipa: str) -> str:
    """Without stress, length, espeak-ng's notes of a change of language, and the breath in "Juan"."""
    return "".join(
        c for c in re.sub(r"\(.*?\)|h(?=w)", "", ipa) if unicodedata.category(c) in ("Ll", "Lo", "Nd")
    )


def _alike(one: str, other: str, limit: float | None = None) -> bool:
    limit = limit or max(ALIKE, ALIKE_A_SOUND * min(len(one), len(other)))
    if not one or not other or abs(len(one) - len(other)) * EXTRA_SOUND > limit:
        return False
    row = [n * EXTRA_SOUND for n in range(len(other) + 1)]
    for a in one:
        above, row = row, [row[0] + EXTRA_SOUND]
        for n, b in enumerate(other):
            row.append(min(above[n] + _difference(a, b), above[n + 1] + EXTRA_SOUND, row[n] + EXTRA_SOUND))
        if min(row) > limit:
            return False
    return row[-1] <= limit


def _rhyme(one: str, other: str) -> bool:
    ending, other_ending = (re.sub(f"^[^{VOWELS}]+", "", sounds) for sounds in (one, other))
    return bool(ending) and ending == other_ending


def _difference(a: str, b: str) -> float:
    if a == b:
        return 0
    if any(a in group and b in group for group in NEIGHBOURS):
        return NEIGHBOUR
    return OTHER_VOWEL if a in VOWELS and b in VOWELS else 1
