"""One game after another at the same table: the deal, a redeal, the changes between games, and stopping."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from narrator.errors import BadInput, NarratorError
from narrator.hosting.casting import with_chosen_parts
from narrator.hosting.commands import BackToSetUp, Redeal, Stop
from narrator.hosting.lobby.changes.people import without
from narrator.hosting.lobby.choices import GameChoices, as_spoken
from narrator.hosting.lobby.conversation import Lobby
from narrator.hosting.lobby.obstacles import fitted, obstacle
from narrator.hosting.lobby.questions import seat_a_newcomer
from narrator.hosting.lobby.score import Score
from narrator.hosting.lobby.set_up import SetUp
from narrator.hosting.lobby.stored_choices import choices_behind, remember_table
from narrator.hosting.phones.joining import seat_phones
from narrator.hosting.ports import EndOfInput, Ports, Saved
from narrator.hosting.runner import GameRunner
from narrator.hosting.sign_off import NotSaved, plays_on_unsaved, sign_off
from narrator.rules.ways import Way
from narrator.script.plan import Plan, with_deal
from narrator.script.playthrough import Playthrough
from narrator.script.public_view import Left
from narrator.script.replies import Known
from narrator.script.steps import aloud
from narrator.script.tale import with_tale
from narrator.storage.heard_record import recall_heard, remember_heard
from narrator.storage.journal import Journal
from narrator.storage.saved_games import start_game
from narrator.story.heard import Heard
from narrator.story.story import Story


@contextmanager
def until_stopped() -> Iterator[None]:
    """However the table stops, any game of its has been signed off already."""
    with suppress(Stop, EndOfInput, KeyboardInterrupt):
        yield


class Evening:
    def __init__(self, ports: Ports, story: Story, one_game: bool, gives_up: bool = False) -> None:
        self.ports = ports
        self.lobby = Lobby(ports, story, gives_up)
        self.score = Score(self.lobby)
        self._one_game = one_game
        # Those who have arrived during the game, for the next one.
        self._latecomers: tuple[str | None, ...] = ()
        # An evening with a given seed ignores what earlier ones heard, so that it can be repeated.
        self._heard, self._is_seeded = Heard(), False

    def begin(self, choices: GameChoices | None) -> None:
        """None is from a table that left during the set-up."""
        if self.ports.pages:
            self.ports.pages.seats.clear()
        if choices:
            self._is_seeded = choices.seed is not None
            self._heard = Heard() if self._is_seeded else recall_heard()
            self._play_on(choices, *self._deal(choices), resumed=False)

    def resume(self, game: Playthrough, journal: Journal) -> None:
        self._check_keys(game.plan)
        if game.plan.way is Way.KEYPAD and game.scene.number == 0 and not self.ports.has_screen:
            raise BadInput(
                "The saved game's roles are still to be shown on a screen: use one, or start anew."
            )
        self._heard = recall_heard()
        self._play_on(choices_behind(game.plan, game.story), game, journal, resumed=True)

    def _play_on(self, choices: GameChoices, game: Playthrough, journal: Journal, resumed: bool) -> None:
        while True:
            choices, ended = _undealt(replace(choices, names=game.plan.names)), None
            try:
                ended = self._play(game, journal, resumed)
            except BackToSetUp:
                chosen = SetUp(self.lobby, self.score, self._with_latecomers(choices)).before_a_first_game(
                    knows_story=True
                )
            else:
                if ended.prompt is None and self._one_game:
                    return
                chosen = self._between_games(choices, ended)
            if chosen is None:
                self.lobby.say(aloud("lobby.bye"))
                return
            choices, resumed = chosen, False
            game, journal = self._deal(choices, after=ended)

    def _play(self, game: Playthrough, journal: Journal, resumed: bool) -> Playthrough:
        """Returns the game as it ended, or as it stood when the table gave it up for a redeal."""
        self.lobby.use(game.story, game.plan.names)
        talk = self.lobby.talk
        while True:
            # Also gives a voice or a recogniser that has failed another chance.
            self.ports.use_story(game.story)
            runner = GameRunner(self.ports, game, journal, self._heard)
            runner.commands.leads_back_to_set_up = not resumed
            runner.commands.tell_score = self.lobby.tell_score = lambda: self.score.tell(self.lobby.names)
            runner.commands.note_arrival = partial(self._note_arrival, game)
            runner.remember_heard = self._remember_heard
            try:
                runner.play(resumed)
            except BackToSetUp:
                raise
            except Redeal:
                pass
            except (Stop, EndOfInput, KeyboardInterrupt) as stop:
                if isinstance(stop, Stop) and plays_on_unsaved(talk, journal):
                    game, resumed = runner.game, True
                    continue
                if not sign_off(talk, journal, aloud_too=isinstance(stop, Stop)):
                    raise NotSaved(journal) from stop
                if self._one_game:
                    self.ports.screen.show(Saved())
                raise
            except NarratorError:
                if journal.flush():
                    self.ports.screen.show(Saved())
                raise
            finally:
                self._remember_heard()
            self.score.note(runner.game, journal.path)
            return runner.game

    def _remember_heard(self) -> None:
        if not self._is_seeded:
            remember_heard(self._heard)

    def _note_arrival(self, game: Playthrough) -> None:
        names, self.lobby.last_game = game.plan.names, game
        self.lobby.known = Known(game.plan.setup, game.plan.way, names)
        draft = self.lobby.draft(GameChoices(game.story, (*names, *self._latecomers)))
        self._latecomers = seat_a_newcomer(self.lobby, draft).choices.names[len(names) :]
        self.lobby.use(game.story, names)

    def _with_latecomers(self, choices: GameChoices) -> GameChoices:
        names, self._latecomers = (*choices.names, *self._latecomers), ()
        return replace(choices, names=names)

    def _between_games(self, played: GameChoices, game: Playthrough) -> GameChoices | None:
        draft, is_redeal = self.lobby.draft(self._with_latecomers(played)), game.prompt is not None
        if gone := _gone_home(game):
            draft = without(draft.saying(aloud("setup.gone_home", players=gone)), gone)
        if draft.choices.names != played.names:
            self.lobby.say_lines_of(draft := fitted(draft))
        if is_redeal and not obstacle(draft):
            return draft.choices
        self.lobby.last_game = game
        return SetUp(self.lobby, self.score, draft.choices).between_games(played)

    def _deal(self, choices: GameChoices, after: Playthrough | None = None) -> tuple[Playthrough, Journal]:
        choices = self._with_phones(choices.with_way(choices.way, self.ports.has_screen))
        plan = choices.plan()
        self._check_keys(plan)
        remember_table(choices)
        self.lobby.use(choices.story, choices.names)
        self.lobby.warn_of_alike_names()
        if after:
            plan = replace(plan, seed=after.plan.seed + 1)
        if after and _is_the_same_table(plan, after.plan):
            plan = replace(plan, rematch=True, last_deck=after.plan.setup.deck)
            if len(plan.names) != len(after.plan.names):
                self.lobby.say(aloud("setup.renumber", count=len(plan.names)))
        plan, parts = with_chosen_parts(self.lobby, plan, after.plan if after else None)
        plan = with_tale(plan, choices.story, self._heard, parts, after.scene if after else None)
        return start_game(with_deal(plan, seeded=choices.seed is not None), choices.story)

    def _with_phones(self, choices: GameChoices) -> GameChoices:
        """Where phones keep the secrets, waits for one in every seat. Players name themselves there."""
        if choices.way is not Way.PHONES:
            return choices
        if choices.seats_everyone:
            # Joining takes minutes, and a restart meanwhile must not cost the set-up.
            remember_table(choices)
        self.lobby.use(choices.story, choices.names)
        talk = self.lobby.talk
        names = seat_phones(talk, choices.story, choices.names, lambda n: replace(choices, names=n).plan())
        return replace(choices, names=names)

    def _check_keys(self, plan: Plan) -> None:
        if not plan.way.has_keys or self.ports.scripted:
            return
        if not self.ports.has_keys():
            raise BadInput("A keypad game needs keys: plug in a number pad, or use --secrets codes.")
        if not self.ports.has_keypad:
            raise BadInput("A keypad game needs a screen or a light for its replies: name one with --light.")


def _gone_home(game: Playthrough) -> list[int]:
    """Where there are fouls, a removal is a penalty, and its player is still in the room."""
    if game.plan.setup.rulebook.fouls:
        return []
    return sorted(departure.seat for departure in game.scene.left(Left.REMOVED))


def _undealt(choices: GameChoices) -> GameChoices:
    """A second deal is never a given or a seeded one: who saw the first could work it out."""
    roles = as_spoken(choices.story.rulebook, choices.setup().deck) if choices.deal else choices.roles
    return replace(choices, roles=roles, deal=None, seed=None, code_set=None)


def _is_the_same_table(plan: Plan, last: Plan) -> bool:
    """Whether everybody knows the story and the props, so that only a change of cards needs telling."""
    has_newcomer = len(plan.names) > len(last.names) or not set(plan.names) <= set(last.names)
    return (plan.story, plan.way) == (last.story, last.way) and not has_newcomer
