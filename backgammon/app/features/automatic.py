"""Turns that play themselves: the computer's, a pass, and those the player has asked to be spared.

The page decides when, by sending `advance`, so that a roll is saved and seen before it is played.
"""

from ...ai import Work, finish, ranking
from ..context import App, Job
from ..fields import Field, RefusalError
from ..moment import automatic_turn
from ..texts import refusals
from . import turn


def job(app: App) -> Job | None:
    table = app.table
    if app.state.plan or not automatic_turn(app.state) or table.has_no_move:
        return None
    return Job(("plan", table.game.position, table.dice, _level(app)), _think(app))


def advance(app: App, _message: Field) -> None:
    if not automatic_turn(app.state):
        raise RefusalError(refusals.NOT_AUTOMATIC)
    if thinking := job(app):
        finish(thinking.work)
    if plan := app.state.plan:
        if app.table.is_persons_turn:
            app.table = app.table.helped()
        turn.make_play(app, plan)
    turn.commit(app)


def _level(app: App) -> str:
    return "master" if app.table.is_persons_turn else app.table.level


def _think(app: App) -> Work[None]:
    table = app.table
    assert table.dice
    ranked = yield from ranking(table.game.position, table.dice, _level(app))
    app.state = app.state._replace(plan=ranked[0].play)
