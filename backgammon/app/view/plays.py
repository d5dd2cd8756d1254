"""Ranked plays, as rows of a list."""

from collections.abc import Sequence

from ...ai import RankedPlay
from ...coach import grade
from ...rules.position import Play
from ..fields import Json
from ..table import Table
from ..texts import coaching
from ..texts import play as texts


def loss_of(ranked: RankedPlay, best: RankedPlay) -> float:
    return round(best.equity - ranked.equity, 4)


def row(table: Table, ranked: RankedPlay, best: RankedPlay, shown: Play | None) -> Json:
    """A play with the two figures that anyone can read."""
    play, chances, graded = ranked.play, ranked.chances, grade(loss_of(ranked, best))
    assert chances
    return {
        "result": play.result.id,
        "text": str(play),
        "spoken": texts.spoken_route(table, play.steps),
        "win": coaching.percent(chances.win),
        "gammon": coaching.percent(chances.win_gammon),
        "grade": graded,
        "gradeName": coaching.GRADES[graded],
        "isShown": shown is not None and shown.result == play.result,
    }


def table_of_plays(ranking: Sequence[RankedPlay]) -> list[Json]:
    """Every play with every figure, for club players."""
    rows: list[Json] = []
    for ranked in ranking:
        assert ranked.chances
        loss, sides = loss_of(ranked, ranking[0]), (ranked.chances, ranked.chances.flipped())
        shares = [share for c in sides for share in (c.win, c.win_gammon, c.win_backgammon)]
        rows.append(
            {
                "result": ranked.play.result.id,
                "text": str(ranked.play),
                "grade": grade(loss),
                "gradeName": coaching.GRADES[grade(loss)],
                "equity": coaching.signed(ranked.equity, 3),
                "loss": f"{loss:.3f}",
                "chances": [f"{100 * share:.1f}" for share in shares],
                "plies": ranked.plies,
            }
        )
    return rows
