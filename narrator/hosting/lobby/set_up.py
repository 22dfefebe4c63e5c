"""The talk before every deal: asks what is missing, takes changes, and can go back over either."""

from collections.abc import Sequence

from narrator.hosting.lobby.changes.game import apply
from narrator.hosting.lobby.choices import GameChoices
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.draft import Draft
from narrator.hosting.lobby.obstacles import fitted, obstacle, playable_like
from narrator.hosting.lobby.questions import ask_about, ask_to_deal, only_answer
from narrator.hosting.lobby.score import Score
from narrator.hosting.lobby.showing import offer_of
from narrator.hosting.lobby.stored_choices import with_house_rules
from narrator.hosting.lobby.summary import about_roles, news, summary, word_on_the_odds
from narrator.hosting.phones.joining import show_table
from narrator.script.replies import Known
from narrator.script.steps import Say, aloud
from narrator.understanding.intents import NO_CHANGE, Intent, Wish

DEAL, SAME_AGAIN, WHAT_TO_CHANGE, OR_STOP = "setup.deal", "lobby.again", "setup.what", "setup.or_stop"
WHICH_STORY, HOW_MANY = Intent(Wish.STORY), Intent(Wish.PLAYERS)
_REPLIES = {Wish.HELP: "setup.help", Wish.UNKNOWN: "setup.unknown", Wish.WAIT: "command.take_time"}


class SetUp:
    """Each way of running it gives the choices to deal, or None if the table has had enough."""

    def __init__(self, lobby: Lobby, score: Score, choices: GameChoices) -> None:
        self._lobby, self._score = lobby, score
        # Every state so far, for "go back".
        self._history = [lobby.draft(choices)]
        # The choices as the table last heard them.
        self._told: GameChoices | None = None
        self._cue, self._hint = DEAL, "setup.hint"
        lobby.tell_score = lambda: score.tell(self._draft.names_as_known)

    @property
    def _draft(self) -> Draft:
        return self._history[-1]

    def before_a_first_game(self, knows_story: bool, is_remembered: bool = False) -> GameChoices | None:
        """What is known already is asked only if the table goes back to it."""
        draft = fitted(self._draft) if knows_story else self._draft
        self._lobby.say_lines_of(draft)
        self._history = [draft.asking(WHICH_STORY)]
        if knows_story:
            self._history += [draft.asking(HOW_MANY), draft] if draft.choices.names else [draft]
        if is_remembered:
            self._lobby.say(aloud("setup.last_time"))
            self._hint = "setup.hint_remembered"
        return self._run()

    def between_games(self, played: GameChoices) -> GameChoices | None:
        self._told, line = played, obstacle(self._draft)
        self._lobby.say(*([line] if line and not self._draft.question else []))
        self._lobby.say(*self._lobby.unsaid(aloud("setup.hint_between")))
        self._cue = DEAL if line else SAME_AGAIN
        return self._run()

    def _run(self) -> GameChoices | None:
        has_just_changed = False
        while True:
            intents = _meant(self._ask(), has_just_changed)
            has_just_changed = self._grant([intent for intent in intents if intent.wish not in NO_CHANGE])
            for intent in intents:
                if intent.wish is Wish.YES and not (self._draft.question or obstacle(self._draft)):
                    return self._accepted()
                if self._has_had_enough(intent):
                    self._score.end_evening()
                    return None
                self._reply(intent)

    def _accepted(self) -> GameChoices:
        names = self._draft.choices.names
        renamed = {old: new for seat, old in self._draft.former_names.items() if (new := names[seat - 1])}
        self._score.rename(renamed)
        if pages := self._lobby.ports.pages:
            pages.seats.renamed(renamed)
        return self._draft.choices

    def _has_had_enough(self, intent: Intent) -> bool:
        if self._cue == OR_STOP:
            return intent.wish in (Wish.NO, Wish.FINISH)
        return intent.wish is Wish.FINISH and self._lobby.talk.confirm(aloud("confirm.leave"))

    def _ask(self) -> Sequence[Intent]:
        while only := only_answer(self._draft):
            self._history[-1] = apply(self._draft, [only])
        lobby, draft, told = self._lobby, self._draft, self._told
        lobby.use(draft.choices.story, draft.choices.names)
        self._publish(draft)
        if draft.question:
            return ask_about(lobby, draft, draft.question)
        self._told, words = draft.choices, lobby.vocabulary.intent_words
        if lines := news(told, draft, words) if told else summary(draft, words):
            lobby.say(*lines, *self._warnings(), *([] if told else lobby.unsaid(aloud(self._hint))))
        return ask_to_deal(lobby, self._cue, summary(draft, words))

    def _publish(self, draft: Draft) -> None:
        """For the screens, and for the table's questions."""
        lobby, choices = self._lobby, playable_like(draft).choices
        lobby.show()
        if lobby.ports.pages and lobby.ports.pages.serving:
            lobby.ports.screen.show(offer_of(draft, self._score.wins_tonight()))
        lobby.known = Known(choices.setup(), choices.way, choices.names)

    def _warnings(self) -> list[Say]:
        if line := obstacle(self._draft):
            return [line]
        return self._lobby.unsaid(line) if (line := word_on_the_odds(self._draft.choices)) else []

    def _grant(self, intents: Sequence[Intent]) -> bool:
        """Whether anything has changed. One "go back" takes back all that was asked for in one breath."""
        if not intents:
            return False
        if any(intent.wish in (Wish.CHAOS_DECK, Wish.SURPRISE_DECK) for intent in intents):
            self._lobby.say(aloud("setup.drawing"))
        after = apply(self._draft, intents)
        self._lobby.say_lines_of(after)
        words = self._lobby.vocabulary.intent_words
        if not (
            after.lines or after.question or self._draft.question or news(self._draft.choices, after, words)
        ):
            self._lobby.say(aloud("setup.no_change"))
        if after == self._draft:
            return False
        self._lobby.warn_of_alike_names()
        self._history.append(after)
        self._cue = DEAL
        return True

    def _reply(self, intent: Intent) -> None:
        lobby, draft = self._lobby, self._draft
        match intent.wish:
            case Wish.YES if not draft.question:
                lobby.say(*self._warnings())
            case Wish.NO if self._cue == SAME_AGAIN:
                # The other games are offered, and a no to those ends the evening.
                self._cue = OR_STOP
                if len(lobby.stories) > 1:
                    lobby.say(aloud(OR_STOP))
                    self._history.append(draft.asking(WHICH_STORY))
            case Wish.NO if not draft.question:
                lobby.say(*([aloud("setup.help")] if self._cue == WHAT_TO_CHANGE else []))
                self._cue = WHAT_TO_CHANGE
            case Wish.BACK if len(self._history) == 1:
                lobby.say(aloud("command.no_undo"))
            case Wish.BACK:
                self._history.pop()
                self._cue = DEAL
                self._told = None if self._draft.question in (WHICH_STORY, HOW_MANY) else self._told
                lobby.say(*([aloud("command.undone")] if self._told else []))
            case Wish.NEVER_MIND if self._told:
                self._history[-1], self._cue = draft.not_asking(*Wish), DEAL
            case Wish.START_OVER:
                fresh = GameChoices(draft.choices.story, preset=draft.choices.preset)
                fresh = with_house_rules(fresh, draft.room.settings.table)
                self._history.append(lobby.draft(fresh).asking(WHICH_STORY))
                self._told, self._cue, self._hint = None, DEAL, "setup.hint"
            case Wish.SCORE | Wish.ALL_TIME:
                self._score.tell(draft.names_as_known, all_time=intent.wish is Wish.ALL_TIME)
            case Wish.SUMMARY if draft.choices.names:
                lobby.say(*summary(draft, lobby.vocabulary.intent_words))
            case Wish.SHOW_TABLE:
                show_table(lobby.talk)
            case Wish.LIST_ROLES | Wish.UNKNOWN_ROLE | Wish.BEGINNERS | Wish.EXPLAIN:
                lobby.say(*about_roles(playable_like(draft), intent))
            case wish if wish in _REPLIES:
                lobby.say(aloud(_REPLIES[wish]))


def _meant(intents: Sequence[Intent], has_just_changed: bool) -> Sequence[Intent]:
    """A closing "never mind" takes back the rest of its breath or, alone, the change just made."""
    if intents and intents[-1].wish is Wish.NEVER_MIND:
        return [Intent(Wish.BACK)] if has_just_changed and len(intents) == 1 else intents[-1:]
    # After "yes, and add a doctor" the table hears the new deck before anything is dealt.
    return [intent for intent in intents if intent.wish not in (Wish.YES, Wish.NO, Wish.WAIT)] or intents[:1]
