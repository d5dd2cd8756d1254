"""What adds up from game to game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..rules.dice import Dice, moves_of
from ..rules.game import Result, Side
from .table import Table

MODES = ("computer", "two")


def mode_of(table: Table) -> str:
    return "computer" if table.computer else "two"


def computer_in(mode: str) -> Side | None:
    return Side.BLACK if mode == "computer" else None


class Tally(NamedTuple):
    """One side's rolls."""

    rolls: int = 0
    pips: int = 0
    doubles: int = 0

    def plus(self, dice: Dice) -> "Tally":
        is_double = dice[0] == dice[1]
        return Tally(self.rolls + 1, self.pips + sum(moves_of(dice)), self.doubles + is_double)


@dataclass(frozen=True)
class Scores:
    mode: str = "computer"
    white: int = 0  # the session score
    black: int = 0
    total: int = 0  # every point won against the computer
    levels: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # wins and losses
    tallies: Mapping[tuple[str, Side], Tally] = field(default_factory=dict)  # by mode and side

    def of(self, side: Side) -> int:
        return self.white if side is Side.WHITE else self.black

    def in_mode(self, mode: str) -> "Scores":
        """A change of mode starts a new session."""
        return self if mode == self.mode else replace(self, mode=mode, white=0, black=0)

    def with_result(self, table: Table, result: Result) -> "Scores":
        won = result.winner is Side.WHITE
        white, black = (result.points, 0) if won else (0, result.points)
        scores = replace(self, white=self.white + white, black=self.black + black)
        if not table.computer:
            return scores
        wins, losses = self.levels.get(table.level, (0, 0))
        record = (wins + 1, losses) if won else (wins, losses + 1)
        return replace(
            scores, total=self.total + white, levels={**self.levels, table.level: record}
        )

    def with_roll(self, table: Table) -> "Scores":
        """With the roll that has just been made at this table."""
        # Real dice are not ours to vouch for, and the opening throw can never be a double.
        if not (table.seed and table.dice and table.turn):
            return self
        key = (mode_of(table), table.game.side)
        tally = self.tallies.get(key, Tally()).plus(table.dice)
        return replace(self, tallies={**self.tallies, key: tally})
