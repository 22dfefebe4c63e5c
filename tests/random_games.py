"""Random set-ups and random legal answers, for the property tests."""

import random
from dataclasses import replace
from functools import cache

from narrator.errors import BadInput
from narrator.rules.options import ALLOWED
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.carrying import uncarried
from narrator.script.plan import Plan, check_plan, with_deal
from narrator.script.playthrough import Entry
from narrator.script.secrets.codes.sets import blank_set
from narrator.script.steps import LAPSED, Ask, ChooseSlips, Phase, Taps
from narrator.script.tale import with_tale
from narrator.story.heard import Heard
from tests.games import story
from tests.script.codes.table import print_set

WAYS = [
    (name, way)
    for name in ("classic", "forest", "sport", "werewolf")
    for way in ("cards", "host", "keypad", "no-screen", "codes", "phones")
    if name != "sport" or way not in ("cards", "host")
]


def random_roles(name, way, players, dice, extras=True):
    rulebook = story(name).rulebook
    carried = [role for role in _carried(name, way) if extras or role not in rulebook.undealt]
    chosen = dice.sample(carried, dice.randint(0, min(players - 1, len(carried))))
    counts = {role: max(1, rulebook.roles[role].fewest) for role in chosen}
    return counts | {rulebook.gang.member: dice.randint(0, max(3, players // 5))}


@cache
def _carried(name, way):
    usual = make_setup(story(name).rulebook, 10)
    alone = {role: replace(usual, deck={role: 1}) for role in usual.rulebook.roles}
    return [
        role for role in alone if not uncarried(alone[role], Way.LIGHT if way == "no-screen" else Way(way))
    ]


def random_plan(name, way, dice: random.Random, preset="standard", extras=True):
    """Under another preset, the options that it sets are left as it sets them."""
    rulebook = story(name).rulebook
    secrets = Way.LIGHT if way == "no-screen" else Way(way)
    while True:
        players = dice.randint(rulebook.fewest_players, rulebook.most_players)
        rules = {
            rule: dice.choice(ALLOWED[rule]) for rule in rulebook.options if isinstance(ALLOWED[rule], tuple)
        }
        if way != "phones":
            rules |= {"night": "called", "vote": dice.choice(["point", "hands"])}
        rules["stalemate"] = str(dice.randint(1, 4))
        for rule in rulebook.presets[preset].options if preset in rulebook.presets else ():
            rules.pop(rule, None)
        has_own_deck = name == "werewolf" or dice.random() < 0.5
        roles = random_roles(name, way, players, dice, extras) if has_own_deck else None
        try:
            setup = make_setup(rulebook, players, roles, rules, preset=preset)
            plan = Plan(name, setup, (None,) * players, secrets, dice.randrange(99))
            check_plan(plan)
            if way == "codes":
                blank_set(story(name), setup)
        except BadInput:
            continue
        return with_deal(with_tale(plan, story(name), Heard()), seeded=True)


def redealt(plan, dice):
    return replace(plan, deal=tuple(dice.sample(plan.deal, len(plan.deal))))


def random_entry(game, dice, orders=0.02):
    """Any answer that is offered, or now and then a removal or a foul."""
    prompt = game.prompt
    if isinstance(prompt, ChooseSlips):
        return Entry.of_slips(print_set(game.story, game.plan.setup))
    if dice.random() < orders and game.scene.alive:
        order = Entry(dice.choice(["remove", "foul", "foul", "foul"]), str(dice.choice(game.scene.alive[:3])))
        if game.allows(order):
            return order
    if isinstance(prompt, Taps):
        if not prompt.waiting or dice.random() < 0.1:
            return Entry(prompt.id, LAPSED)
        seat = dice.choice(prompt.waiting)
        return Entry(prompt.id, Taps.answer(seat, dice.choice(prompt.turns[seat].choices)))
    if prompt.id == "roll.seat" and dice.random() < 0.97:
        return Entry(prompt.id, dice.choice(unclaimed_seats(game)))
    if prompt.id in ("confirm", "codes.found") and dice.random() < 0.7:
        return Entry(prompt.id, "yes")
    if prompt.id.startswith("vote.nominate") and dice.random() < 0.3:
        return Entry(prompt.id, "nobody")
    if not isinstance(prompt, Ask) and (
        not prompt.choices or dice.random() < (0.1 if _at_night(game) else 0.7)
    ):
        return Entry(prompt.id, LAPSED)
    too_many = prompt.also[:1] if isinstance(prompt, Ask) and dice.random() < 0.1 else ()
    return Entry(prompt.id, dice.choice(prompt.choices + too_many))


def _at_night(game):
    return game.scene.phase is Phase.NIGHT


def unclaimed_seats(game):
    claimed = set()
    for entry in reversed(game.entries):
        if entry.ask not in ("roll.seat", "window"):
            break
        claimed.add(entry.value)
    return [seat for seat in game.prompt.choices if seat not in claimed]
