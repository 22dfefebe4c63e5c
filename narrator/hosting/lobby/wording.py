"""Says an intent in the first wording that the table's language lists for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from narrator.script.steps import Ask
from narrator.story.sentences import SLOT, Either, Piece, Slot
from narrator.story.story import Story
from narrator.understanding.intents import CHANGES, NAMES, STORIES, Intent, Intents
from narrator.understanding.vocabulary import Vocabulary

Slots = Mapping[str, Sequence[str]]


class LobbyVocabulary(Vocabulary):
    def __init__(
        self, story: Story, names: Sequence[str | None], stories: Sequence[Story], time: Callable[[int], str]
    ) -> None:
        """`time` words a number of seconds."""
        super().__init__(story, names, stories)
        self._titles = {story.name: story.title for story in stories}
        self._time = time

    def words(self, question: Ask, value: str) -> str:
        if isinstance(value, Intents):
            return self.language.listed([self.intent_words(intent) for intent in value.each])
        return super().words(question, value)

    def intent_words(self, intent: Intent) -> str:
        names, sentences = dict(enumerate(self.names, 1)), self.language.sentences
        slots = {
            "role": [self.story.role_name(role) for role in intent.roles if role in self.story.nouns.roles],
            "seat": [names.get(seat) or str(seat) for seat in (*intent.seats, *intent.beside)],
            "story": [self._titles.get(intent.story, intent.story)] if intent.story else [],
            "secrets": self.language.answers.get(intent.way or "", ())[:1],
            "duration": [self._time(intent.seconds)] if intent.seconds else [],
            "number": [] if intent.number is None else [str(intent.number)],
            "text": intent.names,
        }
        for rule in (rule for name in (CHANGES, NAMES, STORIES) for rule in sentences.get(name, ())):
            if rule.result.partition(" ")[0] != f"/{intent.wish}":
                continue
            fixed = Intent.parse(SLOT.sub("", rule.result)).slots()
            holds_all = all(f" {slot}=" in rule.result for slot, _ in intent.slots())
            if (
                holds_all
                and {*fixed} <= {*intent.slots()}
                and (pieces := _first_wording(rule.template, slots))
            ):
                return " ".join(" ".join(self._filled(pieces, slots)).split()).replace(" ,", ",")
        plain = [intent.rule, intent.value, *(self.language.listed(said) for said in slots.values() if said)]
        return " ".join(filter(None, plain)).replace("_", " ") or intent.wish.replace("_", " ")

    def _filled(self, pieces: Sequence[str | Slot], slots: Slots) -> Iterator[str]:
        """A slot that stands twice takes its values in turn, and its last place takes all that are left."""
        left = {name: list(values) for name, values in slots.items()}
        for at, piece in enumerate(pieces):
            if isinstance(piece, str):
                yield piece
            elif piece in pieces[at + 1 :]:
                yield left[piece.name].pop(0)
            else:
                yield self.language.listed(left[piece.name])


def _first_wording(piece: Piece, slots: Slots, before: Sequence[str | Slot] = ()) -> list[str | Slot] | None:
    """`before` and then the piece, passing over options with a slot that has no value left."""
    if not isinstance(piece, Either):
        fits = isinstance(piece, str) or before.count(piece) < len(slots.get(piece.name, ()))
        return [*before, piece] if fits else None
    for option in piece.options:
        words: list[str | Slot] | None = [*before]
        for part in option:
            words = None if words is None else _first_wording(part, slots, words)
        if words is not None:
            return words
    return None
