"""Positions that travel: copied as IDs, and opened on a board of their own."""

from dataclasses import replace

from ...formats import read_position, write_gnubg_id, write_xgid
from ...rules.dice import Dice, throws
from ...rules.game import Game, Side
from ..context import App
from ..fields import Field, Json, RefusalError
from ..state import SideBoard
from ..table import Table
from ..texts import play as texts
from ..texts import refusals


def position_ids(app: App, _message: Field) -> Json:
    """The position at the start of the turn on the board, with its roll."""
    table = app.table
    turn = (table.game.position, table.game.side, table.dice)
    return {"gnubg": write_gnubg_id(*turn), "xgid": write_xgid(*turn)}


def open_position(app: App, message: Field) -> None:
    text = message["text"].text()
    try:
        setup = read_position(text)
    except ValueError as error:
        raise RefusalError(str(error)) from None
    position = setup.position
    if position.points_lost or position.passed().points_lost:
        raise RefusalError(refusals.FINISHED_POSITION)
    table = Table(
        game=Game(position, setup.side),
        dice=setup.dice or _throw(app),
        seed=app.sources.new_seed(),
        computer=setup.side.other,
        level=app.state.settings.level,
        set_up=True,
    )
    ignored = texts.ignored(cube=setup.has_cube, match_score=setup.has_match_score)
    app.state = app.state.with_aside(SideBoard(table, table, ignored))
    app.emit("roll")


def set_up(app: App, message: Field) -> None:
    """Start again, with the player's choice of who is on roll, the dice and their own side."""
    board = app.state.aside
    if not isinstance(board, SideBoard):
        raise RefusalError(refusals.NO_SIDE_BOARD)
    game, side = board.start.game, message["side"].side()
    if side is not game.first:
        game = Game(game.start.passed(), side)
    plays = message["plays"].choice((*Side, "both"))
    table = replace(
        board.start,
        game=game,
        dice=message["dice"].dice() if message["dice"] else _throw(app),
        seed=app.sources.new_seed(),
        computer=None if plays == "both" else Side(plays).other,
    )
    app.state = app.state.with_aside(board._replace(table=table, start=table))
    app.emit("roll")


def _throw(app: App) -> Dice:
    return next(throws(app.sources.new_seed()))
