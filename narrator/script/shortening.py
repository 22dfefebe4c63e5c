"""Each public line learns what has happened so far, and an instruction that is known is made brief."""

from dataclasses import replace
from functools import partial

from narrator.script.hindsight import hindsight
from narrator.script.steps import Ask, Clock, Ordered, Recalled, Say, Scene, Script, Step
from narrator.script.table import Table
from narrator.story.catalogue import catalogue

# A cue's brief form is the cue of this name with this ending, and takes the same facts.
BRIEF = "_brief"
# These are said only once, and the brief form is enough for anybody.
_ALWAYS = ("deck.", "lesson.")
# Who has played any Mafia needs no more than the brief form of these, even the first time.
_COMMON_KNOWLEDGE = ("deal.", "night.", "sleep.", "card.", "confirm.")


def shortened(script: Script[None], table: Table) -> Script[None]:
    said: set[str] = set()
    past = partial(hindsight, table.plan, table.scene)

    def shorten(line: Say) -> Say:
        if line.to != "all":
            return line
        line, brief = Say(line.to, line.cue, line.facts, line.signal, past), line.cue + BRIEF
        if brief not in catalogue():
            return line
        is_known = (
            line.cue in said
            or table.plan.rematch
            or line.cue.startswith(_ALWAYS + (_COMMON_KNOWLEDGE if table.has_played else ()))
        )
        said.add(line.cue)
        # A story that words the full form, and not the brief one, would otherwise lose its own voice.
        full, short = (table.story.wording(cue, line.facts).priority for cue in (line.cue, brief))
        return replace(line, cue=brief) if is_known and short >= full else line

    def with_short_lines(step: Step) -> Step:
        nonlocal past
        if isinstance(step, Scene):
            past = partial(hindsight, table.plan, step)
        if isinstance(step, Clock):
            return replace(step, opening=tuple(map(shorten, step.opening)))
        if isinstance(step, Ask):
            return replace(step, line=shorten(step.line))
        return shorten(step) if isinstance(step, Say) else step

    try:
        step = next(script)
        while True:
            try:
                answer = yield with_short_lines(step)
            except (Ordered, Recalled) as interruption:
                step = script.throw(interruption)
            else:
                step = script.send(answer)
    except StopIteration:
        return
