"""Everything that is settled before a game's first word. With the answers, it is the whole game."""

import random
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from narrator.errors import BadInput
from narrator.rules.setup import Setup
from narrator.rules.surprises import Surprise
from narrator.rules.ways import Way
from narrator.script.carrying import refuse_uncarried


@dataclass(frozen=True)
class Tale:
    """The story that this game is told as. It is all public, and says nothing of anybody's role."""

    plot: str
    # Each seat's part. Empty where the story's cast ran out.
    cast: tuple[str, ...]
    # Of the game before, in a rematch.
    last_winner: str | None = None
    last_first_out: int | None = None


@dataclass(frozen=True)
class Plan:
    story: str
    setup: Setup
    names: tuple[str | None, ...]
    way: Way
    # Chooses the public wording, and nothing secret.
    seed: int
    # The roles in seat order. None where the players draw cards.
    deal: tuple[str, ...] | None = None
    # The set of code slips that was asked for by number.
    code_set: int | None = None
    # The same people have just played, so there is nothing to teach.
    rematch: bool = False
    # In a rematch, the cards of the game before. None if they were the same.
    last_deck: Mapping[str, int] | None = None

    # The house rules that the table started from. Empty in a game of the first journal format.
    preset: str = ""
    # None for a plain story, and in a game that an earlier release saved.
    tale: Tale | None = None
    # By day.
    surprises: Mapping[int, Surprise] = field(default_factory=dict)


def check_plan(plan: Plan) -> None:
    options = plan.setup.options
    if plan.way is not Way.PHONES and (options.night == "together" or options.vote == "phones"):
        on_phones = "night=together" if options.night == "together" else "vote=phones"
        raise BadInput(f"The rule {on_phones} needs a phone for each player: add --secrets phones.")
    refuse_uncarried(plan.setup, plan.way)
    if plan.deal and not plan.way.knows_roles:
        raise BadInput("With cards the players deal, so --deal can't be used: add --secrets keypad or codes.")
    if plan.code_set is not None and plan.way is not Way.CODES:
        raise BadInput("--set names a set of code slips: add --secrets codes.")


def with_deal(plan: Plan, seeded: bool) -> Plan:
    """Shuffles, if it is the narrator who deals. Unless the user gave a seed, nothing predicts it."""
    if plan.deal or plan.way in (Way.CARDS, Way.HOST, Way.LIGHT):
        return plan
    cards = list(plan.setup.cards)
    (random.Random(f"deal {plan.seed}") if seeded else secrets.SystemRandom()).shuffle(cards)
    return replace(plan, deal=tuple(cards))
