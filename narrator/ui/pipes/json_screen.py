"""The game as JSON lines, for tests and other front ends."""

import json
import math
from dataclasses import replace

from narrator.hosting.ports import Answered, Asked, CaughtUp, Ended, News, Said, Saved, Serving, Waiting
from narrator.ui.output import Output

# JSON allows these raw, but some readers split lines at them and some terminals obey them.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}


class JsonScreen:
    def __init__(self, output: Output) -> None:
        self._output = output
        # An `answer` line tells a program that the answer is safe, so it waits until that is true.
        self._unsaved: list[Answered] = []

    def show(self, news: News) -> None:
        if isinstance(news, Answered) and not news.on_disk:
            self._unsaved.append(replace(news, on_disk=True))
        elif isinstance(news, CaughtUp | Saved) and self._unsaved:
            waiting, self._unsaved = self._unsaved, []
            for earlier in (*waiting, news):
                self.show(earlier)
        elif fields := _fields(news):
            self._output.write(json.dumps(fields, ensure_ascii=False).translate(_ESCAPES) + "\n")


def _fields(news: News) -> dict[str, object] | None:
    match news:
        case Said():
            return {"type": "say", "to": news.to, "cue": news.cue, "text": news.text}
        case Waiting():
            seconds = int(news.seconds) if news.seconds == math.floor(news.seconds) else news.seconds
            return {"type": "wait", "seconds": seconds}
        case Asked():
            details = {"role": news.role, "does": news.does, "seat": news.seat}
            given = {name: value for name, value in details.items() if value is not None}
            return {"type": "ask", "to": news.to, "cue": news.cue, **given, "choices": news.choices}
        case Answered():
            return {"type": "answer", "to": news.to, "value": news.value}
        case Serving():
            return {"type": "listening", "table": news.table, **({"join": news.join} if news.join else {})}
        case Ended():
            return {"type": "end", "winner": news.winner, "winners": news.winners}
        case Saved():
            return {"type": "saved"}
    return None
