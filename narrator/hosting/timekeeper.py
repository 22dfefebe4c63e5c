"""Runs the clocks: night windows, which take their full time, and talk, which can be cut short."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.hosting.commands import Commands, Stop
from narrator.hosting.dialogue.conversation import Conversation
from narrator.hosting.dialogue.listening import Attention, Reply
from narrator.hosting.ports import Asked, Tick, Waiting, Wipe
from narrator.rules.ways import Way
from narrator.script.steps import LAPSED, PASS, Ask, Clock, Keys, Kind, Say, Signal, Wait, aloud, whisper
from narrator.understanding.commands import Verb

# Keys close this long before a window does: time to read a reply, and for the disk to make no difference.
REPLY_SECONDS = 3
# However short the timers, half of a window must hold a light's longest signal.
LIGHT_WINDOW_SECONDS = 5
SPEECH_WARNING_SECONDS = 10
DISCUSSION_WARNING_SECONDS = 30
MORE_DISCUSSION_SECONDS = 60
MORE_SPEECH_SECONDS = 20
MOST_EXTRA_SECONDS = 30 * 60


class WindowRestarts(Exception):
    """A command or a lost keypad broke into a night's window, which must then take its full time again."""


class Timekeeper:
    def __init__(self, conversation: Conversation, commands: Commands, way: Way) -> None:
        self.conversation = conversation
        self.commands = commands
        self.listening = conversation.listening
        self.ports = conversation.ports
        self.clock = Clock((), 0, window=False)
        self._needs_keys = way.has_keys
        self._shortest_window = LIGHT_WINDOW_SECONDS if self._needs_keys and not self.ports.has_screen else 1
        self._length = 0
        self._deadline = 0.0
        self._held_at: float | None = None
        self._warned = self._is_talk_on = False

    @property
    def seconds_left(self) -> float:
        now = self._now() if self._held_at is None else self._held_at
        return 0.0 if self.ports.scripted else round(self._deadline - now, 6)

    def talking_time_left(self) -> float | None:
        return self.seconds_left if self._is_talk_on and not self.ports.scripted else None

    def _now(self) -> float:
        """A window runs whatever happens. Time to talk runs only while the table can be heard."""
        return self.ports.now() if self.clock.window else self.listening.now()

    def opening(self, clock: Clock) -> list[Say]:
        time = {"time": self._scaled(clock.seconds)}
        return [replace(s, facts={**s.facts, **time}) if "time" in s.facts else s for s in clock.opening]

    def start(self, clock: Clock) -> None:
        if clock.window:
            self.ports.keyboard.discard()
        for line in self.opening(clock):
            self.conversation.say(line)
        self.clock, self._warned = clock, False
        self._length = max(self._scaled(clock.seconds), self._shortest_window if clock.window else 1)
        self.ports.screen.show(Waiting(self._length))
        self._deadline = self._now() + self._length
        self._held_at = None if clock.window else self._now()

    def close_window(self) -> None:
        self.ports.screen.show(Wipe())
        self.ports.screen.show(Tick(None, 0.0, False))
        self.ports.keyboard.discard()

    def take_keys(self, keys: Keys) -> str:
        """Nothing here may make a sound: it would show that somebody is awake."""
        question = Ask(whisper(keys.to, "key.choose"), keys.choices, Kind.SEAT)
        closing = min(REPLY_SECONDS, self._length / 2)
        attention = replace(self._attend_to_commands(), question=question)
        while True:
            self.ports.screen.show(Asked(keys.to, keys.id, keys.choices, keys.role, keys.does))
            reply = self._wait_in_window(attention, closing, for_keys=True)
            if reply is None:
                return LAPSED
            if reply.answer and reply.answer in keys.choices:
                return reply.answer
            hints = self.listening.hints(question)
            self.conversation.say(whisper(keys.to, "key.forbidden", Signal.FORBIDDEN, choices=hints))

    def run_out(self, wait: Wait) -> str:
        if not self.clock.window:
            with self._running():
                return self._talk(wait)
        self.run_until_closing(0)
        return LAPSED

    def run_until_closing(self, closing: float) -> None:
        """Uses up a window but for its last `closing` seconds."""
        self._wait_in_window(self._attend_to_commands(), closing, for_keys=False)

    def _attend_to_commands(self) -> Attention:
        return self.listening.attend(None, self.commands.offered(), amid_talk=True)

    def _wait_in_window(self, attention: Attention, closing: float, for_keys: bool) -> Reply | None:
        """A typed line, if it is `for_keys`, or None once only `closing` seconds are left."""

        def is_command(reply: Reply) -> bool:
            return reply.sure and self.commands.allows(reply)

        def is_closed() -> bool:
            return self.seconds_left <= closing and not (for_keys and self.ports.scripted)

        reply = self.listening.wait_for(
            attention,
            lambda reply: is_command(reply) or (for_keys and reply.typed),
            lambda: is_closed() or (self._needs_keys and not self.ports.has_keys()),
            lambda: self.seconds_left,
        )
        if reply is None and not is_closed():
            self._wait_for_keys()
            raise WindowRestarts
        if reply and is_command(reply):
            self.close_window()
            if reply.verb not in (Verb.CONTINUE, Verb.REPEAT, Verb.MORE_TIME, Verb.SKIP):
                self.commands.obey(reply)
            raise WindowRestarts
        return reply

    def _wait_for_keys(self) -> None:
        """Without a keypad every call would end in "nobody", and no player could say why."""
        self.close_window()
        self.conversation.say(aloud("notice.keys_lost"))
        attention = self.listening.attend(None, (Verb.STOP,), amid_talk=True)
        if self.listening.wait_for(attention, lambda r: r.sure and r.verb is Verb.STOP, self.ports.has_keys):
            raise Stop

    def _talk(self, wait: Wait) -> str:
        """In a discussion only commands count. In a player's own turn, so do its few phrases."""
        phrases = None if wait.seat is None else Ask(self.clock.opening[0], wait.choices, Kind.NOMINATION)
        has_offer = any(choice != PASS for choice in wait.choices)
        while self.seconds_left > 0 or (has_offer and self.ports.scripted):
            attention = self.listening.attend(
                phrases, self.commands.offered(), self._hints(wait), amid_talk=True
            )
            if has_offer:
                self.ports.screen.show(Asked("all", wait.id, wait.choices, seat=wait.seat))
            reply = self._next_in_talk(attention, wait)
            if reply is None:
                break
            with self._held():
                if (value := self._act_on(reply, wait, phrases)) is not None:
                    return value
        if not self.ports.scripted:
            self.conversation.say(aloud("clock.up"))
        return LAPSED

    def _next_in_talk(self, attention: Attention, wait: Wait) -> Reply | None:
        """None once the time is up."""
        warning = DISCUSSION_WARNING_SECONDS if wait.seat is None else SPEECH_WARNING_SECONDS

        def counts(reply: Reply) -> object:
            """Amid talk, a doubtful command or "pass" is most likely just talk."""
            is_clear = reply.sure and (reply.answer or reply.command)
            return reply.typed or is_clear or reply.inquiry or reply.answer in attention.expected.in_passing

        def listen(down_to: float) -> Reply | None:
            return self.listening.wait_for(
                attention,
                counts,
                lambda: self.seconds_left <= down_to and not self.ports.scripted,
                lambda: self.seconds_left,
            )

        if self._length >= 3 * warning and not self._warned:
            if reply := listen(warning):
                return reply
            self._warned = True
            self.conversation.say(
                aloud("clock.closing" if wait.seat is None else "clock.warning", time=warning)
            )
        return listen(0)

    def _act_on(self, reply: Reply, wait: Wait, phrases: Ask | None) -> str | None:
        say = self.conversation.say
        if reply.inquiry:
            meant = self.commands.answer(reply, is_talking=True)
            return self._act_on(meant, wait, phrases) if meant else None
        if reply.verb is Verb.SKIP:
            # A ballot has no "pass", so that a late "let's vote" can't close it.
            return PASS if PASS in wait.choices or reply.typed else None
        if reply.verb is Verb.MORE_TIME:
            usual = self._scaled(MORE_DISCUSSION_SECONDS if wait.seat is None else MORE_SPEECH_SECONDS)
            more = min((reply.command and reply.command.seconds) or usual, MOST_EXTRA_SECONDS)
            self._deadline, self._warned = self._deadline + more, False
            say(aloud("clock.more", time=more))
            self.ports.screen.show(Waiting(more))
        elif reply.verb is Verb.REPEAT:
            for line in wait.context or self.opening(self.clock):
                say(line)
        elif reply.command:
            if reply.verb is not Verb.CONTINUE:
                self.commands.obey(reply)
            if wait.seat is not None and reply.verb is not Verb.TIME_LEFT:
                say(aloud("talk.go_on", player=wait.seat))
        elif reply.answer in wait.choices:
            heard = aloud("confirm.heard", words=self.listening.words(reply, phrases))
            return reply.answer if reply.sure or self.conversation.confirm(heard) else None
        elif reply.answer and reply.sure and phrases:
            say(aloud("speech.refused"))
        return None

    def _hints(self, wait: Wait) -> list[str]:
        answers = self.conversation.vocabulary.language.answers
        keys = dict.fromkeys("nominate" if value.isdecimal() else value for value in wait.choices)
        return (
            []
            if wait.seat is None
            else [answers[key][0] + (" …" if key == "nominate" else "") for key in keys]
        )

    def _scaled(self, seconds: int) -> int:
        return max(1, round(seconds * self.ports.settings.timers))

    def _release(self) -> None:
        if self._held_at is not None:
            self._deadline += self._now() - self._held_at
            self._held_at = None

    @contextmanager
    def _running(self) -> Iterator[None]:
        self._release()
        self._is_talk_on = True
        try:
            yield
        finally:
            self._is_talk_on = False
            self._held_at = self._now() if self._held_at is None else self._held_at
            self.ports.screen.show(Tick(None, 0.0, False))

    @contextmanager
    def _held(self) -> Iterator[None]:
        self._held_at = self._now()
        yield
        self._release()
