"""Adding, dropping and swapping roles."""

from dataclasses import replace

from narrator.hosting.lobby.choices import as_spoken
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import deck_fault
from narrator.rules.rulebook import Rulebook
from narrator.script.made_up_games.drawn_decks import Drawn
from narrator.script.steps import Say, aloud
from narrator.understanding.intents import Intent, Wish

_NAMED = {
    Wish.USUAL_DECK: "usual",
    Wish.SIMPLE_DECK: Drawn.BEGINNERS,
    Wish.CHAOS_DECK: Drawn.CHAOS,
    Wish.SURPRISE_DECK: Drawn.SURPRISE,
}
DECK_WISHES = (Wish.ADD, Wish.DROP, Wish.COUNT, Wish.SWAP, Wish.INSTEAD, *_NAMED)


def change_deck(draft: Draft, intent: Intent) -> Draft | None:
    """None for an intent about something else."""
    if intent.wish not in DECK_WISHES:
        return None
    choices, rulebook = draft.choices, draft.choices.story.rulebook
    if intent.wish in _NAMED:
        return replace(draft, choices=choices.with_deck_named(_NAMED[intent.wish]))
    if fault := aloud("setup.fixed_deck") if rulebook.fixed_deck else deck_fault(choices):
        return draft.saying(fault)
    if not intent.roles or not {*intent.roles} <= rulebook.roles.keys():
        return draft.saying(aloud("setup.no_role"))
    deck = as_spoken(rulebook, choices.setup().deck)

    def more(role: str, number: int | None = None) -> int:
        return max(deck.get(role, 0) + (number or 1), rulebook.roles[role].fewest)

    def fewer(role: str, number: int | None) -> int:
        left = deck.get(role, 0) - number if number else 0
        return left if left >= max(1, rulebook.roles[role].fewest) else 0

    match intent.wish, intent.roles:
        case (Wish.SWAP, [old, new]) | (Wish.INSTEAD, [new, old]):
            counts = {old: fewer(old, 1), new: more(new)}
            counts.pop(rulebook.plain, None)
        case _, [_, _, *_]:
            return draft.first(*(replace(intent, roles=(role,)) for role in intent.roles))
        case Wish.ADD, [role] if intent.value and (deck.get(role) or role == rulebook.plain):
            return draft
        case Wish.ADD, [role]:
            counts = {role: more(role, intent.number)}
        case Wish.DROP, [role]:
            counts = {role: fewer(role, intent.number)}
        case _, [role] if intent.number is not None:
            counts = {role: intent.number}
        case _:
            return draft.saying(aloud("setup.unknown"))
    if refusal := next(filter(None, (_refusal(rulebook, *count) for count in counts.items())), None):
        return draft.saying(refusal)
    # A role that isn't there is noted too, so that it stays out when more people join.
    after = draft.choosing(role_changes={**choices.role_changes, **counts})
    kept = (*counts, rulebook.plain, rulebook.gang.member)
    others = [role for role in deck if deck[role] and role not in kept]
    if intent.wish is Wish.ADD and others and not deck.get(rulebook.plain) and deck_fault(after.choices):
        return draft.saying(aloud("setup.deck_full", role=intent.roles[0], other=others[-1]))
    return after


def _refusal(rulebook: Rulebook, role: str, count: int) -> Say | None:
    if role == rulebook.plain:
        return aloud("setup.plain_role", role=role)
    if role == rulebook.gang.leader:
        return aloud("setup.leader_role", role=role)
    if role == rulebook.gang.member and count == 0:
        return aloud("setup.needs_gang", role=role)
    return aloud("setup.one_only", role=role) if count > 1 and rulebook.is_unique(role) else None
