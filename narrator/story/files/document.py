"""A YAML file as a tree of text that remembers its lines. Nothing in it is ever run or converted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from narrator.story import limits, shipped
from narrator.story.files.cache import kept_between_runs
from narrator.story.files.decoding import decode
from narrator.story.files.problems import Problem
from narrator.story.files.quoting import Quoter
from narrator.story.text import CONTROL_CODE, quoted, tidy, without_invisibles

# Only its stream of events is used, which needs no recursion, so the fast parser is safe on any input.
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"This is nested too deeply: keep to {limits.NESTING} levels."
_ROW_TOO_LONG = f"This line is too long: keep it to {limits.ROW_LETTERS:,} letters."


@dataclass(frozen=True)
class Node:
    # A mapping's keys are in lower case.
    value: "str | list[Node] | dict[str, Node]"
    file: Path
    # For a mapping's value, the line of its key.
    line: int
    # The key that it stands under, to name it in messages.
    key: str = ""
    # Text in `[…]` or `{…}` without quotes, which a comma ends.
    is_bare: bool = False
    # Its key as it was written, if that has capitals.
    spelled: str = ""


def without_blanks(node: Node) -> Node:
    """Without the keys that have nothing after them or under them."""
    if not isinstance(node.value, dict):
        return node
    entries = {key: kept for key, value in node.value.items() if (kept := without_blanks(value)).value}
    return replace(node, value=entries)


class Document(NamedTuple):
    # None if the file can't be read at all.
    root: Node | None
    problems: tuple[Problem, ...]


class _Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


def read_document(path: Path) -> Document:
    return _read_shipped(path) if shipped.holds(path) else _read(path)


def _read(path: Path) -> Document:
    try:
        return _parsed(path, *_text_of(path))
    except _Unreadable as fault:
        return Document(None, (Problem(path, fault.line, fault.message),))


# A user's story is read several times in one start: to lend its voice, to be listed, to be played.
@lru_cache(maxsize=64)
def _parsed(path: Path, text: str, encoding: str) -> Document:
    builder = _Builder(path)
    try:
        root = builder.build(text, encoding)
    except _Unreadable as fault:
        # An earlier complaint about the same line says it better than the parser can.
        if not any(problem.is_error and problem.line == fault.line for problem in builder.problems):
            builder.problems.append(Problem(path, fault.line, fault.message))
        root = None
    return Document(root, (*builder.problems, *builder.warnings))


_read_shipped = kept_between_runs(_read)


def _text_of(path: Path) -> tuple[str, str]:
    try:
        if not path.is_file():
            raise _Unreadable(1, "This is not a file: give the name of a .yaml file.")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            raise _Unreadable(1, f"The file is too big: keep it under {limits.FILE_BYTES:,} bytes.")
        return decode(data)
    except OSError as fault:
        raise _Unreadable(1, f"The file can't be read ({fault.strerror}): check its permissions.") from None
    except ValueError:
        raise _Unreadable(1, "This is not a plain text file: save it as plain text, in UTF-8.") from None


class _Builder:
    def __init__(self, path: Path) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._path = path
        self._events: Iterator[yaml.Event] = iter(())
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0
        self._aliased = 0

    def complain(self, line: int, message: str) -> None:
        self.problems.append(Problem(self._path, line, message))
        if len(self.problems) >= limits.ERRORS:
            raise _Unreadable(line, message)

    def warn(self, line: int, message: str) -> None:
        if len(self.warnings) < limits.ERRORS:
            self.warnings.append(Problem(self._path, line, message, is_error=False))

    def build(self, text: str, encoding: str) -> Node:
        if not encoding.lower().startswith("utf") and not text.isascii():
            line, row = next((n, row) for n, row in enumerate(text.split("\n"), 1) if not row.isascii())
            read = f"so it was read as {encoding}, which makes this line {quoted(row.strip())}"
            cure = "if this or any other line is wrong, mend it and save the file as UTF-8."
            self.warn(line, f"The file is not Unicode, or only in part, {read}: {cure}")
        if code := CONTROL_CODE.search(text):
            raise _Unreadable(text.count("\n", 0, code.start()) + 1, _about_control_code(code[0]))
        for number, row in enumerate(text.split("\n"), 1):
            if len(row) > limits.ROW_LETTERS:
                raise _Unreadable(number, _ROW_TOO_LONG)
            if number > limits.ROWS:
                raise _Unreadable(number, f"The file is too long: keep it to {limits.ROWS:,} lines.")
        self._events = yaml.parse(
            Quoter(without_invisibles(text), self.complain, self.warn).run(), Loader=_PARSER
        )
        try:
            roots = [self._node(e, 0) for e in self._events if isinstance(e, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as fault:
            raise _explained(fault) from None
        except (yaml.YAMLError, ValueError, OverflowError):
            raise _Unreadable(1, "The file holds a character that is not text: save it as UTF-8.") from None
        roots = [root for root in roots if root.value]
        if len(roots) > 1:
            self.complain(roots[1].line, "A second document starts here: take out the --- above it.")
        return roots[0] if roots else Node({}, self._path, 1)

    def _node(self, event: Any, depth: int, key: str = "", key_line: int = 0) -> Node:
        line = event.start_mark.line + 1
        if depth > limits.NESTING:
            raise _Unreadable(line, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            aliased = self._alias(event.anchor or "", line)
            return replace(aliased, key=key, line=key_line or aliased.line)
        before = self._values
        self._values += 1
        if self._values > limits.VALUES:
            raise _Unreadable(line, f"The file holds too much: keep it to {limits.VALUES:,} values.")
        if event.tag:
            self.complain(line, 'A ! starts a YAML tag, which a story may not use: put the text in "quotes".')
        value: str | list[Node] | dict[str, Node]
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event.value, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._node(item, depth + 1, key) for item in self._inside()]
        else:
            value = self._mapping(depth + 1)
        node = Node(value, self._path, key_line or line, key, isinstance(value, str) and not event.style)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _text(self, text: str, line: int) -> str:
        if not text.isprintable():
            if code := CONTROL_CODE.search(text.replace("\r", "")):
                self.complain(line, _about_control_code(code[0]))
            text = CONTROL_CODE.sub(" ", text)
        return tidy(text)

    def _inside(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self._inside():
            key = self._node(event, depth)
            name = key.value.lower() if isinstance(key.value, str) else ""
            value = self._node(next(self._events), depth, name, key.line)
            if not name:
                self.complain(key.line, 'A name is missing before a colon: add it, or put text in "quotes".')
            elif name == "<<" and isinstance(value.value, dict):
                merged |= value.value
            elif name in entries:
                first = entries[name].line
                self.complain(key.line, f"{quoted(name)} is already on line {first}: join the two into one.")
            else:
                entries[name] = value if name == key.value else replace(value, spelled=str(key.value))
        return merged | entries

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            cure = 'if it is text, put it in "quotes".'
            raise _Unreadable(line, f"*{name} refers to no &{name} above it: {cure}")
        node, size = self._anchors[name]
        self._values += size
        self._aliased += size
        if self._aliased > limits.ALIASED_VALUES:
            cure = f"keep them to {limits.ALIASED_VALUES:,} values."
            raise _Unreadable(line, f"Aliases repeat too much: {cure}")
        return node


def _about_control_code(code: str) -> str:
    return f"This line holds the control code {quoted(code)}: take it out, or type the line afresh."


def _explained(fault: yaml.MarkedYAMLError) -> _Unreadable:
    context, mark = fault.context or "", fault.problem_mark
    if "nesting" in (fault.problem or ""):
        message = _TOO_DEEP
    elif "flow" in context:
        mark = fault.context_mark or mark
        message = 'The brackets here can\'t be read: put commas between items, and "quotes" round any text.'
    elif "quoted" in context:
        message = "A \\ or a quote is out of place here: take out the \\, or the quotes round the text."
    elif "block" in context or "not allowed" in (fault.problem or ""):
        message = (
            "This line doesn't fit with those above: indent it like its neighbours, and check the colons."
        )
    else:
        message = 'This line can\'t be read: write it as `key: value`, with any odd signs in "quotes".'
    return _Unreadable(mark.line + 1 if mark else 1, message)
