"""The player's own blunders, set again as puzzles."""

from dataclasses import replace

from ...ai import Work
from ...coach import Grade, grade
from ...rules.game import Game
from ..context import App, Job
from ..fields import Field, RefusalError
from ..history import PastGame
from ..state import Check, Practice, Puzzle
from ..table import Table
from ..texts import refusals
from . import archive

LEARNT = 3  # right answers in a row, after which a puzzle is no longer set


def open_practice(app: App, _message: Field) -> None:
    _set_puzzle(app, asked=())


def next_puzzle(app: App, _message: Field) -> None:
    _set_puzzle(app, _practice(app).asked)


def take_answer(app: App, check: Check) -> None:
    practice = _practice(app)
    assert practice.puzzle
    if not practice.answered and (past := archive.past_game(app, practice.puzzle.number)):
        right = grade(check.loss) in (Grade.BEST, Grade.GOOD)
        archive.keep(app, past.with_answer(practice.puzzle.turn, right=right))
    app.state = app.state._replace(aside=practice._replace(answered=True), check=check)


def job(app: App) -> Job | None:
    practice = app.state.aside
    if not isinstance(practice, Practice) or not practice.searching:
        return None
    past, game = practice.searching
    return Job(("practice", past.number, len(past.notes)), _search(app, past, game))


def _set_puzzle(app: App, asked: tuple[Puzzle, ...]) -> None:
    """The least learnt puzzle not yet asked. With none left, look in a game not yet reviewed."""
    games = {past.number: past for past in archive.past_games(app)}
    streaks = {
        Puzzle(past.number, turn): past.solved.get(turn, 0)
        for past in games.values()
        for turn, note in past.notes_of(past.people).items()
        if grade(note.loss) is Grade.BLUNDER and past.solved.get(turn, 0) < LEARNT
    }
    fresh = sorted((puzzle for puzzle in streaks if puzzle not in asked), key=streaks.__getitem__)
    unreviewed = [past for past in games.values() if not past.is_reviewed]
    practice = Practice(Table(Game(), None, None), asked=asked, puzzles=len(streaks))
    if fresh or unreviewed:
        past = games[fresh[0].number] if fresh else unreviewed[0]
        game = archive.game_of(app, past)
        if game is None:  # damaged, and now off the shelf
            _set_puzzle(app, asked)
            return
        if fresh:
            table = replace(past.table_at(game, fresh[0].turn), computer=past.computer)
            practice = practice._replace(table=table, puzzle=fresh[0], asked=(*asked, fresh[0]))
        else:
            practice = practice._replace(searching=(past, game))
    elif streaks:  # all have been asked: go round again
        _set_puzzle(app, asked=())
        return
    app.state = app.state.with_aside(practice)


def _search(app: App, past: PastGame, game: Game) -> Work[None]:
    turn = len(past.notes)
    note = yield from archive.note_on(game.turns[turn], opening=turn == 0)
    past = past.with_note(note)
    archive.keep(app, past)
    is_puzzle = past.side_of(turn) in past.people and grade(note.loss) is Grade.BLUNDER
    if is_puzzle or past.is_reviewed:
        _set_puzzle(app, _practice(app).asked)
    else:
        app.state = app.state._replace(aside=_practice(app)._replace(searching=(past, game)))


def _practice(app: App) -> Practice:
    if not isinstance(app.state.aside, Practice):
        raise RefusalError(refusals.NO_PRACTICE)
    return app.state.aside
