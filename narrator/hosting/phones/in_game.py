"""The phones during a game: shows each its card and its turn, takes their taps, and minds dropped ones."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.phones.interruptions import Interrupted, interrupted_when
from narrator.hosting.phones.joining import ask_about_claim, directions, serve
from narrator.hosting.ports import (
    Answered,
    CardText,
    PhoneCards,
    PhoneTurns,
    Said,
    Staged,
    Tap,
    TurnText,
    Undoable,
)
from narrator.hosting.timekeeper import Timekeeper
from narrator.rules.ways import Way
from narrator.script.playthrough import Entry, Playthrough
from narrator.script.public_view import Scene
from narrator.script.steps import CONFIRM, DONE, LAPSED, Ask, Say, Taps, Wait, aloud
from narrator.storage.phone_record import Seat, recall_phones
from narrator.understanding.commands import Verb

# A secret tap is saved no later than this before the clock's next second or the end of its window.
# Otherwise a slow disk would make either of them late, and show that somebody had chosen.
SAVING_SECONDS = 0.35
# A page that is being reloaded is back within this time, and is not worth a word.
RELOAD_SECONDS = 3
# After this the night goes on, and a seat whose phone is still away chooses nobody.
DROPPED_SECONDS = 20
# More names than this take longer to say than the phones take to wake.
MOST_NAMED = 3


class PhonesInGame:
    def __init__(
        self, talk: Conversation, timekeeper: Timekeeper, current: Callable[[], Playthrough], game_name: str
    ) -> None:
        self._talk, self._timekeeper, self._current = talk, timekeeper, current
        self._game_name = game_name
        self._screen = talk.ports.screen
        # None unless the phones keep this game's secrets.
        self._pages = talk.ports.pages if current().plan.way is Way.PHONES else None
        # Seats whose phones were waited for in vain, and have not been seen since.
        self._given_up: set[int] = set()
        self._worded: dict[str, str] = {}

    def connect(self, resumed: bool) -> None:
        if self._pages:
            record = recall_phones()
            if resumed:
                is_ours = record and record.game == self._game_name
                nameless = [Seat(name) for name in self._current().plan.names]
                self._pages.seats.restore(record.seats if record and is_ours else nameless)
            _, serving = serve(self._talk, phones=True, as_before=resumed)
            has_moved = not record or (record.host, record.port) != (serving.host, serving.port)
            if resumed and (has_moved or self._pages.seats.now.free):
                for line in directions(self._talk, serving):
                    self._talk.say(line)
            self._pages.remember_for(self._game_name)

    def is_claimed(self) -> bool:
        """Whether a new phone has asked for a seat."""
        return bool(self._pages and self._pages.seats.now.claim)

    def settle_claim(self) -> None:
        if self._pages and self.is_claimed():
            ask_about_claim(self._talk, self._pages)

    def wait_for_dropped(self, alive: Iterable[int]) -> None:
        """At dusk, for every player alike. Later, to wait for a phone would show whose turn it is."""
        if (pages := self._pages) is None:
            return

        def dropped() -> list[int]:
            return sorted(set(alive) - pages.connected() - self._given_up)

        if self._waits(RELOAD_SECONDS, dropped) and (seats := dropped()):
            named = len(seats) <= MOST_NAMED
            self._talk.say(aloud("phones.dropped", players=seats) if named else aloud("phones.wake"))
            if self._waits(DROPPED_SECONDS * self._talk.ports.settings.timers, dropped):
                self._talk.say(aloud("phones.going_on"))
            self._given_up.update(dropped())

    def show_scene(self, scene: Scene, recap: tuple[Said, ...] = ()) -> None:
        game = self._current()
        winners = game.script.winners() if scene.result and game.script.over else None
        deck = game.plan.setup.known_deck(scene.shown.values())
        self._screen.show(Staged(game.plan.names, tuple(deck.items()), scene, tuple(winners or ()), recap))
        self.show_cards()

    def show_recap(self) -> None:
        game, pages = self._current(), self._talk.ports.pages
        if pages and pages.serving:
            lines = (line for line in game.script.recap() if line.cue.startswith("recap."))
            told = tuple(Said("all", line.cue, self._talk.narration.text(line)) for line in lines)
            self.show_scene(game.scene, told)

    def offer_undo(self) -> None:
        """Anybody at the table can press the page's button, so it counts as spoken."""
        self._screen.show(Undoable(self._talk.ports.settings.spoken_undo and bool(self._current().undoable)))

    def has_confirmed(self, entry: Entry) -> bool:
        """Whether the game is about to read back an answer that its player has confirmed on their phone."""
        prompt = self._current().prompt
        if not (self._pages and isinstance(prompt, Ask) and prompt.id == CONFIRM and prompt.seat):
            return False
        return Tap("", prompt.seat, entry.value) in self._pages.take_taps()

    def give_award(self) -> None:
        """To whoever, once out, guessed the gang best. A wrong name cancels a right one."""
        game, seats = self._current(), self._pages.seats.now.seats if self._pages else ()
        gang = {seat for seat, role in game.scene.shown.items() if game.plan.setup.rulebook.in_gang(role)}
        marks = {
            number: len(gang & set(seat.guess)) - len(set(seat.guess) - gang)
            for number, seat in enumerate(seats, 1)
            if number not in gang
        }
        if (best := max(marks.values(), default=0)) > 0:
            self._talk.say(aloud("recap.best_guess", players=[s for s in marks if marks[s] == best]))

    def show_cards(self) -> None:
        game = self._current()
        if self._pages:
            self._given_up -= self._pages.connected()
            cards = {
                seat: CardText(card.role, *map(self._texts, (card.about, card.notes)))
                for seat, card in game.script.keeper.cards().items()
            }
            self._screen.show(PhoneCards(cards))

    def take_taps(self, taps: Taps, accept: Callable[[Entry], None], is_dark: bool) -> None:
        """Gives `accept` each tap as it comes, until the round is over."""

        def is_cut_short() -> bool:
            is_clear_of_a_tick = SAVING_SECONDS < self._timekeeper.seconds_left % 1 < 0.9
            if (is_clear_of_a_tick or not taps.is_secret) and self._accept_taps(accept):
                self._show_turns()
            return not taps.is_secret and (not self._round.waiting or (self.is_claimed() and not is_dark))

        self._show_turns()
        try:
            with interrupted_when(self._talk.listening, is_cut_short):
                if taps.question:
                    self._talk.obtain(taps.question)
                elif taps.is_secret:
                    self._timekeeper.run_until_closing(SAVING_SECONDS)
                else:
                    self._timekeeper.run_out(Wait(taps.id))
        except Interrupted:
            if self._round.waiting:
                raise
        finally:
            self._screen.show(PhoneTurns())
            self._accept_taps(accept)
        accept(Entry(taps.id, LAPSED))
        if taps.question:
            self._screen.show(Answered("all", DONE))

    def _accept_taps(self, accept: Callable[[Entry], None]) -> bool:
        """Whether there were any."""
        before = self._round
        for tap in self._pages.take_taps() if self._pages else ():
            entry = Entry(before.id, Taps.answer(tap.seat, tap.choice))
            if tap.round == before.round and self._round.accepts(entry.value):
                accept(entry)
        return self._round is not before

    @property
    def _round(self) -> Taps:
        prompt = self._current().prompt
        assert isinstance(prompt, Taps), "a round stays open until it lapses"
        return prompt

    def _show_turns(self) -> None:
        taps = self._round
        turns = {seat: TurnText(self._texts(turn.lines), turn.choices) for seat, turn in taps.turns.items()}
        if taps.is_secret:
            self.show_cards()
        self._screen.show(PhoneTurns(taps.round, turns, None if taps.is_secret else taps.waiting))

    def _texts(self, lines: Iterable[Say]) -> tuple[str, ...]:
        """Thirty phones show mostly the same lines, and are all worded again after each tap."""
        keyed = [(f"{line.cue} {line.facts}", line) for line in lines]
        for key, line in keyed:
            if key not in self._worded:
                self._worded[key] = self._talk.narration.text(line)
        return tuple(self._worded[key] for key, _ in keyed)

    def _waits(self, seconds: float, dropped: Callable[[], list[int]]) -> bool:
        """Whether the time ran out with a phone still away. The table can skip the wait."""
        listening = self._talk.listening
        due = listening.now() + seconds

        def is_over() -> bool:
            return not dropped() or listening.now() >= due

        while not is_over():
            if self.is_claimed():
                self.settle_claim()
                due = listening.now() + seconds
            attention = listening.attend(None, (Verb.SKIP, Verb.STOP), amid_talk=True)
            with suppress(Interrupted), interrupted_when(listening, self.is_claimed):
                reply = listening.wait_for(
                    attention,
                    lambda reply: reply.sure and reply.verb in (Verb.SKIP, Verb.STOP, Verb.PAUSE),
                    is_over,
                )
                if reply and reply.verb is Verb.SKIP:
                    return False
                if reply:
                    self._talk.commands.obey(reply)
        return bool(dropped())
