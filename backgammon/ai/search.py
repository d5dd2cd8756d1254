"""Looking ahead: every play is judged, the good ones over all replies, and close ones deeper.

A ply is one roll of look-ahead. The second ply is taken a few replies at a time, and a play drops
out as soon as it is too far behind. Its cost is counted in work and not in time, so every device
searches alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, inf

from ..rules.board import Board
from ..rules.dice import Dice
from ..rules.position import Position
from ..rules.variants import BACKGAMMON, Variant
from .chances import Outcomes, equity
from .evaluators import Evaluator
from .pruning import Filter, Shortlister
from .sight import evaluator_for, pruner_for
from .value import CUBELESS, Forecast, Value
from .work import Clock, Work, until

# Work is counted in plays listed and scored. An evaluation costs as much as this many.
EVALUATION = 20
PAUSE_EVERY = 800
BUDGET = 60_000
# The computer's own turn in the page ends here, with the steps that it has finished. Only a slow
# device meets this before the budget.
THINKING_SECONDS = 2.3

# The 21 rolls, in an order in which the first few are always a fair sample of them all.
SAMPLING_ORDER = (
    (6, 1), (5, 2), (4, 3), (6, 4), (2, 1), (5, 3), (3, 3),
    (6, 5), (4, 2), (3, 1), (5, 5), (6, 2), (5, 4), (4, 1),
    (1, 1), (6, 3), (5, 1), (3, 2), (4, 4), (2, 2), (6, 6),
)  # fmt: skip
ALL_ROLLS = len(SAMPLING_ORDER)
# A second ply has errors of its own, so what a sample of it shows is not trusted in full. It is as
# if replies worth this many more rolls had been followed too, and had shown nothing.
_CAUTION = 4
# The more a sample has changed the gap between two plays, the less sure that gap is. A step's
# margin is widened by this share of the change.
_SURPRISE = 0.6

# Each step of a search has the number of replies that are followed by a second ply, and which of
# our own plays take the step, by equity.
Steps = Sequence[tuple[int, Filter]]

EXPERT_STEPS: Steps = ((0, Filter(3, 0.02)),)
MASTER_STEPS: Steps = (
    (0, Filter(8, 0.05)),
    (1, Filter(4, 0.026)),
    (2, Filter(3, 0.015)),
    (4, Filter(3, 0.01)),
    (7, Filter(3, 0.006)),
    (11, Filter(2, 0.003)),
)
MASTER_RACE_STEPS = MASTER_STEPS[:4]  # without contact, more replies change nothing that matters
# The plays of the rolls to come, by the pruning network's log odds. The rough filter serves the
# last roll, and a first look that a closer one follows where it matters.
REPLIES = Filter(4, 3)
ROUGH = Filter(2, 0.7)


@dataclass(frozen=True, slots=True)
class Verdict:
    """A play's outcomes for the side that makes it, and how far ahead they were found.

    `premium` is what a cube and a score add to the equity of those outcomes.
    """

    outcomes: Outcomes
    plies: int
    premium: float = 0.0
    replies: int = 0  # that were followed by a second ply
    correction: float = 0.0  # of the equity, by that ply

    @classmethod
    def of(cls, faced: Forecast, plies: int, value: Value) -> "Verdict":
        """From the forecast that the opponent faces, by the value of the side that has played."""
        return cls(faced.outcomes[::-1], plies, equity(faced.outcomes) - value.other.of(faced))

    @property
    def equity(self) -> float:
        return equity(self.outcomes) + self.premium


# By the board that the opponent faces after the play.
Verdicts = dict[Board, Verdict]


class Search:
    """One decision's search, by the value of the side that decides. It remembers evaluations."""

    def __init__(
        self,
        evaluate: Evaluator,
        pruner: Shortlister,
        value: Value = CUBELESS,
        clock: Clock | None = None,
        first_look: Filter = REPLIES,
        rules: Variant = BACKGAMMON,
    ) -> None:
        self._is_over = rules.is_over
        self._clock = clock or Clock(inf)
        self._evaluate = evaluate
        self._pruner = pruner
        self._value = value
        self._first_look = first_look
        self._known: dict[Board, Forecast] = {}
        self._looked_ahead: dict[tuple[Board, Filter], Forecast] = {}
        self._paused_at = 0
        self.work = 0

    def deepen(self, verdicts: Verdicts, steps: Steps) -> Work[Verdicts]:
        """Improve on verdicts made without look-ahead."""
        self.work += EVALUATION * len(verdicts)
        deeper = verdicts
        for followed, kept in steps:
            candidates = _best(deeper, kept)
            if followed and len(candidates) < 2:
                break
            deeper = yield from self._judge_while_able(candidates, followed)
            if len(deeper) < min(2, len(candidates)):  # a step is of use only if it compares plays
                break
            # A deeper look moves all the plays much alike. The others follow the leader, so that
            # what they lose is still measured between verdicts of one depth.
            before, after = verdicts[candidates[0]], deeper[candidates[0]]
            verdicts = {
                board: deeper.get(board) or _following(old, before, after)
                for board, old in verdicts.items()
            }
        return verdicts

    def forecast(self, board: Board, plies: int, followed: int = ALL_ROLLS) -> Work[Forecast]:
        """What lies ahead of the side that decides, before it rolls. A cube decision needs this.

        A second ply follows so many of the rolls.
        """
        if plies == 0:
            return self._evaluated(board)
        ahead = yield from self._look_ahead(board, REPLIES, self._value)
        if plies == 1:
            return ahead
        return (yield from self._followed_up(ahead, followed, self._value))

    def _judge_while_able(self, candidates: list[Board], followed: int) -> Work[Verdicts]:
        verdicts: Verdicts = {}
        for board in candidates:
            verdict = yield from until(self._is_spent, self.judge(board, followed))
            if not verdict:
                break
            verdicts[board] = verdict
        return verdicts

    def _is_spent(self) -> bool:
        return self.work > BUDGET or self._clock.is_out

    def judge(self, board: Board, followed: int) -> Work[Verdict]:
        """Over all the replies, of which so many are followed by a second ply."""
        kept = REPLIES if followed else self._first_look
        ahead = yield from self._look_ahead(board, kept, self._value.other)
        shallow = Verdict.of(ahead, 1, self._value)
        if not followed:
            return shallow
        partly = yield from self._followed_up(ahead, followed, self._value.other)
        # The network tends to misjudge all the replies to a play alike, so what the second ply
        # changes in some of them says what it would change in the rest.
        scale = 36 / (ways_in(followed) + _CAUTION) if followed < ALL_ROLLS else 1
        whole = _following(shallow, shallow, Verdict.of(partly, 2, self._value), scale)
        return Verdict(whole.outcomes, 2, whole.premium, followed, whole.equity - shallow.equity)

    def _followed_up(self, ahead: Forecast, followed: int, value: Value) -> Work[Forecast]:
        """The same forecast, with one more ply after its first so many rolls."""
        rolls = list(ahead.rolls)
        for index, (ways, theirs) in enumerate(rolls[:followed]):
            deeper = yield from self._look_ahead(theirs.board, ROUGH, value.other)
            rolls[index] = ways, deeper
        return _mean(ahead.board, rolls) if rolls else ahead

    def _look_ahead(self, board: Board, kept: Filter, value: Value) -> Work[Forecast]:
        """One ply, for the side on roll, whose value is given."""
        if self._is_over(board):
            return self._evaluated(board)
        if (board, kept) not in self._looked_ahead:
            rolls = []
            for dice in SAMPLING_ORDER:
                rolls.append((1 if dice[0] == dice[1] else 2, self.reply(board, dice, kept, value)))
                if self.work - self._paused_at > PAUSE_EVERY:
                    self._paused_at = self.work
                    yield
            self._looked_ahead[board, kept] = _mean(board, rolls)
        return self._looked_ahead[board, kept]

    def reply(self, board: Board, dice: Dice, kept: Filter, value: Value = CUBELESS) -> Forecast:
        """What the other side faces after the play that looks best."""
        self.work += self._pruner.count(board, dice)
        faced = list(map(self._evaluated, self._pruner.likeliest(board, dice, kept)))
        return min(faced, key=value.other.of) if len(faced) > 1 else faced[0]

    def _evaluated(self, board: Board) -> Forecast:
        """For the side on roll, without look-ahead."""
        forecast = self._known.get(board)
        if forecast is None:
            self.work += EVALUATION
            forecast = self._known[board] = Forecast(board, self._evaluate(board))
        return forecast


def search_for(
    position: Position,
    level: str,
    value: Value = CUBELESS,
    clock: Clock | None = None,
    first_look: Filter = REPLIES,
) -> Work[Search]:
    evaluate, pruner = (
        (yield from evaluator_for(position, level)),
        (yield from pruner_for(position)),
    )
    return Search(evaluate, pruner, value, clock, first_look, position.rules)


def is_close(verdicts: Verdicts, steps: Steps) -> bool:
    """Whether the first of these steps has plays to choose between."""
    _, kept = steps[0]
    return len(_best(verdicts, kept)) > 1


def ways_in(followed: int) -> int:
    """How many of the 36 rolls the first so many of the sampling order stand for."""
    return sum([1 if high == low else 2 for high, low in SAMPLING_ORDER[:followed]])


def shifted(outcomes: Outcomes, before: Outcomes, after: Outcomes, scale: float) -> Outcomes:
    """Changed as `before` was changed into `after`. What was impossible stays so."""
    changes = zip(outcomes, before, after, strict=True)
    moved = [max(0.0, p + scale * (new - old)) if p else 0.0 for p, old, new in changes]
    total = fsum(moved)
    return tuple([chance / total for chance in moved]) if total else outcomes


def _best(verdicts: Verdicts, kept: Filter) -> list[Board]:
    # Plays after which the opponent cashes are all worth -1. The better chances then come first.
    keys = {board: (round(v.equity, 9), equity(v.outcomes)) for board, v in verdicts.items()}
    ordered = sorted(keys, key=keys.__getitem__, reverse=True)[: kept.most]
    floor, usual = keys[ordered[0]][0] - kept.margin, verdicts[ordered[0]].correction
    return [
        board
        for board in ordered
        if keys[board][0] >= floor - _SURPRISE * abs(verdicts[board].correction - usual)
    ]


def _mean(board: Board, rolls: list[tuple[int, Forecast]]) -> Forecast:
    weighted = [[ways * chance for chance in theirs.outcomes] for ways, theirs in rolls]
    theirs = [fsum(chances) / 36 for chances in zip(*weighted, strict=True)]
    return Forecast(board, tuple(reversed(theirs)), rolls)


def _following(verdict: Verdict, before: Verdict, after: Verdict, scale: float = 1) -> Verdict:
    """A verdict changed as `before` was changed into `after`."""
    outcomes = shifted(verdict.outcomes, before.outcomes, after.outcomes, scale)
    premium = verdict.premium + scale * (after.premium - before.premium)
    return Verdict(outcomes, verdict.plies, premium, verdict.replies)
