"""What each side is called, and the grammar that follows from it."""

from typing import NamedTuple

from ...rules.game import Side
from ..history import PastGame
from ..state import Review, State


class Names(NamedTuple):
    computer: Side | None
    white: str = ""
    black: str = ""

    def is_you(self, side: Side) -> bool:
        return side.other is self.computer

    def of(self, side: Side) -> str:
        if self.computer:
            return "You" if self.is_you(side) else "Computer"
        return (self.white if side is Side.WHITE else self.black) or side.title()

    def possessive(self, side: Side) -> str:
        return "Your" if self.is_you(side) else f"{self.of(side)}’s"

    def does(self, side: Side, verb: str) -> str:
        """For example "You win" or "Computer wins"."""
        return f"{self.of(side)} {verb}{'' if self.is_you(side) else 's'}"


def names_in(past: PastGame) -> Names:
    return Names(past.computer, *past.names)


def names_at(state: State) -> Names:
    """The names at the table that is on the board."""
    if isinstance(state.aside, Review):
        return names_in(state.aside.past)
    if state.aside:
        return Names(state.table.computer)
    return Names(state.table.computer, state.settings.white_name, state.settings.black_name)
