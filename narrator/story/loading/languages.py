"""Finds a language's folder, among the user's own and the shipped ones, and reads all its files as one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from narrator.story import cldr, limits, shipped
from narrator.story.files.cache import kept_between_runs
from narrator.story.files.document import Node, without_blanks
from narrator.story.files.folders import contents, inside, name_of, yaml_files
from narrator.story.files.problems import Problem, refuse_errors
from narrator.story.files.reader import Reader
from narrator.story.language import BASIC_NUMBERS, Language
from narrator.story.sentences import read_sentences
from narrator.story.text import quoted
from narrator.suggestions import suggest

ENGLISH = "en"
# It is read first, so that its forms are the ones that the narrator suggests.
MAIN_FILE = "language"
# What the narrator says, and the names that it uses.
LINE_KEYS = ("grammar", "words", "teams", "roles", "respell", "lines", "cast", "plots")
# Every entry that English has in these is needed.
NEEDED_TABLES = ("answers", "commands", "keywords", "questions")
# Released, and since dropped. A folder that has one still opens, and it counts for nothing.
_RETIRED = ("answers.saved", "answers.scared")
_NEEDED = ("seat", "wake_words", "deal_words", "omen_words")
_LISTS = ("wake_words", "lead_ins", "tails", "seat_words", "decoys", "deal_words", "omen_words", "endings")
_TABLES = (*NEEDED_TABLES, "synonyms", "stories", "spellings", "alike")
KEYS = ("name", "locale", "voice", "seat", "numbers", "parts", "sentences", *_LISTS, *_TABLES, *LINE_KEYS)


def language_folders(*own_folders: Path | None) -> dict[str, Path]:
    """By code. One in `languages`, in an earlier folder, hides a later one and a shipped one."""
    homes = [inside(folder, "languages") for folder in own_folders if folder]
    found: dict[str, Path] = {}
    for folder in (folder for home in (*homes, shipped.LANGUAGES) for folder in contents(home)):
        if not folder.is_symlink() and MAIN_FILE in yaml_files(folder, txt=True):
            found.setdefault(plain_code(name_of(folder)), folder)
    return found


def plain_code(text: str) -> str:
    """Without a region: pt-BR is pt."""
    return re.split("[-_]", text.strip().lower())[0]


def code_among(text: str, folders: Mapping[str, Path]) -> str | None:
    """A language may be given by its code, by its own name or by its English one."""
    if plain_code(text) in folders:
        return plain_code(text)
    own_names = {cldr.own_name(code).lower(): code for code in folders if cldr.is_known(code)}
    code = own_names.get(text.lower()) or cldr.code_named(text)
    return code if code in folders else None


@kept_between_runs
def load_language(code: str) -> Language:
    """A shipped one."""
    language, problems = _read_once(shipped.LANGUAGES / code, tuple(_files(shipped.LANGUAGES / code)), None)
    refuse_errors(problems)
    return language


def read_language(reader: Reader, node: Node, folder: Path) -> Language | None:
    """`node` is where a story names it."""
    code, files = plain_code(folder.name), tuple(_files(folder))
    if folder.parent == shipped.LANGUAGES:
        return load_language(code)
    if not cldr.is_known(code):
        reader.error(node, f"{quoted(code)} is no language's code: rename {folder}, as pl for Polish.")
    elif len(files) > limits.LANGUAGE_FILES:
        reader.error(node, f"{folder} holds too many files: keep it to {limits.LANGUAGE_FILES}.")
    elif link := next(filter(Path.is_symlink, files), None):
        reader.error(node, f"{link} is a link: put the file itself there.")
    else:
        versions = tuple((stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, files))
        language, problems = _read_once(folder, files, versions)
        reader.note(problems)
        return language
    return None


def _files(folder: Path) -> Iterable[Path]:
    files = yaml_files(folder, txt=True)
    return files.pop(MAIN_FILE), *files.values()


# What is worked out from a language is kept by its identity, so the same files must give the same object.
@lru_cache(maxsize=32)
def _read_once(folder: Path, files: tuple[Path, ...], _versions: object) -> tuple[Language, list[Problem]]:
    reader, code = Reader(), plain_code(folder.name)
    roots = [without_blanks(root) for root in map(reader.open, files) if root]
    every = _Files(reader, [reader.fields(root, KEYS) for root in roots])
    is_shipped = folder.parent == shipped.LANGUAGES
    locale = reader.text(every.first("locale")).replace("-", "_") or code
    if (node := every.first("locale")) and not is_shipped and not cldr.is_known(locale):
        reader.error(node, f"There is no locale {quoted(locale)}: write it like pt_PT, or take it out.")
        locale = code
    lists_and_tables: dict[str, Any] = {key: every.words(key) for key in _LISTS}
    lists_and_tables |= {key: every.table(key) for key in _TABLES}
    language = Language(
        code=code,
        name=reader.text(every.first("name")) or cldr.own_name(code),
        locale=locale,
        folder=folder,
        voice=every.first("voice"),
        seat=reader.text(every.first("seat")),
        written_numbers=every.numbers(),
        sentences=read_sentences(reader, every.nodes("sentences"), every.nodes("parts")),
        line_files=tuple(yaml_files(shipped.BASE / code).values()) if is_shipped else files,
        lacking=frozenset(),
        **lists_and_tables,
    )
    if not (is_shipped and code == ENGLISH):
        english = load_language(ENGLISH)
        _check(reader, every, language, english)
        language = _with_english_for_the_rest(language, english, is_shipped)
    return language, reader.problems


class _Files:
    """The files of a language, with their lists and tables joined."""

    def __init__(self, reader: Reader, files: list[dict[str, Node]]) -> None:
        self._reader, self._files = reader, files

    def nodes(self, key: str) -> list[Node]:
        return [file[key] for file in self._files if key in file]

    def first(self, key: str) -> Node | None:
        return next(iter(self.nodes(key)), None)

    def entries(self, key: str) -> list[tuple[str, Node]]:
        return [entry for node in self.nodes(key) for entry in self._reader.mapping(node).items()]

    def words(self, key: str) -> tuple[str, ...]:
        return tuple(word for node in self.nodes(key) for word in self._reader.texts(node))

    def table(self, key: str) -> dict[str, tuple[str, ...]]:
        joined: dict[str, tuple[str, ...]] = {}
        for name, node in self.entries(key):
            joined[name] = tuple(dict.fromkeys(joined.get(name, ()) + self._reader.texts(node)))
        return {name: forms for name, forms in joined.items() if forms}

    def numbers(self) -> dict[int, tuple[str, ...]]:
        is_number = re.compile("[0-9]{1,4}").fullmatch
        for name, node in self.entries("numbers"):
            if not is_number(name):
                self._reader.error(node, f"{quoted(name)} is no number: write it like `2: two, both`.")
        return {int(name): forms for name, forms in self.table("numbers").items() if is_number(name)}


def _check(reader: Reader, every: _Files, language: Language, english: Language) -> None:
    for table in NEEDED_TABLES:
        known = getattr(english, table)
        for name, node in every.entries(table):
            if name not in known and f"{table}.{name}" not in _RETIRED:
                reader.error(node, f"There is no {quoted(name)} among the {table}: {suggest(name, known)}")
    if (seat := every.first("seat")) and language.seat and "{number}" not in language.seat:
        reader.error(seat, "`seat` doesn't say which: put {number} in it.")
    for key in ("deal_words", "omen_words"):
        words, wanted = getattr(language, key), len(getattr(english, key))
        if (given := every.first(key)) and not len(words) == len({word.lower() for word in words}) == wanted:
            reader.error(given, f"`{key}` needs {wanted} different words: put commas between them.")
    yes, no = ({form.lower() for form in language.answers.get(word, ())} for word in ("yes", "no"))
    for word in yes & no:
        reader.error(dict(every.entries("answers"))["no"], f"{quoted(word)} also means yes: take one out.")


def _with_english_for_the_rest(language: Language, english: Language, is_shipped: bool) -> Language:
    filled: dict[str, Any] = {key: getattr(english, key) for key in _NEEDED if not getattr(language, key)}
    lacking = set(filled)
    for table in NEEDED_TABLES:
        own = getattr(language, table)
        filled[table] = {name: own.get(name, forms) for name, forms in getattr(english, table).items()}
        lacking |= {f"{table}.{name}" for name in filled[table] if name not in own}
    if not is_shipped and not cldr.spelled(language.code, 1):
        lacking |= {f"numbers.{number}" for number in BASIC_NUMBERS if number not in language.written_numbers}
    return replace(language, lacking=frozenset(lacking), **filled)
