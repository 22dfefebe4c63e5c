"""Chooses the screen, the keyboards and the light for a game."""

import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass

from narrator.errors import BadInput
from narrator.hosting.ports import Ended, EndOfInput, News, Saved, Screen
from narrator.ui.keyboard import LineKeyboard
from narrator.ui.output import (
    STDERR,
    STDIN,
    STDOUT,
    Output,
    diverted,
    fill_closed_streams,
    is_terminal,
)
from narrator.ui.pads import leds
from narrator.ui.pads.lights import Blinker, Lamp, open_blinker
from narrator.ui.pads.number_pads import Pads, Surroundings, open_pads
from narrator.ui.pipes.json_screen import JsonScreen
from narrator.ui.pipes.piped_input import feed_from_pipe
from narrator.ui.pipes.text_screen import TextScreen
from narrator.ui.terminal.page import Page
from narrator.ui.terminal.signals import Borrowed, tidy_signals
from narrator.ui.terminal.terminal_keys import reading_keys
from narrator.ui.terminal.typing_echo import EchoGuard, echo_public_typing

NUM_LOCK = "numlock"


@dataclass(frozen=True)
class Console:
    screen: Screen
    keyboard: LineKeyboard
    has_screen: bool
    # Answers come from a pipe, so timers take no time.
    scripted: bool
    # These two change as a number pad comes and goes.
    has_keys: Callable[[], bool]
    has_light: Callable[[], bool]


@contextmanager
def open_console(
    *, text: bool, json: bool, screen: bool | None = None, pad: bool = False, light: str | None = None
) -> Iterator[Console]:
    """`screen=None` goes by standard output. `pad` also reads USB number pads directly.

    `light` is "numlock" or an LED's name. With None, a table that has no screen gets the best that is there.
    Inside the block, whatever else is printed goes to standard error.
    """
    fill_closed_streams()
    has_screen = (text or json or is_terminal(STDOUT)) if screen is None else screen
    typed = is_terminal(STDIN)
    keyboard = LineKeyboard(can_end=text)
    borrowed: list[Borrowed] = []
    with ExitStack() as stack:
        stack.enter_context(tidy_signals(borrowed))
        pads, blinker = _devices(stack, keyboard if pad else None, light, wants_light=not has_screen)
        stdin_has_keys = _standard_input(stack, keyboard, borrowed)
        output = _standard_output(stack, json=json)
        screens: list[Screen] = [EchoGuard(keyboard), *([blinker] if blinker else [])]
        if not json and is_terminal(output.descriptor):
            borrowed.append(page := Page(output))
            screens.append(_terminal_screen(stack, page, output, keyboard, text=text, has_screen=has_screen))
        else:
            screens.append(_piped_screen(output, json=json, private=has_screen))
            if typed and is_terminal(STDERR):
                echo_public_typing(keyboard, Output(STDERR))
        yield Console(
            # A voice game outlives its log.
            screen=Screens(screens, vital=output if text or json else None),
            keyboard=keyboard,
            has_screen=has_screen,
            scripted=text and not typed,
            has_keys=lambda: text or stdin_has_keys() or bool(pads and pads.has_keys),
            has_light=lambda: bool(blinker and blinker.has_light),
        )


class Screens:
    """Shows news on each screen in turn, and ends the game, once, if the reader of `vital` has gone."""

    def __init__(self, screens: Sequence[Screen], vital: Output | None = None) -> None:
        self._screens, self._vital = screens, vital

    def show(self, news: News) -> None:
        for screen in self._screens:
            screen.show(news)
        if self._vital and self._vital.broken and not isinstance(news, Ended | Saved):
            self._vital = None
            raise EndOfInput


def _standard_input(stack: ExitStack, keyboard: LineKeyboard, borrowed: list[Borrowed]) -> Callable[[], bool]:
    """Starts reading. The result tells whether a line may yet come."""
    if is_terminal(STDIN):
        borrowed.append(stack.enter_context(reading_keys(STDIN, keyboard)))
        return lambda: True
    is_null = stat.S_ISCHR(os.fstat(STDIN).st_mode)
    reader = feed_from_pipe(STDIN, keyboard)
    return lambda: not is_null and (reader.is_alive() or keyboard.has_line())


def _standard_output(stack: ExitStack, *, json: bool) -> Output:
    descriptor = stack.enter_context(diverted(STDOUT, to=STDERR))
    local = os.device_encoding(descriptor) if sys.platform != "win32" and not json else None
    return Output(descriptor, local or "utf-8")


def _piped_screen(output: Output, *, json: bool, private: bool) -> Screen:
    if json:
        return JsonScreen(output)
    return TextScreen(lambda line: output.write(line + "\n"), private=private)


def _terminal_screen(
    stack: ExitStack, page: Page, output: Output, keyboard: LineKeyboard, *, text: bool, has_screen: bool
) -> Screen:
    # Imported late: a game through a pipe shouldn't wait for rich.
    from narrator.ui.terminal.display import open_display
    from narrator.ui.terminal.transcript import Transcript

    if has_screen and not text and os.environ.get("TERM") != "dumb":
        return stack.enter_context(open_display(page, output, keyboard))
    typed = text and is_terminal(STDIN)
    return stack.enter_context(closing(Transcript(page, output, keyboard, private=has_screen, typed=typed)))


def _devices(
    stack: ExitStack, keyboard: LineKeyboard | None, light: str | None, *, wants_light: bool
) -> tuple[Pads | None, Blinker | None]:
    if sys.platform != "linux":
        if light is not None:
            raise BadInput("Lights work only on Linux: leave the light out, and play with a screen.")
        return None, None
    chooses = light is None and wants_light
    led = leds.pi_led() if chooses else None
    if light is not None and light != NUM_LOCK:
        led = leds.named_led(light)
    pad_light = light == NUM_LOCK or (chooses and keyboard is not None)
    pads = None
    lamps: list[Lamp] = []
    if keyboard or pad_light:
        surroundings = Surroundings.here(reading_terminal=is_terminal(STDIN))
        pads = stack.enter_context(open_pads(keyboard, surroundings, for_light=pad_light))
        lamps += [pads] if pad_light else []
    if led:
        lamps.append(stack.enter_context(closing(led)))
    return pads, stack.enter_context(open_blinker(lamps)) if lamps else None
