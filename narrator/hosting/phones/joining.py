"""Before a deal: tells the table where its pages are, and waits until every seat has a phone."""

from collections.abc import Callable
from contextlib import suppress

from narrator.errors import BadInput, NarratorError
from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.listening import Listening, Reply
from narrator.hosting.phones.interruptions import Interrupted, interrupted_when
from narrator.hosting.ports import Answered, Pages, Serving, Status
from narrator.hosting.seating import Refused, Seating
from narrator.script.steps import DONE, NO, YES, Ask, Say, aloud
from narrator.story.story import Story
from narrator.understanding.commands import Verb
from narrator.understanding.vocabulary import Vocabulary

Names = tuple[str | None, ...]

# With nobody joining for this long, the address is said again.
REMINDER_SECONDS = 45
# After these the narrator asks its question anyway, which lets it give up on an empty room.
MOST_REMINDERS = 4
# After the table has agreed to move a seat, an old phone that is still on has this long to refuse.
REFUSING_SECONDS = 10


def serve(talk: Conversation, phones: bool, as_before: bool = False) -> tuple[Pages, Serving]:
    ports = talk.ports
    assert ports.pages, "every command that plays a game has pages to serve"
    serving = ports.pages.serve(phones, as_before)
    # People are reading and tapping from now on, whatever is on standard input.
    ports.scripted = False
    return ports.pages, serving


def show_table(talk: Conversation) -> None:
    try:
        _, serving = serve(talk, phones=False)
    except NarratorError:
        talk.say(aloud("phones.no_network"))
    else:
        for line in directions(talk, serving, "phones.table_at"):
            talk.say(line)


def directions(talk: Conversation, serving: Serving, cue: str = "phones.join_at") -> tuple[Say, ...]:
    """Worded for somebody who has only the narrator's voice to type from."""
    host = f" {talk.narration.text(aloud('phones.dot'))} ".join(serving.host.split("."))
    code = aloud("phones.code", code=", ".join(serving.code)) if cue == "phones.join_at" else _key(serving)
    return aloud(cue, address=host, port=", ".join(str(serving.port))), code


def _key(serving: Serving) -> Say:
    return aloud("phones.key", code=", ".join(serving.key))


def seat_phones(talk: Conversation, story: Story, names: Names, check: Callable[[Names], object]) -> Names:
    """Returns the players' names. With no `names`, as many play as join.

    `check` raises `BadInput` for a table that the chosen game can't be played by.
    """
    assert talk.ports.pages, "every command that plays a game has pages to serve"
    seats = talk.ports.pages.seats
    seats.arrange(names)
    if seats.now.seats and not (seats.now.free or seats.now.waiting):
        return seats.now.names
    seats.open(story)
    try:
        return _Joining(talk, story, check).run()
    finally:
        seats.close()


def ask_about_claim(talk: Conversation, pages: Pages) -> None:
    """A new phone will see the seat's card. So all are told first, and the old phone has the last word."""
    seats = pages.seats
    if (claim := seats.now.claim) is None:
        return
    asking, granted = _knowing(talk, seats.now.names), False
    facts = {"number": claim.seat, "name": seats.now.names[claim.seat - 1] or str(claim.seat)}
    try:
        with suppress(Interrupted), interrupted_when(asking.listening, lambda: seats.now.claim != claim):
            agreed = asking.confirm(aloud("confirm.phone", **facts), str(claim.seat))
            if agreed and claim.seat in pages.connected():
                talk.say(aloud("phones.may_refuse", name=facts["name"]))
                listening, due = asking.listening, talk.listening.now() + REFUSING_SECONDS
                attention = listening.attend(None, (), amid_talk=True)
                listening.wait_for(attention, lambda _: False, lambda: listening.now() > due)
            granted = agreed
    finally:
        seats.settle_claim(claim, granted)
    is_moved = seats.now.seat_of(claim.key) is not None
    talk.ports.screen.show(Answered("all", YES if is_moved else NO))
    talk.say(aloud("phones.replaced" if is_moved else "phones.not_replaced"))


def _knowing(talk: Conversation, names: Names) -> Conversation:
    """Phones add, rename and move seats, which a conversation that began earlier knows nothing of."""
    vocabulary = Vocabulary(talk.vocabulary.story, names)
    knowing = Conversation(talk.narration, Listening(talk.narration, vocabulary))
    knowing.commands = talk.commands
    return knowing


class _Joining:
    def __init__(self, talk: Conversation, story: Story, check: Callable[[Names], object]) -> None:
        self._talk, self._story, self._check = talk, story, check
        self._pages, serving = serve(talk, phones=True)
        self._seats = self._pages.seats
        self._directions, self._key = directions(talk, serving), _key(serving)
        self._start = Ask(
            aloud("phones.start"), (DONE,), wording={DONE: "ready"}, patient=True, context=self._directions
        )

    def run(self) -> Names:
        phase = self._talk.narration.text(aloud("phase.setup", number=0))
        self._talk.ports.screen.show(Status(self._story.title, phase, False, ()))
        self._say_directions()
        while True:
            ask_about_claim(self._talk, self._pages)
            with suppress(Interrupted):
                with interrupted_when(self._talk.listening, lambda: self._seats.now.claim):
                    if not self._is_told_to_start_early():
                        self._talk.ask(self._start)
                self._offer_to_drop_free_seats()
                if names := self._settled():
                    return names

    def _say_directions(self) -> None:
        for line in (*self._directions, aloud("phones.how_to_join")):
            self._talk.narration.say(line, until_typed=True)

    def _is_told_to_start_early(self) -> bool:
        """Waits for the free seats to be taken. Until they are, no question is open, but "ready" is heard."""
        talk, reminders = self._talk, 0
        while (before := self._seats.now).free and reminders < MOST_REMINDERS:
            reply = self._listen_until_change(before)
            if reply and reply.inquiry and not (reply := talk.commands.answer(reply)):
                continue
            if reply and reply.answer == DONE:
                return True
            if reply and reply.verb is Verb.HELP:
                talk.say(aloud("phones.none_connect"))
                talk.say(self._key)
            elif reply and reply.command and reply.verb not in (Verb.REPEAT, Verb.CONTINUE):
                talk.commands.obey(reply)
            elif reply or self._seats.now == before:
                if not (reply or reminders or len(before.free) < len(before.seats)):
                    talk.say(aloud("phones.none_connect"))
                reminders += reply is None
                self._say_directions()
        return False

    def _listen_until_change(self, before: Seating) -> Reply | None:
        listening = self._talk.listening
        due = listening.now() + REMINDER_SECONDS
        return listening.wait_for(
            listening.attend(self._start, self._talk.commands.offered(), amid_talk=True),
            lambda reply: reply.inquiry or (reply.sure and (reply.answer or reply.command)),
            lambda: self._seats.now != before or listening.now() > due,
        )

    def _offer_to_drop_free_seats(self) -> None:
        seating = self._seats.now
        if seating.can_drop_free and self._talk.confirm(aloud("confirm.fewer", count=len(seating.free))):
            with suppress(Refused):
                self._seats.drop_free()

    def _settled(self) -> Names | None:
        seating = self._seats.close()
        if seating.free:
            self._seats.reopen(self._story)
            self._talk.say(aloud("phones.seats_free", count=len(seating.free)))
            return None
        try:
            self._check(seating.names)
        except BadInput as fault:
            self._seats.reopen(self._story)
            self._talk.say(aloud("lobby.problem", problem=str(fault)))
            return None
        return seating.names
