"""Finds a nomination, a withdrawal or a pass in the flow of a player's own turn."""

from collections.abc import Sequence

from narrator.script.steps import PASS
from narrator.story.sentences import Mark
from narrator.understanding.phrases import Phrase, Sentence
from narrator.understanding.verdicts import CHANGES_OF_MIND, NOT_AN_ANSWER, Verdict

# A "not" or an "if" reaches this many phrases ahead.
REACH = 5
# After a pass, this many unknown words make it doubtful, and more make it part of the talk.
MOST_UNKNOWN_AFTER_A_PASS = 2
# In words.
LONGEST_CORRECTION = 2


def find_in_speech(sentence: Sentence, phrases: Sequence[Phrase]) -> Verdict | None:
    """Lone seats come as weak phrases. A pass counts only at the end, and if it is all there is."""
    found: Verdict | None = None
    for n, phrase in enumerate(phrases):
        if not phrase.is_answer or _is_only_mentioned(sentence, phrases[max(0, n - REACH) : n], phrase):
            continue
        rest = phrases[n + 1 :]
        if phrase.value != PASS:
            is_plain = phrase.mark is Mark.PLAIN and not sentence.words[phrase.end - 1].asked
            later = with_afterthoughts(Verdict(phrase.value, is_plain), rest, sentence)
            # "I nominate five" stands, however loosely it is said again.
            found = found if found and found.sure and found.value == later.value and not is_plain else later
        elif not found or (found.value == PASS and not found.sure):
            runs_on = not sentence.pause_at(phrase.start) and phrases[n - 1].mark is None
            found = _pass(sentence, phrase, rest, runs_on) or found
    return found


def _pass(sentence: Sentence, phrase: Phrase, rest: Sequence[Phrase], runs_on: bool) -> Verdict | None:
    """Words that run on from it make it talk: "pass the crisps", "I'm done with your lies"."""
    others = [p for p in rest if p.mark not in (Mark.FILLER, Mark.WEAK) and p.value != PASS]
    if any(p.mark for p in others) or len(others) > MOST_UNKNOWN_AFTER_A_PASS * sentence.pause_at(phrase.end):
        return None
    is_clear = phrase.mark is Mark.PLAIN and not sentence.words[phrase.end - 1].asked and not others
    return Verdict(PASS, is_clear and not (runs_on and phrase.end - phrase.start == 1))


def _is_only_mentioned(sentence: Sentence, before: Sequence[Phrase], phrase: Phrase) -> bool:
    """After a "not" or a "he said" in its own clause, or after an "if" in the one before."""
    in_clause, unknown = not sentence.pause_at(phrase.start), 0
    for earlier in reversed(before):
        if earlier.mark is Mark.BREAK:
            break
        if earlier.mark is Mark.CONDITION:
            return not sentence.pause_at(phrase.start) or unknown < REACH - 1
        if in_clause and not unknown and earlier.mark in (Mark.NEGATION, *NOT_AN_ANSWER):
            return True
        # Without punctuation, a word that is no filler most likely ends a thought: "I'm not mafia I pass".
        unknown += earlier.mark is not Mark.FILLER
        in_clause &= not sentence.pause_at(earlier.start)
    return False


def with_afterthoughts(said: Verdict, rest: Sequence[Phrase], sentence: Sentence) -> Verdict:
    """ "I nominate six, no, four", "…or four", "…if he lies again"."""
    value, sure = said.value, said.sure
    since: set[Mark | None] = set()
    for other in rest if value.isdecimal() else ():
        if other.mark is Mark.WEAK and since & {*CHANGES_OF_MIND} and Mark.NEGATION not in since:
            value, since = other.value, set()
        elif other.mark is Mark.WEAK and other.value == value and Mark.NEGATION in since:
            # "…no, not six, four".
            since = {Mark.RETRACTION}
        elif other.mark is Mark.WEAK:
            # A seat that begins the next thought is no rival: "I nominate six, four is honest".
            is_last = sentence.pause_at(other.end) or all(p.mark for p in rest if p.start > other.start)
            sure &= other.value == value or Mark.NEGATION in since or not (is_last or Mark.DOUBT in since)
            since = set()
        elif other.mark in (None, Mark.BREAK, Mark.TALK, Mark.QUESTION) or other.is_answer:
            break
        else:
            since.add(other.mark)
    # A misheard correction leaves only another seat, a word or two later: "I nominate nine, go action, five".
    marks = {other.mark for other in rest[:-1]} - {Mark.FILLER}
    if marks == {None} and rest[-1].mark is Mark.WEAK and len(rest) - 1 <= LONGEST_CORRECTION:
        sure &= rest[-1].value == value
    return Verdict(value, sure and not since & {Mark.RETRACTION, Mark.CONDITION, Mark.DOUBT})
