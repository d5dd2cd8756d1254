"""Past games on demand, for the features that use them. A damaged one is set aside when met."""

from ...ai import Work
from ...coach import review_turn
from ...rules.game import Game, Turn
from ..context import App
from ..fields import RefusalError
from ..history import Better, Note, PastGame
from ..records.envelope import PAST, set_aside
from ..records.past import checked_game, numbers_in, read_past, shelved
from ..texts import saves


def past_games(app: App) -> list[PastGame]:
    """The latest first."""
    games = (past_game(app, number) for number in numbers_in(app.state.shelf))
    return [past for past in games if past]


def past_game(app: App, number: int) -> PastGame | None:
    text = app.state.shelf.get(f"{PAST}{number}")
    try:
        return None if text is None else read_past(text, number)
    except RefusalError as fault:
        _set_aside(app, number, fault)
        return None


def game_of(app: App, past: PastGame) -> Game | None:
    try:
        return checked_game(past)
    except RefusalError as fault:
        _set_aside(app, past.number, fault)
        return None


def keep(app: App, past: PastGame) -> None:
    """Store what has been learnt of a game, unless it has been cleared away meanwhile."""
    if f"{PAST}{past.number}" in app.state.shelf:
        app.state = app.state._replace(shelf=shelved(app.state.shelf, past))


def note_on(turn: Turn, *, opening: bool) -> Work[Note]:
    found = yield from review_turn(turn.position, turn.dice, turn.play, opening=opening)
    best, played, better = found.best, found.played, None
    if best and played and best.chances and played.chances and found.loss > 0:
        better = Better(best.play.moves, best.chances, played.chances)
    return Note(found.loss, found.luck, found.win, found.forced, better)


def _set_aside(app: App, number: int, fault: RefusalError) -> None:
    name = f"{PAST}{number}"
    shelf = dict(app.state.shelf)
    shelf |= set_aside(name, shelf.pop(name))
    app.state = app.state._replace(shelf=shelf)
    app.emit("notice", text=saves.past_game_set_aside(fault), lasting=True)
