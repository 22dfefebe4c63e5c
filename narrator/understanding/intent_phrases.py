"""Finds what only set-up takes among a sentence's phrases: several wishes at once, and names never met."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from narrator.script.steps import NO, YES
from narrator.speech.expected import Meaning
from narrator.story.sentences import Mark
from narrator.understanding.intents import CHANGES, NAMES, Intent, Intents, Wish
from narrator.understanding.phrases import Phrase, Sentence
from narrator.understanding.words import folded

# A list of fewer names than this, where none was asked for, is more likely talk.
SHORTEST_ROLL = 4
# In a list of this many even a common word is a name. In a shorter one it is not: "um, Ann".
SHORTEST_LIST = 3
# Several wishes among more unknown words than this are more likely talk.
MOST_UNKNOWN_WORDS = 3
# These change nothing, so a doubt about one is not worth a question.
_HARMLESS = (
    *(Wish.SCORE, Wish.ALL_TIME, Wish.SUMMARY, Wish.HELP, Wish.WAIT),
    *(Wish.LIST_ROLES, Wish.BEGINNERS, Wish.EXPLAIN, Wish.UNKNOWN_ROLE),
)
_BETWEEN_WISHES = {None, Mark.FILLER, Mark.WEAK, Mark.AND, Mark.BREAK, Mark.REQUEST}
_SPELLED = re.compile(r"(?<![\w'’])(?:[^\W\d_][\s.,-]+)+[^\W\d_](?![\w'’])")


def intent_of(value: str, slot: str | None) -> Intent:
    """A bare story or number stands for the wish, at the question whose `slot` it fills."""
    if value.isdecimal():
        return Intent(Wish.PLAYERS, number=int(value[:9]))
    is_story = slot == "story" and not value.startswith("/") and value not in (YES, NO)
    return Intent(Wish.STORY, story=value) if is_story else Intent.parse(value)


def several_wishes(
    sentence: Sentence, phrases: Sequence[Phrase], slot: str | None, weak: Sequence[str]
) -> Meaning | None:
    """None where one may take another back, which is for `judge` to work out."""
    # The "no" in "no, add a doctor" only answers the question, but a later one is a change of mind.
    kept = [p for p in phrases if p.value != NO or p.start == 0]
    kept = [p._replace(mark=Mark.FILLER) if p.value in weak else p for p in kept]
    cut = sentence.cut([*kept, *_ands(sentence)])
    wishes = [phrase for phrase in cut if phrase.is_answer]
    intents = [intent_of(phrase.value, slot) for phrase in wishes]
    unknown = sum(phrase.mark is None for phrase in cut)
    if len(wishes) < 2 or unknown > MOST_UNKNOWN_WORDS:
        return None
    marks = {p.mark for p in cut if not p.is_answer and (p.start or p.mark is not Mark.CORRECTION)}
    said = [intent.wish for intent in intents]
    has_rivals = said.count(Wish.STORY) > 1 or said.count(Wish.PLAYERS) > 1
    if said[-1] is not Wish.NEVER_MIND and (has_rivals or not marks <= _BETWEEN_WISHES):
        return None
    return Meaning(Intents.of(intents), not unknown and all(p.mark is Mark.PLAIN for p in wishes))


def listed_names(sentence: Sentence, fewest: int) -> tuple[str, ...]:
    """If each part between commas and "and" is one. Even a filler may be, as Will and Hope are."""
    ands = {phrase.start for phrase in _ands(sentence)}
    count = len(sentence.words)
    bounds = [at for at in range(count + 1) if sentence.pause_at(at) or {at, at - 1} & ands]
    parts = [(start, end) for start, end in pairwise(bounds) if start not in ands]
    # A table that counts off gives no names.
    if len(parts) < fewest or any((p.start, p.end) in parts for p in sentence.listed("number")):
        return ()
    names: list[str] = []
    for start, end in parts:
        whole = [p for p in sentence.phrases([NAMES]) if (p.start, p.end) == (start, end)]
        best = min(whole, key=lambda phrase: phrase.free_words, default=None)
        if best is None or (intent := Intent.parse(best.value)).wish is not Wish.NAME:
            return ()
        wishes = [p for p in sentence.phrases([CHANGES]) if p.is_answer and not p.free_words]
        if takes_a_role_for_a_name(sentence, best) or any(start <= p.start < p.end - 1 < end for p in wishes):
            return ()
        names += intent.names
    return tuple(names)


def takes_a_role_for_a_name(sentence: Sentence, phrase: Phrase) -> bool:
    """ "Put the seer back" seats nobody. A Hunter has a capital letter, or gives his name alone."""
    if not phrase.free_words or len(sentence.words) == 1:
        return False
    names = " ".join(Intent.parse(phrase.value).names).split()
    roles = (sentence.words[p.end - 1] for p in sentence.listed("role") if not p.is_loose)
    return any(
        (said := sentence.text[word.start : word.end]).islower() and said in names for word in roles
    ) and not (
        phrase.end - phrase.start == 1 and sentence.pause_at(phrase.start) and sentence.pause_at(phrase.end)
    )


def spelled_name(text: str) -> tuple[str, ...]:
    """Two letters are a name only if they are all that was said."""
    found = max(_SPELLED.findall(text), key=len, default="")
    letters = re.sub(r"\W", "", found)
    return (letters.capitalize(),) if len(letters) > 2 or (letters and found == text.strip(" .")) else ()


def weighed(meaning: Meaning, text: str, typed: bool) -> Meaning | None:
    """Turns a result into intents. Any few words could be a name, so a spoken one must look like one."""
    if not isinstance(value := meaning.value, str) or not value.startswith("/"):
        return meaning
    intents = value if isinstance(value, Intents) else Intents.of([Intent.parse(value)])
    names = [] if typed else [name for intent in intents.each for name in intent.names]
    if not text.islower() and any(name.islower() for name in names):
        return None
    is_harmless = all(intent.wish in _HARMLESS for intent in intents.each)
    sure = is_harmless or (meaning.sure and not any(" " in name for name in names))
    return replace(meaning, value=intents, sure=sure)


def _ands(sentence: Sentence) -> list[Phrase]:
    """Found without templates, which a user's language may lack."""
    words, listed = sentence.words, sentence.language.listed
    # It may depend on the next word: Spanish has "Ana y Eva", but "Ana e Inés".
    return [
        Phrase(at, at + 1, Mark.AND)
        for at, (word, after) in enumerate(pairwise(words))
        if folded(listed(["", after.text])).split() == [word.text, after.text]
        or word.text == folded(sentence.language.and_)
    ]
