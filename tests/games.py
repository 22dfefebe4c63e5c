"""A game played in memory, so that a test reads as a deal, some answers, and what the table hears."""

from functools import cache

from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.plan import Plan
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.steps import LAPSED, Ask, Clock, Keys, Phase, Say, Taps, Wait
from narrator.story.loading.library import find_story

story = cache(lambda name: find_story(name, None))

SPORT = "don mafia mafia sheriff citizen citizen citizen citizen citizen citizen"


def make_plan(
    name, deal, secrets="keypad", host=False, screen=True, seed=1, names=None, preset="standard", **rules
):
    """`deal` is the roles in seat order. With cards, or no screen, the narrator is told only the deck."""
    roles = deal.split()
    rules = {rule: str(value) for rule, value in rules.items()}
    setup = make_setup(story(name).rulebook, len(roles), rules=rules, deal=roles, preset=preset)
    known = None if secrets == "cards" or not screen else tuple(roles)
    way = Way.HOST if host else Way(secrets) if screen else Way.LIGHT
    return Plan(name, setup, names or (None,) * len(roles), way, seed, known)


class Game:
    """Starts at the first prompt of the first night, or of a roll call."""

    def __init__(self, name, deal, **how):
        self.roles = dict(enumerate(deal.split(), 1))
        self.play = Playthrough(make_plan(name, deal, **how), story(name))
        self._since = 0
        self.say("no")
        while self.play.scene.number == 0 and not isinstance(self.prompt, Keys):
            self.say(LAPSED if isinstance(self.prompt, Wait | Taps) else "done")

    @property
    def prompt(self):
        return self.play.prompt

    @property
    def alive(self):
        return list(self.play.scene.alive)

    @property
    def winner(self):
        over = self.play.script.over
        return over and over.winner

    def say(self, *values):
        for value in values:
            self.play.answer(Entry(self.prompt.id, str(value)))
        return self

    def order(self, command, seat):
        self.play.answer(Entry(command, str(seat)))
        return self

    def wait(self):
        """Lets every clock run out, up to the next question or key."""
        while isinstance(self.prompt, Wait):
            self.say(LAPSED)
        return self

    def morning(self):
        return self.night()

    def until_call(self, role, **choices):
        """Plays the night up to this role's key press."""
        while not (isinstance(self.prompt, Keys) and self.prompt.role == role):
            assert self.play.scene.phase is Phase.NIGHT, f"{role} was never asked"
            self.night_step(choices)
        return self

    def night(self, **choices):
        """Plays to dawn. A role's choice is a seat, or a list where it chooses more than once."""
        choices = {
            role: list(seats) if isinstance(seats, list) else [seats] for role, seats in choices.items()
        }
        assert self.play.scene.phase is Phase.NIGHT
        while self.play.scene.phase is Phase.NIGHT:
            self.night_step(choices)
        assert not any(choices.values()), f"never asked for {choices}"
        return self

    def night_step(self, choices):
        if isinstance(self.prompt, Ask):
            self.say("done")
        elif isinstance(self.prompt, Keys) and (seats := choices.get(self.prompt.role)):
            self.say(seats.pop(0) if isinstance(seats, list) else seats)
        else:
            self.say(LAPSED)

    def speeches(self, nominations=None):
        """Plays a circle of speeches, with each given speaker's nomination."""
        nominations = dict(nominations or {})
        while isinstance(self.prompt, Wait) and self.prompt.id == "speech":
            self.say(nominations.pop(self.prompt.seat) if self.prompt.seat in nominations else "pass")
        return self

    def day(self, out=None):
        """A day of classic or forest that votes out one seat, or nobody."""
        while self.prompt.id in ("talk", "speech"):
            self.say(LAPSED)
        if out is None:
            return self.say("nobody")
        if self.prompt.id == "vote.nominate":
            return self.say(out, "nobody", len(self.alive), "yes")
        if self.play.plan.setup.options.trial:
            return self.say(out).wait().say("guilty").wait_for_last_word()
        return self.say(out, "yes")

    def wait_for_last_word(self):
        return self.say(LAPSED) if self.prompt and self.prompt.id == "speech" else self

    def lines(self):
        """Every line since the last `forget`, private ones too."""
        for step in self.play.steps[self._since :]:
            yield from step.opening if isinstance(step, Clock) else [step] if isinstance(step, Say) else ()
            if isinstance(step, Ask):
                yield step.line

    def forget(self):
        self._since = len(self.play.steps)
        return self

    def heard(self, cue):
        """The facts of each public line with this cue."""
        return [dict(line.facts) for line in self.lines() if line.cue == cue and line.to == "all"]

    def cues(self, prefix):
        return [line.cue for line in self.lines() if line.cue.startswith(prefix) and line.to == "all"]

    def replies(self, seat):
        """What a seat's checks have said."""
        return [
            line.cue == "check.yes"
            for line in self.lines()
            if line.cue.startswith("check.") and line.to == (seat,)
        ]

    def clocks(self):
        return [(s.opening[0].cue, s.seconds) for s in self.play.steps[self._since :] if isinstance(s, Clock)]

    def speakers(self):
        return [line.facts["player"] for line in self.lines() if line.cue in ("talk.speech", "talk.turn")]
