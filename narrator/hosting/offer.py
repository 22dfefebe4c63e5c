"""The news of a set-up: all that a page needs to show the table's choices, and to offer changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.rules.ways import Way
from narrator.story.story import Story


@dataclass(frozen=True)
class Offer:
    """Shown before each question of the set-up while pages are served. A button answers with an `Intent`."""

    stories: tuple[Story, ...]
    story: Story
    names: tuple[str | None, ...]
    way: Way
    # The wins of each player who has any, by name.
    score: Mapping[str, int]
    # The rest are empty until there are as many players as the story seats.
    # As the table counts it: the gang's leader is among its members, and plain cards are left out.
    deck: Mapping[str, int]
    # The roles of which one more would be granted, and one fewer.
    may_add: tuple[str, ...] = ()
    may_drop: tuple[str, ...] = ()
    # What each role does, for those in the deck and those that could be added.
    about: Mapping[str, str] = field(default_factory=dict)
    # Of the games that bots play with this deck, and whether that makes it a fair one.
    town_share: float | None = None
    is_fair: bool = True
    # Real seconds, by the rule's name, the time to talk first.
    timers: tuple[tuple[str, int], ...] = ()
    ways: tuple[Way, ...] = ()
