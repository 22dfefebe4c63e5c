"""The talk before every deal: asks what is missing, takes changes, and can go back over either."""

from collections.abc import Sequence

from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import fitted, obstacle
from narrator.hosting.lobby.questions import AskOpenly, ask_about, intents_in
from narrator.hosting.lobby.score import Score
from narrator.hosting.lobby.stored_choices import with_house_rules
from narrator.hosting.lobby.summary import about_roles, news, summary, word_on_the_odds
from narrator.hosting.phones.joining import show_table
from narrator.script.steps import NO, YES, Say, aloud
from narrator.understanding.commands import Verb
from narrator.understanding.intents import CHANGES, NO_CHANGE, Intent, Wish

DEAL, SAME_AGAIN, WHAT_TO_CHANGE = "setup.deal", "lobby.again", "setup.what"
WHICH_STORY, HOW_MANY = Intent(Wish.STORY), Intent(Wish.PLAYERS)
_REPLIES = {Wish.HELP: "setup.help", Wish.UNKNOWN: "setup.unknown", Wish.WAIT: "command.take_time"}


class SetUp:
    """Each way of running it gives the choices to deal, or None if the table has had enough."""

    def __init__(self, lobby: Lobby, score: Score, choices: GameChoices) -> None:
        self._lobby, self._score = lobby, score
        # Every state so far, for "go back".
        self._history = [lobby.draft(choices)]
        # What the table has heard of the choices, and how long the history was when it heard them in full.
        self._told: GameChoices | None = None
        self._told_at = 0
        self._cue = DEAL
        self._is_remembered = self._has_just_changed = self._may_be_leaving = False

    @property
    def _draft(self) -> Draft:
        return self._history[-1]

    def before_a_first_game(self, knows_story: bool, is_remembered: bool = False) -> GameChoices | None:
        """What is known already is asked only if the table goes back to it."""
        draft = fitted(self._draft) if knows_story else self._draft
        self._lobby.say_lines_of(draft)
        rulebook = draft.choices.story.rulebook
        is_counted = draft.choices.seats_everyone and rulebook.fewest_players < rulebook.most_players
        known = [*([draft.asking(HOW_MANY)] if is_counted else []), draft] if knows_story else []
        self._history, self._is_remembered = [draft.asking(WHICH_STORY), *known], is_remembered
        return self._run()

    def between_games(self) -> GameChoices | None:
        lobby, self._told = self._lobby, self._draft.choices
        lobby.use(self._told.story, self._told.names)
        line = obstacle(self._draft)
        lobby.say(*([line] if line and not self._draft.question else []))
        lobby.say(*lobby.unsaid(aloud("setup.hint_between")))
        self._cue = DEAL if line else SAME_AGAIN
        return self._run()

    def _run(self) -> GameChoices | None:
        while True:
            intents, asked = self._ask(), self._draft.question
            if not (asked and asked.wish in (Wish.NAME, Wish.CORRECTION)):
                # After "yes, and add a doctor" the table hears the new deck before anything is dealt.
                intents = [i for i in intents if i.wish not in (Wish.YES, Wish.NO, Wish.WAIT)] or intents[:1]
                if intents[0].wish is Wish.YES and not asked:
                    if not (line := obstacle(self._draft)):
                        return self._draft.choices
                    self._lobby.say(line)
                if intents[0].wish is Wish.NO and self._is_last_no(asked):
                    return None
                intents = [intent for intent in intents if intent.wish not in (Wish.YES, Wish.NO)]
            had_just_changed = self._has_just_changed
            self._has_just_changed = self._grant([i for i in intents if i.wish not in NO_CHANGE])
            for intent in (intent for intent in intents if intent.wish in NO_CHANGE):
                if intent.wish is Wish.FINISH:
                    if self._may_be_leaving or self._lobby.talk.confirm(aloud("confirm.leave")):
                        return None
                else:
                    self._reply(
                        Intent(Wish.BACK) if intent.wish is Wish.NEVER_MIND and had_just_changed else intent
                    )

    def _ask(self) -> Sequence[Intent]:
        lobby = self._lobby
        while only := _only_answer(self._draft):
            self._history[-1] = apply(self._draft, [only])
        draft = self._draft
        lobby.use(draft.choices.story, draft.choices.names)
        lobby.show()
        if draft.question:
            return ask_about(lobby, draft, draft.question)
        lobby.say(*self._what_is_new())
        language = lobby.story.language
        hints = (
            language.answers[YES][0],
            lobby.text(aloud("setup.a_change")),
            language.commands[Verb.HELP][0],
        )
        context = tuple(summary(draft, lobby.vocabulary.intent_words))
        question = AskOpenly(
            aloud(self._cue), (YES, NO), context=context, hints=hints, keyword="deal", sentences=CHANGES
        )
        return intents_in(lobby.ask(question))

    def _what_is_new(self) -> list[Say]:
        lobby, draft, told = self._lobby, self._draft, self._told
        self._told, words = draft.choices, lobby.vocabulary.intent_words
        if told:
            return (lines := news(told, draft, words)) and [*lines, *self._warnings()]
        self._told_at, is_remembered, self._is_remembered = len(self._history), self._is_remembered, False
        hint = lobby.unsaid(aloud("setup.hint_remembered" if is_remembered else "setup.hint"))
        return [
            *([aloud("setup.last_time")] if is_remembered else []),
            *summary(draft, words),
            *self._warnings(),
            *hint,
        ]

    def _warnings(self) -> list[Say]:
        if line := obstacle(self._draft):
            return [line]
        return self._lobby.unsaid(line) if (line := word_on_the_odds(self._draft.choices)) else []

    def _is_last_no(self, asked: Intent | None) -> bool:
        """A no to "same again?" leads to the other games, and a no to those ends the evening."""
        if self._may_be_leaving:
            return True
        if self._cue == SAME_AGAIN and not asked:
            self._lobby.say(aloud("setup.or_stop"))
            self._history += [self._draft.asking(WHICH_STORY)] if len(self._lobby.stories) > 1 else []
            self._may_be_leaving = True
        elif self._cue == WHAT_TO_CHANGE:
            self._lobby.say(aloud("setup.help"))
        self._cue = self._cue if asked else WHAT_TO_CHANGE
        return False

    def _grant(self, intents: Sequence[Intent]) -> bool:
        """Whether anything has changed. One "go back" takes back all that was asked for in one breath."""
        if not intents:
            return False
        lobby, before = self._lobby, self._draft
        after = apply(before, intents)
        lobby.say_lines_of(after)
        lobby.warn_of_alike_names()
        self._may_be_leaving = False
        if after == before:
            lobby.say(*([] if after.lines else [aloud("setup.no_change")]))
            return False
        for old, new in after.renamed:
            self._score.rename(old, new)
        self._history.append(after)
        self._cue = DEAL
        return True

    def _reply(self, intent: Intent) -> None:
        lobby, draft = self._lobby, self._draft
        match intent.wish:
            case Wish.BACK if len(self._history) == 1:
                lobby.say(aloud("command.no_undo"))
            case Wish.BACK:
                self._history.pop()
                self._told = self._told if len(self._history) >= self._told_at else None
                self._may_be_leaving, self._cue = False, DEAL
                lobby.say(*([aloud("command.undone")] if self._told else []))
            case Wish.NEVER_MIND:
                self._history[-1] = draft.not_asking(*Wish) if self._told else draft
                self._may_be_leaving, self._cue = False, DEAL if self._cue == WHAT_TO_CHANGE else self._cue
            case Wish.START_OVER:
                fresh = GameChoices(draft.choices.story, preset=draft.choices.preset)
                self._history.append(
                    lobby.draft(with_house_rules(fresh, draft.room.settings.table)).asking(WHICH_STORY)
                )
                self._told, self._cue = None, DEAL
            case Wish.SCORE | Wish.ALL_TIME:
                self._score.tell(lobby, draft.choices)
            case Wish.SUMMARY:
                lobby.say(*(summary(draft, lobby.vocabulary.intent_words) if draft.choices.names else []))
            case Wish.SHOW_TABLE:
                show_table(lobby.talk)
            case wish:
                lobby.say(*([aloud(_REPLIES[wish])] if wish in _REPLIES else about_roles(draft, intent)))


def _only_answer(draft: Draft) -> Intent | None:
    """To a question that isn't worth asking."""
    rulebook = draft.choices.story.rulebook
    if draft.question == WHICH_STORY and len(draft.room.stories) == 1:
        return Intent(Wish.ANY_STORY)
    if (
        draft.question == HOW_MANY
        and rulebook.fewest_players == rulebook.most_players
        and not draft.choices.names
    ):
        return Intent(Wish.PLAYERS, rulebook.most_players)
    return None
