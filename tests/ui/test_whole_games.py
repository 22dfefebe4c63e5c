"""Whole keypad games through the real command. Only the sound is left out."""

import re
import subprocess
import sys
import time

import pytest
from rich.text import Text

from narrator.hosting.ports import Answered, Asked, Ended, Said, Status, Wipe
from narrator.script.steps import Signal
from narrator.ui.pipes.text_screen import TextScreen
from narrator.ui.terminal import lettering
from narrator.ui.terminal.layout import public_page
from narrator.ui.terminal.view import View
from tests.ui.stand_ins import NUM_LOCK, StandInPad
from tests.ui.tmux import ROOT, needs_tmux, terminal, until
from tests.ui.watched import watched

pytestmark = pytest.mark.slow

PLAY = ("play", "--secrets", "keypad", "--players", "Maria,Tom,Aisha,Ben,Yuki,Olga,Sam", "--timers", "0.01")
PLAY += ("--preset", "standard")
DEAL = "boss,mafia,commissioner,doctor,citizen,citizen,citizen"


class Table:
    """The commissioner tries to check herself, clears Olga, and then finds Tom. The town wins."""

    def __init__(self, roll_call=()):
        self.answers = {
            "roll.seat": list(roll_call),
            "mafia": ["5", "6"],
            "commissioner": ["3", "6", "2"],
            "doctor": ["4", "7"],
            "vote.nominate": ["0", "1", "2"],
            "vote.nominate_more": ["0", "0"],
            "vote.hands": ["4", "4"],
            "lobby.story": ["no"],
        }

    def answer(self, asked):
        if scripted := self.answers.get(asked.role if asked.cue == "night.choose" else asked.cue):
            return scripted.pop(0)
        if asked.choices == ("yes", "no"):
            return "yes" if asked.cue.startswith("confirm") else "no"
        assert len(asked.choices) == 1, asked
        return asked.choices[0]


def is_private(news):
    return isinstance(news, Said | Asked | Answered) and news.to != "all"


def words(text):
    return " ".join(text.split())


class PublicTranscript:
    """All that a typed game's terminal may hold, worked out from the public news alone."""

    def __init__(self, tmux):
        self._tmux, self._lines = tmux, []
        self._screen = TextScreen(self._lines.append, private=False, answers=False)
        self.show = self._screen.show

    def typed(self, line):
        self._lines.append(f"> {line}")

    def is_all_there_is(self):
        since_command = words(self._tmux.everything()).partition("--text ")[2]
        prompt = since_command.removeprefix(words(" ".join(self._lines))).strip()
        return re.fullmatch(r"(\d:\d\d )?>", prompt)


class PublicDisplay:
    """Likewise for the full display, which must also leave the scrollback and the shell's screen alone."""

    def __init__(self, tmux):
        self._tmux, self._view = tmux, View()

    def show(self, news):
        self._view = self._view.after(news)

    def typed(self, line):
        pass

    def is_all_there_is(self):
        page = words(" ".join(Text.from_ansi(row).plain for row in public_page(self._view, "", 0, 80, 24)))
        shell = words(self._tmux.everything()).removeprefix(page).strip()
        return shell.startswith("$ ") and shell.endswith(DEAL) and self._tmux.flag("history_size") == "0"


@needs_tmux
@pytest.mark.parametrize(
    ("flags", "model"), [(["--text"], PublicTranscript), ([], PublicDisplay)], ids=["typed", "display"]
)
def test_no_secret_is_on_the_screen_or_in_the_scrollback_while_eyes_are_open(tmp_path, flags, model):
    table, secrets, dark, secret_is_up, looks = Table(), [], False, False, 0
    with terminal() as tmux, watched(tmux.run, tmp_path, *PLAY, "--deal", DEAL, *flags) as game:
        public = model(tmux)
        for news in game:
            if is_private(news):
                secret_is_up = True
            else:
                public.show(news)
            match news:
                case Status():
                    dark = news.dark
                case Said(to=(_, *_)):
                    secrets.append(news.cue)
                    until(lambda: news.text[:40] in words(tmux.screen()), explain=tmux.screen)  # noqa: B023
                case Asked():
                    answer = table.answer(news)
                    if is_private(news):
                        tmux.type_with_num_lock_off(f"9.{answer}")
                        tmux.wait_for(lettering.large(answer)[0])
                    else:
                        tmux.type(answer)
                        public.typed(answer)
                    tmux.type("\r")
                    game.has_typed = True
                case Answered(to=(_, *_)):
                    tmux.type("8\r77")
                    game.has_typed = True
                case Wipe():
                    secret_is_up = False
                case Ended():
                    winner = news.winner
            if isinstance(news, Said | Status | Wipe) and not (dark and secret_is_up):
                looks += not dark
                until(public.is_all_there_is, explain=tmux.everything)
        until(lambda: tmux.screen().rstrip().endswith("$"), explain=tmux.screen)
        assert "┌" not in tmux.everything()
        assert tmux.flag("window_bell_flag") == "0"
    assert winner == "town"
    assert secrets.count("deal.role") == 7
    assert {"key.forbidden", "key.taken", "check.no", "check.yes"} <= set(secrets)
    assert looks > 40


def read_light(pad, since):
    """What a player would make of the light, once it has been dark for a while."""
    until(lambda: pad.glows(since) and not pad.lit and time.monotonic() - pad.switched[-1][0] > 0.8)
    glows = pad.glows(since)
    if len(glows) == 1:
        return Signal.YES if glows[0] > 1 else Signal.TAKEN
    return Signal.NO if len(glows) == 2 else Signal.FORBIDDEN


@pytest.mark.skipif(sys.platform != "linux", reason="pads and lights are read only on Linux")
def test_a_game_with_only_a_pad_and_its_light(tmp_path):
    # The first roll call has seat 1 twice, and so is redone.
    table, pad, processes, replies = Table(roll_call="11341234"), StandInPad(tmp_path, lit=True), [], []
    public_lines = []

    def start(*command):
        with (tmp_path / "log").open("w") as log:
            streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
            processes.append(subprocess.Popen(list(map(str, command)), cwd=ROOT, **streams))

    with watched(start, tmp_path, *PLAY) as game:
        seen, dark = 0, False
        for news in game:
            match news:
                case Asked():
                    answer = table.answer(news)
                    if is_private(news):
                        pad.press(NUM_LOCK)
                        pad.type(f"9\b{answer}\r")
                    else:
                        # In place of the table's voices.
                        processes[0].stdin.write(f"{answer}\n".encode())
                        processes[0].stdin.flush()
                    game.has_typed = True
                case Said(signal=Signal()):
                    assert dark
                    replies.append(read_light(pad, seen))
                    seen = len(pad.switched)
                case Said(to="all"):
                    public_lines.append(news)
                case Status():
                    dark = news.dark
                case Ended():
                    winner = news.winner
    processes[0].communicate(timeout=30)
    until(lambda: pad.lit)
    pad.pull_out()
    assert (processes[0].returncode, winner) == (0, "town")
    first_night, second_night = ["taken", "forbidden", "no", "taken"], ["taken", "yes", "taken"]
    assert replies == ["taken"] * 8 + first_night + second_night
    assert "roll.again" in [line.cue for line in public_lines]
    log = (tmp_path / "log").read_text().splitlines()
    assert [line for line in log if not line.startswith(("  (", "> "))] == [
        line.text for line in public_lines
    ]
    assert [line for line in log if line[2:].isdecimal()] == ["> 1", "> 4", "> 2", "> 4"]
