"""Changing a house rule or a timer."""

from narrator.errors import BadInput
from narrator.hosting.lobby.draft import Draft
from narrator.rules.options import SECONDS, read_option
from narrator.script.steps import aloud
from narrator.understanding.intents import Intent, Wish

RULE_WISHES = (Wish.RULE, Wish.TIMER, Wish.LONGER, Wish.SHORTER, Wish.USUAL_RULES)
# What "longer" multiplies a timer by, and "shorter" divides it by.
TIMER_STEP = 1.5
# By voice, a timer is never set so low that nobody could use it.
SHORTEST_SECONDS = 3


def change_rule(draft: Draft, intent: Intent) -> Draft | None:
    """None for an intent about something else."""
    if intent.wish not in RULE_WISHES:
        return None
    choices, factor, seconds = draft.choices, draft.room.settings.timers, intent.seconds
    if intent.wish is Wish.USUAL_RULES:
        return draft.choosing(rules={})
    name = choices.talk_rule if intent.rule in ("discussion", "speech") else intent.rule
    if name not in choices.options:
        return draft.saying(aloud("setup.no_rule"))
    if intent.wish in (Wish.LONGER, Wish.SHORTER) and choices.options[name].isdecimal():
        seconds = _stepped(int(choices.options[name]) * factor, intent.wish is Wish.LONGER)
    value = intent.value or str(intent.number)
    if seconds is not None:
        # The table means real seconds, so the settings' factor on every timer is taken out again.
        stored = max(1, round(max(SHORTEST_SECONDS, seconds) / factor))
        if stored not in SECONDS:
            return draft.saying(aloud("setup.too_long"))
        value = str(stored)
    try:
        read_option(name, value)
    except BadInput:
        return draft.saying(aloud("setup.no_rule"))
    return draft if value == choices.options[name] else draft.choosing(rules={**choices.rules, name: value})


def _stepped(seconds: float, longer: bool) -> int:
    wanted = seconds * TIMER_STEP if longer else seconds / TIMER_STEP
    round_to = 30 if wanted > 60 else 5 if wanted > 15 else 1
    return round_to * round(wanted / round_to)
