"""Puts each of a draft's questions into words, and its answer into intents."""

import re
from dataclasses import replace

from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.changes.names import NAME_WISHES, READ_BACK, TRIES_BEFORE_SPELLING
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import open_ways, size_fault
from narrator.rules.ways import Way
from narrator.script.asking import seat_choices
from narrator.script.steps import NO, NOBODY, PASS, YES, Ask, Kind, Say, aloud
from narrator.storage.home import stories_folder
from narrator.story.loading.library import broken_stories
from narrator.story.story import Story
from narrator.understanding.commands import Verb
from narrator.understanding.intent_phrases import intent_of
from narrator.understanding.intents import ASIDE, CHANGES, NAMES, PLAYERS, STORIES, Intent, Intents, Wish


class AskOpenly(Ask):
    """It takes any intent, besides its choices. A page's button types one in its written form."""

    def accepts(self, value: str) -> bool:
        return super().accepts(value) or value.startswith("/")


def intents_in(answer: str, slot: str | None = None) -> tuple[Intent, ...]:
    return answer.each if isinstance(answer, Intents) else (intent_of(answer, slot),)


def only_answer(draft: Draft) -> Intent | None:
    """To a question that isn't worth asking."""
    fewest, most = draft.choices.story.rulebook.fewest_players, draft.choices.story.rulebook.most_players
    if draft.question == Intent(Wish.STORY) and len(draft.room.stories) == 1:
        return Intent(Wish.ANY_STORY)
    is_settled = fewest == most and len(draft.choices.names) in (0, most)
    return Intent(Wish.PLAYERS, most) if draft.question == Intent(Wish.PLAYERS) and is_settled else None


def ask_to_deal(lobby: Lobby, cue: str, summary: list[Say]) -> tuple[Intent, ...]:
    language, change = lobby.story.language, lobby.text(aloud("setup.a_change"))
    hints = (language.answers[YES][0], change, language.commands[Verb.HELP][0])
    asked = AskOpenly(
        aloud(cue), (YES, NO), context=(*summary,), hints=hints, keyword="deal", sentences=CHANGES
    )
    return intents_in(lobby.ask(asked))


def ask_about(lobby: Lobby, draft: Draft, question: Intent) -> tuple[Intent, ...]:
    match question.wish:
        case Wish.STORY:
            answer = lobby.ask(_story(lobby, draft))
            return (Intent(Wish.ANY_STORY),) if answer == YES else intents_in(answer, "story")
        case Wish.PLAYERS if question not in draft.questions and (story := _for_so_few(draft)):
            return _offer(lobby, draft, story)
        case Wish.PLAYERS:
            return intents_in(lobby.ask(_players(lobby, draft)))
        case Wish.NAME | Wish.CORRECTION:
            return _ask_for_a_name(lobby, draft, question)
        case Wish.NOT_WAY:
            ways = tuple(way.value for way in open_ways(draft) if way != question.way)
            lobby.say(*(offers := (aloud("lobby.secrets"), *(aloud(f"lobby.offer_{way}") for way in ways))))
            answer = lobby.ask(AskOpenly(aloud("lobby.which"), ways, context=offers, sentences=ASIDE))
            return (Intent(Wish.WAY, way=Way(answer)),) if answer in ways else intents_in(answer)
    cue, kind = ("setup.who_left", Kind.SEATS) if question.wish is Wish.LEAVE else ("names.whose", Kind.SEAT)
    answer = lobby.ask(
        AskOpenly(aloud(cue), seat_choices(draft.choices.seats, NOBODY), kind, sentences=ASIDE)
    )
    if answer[0].isdecimal():
        return (replace(question, seats=tuple(map(int, answer.split()))),)
    return (Intent(Wish.ENOUGH),) if answer == NOBODY else intents_in(answer)


def seat_a_newcomer(lobby: Lobby, before: Draft) -> Draft:
    """Asks for their name too, at a table that uses names. A no in its place calls it off."""
    lobby.say_lines_of(draft := apply(before, [Intent(Wish.JOIN)]))
    while draft.questions:
        intents = _ask_for_a_name(lobby, draft, draft.questions[0])
        if (
            intents[0].wish not in (Wish.NAME, Wish.PASS)
            and not intents[0].names
            and draft.questions[0] != READ_BACK
        ):
            lobby.say(aloud("command.play_on"))
            return before
        lobby.say_lines_of(
            draft := apply(draft, [intent for intent in intents if intent.wish in NAME_WISHES])
        )
    return draft


def _story(lobby: Lobby, draft: Draft) -> Ask:
    for name, problem in broken_stories(stories_folder()).items():
        for line in lobby.unsaid(aloud("setup.broken_story", name=name, problem=problem.message)):
            lobby.say(line)
            lobby.talk.narration.show(aloud("echo", words=str(problem)))
    forms = {name: (story.title, re.sub("[-_]", " ", name)) for name, story in lobby.stories.items()}
    titles = tuple(story.title for story in draft.stories_that_fit)
    line, choices = aloud("lobby.story", choices=titles), (*forms, *([] if titles[1:] else [YES]))
    return AskOpenly(line, choices, also=(NO,), forms=forms, hints=titles, sentences=STORIES)


def _for_so_few(draft: Draft) -> Story | None:
    """One that seats a table which is too small for its own story, and is set in the same place if any is."""
    own, count = draft.choices.story, len(draft.choices.names)
    return min(
        (
            s
            for s in draft.room.stories.values()
            if s.rulebook.fewest_players <= count < own.rulebook.fewest_players
        ),
        key=lambda story: (story.pictures.get("place") != own.pictures.get("place"), len(story.name)),
        default=None,
    )


def _offer(lobby: Lobby, draft: Draft, story: Story) -> tuple[Intent, ...]:
    count = len(draft.choices.names)
    lobby.say(*filter(None, [size_fault(draft.choices, count)]))
    asked = AskOpenly(aloud("setup.for_so_few", title=story.title, count=count), (YES, NO), sentences=CHANGES)
    meant = {Wish.YES: Intent(Wish.STORY, story=story.name), Wish.NO: Intent(Wish.PLAYERS)}
    return tuple(meant.get(intent.wish, intent) for intent in intents_in(lobby.ask(asked)))


def _players(lobby: Lobby, draft: Draft) -> Ask:
    choices, rulebook = draft.choices, draft.choices.story.rulebook
    if choices.names and (fault := size_fault(choices, len(choices.names))):
        lobby.say(fault)
    limits = {"fewest": rulebook.fewest_players, "most": rulebook.most_players}
    counts = seat_choices(range(rulebook.fewest_players, rulebook.most_players + 1))
    fewest_of_any = min(story.rulebook.fewest_players for story in draft.room.stories.values())
    fewer = seat_choices(range(fewest_of_any, rulebook.fewest_players))
    refusal = aloud("lobby.player_limits", **limits)
    return AskOpenly(
        aloud("lobby.players", **limits), counts, Kind.NUMBER, fewer, refusals=(refusal,), sentences=PLAYERS
    )


def _ask_for_a_name(lobby: Lobby, draft: Draft, question: Intent) -> tuple[Intent, ...]:
    """A no is about the name that has just been read back."""
    meant = {Wish.NO: Wish.CORRECTION}
    if question == READ_BACK:
        meant |= {Wish.NAME: Wish.CORRECTION, Wish.YES: Wish.ENOUGH, Wish.PASS: Wish.ENOUGH}
        asked = AskOpenly(aloud("names.right"), (YES, NO), sentences=NAMES)
    else:
        follows_a_name = draft.latest and draft.choices.names[draft.latest.seats[-1] - 1]
        cues = ("names.next" if follows_a_name else "names.ask", "names.again", "names.spell")
        line = aloud(cues[min(question.number or 0, TRIES_BEFORE_SPELLING)], number=question.seats[0])
        hints = (lobby.text(aloud("names.hint")), lobby.story.language.answers[PASS][0])
        asked = AskOpenly(line, (PASS,), also=(YES, NO), hints=hints, sentences=NAMES, id="names.ask")
    first, *rest = intents_in(lobby.ask(asked))
    return replace(first, wish=meant.get(first.wish, first.wish)), *rest
