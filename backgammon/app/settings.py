"""The player's choices. Every default gives the game as a first-time visitor gets it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..ai import LEVELS
from .fields import Field

TIPS = ("move", "done", "hit", "bear_off")
LONGEST_NAME = 20


class Settings(NamedTuple):
    level: str = "classic"
    real_dice: bool = False
    theme: str = "auto"
    home: str = "right"
    numbers: bool = True
    pace: str = "normal"
    sound: bool = False
    one_tap: bool = False
    auto_forced: bool = False
    auto_bear_off: bool = False
    shots: bool = False
    tutor: bool = False
    white_name: str = ""
    black_name: str = ""
    tips_seen: tuple[str, ...] = ()

    def changed(self, name: str, field: Field) -> "Settings":
        if name not in self._fields:
            raise field.wrong("a known setting")
        return self._replace(**{name: _READERS.get(name, Field.flag)(field)})

    def having_seen(self, tip: str) -> "Settings":
        return self if tip in self.tips_seen else self._replace(tips_seen=(*self.tips_seen, tip))


def read_name(field: Field) -> str:
    """A name on one line, without the control characters that a paste can bring."""
    joiners = "\u200c\u200d"  # not printable alone, but part of emoji and of some scripts
    shown = "".join(c if c.isprintable() or c in joiners else " " for c in field.text())
    return " ".join(shown.split())[:LONGEST_NAME].strip()


_READERS: dict[str, Callable[[Field], Any]] = {
    "level": lambda field: field.choice(LEVELS),
    "theme": lambda field: field.choice(("auto", "light", "dark")),
    "home": lambda field: field.choice(("right", "left")),
    "pace": lambda field: field.choice(("slow", "normal", "fast")),
    "white_name": read_name,
    "black_name": read_name,
    "tips_seen": lambda field: tuple(tip.choice(TIPS) for tip in field.items()),
}
