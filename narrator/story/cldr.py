"""How a language counts and lists, from Unicode's CLDR.

The libraries are slow to load on a Pi, so each is imported when it is first needed.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale
    from unicode_rbnf import RbnfEngine

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
# Nothing in a game is counted further. Some languages have one more form for millions.
_HIGHEST_COUNT = 200
# Each changes before its own sound. "Hielo" starts with another, and 8 and 11 are "ocho" and "once".
_SPANISH_CONJUNCTIONS = (
    ("y", "e", "[ií]|h[ií](?![aeoáéó])|y[^aeiouáéíóú]"),
    ("o", "u", r"h?[oó]|8|11(?!\d)"),
)


@cache
def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code)


@cache
def _speller(code: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine

    # CLDR files the numbers of Norwegian Bokmål under Norwegian.
    code = "no" if code == "nb" else code
    return RbnfEngine.for_language(code) if code in RbnfEngine.get_supported_languages() else None


def is_known(code: str) -> bool:
    from babel.localedata import exists

    return bool(re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code)) and exists(code)


def own_name(code: str) -> str:
    return (_locale(code).language_name or code).capitalize()


def code_named(english_name: str) -> str | None:
    names = _locale("en").languages.items()
    return next((code for code, name in names if name.lower() == english_name.lower()), None)


@cache
def plural_examples(code: str) -> dict[str, int]:
    """A count for each form that a counted word has, in the order in which a choice lists them."""
    examples = {_locale(code).plural_form(count): count for count in (0, *range(_HIGHEST_COUNT, 0, -1))}
    return {category: examples[category] for category in _CATEGORIES if category in examples}


def plural_form(code: str, count: int, forms: int) -> int:
    """Which of a word's forms goes with `count`. Two forms do for any language, as "one" and "not one"."""
    categories, category = list(plural_examples(code)), _locale(code).plural_form(count)
    return (
        categories.index(category) if forms == len(categories) and category in categories else int(count != 1)
    )


def listed(code: str, items: Sequence[str], either: bool) -> str:
    if len(items) < 2:
        return "".join(items)
    from babel.lists import format_list

    start, last, end = format_list(items, "or" if either else "standard", _locale(code)).rpartition(
        items[-1] or "\0"
    )
    return leading_into(code, start, last) + last + end


def leading_into(code: str, text: str, word: str) -> str:
    """`text` as it stands before `word`. CLDR's lists leave this out: "Ana e Inés", "siete u ocho"."""
    for usual, changed, sound in _SPANISH_CONJUNCTIONS if code.partition("_")[0] == "es" else ():
        if re.match(sound, word, re.IGNORECASE):
            text = re.sub(rf"\b{usual} $", f"{changed} ", text)
            text = re.sub(rf"\b{usual.upper()} $", f"{changed.upper()} ", text)
    return text


@cache
def spelled(code: str, number: int) -> str | None:
    """With spaces for hyphens, as a recogniser's words are compared. None if CLDR has no words for it."""
    if speller := _speller(code):
        return re.sub("[-\u2010]", " ", speller.format_number(number).text.replace("\u00ad", ""))
    return None
