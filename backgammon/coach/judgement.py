"""The judgement of one action of a game: how well it was chosen, and how lucky its roll was.

It depends on the situation and the choice alone. It is made of plain values, rounded as they are
stored, so that one read from a save equals one made afresh.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..ai import Chances, RankedPlay, Work, estimate, ranking, settled
from ..ai.chances import DECIMALS
from ..ai.levels import at_a_glance, spread
from ..rules.game import Action, Double, Game, Pass, Resignation, Side, Take, Turn
from ..rules.moves import Move
from ..rules.position import Position
from ..rules.situation import Situation
from .cube import OBVIOUS, CubeAdvice, CubeChoice, cube_advice, is_obvious_roll
from .luck import luck

# It goes up when a change makes the coach judge differently. Judgements that were saved before
# they had a version have 0.
ENGINE = 4
# How many rolls each level that can judge looks ahead, at most.
DEPTHS = {"advanced": 0, "expert": 1, "master": 2}
# The level of a review's first pass, which marks the mistakes at a fraction of Master's cost. It
# judges the cube as Expert, the play at a glance, and the luck by Advanced's small network.
FIRST_PASS = "glance"

_NO_MATTER = 0.001  # XG counts no decision between choices that are closer than this
_CHOICES = {Double: CubeChoice.DOUBLE, Take: CubeChoice.TAKE, Pass: CubeChoice.PASS}


class Better(NamedTuple):
    """The best play of a turn in which another was chosen, with the chances after each."""

    moves: tuple[Move, ...]
    chances: Chances
    played_chances: Chances


class PlayJudgement(NamedTuple):
    """A turn with no move is `forced` too. `counts` is whether it is in the error rate."""

    loss: float
    forced: bool
    counts: bool
    better: Better | None


class CubeJudgement(NamedTuple):
    choice: CubeChoice
    advice: CubeAdvice
    counts: bool

    @property
    def loss(self) -> float:
        return self.advice.loss(self.choice)


class Unjudged(StrEnum):
    """What a match from elsewhere can hold, and our rules cannot."""

    ILLEGAL_PLAY = "illegal-play"
    FORBIDDEN_CUBE = "forbidden-cube"  # such as a beaver, or a double with a dead cube


class Judgement(NamedTuple):
    """For the side that acted. `win` is its chance of winning the game after the action.

    A turn has a `cube` beside its `play` if its side could have doubled first, unless rolling on
    was obvious. A resignation has neither.
    """

    side: Side
    win: float
    luck: float
    play: PlayJudgement | None
    cube: CubeJudgement | None
    depth: int
    engine: int
    unjudged: Unjudged | None = None


def judge_game(game: Game, level: str = "master") -> Work[list[Judgement]]:
    """One judgement for each action in the game's log."""
    judgements = []
    for index in range(len(game.actions)):
        judgements.append((yield from judge_action(game, index, level)))
    return judgements


def judge_action(game: Game, index: int, level: str = "master") -> Work[Judgement]:
    """Judge the action with this index in a game's log."""
    action = game.actions[index]
    dice = action.dice if isinstance(action, Turn) else None
    return judge(Situation.of(game.before(index), dice), action, level)


def judge(situation: Situation, action: Action, level: str = "master") -> Work[Judgement]:
    depth = 0 if level == FIRST_PASS else DEPTHS[level]
    blank = Judgement(action.side, 0.0, 0.0, None, None, depth, ENGINE)
    if isinstance(action, Resignation):
        return blank
    if isinstance(action, Turn):
        return (yield from _judge_turn(situation, action, level, blank))
    if situation.stakes.no_double:
        cube, unjudged, chances = None, Unjudged.FORBIDDEN_CUBE, estimate(situation.position)
        win = chances.win if action.side is situation.side else 1 - chances.win
    else:
        cube, unjudged = (yield from judge_cube(situation, _CHOICES[type(action)], level)), None
        assert cube
        win = cube.advice.chances.win
    win = 0.0 if isinstance(action, Pass) else round(win, DECIMALS)
    return blank._replace(win=win, cube=cube, unjudged=unjudged)


def judge_play(
    situation: Situation, result: Position, level: str = "master"
) -> Work[tuple[PlayJudgement | None, list[RankedPlay]]]:
    """The judgement, or None if no legal play ends in `result`, and the ranking behind it."""
    position, stakes = situation.position, situation.stakes
    assert situation.dice
    if level == FIRST_PASS:
        ranked = yield from at_a_glance(position, situation.dice, result, stakes)
    else:
        ranked = yield from ranking(position, situation.dice, level, stakes=stakes)
        ranked = yield from settled(position, ranked, result, level, stakes)
    played = entry_for(result, ranked)
    if not played and (ranked or result != position.passed()):
        return None, ranked
    if not played or len(ranked) == 1:
        return PlayJudgement(0.0, forced=True, counts=False, better=None), ranked
    best, better = ranked[0], None
    if loss := loss_of(played, best):
        assert best.chances
        assert played.chances
        better = Better(best.play.moves, best.chances.rounded(), played.chances.rounded())
    counts = loss_of(ranked[-1], best) >= _NO_MATTER
    if not (counts or best.plies or position.has_contact):
        # A ranking calls the plays of a decided race equal, where XG counts them if they differ.
        plays = [entry.play for entry in ranked]
        counts = (yield from spread(position, plays, stakes)) >= _NO_MATTER
    return PlayJudgement(loss, forced=False, counts=counts, better=better), ranked


def judge_cube(
    situation: Situation, choice: CubeChoice, level: str = "master"
) -> Work[CubeJudgement | None]:
    """None for rolling on where that is obvious, as it is on most turns."""
    position, stakes = situation.position, situation.stakes
    level = "expert" if level == FIRST_PASS else level
    if choice is CubeChoice.NO_DOUBLE and (yield from is_obvious_roll(position, stakes, level)):
        return None
    advice = yield from cube_advice(position, stakes, doubled=situation.doubled, level=level)
    gain = round(advice.equity(CubeChoice.DOUBLE) - advice.no_double, DECIMALS)
    if choice is CubeChoice.NO_DOUBLE and gain <= -OBVIOUS:
        return None
    return CubeJudgement(choice, advice, counts=situation.doubled or abs(gain) >= _NO_MATTER)


def loss_of(ranked: RankedPlay, best: RankedPlay) -> float:
    """What a play gives away. It can be graded once it is as deep as the best."""
    return round(best.equity - ranked.equity, DECIMALS)


def entry_for(result: Position, ranked: Sequence[RankedPlay]) -> RankedPlay | None:
    return next((entry for entry in ranked if entry.play.result == result), None)


def _judge_turn(situation: Situation, turn: Turn, level: str, blank: Judgement) -> Work[Judgement]:
    position, stakes, game = situation.position, situation.stakes, situation.game
    network = "advanced" if level == FIRST_PASS else "expert"
    fortune = yield from luck(
        position, turn.dice, opening=game.is_opening, stakes=stakes, level=network
    )
    play, ranked = yield from judge_play(situation, turn.result, level)
    played, cube = entry_for(turn.result, ranked), None
    if play and game.may_double:
        cube = yield from judge_cube(situation, CubeChoice.NO_DOUBLE, level)
    chances = (played and played.chances) or estimate(turn.result).flipped()
    return blank._replace(
        win=round(chances.win, DECIMALS),
        luck=round(fortune, DECIMALS),
        play=play,
        cube=cube,
        unjudged=None if play else Unjudged.ILLEGAL_PLAY,
    )
