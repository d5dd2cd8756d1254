"""The review of a past game: analysed turn by turn, and kept as it goes."""

from ...ai import Work
from ..context import App, Job
from ..fields import Field, RefusalError
from ..history import PastGame
from ..records.envelope import PAST
from ..state import Review
from ..texts import refusals
from . import archive


def open_review(app: App, message: Field) -> None:
    """Review a game by its number, or else the one that has just ended."""
    state = app.state
    session = state.session
    number = message["number"].whole(1) if message["number"] else session.number
    if f"{PAST}{number}" in state.shelf:
        past = archive.past_game(app, number)
    elif number == session.number and session.table.game.result:  # the history was cleared
        past = PastGame.of(session, state.settings)
    else:
        raise RefusalError(refusals.NO_SUCH_GAME)
    if past and (game := archive.game_of(app, past)):
        others = [other for other in archive.past_games(app) if other.number != number]
        rates = tuple(
            (other.number, rate) for other in others if (rate := other.own_rate) is not None
        )
        app.state = app.state.with_aside(Review(past.table_at(game, 0), past, game, rates))


def go_to_turn(app: App, message: Field) -> None:
    review = _review(app)
    turn = message["turn"].whole(0, len(review.game.turns))
    app.state = app.state.with_aside(review._replace(table=review.past.table_at(review.game, turn)))


def set_running(app: App, message: Field) -> None:
    app.state = app.state._replace(aside=_review(app)._replace(running=message["running"].flag()))


def job(app: App) -> Job | None:
    review = app.state.aside
    if not isinstance(review, Review) or not review.running or review.past.is_reviewed:
        return None
    return Job(("review", review.past.number, len(review.past.notes)), _analyse_next_turn(app))


def _analyse_next_turn(app: App) -> Work[None]:
    turn = len(_review(app).past.notes)
    note = yield from archive.note_on(_review(app).game.turns[turn], opening=turn == 0)
    review = _review(app)  # the player may have stepped to another turn meanwhile
    past = review.past.with_note(note)
    app.state = app.state._replace(aside=review._replace(past=past))
    archive.keep(app, past)


def _review(app: App) -> Review:
    if not isinstance(app.state.aside, Review):
        raise RefusalError(refusals.NO_REVIEW)
    return app.state.aside
