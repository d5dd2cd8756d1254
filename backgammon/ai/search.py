"""Master's look-ahead: every play is judged, the good ones over all replies, and close ones deeper.

A ply is one roll of look-ahead. Its cost is counted in work and not in time, so every device
searches alike.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import fsum

from ..rules.board import Board, flip
from ..rules.dice import ROLLS, Dice
from ..rules.moves import results
from .chances import Outcomes, equity
from .evaluators import Evaluator
from .sieve import Sieve
from .work import Work, within

# Work is counted in results listed and sifted. An evaluation costs as much as this many.
EVALUATION = 10
PAUSE_EVERY = 700
SECOND_PLY_BUDGET = 70_000
# Only a device many times slower than usual meets this. It then settles for one ply.
SECOND_PLY_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Filter:
    """Keeps the best few, if they are close enough to the very best."""

    most: int
    margin: float


FIRST_PLY = Filter(8, 0.08)  # in equity
SECOND_PLY = Filter(3, 0.02)
REPLIES = Filter(4, 2.5)  # in the sieve's log odds
LAST_ROLLS = Filter(2, 0.7)


@dataclass(frozen=True, slots=True)
class Verdict:
    """A play's outcomes for the side that makes it, and how far ahead they were found."""

    outcomes: Outcomes
    plies: int


# By the board that the opponent faces after the play.
Verdicts = dict[Board, Verdict]


class Search:
    """One decision's search. It remembers what it has evaluated."""

    def __init__(self, evaluate: Evaluator, sieve: Sieve) -> None:
        self._evaluate = evaluate
        self._sieve = sieve
        self._known: dict[Board, Outcomes] = {}
        self._replies: dict[tuple[Board, Dice], Board] = {}
        self._paused_at = 0
        self.work = 0

    def deepen(self, verdicts: Verdicts, include: Collection[Board]) -> Work[Verdicts]:
        """Improve on verdicts made without look-ahead. Boards in `include` go as deep as any."""
        contenders = _best(verdicts, FIRST_PLY)
        verdicts = yield from self._judge_again(verdicts, [*contenders, *include], plies=1)
        finalists = _best({board: verdicts[board] for board in contenders}, SECOND_PLY)
        if len(finalists) > 1:
            finalists = finalists[: SECOND_PLY_BUDGET // (yield from self._cost(finalists[0]))]
        if len(finalists) < 2:
            return verdicts
        second_ply = self._judge_again(verdicts, [*finalists, *include], plies=2)
        return (yield from within(SECOND_PLY_SECONDS, second_ply)) or verdicts

    def _judge_again(self, verdicts: Verdicts, boards: list[Board], plies: int) -> Work[Verdicts]:
        deeper = {}
        for board in dict.fromkeys(boards):
            theirs = yield from self.look_ahead(board, plies, REPLIES)
            deeper[board] = Verdict(theirs[::-1], plies)
        # A deeper look moves all the plays much alike. The others follow the leader, so that
        # what they lose is still measured between verdicts of one depth.
        before, after = verdicts[boards[0]].outcomes, deeper[boards[0]].outcomes
        return {
            board: deeper.get(board) or Verdict(_moved(old.outcomes, before, after), old.plies)
            for board, old in verdicts.items()
        }

    def look_ahead(self, board: Board, plies: int, kept: Filter) -> Work[Outcomes]:
        """The outcomes for the side on roll: the mean, over its rolls, of its best play's."""
        if plies == 0 or min(board) >= 0:
            return self.outcomes(board)
        sums = [0.0] * 6
        for dice, ways in ROLLS:
            faced = self.reply(board, dice, kept)
            theirs = yield from self.look_ahead(faced, plies - 1, LAST_ROLLS)
            sums = [total + ways * chance for total, chance in zip(sums, theirs, strict=True)]
            if self.work - self._paused_at > PAUSE_EVERY:
                self._paused_at = self.work
                yield
        return tuple([total / 36 for total in reversed(sums)])

    def reply(self, board: Board, dice: Dice, kept: Filter) -> Board:
        """The board that the other side faces after the play that looks best."""
        if (board, dice) not in self._replies:
            plays = results(board, dice) or [board]
            self.work += len(plays)
            likely = map(flip, self._sieve.likeliest(plays, kept.most, kept.margin))
            self._replies[board, dice] = min(likely, key=lambda b: equity(self.outcomes(b)))
        return self._replies[board, dice]

    def outcomes(self, board: Board) -> Outcomes:
        outcomes = self._known.get(board)
        if outcomes is None:
            self.work += EVALUATION
            outcomes = self._known[board] = self._evaluate(board)
        return outcomes

    def _cost(self, board: Board) -> Work[int]:
        """About what a second ply will cost, from trying it after a few replies."""
        before = self.work
        trials = ((2, 1), (4, 3), (6, 5))
        for dice in trials:
            yield from self.look_ahead(self.reply(board, dice, REPLIES), 1, LAST_ROLLS)
        return 1 + (self.work - before) * len(ROLLS) // len(trials)


def _best(verdicts: Verdicts, kept: Filter) -> list[Board]:
    equities = {board: equity(verdict.outcomes) for board, verdict in verdicts.items()}
    ordered = sorted(equities, key=equities.__getitem__, reverse=True)[: kept.most]
    return [board for board in ordered if equities[board] >= equities[ordered[0]] - kept.margin]


def _moved(outcomes: Outcomes, before: Outcomes, after: Outcomes) -> Outcomes:
    """Outcomes changed as `before` was changed into `after`. What was impossible stays so."""
    changes = zip(outcomes, before, after, strict=True)
    moved = [max(0.0, chance + new - old) if chance else 0.0 for chance, old, new in changes]
    total = fsum(moved)
    return tuple([chance / total for chance in moved]) if total else outcomes
