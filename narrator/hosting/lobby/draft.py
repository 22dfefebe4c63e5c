"""A set-up as it stands: the table's choices, what is still to be asked, and what is to be said."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.hosting.lobby.choices import GameChoices
from narrator.rules.ways import Way
from narrator.script.steps import Say
from narrator.storage.settings import Settings
from narrator.story.story import Story
from narrator.understanding.intents import Intent, Wish


@dataclass(frozen=True)
class Room:
    """All that a change depends on, and that the table can't change by asking."""

    settings: Settings
    # Those in the table's language, by name.
    stories: Mapping[str, Story]
    # Whether the keys, the slips or the network are there.
    has_props: Callable[[GameChoices], bool]
    has_screen: bool = True
    is_spoken: bool = False


@dataclass(frozen=True)
class Draft:
    room: Room = field(compare=False)
    choices: GameChoices
    # Each is an intent with a slot still empty. For a name, `number` counts the wrong tries.
    questions: tuple[Intent, ...] = ()
    # The rest of the breath, and whatever can't be granted until the number of players is known.
    waiting: tuple[Intent, ...] = ()
    # The seat that was named last: a "no" is about its name, and "she sits by Ann" about its player.
    latest: Intent | None = field(default=None, compare=False)
    # Each with the choices as they then stood, since a goodbye names somebody who has left.
    lines: tuple[tuple[Say, GameChoices], ...] = field(default=(), compare=False)
    # By seat, the name that a player had before it was put right. Their score and their phone go by it.
    former_names: Mapping[int, str] = field(default_factory=dict, compare=False)

    @property
    def question(self) -> Intent | None:
        """None once there is nothing left to ask but whether to deal."""
        return next(iter(self.questions), None if self.choices.seats_everyone else Intent(Wish.PLAYERS))

    @property
    def stories_that_fit(self) -> list[Story]:
        """All of them until the players are counted, or if none seats so many."""
        stories = list(self.room.stories.values())
        fit = [story for story in stories if self.choosing(story=story).choices.seats_everyone]
        # By name, a story comes before its variants.
        return sorted(fit, key=lambda story: story.name) or stories

    @property
    def names_as_known(self) -> list[str | None]:
        return [self.former_names.get(seat, name) for seat, name in enumerate(self.choices.names, 1)]

    def choosing(self, **changes: Any) -> "Draft":
        return replace(self, choices=replace(self.choices, **changes))

    def saying(self, *lines: Say) -> "Draft":
        return replace(self, lines=(*self.lines, *((line, self.choices) for line in lines)))

    def asking(self, *questions: Intent) -> "Draft":
        return replace(self, questions=(*self.questions, *questions))

    def not_asking(self, *wishes: Wish) -> "Draft":
        return replace(self, questions=tuple(asked for asked in self.questions if asked.wish not in wishes))

    def first(self, *intents: Intent) -> "Draft":
        """These are granted before the rest."""
        return replace(self, waiting=(*intents, *self.waiting))

    def with_way(self, way: Way) -> "Draft":
        return replace(self, choices=self.choices.with_way(way, self.room.has_screen))

    def reseated(self, order: Sequence[int | None]) -> "Draft":
        """`order` has the old number of each seat, or None for a new one. Pending intents follow."""
        new = {old: seat for seat, old in enumerate(order, 1)}

        def followed(intents: Sequence[Intent]) -> tuple[Intent, ...]:
            return tuple(
                replace(intent, seats=seats, beside=tuple(new[old] for old in intent.beside if old in new))
                for intent in intents
                if (seats := tuple(new[old] for old in intent.seats if old in new)) or not intent.seats
            )

        return replace(
            self.choosing(names=tuple(self.choices.names[old - 1] if old else None for old in order)),
            questions=followed(self.questions),
            waiting=followed(self.waiting),
            former_names={new[old]: name for old, name in self.former_names.items() if old in new},
            latest=next(iter(followed([self.latest] if self.latest else [])), None),
        )
