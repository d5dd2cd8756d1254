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

# Work is counted in plays listed and sifted. An evaluation costs as much as this many.
EVALUATION = 10
PAUSE_EVERY = 600
# Only a device many times slower than usual meets this. It then settles for one ply.
SECOND_PLY_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Filter:
    """Keeps the best few, if they are close enough to the very best."""

    most: int
    margin: float


# Our own plays, by equity, and all the work that may have been done by the end of that ply.
CANDIDATES = {1: Filter(6, 0.08), 2: Filter(3, 0.03)}
BUDGET = {1: 25_000, 2: 70_000}
# The plays of the rolls to come, by the sieve's log odds.
REPLIES = Filter(4, 2.5)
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
        self._paused_at = 0
        self.work = 0

    def deepen(self, verdicts: Verdicts, include: Collection[Board]) -> Work[Verdicts]:
        """Improve on verdicts made without look-ahead. Boards in `include` go as deep as any."""
        contenders = _best(verdicts, CANDIDATES[1])
        verdicts = yield from self._judge_again(verdicts, contenders, include, plies=1)
        searched = {board: verdicts[board] for board in contenders if verdicts[board].plies}
        finalists = _best(searched, CANDIDATES[2])
        if len(finalists) < 2:
            return verdicts
        second_ply = self._judge_again(verdicts, finalists, include, plies=2)
        return (yield from within(SECOND_PLY_SECONDS, second_ply)) or verdicts

    def _judge_again(
        self, verdicts: Verdicts, candidates: list[Board], include: Collection[Board], plies: int
    ) -> Work[Verdicts]:
        deeper: Verdicts = {}
        needed = min(2, len(candidates))  # a deeper look is of use only if it compares plays
        for board in candidates:
            allowance = (BUDGET[plies] - self.work) // max(1, needed - len(deeper))
            if not (yield from self._affords(allowance, self._judge(board, plies, deeper))):
                break
        if len(deeper) < needed:
            return verdicts
        for board in include:
            if board not in deeper:
                yield from self._judge(board, plies, deeper)
        # A deeper look moves all the plays much alike. The others follow the leader, so that
        # what they lose is still measured between verdicts of one depth.
        before, after = verdicts[candidates[0]].outcomes, deeper[candidates[0]].outcomes
        return {
            board: deeper.get(board) or Verdict(_moved(old.outcomes, before, after), old.plies)
            for board, old in verdicts.items()
        }

    def _judge(self, board: Board, plies: int, verdicts: Verdicts) -> Work[None]:
        theirs = yield from self._look_ahead(board, plies, REPLIES)
        verdicts[board] = Verdict(theirs[::-1], plies)

    def _affords(self, allowance: int, work: Work[None]) -> Work[bool]:
        """Do the work, unless it turns out to cost more than the allowance."""
        limit = self.work + allowance
        for _ in work:
            if self.work > limit:
                return False
            yield
        return True

    def _look_ahead(self, board: Board, plies: int, kept: Filter) -> Work[Outcomes]:
        """The outcomes for the side on roll: the mean, over its rolls, of its best play's."""
        if plies == 0 or min(board) >= 0:
            return self.outcomes(board)
        sums = [0.0] * 6
        for dice, ways in ROLLS:
            faced = self.reply(board, dice, kept)
            theirs = yield from self._look_ahead(faced, plies - 1, LAST_ROLLS)
            sums = [total + ways * chance for total, chance in zip(sums, theirs, strict=True)]
            if self.work - self._paused_at > PAUSE_EVERY:
                self._paused_at = self.work
                yield
        return tuple([total / 36 for total in reversed(sums)])

    def reply(self, board: Board, dice: Dice, kept: Filter) -> Board:
        """The board that the other side faces after the play that looks best."""
        plays = results(board, dice) or [board]
        self.work += len(plays)
        likely = map(flip, self._sieve.likeliest(plays, kept.most, kept.margin))
        return min(likely, key=lambda faced: equity(self.outcomes(faced)))

    def outcomes(self, board: Board) -> Outcomes:
        """For the side on roll, without look-ahead."""
        outcomes = self._known.get(board)
        if outcomes is None:
            self.work += EVALUATION
            outcomes = self._known[board] = self._evaluate(board)
        return outcomes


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
