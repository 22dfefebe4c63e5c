"""A table that plays one night. With real cards it moves them itself, by the rulebook's words alone."""

from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import LAPSED, Ask, Clock, Keys, Say, Taps
from tests.games import story

MIDDLE = ["left", "centre", "right"]


def plan_for(deal, way, name="one-night", **rules):
    """`deal` is the seats' cards, and then the three in the middle."""
    roles = deal.split()
    setup = make_setup(story(name).rulebook, len(roles) - 3, rules=rules, deal=roles)
    return Plan(name, setup, (None,) * setup.players, way, 1, None if way is Way.CARDS else tuple(roles))


def moved_by_hand(deal, picks):
    roles = deal.split()
    cards = dict(zip([*map(str, range(1, len(roles) - 2)), *MIDDLE], roles, strict=True))
    seat_of = {role: place for place, role in cards.items() if place not in MIDDLE}
    pairs = {
        "robber": [seat_of.get("robber"), *picks.get("robber", ())],
        "troublemaker": picks.get("troublemaker", ()),
        "drunk": [seat_of.get("drunk"), *(picks.get("drunk") or ["centre"])],
    }
    for role, pair in pairs.items():
        if role in seat_of and len(pair) == 2:
            one, other = pair
            cards[one], cards[other] = cards[other], cards[one]
    return cards


class OneNightTable:
    """`picks` are by role. `pointing` has the seat that each player points at."""

    def __init__(self, deal, way, pointing, picks=None, name="one-night", **rules):
        self.dealt = deal.split()
        picks = {role: [*map(str, places)] for role, places in (picks or {}).items()}
        self.cards, self._picks = moved_by_hand(deal, picks), picks
        self.pointing = dict(enumerate(pointing, 1))
        self.game = Playthrough(plan_for(deal, way, name, **rules), story(name))

    def play(self, until=None):
        while (prompt := self.game.prompt) and prompt.id != until:
            self.say(self._answer(prompt))
        return self

    def say(self, *values):
        for value in values:
            self.game.answer(Entry(self.game.prompt.id, str(value)))
        return self

    def _answer(self, prompt):
        if isinstance(prompt, Keys):
            return self._next_pick(prompt.role)
        if isinstance(prompt, Taps) and prompt.id == "phones.choose" and prompt.waiting:
            return Taps.answer(seat := prompt.waiting[0], self._next_pick(self.dealt[seat - 1]))
        if isinstance(prompt, Taps) and prompt.id == "phones.ballot" and prompt.waiting:
            return Taps.answer(seat := prompt.waiting[0], self.pointing[seat])
        if not isinstance(prompt, Ask):
            return LAPSED
        votes = [*self.pointing.values()]
        match prompt.id:
            case "vote.most" | "one_night.who_tied":
                most = [str(s) for s in self.pointing if votes.count(s) == max(map(votes.count, votes))]
                return "tie" if most[1:] and prompt.id == "vote.most" else " ".join(most)
            case "card.ask":
                return self.cards[str(prompt.seat)]
            case "revenge.choose":
                return self.pointing[prompt.seat]
            case "one_night.holders":
                return " ".join(s for s in prompt.choices if self.cards.get(s) == prompt.role) or "nobody"
        return "no" if prompt.id == "lesson.first_time" else prompt.choices[0]

    def _next_pick(self, role):
        return (self._picks.get(role) or ["nobody"]).pop(0)

    def lines(self):
        for step in self.game.steps:
            yield from step.opening if isinstance(step, Clock) else [step] if isinstance(step, Say) else ()

    def told(self, prefix, to="all"):
        return [(s.cue, *s.facts.values()) for s in self.lines() if s.cue.startswith(prefix) and s.to == to]

    @property
    def asked(self):
        """From the vote on, but for read-backs and the names in a tie."""
        ids = [entry.ask for entry in self.game.entries if entry.ask not in ("confirm", "one_night.who_tied")]
        return ids[ids.index("vote.most") + 1 :]
