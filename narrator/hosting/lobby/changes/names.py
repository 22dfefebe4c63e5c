"""Learns the players' names, seat by seat.

Each name is read back as the next player is asked, so a name that was heard rightly costs no second answer.
"""

from collections.abc import Sequence
from dataclasses import replace

from narrator.errors import BadInput
from narrator.hosting.lobby.draft import Draft
from narrator.script.steps import aloud
from narrator.story.text import clean_name
from narrator.understanding.intents import Intent, Wish
from narrator.understanding.vocabulary import Vocabulary

# After this many wrong tries a name is spelled, and after one more its player goes by their number.
TRIES_BEFORE_SPELLING = 2
# "Did I get that right?", after the last name that was spoken.
READ_BACK = Intent(Wish.CORRECTION)
NAME_WISHES = (Wish.NAME, Wish.CORRECTION, Wish.PASS, Wish.ENOUGH)


def change_names(draft: Draft, intent: Intent) -> Draft:
    names, nobody = draft.choices.names, [None] * len(draft.choices.names)
    match intent.wish:
        case Wish.NAMES:
            draft = draft.reseated(nobody) if all(names) else draft
            seats = [seat for seat, name in enumerate(draft.choices.names, 1) if not name]
            return naming(draft.saying(aloud("names.begin")), seats)
        case Wish.NO_NAMES:
            return draft.saying(aloud("names.forgotten")).reseated(nobody)
        case Wish.RENAME if intent.seats:
            if former := draft.names_as_known[intent.seats[0] - 1]:
                draft = replace(draft, former_names={**draft.former_names, intent.seats[0]: former})
            return naming(draft.not_asking(Wish.RENAME), intent.seats[:1], intent.names)
        case Wish.RENAME:
            return draft.asking(intent)
        case Wish.NAME:
            return _named(draft, intent.names)
        case Wish.CORRECTION:
            return _named(_taken_back(draft), intent.names)
        case Wish.PASS if draft.question and draft.question.wish is Wish.NAME:
            return _passed(draft, draft.question)
        case Wish.ENOUGH if draft.question:
            return draft.not_asking(draft.question.wish)
    return draft.saying(aloud("setup.unknown"))


def naming(draft: Draft, seats: Sequence[int], names: Sequence[str] = (), cue: str = "names.heard") -> Draft:
    """`names` are for the first of the seats, and the rest are asked for theirs."""
    questions = tuple(Intent(Wish.NAME, seats=(seat,)) for seat in seats)
    earlier = draft.not_asking(Wish.CORRECTION).questions
    draft = _named(replace(draft, questions=questions, latest=None), names, cue)
    return replace(draft, questions=(*earlier, *draft.questions))


def _named(draft: Draft, names: Sequence[str], cue: str = "names.heard") -> Draft:
    taken, is_unusable = [], False
    asked = [question for question in draft.questions if question.wish is Wish.NAME]
    for question, said in zip(asked, names, strict=False):
        draft = replace(draft, questions=tuple(q for q in draft.questions if q != question))
        try:
            draft = _with_name(draft, question.seats[0], clean_name(said.title() if said.islower() else said))
        except BadInput:
            draft, is_unusable = _asked_again(draft, question), True
        else:
            draft = replace(draft, latest=question)
            taken.append(question.seats[0])
    draft = draft.saying(*([aloud(cue, players=taken)] if taken else []))
    if unseated := list(names[len(asked) :]):
        draft = draft.saying(aloud("names.no_seat", names=unseated))
    if taken and draft.room.is_spoken and not draft.questions:
        draft = draft.asking(READ_BACK)
    return draft.saying(aloud("names.unusable")) if is_unusable else draft


def _with_name(draft: Draft, seat: int, name: str | None) -> Draft:
    names = list(draft.choices.names)
    names[seat - 1] = name
    Vocabulary(draft.choices.story, names).check_names()
    return draft.choosing(names=tuple(names))


def _taken_back(draft: Draft) -> Draft:
    """The name that was read back last."""
    if not draft.latest:
        return draft
    wrong = replace(draft.latest, seats=draft.latest.seats[-1:])
    rest = tuple(q for q in draft.questions if q != READ_BACK and q.seats != wrong.seats)
    return _asked_again(_with_name(replace(draft, questions=rest, latest=None), wrong.seats[0], None), wrong)


def _asked_again(draft: Draft, question: Intent) -> Draft:
    again = replace(question, number=(question.number or 0) + 1)
    draft = replace(draft, questions=(again, *draft.questions))
    return _passed(draft, again) if (again.number or 0) > TRIES_BEFORE_SPELLING else draft


def _passed(draft: Draft, question: Intent) -> Draft:
    unnamed = [seat for seat in question.seats if not draft.choices.names[seat - 1]]
    draft = replace(draft, questions=draft.questions[1:], latest=question)
    return draft.saying(*(aloud("names.skipped", number=seat) for seat in unnamed))
