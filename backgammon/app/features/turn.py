"""Playing a turn: steps, Undo, real dice, and the commit that ends it."""

from ...rules.board import BAR, OFF
from ...rules.dice import FACES
from ...rules.position import Play
from ...rules.steps import Route
from ..context import App
from ..fields import Field, RefusalError
from ..history import PastGame
from ..moment import can_unroll
from ..records.past import shelved
from ..scores import mode_of
from ..state import Review
from ..table import Table
from ..texts import play as texts
from ..texts import refusals
from ..texts.names import names_at
from ..tips import having_read_tip


def move(app: App, message: Field) -> None:
    """Take a checker to a spot, with as many dice as that needs."""
    part = persons_table(app).part
    origin, target = message["from"].whole(1, BAR), message["to"].whole(OFF, BAR)
    routes = part.routes(origin).get(target)
    if not routes:
        raise RefusalError(refusals.cannot_reach(part, origin, target))
    if len(routes) > 1 and not message["route"]:
        raise RefusalError(refusals.WHICH_ROUTE)
    route = routes[message["route"].whole(0, len(routes) - 1) if message["route"] else 0]
    app.state = having_read_tip(app.state)
    walk(app, route)


def step(app: App, message: Field) -> None:
    """Move a checker by one die."""
    part = persons_table(app).part
    origin, die = message["from"].whole(1, BAR), message["die"].whole(FACES[0], FACES[-1])
    if obstacle := part.obstacle(origin, die):
        raise RefusalError(refusals.cannot_step(part, origin, die, obstacle))
    app.state = having_read_tip(app.state)
    walk(app, part.then([(origin, die)]).steps[-1:])


def undo(app: App, _message: Field) -> None:
    table = app.table
    if can_unroll(app.state):
        app.table = table.unrolled()
    elif persons_table(app).gestures:
        take_back(app, keep=len(table.gestures) - 1)
    else:
        raise RefusalError(refusals.NOTHING_TO_UNDO)


def roll(app: App, message: Field) -> None:
    """Take the roll of the players' own dice."""
    table, dice = app.table, message["dice"].dice()
    if table.game.result:
        raise RefusalError(refusals.GAME_OVER)
    if table.dice or app.state.aside:
        raise RefusalError(refusals.ALREADY_ROLLED)
    if table.is_opening and dice[0] == dice[1]:
        raise RefusalError(refusals.OPENING_TIE)
    app.table = table.rolled(dice)
    app.emit("roll")


def persons_table(app: App) -> Table:
    """The table on the board, if a person may move at it now."""
    table, aside = app.table, app.state.aside
    if table.game.result:
        raise RefusalError(refusals.GAME_OVER)
    if isinstance(aside, Review) or (aside and not table.dice):
        raise RefusalError(refusals.ONLY_TO_LOOK_AT)
    if not table.dice:
        raise RefusalError(refusals.ROLL_FIRST)
    if not table.is_persons_turn:
        raise RefusalError(refusals.COMPUTERS_TURN)
    return table


def walk(app: App, route: Route) -> None:
    """Play steps as one gesture, and tell the page how they look and sound."""
    table = app.table
    side = table.game.side
    app.table = table.moved(step.move for step in route)
    if route:
        app.emit("say", text=texts.spoken_steps(names_at(app.state), table, route))
    for step in route:
        app.emit("slide", side=side, origin=step.origin, target=step.target)
        if step.hits:
            app.emit("slide", side=side.other, origin=BAR - step.target, target=BAR, hit=True)


def take_back(app: App, keep: int = 0) -> None:
    """Take back all of this turn's gestures but the first `keep`."""
    table = app.table
    side = table.game.side
    app.table = table.undone(keep)
    app.emit("say", text=texts.TAKEN_BACK)
    for step in reversed(table.part.steps[len(app.table.part.steps) :]):
        app.emit("slide", side=side, origin=step.target, target=step.origin)
        if step.hits:
            app.emit("slide", side=side.other, origin=BAR, target=BAR - step.target)


def make_play(app: App, play: Play) -> None:
    """Finish the turn's steps as `play`, taking back those that do not lead to it."""
    route = app.table.way_to(play)
    if route is None:
        take_back(app)
    walk(app, play.steps if route is None else route)


def commit(app: App) -> None:
    settle(app, app.table.committed())


def settle(app: App, table: Table) -> None:
    """Go on to a table whose turn has ended: roll for the next, or close the game."""
    app.table = table
    state, result = app.state, table.game.result
    if table.dice:
        app.emit("roll")
    elif result and not state.aside:
        past = PastGame.of(state.session, state.settings)
        app.state = state._replace(shelf=shelved(state.shelf, past))
        app.emit(
            "gameover",
            mode=mode_of(table),
            level=past.level,
            winner=result.winner,
            points=result.points,
        )
