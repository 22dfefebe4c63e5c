"""What the table hears, and when, must be the same for every deal."""

import random
from dataclasses import replace
from itertools import product

import pytest

from narrator.hosting.ports import Asked, EndOfInput, Said, Waiting, Wipe
from narrator.script import shortening
from narrator.script.hindsight import hindsight
from narrator.script.secrets.keypad import Keypad
from narrator.speech.speaking.parts import BuiltInSound
from tests.hosting.talking_table import Move, Table, typed
from tests.random_games import random_plan, redealt

NIGHTS = 5


class Players(Table):
    """Votes as its public dice say, and misses every shot. What it keys in, and how soon, is its secret."""

    def __init__(self, public_seed, secret_seed):
        super().__init__()
        self.public, self.secret = random.Random(public_seed), random.Random(secret_seed)

    def _next_move(self):
        if self.runner.game.scene.number > NIGHTS:
            raise EndOfInput
        if not self._still_asked:
            return None
        ask = next(news for _, news in reversed(self.news) if isinstance(news, Asked))
        if ask.to == "all":
            likely = [word for word in ("yes", "nobody", "pass") if word in ask.choices]
            return Move(self.public.choice(likely * 2 * len(ask.choices) + list(ask.choices)))
        if self.secret.random() < 0.9:
            return None
        announced = ask.does == "strike" or (ask.does != "check" and self.runner.game.plan.story == "forest")
        return typed(self.secret.choice(["99", "undo", *(["nobody"] if announced else ask.choices)]))

    def heard_before_the_end(self):
        """Every public line and wait with its moment, up to the result."""
        heard = []
        for time, news in self.news:
            if isinstance(news, Said) and news.cue.startswith("end."):
                break
            if isinstance(news, Waiting) or (isinstance(news, Said) and news.to == "all"):
                heard.append((round(time, 3), news))
        # The sounds and tunes too, which no screen shows.
        sounds = {time: parts for time, parts, _ in self.spoken}
        return [(time, news, sounds.get(time)) for time, news in heard if time < self._ended_at()]

    def _ended_at(self):
        ends = (time for time, news in self.news if isinstance(news, Said) and news.cue.startswith("end."))
        return round(next(ends, self.time + 1), 3)


def two_games(name, seed, preset="standard"):
    dice = random.Random(f"{name} {seed}")
    # A bear, for one, tells the table something about the deal on purpose.
    plan = random_plan(name, "keypad", dice, preset, extras=False)
    plan = replace(
        plan, setup=replace(plan.setup, options=replace(plan.setup.options, **BRIEF)), rematch=True
    )
    first, second = Players(seed, 1).play(plan), Players(seed, 2).play(redealt(plan, dice))
    heard = [game.heard_before_the_end() for game in (first, second)]
    return [lines[: min(map(len, heard))] for lines in heard]


BRIEF = {
    "reveal": "none",
    "discussion": 1,
    "speech": 1,
    "tie_speech": 1,
    "last_word": 1,
    "defence": 1,
    "meeting": 1,
    "window": 4,
}


@pytest.mark.parametrize(
    ("name", "preset"),
    [*product(["classic", "forest"], ["standard", "party"]), ("sport", "standard")],
)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_games_that_differ_only_in_hidden_roles_sound_the_same(name, preset, seed):
    first, second = two_games(name, seed, preset)
    assert first == second
    assert sum(isinstance(news, Said) and news.cue.startswith("wake.") for _, news, _ in first) > 0


def test_those_games_have_conditions_plots_surprises_and_sounds():
    heard = [each for seed in range(4) for each in two_games("classic", seed, "party")[0]]
    said = [news for _, news, _ in heard if isinstance(news, Said)]
    assert {"plot", "cast", "surprise"} <= {news.cue.partition(".")[0] for news in said}
    assert any(news.cue == "day.recall" and "number" in news.text.lower() for news in said)
    assert any(isinstance(part, BuiltInSound) for _, _, parts in heard for part in parts or ())


def test_that_comparison_notices_a_fact_that_knows_the_deal(monkeypatch):
    def nosy(plan, scene, player):
        return {**hindsight(plan, scene, player), **({"few_left": 1} if plan.deal[0] == "citizen" else {})}

    monkeypatch.setattr(shortening, "hindsight", nosy)
    assert any(first != second for first, second in (two_games("classic", seed) for seed in range(12)))


def test_that_comparison_notices_a_dead_role_whose_call_is_skipped(monkeypatch):
    honest = Keypad.ask

    def hasty(self, round_):
        if not self.dealer.actors(round_.calls[0], round_.night.alive):
            return {}
        return (yield from honest(self, round_))

    monkeypatch.setattr(Keypad, "ask", hasty)
    assert any(first != second for first, second in (two_games("classic", seed) for seed in range(12)))


@pytest.fixture(scope="module")
def a_game():
    plan = random_plan("sport", "keypad", random.Random(1))
    return replace(plan, setup=replace(plan.setup, options=replace(plan.setup.options, **BRIEF)))


def test_only_public_lines_reach_the_speaker_and_every_secret_is_wiped_before_the_next_line(a_game):
    table = Players(1, 1).play(a_game)
    assert len(table.spoken) == len(table.cues)
    showing = shown = False
    for news in table.of(Said, Wipe):
        assert not (showing and isinstance(news, Said) and news.to == "all")
        showing = isinstance(news, Said) and news.to != "all"
        shown |= showing
    assert shown


def test_every_line_of_a_night_is_synthesised_before_its_first_window(a_game):
    class Watchful(Players):
        waited_for = frozenset()
        late = None

        def prepare(self, lines, wait=False):
            if wait:
                self.waited_for, self.late = set(map(tuple, lines)), self.late or []

        def night_sound(self, on):
            self.waited_for = frozenset()

        def say(self, parts, interrupted=None, listening_for=None):
            if self.waited_for and tuple(parts) not in self.waited_for:
                self.late.append(parts)
            super().say(parts)

    assert Watchful(1, 1).play(a_game).late == []
