"""A table's choices in a few short lines. After a change, only the lines that differ need saying."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.choices import GameChoices, as_spoken, way_word
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import deck_fault
from narrator.rules.options import Options
from narrator.rules.setup import Setup
from narrator.rules.ways import Way
from narrator.script.carrying import uncarried
from narrator.script.made_up_games.bots import simulate
from narrator.script.made_up_games.drawn_decks import Drawn
from narrator.script.secrets.cards.hands import Hands
from narrator.script.steps import Say, aloud
from narrator.script.teaching import explain_role, explain_rules
from narrator.story.story import Story
from narrator.understanding.intents import Intent, Wish

# Enough to find the town's share within about five points, without keeping the table waiting.
TRIAL_GAMES = 300
# The town wins 30% to 65% with a fair deck. Five points on either side allow for chance.
FAIR_SHARES = (0.25, 0.70)

Words = Callable[[Intent], str]


def summary(draft: Draft, words: Words) -> list[Say]:
    choices = draft.choices
    players = [aloud("setup.players", players=choices.seats)] if any(choices.names) else []
    usual = replace(choices, rules={}).options
    own = [name for name, value in choices.rules.items() if name in usual and value != usual[name]]
    rules = _rule_lines(draft, (choices.talk_rule, *own), words)
    return [_table_line(choices), *players, *_deck_lines(choices), *_way_lines(choices), *rules]


def news(before: GameChoices, draft: Draft, words: Words) -> list[Say]:
    now = draft.choices
    lines = [_table_line(now)] if _table_line(now) != _table_line(before) else []
    if now.story.source != before.story.source or _deck_lines(now) != _deck_lines(before):
        lines += _deck_lines(now)
    lines += [line for line in _way_lines(now) if line not in _way_lines(before)]
    # Another rulebook differs in many rules, none of which the table asked about.
    is_comparable = now.story.rulebook == before.story.rulebook
    rules = [name for name, value in now.options.items() if is_comparable and value != before.options[name]]
    return lines + _rule_lines(draft, rules, words)


def about_roles(draft: Draft, intent: Intent) -> list[Say]:
    rulebook = draft.choices.story.rulebook
    choices, setup = draft.choices, draft.choices.setup()
    if intent.wish is Wish.EXPLAIN:
        roles = [role for role in intent.roles if role in rulebook.roles]
        return [line for role in roles for line in explain_role(setup, role)] or list(explain_rules(setup))
    if intent.wish is Wish.BEGINNERS:
        simple = choices.with_deck_named(Drawn.BEGINNERS)
        offer = [aloud("setup.use_simple_deck")] if simple.setup().deck != setup.deck else []
        return [aloud("setup.for_beginners"), *_deck_lines(simple), *offer]
    spare = [
        role for role in roles_open_to(Wish.ADD, draft) if role not in (*setup.deck, rulebook.gang.member)
    ]
    offer = [aloud("setup.spare_roles", roles=spare)] if spare else []
    alone = [replace(setup, deck={role: 1}) for role in rulebook.roles if role not in (*setup.deck, *spare)]
    if count := sum(uncarried(one, choices.way) != uncarried(one, Way.KEYPAD) for one in alone):
        offer.append(aloud("setup.roles_elsewhere", count=count))
    offer = offer or [aloud("setup.no_spare_roles")]
    return [*(_deck_lines(choices) if intent.wish is Wish.LIST_ROLES else [aloud("setup.no_role")]), *offer]


def roles_open_to(wish: Wish, draft: Draft) -> tuple[str, ...]:
    """Those of which one could be added, or dropped: the seats allow it, and the table's way carries it."""
    deck = draft.choices.setup().deck
    tried = {
        role: apply(draft, [Intent(wish, 1, roles=(role,))]) for role in draft.choices.story.rulebook.roles
    }
    return tuple(role for role, after in tried.items() if after.choices.setup().deck != deck)


def real_seconds(draft: Draft, rule: str) -> int:
    return max(1, round(int(draft.choices.options[rule]) * draft.room.settings.timers))


def town_share(choices: GameChoices) -> float:
    """Of the games that bots play with this deck. The same deck always gets the same figure."""
    setup = choices.setup()
    return _town_share(choices.story, setup.options, tuple(setup.deck.items()))


@lru_cache(maxsize=32)
def _town_share(story: Story, options: Options, deck: tuple[tuple[str, int], ...]) -> float:
    wins = simulate(Setup(story.rulebook, options, dict(deck)), "informed", TRIAL_GAMES, random.Random(0))
    return wins[story.rulebook.town] / TRIAL_GAMES


def word_on_the_odds(choices: GameChoices) -> Say | None:
    """Nothing for a fair deck or the usual one, or for a game of one night, whose bluffing bots can't do."""
    if choices.story.rulebook.one_night or (choices.drawn and not choices.role_changes):
        return None
    usual = replace(choices.with_usual_deck(), deal=None)
    if not deck_fault(usual) and choices.setup().deck == usual.setup().deck:
        return None
    if FAIR_SHARES[0] <= (share := town_share(choices)) <= FAIR_SHARES[1]:
        return None
    percent = max(5, min(95, 5 * round(20 * share)))
    return aloud(
        "setup.too_hard" if share < 0.5 else "setup.too_easy",
        team=choices.story.rulebook.town,
        percent=percent,
    )


def _deck_lines(choices: GameChoices) -> list[Say]:
    if deck_fault(choices):
        return []
    member = choices.story.rulebook.gang.member
    deck = as_spoken(choices.story.rulebook, choices.setup().deck)
    gang = deck.pop(member)
    if singles := [role for role, count in deck.items() if count == 1]:
        first = aloud("setup.deck", count=gang, role=member, roles=singles)
    else:
        first = aloud("setup.deck_of_one", count=gang, role=member)
    return [first, *(aloud("setup.deck_also", count=n, role=role) for role, n in deck.items() if n > 1)]


def _table_line(choices: GameChoices) -> Say:
    return aloud("setup.table", title=choices.story.title, count=len(choices.names))


def _way_lines(choices: GameChoices) -> list[Say]:
    """With all that the table must find, before it agrees to a deal."""
    way, lines = choices.way, [aloud(f"setup.way_{way_word(choices.way)}")]
    if deck_fault(choices) or way in (Way.CODES, Way.PHONES):
        return lines
    hands, markers = Hands(choices.setup()), sum(call.marker for call in choices.setup().calls)
    if way is Way.CARDS:
        lines = [aloud("setup.way_boxed")] if choices.setup().options.boxed else lines
        lines += [aloud("setup.needs_scraps", count=hands.scraps_needed)] if hands.scraps_needed else []
        markers = len(hands.markers)
    lines += [aloud("setup.needs_cards")] if way is Way.LIGHT else []
    return [*lines, aloud("setup.needs_markers", count=markers)] if markers else lines


def _rule_lines(draft: Draft, names: Iterable[str], words: Words) -> list[Say]:
    """A rule is said in the words that would ask for it, so the table learns them too."""
    intents = []
    for name in dict.fromkeys(names):
        value = draft.choices.options.get(name, "").strip().lower()
        if name == "stalemate":
            intents.append(Intent(Wish.RULE, rule=name, number=int(value) if value.isdecimal() else None))
        elif value.isdecimal() and int(value):
            intents.append(Intent(Wish.TIMER, rule=name, seconds=real_seconds(draft, name)))
        elif value:
            intents.append(Intent(Wish.RULE, rule=name, value=value))
    return [aloud("setup.rule", words=words(intent)) for intent in intents]
