"""Works out which roles a playing card could be, from however much of it was said: "a spade", "red ace"."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product

from narrator.story.language import Language
from narrator.understanding.phrases import Phrase, Sentence
from narrator.understanding.verdicts import Part, Verdict
from narrator.understanding.words import splitter

# Begins an answer that lists the roles which it could be, if any. No question accepts it.
WHICH_CARD = "which_card"
# As the results in a language's cards.yaml write them.
_RANKS, _SUITS = "a23456789tjqk", "shdc"


def with_cards(
    sentence: Sentence, phrases: Sequence[Phrase], cards: Mapping[str, str], deck: Sequence[str]
) -> Iterator[Phrase]:
    """`cards` has each role's card in words. With no `deck`, a role's short form alone is taken on trust."""
    owned = {role: _described(sentence.language, card) for role, card in cards.items()}
    held = {role: owned[role] for role in deck or cards}
    # A role that has the four of hearts takes it from those who have "a numbered red card".
    held = {role: own.difference(*(c for c in held.values() if c < own)) for role, own in held.items()}
    named = {(p.start, p.end): p.value for p in phrases if p.is_answer and p.value in owned}
    players = {(p.start, p.end) for p in sentence.listed("names")}
    found = [p for p in sentence.phrases(["card"]) if (p.start, p.end) not in players]
    is_trusted = not deck and sum(p.is_answer for p in sentence.cut(found)) == 1
    for phrase in found:
        said, role = _cards(phrase.value), named.get((phrase.start, phrase.end))
        fits = [other for other in held if held[other] & said]
        # A player may be called Jack, and a story may call its boss the king.
        if role is None or (fits and owned[role] & said and not is_trusted):
            yield phrase._replace(value=_answer(fits), rank=0)
    yield from phrases


def one_card(parts: Sequence[Part]) -> Verdict | None:
    """Each part narrows the others down: "a spade, the queen"."""
    since = max((n for n, part in enumerate(parts) if part.corrects), default=0)
    if not any(part.value.startswith(WHICH_CARD) for part in parts[since:]):
        return None
    first, *rest = (part.value.removeprefix(WHICH_CARD).split() for part in parts[since:])
    return Verdict(_answer([role for role in first if all(role in other for other in rest)]), True)


def _answer(roles: Sequence[str]) -> str:
    return roles[0] if len(roles) == 1 else " ".join([WHICH_CARD, *roles])


def _cards(letters: str) -> frozenset[tuple[str, str]]:
    """What is left unsaid could be anything."""
    return frozenset(product(*({*letters} & {*every} or every for every in (_RANKS, _SUITS))))


@cache
def _described(language: Language, card: str) -> frozenset[tuple[str, str]]:
    sentence = Sentence(language, card, splitter(language).split(card), {}, 0)
    letters = "".join(phrase.value for phrase in sentence.phrases(["pip", "face", "suit", "colour"]))
    return _cards(letters) if letters else frozenset()
