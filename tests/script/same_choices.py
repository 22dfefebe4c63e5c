"""One deal and its choices, played by the rules alone, and then under a way of keeping secrets."""

import random
from collections import defaultdict
from dataclasses import replace

from narrator.rules import events, requests
from narrator.rules.game import play
from narrator.rules.secrets import replies
from narrator.rules.secrets.dealer import Dealer
from narrator.rules.secrets.turns import reply, turn
from narrator.rules.settling import Played
from narrator.rules.state import State
from narrator.rules.ways import Way
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.public_view import Scene
from narrator.script.secrets.codes.sets import blank_set
from narrator.script.secrets.codes.slips import Omen, row_for
from narrator.script.secrets.private_lines import dawn_news, private_line
from narrator.script.steps import LAPSED, Ask, ChooseSlips, Keys, Say, Taps
from tests.games import story
from tests.script.card_table import CardTable

REPLIES = ("check.yes", "check.no", "identify.role", "key.blocked", "key.victim", "key.no_victim")
REPLIES += ("sniff.yes", "sniff.no", "seek.yes", "seek.no", "charm.you")
REPLIES += ("track.visited", "track.nobody", "watch.visitors", "watch.nobody")
LATE = ("track.", "watch.", "charm.")
OMENS = {Omen.GUILTY: "check.yes", Omen.INNOCENT: "check.no", Omen.NO_READING: "key.blocked"}
STOCK = {"confirm": "yes", "codes.found": "yes", "lesson.first_time": "no", "protest.ask": "nobody"}


def told(night, line):
    return (
        night,
        line.to[0],
        line.cue,
        line.facts.get("player"),
        line.facts.get("other") or line.facts.get("players"),
    )


class ByTheRules:
    """Makes the choices up. Most fall on a few players, so that powers meet."""

    def __init__(self, setup, deal, seed):
        self.setup, self.deal, self.seed = setup, deal, seed
        self.dealer = Dealer(setup, deal)
        self.state, self.scene = State(setup, self.dealer), Scene(alive=setup.seats)
        # By night: each call, with its choosers and their choice.
        self.choices, self.replies, self.decided_early = defaultdict(list), set(), False
        rules, answer = play(self.state), None
        while not self.scene.result:
            message = rules.send(answer)
            if isinstance(message, events.Event):
                self.scene, answer = self.scene.after(message), None
            else:
                answer = self._answer(message)

    def by_day(self, candidates):
        """The same for any game that has the same players left."""
        return random.Random(f"{self.seed} {list(map(int, candidates))}").choice([*candidates, None])

    def _answer(self, request):
        if isinstance(request, requests.Night | requests.Talk):
            is_mixed = self.dealer.has_mixed_couple(self.state.alive)
            is_last_word = isinstance(request, requests.Talk) and bool(self.state.leaving)
            self.decided_early |= (
                not is_last_word and self.state.result(self.state.living, is_mixed) is not None
            )
        match request:
            case requests.Night():
                self.scene = self.scene.at_dusk(request.number)
                return Played(self._night(request))
            case requests.Pointing() | requests.Revenge():
                return self.by_day(request.candidates)
            case requests.Result(over):
                return over
        return isinstance(request, requests.Verdict) or None

    def _night(self, night):
        dice, choices = random.Random(f"{self.seed} {night.number}"), {}
        favourites = dice.sample(night.alive, 2)
        for call in night.calls:
            own = turn(self.dealer, night, call, choices)
            notes = [note for note in own.notes if isinstance(note, replies.Bitten)]
            if own.choosers:
                liked = [seat for seat in favourites if seat in own.targets]
                may_pass = [] if call.effect.picks > 1 else [None]
                choices[call] = [dice.choice([*liked * 6, *own.targets[:3], *may_pass])]
                self.choices[night.number].append((call, own.choosers, choices[call][0]))
                notes.append(reply(self.dealer, night, call, choices))
            lines = (private_line(own.awake, note, call.role) for note in notes)
            self.replies |= {told(night.number, line) for line in lines if line.cue in REPLIES}
        news = (line for item in dawn_news(self.dealer, night, choices) for line in item.lines)
        self.replies |= {told(night.number, line) for line in news if line.cue in REPLIES}
        return choices


class AtATable:
    def __init__(self, name, rules, way, night="called"):
        setup = replace(rules.setup, options=replace(rules.setup.options, night=night))
        known = rules.deal if way in (Way.KEYPAD, Way.CODES, Way.PHONES) else None
        self.game = Playthrough(Plan(name, setup, (None,) * setup.players, way, 0, known), story(name))
        self.rules, self.way, self.cards = rules, way, CardTable()
        # What the players were told in private and, by night, what they saw on the table.
        self.replies, self.kept, self.seen = set(), set(), {}
        self._heard = self._night = 0
        self._unclaimed = dict(enumerate(rules.deal, 1))
        self._listen()
        while prompt := self.game.prompt:
            if isinstance(prompt, ChooseSlips):
                self._slips = replace(blank_set(story(name), setup), number=1, key=bytes(32))
            entry = Entry.of_slips(self._slips) if isinstance(prompt, ChooseSlips) else self._entry(prompt)
            self.game.answer(entry)
            self._listen()
            self._read_cards()

    def _read_cards(self):
        """A phone keeps on its card what a night's end has told it."""
        for card in self.game.script.keeper.cards().values():
            late = (line for line in card.notes if line.cue.startswith(LATE) and line.cue in REPLIES)
            self.kept |= {told(0, line)[1:] for line in late}

    def _listen(self):
        for step in self.game.steps[self._heard :]:
            if isinstance(step, Scene) and step.number > self._night:
                self._dusk(step.number)
            if self.way is Way.CARDS:
                self.cards.hear(step)
            shown = (
                [line for own in step.turns.values() for line in own.lines] if isinstance(step, Taps) else []
            )
            for line in [step] if isinstance(step, Say) else shown:
                if line.cue in REPLIES:
                    self.replies.add(told(self._night, line))
                elif line.cue == "codes.word" and self._night:
                    self._read_omen(**line.facts)
        self._heard = len(self.game.steps)

    def _dusk(self, night):
        self._night, self._picks, wishes = night, defaultdict(list), defaultdict(list)
        for call, choosers, pick in self.rules.choices[night]:
            wishes["gang" if call.gang else call.role, "again" if call.is_second_strike else call.does] += (
                [pick] if pick else []
            )
            for seat in choosers:
                self._picks[seat, "gang" if call.gang else call.does].append(pick)
        self.cards.new_night(wishes)
        self.seen[night] = self.cards.seen

    def _read_omen(self, player, word):
        omens = self._slips.omens(player, row_for(self._night))
        omen = next(omen for omen in omens if omens[omen] == word)
        for call, choosers, pick in self.rules.choices[self._night]:
            if call.finds and pick and player in choosers:
                kind = "seek" if call.spells_out else call.does
                cue = OMENS[omen].replace("check", kind)
                self.replies.add((self._night, player, cue, None if cue == "key.blocked" else pick, None))

    def _entry(self, prompt):
        match prompt:
            case Keys(id="roll.seat"):
                answer = next(seat for seat, role in self._unclaimed.items() if role == prompt.role)
                del self._unclaimed[answer]
            case Keys():
                is_gang = prompt.does == "strike" and prompt.role == self.game.plan.setup.rulebook.gang.member
                answer = self._picks[prompt.to[0], "gang" if is_gang else prompt.does].pop(0)
            case Taps(is_secret=True, waiting=(seat, *_)):
                asked = [line.cue.removeprefix("tap.") for line in prompt.turns[seat].lines]
                picks = next((self._picks[seat, does] for does in asked if self._picks[seat, does]), [None])
                answer = Taps.answer(seat, picks.pop(0) or "nobody")
            case Ask():
                answer = self._say(prompt)
            case _:
                return Entry(prompt.id, LAPSED)
        return Entry(prompt.id, str(answer or "nobody"))

    def _say(self, question):
        rules, seat = self.rules, question.seat
        if self.way is Way.CARDS and (on_the_table := self.cards.answer(question)):
            return on_the_table
        match question.id:
            case "codes.say":
                own = {does: picks[0] for (who, does), picks in self._picks.items() if who == seat and picks}
                # The gang's choice is on a slip's first line.
                picks = [
                    *([own.pop("gang", None)] if self._is_in_gang(seat) else []),
                    *own.values(),
                    None,
                    None,
                ]
                lines = range(self._slips.codes_a_night)
                return " ".join(self._slips.codes(seat, row_for(self._night), n)[picks[n]] for n in lines)
            case "vote.most" | "revenge.choose":
                return rules.by_day([choice for choice in question.choices if choice.isdecimal()])
            case "card.ask":
                return "lover" if "lover" in question.choices and self._lover(seat) else rules.deal[seat - 1]
            case "lovers.who":
                return self._lover(seat)
            case "lovers.mixed":
                return "yes" if rules.dealer.has_mixed_couple(self.game.scene.alive) else "no"
            case "dawn.gone":
                return " ".join(map(str, rules.state.outcomes[self._night].victims))
            case "host.cover":
                return next((p for c, _, p in rules.choices[self._night] if c.role == question.role), None)
            case "host.stopped":
                return "yes" if question.line.facts["role"] in saviours(rules.state, self._night) else "no"
        return STOCK.get(question.id, "done")

    def _is_in_gang(self, seat):
        return self.rules.setup.rulebook.in_gang(self.rules.deal[seat - 1])

    def _lover(self, seat):
        if self.way is Way.CARDS:
            return min(self.cards.pockets - {seat}) if seat in self.cards.pockets else None
        return next(iter(self.rules.dealer.lovers_of(seat)), None)


def saviours(state, night):
    """The roles that a morning with clues names."""
    attacks = state.outcomes[night].attacks if night in state.outcomes else ()
    return {a.stopped_by.role for a in attacks if isinstance(a, events.Foiled) and a.stopped_by.is_guard}
