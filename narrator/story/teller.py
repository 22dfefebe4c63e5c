"""Cues and facts in, sentences out."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from narrator.story.catalogue import LISTS, Cue, Kind, catalogue
from narrator.story.cldr import leading_into
from narrator.story.facts import VALUES, Past
from narrator.story.heard import Heard
from narrator.story.names import spoken_name, without_emoji
from narrator.story.story import Noun, Story, Variant, Wording
from narrator.story.template import Choice, Condition, Effect, Pause, Piece, Recording, Slot, Sound, Voice
from narrator.story.text import CONTROL_CODE

__all__ = ["Effect", "InVoice", "Line", "Pause", "Recording", "Sound", "Teller"]

# Nothing yet, or a full stop that is not part of an ellipsis, and perhaps quotes.
_SENTENCE_START = re.compile(r"""(?:^ *|(?:(?<!\.)\.|[!?])["'”’»)]* +)["'“‘«(]*$""")
# The story's tunes. One that follows the words leaves the news as prompt as ever.
_TUNES_BEFORE = {"night.falls": "dusk", "together.falls": "dusk", "day.breaks": "dawn"}
_TUNES_AFTER = {"end.win": "win"} | dict.fromkeys(
    ("dawn.one", "dawn.mourned", "dawn.mourned_brief", "dawn.several", "vote.out"), "out"
)


@dataclass(frozen=True)
class InVoice:
    text: str
    # One of the story's `other_voices`.
    voice: str


@dataclass(frozen=True)
class Line:
    # For the screen.
    text: str
    # For the ear, with respellings.
    parts: tuple[str | InVoice | Pause | Sound | Effect, ...]


class Teller:
    def __init__(
        self,
        story: Story,
        names: Sequence[str | None],
        seed: int,
        heard: Heard | None = None,
        parts: Sequence[str] = (),
    ) -> None:
        """`heard` is added to as lines are told. `parts` has each seat's in the story's cast."""
        self.story = story
        self._names = tuple(names)
        self._seed = seed
        # Lines that are not spoken take their turns apart, so that no secret is left in what is remembered.
        self._heard, self._unspoken = heard or Heard(), Heard()
        self._past: Past = lambda player: {}
        self._things = {seat: dict(story.scenery.cast.get(part, {})) for seat, part in enumerate(parts, 1)}
        for seat, (name, part) in enumerate(zip(names, parts, strict=False), 1):
            if name == part:
                self._things[seat].pop("part", None)  # Nobody is called "Fox, the fox".
        # The seats whose parts the table has been told.
        self._introduced = frozenset[object]()
        words = "|".join(map(re.escape, sorted(story.respellings, key=len, reverse=True)))
        self._respelled_words = re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE) if words else None
        self._sayable_names = [self._sayable(name or "") for name in names]

    def fork(self) -> "Teller":
        """An independent copy, to look ahead with."""
        other = copy(self)
        other._heard, other._unspoken = Heard(self._heard.lately), Heard(self._unspoken.lately)
        return other

    def player(self, seat: int) -> str:
        name = self._names[seat - 1] if 1 <= seat <= len(self._names) else None
        return name or self._seat(seat)

    def spoken_name(self, seat: int) -> str:
        """The seat replaces a name that the voice can't say, and follows one that sounds like another."""
        name = self._sayable_names[seat - 1] if 1 <= seat <= len(self._names) else ""
        if name and [other.lower() for other in self._sayable_names].count(name.lower()) > 1:
            return f"{name}, {self._seat(seat)}"
        return name or self._seat(seat)

    def _seat(self, seat: int) -> str:
        return self.story.language.seat.replace("{number}", str(seat))

    def _sayable(self, name: str) -> str:
        # A name that the story respells is left for that to deal with.
        if self._respelled(name) != name:
            return name
        return spoken_name(name, self.story.name_endings, lambda: self.story.letters)

    def tell(self, cue: str, facts: Mapping[str, object], past: Past | None = None) -> Line:
        """A line that brings no `past` goes by the last that did."""
        entry = catalogue()[cue]
        if facts.keys() != entry.facts.keys():
            raise ValueError(f"The cue {cue} takes the facts {sorted(entry.facts)}, not {sorted(facts)}.")
        self._past = past or self._past
        wording = self.story.wording(cue, facts)
        known = {} if all(v.is_sure for v in wording.variants) else self._past(facts.get("player"))
        facts = {**{name: known[name] for name in VALUES if name in known}, **facts}
        fitting = [v for v in wording.variants if v.needs <= known.keys() and self._has_things(v, facts)]
        variant = self._choose(wording, fitting)
        pieces = self._with_parts(variant, facts) if entry.is_spoken else variant.pieces
        if cue == "cast.part":
            self._introduced |= {facts["player"]}
        return self.fill(entry, self._with_tune(cue, pieces) if past else pieces, facts)

    def _has_things(self, variant: Variant, facts: Mapping[str, Any]) -> bool:
        return all(slot.form in self._things.get(facts[slot.name], ()) for slot in variant.things)

    def _with_parts(self, variant: Variant, facts: Mapping[str, Any]) -> Sequence[Piece]:
        """A stranger's razor sounds like evidence. "Kit, the barber," explains it."""
        pieces = list(variant.pieces)
        for name in dict.fromkeys(slot.name for slot in variant.things):
            seat, player, part = facts[name], Slot(name), Slot(name, form="part")
            is_stranger = seat not in self._introduced and "part" in self._things[seat]
            if is_stranger and part not in pieces and player in pieces:
                at = pieces.index(player) + 1
                after = "".join(piece if isinstance(piece, str) else "x" for piece in pieces[at:])
                if not after.startswith(("'", "’")):
                    pieces[at:at] = [", ", part, *([","] if after.lstrip()[:1].isalnum() else [])]
            if part in pieces:
                self._introduced |= {seat}
        return pieces

    def _choose(self, wording: Wording, fitting: Sequence[Variant]) -> Variant:
        """What the table has gone longest without, and of what is new to it, the most particular.

        Lines that a story adds to inherited ones come first, though not twice running.
        """
        if len(wording.variants) == 1:
            return fitting[0]
        shuffled = random.Random(f"{self._seed}/{wording.key}").sample(fitting, len(fitting))
        by_text = {v.written: v for v in sorted(shuffled, key=lambda v: -len(v.needs))}
        heard = self._heard if wording.cue.is_spoken else self._unspoken
        own = [text for text, v in by_text.items() if v.node.file == wording.variants[0].node.file]
        fresh = [text for text in own if not heard.was_last(wording.key, text)]
        return by_text[heard.pick(wording.key, fresh or list(by_text))]

    def _with_tune(self, cue: str, pieces: Sequence[Piece]) -> Sequence[Piece]:
        music, moment = self.story.scenery.music, _TUNES_BEFORE.get(cue) or _TUNES_AFTER.get(cue)
        if not moment or music == "none" or any(isinstance(piece, Sound | Effect) for piece in pieces):
            return pieces
        tune = Effect(f"{music} {moment}")
        return (tune, *pieces) if cue in _TUNES_BEFORE else (*pieces, tune)

    def fill(self, cue: Cue, pieces: Sequence[Piece], facts: Mapping[str, object]) -> Line:
        """One particular variant, without counting it as told."""
        text, parts = "", list[str | Pause | Sound | Effect | Voice]()
        for piece in pieces:
            if isinstance(piece, Condition):
                continue
            if isinstance(piece, Pause | Sound | Effect | Voice):
                parts.append(piece)
                text += " "
                continue
            shown, said = (self._words(cue, piece, facts, name) for name in (self.player, self.spoken_name))
            if not isinstance(piece, str) and _SENTENCE_START.search(text[-20:]):
                shown, said = (words[:1].upper() + words[1:] for words in (shown, said))
            is_slot = isinstance(piece, Slot)
            text = self._joined(text, shown) if is_slot else text + shown
            if parts and isinstance(parts[-1], str):
                parts[-1] = self._joined(parts[-1], said) if is_slot else parts[-1] + said
            else:
                parts.append(said)
        return Line(_tidied(text), tuple(self._spoken(parts)))

    def _joined(self, before: str, noun: str) -> str:
        """In Spanish, "de" and "el lobo" make "del lobo"."""
        start, space, last = before.removesuffix(" ").rpartition(" ")
        article, _, rest = noun.partition(" ")
        word = last.lstrip('¿¡«“"(')
        if not (joined := self.story.contractions.get(f"{word.lower()} {article}")):
            return leading_into(self.story.language.code, before, noun) + noun
        joined = joined.capitalize() if word.istitle() else joined
        return f"{start}{space}{last.removesuffix(word)}{joined} {rest}"

    def _spoken(
        self, parts: Sequence[str | Pause | Sound | Effect | Voice]
    ) -> Iterator[str | InVoice | Pause | Sound | Effect]:
        # None while a recording stands for the words.
        voice: str | None = ""
        for part in parts:
            if isinstance(part, Voice):
                voice = part.name
            elif not isinstance(part, str):
                voice = None if isinstance(part, Recording) else voice
                yield part
            elif voice is not None and (words := _tidied(without_emoji(self._respelled(_tidied(part))))):
                yield InVoice(words, voice) if voice else words

    def _respelled(self, text: str) -> str:
        if self._respelled_words is None:
            return text
        return self._respelled_words.sub(
            lambda word: self.story.respellings.get(word[0].lower(), word[0]), text
        )

    def _words(self, cue: Cue, piece: Piece, facts: Mapping[str, Any], name: Callable[[int], str]) -> str:
        if isinstance(piece, Choice):
            form = self.story.language.plural_form(self._count(cue, piece.by, facts), len(piece.forms))
            return "".join(self._words(cue, inner, facts, name) for inner in piece.forms[form])
        if not isinstance(piece, Slot):
            return piece if isinstance(piece, str) else " "
        kind = self.story.nouns.kind_of(cue, piece.name)
        if kind is None:
            noun = self.story.nouns.everywhere[piece.name]
            of_several = noun.agrees and len(facts.get("players", ())) > 1
            return noun.in_form(piece.article, piece.form or ("plural" if of_several else ""))
        if kind is Kind.PLAYER and piece.form not in ("", "seat"):
            return self._things[facts[piece.name]][piece.form]
        values = facts[piece.name] if kind in LISTS else [facts[piece.name]]
        are_players = kind in (Kind.PLAYER, Kind.PLAYERS) and piece.form != "seat"
        told = [name(value) if are_players else self._value(kind, value, piece) for value in values]
        return self.story.language.listed(told, either=kind is Kind.CHOICES)

    def _value(self, kind: Kind, value: Any, slot: Slot) -> str:
        if kind in (Kind.ROLE, Kind.ROLES, Kind.TEAM):
            return self._noun(kind, value).in_form(slot.article, slot.form)
        return self._duration(round(value)) if kind is Kind.DURATION else str(value)

    def _noun(self, kind: Kind, name: str) -> Noun:
        return (self.story.nouns.teams if kind is Kind.TEAM else self.story.nouns.roles)[name]

    def _count(self, cue: Cue, name: str, facts: Mapping[str, Any]) -> int:
        kind = self.story.nouns.kind_of(cue, name)
        if kind is Kind.NUMBER:
            return int(facts[name])
        if kind in LISTS:
            return len(facts[name])
        noun = self.story.nouns.everywhere[name] if kind is None else self._noun(kind, facts[name])
        return 2 if noun.many else 1

    def _duration(self, seconds: int) -> str:
        """Always the first variant: if they took turns, a private line would change public ones."""
        in_minutes = seconds >= 60 and seconds % 60 == 0
        wording = self.story.lines["time.minutes" if in_minutes else "time.seconds"]
        facts = {"count": seconds // 60 if in_minutes else seconds}
        return "".join(self._words(wording.cue, piece, facts, str) for piece in wording.variants[0].pieces)


def _tidied(text: str) -> str:
    return " ".join(CONTROL_CODE.sub(" ", text).split())
