"""A draft as the table page shows it."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.hosting.lobby.choices import as_spoken, way_word
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import deck_fault, open_ways
from narrator.hosting.lobby.summary import FAIR_SHARES, real_seconds, roles_open_to, town_share
from narrator.hosting.offer import Offer
from narrator.rules.setup import Setup
from narrator.script.teaching import explain_role
from narrator.story.story import Story
from narrator.story.teller import Teller
from narrator.understanding.intents import Wish


def describe(story: Story, setup: Setup, role: str) -> str:
    """The start of its lesson. What the gang does is told on its ordinary member alone."""
    lesson, teller = list(explain_role(setup, role)), Teller(story, (), seed=0)
    own = [line for line in lesson if line.cue not in ("teach.gang", "teach.lone_gang")] or lesson
    return " ".join(teller.tell(line.cue, line.facts).text for line in own[:2])


def offer_of(draft: Draft, score: Mapping[str, int]) -> Offer:
    choices = draft.choices
    news = Offer(
        tuple(draft.room.stories.values()), choices.story, choices.names, way_word(choices.way), score, {}
    )
    if deck_fault(choices):
        return news
    share = None if choices.story.rulebook.one_night else town_share(choices)
    timers = [rule for rule in (choices.talk_rule, "window", "defence") if rule in choices.options]
    setup, may_add = choices.setup(), roles_open_to(Wish.ADD, draft)
    deck = as_spoken(choices.story.rulebook, setup.deck)
    return replace(
        news,
        deck=deck,
        about={role: describe(choices.story, setup, role) for role in (*deck, *may_add)},
        may_add=may_add,
        may_drop=roles_open_to(Wish.DROP, draft),
        town_share=share,
        is_fair=share is None or FAIR_SHARES[0] <= share <= FAIR_SHARES[1],
        timers=tuple((rule, real_seconds(draft, rule)) for rule in timers),
        ways=tuple(open_ways(draft)),
    )
