"""Decides what a sentence comes to, from its phrases. It knows no word of any language."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from narrator.script.steps import NO, NOBODY, YES
from narrator.story.sentences import Mark
from narrator.understanding.phrases import Phrase, Sentence

NOT_AN_ANSWER = (Mark.TALK, Mark.QUESTION, Mark.CONDITION)
AFTERTHOUGHTS = (Mark.QUESTION, Mark.CONDITION)
CHANGES_OF_MIND = (Mark.RETRACTION, Mark.CORRECTION)
# A "not" that follows one of these only agrees with it: "no, I never said that".
_NEGATIVE = (NO, NOBODY, "0")


class Tolerance(NamedTuple):
    """How many unknown words an answer bears. Higher figures catch more answers, and more talk."""

    # In its own clause. More than these make it talk; fewer make it worth asking about.
    before: int
    after: int
    # In other clauses, likewise.
    aside: int
    # These leave it sure: in its own clause, and in other clauses before and after it.
    sure_inside: int
    sure_earlier: int
    sure_later: int


# Talk is full of numbers and names, and what follows one is mostly about it: "five keeps giggling".
NUMBER_OR_NAME = Tolerance(before=3, after=1, aside=5, sure_inside=0, sure_earlier=2, sure_later=1)
YES_OR_NO = Tolerance(before=2, after=4, aside=6, sure_inside=0, sure_earlier=1, sure_later=2)
# A role, a story or "we're ready" seldom comes up by chance just when it is asked for.
OTHER_ANSWER = Tolerance(before=5, after=4, aside=8, sure_inside=0, sure_earlier=4, sure_later=3)
# The wake word has shown that it is meant for the narrator.
ADDRESSED = Tolerance(before=6, after=6, aside=24, sure_inside=3, sure_earlier=24, sure_later=24)
# "Let's" or "we want" shows that a choice is being made, whatever else its clause holds.
IN_A_REQUEST = 2


class Verdict(NamedTuple):
    value: str
    sure: bool
    # It rests on a weak phrase alone, as "okay" stands for "ready".
    is_weak: bool = False


class Part(NamedTuple):
    """One of the answers in a sentence that may hold several: "Tom and Maria"."""

    value: str
    # A change of mind comes before it.
    corrects: bool
    # An "and" comes before it.
    is_joined: bool


# Makes one answer of the parts. It returns None to leave them as rivals, and `NOTHING` if they make no sense.
Together: TypeAlias = Callable[[Sequence[Part]], Verdict | None]
NOTHING = Verdict("", False)


@dataclass(eq=False)
class _Clause:
    phrases: list[Phrase] = field(default_factory=list)
    # A question mark ends it.
    asked: bool = False

    def has(self, *marks: Mark | None) -> bool:
        return any(phrase.mark in marks for phrase in self.phrases)

    @property
    def unknown(self) -> int:
        return sum(phrase.mark is None for phrase in self.phrases)


def judge_together(sentence: Sentence, phrases: Sequence[Phrase], together: Together) -> Verdict | None:
    """As `judge`, for a question whose answer may come in parts."""
    said, _ = _answers(list(_clauses(sentence, phrases)), keeps_corrected=True)
    whole = together(list(_parts(phrases, [phrase for _, phrase in said]))) if said else None
    if whole is None:
        return judge(sentence, phrases)
    if whole == NOTHING:
        return None
    parts = [phrase for _, phrase in said]
    verdict = judge(sentence, [p._replace(value=whole.value) if p in parts else p for p in phrases])
    # An unknown word may be one more part that was misheard, and one doubtful part makes the whole doubtful.
    is_clean = len(parts) == 1 or all(p.mark not in (None, Mark.UNSURE) for p in phrases)
    return verdict and Verdict(verdict.value, verdict.sure and whole.sure and is_clean)


def _parts(phrases: Sequence[Phrase], standing: Sequence[Phrase]) -> Iterator[Part]:
    """In "no, not Maria, Zoe" the "not" has done the correcting, and "wait, and Zoe" only adds."""
    since: set[Mark | None] = set()
    for phrase in phrases:
        if phrase in standing:
            corrects = bool(since & {*CHANGES_OF_MIND}) and not since & {Mark.NEGATION, Mark.AND}
            yield Part(phrase.value, corrects, Mark.AND in since)
            since = set()
        else:
            since.add(phrase.mark)


def judge(sentence: Sentence, phrases: Sequence[Phrase], addressed: bool = False) -> Verdict | None:
    """For a sentence that should be an answer as a whole, or, if it is `addressed`, a command."""
    clauses = list(_clauses(sentence, phrases))
    standing, denied = _answers(clauses)
    if not standing:
        return None
    # The reason for a command often holds another by chance, in fewer words: "speak up for the far end".
    _, chosen = max(reversed(standing), key=lambda said: addressed * (said[1].end - said[1].start))
    # Where it is said twice, the plainer saying counts.
    own = [(clause, phrase) for clause, phrase in standing if phrase.value == chosen.value]
    clause, answer = min(own, key=lambda said: (said[0].unknown, said[1].mark is Mark.UNSURE))
    rivals = [(other, phrase) for other, phrase in standing if phrase.value != answer.value]
    is_a_list = any(other is clause or other.has(Mark.AND) for other, _ in rivals) or clause.has(Mark.AND)
    if rivals and is_a_list and not addressed:
        return None

    bears = ADDRESSED if addressed else _tolerance(answer.value)
    at = clauses.index(clause)
    before = sum(phrase.mark is None and phrase.start < answer.start for phrase in clause.phrases)
    after = clause.unknown - before
    earlier, later = (sum(other.unknown for other in side) for side in (clauses[:at], clauses[at + 1 :]))
    if before > bears.before or after > bears.after or earlier + later > bears.aside:
        return None
    # Unknown words on both sides of a short answer make a sentence of their own: "she lives right next door".
    if before and after and bears in (NUMBER_OR_NAME, YES_OR_NO):
        return None
    is_one_word = answer.end - answer.start == 1
    is_bare = is_one_word and len(clause.phrases) == 1 and len(own) == 1 and not addressed
    talk_follows = not addressed and any(other.has(*NOT_AN_ANSWER) for other in clauses[at + 1 :])
    # Talk that is taken back doesn't count: "Tom said five, no, six".
    is_corrected = any(other.has(*CHANGES_OF_MIND) for other in clauses)
    follows_talk = not is_corrected and any(other.has(Mark.TALK) for other in clauses[:at])
    # A bare name beside other talk is how people call each other: "Maria, pass the crisps".
    is_beside_talk = follows_talk or (at == 0 and (talk_follows or later > 1))
    is_a_name = bears is NUMBER_OR_NAME and sentence.is_name(answer)
    if is_a_name and is_bare and is_beside_talk:
        return None
    sure_inside = 0 if is_one_word else bears.sure_inside
    if bears is OTHER_ANSWER and clause.has(Mark.REQUEST):
        sure_inside = IN_A_REQUEST
    following = [phrase.mark for phrase in phrases if phrase.start > own[-1][1].start]
    doubts = (
        rivals,
        talk_follows,
        follows_talk and bears is NUMBER_OR_NAME,
        answer.mark is Mark.UNSURE,
        clause.unknown > sure_inside,
        earlier > bears.sure_earlier or later > bears.sure_later,
        # Most sentences with a name in them are about that player, and choose nobody.
        is_a_name and (earlier or later or (clause.asked and not clause.has(Mark.REQUEST))),
        is_bare and bears is not YES_OR_NO and (later or (earlier and bears is NUMBER_OR_NAME)),
        any(other.has(Mark.DOUBT) for other in ([clause] if addressed else clauses)),
        not addressed and any(other.has(Mark.QUESTION, Mark.CONDITION) for other in clauses[:at]),
        Mark.RETRACTION in following and not (addressed or answer.value in _NEGATIVE),
        Mark.NEGATION in following and not (addressed or denied or answer.value in _NEGATIVE),
        clause.asked and len(clause.phrases) > 1 and not (addressed or clause.has(Mark.REQUEST)),
    )
    return Verdict(answer.value, not any(doubts))


def _tolerance(value: str) -> Tolerance:
    if value.replace(" ", "").isdecimal() or value == NOBODY:
        return NUMBER_OR_NAME
    return YES_OR_NO if value in (YES, NO) else OTHER_ANSWER


def _clauses(sentence: Sentence, phrases: Sequence[Phrase]) -> Iterator[_Clause]:
    clause = _Clause()
    for phrase in phrases:
        # Heard speech has no commas, so its first word shows an afterthought: "eight unless I missed one".
        is_whole = not clause.unknown and any(said.is_answer for said in clause.phrases)
        begins = phrase.mark in (Mark.BREAK, *CHANGES_OF_MIND) or (is_whole and phrase.mark in AFTERTHOUGHTS)
        if clause.phrases and (begins or sentence.pause_at(phrase.start)):
            yield clause
            clause = _Clause()
        clause.phrases.append(phrase)
        clause.asked |= sentence.words[phrase.end - 1].asked
    yield clause


def _answers(
    clauses: Sequence[_Clause], keeps_corrected: bool = False
) -> tuple[list[tuple[_Clause, Phrase]], dict[str, int]]:
    """Those that still stand at the end of the sentence, and where each denied one was denied."""
    standing: list[tuple[_Clause, Phrase]] = []
    denied: dict[str, int] = {}
    correcting = False
    for clause in clauses:
        if clause.has(*NOT_AN_ANSWER):
            correcting |= clause.has(*CHANGES_OF_MIND)
            continue
        negated, last = False, None
        for phrase in clause.phrases:
            # "Not five or six" denies both.
            carries_on = phrase.mark in (Mark.AND, Mark.DOUBT) and last is not None and last.value in denied
            if phrase.mark in CHANGES_OF_MIND:
                correcting = True
            elif phrase.mark is Mark.NEGATION or carries_on:
                negated = True
            elif phrase.is_answer:
                if negated:
                    denied[phrase.value] = phrase.start
                elif correcting and not (keeps_corrected or (clause.unknown and standing)):
                    standing = [(clause, phrase)]
                else:
                    standing.append((clause, phrase))
                negated, correcting, last = False, correcting and negated, phrase
        if negated and last and last.value not in _NEGATIVE:
            # "Five did not do it."
            denied[last.value] = last.end
    return [said for said in standing if denied.get(said[1].value, -1) < said[1].start], denied
