"""Reads a sentence as a question to the narrator: its topic, and the players and roles that it names."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from narrator.script.topics import MISHAPS, Inquiry, Topic
from narrator.story.sentences import Mark
from narrator.understanding.commands import Verb
from narrator.understanding.matcher import ALWAYS, ANSWER, ASKED, ASKING, COMMAND, Matcher
from narrator.understanding.phrases import Phrase, Sentence
from narrator.understanding.short_forms import ShortForms
from narrator.understanding.topic_model import (
    CARD,
    NUMBER,
    PLAYER,
    ROLE,
    TEAM,
    Token,
    topic_model,
    word_token,
)
from narrator.understanding.words import folded

# Besides the topics, examples may have these labels: a command, and what players say to each other.
ORDER, TALK = "order", "talk"
# The chance at which a topic is answered. Lower answers more questions at once, and more of them wrongly.
SURE = 0.55
# The chance at which it is offered in place of "I don't know that one".
WORTH_OFFERING = 0.15
# The chance that it needs if the narrator wasn't called. Accusations sound much like mishaps.
UNCALLED, UNCALLED_MISHAP = 0.85, 0.97
# The chance that it needs against a command that the words also hold.
OVER_AN_ORDER = 0.75
# These topics give a shorter reply than the command that has the same words.
_BETTER_THAN = {Verb.RULES: Topic.HOW_TO_WIN, Verb.HELP: Topic.WHAT_NOW}
# A strange word this much like a role's name is taken for it, if nothing else fits: "huntr", "gesture".
ROLE_LIKENESS, LAST_RANK = 0.75, 99
# Of anything longer only the end is read.
MOST_WORDS = 40
# A "not" rules out a name that comes within this many words.
DENIAL_REACH = 2
# The set of sentences that rule out the name in them, or after them: "I said Tom, but".
DENIAL = "denial"


class Reading(NamedTuple):
    inquiry: Inquiry
    # Against every other topic, a command and table talk.
    chance: float
    # Against a command alone.
    over_order: float
    # It is worded as a question or a request.
    asks: bool
    # Every word of it belongs to a command, or is a filler.
    is_all_command: bool
    # It is more like something that players say to each other.
    is_talk: bool

    @property
    def is_unmistakable(self) -> bool:
        """ "Who's the wolf?" is what players ask each other all day."""
        topic = self.inquiry.topic
        if topic in MISHAPS:
            return self.chance >= UNCALLED_MISHAP
        return self.asks and self.chance >= UNCALLED and topic not in (Topic.SECRET, Topic.OTHER)

    def outweighs(self, verb: Verb) -> bool:
        """Whether a sentence that holds this command is a question all the same: "wait, I forgot my role"."""
        inquiry = self.inquiry
        if self.is_all_command and inquiry.topic is not _BETTER_THAN.get(verb):
            return False
        return inquiry.topic is not Topic.OTHER and self.over_order >= OVER_AN_ORDER


def read_inquiry(forms: ShortForms, matcher: Matcher, text: str, topic: Topic | None = None) -> Reading:
    """For words that are taken to be meant for the narrator. The `topic` may be known already."""
    sentence = matcher.without_wake_word(text, MOST_WORDS)
    mentions = _mentions(forms, sentence)
    chances = topic_model(forms.language).chances(_tokens(forms, sentence, mentions))
    if topic or all(word.stem.isdecimal() for word in sentence.words):
        chances = {topic or Topic.OTHER: 1.0}
    topics = {topic: chances.get(topic, 0.0) for topic in Topic}
    # Whoever speaks to the narrator is not talking to the table, so that chance is shared out.
    whole = 1 - chances.get(TALK, 0.0) / 2
    best, second = sorted(topics, key=topics.__getitem__, reverse=True)[:2]
    offers: tuple[Topic, ...] = ()
    if topics[best] < SURE * whole and len(sentence.words) == 1:
        # A stray "no" or "what" is a little like every topic.
        best = Topic.OTHER
    elif topics[best] < SURE * whole:
        offers = tuple(
            t for t in (best, second) if t is not Topic.OTHER and topics[t] >= WORTH_OFFERING * whole
        )
        best = offers[0] if offers else Topic.OTHER
    marks = {phrase.mark for phrase in sentence.phrases([ALWAYS, ANSWER, ASKING])}
    asks = bool(marks & {Mark.QUESTION, Mark.REQUEST})
    return Reading(
        _with_slots(
            Inquiry(best, offers=offers, may_be_command=chances.get(ORDER, 1) >= WORTH_OFFERING),
            forms,
            sentence,
            mentions,
        ),
        chance=topics[best],
        over_order=topics[best] / (topics[best] + chances.get(ORDER, 0.0) or 1),
        asks=asks,
        is_talk=chances.get(TALK, 0.0) > topics[best]
        or (best in (Topic.OTHER, Topic.SECRET) and not asks)
        # Whatever is offered round the table sounds like a place in the game.
        or (best is Topic.LATE_ARRIVAL and topics[best] < UNCALLED_MISHAP),
        is_all_command=all(
            p.mark
            for p in sentence.cut(sentence.phrases([ALWAYS, ASKED, COMMAND]) + sentence.listed("commands"))
        ),
    )


def _mentions(forms: ShortForms, sentence: Sentence) -> list[Phrase]:
    """Each value is a placeholder and what fills it, such as "{role} seer"."""

    def is_a_name(phrase: Phrase) -> bool:
        """Will and May are names only with a capital letter in mid-sentence."""
        word = sentence.words[phrase.start]
        is_marked = sentence.text[word.start].isupper() and not word.after_pause
        return is_marked or not topic_model(forms.language).knows(word.text)

    found = [
        phrase._replace(value=f"{kind} {phrase.value}", rank=phrase.rank + order)
        for order, (kind, lexicon) in enumerate(
            ((PLAYER, "names"), (ROLE, "role"), (TEAM, "team"), (NUMBER, "number"))
        )
        for phrase in sentence.listed(lexicon)
        if kind != PLAYER or is_a_name(phrase)
    ]
    roles = {folded(forms.story.role_name(role)): role for role in forms.story.rulebook.roles}
    for at, word in enumerate(sentence.words):
        if not topic_model(forms.language).knows(word.text):
            for alike in get_close_matches(word.text, roles, 1, ROLE_LIKENESS):
                found.append(Phrase(at, at + 1, Mark.UNSURE, f"{ROLE} {roles[alike]}", rank=LAST_RANK))
    return [phrase for phrase in sentence.cut(found) if phrase.value]


def _tokens(forms: ShortForms, sentence: Sentence, mentions: Sequence[Phrase]) -> list[Token]:
    rulebook = forms.story.rulebook
    tokens = [word_token(forms.language, word.text, word.stem) for word in sentence.words]
    for mention in reversed(mentions):
        kind, _, value = mention.value.partition(" ")
        said = tokens[mention.start : mention.end]
        if kind == NUMBER:
            continue
        if kind != PLAYER and any(token.kind == CARD for token in said):
            kind = CARD
        elif kind == ROLE and value in (rulebook.gang.member, rulebook.plain):
            kind = TEAM
        tokens[mention.start : mention.end] = [Token("" if kind == PLAYER else said[-1].word, kind)]
    return tokens


def _with_slots(
    inquiry: Inquiry, forms: ShortForms, sentence: Sentence, mentions: Sequence[Phrase]
) -> Inquiry:
    denials = [p for p in sentence.cut(sentence.phrases([ALWAYS, DENIAL])) if p.mark is Mark.NEGATION]
    said: dict[tuple[str, bool], list[str]] = {}
    since = 0
    for mention in mentions:
        kind, _, value = mention.value.partition(" ")
        reach = range(max(since, mention.start - DENIAL_REACH), mention.start + 1)
        is_denied = any(
            p.start <= mention.start < p.end or (p.start >= since and p.end in reach) for p in denials
        )
        # "Which one" names nobody, and "number one" does.
        before = sentence.words[mention.start - 1].text if mention.start else ""
        if kind != NUMBER or (
            int(value) in forms.seats and (value != "1" or before in forms.language.seat_words)
        ):
            said.setdefault((kind, is_denied and inquiry.topic is Topic.WRONG_REPORT), []).append(value)
        since = mention.end
    # In "how many votes did Tom get, three?" the number is no seat.
    seat = PLAYER if any(kind == PLAYER for kind, _ in said) else NUMBER

    def each(kind: str, is_denied: bool = False) -> tuple[str, ...]:
        return tuple(dict.fromkeys(said.get((kind, is_denied), ())))

    kinds = [word_token(forms.language, word.text, word.stem).kind for word in sentence.words]
    return inquiry._replace(
        seats=tuple(map(int, each(seat))),
        roles=each(ROLE),
        team=next(iter(each(TEAM)), None),
        has_stranger=ROLE in kinds and not each(ROLE),
        denied_seats=tuple(map(int, each(seat, True))),
        denied_roles=each(ROLE, True),
    )
