"""All that the game knows at one moment, as one immutable value."""

from collections.abc import Mapping
from typing import NamedTuple

from ..ai import RankedPlay
from ..rules.game import Game
from ..rules.position import Play
from .history import PastGame
from .session import Session
from .settings import Settings
from .table import Table


class SideBoard(NamedTuple):
    """A pasted position, to analyse or to play out."""

    table: Table
    start: Table
    ignored: str | None = None  # a line on the cube or match score that the ID carried


class Review(NamedTuple):
    table: Table
    past: PastGame
    game: Game
    other_rates: tuple[tuple[int, float], ...]  # the player's error rate in other games, by number
    running: bool = True


class Puzzle(NamedTuple):
    number: int  # of the past game
    turn: int


class Practice(NamedTuple):
    table: Table
    puzzle: Puzzle | None = None
    searching: tuple[PastGame, Game] | None = None  # being looked through for blunders
    asked: tuple[Puzzle, ...] = ()
    puzzles: int = 0  # how many there are in all
    answered: bool = False  # only the first answer to a puzzle counts


Aside = SideBoard | Review | Practice


class Hint(NamedTuple):
    ranking: tuple[RankedPlay, ...] = ()
    is_deep: bool = False


class Check(NamedTuple):
    """A finished play that the coach judges before anything else happens."""

    play: Play
    ranking: tuple[RankedPlay, ...] = ()  # empty while the coach is thinking
    was_unaided: bool = False  # whether the turn had had no help before this

    @property
    def played(self) -> RankedPlay:
        return next(ranked for ranked in self.ranking if ranked.play.result == self.play.result)

    @property
    def loss(self) -> float:
        return self.ranking[0].equity - self.played.equity


class State(NamedTuple):
    session: Session
    settings: Settings
    shelf: Mapping[str, str]  # the records that stay text until needed: past games, set-aside saves
    aside: Aside | None = None  # on the board in place of the session's game

    # These belong to the turn on the board, and end with it.
    plan: Play | None = None  # what will be played when the turn plays itself
    hint: Hint | None = None
    check: Check | None = None
    preview: Play | None = None  # drawn as arrows

    @property
    def table(self) -> Table:
        return self.aside.table if self.aside else self.session.table

    def with_table(self, table: Table) -> "State":
        before = self.table
        if self.aside:
            state = self._replace(aside=self.aside._replace(table=table))
        else:
            state = self._replace(session=self.session.with_table(table))
        if table.game is not before.game or table.dice != before.dice:
            return state.with_fresh_turn()
        return state if table.gestures == before.gestures else state._replace(check=None)

    def with_aside(self, aside: Aside | None) -> "State":
        return self._replace(aside=aside).with_fresh_turn()

    def with_fresh_turn(self) -> "State":
        return self._replace(plan=None, hint=None, check=None, preview=None)
