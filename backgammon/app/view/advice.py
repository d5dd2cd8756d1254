"""What the coach says about the turn on the board: a hint, a warning or a puzzle's verdict."""

from ...rules.position import Play
from ..fields import Json
from ..state import Check, Hint, Practice, Review, State
from ..texts import coaching
from .plays import row

LISTED = 3


def advice_of(state: State) -> tuple[Json | None, Play | None]:
    """The panel, and the play that it draws on the board."""
    check = state.check
    if check and check.ranking:
        if isinstance(state.aside, Practice):
            return _verdict(state, check)
        warning = {"title": coaching.TUTOR_TITLE, "reason": coaching.tutor_cost(check.loss)}
        return {"kind": "tutor", "rows": [], **warning}, None
    if state.hint and not isinstance(state.aside, Review):
        return _hint(state, state.hint)
    return None, None


def _hint(state: State, hint: Hint) -> tuple[Json, Play | None]:
    table, ranking = state.table, hint.ranking
    panel: Json = {"kind": "hint", "isThinking": not hint.is_deep, "rows": [], "reason": ""}
    if not ranking:
        return panel, None
    best, shown = ranking[0], state.preview or ranking[0].play
    chosen = next(ranked for ranked in ranking if ranked.play.result == shown.result)
    # In a half-played turn, the best way to go on from here is always on the list.
    own = next(ranked for ranked in ranking if table.way_to(ranked.play) is not None)
    listed = [r for i, r in enumerate(ranking) if i < LISTED or r is own or r is chosen]
    if len(ranking) == 1:
        reason = coaching.ONLY_PLAY
    else:
        other = chosen if chosen is not best else own if own is not best else ranking[1]
        reason = coaching.why(table.game.position, best, other, of_better=chosen is best)
    rows = [
        row(table, ranked, best, shown) | {"takesBack": table.way_to(ranked.play) is None}
        for ranked in listed
    ]
    return panel | {"rows": rows, "reason": reason}, shown


def _verdict(state: State, check: Check) -> tuple[Json, Play]:
    table, best, played = state.table, check.ranking[0], check.played
    shown = state.preview or best.play
    listed = [best] if played is best else [best, played]
    others = [played] if played is not best else check.ranking[1:2]
    reasons = [coaching.why(table.game.position, best, o, of_better=played is best) for o in others]
    panel: Json = {
        "kind": "verdict",
        "title": coaching.verdict(check.loss),
        "rows": [row(table, ranked, best, shown) for ranked in listed],
        "reason": reasons[0] if reasons else coaching.ONLY_PLAY,
    }
    return panel, shown
