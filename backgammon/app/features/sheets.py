"""What the menu's dialogs ask for: the history, the statistics, the dice's proof, and exports."""

from ...ai import LEVELS
from ...formats import MatchGame, write_match
from ...rules.dice import ROLLS, moves_of, roll_of_turn, seed_hash
from ...rules.game import Side
from ..context import App
from ..fields import Field, Json, RefusalError
from ..history import MOST_GAMES, PastGame
from ..scores import MODES, Tally, computer_in
from ..session import DiceProof
from ..state import Review
from ..texts import play as texts
from ..texts import refusals
from ..texts.names import Names, names_in
from . import archive


def history(app: App, _message: Field) -> Json:
    sessions: dict[int, list[PastGame]] = {}
    for past in archive.past_games(app):
        sessions.setdefault(past.first_number, []).append(past)
    return {
        "most": MOST_GAMES,
        "sessions": [
            {"number": number, "date": games[-1].date, "games": list(map(_summary, games))}
            for number, games in sessions.items()
        ],
    }


def _summary(past: PastGame) -> Json:
    names, rate = names_in(past), past.own_rate
    return {
        "number": past.number,
        "date": past.date,
        "winner": past.result.winner,
        "title": texts.result_line(names, past.result),
        "detail": texts.game_summary(names, past.level, len(past.log), rate),
    }


def statistics(app: App, _message: Field) -> Json:
    scores = app.state.session.scores
    levels = [[level.title(), *scores.levels.get(level, (0, 0))] for level in LEVELS]
    dice = [
        _dice_row(Names(computer_in(mode)).of(side), tally)
        for mode in MODES
        for side in Side
        if (tally := scores.tallies.get((mode, side), Tally())).rolls or mode == scores.mode
    ]
    chance = Tally(
        rolls=sum(ways for _, ways in ROLLS),
        pips=sum(ways * sum(moves_of(roll)) for roll, ways in ROLLS),
        doubles=sum(ways for roll, ways in ROLLS if roll[0] == roll[1]),
    )
    expected = [texts.CHANCE, "", *_dice_row("", chance)[2:]]
    return {"total": scores.total, "levels": levels, "dice": [*dice, expected]}


def _dice_row(name: str, tally: Tally) -> list[str]:
    rolls, pips, doubles = tally
    shares = [f"{pips / rolls:.2f}", f"{doubles / rolls:.1%}"] if rolls else [texts.NOTHING] * 2
    return [name, str(rolls), *shares]


def dice_proof(app: App, _message: Field) -> Json:
    session = app.state.session
    is_over = session.table.game.result is not None
    review, reviewed = app.state.aside, None
    if isinstance(review, Review) and review.past.seed and review.past.number != session.number:
        reviewed = _proof(DiceProof(review.past.seed, len(review.past.log)), reveal=True)
    return {
        "reviewed": reviewed,
        "current": session.proof and _proof(session.proof, reveal=is_over),
        "previous": session.previous and _proof(session.previous, reveal=True),
    }


def _proof(proof: DiceProof, *, reveal: bool) -> Json:
    rolls = (roll_of_turn(proof.seed, turn) for turn in range(proof.turns))
    return {
        "hash": seed_hash(proof.seed),
        "seed": proof.seed if reveal else None,
        "rolls": " ".join(f"{first}{second}" for first, second in rolls),
    }


def export(app: App, message: Field) -> Json:
    """A .mat file of one session of the history, or else of the game under review."""
    review = app.state.aside
    if message["session"]:
        number = message["session"].whole(1)
        pasts = [past for past in archive.past_games(app) if past.first_number == number][::-1]
        games = [(past, game) for past in pasts if (game := archive.game_of(app, past))]
        name = f"session-{number}"
    elif isinstance(review, Review):
        games, name = [(review.past, review.game)], f"game-{review.past.number}"
    else:
        raise RefusalError(refusals.NO_REVIEW)
    if not games:
        raise RefusalError(refusals.NO_SUCH_GAME)
    text = write_match(
        [MatchGame(game, past.date) for past, game in games],
        texts.export_names([past for past, _ in games]),
    )
    return {"name": f"backgammon-{games[0][0].date}-{name}.mat", "text": text}
