"""The game that counts, together with the scores, so that a result is scored exactly once."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .scores import Scores, mode_of
from .table import Table


class DiceProof(NamedTuple):
    """What is needed to check the rolls of a game that is no longer played."""

    seed: str
    turns: int


@dataclass(frozen=True)
class Session:
    table: Table
    scores: Scores
    date: str  # when this game began
    number: int = 1  # this game's, counted over all games
    first_number: int = 1  # that of the session's first game
    previous: DiceProof | None = None

    @property
    def is_under_way(self) -> bool:
        """Whether a person has put anything into this game that a new one would throw away."""
        table = self.table
        played = any(turn.side is not table.computer for turn in table.game.turns)
        return not table.game.result and (played or bool(table.gestures))

    @property
    def proof(self) -> DiceProof | None:
        table = self.table
        return DiceProof(table.seed, table.turn + bool(table.dice)) if table.seed else None

    def with_table(self, table: Table) -> "Session":
        """The same game, further on."""
        scores = self.scores
        if table.turn > self.table.turn:
            scores = scores.with_roll(table)
        if table.game.result and not self.table.game.result:
            scores = scores.with_result(table, table.game.result)
        return replace(self, table=table, scores=scores)

    def with_new_game(self, table: Table, date: str) -> "Session":
        mode, number = mode_of(table), self.number + 1
        first_number = self.first_number if mode == self.scores.mode else number
        previous = self.proof or self.previous
        return Session(table, self.scores.in_mode(mode), date, number, first_number, previous)
