"""Gives the terminal and the lights back when the program is stopped or suspended."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Protocol


class Borrowed(Protocol):
    def set_aside(self) -> AbstractContextManager[None]:
        """Leaves things as the shell expects them, for the length of the block."""


@contextmanager
def tidy_signals(borrowed: Sequence[Borrowed]) -> Iterator[None]:
    """Handles only the signals that would otherwise act with no tidying up."""
    handlers: dict[str, Callable[[int, object], None]] = {
        **dict.fromkeys(("SIGTERM", "SIGHUP", "SIGQUIT"), lambda *_: sys.exit(1)),
        "SIGTSTP": lambda number, _: _suspend(number, borrowed),
    }
    with ExitStack() as stack:
        for name, handler in (
            handlers.items() if threading.current_thread() is threading.main_thread() else ()
        ):
            # Windows has only the first.
            if (number := getattr(signal, name, None)) and signal.getsignal(number) is signal.SIG_DFL:
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _suspend(number: int, borrowed: Sequence[Borrowed]) -> None:
    with ExitStack() as stack:
        for thing in borrowed:
            stack.enter_context(thing.set_aside())
        handler = signal.signal(number, signal.SIG_DFL)
        try:
            signal.raise_signal(number)
        finally:
            signal.signal(number, handler)
