"""Chooses the screen, the keyboards and the light for a game."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from narrator.cli.console.json_screen import JsonScreen
from narrator.cli.console.keyboard import LineKeyboard
from narrator.cli.console.output import STDERR, STDIN, STDOUT, Output, diverted
from narrator.cli.console.piped import feed_from_pipe
from narrator.cli.console.plain import PlainScreen
from narrator.table.ports import Ended, EndOfInput, Keyboard, News, Saved, Screen


@dataclass(frozen=True)
class Console:
    screen: Screen
    keyboard: Keyboard
    has_screen: bool
    has_keys: bool
    has_light: bool
    scripted: bool


class _EndsWithItsReader:
    def __init__(self, screen: Screen, output: Output) -> None:
        self._screen, self._output = screen, output

    def show(self, news: News) -> None:
        was_broken = self._output.broken
        self._screen.show(news)
        if self._output.broken and not was_broken and not isinstance(news, Ended | Saved):
            raise EndOfInput


@contextmanager
def open_console(
    *, text: bool, json: bool, screen: bool | None = None, pad: bool = False, light: str | None = None
) -> Iterator[Console]:
    has_screen = (text or json or os.isatty(STDOUT)) if screen is None else screen
    keyboard = LineKeyboard(can_end=text)
    feed_from_pipe(STDIN, keyboard)
    with diverted(STDOUT, to=STDERR) as descriptor:
        output = Output(descriptor)
        plain = PlainScreen(lambda line: output.write(line + "\n"), private=has_screen)
        chosen = _EndsWithItsReader(JsonScreen(output) if json else plain, output)
        yield Console(chosen, keyboard, has_screen, True, False, text and not os.isatty(STDIN))
