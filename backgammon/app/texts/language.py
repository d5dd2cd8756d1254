"""The language that the texts are in. The page sends it, and English needs none."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypedDict


class NumberStyle(TypedDict):
    """From the browser's Intl. In each pattern, {} stands for the number."""

    digits: str
    decimal: str
    plus: str
    minus: str
    percent: str


Catalogue = Callable[[str], str | None]
"""Gives an English message's translation, with ASCII's unit separator between its plural forms.

The page's catalogue stays in JavaScript, since copying it all in would hold up the first turn.
"""


class Conventions(TypedDict):
    forms: str  # A digit for the plural form of each count below 200. Rules repeat after 100.
    numbers: NumberStyle
    isRightToLeft: bool


class Language(NamedTuple):
    forms_of: Callable[[str], Sequence[str]]  # Empty for a message that is not translated.
    form_for: Callable[[int], int]
    numbers: NumberStyle
    symbols: Mapping[int, str]  # for str.translate
    is_right_to_left: bool


_ENGLISH = Language(
    forms_of=lambda _english: (),
    form_for=lambda count: int(count != 1),
    numbers=NumberStyle(digits="0123456789", decimal=".", plus="+{}", minus="−{}", percent="{}%"),
    symbols={},
    is_right_to_left=False,
)
_current = _ENGLISH


def current() -> Language:
    return _current


def speak(given: Conventions | None, catalogue: Catalogue | None = None) -> None:
    global _current  # noqa: PLW0603 (as in gettext: every text would otherwise have to be passed it)
    if given is None or catalogue is None:
        _current = _ENGLISH
        return
    numbers, forms = given["numbers"], given["forms"]
    symbols = dict(zip(b".0123456789", [numbers["decimal"], *numbers["digits"]], strict=False))

    @cache
    def forms_of(english: str) -> Sequence[str]:
        translation = catalogue(english)
        return translation.split("\x1f") if translation else ()

    def form_for(count: int) -> int:
        return int(forms[count if count < 100 else 100 + count % 100])

    _current = Language(forms_of, form_for, numbers, symbols, given["isRightToLeft"])
