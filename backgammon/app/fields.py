"""Typed reading of JSON that cannot be trusted: the page's messages, saves and backups."""

import json
from collections.abc import Collection
from typing import TypeVar

from ..rules.dice import Dice, checked_dice
from ..rules.game import Side
from ..rules.moves import Move

Json = dict[str, object]
_Text = TypeVar("_Text", bound=str)

_LARGEST = 2**53  # JavaScript counts exactly up to here


class RefusalError(ValueError):
    """Something that cannot be done or read, in words that a player can be shown."""


class Field:
    """A JSON value and the way to it, so that a complaint can name the place."""

    __slots__ = ("path", "value")

    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path

    @classmethod
    def parse(cls, text: str, path: str) -> "Field":
        try:
            return cls(json.loads(text), path)
        except (ValueError, RecursionError):
            raise RefusalError(f"{path} is not valid JSON") from None

    def __getitem__(self, key: str) -> "Field":
        return Field(self._object().get(key), f"{self.path}.{key}")

    def __bool__(self) -> bool:
        """Whether the field is there at all."""
        return self.value is not None

    def entries(self) -> dict[str, "Field"]:
        return {key: self[key] for key in self._object()}

    def items(self, length: int | None = None) -> list["Field"]:
        if not isinstance(self.value, list) or length not in (None, len(self.value)):
            raise self.wrong("a list" if length is None else f"a list of {length}")
        return [Field(item, f"{self.path}[{i}]") for i, item in enumerate(self.value)]

    def whole(self, low: int = 0, high: int = _LARGEST) -> int:
        if type(self.value) is not int or not low <= self.value <= high:
            limits = f"from {low} to {high}" if high < _LARGEST else f"of {low} or more"
            raise self.wrong(f"a whole number {limits}")
        return self.value

    def number(self, low: float, high: float) -> float:
        value = self.value
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not low <= value <= high
        ):
            raise self.wrong(f"a number from {low} to {high}")
        return value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.wrong("true or false")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.wrong("text")
        return self.value

    def choice(self, options: Collection[_Text]) -> _Text:
        for option in options:
            if option == self.value:
                return option
        raise self.wrong(f"one of {', '.join(options)}")

    def side(self) -> Side:
        return self.choice(tuple(Side))

    def dice(self) -> Dice:
        try:
            return checked_dice(self.value)
        except ValueError:
            raise self.wrong("two dice from 1 to 6") from None

    def moves(self) -> tuple[Move, ...]:
        pairs = (item.items(2) for item in self.items())
        return tuple((origin.whole(1, 25), die.whole(1, 6)) for origin, die in pairs)

    def wrong(self, expected: str) -> RefusalError:
        return RefusalError(
            f"{self.path} must be {expected}" if self else f"{self.path} is missing"
        )

    def _object(self) -> Json:
        if not isinstance(self.value, dict):
            raise self.wrong("an object")
        return self.value
