"""Puts quotes round what people write, so that YAML reads it as written. Line numbers are kept.

Left to itself, YAML makes a mapping of `- Night falls: sleep`, cuts `- Cabin #1` short and
chokes on `- {player} is out`. None of our files has a list of mappings, so all of these are text.
"""

import json
import re
from collections.abc import Callable
from typing import TypeAlias

from narrator.story.text import quoted

Complain: TypeAlias = Callable[[int, str], None]

_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'"""
_CURLY = r"[“„«][^“”„«»]*[”“»]|‘[^‘]*’"
# What word processors put before a list's items. The last three are Word's, from its symbol fonts.
_BULLET = "[•●○◦▪▫■□‣⁃∙·►▸➢➤→✓✔❖◆\uf0b7\uf0a7\uf0d8]"
_ITEM = re.compile(rf"(?:-(?!--)|[–—−]|{_BULLET}|[*+o](?= )) *")
_NUMBERED_ITEM = re.compile(r"(?:\(?\d{1,2}[.)](?!\d)|\(?[a-z]\)|[a-z]\.(?= )) *")
_KEY = re.compile(rf"""({_QUOTED}|{_CURLY}|[^\s\[{{"'#:][^:#]*+) *: *""")
_WHOLLY_QUOTED = re.compile(rf"(?:{_QUOTED})(?: +#.*)?")
_WHOLLY_CURLY = re.compile(rf"({_CURLY})(?: +#.*)?")
_CURLY_IN_BRACKETS = re.compile(rf"(?<=[\[{{,:])( *)({_CURLY})(?= *[\]}},:])")
_IN_BRACKETS = re.compile(rf"(?:^|(?<=[\[{{,:])) *(?:{_QUOTED})|(?:^| )#.*|[\[\]{{}}]")
_ANCHOR = re.compile(r"&([\w-]+)(?: +|$)")
_DOCUMENT_MARK = re.compile(r"(?:---|\.\.\.)(?: |$)|%YAML")
_CUE_IN_NOTE = re.compile(r" *+#+ ?(\w+\.[\w.]+):")
_ALIAS = re.compile(r"\*[\w-]+(?: +#.*)?")
_BLOCK = re.compile(r"[|>][+\-\d]{0,2}(?: +#.*)?")
_LIST_OF_LINES = re.compile(
    r"\[(?! *(?:pause|sound|recording|voice)\b)[^\]]*+\]?(?: +#.*)?|\[ *[\"'“].*", re.IGNORECASE
)
# Among plots and parts, brackets may also hold a list or `key: value` pairs.
_STARTS_A_SENTENCE = re.compile(r"\{[^:{}]+[{}]|\[[^\[\]]*\] *[^\s#,\]\"'”]|\[ *(?:pause|sound)\b[^,]*$")
_ANOTHER_ENTRY = re.compile(rf"- |{_BULLET}|[a-z0-9_.]+:(?: |$)|\w+\.[\w.]+:")
_NOTE = re.compile(r"#(?!\d)")
# A note that could be the end of a name: `Room #B`, `cabin  # 3`.
_LABEL = re.compile(r"#(?:[^\s#]+| \d+\w?| \w\d*)")
_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}\b", re.IGNORECASE)
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
# The top-level keys under which a value is a sentence, where a # may well be meant.
_SENTENCES = ("lines", "title")
_NUMBERED = ("lines", "plots")
_NAMES = ("words", "roles", "teams", "respell")
# YAML reads a JSON string as it stands.
_in_quotes = json.JSONEncoder(ensure_ascii=False).encode


def _with_plain_spaces(text: str, complain: Complain) -> list[str]:
    rows = [row.rstrip() for row in _SPACES.sub(" ", text).split("\n")]
    # A story copied from a web page or a chat may bring the ``` marks round it along.
    rows = ["" if row.startswith("```") else row for row in rows]
    return _without_tabs(rows, complain) if "\t" in text else rows


def _without_tabs(rows: list[str], complain: Complain) -> list[str]:
    margins = {n: row[: _margin(row)] for n, row in enumerate(rows, 1) if not _is_blank(row)}
    step = min((margin for margin in margins.values() if margin and "\t" not in margin), default="")
    for number, margin in margins.items():
        if step and "\t" in margin:
            complain(number, "This line is indented with a tab and others with spaces: use spaces here.")
    tab = step[:8] or "  "
    return [row[: _margin(row)].replace("\t", tab) + row.lstrip().replace("\t", " ") for row in rows]


def _margin(row: str) -> int:
    return len(row) - len(row.lstrip())


def _is_blank(row: str) -> bool:
    return row.lstrip()[:1] in ("", "#")


class Quoter:
    def __init__(self, text: str, complain: Complain, warn: Complain) -> None:
        self._rows = _with_plain_spaces(text, complain)
        self._complain = complain
        self._warn = warn
        self._at = 0
        self._aliases = set(re.findall(r"\*([\w-]+)", text))
        self._above = ""
        self._cue_in_note: str | None = None
        self._section = ""
        self._section_margin: int | None = None

    def run(self) -> str:
        while self._at < len(self._rows):
            row = self._rows[self._at]
            if cue := _CUE_IN_NOTE.fullmatch(row):
                self._cue_in_note = cue[1]
            elif not _is_blank(row) and not _DOCUMENT_MARK.match(row):
                self._entry(row)
                self._above, self._cue_in_note = row, None
            self._at += 1
        return "\n".join(self._rows) + "\n"

    def _entry(self, row: str) -> None:
        margin = _margin(row)
        head, value = row[:margin], row[margin:]
        follows_key = self._above.endswith(":") and _margin(self._above) < margin
        under_cue = follows_key and self._section == "lines" and _margin(self._above) != self._section_margin
        is_top = self._section_margin is None or margin <= self._section_margin
        item = _ITEM.match(value) or (_NUMBERED_ITEM.match(value) if self._section in _NUMBERED else None)
        # "o" is Word's second bullet, but a word too, so it counts only where a cue's variants are.
        if item and (value[0] != "o" or self._section == "lines"):
            head, value, is_top = f"{head}- ", value[item.end() :], False
            if self._cue_in_note and self._section == "lines":
                cure = f"take the # from in front of {self._cue_in_note} too."
                self._complain(self._at + 1, f"The cue above this line is still a note: {cure}")
                self._rows[self._at] = ""
                return
        elif not under_cue and (key := _KEY.match(value)):
            name = _in_quotes(key[1][1:-1]) if _WHOLLY_CURLY.fullmatch(key[1]) else key[1].rstrip()
            head, value = f"{head}{name}: ", value[key.end() :]
            if is_top:
                self._section, self._section_margin = name.strip("\"'").lower(), margin
        elif follows_key:
            margin -= 1
        elif self._section or not value.startswith(("[", "{")):
            cure = "add the colon, or start it with `- `, or with `# ` if it is a note."
            self._complain(self._at + 1, f"This line is neither `key: value` nor part of a list: {cure}")
            self._rows[self._at] = ""
            return
        is_sentence = self._section == "title" or (self._section == "lines" and not is_top)
        anchor = _ANCHOR.match(value)
        if anchor and (anchor[1] in self._aliases or not is_sentence or anchor[0] == value):
            head, value = f"{head}&{anchor[1]} ", value[anchor.end() :]
        self._rows[self._at] = head + value
        if is_sentence:
            in_brackets = not item and bool(_LIST_OF_LINES.fullmatch(value))
        else:
            is_text = self._section in ("plots", "cast") and _STARTS_A_SENTENCE.match(value)
            in_brackets = value.startswith(("[", "{")) and not is_text
        if is_sentence and not item and not in_brackets:
            self._warn_of_unmarked_list(value, margin, under_cue)
        self._value(head, value, margin, in_brackets)

    def _warn_of_unmarked_list(self, value: str, margin: int, under_cue: bool) -> None:
        """Rows without `- ` are one wrapped line. If each reads like a sentence, variants may be meant."""
        below = self._rows_under(margin)
        if not below or not value or _BLOCK.fullmatch(value) or (value[0] in "\"'#" and not under_cue):
            return
        second = self._rows[below[0]].strip()
        if (
            not second[0].islower()
            and not _ANOTHER_ENTRY.match(second)
            and (under_cue or value[-1] in ".!?]")
        ):
            cure = "start each with `- ` if they are variants, or write them on one row."
            self._warn(below[0] + 1, f"This row is joined to the one above, as one line: {cure}")

    def _value(self, head: str, value: str, margin: int, in_brackets: bool) -> None:
        is_note = _NOTE.match(value) and not (self._section == "colours" and _COLOUR.match(value))
        if not value or is_note or _ALIAS.fullmatch(value):
            return
        if _BLOCK.fullmatch(value):
            self._at = max(self._rows_under(margin), default=self._at)
        elif in_brackets:
            self._brackets(len(head))
        else:
            first = self._at  # `_text` moves on past the rows that continue this one.
            self._rows[first] = head + self._text(value, margin)

    def _rows_under(self, margin: int) -> list[int]:
        under = []
        for index in range(self._at + 1, len(self._rows)):
            if not _is_blank(self._rows[index]):
                if _margin(self._rows[index]) <= margin:
                    break
                under.append(index)
        return under

    def _text(self, value: str, margin: int) -> str:
        pieces = {self._at: value}
        is_open_quote = value[0] in "\"'" and not re.match(_QUOTED, value)
        for index in self._rows_under(margin):
            piece = self._rows[index].strip()
            if _ANOTHER_ENTRY.match(piece) and not is_open_quote:
                cure = "line it up with its neighbours, and start a list on the line below its key."
                self._complain(index + 1, f"This line is indented as if it went on from the last: {cure}")
            else:
                pieces[index] = piece
            self._rows[index] = ""
            self._at = index
        whole = " ".join(pieces.values())
        if _WHOLLY_QUOTED.fullmatch(whole):
            return whole
        if curly := _WHOLLY_CURLY.fullmatch(whole):
            return _in_quotes(curly[1][1:-1])
        return _in_quotes(" ".join(self._without_note(piece, index + 1) for index, piece in pieces.items()))

    def _without_note(self, piece: str, number: int) -> str:
        if "#" not in piece:
            return piece
        is_sentence = self._section in _SENTENCES
        text = re.split(r"  #(?: |$)" if is_sentence else r" #(?!\d)", piece)[0].rstrip()
        note = piece[len(text) :].strip()
        if (is_sentence or self._section in _NAMES) and _LABEL.fullmatch(note) and not text.isdigit():
            cure = 'if it belongs to the text, put the whole text in "quotes".'
            self._warn(number, f"{quoted(note)} is taken for a note, which leaves {quoted(text)}: {cure}")
        if is_sentence and re.search(r" #(?!\d)", text):
            cure = 'move a note to a line of its own, or put the whole text in "quotes".'
            self._complain(number, f"What follows the # could be a note or words to say: {cure}")
        return text

    def _brackets(self, start: int) -> None:
        """Passes over `[…]` or `{…}`, which may run to several lines."""
        first, depth = self._at, 0
        for index in range(first, len(self._rows)):
            row = self._rows[index]
            rest = _CURLY_IN_BRACKETS.sub(lambda found: found[1] + _in_quotes(found[2][1:-1]), row[start:])
            self._rows[index] = row[:start] + rest
            for mark in _IN_BRACKETS.findall(rest):
                depth += (mark in ("[", "{")) - (mark in ("]", "}"))
                if depth > 0 and re.match(r" #\d", mark):
                    self._complain(index + 1, 'Inside brackets a # starts a note: put the text in "quotes".')
                    self._rows[index] = row[:start] + rest.replace(" #", " ")
                    self._at = index
                    return
            if depth <= 0:
                self._at = index
                return
            start = 0
        self._complain(first + 1, "A bracket on this line is never closed: add the missing ] or }.")
        self._at = len(self._rows)
