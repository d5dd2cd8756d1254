"""One turn of a game, judged: how well it was played, and how lucky its roll was."""

from dataclasses import dataclass

from ..ai import RankedPlay, Work, estimate, ranking
from ..rules.dice import Dice
from ..rules.position import Play, Position
from .luck import luck


@dataclass(frozen=True, slots=True)
class TurnReview:
    """Everything is for the side that played. `win` is its chance of winning after the play."""

    ranking: tuple[RankedPlay, ...]
    played: RankedPlay | None
    luck: float
    win: float

    @property
    def best(self) -> RankedPlay | None:
        return self.ranking[0] if self.ranking else None

    @property
    def forced(self) -> bool:
        return len(self.ranking) < 2

    @property
    def loss(self) -> float:
        return self.best.equity - self.played.equity if self.best and self.played else 0.0


def review_turn(
    position: Position, dice: Dice, play: Play | None, *, opening: bool
) -> Work[TurnReview]:
    """Judge a play, or a turn with no move. The play is searched as deeply as the best one."""
    result = play.result if play else position.passed()
    ranked = yield from ranking(position, dice, "master", include=[result])
    played = next((entry for entry in ranked if play and entry.play.result == result), None)
    if played is None and (play or ranked):
        raise ValueError(f"{play or 'No move'} is not a legal play of {dice[0]}-{dice[1]} here.")
    fortune = yield from luck(position, dice, opening=opening)
    chances = (played and played.chances) or estimate(result).flipped()
    return TurnReview(tuple(ranked), played, fortune, chances.win)
