"""A game on code slips, played one answer at a time by a test that can see every slip."""

from dataclasses import replace
from functools import cache

from narrator.hosting.slip_choice import take_set
from narrator.rules.setup import make_setup
from narrator.rules.ways import Way
from narrator.script.plan import Plan
from narrator.script.playthrough import REMOVE, Entry, Playthrough
from narrator.script.secrets.codes.sets import blank_set
from narrator.script.secrets.codes.slips import row_for
from narrator.script.steps import LAPSED, NO, NOBODY, YES, Ask, ChooseSlips, Clock, Kind, Say
from narrator.storage.slip_register import Register
from narrator.story.loading.library import find_story


@cache
def story_named(name):
    return find_story(name, None)


def print_set(story, setup):
    """Registers a set under NARRATOR_HOME, as `narrator print` does, and returns it."""
    return Register().add(blank_set(story, setup))


def plan_for(story, deal, **rules):
    deal = tuple(deal.split() if isinstance(deal, str) else deal)
    setup = make_setup(story.rulebook, len(deal), rules=rules, deal=deal)
    return Plan(story.source, setup, (None,) * len(deal), Way.CODES, seed=1, deal=deal)


def lines_of(steps):
    for step in steps:
        if isinstance(step, Clock):
            yield from step.opening
        elif isinstance(step, Say):
            yield step
        elif isinstance(step, Ask):
            yield step.line


def idle_answer(prompt):
    """What a table says that has played before, agrees with every read-back and accuses nobody."""
    if not isinstance(prompt, Ask):
        return LAPSED
    if prompt.id == "lesson.first_time":
        return NO
    return next((word for word in (YES, NOBODY) if word in prompt.choices), prompt.choices[0])


class Replies:
    """Stands in for the conversation. It gives these answers, and then agrees with everything."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.asked = []

    def ask(self, question):
        self.asked.append(question)
        answer = self.answers.pop(0) if self.answers else YES
        assert question.accepts(answer)
        return answer


class Table:
    def __init__(self, deal, story="classic", key=None, **rules):
        """With a `key`, the set comes from it and the disk is left alone."""
        self.story = story_named(story)
        self.plan = plan_for(self.story, deal, **rules)
        self.key = key
        if key is None:
            print_set(self.story, self.plan.setup)
        self.game = Playthrough(self.plan, self.story)

    @property
    def slips(self):
        return [entry.slips for entry in self.game.entries if entry.slips][-1]

    @property
    def row(self):
        return row_for(self.game.scene.number)

    @property
    def alive(self):
        return self.game.scene.alive

    @property
    def is_asked_a_code(self):
        return isinstance(self.game.prompt, Ask) and self.game.prompt.kind is Kind.CODE

    def answer(self, value):
        self.game.answer(Entry(self.game.prompt.id, value))

    def remove(self, seat):
        self.game.answer(Entry(REMOVE, str(seat)))

    def until(self, cue):
        """Idles until this is asked, or to the end."""
        while (prompt := self.game.prompt) and prompt.id != cue:
            if not isinstance(prompt, ChooseSlips):
                self.answer(self.code(prompt.seat, None) if self.is_asked_a_code else idle_answer(prompt))
            elif self.key:
                blank = blank_set(self.story, self.plan.setup)
                self.game.answer(Entry.of_slips(replace(blank, number=1, key=self.key)))
            else:
                slips = take_set(Replies(), self.story, self.plan.setup, prompt.wanted)
                self.game.answer(Entry.of_slips(slips))

    def code(self, seat, pick):
        picks = pick if isinstance(pick, tuple) else (pick,) * self.slips.codes_a_night
        return " ".join(self.slips.codes(seat, self.row, line)[pick] for line, pick in enumerate(picks))

    def say_codes(self, picks, before=None):
        """Whoever is not in `picks` picks nobody. Stops short of the seat `before`."""
        self.until("codes.say")
        while self.is_asked_a_code and (seat := self.game.prompt.seat) != before:
            self.answer(self.code(seat, picks.get(seat)))

    def night(self, picks):
        self.say_codes(picks)
        return self.omens()

    def omens(self):
        """Agrees that the codes were heard right, and returns what each seat's omen means."""
        assert self.game.prompt.line.cue == "confirm.codes"
        slips, row = self.slips, self.row
        self.answer(YES)
        words = [
            line.facts
            for line in lines_of(self.game.steps[self.game.answered_at :])
            if line.cue == "codes.word"
        ]
        return {
            facts["player"]: omen
            for facts in words
            for omen, word in slips.omens(facts["player"], row).items()
            if word == facts["word"]
        }

    def heard(self, cue):
        return [dict(line.facts) for line in lines_of(self.game.steps) if line.cue == cue]
