"""The board: what is drawn on it, and what each spot and die can do."""

from typing import NamedTuple

from ...coach import blot_shots
from ...rules.board import BAR, OFF, Board, borne_off, flip
from ...rules.dice import moves_of
from ...rules.game import Side
from ...rules.notation import paths, spot_name
from ...rules.position import Play, Position
from ...rules.steps import PartPlay, Route, Step
from ..fields import Json
from ..state import Practice, Review, State
from ..table import Table
from ..texts import play as texts
from ..texts import refusals


class Picture(NamedTuple):
    """The checkers to draw, as the side on roll sees them, and the arrows over them."""

    side: Side
    board: Board
    arrows: Route
    is_current: bool  # False when the steps so far are hidden, to show a play that avoids them
    shots: dict[int, int]  # on the person's blots, by point as the person counts

    @classmethod
    def of(cls, state: State, shown: Play | None) -> "Picture":
        table = state.table
        board, arrows = table.part.board, table.way_to(shown) if shown else ()
        is_current = True
        if shown and (arrows is None or (not arrows and state.check)):
            board, arrows, is_current = table.begun.board, shown.steps, False
        shots = {}
        if state.settings.shots and not table.game.result:
            theirs = flip(board) if table.game.side is table.person else board
            shots = {point: n for point, n in blot_shots(Position(theirs)).items() if n}
        return cls(table.game.side, board, arrows or (), is_current, shots)

    def board_of(self, side: Side) -> Board:
        return self.board if side is self.side else flip(self.board)


def scene(state: State, picture: Picture) -> Json:
    table = state.table
    is_first_move = "move" not in state.settings.tips_seen and not state.aside
    return {
        "checkers": {side: _counts(picture.board_of(side)) for side in Side},
        "arrows": [{"side": picture.side, "path": path} for path in paths(picture.arrows)],
        "trail": _trail(state),
        "thrown": _thrown(state),
        "shots": picture.shots,
        "showsWayHome": is_first_move and table.turn < 2 and not picture.arrows,
    }


def _counts(board: Board) -> list[int]:
    """One side's checkers on its own points, with those borne off first and its bar last."""
    return [borne_off(board), *(max(count, 0) for count in board[1:])]


def _trail(state: State) -> Json | None:
    """Where the last turn's checkers came from and went to."""
    turns = state.table.game.turns
    if not (state.table.is_persons_turn and turns) or isinstance(state.aside, Review | Practice):
        return None
    ways = paths(turns[-1].play.steps) if turns[-1].play else []
    left, reached = [way[0] for way in ways], [way[-1] for way in ways]
    return {"side": turns[-1].side, "left": left, "reached": reached}


def _thrown(state: State) -> Json | None:
    """The dice that lie on the board: the computer's, which stay during the answer to them."""
    table = state.table
    if table.dice and (not table.is_persons_turn or isinstance(state.aside, Review)):
        if table.is_opening:
            return {"sides": tuple(Side), "dice": table.dice, "isOld": False}
        return {"sides": (table.game.side,) * 2, "dice": table.dice, "isOld": False}
    if _trail(state):
        last = table.game.turns[-1]
        return {"sides": (last.side,) * 2, "dice": last.dice, "isOld": True}
    return None


def spots(state: State, picture: Picture, *, is_live: bool) -> dict[str, Json]:
    """By the names that the side on roll gives them."""
    table = state.table
    person, part = table.person, table.part
    board = picture.board_of(person)
    steps = part.legal_steps() if is_live else []
    found: dict[str, Json] = {}
    for spot in range(BAR, OFF - 1, -1):
        as_numbered = spot if picture.side is person or spot in (BAR, OFF) else BAR - spot
        label = texts.spot_label(as_numbered, board, person, picture.shots.get(as_numbered))
        entry: Json = {"label": label}
        if own := [step for step in steps if step.origin == spot]:
            entry |= _choices(part, spot, own)
        elif is_live:
            entry["stuck"] = refusals.cannot_select(part, spot, person)
        found[spot_name(spot)] = entry
    return found


def _choices(part: PartPlay, origin: int, steps: list[Step]) -> Json:
    actions = {step.die: texts.die_action(origin, step.target, hits=step.hits) for step in steps}
    return {
        "targets": {
            spot_name(target): [texts.route_choice(route) for route in routes]
            for target, routes in part.routes(origin).items()
        },
        "dice": {
            die: {"caption": short, "label": spoken} for die, (short, spoken) in actions.items()
        },
    }


def die_buttons(table: Table) -> list[Json]:
    if not table.dice:
        return []
    part, side = table.part, table.game.side
    left = list(part.dice_left)
    buttons: list[Json] = []
    for value in reversed(moves_of(table.dice)):  # of equal dice, the first are used first
        state = "used" if value not in left else "blocked" if part.is_complete else "ready"
        if value in left:
            left.remove(value)
        # In the opening throw, the lower die is the other side's.
        owner = side.other if table.is_opening and value == min(table.dice) else side
        buttons.insert(0, {"value": value, "side": owner, "state": state})
    return buttons
