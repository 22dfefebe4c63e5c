"""Every topic, about every player and role: replies are complete, and the same for every deal."""

import random
from dataclasses import replace

import pytest

from narrator.hosting.dialogue.listening import Reply
from narrator.hosting.ports import Said
from narrator.rules.events import CardShown, Victims
from narrator.rules.ways import Way
from narrator.script.public_view import Phase, Scene
from narrator.script.replies import Known, reply_to
from narrator.script.topics import MISHAPS, Inquiry, Topic
from narrator.story.teller import Teller
from tests.games import make_plan, story
from tests.hosting.talking_table import Move, Table, after
from tests.hosting.test_asking import DEAL, NAMES, SHOWN, SKIP
from tests.random_games import random_plan

IN_WORDS = [topic for topic in Topic if topic not in (*MISHAPS, Topic.SCORE)]


def inquiries(setup, topics):
    for topic in topics:
        yield Inquiry(topic)
        yield Inquiry(topic, has_stranger=True)
        yield from (Inquiry(topic, seats=(seat,)) for seat in setup.seats)
        yield from (Inquiry(topic, roles=(role,)) for role in setup.rulebook.roles)
        yield from (Inquiry(topic, team=team) for team in setup.rulebook.teams)
        yield from (Inquiry(topic, (seat,), (role,)) for seat in setup.seats for role in setup.deck)


def ask_everything(table):
    """The table refuses whatever a mishap offers."""
    commands = table.runner.commands
    commands._ask = lambda question: (table.runner.conversation.say(question.line), question.choices[-1])[1]
    setup = table.runner.game.plan.setup
    # With the extra roles too, the replies would outlast the table's patience.
    usual = replace(setup, rulebook=setup.rulebook.without(setup.rulebook.extras))
    for inquiry in inquiries(usual, Topic):
        commands.answer(Reply(None, None, sure=True, typed=True, inquiry=inquiry), is_talking=True)


@pytest.mark.parametrize("reveal", ["none", "all"])
def test_two_deals_with_the_same_public_facts_get_the_same_replies(reveal):
    roles = DEAL.split()
    heard = []
    for deal in (roles, [*reversed(roles[:7]), roles[7]]):
        moves = (*SHOWN, SKIP, "Hal", "yes", after("talk.discussion", Move(does=ask_everything)))
        table = Table(*moves).play(make_plan("werewolf", " ".join(deal), names=NAMES, reveal=reveal))
        heard.append([line.text for line in table.of(Said) if line.to == "all"])
    assert len(heard[0]) > 3000 and heard[0] == heard[1]


@pytest.mark.parametrize("name", ["classic", "forest", "sport", "werewolf-es", "classic-ru"])
def test_every_reply_has_words_before_a_game_and_in_one(name):
    dice = random.Random(name)
    plan = random_plan(name, "keypad", dice)
    setup, teller = plan.setup, Teller(story(name), plan.names, 0)
    scene = (
        Scene(Phase.DAY, 2, alive=setup.seats)
        .after(Victims((1, 2)))
        .after(CardShown(1, setup.cards[0], setup.cards[0]))
    )
    before = Known(setup, Way.CARDS, plan.names)
    for known in (before, before._replace(way=Way.CODES, scene=scene)):
        for inquiry in inquiries(setup, IN_WORDS):
            assert [teller.tell(line.cue, line.facts).text for line in reply_to(inquiry, known)], inquiry
