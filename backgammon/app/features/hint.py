"""Hints: a quick ranking at once, and the deep one when it is ready."""

from ...ai import Work, ranking
from ...rules.position import Play
from ..context import App, Job
from ..fields import Field, Json, RefusalError
from ..moment import can_hint
from ..state import Hint, Review
from ..texts import refusals
from ..view.plays import table_of_plays
from . import turn


def open_hint(app: App, _message: Field) -> None:
    table = turn.persons_table(app)
    if not can_hint(app.state):
        raise RefusalError(refusals.NO_HINT)
    app.table = table.helped()
    app.state = app.state._replace(hint=app.state.hint or Hint(), check=None)


def every_play(app: App, _message: Field) -> Json:
    """The whole ranking of a hint, or of a turn under review. Ask again until it is deep."""
    if isinstance(app.state.aside, Review) and app.table.dice and not app.state.hint:
        app.state = app.state._replace(hint=Hint())
    hint = app.state.hint
    if hint is None:
        raise RefusalError(refusals.NO_HINT)
    return {"rows": table_of_plays(hint.ranking), "isDeep": hint.is_deep}


def close_hint(app: App, _message: Field) -> None:
    if app.state.hint:
        app.state = app.state._replace(hint=None, preview=None)


def preview(app: App, message: Field) -> None:
    app.state = app.state._replace(preview=_named_play(app, message))


def play(app: App, message: Field) -> None:
    """Make the steps of a listed play. The turn still waits for Done."""
    turn.persons_table(app)
    turn.make_play(app, _named_play(app, message))
    close_hint(app, message)


def job(app: App) -> Job | None:
    hint, table = app.state.hint, app.table
    if hint is None or hint.is_deep:
        return None
    deep = bool(hint.ranking) or table.has_no_move
    return Job(("hint", table.game.position, table.dice, deep), _think(app, deep=deep))


def _think(app: App, *, deep: bool) -> Work[None]:
    table, aside = app.table, app.state.aside
    assert table.dice
    played = aside.game.turns[table.turn].play if isinstance(aside, Review) else table.finished_play
    level, include = "master" if deep else "expert", [played.result] if played else []
    ranked = yield from ranking(table.game.position, table.dice, level, include=include)
    app.state = app.state._replace(hint=Hint(tuple(ranked), is_deep=deep))


def _named_play(app: App, message: Field) -> Play:
    table, result = app.table, message["result"].text()
    for candidate in table.game.position.plays(table.dice) if table.dice else ():
        if candidate.result.id == result:
            return candidate
    raise RefusalError(refusals.NO_SUCH_PLAY)
