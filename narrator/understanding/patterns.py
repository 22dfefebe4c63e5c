"""Finds the templates of one set among some words. They are joined into one graph, for a single pass."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeAlias

from narrator.story.language import Language
from narrator.story.sentences import SLOT, Either, Piece, Rule, Slot
from narrator.understanding.words import Found, Word, splitter

# Gives what may fill the named slot from this word on.
Slots: TypeAlias = Callable[[str, int], Iterable[Found]]
# The set of words that may come between any two words of a template: "I nominate, um, five".
INSERTED = "inserted"


@dataclass(eq=False, slots=True)
class _State:
    """What may come next."""

    words: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    # Words of which only the beginning is given, as in "vampir*".
    beginnings: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    slots: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    complete: tuple[Rule, ...] = ()


class Match(NamedTuple):
    rule: Rule
    end: int
    # Each slot's name, where it began, and what filled it, in the order said.
    filled: tuple[tuple[str, int, Found], ...]

    @property
    def result(self) -> str:
        """A slot that is named twice takes its values in turn."""
        if "{" not in self.rule.result:
            return self.rule.result
        values: dict[str, list[str]] = {}
        for name, _, found in reversed(self.filled):
            values.setdefault("seat" if name == "mentioned" else name, []).append(found.value)
        return SLOT.sub(lambda slot: (values.get(slot[1]) or [""]).pop(), self.rule.result).strip()


class Patterns:
    def __init__(self, language: Language, rules: Iterable[Rule]) -> None:
        self._split = splitter(language).split
        self._first = _joined([self._before(rule.template, _State(complete=(rule,))) for rule in rules])

    def find(self, words: Sequence[Word], start: int, slots: Slots) -> Iterator[Match]:
        paths: list[tuple[_State, int, tuple[tuple[str, int, Found], ...]]] = [(self._first, start, ())]
        while paths:
            state, at, filled = paths.pop()
            if at > start and not (filled and filled[-1][0] == INSERTED and filled[-1][2].end == at):
                yield from (Match(rule, at, filled) for rule in state.complete)
            for found in slots(INSERTED, at) if at > start and (state.words or state.slots) else ():
                paths.append((state, found.end, (*filled, (INSERTED, at, found))))
            for name, following in state.slots.items():
                for found in slots(name, at):
                    paths += [(after, found.end, (*filled, (name, at, found))) for after in following]
            if at < len(words):
                text = words[at].text
                following = state.words.get(text, ())
                for length in range(1, len(text) + 1) if state.beginnings else ():
                    following += state.beginnings.get(text[:length], ())
                for after in following:
                    paths.append((after, at + 1, filled))

    def _before(self, piece: Piece, state: _State) -> _State:
        """The graph is built from the end backwards, so that options share what follows them."""
        if isinstance(piece, Slot):
            return _State(slots={piece.name: (state,)})
        if isinstance(piece, Either):
            firsts = []
            for option in piece.options:
                firsts.append(state)
                for part in reversed(option):
                    firsts[-1] = self._before(part, firsts[-1])
            return _joined(firsts)
        for word in reversed(self._split(piece)):
            step = {word.text.removesuffix("*"): (state,)}
            state = _State(beginnings=dict(step)) if word.text.endswith("*") else _State(words=dict(step))
        return state


def _joined(states: Sequence[_State]) -> _State:
    if len(states) == 1:
        return states[0]
    joined = _State()
    for state in states:
        joined.complete += state.complete
        tables = (
            (joined.words, state.words),
            (joined.beginnings, state.beginnings),
            (joined.slots, state.slots),
        )
        for ours, theirs in tables:
            for key, following in theirs.items():
                ours[key] = tuple(dict.fromkeys(ours[key] + following)) if key in ours else following
    return joined


@cache
def patterns(language: Language, name: str) -> Patterns:
    return Patterns(language, language.sentences.get(name, ()))
