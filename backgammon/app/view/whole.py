"""The complete view that a reply carries."""

from ...rules.board import pips
from ...rules.game import Side
from ..fields import Json
from ..moment import automatic_turn, can_hint, can_move, can_unroll
from ..state import Practice, Review, SideBoard, State
from ..texts import coaching
from ..texts import play as texts
from ..texts.names import Names, names_at
from ..tips import tip_due
from . import board
from .advice import advice_of
from .panels import practice_panel, side_board_panel
from .review import review_panel, review_play, review_status


def view_of(state: State) -> Json:
    table, aside, names = state.table, state.aside, names_at(state)
    automatic = automatic_turn(state)
    advice, shown = advice_of(state)
    if isinstance(aside, Review):
        shown = review_play(state, aside)
    picture = board.Picture.of(state, shown)
    is_checking = state.check is not None and not state.check.ranking
    is_free = can_move(state) and not state.check
    tip = tip_due(state)
    return {
        "phase": _phase(state, is_checking=is_checking),
        "automatic": automatic,
        "position": table.game.position.id,
        "roll": texts.roll(table.dice).replace("-", "") if table.dice else None,
        "side": table.game.side,
        "person": table.person,
        "board": board.scene(state, picture),
        "spots": board.spots(state, picture, is_live=is_free and picture.is_current),
        "dice": board.die_buttons(table),
        "rollEntry": _roll_entry(state, names),
        "players": {side: _player(state, names, picture, side) for side in Side},
        "status": _status(state, names, automatic, is_checking=is_checking),
        "detail": "" if isinstance(aside, Review | Practice) else texts.detail(names, table),
        "tip": texts.tip(tip, table) if tip else None,
        "can": {
            "undo": (is_free and bool(table.gestures)) or can_unroll(state),
            "done": is_free and table.finished_play is not None,
            "hint": can_hint(state) and not state.check,
        },
        "log": _log(state),
        "game": _game(state),
        "result": _result(state, names),
        "advice": advice,
        "review": review_panel(state, aside) if isinstance(aside, Review) else None,
        "practice": practice_panel(state, aside) if isinstance(aside, Practice) else None,
        "sideBoard": side_board_panel(aside) if isinstance(aside, SideBoard) else None,
        "settings": state.settings._asdict(),
    }


def _phase(state: State, *, is_checking: bool) -> str:
    if state.table.game.result or isinstance(state.aside, Review):
        return "over"
    return "waiting" if automatic_turn(state) or is_checking else "moving"


def _status(state: State, names: Names, automatic: str | None, *, is_checking: bool) -> str:
    aside = state.aside
    if is_checking:
        return coaching.CHECKING
    if isinstance(aside, Review):
        return review_status(aside, names)
    if isinstance(aside, Practice) and not aside.puzzle:
        return ""
    if check := state.check:
        return coaching.verdict(check.loss) if isinstance(aside, Practice) else coaching.TUTOR_TITLE
    return texts.status(names, state.table, automatic)


def _player(state: State, names: Names, picture: board.Picture, side: Side) -> Json:
    table = state.table
    return {
        "name": names.of(side),
        "level": table.level.title() if side is names.computer else None,
        "pips": pips(picture.board_of(side)),
        "score": None if state.aside else state.session.scores.of(side),
        "isOnRoll": side is table.game.side and table.dice is not None,
    }


def _roll_entry(state: State, names: Names) -> Json | None:
    table = state.table
    if table.dice or table.game.result or state.aside:
        return None
    sides = tuple(Side) if table.is_opening else (table.game.side,) * 2
    labels = texts.die_labels(names, table)
    return {"dice": [{"side": s, "label": label} for s, label in zip(sides, labels, strict=True)]}


def _log(state: State) -> list[list[str]]:
    return [
        [turn.side, texts.roll(turn.dice), texts.written_play(turn)]
        for turn in state.table.game.turns
    ]


def _game(state: State) -> Json:
    """The session's game, whatever is on the board."""
    session, table = state.session, state.session.table
    resign = None
    if not (state.aside or table.game.result):
        points = table.worst_loss
        resign = {
            "points": points,
            "cost": texts.resign_cost(names_at(state), table.person, points),
        }
    return {
        "mode": session.scores.mode,
        "isUnderWay": session.is_under_way,
        "total": session.scores.total,
        "resign": resign,
    }


def _result(state: State, names: Names) -> Json | None:
    result = state.table.game.result
    if not result or state.aside:
        return None
    return {
        "winner": result.winner,
        "title": texts.result_title(names, result),
        "kind": texts.result_kind(names, result),
        "points": texts.counted(result.points, "point"),
    }
