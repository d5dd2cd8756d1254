"""The move generator, on bare boards. Boards stay as the side that moves sees them."""

from .board import BAR, HOME, THEIR_BAR, Board
from .dice import Dice

Move = tuple[int, int]  # the point that a checker leaves, and the die that moves it
Results = dict[Board, tuple[Move, ...]]


def origins(board: Board, die: int, highest: int = BAR) -> list[int]:
    """The points up to `highest` from which this die alone can move a checker, highest first."""
    if board[BAR]:
        return [BAR] if board[BAR - die] >= -1 else []
    found = [
        point for point in range(highest, die, -1) if board[point] > 0 and board[point - die] >= -1
    ]
    if (not found or found[0] <= HOME) and max(board[HOME + 1 :]) <= 0:
        if board[die] > 0:
            found.append(die)
        elif max(board[die:]) <= 0:
            found += [point for point in range(die, 0, -1) if board[point] > 0][:1]
    return found


def moved(board: Board, origin: int, die: int) -> Board:
    """The board after one move that `origins` allows."""
    after = list(board)
    after[origin] -= 1
    target = origin - die
    if target > 0:
        if after[target] < 0:
            after[target] = 1
            after[THEIR_BAR] -= 1
        else:
            after[target] += 1
    return tuple(after)


def results(board: Board, dice: Dice) -> Results:
    """Each distinct board that a legal play leads to, with one way there. Empty for no move."""
    first, second = dice
    if first == second:
        return _results_of_double(board, first)
    return _results_of_two(board, max(dice), min(dice))


def _results_of_two(board: Board, high: int, low: int) -> Results:
    both: Results = {}
    only_one: Results = {}
    tried: list[int] = []  # what the high die can do at once is not worth trying again second
    for first, second in ((high, low), (low, high)):
        halves: Results = {}
        first_origins = origins(board, first)
        for origin in first_origins:
            half = moved(board, origin, first)
            halves[half] = ((origin, first),)
            next_origins = origins(half, second)
            for next_origin in next_origins:
                if next_origin not in tried:
                    after = moved(half, next_origin, second)
                    both.setdefault(after, ((origin, first), (next_origin, second)))
            if not next_origins and max(half) <= 0:  # the last checker wins with a die left over
                both.setdefault(half, halves[half])
        only_one = only_one or halves  # the higher die, if it can be played at all
        tried = first_origins
    return both or only_one


def _results_of_double(board: Board, die: int) -> Results:
    # Playing from the back forwards reaches every result, and each only once.
    reached: Results = {board: ()}
    for _ in range(4):
        further = {
            moved(before, origin, die): (*moves, (origin, die))
            for before, moves in reached.items()
            for origin in origins(before, die, moves[-1][0] if moves else BAR)
        }
        if not further:
            break
        reached = further
    return {} if board in reached else reached
