"""What the table hears of each event of the rules."""

from collections.abc import Iterator
from typing import assert_never

from narrator.rules import events
from narrator.rules.departures import FOULS_TO_REMOVE, FOULS_TO_SILENCE
from narrator.rules.events import Event, Floor
from narrator.rules.rulebook import DRAW, DawnNews, DayTalk
from narrator.script.steps import Clock, Phase, Say, Step, aloud
from narrator.script.table import Table

# With more players than this, naming each voter takes too long. The pages still show who voted for whom.
MOST_VOTERS_NAMED = 12
# A screen shows these as they are told. Any other event shows once it has been, so that nothing is spoilt.
_SHOWN_FIRST = (events.Counted, events.RestGoTo, events.Nominated, events.FloorGiven, events.Over)


def announce(table: Table, event: Event) -> Iterator[Step]:
    if isinstance(event, _SHOWN_FIRST):
        yield from table.learn(event)
    yield from _lines(table, event)
    if not isinstance(event, _SHOWN_FIRST):
        yield from table.learn(event)


def _lines(table: Table, event: Event) -> Iterator[Step]:
    match event:
        case events.FirstMorning():
            yield aloud("dawn.first")
        case events.Struck(by, victim):
            assert by, "the morning has no clue to an unknown attacker"
            attacker = {} if by.gang else {"role": by.role}
            yield aloud("dawn.gang_struck" if by.gang else "dawn.struck", player=victim, **attacker)
        case events.Foiled(by, guard):
            if by is None:
                yield aloud("dawn.someone_came")
            else:
                yield aloud("dawn.gang_came") if by.gang else aloud("dawn.came", role=by.role)
            yield aloud("dawn.scared" if guard.scares else "dawn.saved", role=guard.role)
        case events.Covered(by, None):
            yield aloud(f"dawn.no_{by.does}", role=by.role)
        case events.Covered(by, seat):
            yield aloud(f"dawn.{by.does}", role=by.role, player=seat)
            if by.marker and table.plan.way.has_keys:
                yield aloud("dawn.marker")
        case events.Sensed(role, found):
            yield aloud("sense.yes" if found else "sense.no", role=role)
        case events.HeadStart(seat, votes):
            yield aloud("vote.head_start", player=seat, count=votes)
        case events.Blamed(seat, role):
            yield aloud("vote.blamed", player=seat, role=role)
        case events.Victims(seats):
            yield _toll(table, seats)
        case events.CardShown(seat, role, dealt):
            yield aloud("card.shown", player=seat, role=role)
            if dealt != role:
                yield aloud("card.changed", player=seat, role=dealt)
        case events.Grieved(seat, lover):
            yield aloud("grief.dies", player=seat, other=lover)
        case events.Avenging(seat, role):
            yield aloud("revenge.begins", player=seat, role=role)
        case events.Avenged(victim):
            yield aloud("revenge.shot", player=victim) if victim else aloud("revenge.nobody")
        case events.Reprieved(seat, role):
            yield aloud("vote.stays", player=seat, role=role)
        case events.VotesDeclared(seat, role):
            yield aloud("card.public", player=seat, role=role)
        case events.MayorChosen(seat):
            yield aloud("mayor.elected", player=seat) if seat else aloud("mayor.none")
        case events.UnequalVotes(votes):
            yield from (aloud("vote.weight", player=seat, count=votes[seat]) for seat in votes if votes[seat])
            if voteless := [seat for seat in votes if not votes[seat]]:
                yield aloud("vote.no_vote", players=voteless)
        case events.FloorGiven():
            yield from _give_floor(table, event)
        case events.Surprised(surprise, again):
            yield aloud("surprise.second_vote" if again else f"surprise.{surprise}")
        case events.Nominated(seat):
            yield aloud("speech.nominated", player=seat)
        case events.Withdrawn(seat):
            yield aloud("speech.withdrawn", player=seat)
        case events.LoneNominee(seat):
            yield aloud("vote.lone", player=seat)
        case events.HandsBegin(nominees, again):
            if again:
                yield aloud("vote.revote")
            elif nominees == table.state.candidates:
                yield from _shielded(table)
                yield aloud("vote.everyone")
            else:
                yield aloud("vote.nominees", players=nominees)
            if not table.has_shown_hands:
                table.has_shown_hands = True
                yield aloud("vote.how")
        case events.PointingBegins(again):
            if not again:
                yield from _shielded(table)
            yield aloud("vote.point_again" if again else "vote.point")
        case events.BallotBegins() | events.Counted(voters=()):
            pass
        case events.Counted(seat, votes, voters):
            yield aloud("ballot.votes", player=seat, count=votes, players=voters)
            if len(table.scene.alive) <= MOST_VOTERS_NAMED:
                yield aloud("ballot.voters", players=voters)
        case events.RestGoTo(seat, hands):
            yield aloud("vote.rest", player=seat, count=hands)
        case events.Recount(too_many):
            yield aloud("vote.too_many" if too_many else "vote.recount")
        case events.Tied(seats):
            yield aloud("vote.tied", players=seats)
        case events.VoteRestarts():
            yield aloud("vote.restarts")
        case events.NobodyLeaves(why):
            yield aloud(f"spared.{why}")
        case events.VotedOut(seats):
            yield aloud("vote.all_out", players=seats) if seats[1:] else aloud("vote.out", player=seats[0])
        case events.Removed(seat):
            if table.scene.dark:
                yield table.change(dark=False)
                yield from [] if table.scene.looks_down else [aloud("night.broken")]
            yield aloud("player.removed", player=seat)
        case events.Fouled(seat, fouls):
            cue = {FOULS_TO_SILENCE: "foul.third", FOULS_TO_REMOVE: "foul.fourth"}.get(fouls, "foul.given")
            yield aloud(cue, player=seat, count=fouls)
        case events.SuspectsNamed(seat, suspects):
            yield aloud("suspects.named", player=seat, players=suspects)
        case events.LastChance():
            yield aloud("day.last_chance")
        case events.Over():
            if table.scene.phase is Phase.NIGHT:
                yield from table.dawn()
            yield table.change(phase=Phase.OVER, looks_down=False)
            if event.duel:
                yield aloud("end.duel")
            yield result(event)
            yield from (aloud("end.also", team=team) for team in event.also)
        case events.ProtestSettled(team, remedy):
            yield aloud(f"protest.{remedy or 'failed'}", team=team)
        case _:
            assert_never(event)


def result(over: events.Over) -> Say:
    if over.winner == DRAW:
        return aloud("end.stalemate" if over.stalemate else "end.draw")
    return aloud("end.win", team=over.winner)


def _toll(table: Table, seats: tuple[int, ...]) -> Say:
    if not seats:
        return aloud("dawn.nobody")
    if len(seats) > 1:
        return aloud("dawn.several", players=seats, count=len(seats))
    # After the clues, the name has been said already.
    attacks = table.state.outcomes[table.scene.number].attacks
    is_told = table.setup.rulebook.dawn is DawnNews.CLUES and all(attack.by for attack in attacks)
    return aloud("dawn.mourned" if is_told else "dawn.one", player=seats[0])


def _shielded(table: Table) -> Iterator[Say]:
    if seats := [seat for seat in table.state.shielded if seat in table.state.alive]:
        yield aloud("vote.shielded", players=seats)


def _give_floor(table: Table, given: events.FloorGiven) -> Iterator[Step]:
    if given.floor is Floor.DISCUSSION or given.opens:
        yield from table.lessons.on_being_out(table.scene)
    first_day = table.scene.number == (1 if table.setup.options.first_vote else 2) and not table.plan.rematch
    if given.floor is Floor.DISCUSSION:
        opening = [aloud("talk.discussion", time=given.seconds), *([aloud("talk.how")] if first_day else [])]
    else:
        opening = [aloud(f"talk.{given.floor}", player=given.seat, time=given.seconds)]
    if given.opens and table.scene.number == 1 and not table.state.has_vote_today:
        yield aloud("talk.hello", time=given.seconds)
    elif given.opens:
        yield aloud("talk.circle", time=given.seconds)
        if first_day:
            yield aloud(
                "talk.how_speeches" if table.setup.rulebook.day is DayTalk.SPEECHES else "talk.how_turns"
            )
    yield Clock(tuple(opening), given.seconds, window=False)
