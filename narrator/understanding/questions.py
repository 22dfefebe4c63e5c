"""Puts together the matcher for a question: which sets of sentences answer it, and what fills their slots."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from narrator.rules.ways import Way
from narrator.script.steps import DONE, NO, YES, Ask, Kind
from narrator.story.language import Language
from narrator.story.story import Story
from narrator.understanding.intents import STORIES
from narrator.understanding.matcher import ALWAYS, ANSWER, SPEECH, VOTES, Forms, Matcher
from narrator.understanding.short_forms import ShortForms
from narrator.understanding.words import splitter

# Shorter words of a title are mostly "the" and "of".
_SHORTEST_TITLE_WORD = 4
_SLOTS = {
    Kind.SEAT: "seat",
    Kind.SEATS: "seat",
    Kind.NUMBER: "number",
    Kind.VERDICT: "number",
    Kind.ROLE: "role",
    Kind.TEAM: "team",
}
# The sets that a kind of question takes besides its own.
_ALSO = {Kind.SEAT: (VOTES,), Kind.SEATS: (Kind.SEAT.value,)}


def matcher_for(
    forms: ShortForms, stories: Sequence[Story], question: Ask | None, verbs: tuple[str, ...]
) -> Matcher:
    language, slots = forms.language, _slots(forms, stories, question)
    if question is None:
        return Matcher(language, (), {}, slots, verbs, forms.names)
    answers = forms.answers(question)
    if question.kind is Kind.NOMINATION:
        return Matcher(language, (ALWAYS, SPEECH), answers, slots, verbs, forms.names)

    words = [value for value in answers if not value[0].isdecimal()]
    is_plain = question.kind is Kind.WORD and {*question.choices} <= {YES, NO, DONE}
    own = [question.sentences] if question.sentences else []
    sets = (
        ALWAYS,
        ANSWER,
        *([] if is_plain else [question.kind.value]),
        *_ALSO.get(question.kind, ()),
        *(f"answer {word}" for word in (*words, *question.wording.values())),
        *own,
    )
    is_story = bool(stories) and {*question.choices} >= {story.name for story in stories}
    roles = forms.story.likely_roles(question.choices) if question.kind is Kind.ROLE else ()
    return Matcher(
        language,
        sets,
        answers,
        slots,
        verbs,
        forms.names,
        weak=() if is_plain and not own else (YES, NO, DONE),
        slot="story" if is_story else _SLOTS.get(question.kind),
        code_digits=len(question.choices[0].replace(" ", "")) if question.kind is Kind.CODE else 0,
        keyword=question.keyword,
        majority=question.majority,
        names_ties=question.names_ties,
        set_up=question.sentences,
        cards={role: forms.story.nouns.roles[role].card for role in roles},
        deck=tuple(choice for choice in question.choices if choice in roles),
    )


def _slots(forms: ShortForms, stories: Sequence[Story], question: Ask | None) -> dict[str, tuple[Forms, ...]]:
    language, story = forms.language, forms.story
    numbers = _numbers(language)
    listed = [value for value in (question.choices if question else ()) if value.isdecimal()]
    large = {value: forms.number(int(value)) for value in listed if int(value) > 99}
    names = {str(seat): (name,) for seat, name in enumerate(forms.names, 1) if name}
    first_names = {seat: tuple(name.split()[:1]) for seat, (name,) in names.items()}
    asked_for = question.choices if question and question.kind is Kind.ROLE else story.rulebook.roles
    roles = {role: story.role_forms(role) for role in story.likely_roles(asked_for)}
    teams = {team: story.team_forms(team) for team in story.rulebook.teams}
    ways = {way.value: language.answers[way] for way in Way if way in language.answers}
    # "Werewolf, with no seer" names a role of a story not yet chosen. A gang's name stands for its story.
    others = [
        {role: other.role_forms(role) for role in other.rulebook.roles if role != other.rulebook.gang.member}
        for other in (stories if question and question.sentences == STORIES else ())
    ]
    keyword = question and question.keyword
    return {
        "number": (numbers, large),
        "names": (names, first_names),
        "seat": (numbers, names, first_names),
        "role": (roles, _synonyms(language, roles), *others),
        "team": (teams, _synonyms(language, teams)),
        "secrets": (ways, _synonyms(language, ways)),
        "story": _stories(language, tuple(stories)),
        "keyword": ({keyword: forms.keyword(keyword)} if keyword else {},),
        "commands": (forms.every_command,),
    }


def _synonyms(language: Language, forms: Forms) -> Forms:
    return {value: language.synonyms.get(value, ()) for value in forms}


@cache
def _numbers(language: Language) -> Forms:
    numbers = {**{n: language.number_forms(n) for n in range(100)}, **language.large_numbers}
    return {str(n): (str(n), *said, *language.synonyms.get(str(n), ())) for n, said in numbers.items()}


def _stories(language: Language, stories: Sequence[Story]) -> tuple[Forms, ...]:
    """A story is known by its title, by what the language says of it, and by any word that is its alone."""
    split = splitter(language).split
    titles = {story.name: (story.title, story.name) for story in stories}
    described = {story.name: language.stories.get(story.name, ()) for story in stories}
    in_title = {
        story.name: [word.text for word in split(story.title) if len(word.text) >= _SHORTEST_TITLE_WORD]
        for story in stories
    }
    in_deck = {
        story.name: [*in_title[story.name], *map(story.role_name, story.likely_roles())] for story in stories
    }

    def own(table: dict[str, list[str]]) -> Forms:
        def stems(form: str) -> tuple[str, ...]:
            return tuple(word.stem for word in split(form))

        uses = Counter(key for said in table.values() for key in {*map(stems, said)})
        return {name: tuple(form for form in said if uses[stems(form)] == 1) for name, said in table.items()}

    return titles, own(in_title), described, own(in_deck)
