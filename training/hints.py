"""Draws the prompt for a sample: names and rare words, most of which are not said."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence

from training.recordings import NUMBERS, Clip, words_of
from training.rooms import Random, one_of
from training.sentences import HARD_NAMES, Sentences, names


class Hints:
    def __init__(self, read: Sequence[Clip], sentences: Sentences, seed: int) -> None:
        self._counts = Counter(word for clip in read for word in clip.words)
        self._names = [name.lower() for name in names(seed)]
        # A question's own words are hints too, and must not be heard in whatever is said.
        offered = (words_of(sentences.word(slot)) for slot in ("role", "story", "secrets") * 200)
        self._offered = sorted({word for words in offered for word in words if len(word) > 3})
        self._rare = sorted({word for word in self._counts if self._is_rare(word)} | set(self._names))

    def _is_rare(self, word: str) -> bool:
        return len(word) > 3 and self._counts[word] < 4 and word not in NUMBERS and "'" not in word

    def draw(self, random: Random, words: tuple[str, ...]) -> tuple[str, ...]:
        said = [word.lower() for word in words if self._is_rare(word) or (word.istitle() and len(word) > 1)]
        said = [word for word in said if "'" not in word]
        if len(words) > 2 and random.random() < 0.75:
            # Most rare words in a sentence are not in the prompt, and must not be heard as a name that is.
            said = [word for word in said if word in self._names]
        if random.random() > (0.65 if said else 0.3):
            return ()
        hints = [word for word in said[:2] if random.random() < 0.8]
        # Words that begin as the spoken ones do, so that a hint is taken only when it fits.
        for word in words[:2]:
            if random.random() < 0.4:
                near = bisect(self._rare, word.lower()) + random.integers(-4, 4)
                hints.append(self._rare[near % len(self._rare)])
        pools = [self._names] * 4 + [self._rare, HARD_NAMES.lower().split()]
        if random.random() < 0.35:
            pools += [self._offered] * 6
            hints += [word for word in words if word in self._offered and random.random() < 0.8]
        count = random.integers(1, 10) if random.random() < 0.9 else random.integers(10, 22)
        hints += [one_of(random, one_of(random, pools)) for _ in range(count)]
        return tuple(dict.fromkeys(hints[n] for n in random.permutation(len(hints))))
