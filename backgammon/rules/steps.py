"""A turn played one die at a time, as a person plays it.

A step is legal when some complete legal play starts with it. The list of distinct results cannot
say that, because it keeps only one order of the dice for each.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from .board import BAR, HOME, OFF, Board, rearmost
from .dice import Dice, moves_of
from .moves import Move, moved, origins


@dataclass(frozen=True, slots=True)
class Step:
    """One checker moved by one die. The bar is 25 and off is 0."""

    origin: int
    target: int
    die: int
    hits: bool

    @property
    def move(self) -> Move:
        return self.origin, self.die

    @classmethod
    def on(cls, board: Board, origin: int, die: int) -> "Step":
        target = max(origin - die, OFF)
        return cls(origin, target, die, hits=target != OFF and board[target] == -1)


Route = tuple[Step, ...]


class Obstacle(Enum):
    """Why a die cannot move a checker."""

    NO_SUCH_DIE = auto()
    NO_CHECKER = auto()
    ON_THE_BAR = auto()
    CLOSED_POINT = auto()
    NOT_ALL_HOME = auto()
    HIGHER_CHECKER = auto()
    WASTES_A_DIE = auto()
    HIGHER_DIE = auto()


class IllegalPlayError(ValueError):
    """A step or a play that the rules forbid."""


@dataclass(frozen=True, slots=True)
class PartPlay:
    """The steps of a turn so far, with the board and the dice that they leave."""

    board: Board
    dice_left: tuple[int, ...]
    steps: Route = ()

    @classmethod
    def begin(cls, board: Board, dice: Dice) -> "PartPlay":
        return cls(board, moves_of(dice))

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    @property
    def is_complete(self) -> bool:
        return not any(origins(self.board, die) for die in self.dice_left)

    def playable_dice(self) -> list[int]:
        """The dice that the rest of this turn will use. A winning step may spare one."""
        steps = self.legal_steps()
        return [steps[0].die, *self._after(*steps[0].move).playable_dice()] if steps else []

    def legal_steps(self) -> list[Step]:
        """The steps that may come next, the higher die's first."""
        return [
            Step.on(self.board, origin, die)
            for die in dict.fromkeys(self.dice_left)
            for origin in origins(self.board, die)
            if self._obligation(origin, die) is None
        ]

    def obstacle(self, origin: int, die: int) -> Obstacle | None:
        """What forbids this step, if anything does."""
        board = self.board
        if die not in self.dice_left:
            return Obstacle.NO_SUCH_DIE
        if not OFF < origin <= BAR or board[origin] <= 0:
            return Obstacle.NO_CHECKER
        if origin in origins(board, die):
            return self._obligation(origin, die)
        if board[BAR] and origin != BAR:
            return Obstacle.ON_THE_BAR
        if origin > die:
            return Obstacle.CLOSED_POINT
        return Obstacle.NOT_ALL_HOME if rearmost(board) > HOME else Obstacle.HIGHER_CHECKER

    def then(self, moves: Iterable[Move]) -> "PartPlay":
        """This turn after more steps, each of which must be legal."""
        part = self
        for origin, die in moves:
            if obstacle := part.obstacle(origin, die):
                cause = obstacle.name.lower().replace("_", " ")
                raise IllegalPlayError(f"A {die} cannot be played from {origin}: {cause}.")
            part = part._after(origin, die)
        return part

    def routes(self, origin: int) -> dict[int, list[Route]]:
        """Where one checker can go with one die or more: a route for each distinct outcome."""
        found: dict[int, dict[Board, Route]] = {}
        walkers = [(self, origin)]
        for part, point in walkers:  # grows as it goes, so shorter routes come first
            for die in dict.fromkeys(part.dice_left):
                if part.obstacle(point, die) is None:
                    after = part._after(point, die)
                    target = after.steps[-1].target
                    route = after.steps[len(self.steps) :]
                    found.setdefault(target, {}).setdefault(after.board, route)
                    walkers.append((after, target))
        if exact := self._cheapest_way_off(origin):
            found[OFF][moved(self.board, origin, exact.die)] = (exact,)
        return {target: list(routes.values()) for target, routes in found.items()}

    def way_to(self, result: Board) -> Route | None:
        """The further steps that end this turn on `result`, if there are any."""
        if self.is_complete:
            return () if self.board == result else None
        for step in self.legal_steps():
            # Checkers never go back, so a step is of use only where too many stand behind it.
            if _from(self.board, step.origin) > _from(result, step.origin):
                rest = self._after(*step.move).way_to(result)
                if rest is not None:
                    return (step, *rest)
        return None

    def _after(self, origin: int, die: int) -> "PartPlay":
        dice_left = list(self.dice_left)
        dice_left.remove(die)
        step = Step.on(self.board, origin, die)
        return PartPlay(moved(self.board, origin, die), tuple(dice_left), (*self.steps, step))

    def _obligation(self, origin: int, die: int) -> Obstacle | None:
        """What the duty to play as much as possible has against a step that is open."""
        if len(set(self.dice_left)) < 2:
            return None  # with equal dice no step can take a move away from another
        if self._plays_both(origin, die):
            return None
        if any(self._plays_both(o, d) for d in self.dice_left for o in origins(self.board, d)):
            return Obstacle.WASTES_A_DIE
        high = max(self.dice_left)
        return Obstacle.HIGHER_DIE if die != high and origins(self.board, high) else None

    def _plays_both(self, origin: int, die: int) -> bool:
        after = moved(self.board, origin, die)
        return rearmost(after) == OFF or bool(origins(after, sum(self.dice_left) - die))

    def _cheapest_way_off(self, origin: int) -> Step | None:
        """Where either die bears a checker off, the lower one leaves more to play."""
        for die in sorted(self.dice_left):
            if die >= origin and self.obstacle(origin, die) is None:
                return Step.on(self.board, origin, die)
        return None


def _from(board: Board, point: int) -> int:
    """How many of my checkers are on this point or behind it."""
    return sum(count for count in board[point:] if count > 0)
