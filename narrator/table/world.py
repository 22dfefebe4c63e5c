"""The devices and settings that a game is played with."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from narrator.table.ports import Keyboard, Room, Screen
from narrator.table.settings import Settings


@dataclass(frozen=True)
class World:
    screen: Screen
    keyboard: Keyboard
    # None in a typed game.
    room: Room | None
    settings: Settings
    # Answers come from a pipe, so timers take no time and a question waits for its line.
    scripted: bool = False
    has_keys: Callable[[], bool] = lambda: True
    has_screen: bool = True
    # Never the wall clock, which jumps on a board with no battery.
    now: Callable[[], float] = time.monotonic
