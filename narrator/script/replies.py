"""The reply to each question. It is made from `Known` alone, which holds no secret, so no reply can leak."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from narrator.rules.calls import Call, role_calls
from narrator.rules.effects import Targets
from narrator.rules.events import WhySpared
from narrator.rules.one_night.night import calls as one_night_calls
from narrator.rules.rulebook import DayTalk, HandsVote, Win
from narrator.rules.setup import Setup
from narrator.rules.ways import Way
from narrator.script.public_view import Left, Scene
from narrator.script.secrets.cards.hands import Hands
from narrator.script.steps import Say, aloud
from narrator.script.teaching import explain_mayor, explain_role, explain_rules
from narrator.script.topics import Inquiry, Topic

# The lessons that say how a side wins.
_WINNING = tuple(
    f"teach.{name}"
    for name in (
        "town_wins",
        "majority",
        "half",
        "all",
        *Win,
        "last_side",
        "lovers",
        "loner",
        "helper",
    )
)
# A guess for a round's dawn, vote and cards, and for the share of its time to talk that a table uses.
_SECONDS_BETWEEN_CLOCKS, _TALK_USED = 90, 0.8
# For the words that open and close a night's call.
_SECONDS_A_CALL = 8
# For the deal, the night, the vote and the cards, in a game of one night.
_MINUTES_ROUND_ONE_TALK = 5
# More facts than this about single players are no longer a short reply.
_MOST_LINES = 4


class Known(NamedTuple):
    """What the whole table knows. Before a game, that is its deck and its rules."""

    setup: Setup
    way: Way
    names: tuple[str | None, ...]
    scene: Scene = Scene()
    # Of a discussion or a speech, if one is under way.
    seconds_left: float | None = None
    is_talking: bool = False


def reply_to(inquiry: Inquiry, known: Known) -> list[Say]:
    """For any topic but the score and the mishaps, which take more than words."""
    if inquiry.topic in OF_A_GAME and not known.scene.number:
        return [aloud("answer.not_started")]
    known = known._replace(
        setup=replace(known.setup, deck=known.setup.known_deck(known.scene.shown.values()))
    )
    if inquiry.has_stranger and inquiry.topic in _OF_A_ROLE:
        return [aloud("answer.no_such_role"), aloud("deck.cast", roles=list(known.setup.deck))]
    replies = {**_REPLIES, **_IN_ONE_NIGHT} if known.setup.rulebook.one_night else _REPLIES
    return list(replies[inquiry.topic](inquiry, known))


def time_left(seconds: float | None) -> Say:
    if seconds is None:
        return aloud("clock.none")
    step = 10 if seconds > 30 else 5
    minutes, rest = divmod(max(step, round(seconds / step) * step), 60)
    if minutes and rest:
        return aloud("clock.left_both", time=60 * minutes, rest=rest)
    return aloud("clock.left", time=60 * minutes + rest)


def _last_night(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    scene = known.scene
    today = [gone for gone in scene.departures if gone.day == scene.number and gone.how is not Left.REMOVED]
    # A lover's grief and a hunter's shot belong to the night that caused them.
    if lost := [gone.seat for gone in takewhile(lambda gone: gone.how is not Left.BY_VOTE, today)]:
        yield aloud("answer.night_lost", players=lost)
    elif scene.nights_told < scene.number:
        yield aloud("answer.night_untold")
    else:
        yield aloud("answer.night_quiet")


def _last_vote(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    votes = [vote for vote in known.scene.past_votes if vote.spared is not WhySpared.FIRST_DAY]
    if not votes:
        yield aloud("answer.no_vote_yet")
        return
    vote = votes[-1]
    if vote.lost:
        yield aloud("answer.vote_lost", players=vote.lost, number=vote.day)
    else:
        yield aloud(
            "answer.vote_tied" if vote.spared is WhySpared.TIE else "answer.vote_spared", number=vote.day
        )
    counted = [
        count for count in vote.counts if count.votes and count.seat in (inquiry.seats or [count.seat])
    ]
    for count in sorted(counted, key=lambda count: -(count.votes or 0))[: _MOST_LINES - 1]:
        if count.voters:
            yield aloud("answer.voters", player=count.seat, players=count.voters)
        else:
            yield aloud("answer.votes", player=count.seat, count=count.votes)


def _alive(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    alive = known.scene.alive
    if not inquiry.seats:
        yield aloud("command.alive", players=alive, count=len(alive))
    elif still_in := [seat for seat in inquiry.seats if seat in alive]:
        yield aloud("answer.still_in", players=still_in)
    if out := [seat for seat in inquiry.seats or known.setup.seats if seat not in alive]:
        yield aloud("answer.out", players=out)


def _role_of(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    scene = known.scene
    latest_first = [gone.seat for gone in reversed(scene.departures)]
    if not (inquiry.seats or latest_first):
        yield aloud("answer.none_shown")
    seats = inquiry.seats or [s for s in latest_first if scene.shown.get(s) in inquiry.roles] or latest_first
    for seat in seats[:_MOST_LINES]:
        if seat in scene.shown:
            yield aloud("answer.card", player=seat, role=scene.shown[seat])
        elif seat in latest_first:
            yield aloud("answer.card_hidden", player=seat)
    if any(seat not in (*scene.shown, *latest_first) for seat in seats):
        yield aloud("answer.secret")


def _secret(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    """A card that everyone has seen is no secret."""
    shown = known.scene.shown
    holders = [seat for seat in shown if shown[seat] in _roles(inquiry, known.setup)]
    seats = inquiry.seats or (holders if known.scene.result else ())
    if seats and all(seat in shown for seat in seats):
        yield from (aloud("answer.card", player=seat, role=shown[seat]) for seat in seats)
    else:
        yield aloud("answer.secret")


def _count_left(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    """Where cards stay hidden, it is the range that the table could work out for itself."""
    setup, scene = known.setup, known.scene
    group, role = _group(inquiry, setup)
    if not (dealt := sum(setup.deck.get(name, 0) for name in group)):
        yield aloud("answer.not_in_deck", role=role)
        return
    gone = [departure.seat for departure in scene.departures]
    most = min(len(scene.alive), max(0, dealt - sum(scene.shown.get(seat) in group for seat in gone)))
    least = max(0, most - sum(seat not in scene.shown for seat in gone))
    is_gang = role == setup.rulebook.gang.member
    if (
        is_gang
        and known.is_talking
        and all(r.side == setup.rulebook.town or r.name in group for r in setup.roles)
    ):
        # Or the game would be over.
        least = max(least, min(1, most))
    if any(other.name in group or other.becomes in group for other in setup.changing):
        yield from _dealt(role, dealt, setup)
        yield aloud("answer.may_have_changed", count=sum(scene.shown.get(seat) in group for seat in gone))
    elif least < most and dealt == 1 and not is_gang:
        yield aloud("answer.role_unknown", role=role)
    elif least < most:
        cue = "answer.gang_between" if is_gang else "answer.role_between"
        yield aloud(cue, least=least, most=most, **({} if is_gang else {"role": role}))
    elif is_gang:
        yield aloud("answer.gang_left", count=most)
    elif dealt == 1:
        yield aloud("answer.role_in" if most else "answer.role_out", role=role)
    else:
        yield aloud("answer.role_left", role=role, count=most)


def _group(inquiry: Inquiry, setup: Setup) -> tuple[list[str], str]:
    """The roles that a count is of, and the one that names them. The gang, unless another is named."""
    rulebook = setup.rulebook
    role = next(iter(_roles(inquiry, setup)), rulebook.gang.member)
    return [name for name in rulebook.roles if rulebook.in_gang(name)] if role == rulebook.gang.member else [
        role
    ], role


def _roles(inquiry: Inquiry, setup: Setup) -> tuple[str, ...]:
    """Those that it names. A side stands for its ordinary member."""
    rulebook = setup.rulebook
    usual = {role.team: name for name, role in rulebook.roles.items()}
    usual |= {rulebook.town: rulebook.plain, rulebook.gang.team: rulebook.gang.member}
    return inquiry.roles or ((usual[inquiry.team],) if inquiry.team in usual else ())


def _dealt(role: str, count: int, setup: Setup) -> Iterator[Say]:
    if not count:
        yield aloud("answer.not_in_deck", role=role)
    elif role == setup.rulebook.gang.member:
        yield aloud("answer.gang_dealt", count=count)
    else:
        yield aloud("answer.dealt", role=role, count=count)


def _deck(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    setup = known.setup
    if len(_roles(inquiry, setup)) != 1:
        yield aloud("deck.cast", roles=list(setup.deck))
        inquiry = Inquiry(inquiry.topic)
    group, role = _group(inquiry, setup)
    yield from _dealt(role, sum(setup.deck.get(name, 0) for name in group), setup)


def _seat_of(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    named = [seat for seat, name in enumerate(known.names, 1) if name and seat in (inquiry.seats or [seat])]
    if not named:
        yield aloud("answer.by_number", count=known.setup.players)
    yield from (aloud("answer.seat", player=seat) for seat in named)


def _who_has_the_floor(known: Known, all_talk: str, no_talk: str) -> Iterator[Say]:
    floor = known.scene.floor
    if known.is_talking and floor and floor.seat:
        yield aloud("answer.floor", player=floor.seat)
    else:
        yield aloud(all_talk if known.is_talking else no_talk)


def _whose_turn(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    return _who_has_the_floor(known, "answer.all_talk", "answer.no_turn")


def _what_now(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    """An open question is put again after any reply."""
    return _who_has_the_floor(known, "answer.now_talk", "answer.now_answer")


def _mayor(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    if not known.setup.options.mayor:
        yield aloud("answer.no_mayor")
    elif known.scene.mayor in known.scene.alive:
        yield aloud(
            "answer.mayor" if known.setup.options.mayor is True else "mayor.elected", player=known.scene.mayor
        )
    else:
        yield from (aloud("answer.mayor_unchosen"), explain_mayor(known.setup))


def _explain(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    setup = known.setup
    roles = _roles(inquiry, setup) or [call.role for call in setup.links if inquiry.team]
    if not roles:
        yield from (aloud("deck.cast", roles=list(setup.deck)), aloud("answer.which_role"))
    for role in roles[:2]:
        yield from explain_role(setup, role)
        if role not in setup.rulebook.reachable(setup.deck) and role != setup.rulebook.gang.member:
            yield aloud("answer.not_in_deck", role=role)


def _card_means(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    if known.way not in (Way.CARDS, Way.HOST, Way.LIGHT):
        yield aloud("answer.no_cards")
        return
    if known.setup.options.boxed:
        yield aloud("answer.boxed")
        return
    deck = known.setup.deck
    for role in [role for role in _roles(inquiry, known.setup) if role in deck] or deck:
        yield aloud("answer.card_means", role=role)


def _night_order(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    setup = known.setup
    calls = Hands(setup).in_order(setup.calls) if known.way is Way.CARDS else setup.calls
    order = list(dict.fromkeys(call.role for call in calls))
    if known.way is Way.CODES or setup.options.night == "together":
        yield aloud("answer.night_together")
        return
    yield aloud("answer.night_order", roles=order)
    for role in inquiry.roles:
        if role not in order and not setup.rulebook.in_gang(role):
            yield aloud("answer.no_choice" if role in setup.deck else "answer.not_in_deck", role=role)


def _how_to_win(inquiry: Inquiry, known: Known) -> Iterable[Say]:
    own = [line for role in inquiry.roles for line in explain_role(known.setup, role) if line.cue in _WINNING]
    # The two main sides come last in the lesson, and first here.
    return own or sorted(
        (line for line in explain_rules(known.setup) if line.cue in _WINNING),
        key=lambda line: "role" in line.facts,
    )


def _props(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    yield aloud(f"answer.props_{known.way}")
    if known.way is Way.CARDS:
        yield from Hands(known.setup).props()


def _game_length(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    """A round puts two players out, and a game seldom goes down to its last three."""
    setup, options = known.setup, known.setup.options
    players = len(known.scene.alive) if known.scene.number and not known.scene.result else setup.players
    talk = (
        options.discussion if setup.rulebook.day is DayTalk.DISCUSSION else options.speech * (players + 3) / 2
    )
    a_round = (
        _TALK_USED * talk + len(setup.calls) * (options.window + _SECONDS_A_CALL) + _SECONDS_BETWEEN_CLOCKS
    )
    minutes = 5 * max(1, round(max(1, (players - 2) / 2) * a_round / 300))
    yield aloud("answer.length" if players == setup.players else "answer.length_left", time=60 * minutes)


def _is_tournament(setup: Setup) -> bool:
    return setup.rulebook.hands is HandsVote.TOURNAMENT and setup.options.vote != "point"


def _rule_tie(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    yield aloud(
        "answer.tie_tournament" if _is_tournament(known.setup) else f"answer.tie_{known.setup.options.tie}"
    )


def _rule_must_vote(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    yield aloud("answer.must_vote" if _is_tournament(known.setup) else "answer.may_abstain")


def _votes_needed(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    setup, scene = known.setup, known.scene
    if not setup.options.trial:
        yield aloud("answer.most_votes")
        return
    yield aloud("answer.trial")
    # A mayor, or a player who has lost their vote, makes the number depend on who is accused.
    if not scene.mayor and not any(seat in scene.shown for seat in scene.alive):
        yield aloud("answer.trial_count", count=(len(scene.alive or setup.seats) - 1) // 2 + 1)


def _calls_asked_about(inquiry: Inquiry, setup: Setup) -> dict[str, list[Call]]:
    """With no role named, the question is about those who protect."""
    roles = _roles(inquiry, setup) or [call.role for call in setup.calls if call.effect.helps]
    gang = [call for call in setup.calls if call.gang]
    rulebook = setup.rulebook
    return {
        role: list(role_calls(rulebook, setup.options, role)) or (gang if rulebook.in_gang(role) else [])
        for role in roles
    }


def _rule_self(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    for role, calls in _calls_asked_about(inquiry, known.setup).items():
        may = any(call.targets is not Targets.OTHERS for call in calls)
        if calls and calls[0].gang:
            yield aloud("answer.gang_own_yes" if may else "answer.gang_own_no")
        else:
            yield aloud(
                ("answer.self_yes" if may else "answer.self_no") if calls else "answer.no_choice", role=role
            )
    if not inquiry.roles:
        yield aloud("answer.self_vote")


def _rule_repeat(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    asked_about = _calls_asked_about(inquiry, known.setup)
    if not asked_about:
        yield aloud("answer.repeat_any")
    for role, calls in asked_about.items():
        if not calls:
            yield aloud("answer.no_choice", role=role)
        elif all(call.uses == 1 or call.completes or call.effect.picks == 2 for call in calls):
            yield aloud("answer.only_once", role=role)
        else:
            yield aloud(
                "answer.repeat_yes" if all(c.may_repeat for c in calls) else "answer.repeat_no", role=role
            )


def _rule_dead(inquiry: Inquiry, known: Known) -> Iterator[Say]:
    yield aloud("answer.rule_out")
    if seconds := known.setup.options.last_word:
        yield aloud(f"answer.last_word_{known.setup.options.last_word_for}", time=seconds)


_REPLIES: Mapping[Topic, Callable[[Inquiry, Known], Iterable[Say]]] = {
    Topic.LAST_NIGHT: _last_night,
    Topic.LAST_VOTE: _last_vote,
    Topic.ALIVE: _alive,
    Topic.ROLE_OF: _role_of,
    Topic.COUNT_LEFT: _count_left,
    Topic.SEAT_OF: _seat_of,
    Topic.DAY_NUMBER: lambda _, known: [aloud("answer.day", number=known.scene.number)],
    Topic.WHOSE_TURN: _whose_turn,
    Topic.MAYOR: _mayor,
    Topic.TIME_LEFT: lambda _, known: [time_left(known.seconds_left)],
    Topic.DECK: _deck,
    Topic.EXPLAIN: _explain,
    Topic.CARD_MEANS: _card_means,
    Topic.NIGHT_ORDER: _night_order,
    Topic.HOW_TO_WIN: _how_to_win,
    Topic.PROPS: _props,
    Topic.GAME_LENGTH: _game_length,
    Topic.RULE_TIE: _rule_tie,
    Topic.RULE_MUST_VOTE: _rule_must_vote,
    Topic.RULE_SELF: _rule_self,
    Topic.RULE_REPEAT: _rule_repeat,
    Topic.RULE_DEAD: _rule_dead,
    Topic.RULE_CLAIM: lambda *_: [aloud("answer.rule_claim")],
    Topic.RULE_SWAP: lambda *_: [aloud("answer.rule_swap")],
    Topic.VOTES_NEEDED: _votes_needed,
    Topic.WHAT_NOW: _what_now,
    Topic.SECRET: _secret,
    Topic.OTHER: lambda *_: [aloud("answer.other")],
}
_IN_ONE_NIGHT: Mapping[Topic, Callable[[Inquiry, Known], Iterable[Say]]] = {
    Topic.LAST_NIGHT: lambda *_: [aloud("answer.one_night_moved")],
    Topic.COUNT_LEFT: lambda inquiry, known: [*_deck(inquiry, known), aloud("answer.one_night_middle")][-2:],
    Topic.NIGHT_ORDER: lambda _, known: [
        aloud("answer.night_order", roles=[call.role for call in one_night_calls(known.setup)])
    ],
    Topic.GAME_LENGTH: lambda _, known: [
        aloud("answer.length", time=60 * (known.setup.options.discussion // 60 + _MINUTES_ROUND_ONE_TALK))
    ],
    Topic.RULE_SELF: lambda *_: [aloud("answer.one_night_self")],
    Topic.RULE_REPEAT: lambda *_: [aloud("answer.one_night_once")],
}
OF_A_GAME = (
    Topic.LAST_NIGHT,
    Topic.LAST_VOTE,
    Topic.ALIVE,
    Topic.ROLE_OF,
    Topic.COUNT_LEFT,
    Topic.DAY_NUMBER,
)
_OF_A_ROLE = (Topic.EXPLAIN, Topic.DECK, Topic.COUNT_LEFT, Topic.CARD_MEANS, Topic.NIGHT_ORDER)
