"""Done, and the coach's look at the play that may come before it takes effect."""

from ...ai import Work, ranking
from ...coach import Grade, grade
from ..context import App, Job
from ..fields import Field, RefusalError
from ..state import Check, Hint, Practice
from ..texts import refusals
from ..tips import having_read_tip
from . import practice, turn


def done(app: App, _message: Field) -> None:
    table = turn.persons_table(app)
    play = table.finished_play
    if not play:
        raise RefusalError(refusals.not_finished(table.part))
    if app.state.check:
        raise RefusalError(refusals.ALREADY_DONE)
    app.state = state = having_read_tip(app.state)
    if state.settings.tutor or isinstance(state.aside, Practice):
        app.state = state._replace(check=Check(play), hint=None, preview=None)
    else:
        turn.commit(app)


def try_again(app: App, _message: Field) -> None:
    _judged(app)
    turn.take_back(app)
    app.state = app.state._replace(preview=None)


def show_me(app: App, _message: Field) -> None:
    app.state = app.state._replace(hint=Hint(_warning(app).ranking, is_deep=True), check=None)


def play_anyway(app: App, _message: Field) -> None:
    if _warning(app).was_unaided:  # the play stands as the player chose it, so it counts
        app.table = app.table.unhelped()
    turn.commit(app)


def job(app: App) -> Job | None:
    check = app.state.check
    if check is None or check.ranking:
        return None
    return Job(("check", check.play, app.table.dice), _judge(app, check))


def _judge(app: App, check: Check) -> Work[None]:
    table = app.table
    assert table.dice
    position, played = table.game.position, [check.play.result]
    ranked = yield from ranking(position, table.dice, "master", include=played)
    check = check._replace(ranking=tuple(ranked), was_unaided=table.turn not in table.assisted)
    if isinstance(app.state.aside, Practice):
        practice.take_answer(app, check)
    elif grade(check.loss) is Grade.BLUNDER:
        app.table = app.table.helped()
        app.state = app.state._replace(check=check)
    else:
        turn.commit(app)


def _judged(app: App) -> Check:
    check = app.state.check
    if not (check and check.ranking):
        raise RefusalError(refusals.NO_WARNING)
    return check


def _warning(app: App) -> Check:
    if isinstance(app.state.aside, Practice):
        raise RefusalError(refusals.NO_WARNING)
    return _judged(app)
