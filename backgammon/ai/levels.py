"""The ladder of opponents. Each ranks the plays of a roll, and never sees where it came from."""

from bisect import insort
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import inf
from typing import TypeVar

from ..rules.board import HOME, Board
from ..rules.dice import Dice, checked_dice
from ..rules.errors import CodedError
from ..rules.position import Play, Position, checked_position
from ..rules.stakes import SINGLE_GAME, Cube, NoDouble, Score, Stakes
from ..rules.variants import GAMES, GameName
from .chances import DECIMALS, Chances
from .cubeful import value_of
from .pruning import MOST_KEPT, Filter
from .search import (
    EXPERT_STEPS,
    MASTER_RACE_STEPS,
    MASTER_STEPS,
    REPLIES,
    ROUGH,
    THINKING_SECONDS,
    Search,
    Verdict,
    Verdicts,
    is_close,
    search_for,
)
from .sight import HAND_WRITTEN, WEAKER_NETWORKS, evaluator_for, is_in_table, pruner_for, score_for
from .value import Forecast, Value
from .work import Clock, Work, finish

# Weakest first, with the error rates that docs/opponent.md gives.
ERROR_RATES = {
    "beginner": 31.2,
    "casual": 19.6,
    "classic": 12.7,
    "advanced": 6.7,
    "strong": 3.1,
    "expert": 0.9,
    "master": 0.6,
}
LEVELS = tuple(ERROR_RATES)

_PLAYS_PER_PAUSE = 50
_AT_A_GLANCE = Filter(MOST_KEPT, inf)
# When one end of a race is this likely, what is left between the plays is the network's noise.
_DECIDED = 0.995

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True, slots=True)
class RankedPlay:
    """A play and its worth to the side that makes it.

    `equity` is in points. With a cube or a score, winning the cube's value counts as 1. Below
    "advanced" it only orders the plays, and there are no `chances`. `plies` is the number of
    rolls that were looked ahead, and `replies` how many of the 21 the second of them followed.
    """

    play: Play
    equity: float
    chances: Chances | None
    plies: int
    replies: int = 0

    def is_as_deep_as(self, other: "RankedPlay") -> bool:
        return (self.plies, self.replies) >= (other.plies, other.replies)


def ranking(
    position: Position,
    dice: Dice,
    level: str,
    *,
    stakes: Stakes = SINGLE_GAME,
    hurried: bool = False,
) -> Work[list[RankedPlay]]:
    """Every legal play, best first. It is the same on every device, unless it is `hurried`."""
    clock = Clock(THINKING_SECONDS if hurried else inf)
    return clock.timing(_ranking(position, dice, level, stakes, clock))


def _ranking(
    position: Position, dice: Dice, level: str, stakes: Stakes, clock: Clock
) -> Work[list[RankedPlay]]:
    check_level(level)
    position, dice = checked_position(position), checked_dice(dice)
    legal = position.results(dice)
    plays = yield from _paced(lambda moves: Play.of(position, moves), legal.values())
    if not plays:
        return []
    if level in HAND_WRITTEN:
        scores = yield from _paced(score_for(position, level, stakes), legal)
        ranked = [RankedPlay(p, score, None, 0) for p, score in zip(plays, scores, strict=True)]
        return sorted(ranked, key=lambda entry: -entry.equity)
    faced = [play.result.board for play in plays]
    verdicts = yield from _judge(position, faced, level, value_of(stakes), clock)
    return _in_order((yield from _paced(lambda p: _ranked(p, verdicts[p.result.board]), plays)))


def at_a_glance(
    position: Position, dice: Dice, result: Position, stakes: Stakes
) -> Work[list[RankedPlay]]:
    """Only the likeliest plays and the one that ends in `result`, without looking ahead."""
    board, value = position.board, value_of(stakes)
    pruner, evaluate = (yield from pruner_for(position)), (yield from evaluator_for(position))
    wanted = map(position.rules.flip, [*pruner.likeliest(board, dice, _AT_A_GLANCE), result.board])
    legal = position.results(dice)
    plays = [Play.of(position, legal[after]) for after in dict.fromkeys(wanted) if after in legal]
    faced = [Forecast(play.result.board, evaluate(play.result.board)) for play in plays]
    ranked = [_ranked(p, Verdict.of(f, 0, value)) for p, f in zip(plays, faced, strict=True)]
    return sorted(ranked, key=_place)


def spread(position: Position, plays: Iterable[Play], stakes: Stakes) -> Work[float]:
    """The equity between the best of these plays and the worst, without looking ahead."""
    evaluate, value = (yield from evaluator_for(position)), value_of(stakes)
    faced = (play.result.board for play in plays)
    worths = yield from _paced(
        lambda board: Verdict.of(Forecast(board, evaluate(board)), 0, value).equity, faced
    )
    return round(max(worths) - min(worths), DECIMALS)


def settled(
    position: Position, ranked: list[RankedPlay], result: Position, level: str, stakes: Stakes
) -> Work[list[RankedPlay]]:
    """The ranking, with the play that ends in `result` searched as deeply as the best.

    Only that entry changes, and it cannot pass the best. So what a play loses does not depend
    on which others have been settled.
    """
    entry = next((entry for entry in ranked if entry.play.result == result), None)
    if entry is None or entry.is_as_deep_as(best := ranked[0]):
        return ranked
    search = yield from _search(position, level, value_of(stakes))
    deep = _ranked(entry.play, (yield from search.judge(result.board, best.replies)))
    others = [other for other in ranked[1:] if other is not entry]
    insort(others, replace(deep, equity=min(deep.equity, best.equity)), key=_place)
    return [best, *others]


def settled_best(
    position: Position, ranked: list[RankedPlay], most: int, level: str, stakes: Stakes
) -> Work[list[RankedPlay]]:
    """The ranking, once the first so many of its plays are all as deep as the best."""
    while shallow := [entry for entry in ranked[:most] if not entry.is_as_deep_as(ranked[0])]:
        ranked = yield from settled(position, ranked, shallow[0].play.result, level, stakes)
    return ranked


def rank_plays(
    position: Position,
    dice: Dice,
    *,
    level: str = "master",
    cube: Cube | None = None,
    score: Score | None = None,
) -> list[RankedPlay]:
    """Every legal play of this roll, best first. Empty when nothing can move."""
    return finish(ranking(position, dice, level, stakes=stakes_for(position, cube, score)))


def best_play(
    position: Position,
    dice: Dice,
    *,
    level: str = "classic",
    cube: Cube | None = None,
    score: Score | None = None,
) -> Play | None:
    """The play that this level makes, or None when nothing can move."""
    ranked = rank_plays(position, dice, level=level, cube=cube, score=score)
    return ranked[0].play if ranked else None


def estimate(position: Position) -> Chances:
    """The chances of the side on roll before it rolls, without look-ahead."""
    evaluate = finish(evaluator_for(position))
    return Chances.of(evaluate(position.board))


def error_rates_in(game: GameName) -> dict[str, float]:
    """Each level's, as the mean over the game's variants."""
    from .inputs import INPUTS  # It is loaded when it is first needed.

    usual = tuple(ERROR_RATES.values())
    rows = [INPUTS[name].error_rates if name in INPUTS else usual for name in GAMES[game].variants]
    return {level: sum(rates) / len(rates) for level, *rates in zip(LEVELS, *rows, strict=True)}


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r:.40}. The levels are {', '.join(LEVELS)}.")


def stakes_for(position: Position, cube: Cube | None, score: Score | None) -> Stakes:
    """From a caller's terms, which may not suit the position's variant."""
    if checked_position(position).rules.has_cube:
        return Stakes(cube, score)
    if cube:
        raise CodedError(NoDouble.NO_CUBE)
    return Stakes(None, score, limit=1) if score is not None else SINGLE_GAME


def _judge(
    position: Position, faced: list[Board], level: str, value: Value, clock: Clock
) -> Work[Verdicts]:
    # One evaluator judges all the plays of a roll, so that they share its errors.
    evaluate = yield from evaluator_for(position, level)
    judged = yield from _paced(lambda b: Verdict.of(Forecast(b, evaluate(b)), 0, value), faced)
    verdicts = dict(zip(faced, judged, strict=True))
    if is_in_table(position):
        return verdicts
    if not position.has_contact and (tied := _tied_if_decided(verdicts)):
        return tied
    # Master looks ahead even from a clear best play, so that the coach has its true chances.
    master_steps = MASTER_STEPS if position.has_contact else MASTER_RACE_STEPS
    steps = master_steps if level == "master" else EXPERT_STEPS
    if level in WEAKER_NETWORKS or (level == "expert" and not is_close(verdicts, steps)):
        return verdicts
    search = yield from _search(position, level, value, clock)
    return (yield from search.deepen(verdicts, steps))


def _search(
    position: Position, level: str, value: Value, clock: Clock | None = None
) -> Work[Search]:
    first_look = ROUGH if level == "master" else REPLIES  # Expert takes no second.
    return search_for(position, level, value, clock, first_look)


def _tied_if_decided(verdicts: Verdicts) -> Verdicts | None:
    """In a race that is as good as over, the plays that keep it so all get the best's verdict."""
    best = max(verdicts.values(), key=lambda verdict: verdict.equity)
    end = best.outcomes.index(max(best.outcomes))
    if best.outcomes[end] < _DECIDED:
        return None
    return {b: best if v.outcomes[end] >= _DECIDED else v for b, v in verdicts.items()}


def _ranked(play: Play, verdict: Verdict) -> RankedPlay:
    worth = round(verdict.equity, DECIMALS)
    return RankedPlay(play, worth, Chances.of(verdict.outcomes), verdict.plies, verdict.replies)


def _in_order(ranked: list[RankedPlay]) -> list[RankedPlay]:
    """Best first. No play stands above the best of those that were searched deepest."""
    ceiling = max(ranked, key=lambda entry: (entry.plies, entry.equity)).equity
    ranked = [replace(e, equity=ceiling) if e.equity > ceiling else e for e in ranked]
    return sorted(ranked, key=_place)


def _place(entry: RankedPlay) -> tuple[float, int, float, tuple[int, int, int]]:
    # A cube or a score can make unlike plays worth the same, as when the opponent will cash.
    cubeless = round(entry.chances.equity, DECIMALS) if entry.chances else 0.0
    return -entry.equity, -entry.plies, -cubeless, _left_to_do(entry.play)


def _left_to_do(play: Play) -> tuple[int, int, int]:
    """Breaks ties as a person would in a game that is decided: by coming home and bearing off."""
    rules = play.result.rules
    own = [(point, n) for point, n in enumerate(rules.own(rules.flip(play.result.board))) if n]
    crossovers = sum([count * ((point + HOME - 1) // HOME) for point, count in own])
    pips_outside = sum([count * (point - HOME) for point, count in own if point > HOME])
    return crossovers, pips_outside, sum([count * point**2 for point, count in own])


def _paced(convert: Callable[[T], U], items: Iterable[T]) -> Work[list[U]]:
    converted = []
    for item in items:
        converted.append(convert(item))
        if len(converted) % _PLAYS_PER_PAUSE == 0:
            yield
    return converted
