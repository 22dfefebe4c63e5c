"""Gets to an answer by yes-or-no questions alone, when the answer itself keeps being misheard."""

from collections.abc import Callable, Generator, Sequence

from narrator.script.steps import NOBODY, Say, aloud

# With this few numbers left, naming each is as quick as halving, and easier to follow.
FEW = 2


def narrow_down(choices: Sequence[str], words: Callable[[str], str]) -> Generator[Say, bool, str | None]:
    """Yields questions and is sent their answers. Each part of the result has had a "yes" of its own."""
    parts: list[str] = []
    while remaining := [c.split()[len(parts) :] for c in choices if c.split()[: len(parts)] == parts]:
        if not remaining[0]:
            return " ".join(parts)
        part = yield from _one_of(list(dict.fromkeys(rest[0] for rest in remaining)), words)
        if part is None:
            break
        parts.append(part)
    return None


def gather(choices: Sequence[str], words: Callable[[str], str]) -> Generator[Say, bool, str | None]:
    """The same for a list of seats, which are found one at a time."""
    seats = [choice for choice in choices if choice.isdecimal()]
    if NOBODY in choices and (yield aloud("ask.is_it", words=words(NOBODY))):
        return NOBODY
    found: list[str] = []
    while seats and (not found or (yield aloud("ask.another"))):
        if (seat := (yield from _one_of(seats, words))) is None:
            return None
        found.append(seat)
        seats.remove(seat)
    return " ".join(sorted(found, key=int))


def _one_of(values: list[str], words: Callable[[str], str]) -> Generator[Say, bool, str | None]:
    numbers = sorted((value for value in values if value.isdecimal()), key=int)
    others = [value for value in values if not value.isdecimal()]
    while len(numbers) > FEW:
        half = (len(numbers) + 1) // 2
        if (yield aloud("ask.at_most", number=int(numbers[half - 1]))):
            numbers, others = numbers[:half], []
        else:
            numbers = numbers[half:]
    for value in numbers + others:
        if (yield aloud("ask.is_it", words=words(value))):
            return value
    return None
