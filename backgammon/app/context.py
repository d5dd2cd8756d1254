"""What a feature works on while it answers a message."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ..ai import Work
from .fields import Json
from .state import State
from .table import Table


class Sources(NamedTuple):
    """What comes from outside the game, and so what tests can replace."""

    new_seed: Callable[[], str]
    today: Callable[[], str]


class Job(NamedTuple):
    """Long work that the state asks for. It runs for as long as the state asks for the same key."""

    key: Hashable
    work: Work[None]


class App:
    def __init__(self, state: State, sources: Sources) -> None:
        self.state = state
        self.sources = sources
        self.events: list[Json] = []

    @property
    def table(self) -> Table:
        return self.state.table

    @table.setter
    def table(self, table: Table) -> None:
        self.state = self.state.with_table(table)

    def emit(self, kind: str, **details: object) -> None:
        """Tell the page of something to animate, announce or pass on."""
        self.events.append({"kind": kind, **details})
