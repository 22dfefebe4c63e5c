"""Teaching a first game: the idea, the props, the seats, the roles, and a night with eyes open."""

from collections.abc import Iterator

from narrator.rules.ways import Way
from narrator.script.asking import agree
from narrator.script.plan import Plan
from narrator.script.secrets.keeper import Keeper
from narrator.script.steps import Say, Script, aloud
from narrator.script.table import Table
from narrator.script.teaching import explain_role, explain_rules


def welcome(table: Table, keeper: Keeper) -> Script[None]:
    plan = table.plan
    if plan.rematch:
        yield aloud("game.rematch")
        yield from keeper.props()
        for role in plan.setup.known_deck():
            yield from () if role in table.last_deck else explain_role(plan.setup, role)
        return
    yield aloud("game.welcome")
    teaching = yield from agree(aloud("lesson.first_time"))
    table.has_played = not teaching
    if teaching:
        yield aloud("lesson.idea")
    yield from keeper.props()
    if not any(plan.names):
        yield aloud("seats.brief", count=plan.setup.players)
    elif not (plan.tale and plan.names == plan.tale.cast and plan.way is Way.CARDS):
        # Those who are called by the parts that they have just chosen have been round the table already.
        yield from _roll_call(plan)
    if plan.setup.options.explain == "always":
        yield from explain_rules(plan.setup)
    elif teaching:
        # Where no role is ever called, or only once, there is no later moment.
        has_calls = plan.way is not Way.CODES and plan.setup.options.night == "called"
        in_parts = has_calls and not plan.setup.rulebook.one_night
        yield from table.lessons.before_the_deal() if in_parts else explain_rules(plan.setup)
    elif plan.deal:
        yield aloud("deck.cast", roles=list(plan.setup.known_deck()))
    if teaching:
        if not plan.setup.rulebook.one_night and (yield from agree(aloud("lesson.rehearse"))):
            yield from keeper.rehearse()
        yield aloud("lesson.commands")
    else:
        yield aloud("lesson.undo")


def _roll_call(plan: Plan) -> Iterator[Say]:
    yield aloud("seats.by_name")
    for seat, name in enumerate(plan.names, 1):
        yield aloud("seats.name" if name else "seats.hand", player=seat)
    yield aloud("seats.remember")
