"""Adding, dropping and swapping roles."""

from dataclasses import replace

from narrator.hosting.lobby.choices import GameChoices, as_spoken
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import deck_fault
from narrator.rules.rulebook import Rulebook
from narrator.script.made_up_games.drawn_decks import Drawn
from narrator.script.steps import Say, aloud
from narrator.understanding.intents import Intent, Wish

_DRAWN = {Wish.CHAOS_DECK: Drawn.CHAOS, Wish.SURPRISE_DECK: Drawn.SURPRISE}
DECK_WISHES = (
    Wish.ADD,
    Wish.DROP,
    Wish.COUNT,
    Wish.SWAP,
    Wish.INSTEAD,
    Wish.USUAL_DECK,
    Wish.SIMPLE_DECK,
    *_DRAWN,
)


def change_deck(draft: Draft, intent: Intent) -> Draft | None:
    """None for an intent about something else."""
    if intent.wish not in DECK_WISHES:
        return None
    choices, rulebook = draft.choices, draft.choices.story.rulebook
    if intent.wish in (Wish.USUAL_DECK, Wish.SIMPLE_DECK):
        return replace(
            draft,
            choices=choices.with_usual_deck() if intent.wish is Wish.USUAL_DECK else for_beginners(choices),
        )
    if fault := aloud("setup.fixed_deck") if rulebook.fixed_deck else deck_fault(choices):
        return draft.saying(fault)
    if intent.wish in _DRAWN:
        return replace(draft, choices=choices.with_drawn_deck(_DRAWN[intent.wish]))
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
    return draft.choosing(role_changes={**choices.role_changes, **counts})


def for_beginners(choices: GameChoices) -> GameChoices:
    """With the rulebook's simple deck, if it has one besides the usual."""
    decks = choices.story.rulebook.simple_decks
    size = max((size for size in decks if size <= len(choices.names)), default=None)
    return replace(choices.with_usual_deck(), roles=decks[size] if size else None)


def _refusal(rulebook: Rulebook, role: str, count: int) -> Say | None:
    if role == rulebook.plain:
        return aloud("setup.plain_role", role=role)
    if role == rulebook.gang.leader:
        return aloud("setup.leader_role", role=role)
    if role == rulebook.gang.member and count == 0:
        return aloud("setup.needs_gang", role=role)
    return aloud("setup.one_only", role=role) if count > 1 and rulebook.is_unique(role) else None
