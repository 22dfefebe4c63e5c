"""Standard output, kept for the game alone."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from narrator.story.text import CONTROL_CODE

STDIN, STDOUT, STDERR = 0, 1, 2
_MOST_HELD_BYTES = 16384


def one_line(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return CONTROL_CODE.sub("", " ".join(text.split()))


def is_terminal(descriptor: int) -> bool:
    if sys.platform == "win32":
        import msvcrt

        # There `isatty` is true of NUL too.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return os.isatty(descriptor)


def fill_closed_streams() -> None:
    """Otherwise the next file opened, such as the saved game, would be taken for that stream."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= STDERR:
        pass
    os.close(descriptor)


class Output:
    """Writes at once, with no buffer. A reader that has gone sets `broken` and raises nothing."""

    def __init__(self, descriptor: int, encoding: str = "utf-8") -> None:
        # Unlike `os.write`, this speaks Unicode to a Windows console.
        self._file = open(descriptor, "wb", buffering=0, closefd=False)  # noqa: SIM115
        self._encoding = encoding
        self.descriptor = descriptor
        self.broken = False

    def write(self, text: str) -> None:
        data = text.encode(self._encoding, errors="replace")
        try:
            while data:
                written = self._file.write(data)
                if not written:  # Whoever shares the descriptor has made it non-blocking.
                    time.sleep(0.01)
                data = data[written or 0 :]
        except OSError:
            self.broken = True


@contextmanager
def diverted(descriptor: int, to: int) -> Iterator[int]:
    """Sends what is written to `descriptor` elsewhere. Gives a descriptor for where it used to go."""
    _flush()
    original = os.dup(descriptor)
    os.dup2(to, descriptor)
    try:
        yield original
    finally:
        _flush()
        os.dup2(original, descriptor)
        os.close(original)


@contextmanager
def held_back() -> Iterator[None]:
    """Keeps warnings and libraries' chatter off a full-screen page, and prints them when it has gone."""
    held = bytearray()
    reader, writer = os.pipe()

    def hold() -> None:
        while chunk := os.read(reader, _MOST_HELD_BYTES):
            held[:] = (held + chunk)[-_MOST_HELD_BYTES:]
        os.close(reader)

    thread = threading.Thread(target=hold, name="held-back errors", daemon=True)
    thread.start()
    try:
        with diverted(STDERR, to=writer), diverted(STDOUT, to=writer):
            yield
    finally:
        os.close(writer)
        # A child process may still have the pipe open.
        thread.join(0.3)
        Output(STDERR).write(held.decode(errors="replace"))


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, OSError, ValueError):
            stream.flush()
    if sys.platform != "win32":
        # What a C library has printed waits in the C buffer, and would come out among our lines at exit.
        ctypes.CDLL(None).fflush(None)
