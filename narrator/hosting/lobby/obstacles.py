"""What stands between a table's choices and a deal, in words for people who have no screen."""

from dataclasses import replace

from narrator.errors import BadInput
from narrator.hosting.lobby.choices import GameChoices, way_word
from narrator.hosting.lobby.draft import Draft
from narrator.rules.ways import Way
from narrator.script.carrying import uncarried
from narrator.script.plan import Plan, check_plan
from narrator.script.steps import Say, aloud

# In the order in which the narrator offers and falls back on them. A way needs the cues `setup.way_WAY` and
# `lobby.offer_WAY`, `setup.no_WAY` if its props can be missing, and words among a language's `answers`.
OFFERED_WAYS = (Way.CARDS, Way.HOST, Way.KEYPAD, Way.CODES, Way.PHONES)


def obstacle(draft: Draft) -> Say | None:
    choices = draft.choices
    if fault := size_fault(choices, len(choices.names)) or deck_fault(choices):
        return fault
    if not _is_carried(choices):
        return _why_uncarried(draft)
    return None if draft.room.has_props(choices) else aloud(f"setup.no_{way_word(choices.way)}")


def _why_uncarried(draft: Draft) -> Say:
    """Names even the ways whose props are missing: asking for one tells what it lacks."""
    choices, setup = draft.choices, draft.choices.setup()
    roles = uncarried(setup, choices.way)
    for role in roles:
        if (believed := setup.rulebook.roles[role].believes) in setup.deck:
            return aloud("setup.role_beside_its_like", role=role, other=believed)
    ways = [way for way in OFFERED_WAYS if _is_carried(draft.with_way(way).choices)]
    if not (words := [choices.story.language.answers[way][0] for way in ways]):
        return aloud("setup.needs_props")
    if roles:
        return aloud("setup.role_needs_way", roles=roles, choices=words)
    return aloud("setup.needs_way", choices=words)


def size_fault(choices: GameChoices, count: int) -> Say | None:
    fewest, most = choices.story.rulebook.fewest_players, choices.story.rulebook.most_players
    if count < fewest:
        return aloud("setup.too_few", count=count, fewest=fewest)
    return aloud("setup.too_many", count=count, most=most) if count > most else None


def deck_fault(choices: GameChoices) -> Say | None:
    try:
        choices.setup()
    except BadInput as fault:
        # The cure, after the colon, is written for the command line.
        return aloud("setup.bad_deck", problem=str(fault).partition(": ")[0])
    return None


def open_ways(draft: Draft) -> list[Way]:
    """Those that carry this game, and whose props are there."""
    # A drawn deck is always carried, and a draw is slow. Only slips are printed for one deck.
    undrawn = draft.choosing(drawn=None)
    return [way for way in OFFERED_WAYS if _will_do((draft if way is Way.CODES else undrawn).with_way(way))]


def fitted(draft: Draft) -> Draft:
    """Gives up a deck or a way of keeping secrets that the players or the story have outgrown."""
    if not draft.choices.seats_everyone:
        return draft
    if deck_fault(draft.choices) and not deck_fault(usual := draft.choices.with_usual_deck()):
        draft = replace(draft, choices=usual).saying(aloud("setup.deck_reset"))
    return draft if _will_do(draft) else next(map(draft.with_way, open_ways(draft)), draft)


def playable_like(draft: Draft) -> Draft:
    """For answering questions: until the table's own game can be dealt, the story's smallest stands in."""
    if not deck_fault(draft.choices):
        return draft
    fewest = draft.choices.story.rulebook.fewest_players
    return Draft(draft.room, replace(draft.choices.with_usual_deck(), names=(None,) * fewest, rules={}))


def _will_do(draft: Draft) -> bool:
    return _is_carried(draft.choices) and draft.room.has_props(draft.choices)


def _is_carried(choices: GameChoices) -> bool:
    try:
        check_plan(Plan("", choices.setup(), choices.names, choices.way, seed=0))
    except BadInput:
        return False
    return True
