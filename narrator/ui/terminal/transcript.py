"""A typed game on a terminal: public lines scroll by, and private ones come on a page of their own."""

from rich.text import Text

from narrator.hosting.ports import Answered, Asked, News, Said, Serving
from narrator.ui import wording
from narrator.ui.keyboard import Echo, LineKeyboard
from narrator.ui.output import Output
from narrator.ui.pipes.text_screen import TextScreen
from narrator.ui.terminal import styles
from narrator.ui.terminal.page import Page
from narrator.ui.terminal.qr_code import qr_code
from narrator.ui.terminal.secret_card import secret_card
from narrator.ui.terminal.view import View

_ERASE_ROW = "\r\x1b[2K"


class Transcript:
    def __init__(
        self, page: Page, output: Output, keyboard: LineKeyboard, *, private: bool, typed: bool
    ) -> None:
        self._page, self._output, self._keyboard = page, output, keyboard
        self._private = private
        # A typed answer is on the screen already.
        self._public = TextScreen(self._add_line, private=False, answers=not typed)
        self._view = View()
        self._unprinted: list[str] = []
        self._prompt = ""
        self._closed = False
        keyboard.on_edit, keyboard.on_enter = self._draw, self._entered

    def show(self, news: News) -> None:
        if isinstance(news, Said | Asked | Answered) and news.to != "all" and not self._private:
            return
        with self._page.lock:
            self._view = self._view.after(news)
            if isinstance(news, Serving) and news.join:
                code = qr_code(news.join)
                self._unprinted += styles.printed(code, code[0].cell_len, styles.DAY)
            self._public.show(news)
            self._draw()

    def close(self) -> None:
        with self._page.lock:
            self._closed = True
            self._print(prompt="")

    def _add_line(self, line: str) -> None:
        self._unprinted += [
            row.plain.rstrip() for row in styles.wrapped(Text(line), self._page.size()[0] - 1)
        ]

    def _entered(self, line: str, echo: Echo) -> None:
        if echo is Echo.PUBLIC:
            with self._page.lock:
                self._add_line(f"> {line}")

    def _draw(self) -> None:
        with self._page.lock:
            if self._closed:
                return
            view, (width, height) = self._view, self._page.size()
            if view.secret:
                self._page.draw(
                    secret_card(view, view.secret, self._keyboard.draft(Echo.PRIVATE), width, height)
                )
                return
            clock = "" if view.seconds is None else wording.clock(view.seconds) + " "
            prompt = f"{view.labels.paused} > " if view.paused else f"{clock}> "
            self._print(prompt + styles.tail(self._keyboard.draft(Echo.PUBLIC), width - len(prompt) - 1))

    def _print(self, prompt: str) -> None:
        self._page.close()
        lines, self._unprinted = self._unprinted, []
        if lines or prompt != self._prompt:
            self._output.write(_ERASE_ROW + "".join(line + "\n" for line in lines) + prompt)
            self._prompt = prompt
