"""A game under review: its graph, the turn on the board, and luck apart from skill."""

from functools import lru_cache

from ...ai import RankedPlay
from ...coach import ERROR, grade
from ...rules.game import Side, Turn
from ...rules.position import Play
from ..fields import Json
from ..history import Better, Note
from ..state import Review, State
from ..texts import coaching
from ..texts import play as texts
from ..texts.names import Names, names_in
from .plays import row

COSTLIEST = 3


def review_play(state: State, review: Review) -> Play | None:
    """The play to draw: the one that was made, unless the player has picked another."""
    turn = _turn(review)
    return state.preview or (turn.play if turn else None)


def review_status(review: Review, names: Names) -> str:
    turn = _turn(review)
    if turn is None:
        return texts.result_line(names, review.past.result)
    return f"{names.of(turn.side)} rolled {texts.roll(turn.dice)}: {turn.play or texts.NO_MOVE}"


def review_panel(state: State, review: Review) -> Json:
    past, names = review.past, names_in(review.past)
    rates = dict(review.other_rates)
    if past.own_rate is not None:
        rates[past.number] = past.own_rate
    return {
        "number": past.number,
        "turn": review.table.turn,
        "turns": [_turn_entry(review, index) for index in range(len(past.log))],
        "graph": _white_chances(review),
        "progress": None
        if past.is_reviewed
        else {
            "text": coaching.progress(len(past.notes), len(past.log)),
            "isRunning": review.running,
        },
        "current": _current(state, review, names),
        "mistakes": _costliest(review, names),
        "summary": _summary(review, names) if past.notes else None,
        "rates": [
            {"rate": round(rate, 1), "isThis": number == past.number}
            for number, rate in sorted(rates.items())
        ],
    }


def _turn(review: Review) -> Turn | None:
    return review.game.turns[review.table.turn] if review.table.dice else None


def _note(review: Review, index: int) -> Note | None:
    return review.past.notes[index] if index < len(review.past.notes) else None


def _turn_entry(review: Review, index: int) -> Json:
    turn, note = review.game.turns[index], _note(review, index)
    graded = grade(note.loss) if note and not note.forced else None
    name = coaching.GRADES[graded] if graded else coaching.FORCED if note else ""
    return {
        "side": turn.side,
        "roll": texts.roll(turn.dice),
        "text": texts.written_play(turn),
        "grade": graded,
        "gradeName": name + (coaching.ASSISTED if graded and index in review.past.assisted else ""),
    }


def _white_chances(review: Review) -> list[float]:
    """After each turn that has been analysed."""
    return [
        round(note.win if turn.side is Side.WHITE else 1 - note.win, 3)
        for turn, note in zip(review.game.turns, review.past.notes, strict=False)
    ]


def _current(state: State, review: Review, names: Names) -> Json | None:
    turn, note = _turn(review), _note(review, review.table.turn)
    if not (turn and note):
        return None
    rows, reason = [], ""
    if note.better:
        best, played = _rivals(turn, note.better, note.loss)
        shown = review_play(state, review)
        rows = [row(review.table, ranked, best, shown) for ranked in (played, best)]
        reason = _why(turn, note.better, note.loss, of_computer=turn.side is names.computer)
    return {
        "rows": rows,
        "reason": reason,
        "facts": coaching.turn_facts(names, turn.side, note),
        "hasPlays": turn.play is not None,
    }


def _rivals(turn: Turn, better: Better, loss: float) -> tuple[RankedPlay, RankedPlay]:
    """The best play and the one that was made, as the coach ranked them."""
    assert turn.play
    equity = better.chances.equity
    return (
        RankedPlay(Play.of(turn.position, better.moves), equity, better.chances, plies=1),
        RankedPlay(turn.play, equity - loss, better.played_chances, plies=1),
    )


@lru_cache(maxsize=8)  # the same few are shown again with every turn that is analysed
def _why(turn: Turn, better: Better, loss: float, *, of_computer: bool = False) -> str:
    best, played = _rivals(turn, better, loss)
    return coaching.why(turn.position, best, played, of_better=False, of_computer=of_computer)


def _costliest(review: Review, names: Names) -> list[Json]:
    notes = review.past.notes_of(review.past.people)
    found: list[Json] = []
    for index in sorted(notes, key=lambda index: -notes[index].loss)[:COSTLIEST]:
        turn, note = review.game.turns[index], notes[index]
        if note.better and note.loss >= ERROR:
            found.append(
                {
                    "turn": index,
                    "title": f"{names.of(turn.side)}, {texts.roll(turn.dice)}: {turn.play}",
                    "grade": grade(note.loss),
                    "cost": f"{coaching.GRADES[grade(note.loss)]} {coaching.signed(-note.loss)}",
                    "reason": _why(turn, note.better, note.loss),
                }
            )
    return found


def _summary(review: Review, names: Names) -> Json:
    past = review.past
    luck = {side: sum(note.luck for note in past.notes_of([side]).values()) for side in Side}
    lost = {side: sum(note.loss for note in past.notes_of([side]).values()) for side in Side}
    white, black = Side
    return {
        "words": coaching.luck_and_skill(
            names, luck[white] - luck[black], lost[black] - lost[white]
        ),
        "sides": [
            {
                "name": names.of(side),
                "luck": coaching.signed(luck[side]),
                "mistakes": coaching.signed(-lost[side]),
                "rate": coaching.rated(past.error_rate(side)),
            }
            for side in Side
        ],
    }
