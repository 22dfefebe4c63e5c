"""A table that says what a test tells it to, on a clock that takes no real time."""

from dataclasses import dataclass, replace

from narrator.hosting.commands import Redeal, Stop
from narrator.hosting.ports import Answered, Asked, EndOfInput, Ports, Said, Tick
from narrator.hosting.runner import GameRunner
from narrator.speech.expected import Heard, Meaning
from narrator.storage.saved_games import resume_game, start_game
from narrator.storage.settings import Settings
from tests.games import story

SECONDS_A_WORD = 0.3
LONGEST_EVENING = 4 * 3600
# Said while a question stays open.
HINTS = ("ask.late", "ask.insist")


@dataclass(frozen=True)
class Move:
    """It comes once the narrator has asked something, or else once the line `after` has been said."""

    words: str = ""
    sure: bool = True
    typed: bool = False
    silence: float = 0
    after: str | None = None
    over: str | None = None
    unasked: bool = False
    does: object = None


def full(cue):
    return cue.removesuffix("_brief")


def mumble(words):
    return Move(words, sure=False)


def typed(words):
    return Move(str(words), typed=True)


def silence(seconds):
    return Move(silence=seconds)


def talk(seconds):
    """The table talks among itself for this long, while the moves that follow go on."""
    return Move(does=lambda table: table.talk_for(seconds))


def over(cue, words):
    """Said while the narrator is still speaking this line."""
    return Move(words, over=cue)


def after(cue, move):
    return replace(move if isinstance(move, Move) else Move(move), after=cue)


class Table:
    """The screen, the keyboard and the room at once. When it has no move left, its input ends."""

    has_keys = True
    level, in_speech, can_hear, microphone_lost = 0.0, False, True, False

    def __init__(self, *moves, **settings):
        self.moves = [move if isinstance(move, Move) else Move(move) for move in moves]
        self.time, self.volume = 0.0, 1.0
        self.news, self.spoken, self.prepared, self.faults = [], [], set(), []
        self.outcome = self._early = None
        self._talks_until = -60.0
        self._fresh, self._quiet_until, self._line, self._still_asked = 0, 0.0, None, False
        self.ports = Ports(
            self, self, self, Settings(**settings), has_keys=lambda: self.has_keys, now=lambda: self.time
        )

    def play(self, plan):
        return self._run(*start_game(plan, story(plan.story)), resumed=False)

    def resume(self):
        return self._run(*resume_game(), resumed=True)

    def _run(self, game, journal, resumed):
        self.runner = GameRunner(self.ports, game, journal)
        try:
            self.outcome = self.runner.play(resumed)
        except (EndOfInput, Stop, Redeal) as end:
            self.outcome = type(end)
        assert not self.moves, f"never got to {self.moves}; last said: {self.cues[-4:]}"
        return self

    @property
    def cues(self):
        return [full(news.cue) for news in self.of(Said) if news.to == "all"]

    @property
    def asked(self):
        return [news.cue for news in self.of(Asked)]

    @property
    def answers(self):
        return [(entry.ask, entry.value) for entry in self.runner.game.entries if entry.value]

    def of(self, *kinds):
        return [news for _, news in self.news if isinstance(news, kinds)]

    def when(self, cue):
        return [time for time, news in self.news if isinstance(news, Said) and full(news.cue) == cue]

    def show(self, news):
        if not isinstance(news, Tick):
            self.news.append((self.time, news))
        if isinstance(news, Asked | Answered):
            self._still_asked = isinstance(news, Asked)

    def talk_for(self, seconds):
        self._talks_until = self.time + seconds

    @property
    def talking(self):
        return self.time < self._talks_until

    @property
    def has_heard(self):
        return self._early is not None

    def say(self, parts, interrupted=None, listening_for=None):
        if listening_for and self.moves and self.moves[0].over == self.cues[-1]:
            self._early, self._early_at = self._heard(self.moves.pop(0), listening_for), self.time
        self.spoken.append((round(self.time, 3), tuple(parts), tuple(parts) in self.prepared))
        self.time += sum(SECONDS_A_WORD * len(part.split()) if isinstance(part, str) else 0 for part in parts)
        self._still_asked &= self.cues[-1] in HINTS

    def prepare(self, lines, wait=False):
        self.prepared |= set(map(tuple, lines))

    def night_sound(self, on):
        self.is_night_sound_on = on

    def notices(self):
        faults, self.faults = self.faults, []
        return faults

    def listen(self, expected, seconds, chime=False, interrupted=None):
        if early := self._early:
            self._early = None
            return replace(early, seconds=self.time - self._early_at)
        move = self._next_move()
        if move is None or not move.words:
            self.time += seconds
        elif move.typed:
            self._line = move.words
        else:
            return self._heard(move, expected)
        return None

    def _heard(self, move, expected):
        meaning = expected.understand(move.words) or Meaning(None, sure=False)
        quiet = max(0.0, self.time - self._talks_until)
        return Heard(
            meaning.value,
            move.sure and meaning.sure,
            addressed=meaning.addressed,
            text=move.words,
            quiet_before=quiet,
            is_nod=move.sure and meaning.is_nod,
        )

    def _next_move(self):
        assert self.time < LONGEST_EVENING, f"still waiting to make {self.moves[:1]}, after {self.cues[-4:]}"
        if self.time < self._quiet_until:
            return None
        if not self.moves:
            if self._still_asked:
                raise EndOfInput
            return None
        move, fresh = self.moves[0], [news for _, news in self.news[self._fresh :]]
        if move.over and self._still_asked:
            raise EndOfInput
        if move.over or not (
            any(isinstance(n, Said) and full(n.cue) == move.after for n in fresh)
            if move.after
            else self._still_asked or move.unasked
        ):
            return None
        del self.moves[0]
        self._fresh, self._quiet_until = len(self.news), self.time + move.silence
        if move.does:
            move.does(self)
        return move

    def has_line(self):
        return self._line is not None

    def read_line(self, seconds):
        line, self._line = self._line, None
        return line

    def discard(self):
        self._line = None
