"""The one matcher: words, typed or transcribed, become a sure meaning, a doubtful one, or nothing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import takewhile

from narrator.rules.requests import TIE
from narrator.script.steps import DONE, NO, YES, Majority
from narrator.speech.expected import WOKEN, Meaning
from narrator.story.language import Language
from narrator.story.sentences import Mark
from narrator.understanding.cards import WHICH_CARD, one_card, with_cards
from narrator.understanding.commands import KEYED_YES, ORDERS, Command, Verb
from narrator.understanding.intent_phrases import (
    SHORTEST_LIST,
    SHORTEST_ROLL,
    listed_names,
    several_wishes,
    spelled_name,
    takes_a_role_for_a_name,
    weighed,
)
from narrator.understanding.intents import ASIDE, CHANGES, NAMES, PLAYERS, Intent, Intents, Wish
from narrator.understanding.names import only_calls, with_names_weighed
from narrator.understanding.phrases import Phrase, Sentence
from narrator.understanding.several import SPEAKER, list_of_seats, lover_first, most_votes, trial_verdict
from narrator.understanding.speeches import find_in_speech, with_afterthoughts
from narrator.understanding.verdicts import Together, Verdict, judge, judge_together
from narrator.understanding.words import Lexicon, Word, lexicon, splitter

# Of anything longer only the end is read. A minute of fast talk is about 200 words.
MOST_WORDS = 250
MOST_LETTERS = 10 * MOST_WORDS
# An answer in a longer sentence is just talk.
LONGEST_ANSWER = 24
# A request such as "say again" bears this many unknown words for each of its own.
REASON_A_WORD = 2
# The sets of sentences that don't depend on the question.
ALWAYS, ANSWER, COMMAND, ADDRESS, ASKED = "always", "answer", "command", "address", "asked"
SPEECH, SEATS, VOTES, EXTRA_TIME, ASKING = "speech", "seats", "votes", "extra time", "asking"
HINDSIGHT = "hindsight"
# The result for "the second one". Option 0 is the last.
_OPTION = re.compile(r"option (\d)")

Forms = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Matcher:
    """For one question. Two matchers for the same question are equal."""

    language: Language
    # The sets of sentences that answer it. With none, only commands are understood.
    sets: tuple[str, ...]
    # The short forms of its answers.
    answers: Forms
    # What fills each slot. A phrase in an earlier table hides the same phrase in a later one.
    slots: Mapping[str, tuple[Forms, ...]]
    verbs: tuple[str, ...]
    names: tuple[str | None, ...]
    # Answers that give way to any other, as "no" does in "no, six".
    weak: tuple[str, ...] = ()
    # The slot whose phrases are answers as they stand.
    slot: str | None = None
    code_digits: int = 0
    # A seat, or a key in the language's `keywords`.
    keyword: str | None = None
    majority: Majority | None = None
    names_ties: bool = False
    # At a question of the set-up, its own set of sentences.
    set_up: str | None = None
    # At a question for a card, each role's in words.
    cards: Mapping[str, str] = field(default_factory=dict)
    # The roles that it could be, if the question knows.
    deck: tuple[str, ...] = ()

    def __call__(self, text: str, typed: bool = False) -> Meaning | None:
        """A typed command needs no wake word."""
        text = text[-MOST_LETTERS:]
        words = splitter(self.language).split(text)[-MOST_WORDS:]
        sentence = self._sentence(text, words)
        if (wake := self._wake_word(sentence)) is None:
            meaning = self._answer(sentence, typed)
            if typed and not (meaning and meaning.sure):
                command = self._command(sentence, False)
                if command and command.sure and (not meaning or _is_unmistakable(sentence, command)):
                    return command
            return meaning
        meanings = [self._addressed(self._sentence(text, part), typed) for part in _around(words, wake)]
        meaning = next((m for m in meanings if m and m.sure), None) or next(filter(None, meanings), None)
        if meaning:
            return Meaning(meaning.value, meaning.sure, True)
        if SPEECH in self.sets and (meaning := self._in_speech(sentence)):
            return meaning
        rest = [p for p in sentence.cut(sentence.phrases([ALWAYS, ADDRESS])) if p.start != wake.start]
        return Meaning(WOKEN, True, True) if all(p.mark in (Mark.FILLER, Mark.PLAIN) for p in rest) else None

    def is_called(self, text: str) -> bool:
        text = text[-MOST_LETTERS:]
        return self._wake_word(self._sentence(text, splitter(self.language).split(text))) is not None

    def looks_back(self, text: str) -> bool:
        """It owns up to a slip before it names any answer, so the slip was in an earlier one."""
        sentence = self.without_wake_word(text, LONGEST_ANSWER)
        starts = [p.start for slot in ("seat", "number", "role") for p in sentence.listed(slot)]
        return any(p.start <= min(starts, default=p.start) for p in sentence.phrases([HINDSIGHT]))

    def without_wake_word(self, text: str, most_words: int) -> Sentence:
        text = text[-MOST_LETTERS:]
        words = splitter(self.language).split(text)[-most_words:]
        if wake := self._wake_word(self._sentence(text, words)):
            words = next(iter(_around(words, wake)), [])
        return self._sentence(text, words)

    def _sentence(self, text: str, words: Sequence[Word]) -> Sentence:
        return Sentence(self.language, text, words, self._lexicons, self.code_digits)

    def _wake_word(self, sentence: Sentence) -> Phrase | None:
        """The last one that is said to the narrator, and not about it."""
        said = sentence.listed("wake")
        if not said:
            return None
        about = [
            p
            for p in sentence.phrases([ADDRESS])
            if not any(map(sentence.pause_at, range(p.start + 1, p.end)))
        ]
        found = sentence.cut([*said, *about])
        return next((phrase for phrase in reversed(found) if phrase.is_answer), None)

    def _addressed(self, sentence: Sentence, typed: bool) -> Meaning | None:
        """Where both fit, a command wins if it is word for word, or names a seat."""
        command = self._command(sentence)
        if command and command.sure and _is_unmistakable(sentence, command):
            return command
        answer = self._answer(sentence, typed, addressed=True)
        return answer if answer and (answer.sure or not command) else command

    def _command(self, sentence: Sentence, addressed: bool = True) -> Meaning | None:
        phrases = sentence.phrases([ALWAYS, COMMAND])
        # A short form may be weak, as "wait" is.
        weak = {(p.start, p.end, p.value) for p in phrases if p.mark is Mark.WEAK and p.clear}
        phrases += [p for p in sentence.listed("commands") if (p.start, p.end, p.value) not in weak]
        phrases += _fillers(sentence)
        verdict = self._judge(sentence, phrases, addressed)
        verb, _, seat = verdict.value.partition(" ") if verdict else ("", "", "")
        if verdict and seat:
            # The seat alone may be corrected: "remove three, sorry, four".
            cut = sentence.cut(phrases + sentence.listed("seat", Mark.WEAK))
            rest = [*takewhile(lambda phrase: not phrase.is_answer, reversed(cut))][::-1]
            meant = with_afterthoughts(Verdict(seat, verdict.sure), rest, sentence)
            verdict = Verdict(f"{verb} {meant.value}", meant.sure)
        meaning = self._as_command(verdict)
        if not meaning or not isinstance(command := meaning.value, Command):
            return None
        if command.verb in ORDERS and _only_asks(sentence, phrases, command.verb):
            return None
        if command.verb is Verb.MORE_TIME:
            return replace(meaning, value=replace(command, seconds=_time_asked_for(sentence)))
        return meaning

    def _as_command(self, verdict: Verdict | None) -> Meaning | None:
        command = verdict and Command.parse(verdict.value)
        if not verdict or not command or (command.seat or 0) > len(self.names):
            return None
        is_offered = command.verb in self.verbs or (command.verb is Verb.REPEAT and ANSWER in self.sets)
        return Meaning(command, verdict.sure) if is_offered else None

    def _answer(self, sentence: Sentence, typed: bool, addressed: bool = False) -> Meaning | None:
        if SPEECH in self.sets:
            return self._in_speech(sentence)
        if self.set_up is None:
            return self._one_answer(sentence, self.sets, typed or addressed)
        meaning = self._name(sentence, typed) if self.set_up == NAMES else self._change(sentence, typed)
        meaning = meaning and weighed(meaning, sentence.text, typed)
        if meaning and isinstance(meaning.value, Intents) and meaning.value.asks_for_a_change:
            # "Do the wolves kill on the first night?" holds the words that would make it so.
            phrases = sentence.phrases((*self.sets, CHANGES))
            return None if self.set_up != NAMES and _questions(sentence, sentence.cut(phrases)) else meaning
        return meaning

    def _name(self, sentence: Sentence, typed: bool) -> Meaning | None:
        # A lone word may be a name, whatever else it is: "Will, Ann and Bo".
        asks = any(p.start == 0 for p in sentence.phrases([ASKING])) or any(w.asked for w in sentence.words)
        if asks and not sentence.pause_at(1):
            return self._request(sentence, sentence.phrases([ASKED]))
        if names := spelled_name(sentence.text) or listed_names(sentence, SHORTEST_LIST):
            return Meaning(Intents.of([Intent(Wish.NAME, names=names)]), sure=True)
        meaning = several_wishes(sentence, self._phrases(sentence, self.sets), None, weak=(YES, DONE))
        if (meaning := meaning or self._one_answer(sentence, self.sets)) or not (
            names := listed_names(sentence, 1)
        ):
            return meaning
        return Meaning(Intents.of([Intent(Wish.NAME, names=names)]), sure=typed)

    def _change(self, sentence: Sentence, typed: bool) -> Meaning | None:
        """Any change may be asked for at any question, but the question's own answers come first."""
        sets = tuple(dict.fromkeys((*self.sets, CHANGES)))
        several = (
            None
            if self.set_up == ASIDE
            else several_wishes(sentence, self._phrases(sentence, sets), self.slot, self.weak)
        )
        meaning = several or self._one_answer(sentence, self.sets)
        if meaning and meaning.sure:
            return meaning
        if sets != self.sets and not several and (change := self._one_answer(sentence, sets)) and change.sure:
            return change
        names = listed_names(sentence, SHORTEST_ROLL) if self.set_up in (CHANGES, PLAYERS) else ()
        # Piper, Raven and Fox are players at the head count, or among as many other names.
        wishes = several.value.each if several and isinstance(several.value, Intents) else ()
        may_be_names = self.set_up == PLAYERS or 2 * len(wishes) <= len(names)
        if names and may_be_names and all(intent.wish is Wish.ADD for intent in wishes):
            return Meaning(Intents.of([Intent(Wish.ROLL, names=names)]), sure=typed)
        return meaning

    def _phrases(self, sentence: Sentence, sets: Sequence[str]) -> list[Phrase]:
        phrases = sentence.phrases(sets) + sentence.listed("answers") + _fillers(sentence)
        phrases = [p for p in phrases if not takes_a_role_for_a_name(sentence, p)]
        return (
            phrases + sentence.listed("weak", Mark.WEAK) + (sentence.listed(self.slot) if self.slot else [])
        )

    def _one_answer(self, sentence: Sentence, sets: Sequence[str], is_for_us: bool = True) -> Meaning | None:
        """Words that were typed, or said with the wake word, are known to be for the narrator."""
        if not sets or len(sentence.words) > LONGEST_ANSWER:
            return None
        if self.slot == "seat" and not is_for_us and only_calls(sentence, sentence.phrases([ALWAYS])):
            return None
        phrases = self._phrases(sentence, sets)
        asked = sentence.phrases([ASKED]) + sentence.listed("repeat")
        if self.slot == "seat":
            phrases = with_names_weighed(sentence, phrases, asked + sentence.listed("commands"))
        if self.cards:
            phrases = [*with_cards(sentence, phrases, self.cards, self.deck)]
        verdict = self._judge(sentence, phrases, together=self._together)
        # A slot for any words, such as a name's, would take "what?" as well.
        own = [p for p in phrases if verdict and p.value == verdict.value]
        is_settled = verdict and verdict.sure and not (own and all(p.free_words for p in own))
        is_a_name = self.slot == "seat" and sentence.listed("names")
        request = None if is_settled or is_a_name else self._request(sentence, asked)
        if request and (request.sure or not verdict):
            return request
        if verdict and verdict.value == YES and self.keyword:
            verdict = self._keyed(sentence, phrases, verdict)
        if verdict and (option := _OPTION.fullmatch(verdict.value)):
            chosen = [*self.answers][int(option[1]) - 1 :][:1]
            verdict = Verdict(chosen[0], False) if chosen else None
        if not verdict or (self.slot == "seat" and self._is_no_seat(verdict.value)):
            return None
        if verdict.value.startswith(WHICH_CARD) and not self.deck:
            return None
        if verdict.is_weak and verdict.sure and verdict.value == DONE and not is_for_us:
            return Meaning(DONE, sure=False, is_nod=True)
        return Meaning(verdict.value, verdict.sure and verdict.value != SPEAKER)

    def _request(self, sentence: Sentence, asked: list[Phrase]) -> Meaning | None:
        """ "What?" and "go back" need no wake word, so little else may be said with them."""
        cut = sentence.cut(asked + sentence.phrases([ALWAYS]))
        verdict = judge(sentence, cut, addressed=True)
        if not verdict:
            return None
        unknown = [phrase for phrase in cut if phrase.mark is None]
        own = [phrase for phrase in cut if phrase.value == verdict.value]
        length = sum(phrase.end - phrase.start for phrase in own)
        if len(unknown) > (REASON_A_WORD * length if length > 1 else 0):
            return None
        # A reason may come with it, in a clause of its own: "say that again, the dog was barking".
        stands_alone = any(
            p.end - p.start > 1 and sentence.pause_at(p.start) and sentence.pause_at(p.end) for p in own
        )
        return self._as_command(Verdict(verdict.value, verdict.sure and (stands_alone or not unknown)))

    def _in_speech(self, sentence: Sentence) -> Meaning | None:
        # A language with no sentences for this has its short forms.
        phrases = sentence.phrases(self.sets) + sentence.listed("seat", Mark.WEAK)
        phrases += [] if SPEECH in self.language.sentences else sentence.listed("short forms")
        verdict = find_in_speech(sentence, sentence.cut(phrases))
        return Meaning(verdict.value, verdict.sure) if verdict and verdict.value in self.answers else None

    def _judge(
        self,
        sentence: Sentence,
        phrases: list[Phrase],
        addressed: bool = False,
        together: Together | None = None,
    ) -> Verdict | None:
        """Weak answers are tried only if there is no other."""
        phrases = [_as_weak(p) if p.is_answer and p.value in self.weak else p for p in phrases]
        strong = sentence.cut(_as_filler(p) if p.mark is Mark.WEAK else p for p in phrases)
        if any(phrase.is_answer for phrase in strong):
            return (
                judge_together(sentence, strong, together) if together else judge(sentence, strong, addressed)
            )
        weak = sentence.cut(_as_answer(p) if p.mark is Mark.WEAK else p for p in phrases)
        verdict = judge(sentence, weak, addressed)
        # "Okay" and "right" also begin an objection: "okay, stop".
        if verdict and verdict.value == YES and any(phrase.mark is None for phrase in weak):
            return Verdict(YES, False)
        return verdict and verdict._replace(is_weak=True)

    def _keyed(self, sentence: Sentence, phrases: list[Phrase], plain: Verdict) -> Verdict | None:
        """A yes with the keyword after it and nothing unknown. A yes with another seat is no yes at all."""
        keys = sentence.listed("keyword")
        if str(self.keyword).isdecimal():
            keys = sentence.listed("seat")
            phrases = phrases + [p for p in sentence.phrases(["seat"]) if p.mark is Mark.FILLER]
        cut = sentence.cut([*phrases, *(key._replace(rank=0) for key in keys)])
        said = [p for p in cut if p.is_answer and p.value not in (YES, NO)]
        if any(p.value != self.keyword for p in said):
            return None
        yes = next((p for p in cut if p.value == YES), None)
        if not said or not yes:
            return plain
        is_clean = all(p.is_answer or p.mark in (Mark.FILLER, Mark.WEAK) for p in cut if p.start > yes.start)
        if is_clean and said[-1].start > yes.start and all(p.mark and p.value != NO for p in cut):
            return Verdict(KEYED_YES, all(p.mark is Mark.PLAIN for p in said))
        return Verdict(YES, is_clean and plain.sure)

    def _is_no_seat(self, value: str) -> bool:
        return any(part.isdecimal() and not 0 < int(part) <= len(self.names) for part in value.split())

    @property
    def _together(self) -> Together | None:
        if self.majority:
            return partial(trial_verdict, majority=self.majority)
        if self.cards:
            return lambda parts: lover_first(parts) or one_card(parts)
        if SEATS in self.sets:
            return list_of_seats
        vote = partial(most_votes, may_tie=TIE in self.answers, names_ties=self.names_ties)
        return vote if VOTES in self.sets else None

    @cached_property
    def _lexicons(self) -> dict[str, Lexicon]:
        language = self.language
        # Numbers and codes are found through their slots, and a keyed yes by its parts.
        forms = {v: f for v, f in self.answers.items() if not v[0].isdecimal() and v != KEYED_YES}
        assent = {*language.answers[YES], *language.answers[NO]}
        weak = {v: [form for form in f if form in assent] for v, f in forms.items() if v not in (YES, NO)}
        tables: dict[str, Sequence[Mapping[str, Sequence[str]]]] = {
            **self.slots,
            "wake": [{"wake": language.wake_words}],
            "fillers": [{"": (*language.lead_ins, *language.tails, *language.seat_words)}],
            "short forms": [] if SPEECH in language.sentences else [self.answers],
            "weak": [weak],
            "answers": [
                {v: [form for form in f if form not in weak.get(v, ())] for v, f in forms.items()},
                {value: language.synonyms.get(value, ()) for value in forms},
            ],
            "repeat": [{Verb.REPEAT: language.answers[Verb.REPEAT]}],
        }
        return {name: lexicon(language, *table) for name, table in tables.items()}


def _is_unmistakable(sentence: Sentence, command: Meaning) -> bool:
    is_exact = any(p.end - p.start == len(sentence.words) for p in sentence.listed("commands"))
    return is_exact or (isinstance(command.value, Command) and command.value.seat is not None)


def _questions(sentence: Sentence, cut: Sequence[Phrase]) -> list[Phrase]:
    """The words that begin a question, unless they are a part of some other phrase."""
    known = [phrase for phrase in cut if phrase.mark and phrase.end - phrase.start > 1]
    asking = sentence.phrases([ASKING])
    return [q for q in asking if not any(p.start <= q.start and q.end <= p.end for p in known)]


def _only_asks(sentence: Sentence, phrases: Sequence[Phrase], order: Verb) -> bool:
    """A question is no order, unless it is a request: "can we vote?". It may follow a plain order."""
    cut = sentence.cut(phrases)
    questions = _questions(sentence, cut)
    own = [phrase for phrase in cut if phrase.value.partition(" ")[0] == order]
    if not any(phrase.is_answer for phrase in own) and (questions or not own):
        return bool(questions)
    said = own[-1]
    begins = next(at for at in range(said.start, -1, -1) if sentence.pause_at(at))
    ends = next(at for at in range(said.end, len(sentence.words) + 1) if sentence.pause_at(at))
    is_request = any(phrase.mark is Mark.REQUEST for phrase in cut)
    return any(begins <= q.start <= said.start for q in questions) or (
        sentence.words[ends - 1].asked and not is_request
    )


def _time_asked_for(sentence: Sentence) -> int | None:
    """The last length of time that is not ruled out: "two more minutes, not five"."""
    cut = sentence.cut([*sentence.listed(EXTRA_TIME), *sentence.phrases([ALWAYS])])
    times = [p for n, p in enumerate(cut) if p.is_answer and not (n and cut[n - 1].mark is Mark.NEGATION)]
    return int(times[-1].value) if times and times[-1].value.isdecimal() else None


def _fillers(sentence: Sentence) -> list[Phrase]:
    """A language with no sentences of its own still has its lead-ins and tails."""
    return [] if ALWAYS in sentence.language.sentences else [*map(_as_filler, sentence.listed("fillers"))]


def _as_weak(phrase: Phrase) -> Phrase:
    return phrase._replace(mark=Mark.WEAK, clear=phrase.mark is Mark.PLAIN)


def _as_answer(phrase: Phrase) -> Phrase:
    return phrase._replace(mark=Mark.PLAIN if phrase.clear else Mark.UNSURE, rank=0)


def _as_filler(phrase: Phrase) -> Phrase:
    return phrase._replace(mark=Mark.FILLER, value="", rank=len(Mark) + 2)


def _around(words: Sequence[Word], wake: Phrase) -> list[list[Word]]:
    """What a wake word may go with: all the rest or, in running talk, what comes just after or before it."""
    before, after = list(words[: wake.start]), list(words[wake.end :])
    if after:
        after[0] = after[0]._replace(after_pause=True)
    parts = [before + after] if len(words) <= LONGEST_ANSWER else []
    if (before and after) or not parts:
        parts.append(after[:LONGEST_ANSWER] if after else before[-LONGEST_ANSWER:])
    return [part for part in parts if part]
