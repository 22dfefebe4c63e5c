"""Tells the recogniser what to listen for."""

from narrator.script.plan import SecretsMode
from narrator.script.steps import Ask
from narrator.speech.expected import Expected
from narrator.understanding.commands import Verb
from narrator.understanding.matcher import Matcher
from narrator.understanding.short_forms import ShortForms


def expected_for(forms: ShortForms, question: Ask | None, matcher: Matcher, amid_talk: bool) -> Expected:
    language, answers = forms.language, dict(matcher.answers)
    if question and not amid_talk:
        answers[Verb.REPEAT.value] = language.answers[Verb.REPEAT]
    commands = forms.commands(matcher.verbs)
    nominations = frozenset(filter(str.isdecimal, answers) if amid_talk else ())
    about_a_seat = [command for command in commands if command[-1].isdecimal()]
    is_seldom_asked = matcher.slot in ("role", "story") or {*answers} >= {*SecretsMode}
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
        unhurried=nominations.union(about_a_seat, matcher.answers if is_seldom_asked else ()),
        names=tuple(filter(None, forms.names)),
        understand=matcher,
    )
