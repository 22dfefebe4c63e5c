"""A draft as the table page shows it."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.hosting.lobby.choices import as_spoken, way_word
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import deck_fault, open_ways
from narrator.hosting.lobby.summary import FAIR_SHARES, real_seconds, roles_open_to, town_share
from narrator.hosting.offer import Offer
from narrator.understanding.intents import Wish


def offer_of(draft: Draft, score: Mapping[str, int]) -> Offer:
    choices = draft.choices
    news = Offer(
        tuple(draft.room.stories.values()), choices.story, choices.names, way_word(choices.way), score, {}
    )
    if deck_fault(choices):
        return news
    share = None if choices.story.rulebook.one_night else town_share(choices)
    timers = [rule for rule in (choices.talk_rule, "window", "defence") if rule in choices.options]
    return replace(
        news,
        deck=as_spoken(choices.story.rulebook, choices.setup().deck),
        may_add=roles_open_to(Wish.ADD, draft),
        may_drop=roles_open_to(Wish.DROP, draft),
        town_share=share,
        is_fair=share is None or FAIR_SHARES[0] <= share <= FAIR_SHARES[1],
        timers=tuple((rule, real_seconds(draft, rule)) for rule in timers),
        ways=tuple(open_ways(draft)),
    )
