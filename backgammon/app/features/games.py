"""Starting, giving up and clearing away games."""

from dataclasses import replace

from ..context import App
from ..fields import Field, RefusalError
from ..scores import MODES, Scores, computer_in
from ..table import Table
from ..texts import refusals, saves
from . import preferences, turn


def new_game(app: App, message: Field) -> None:
    """Start a game. Dropping one that is under way takes `drop`, which the player must give."""
    session = app.state.session
    mode = message["mode"].choice(MODES) if message["mode"] else session.scores.mode
    if session.is_under_way:
        if not (message["drop"] and message["drop"].flag()):
            raise RefusalError(refusals.GAME_UNDER_WAY)
        if session.table.seed:
            app.emit("notice", text=saves.SEED_OF_DROPPED_GAME)
    if message["settings"]:
        preferences.change(app, message)
    settings = app.state.settings
    seed = None if settings.real_dice else app.sources.new_seed()
    table = Table.for_new_game(seed, computer_in(mode), settings.level)
    session = session.with_new_game(table, app.sources.today())
    app.state = app.state._replace(session=session).with_aside(None)
    if table.dice:
        app.emit("roll")


def resign(app: App, message: Field) -> None:
    """Give up the game, for the points that the player was told it would cost."""
    table = app.table
    if app.state.aside:
        raise RefusalError(refusals.ONLY_THE_GAME)
    if table.game.result:
        raise RefusalError(refusals.GAME_OVER)
    if message["points"].whole(1, 3) != table.worst_loss:
        raise RefusalError(refusals.OTHER_COST)
    turn.settle(app, table.resigned())


def leave(app: App, _message: Field) -> None:
    """Back to the game from a review, practice or a side board."""
    if app.state.aside:
        app.state = app.state.with_aside(None)


def clear(app: App, _message: Field) -> None:
    """Forget the scores, the past games and what was set aside. The game and settings stay."""
    state = app.state
    session = replace(
        state.session, scores=Scores(state.session.scores.mode), first_number=state.session.number
    )
    app.state = state._replace(session=session, shelf={}).with_aside(None)
    app.emit("notice", text=saves.CLEARED)
