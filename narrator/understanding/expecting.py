"""Tells the recogniser what to listen for."""

from itertools import combinations

from narrator.rules.ways import Way
from narrator.script.steps import Ask, Kind
from narrator.speech.expected import Expected
from narrator.understanding.commands import Verb
from narrator.understanding.intents import NAMES
from narrator.understanding.matcher import Matcher
from narrator.understanding.short_forms import ShortForms

# After this many names nobody is likely to add one.
LONGEST_PAUSED_LIST = 4


def expected_for(forms: ShortForms, question: Ask | None, matcher: Matcher, amid_talk: bool) -> Expected:
    language, answers = forms.language, dict(matcher.answers)
    if question and not amid_talk:
        answers[Verb.REPEAT.value] = language.answers[Verb.REPEAT]
    commands = forms.commands(matcher.verbs)
    nominations = frozenset(filter(str.isdecimal, answers) if amid_talk else ())
    about_a_seat = [command for command in commands if command[-1].isdecimal()]
    is_seldom_asked = matcher.slot in ("role", "story") or Way.CARDS in answers
    unhurried = nominations.union(about_a_seat, matcher.answers if is_seldom_asked else ())
    if question and question.kind is Kind.SEATS:
        # Whatever has been said so far, another name may follow.
        seats = [choice for choice in question.choices if choice.isdecimal()]
        lists = (" ".join(some) for n in range(2, LONGEST_PAUSED_LIST) for some in combinations(seats, n))
        unhurried = unhurried.union(question.choices, lists)
    return Expected(
        language=language.code,
        answers=answers,
        commands=commands,
        wake_words=language.wake_words,
        lead_ins=language.lead_ins,
        tails=language.tails,
        numbers=language.numbers,
        decoys=language.decoys,
        in_a_row=matcher.code_digits // 2 or 1,
        amid_talk=amid_talk,
        in_passing=nominations,
        unhurried=unhurried,
        hurried=frozenset(question.hurried if question else ()),
        # A recogniser leans towards the names that it is given, and a new player's is none of them.
        names=() if matcher.set_up == NAMES else tuple(filter(None, forms.names)),
        understand=matcher,
    )
