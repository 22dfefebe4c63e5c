"""The end of a game: the cards that are still hidden, and what of the true story is news."""

from collections.abc import Iterable, Iterator

from narrator.rules.rulebook import DawnNews
from narrator.script.asking import seat_choices
from narrator.script.steps import NOBODY, Ask, Kind, Say, Scene, Script, UndoBarrier, aloud
from narrator.script.table import Table

# Its name among what happened. The value is every card that is then known, by seat.
LAST_CARDS = "last_cards"
# Everybody saw these happen. They are news only for the card of their player.
_SEEN = ("voted", "stays", "grief", "revenge", "spared", "removed", "quiet")
# So are these, where the morning gives clues, or the narrator knows only what the table told it.
_IN_CLUES = ("gang_struck", "struck", "gang_stopped", "stopped", "in_time", "fell")
_HEADINGS = ("recap.opens", "recap.night")


def ask_for_the_rest(table: Table, winners: Iterable[str]) -> Script[dict[int, str]]:
    """Every card that is then known. Only the gang and lone winners are asked for, to keep it short."""
    setup, shown = table.setup, dict(table.scene.shown)
    hidden = {role: count - list(shown.values()).count(role) for role, count in setup.deck.items()}
    hidden = {role: count for role, count in hidden.items() if count > 0}
    teams = {setup.rulebook.gang.team, *winners} - {setup.rulebook.town}
    yield UndoBarrier()
    for role in [role for role in hidden if setup.rulebook.roles[role].team in teams]:
        if len(hidden) > 1 and "end.who" not in table.story.untranslated:
            unseen = seat_choices([seat for seat in setup.seats if seat not in shown], NOBODY)
            line = aloud("end.who", role=role, count=hidden[role])
            answer = yield Ask(line, unseen, Kind.SEATS, role=role, on_skip=NOBODY)
            if answer == NOBODY or len(answer.split()) != hidden[role]:
                break
            shown |= dict.fromkeys(map(int, answer.split()), role)
            del hidden[role]
    if len(hidden) == 1:
        shown |= {seat: next(iter(hidden)) for seat in setup.seats if seat not in shown}
    return shown


def only_news(recap: Iterable[Say], table: Table, seen: Scene) -> Iterator[Say]:
    """`seen` is the table as it was just before the result."""
    setup = table.setup
    has_one_killer = sum(call.may_kill for call in setup.calls) == 1
    has_clues = has_one_killer or setup.rulebook.dawn is DawnNews.CLUES or not table.plan.way.knows_roles
    known = (*_SEEN, *(_IN_CLUES if has_clues else ()))
    headings: dict[str, Say] = {}
    for line in recap:
        if line.cue in _HEADINGS:
            headings[line.cue] = line
        elif line.cue.removeprefix("recap.") not in known or line.facts.get("player") not in (
            None,
            *seen.shown,
        ):
            if "number" in line.facts:
                headings.pop("recap.night", None)
            yield from (*headings.values(), line)
            headings.clear()
