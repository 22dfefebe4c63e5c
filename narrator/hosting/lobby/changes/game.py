"""Applies a table's intents to its choices, and keeps the game one that can be played."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.hosting.lobby.changes.deck import DECK_WISHES, change_deck
from narrator.hosting.lobby.changes.names import change_names
from narrator.hosting.lobby.changes.people import change_people
from narrator.hosting.lobby.changes.rules import RULE_WISHES, change_rule
from narrator.hosting.lobby.choices import way_word
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import OFFERED_WAYS, deck_fault, fitted, obstacle, open_ways
from narrator.hosting.lobby.stored_choices import with_house_rules
from narrator.script.steps import aloud
from narrator.understanding.intents import Intent, Wish

_NEED_A_TABLE = (*DECK_WISHES, *RULE_WISHES, Wish.WAY, Wish.NOT_WAY)


def apply(draft: Draft, intents: Sequence[Intent]) -> Draft:
    """Pure. Each part of the breath is granted or refused on its own, and a refusal says why in `lines`."""
    draft, put_off = replace(draft, lines=()), len(draft.waiting)
    seats = [seat for intent in intents for seat in (*intent.seats, *intent.beside)]
    strange = [seat for seat in seats if not 0 < seat <= len(draft.choices.names)]
    draft = draft.saying(*(aloud("setup.no_seat", number=seat) for seat in dict.fromkeys(strange)))
    draft = draft.first(*_in_order([i for i in intents if {*i.seats, *i.beside}.isdisjoint(strange)]))
    while ready := [i for i in draft.waiting if draft.choices.seats_everyone or i.wish not in _NEED_A_TABLE]:
        at = draft.waiting.index(ready[0])
        draft = _grant(replace(draft, waiting=draft.waiting[:at] + draft.waiting[at + 1 :]), ready[0])
    is_only_put_off = intents and len(draft.waiting) == put_off + len(intents) and not draft.lines
    return draft.saying(aloud("setup.noted")) if is_only_put_off else draft


def _in_order(intents: Sequence[Intent]) -> Iterator[Intent]:
    """People say a thing twice: "one more, Mum is joining" and "we are eight, Mum is joining" add one."""
    named = {
        Wish.JOIN: sum(len(intent.names) for intent in intents if intent.wish is Wish.JOIN),
        Wish.LEAVE: sum(len(intent.seats) for intent in intents if intent.wish is Wish.LEAVE),
    }
    for intent in sorted(
        intents, key=lambda i: (i.wish is not Wish.STORY, i.wish not in (*named, Wish.MOVE))
    ):
        if intent.wish not in named or intent.names or intent.seats:
            yield intent
        elif (others := (intent.number or 1) - named[intent.wish]) > 0:
            yield replace(intent, number=others)


def _grant(draft: Draft, intent: Intent) -> Draft:
    """People and stories are taken as they come, since the next change may set the table right: one leaves,
    and then another joins. Any other change must leave a game that can be dealt.
    """
    if intent.wish not in _NEED_A_TABLE:
        after = _change_story(draft, intent) or change_people(draft, intent) or change_names(draft, intent)
        is_to_be_resized = any(waiting.wish is Wish.PLAYERS for waiting in after.waiting)
        return after if is_to_be_resized else fitted(after)
    after = change_deck(draft, intent) or change_rule(draft, intent) or _change_way(draft, intent)
    # A table that has no props for its game yet may still prepare it.
    if (line := obstacle(after)) and (deck_fault(after.choices) or line != obstacle(draft)):
        return draft.saying(line)
    return after


def _change_story(draft: Draft, intent: Intent) -> Draft | None:
    """The table's rules come along where the story has them, and its deck if the roles are the same."""
    if intent.wish not in (Wish.STORY, Wish.ANY_STORY):
        return None
    stories, choices = draft.room.stories, draft.choices
    draft = draft.not_asking(Wish.STORY)
    story = draft.stories_that_fit[0] if intent.wish is Wish.ANY_STORY else stories.get(intent.story)
    if story is None:
        draft = draft.asking(Intent(Wish.STORY))
    elif story.rulebook == choices.story.rulebook:
        draft = draft.choosing(story=story)
    else:
        fresh = replace(choices.with_usual_deck(), story=story, rules={})
        fresh = with_house_rules(fresh, draft.room.settings.table)
        kept = {name: value for name, value in choices.rules.items() if name in story.rulebook.options}
        draft = replace(draft, choices=fresh).choosing(rules={**fresh.rules, **kept})
    return draft.first(Intent(Wish.PLAYERS, intent.number)) if intent.number else draft


def _change_way(draft: Draft, intent: Intent) -> Draft:
    draft = draft.not_asking(Wish.NOT_WAY)
    if intent.wish is Wish.WAY and intent.way in OFFERED_WAYS:
        return draft.with_way(intent.way)
    if intent.way and intent.way != way_word(draft.choices.way):
        return draft
    ways = [way for way in open_ways(draft) if way != intent.way]
    if len(ways) > 1:
        return draft.asking(Intent(Wish.NOT_WAY, way=intent.way))
    return draft.with_way(ways[0]) if ways else draft.saying(aloud("setup.needs_props"))
