"""Everything that the coach can notice about two plays.

Each function yields what is true in favour of the better play, with a weight in points of equity.
The weights depend on the phase of the game: a point counts only while there is somebody to block,
and a shot counts for what being hit would cost. Functions in one theme can notice the same thing.
"""

from collections.abc import Callable, Iterator

from ..comparison import Comparison, Finding
from . import attack, back_checkers, ending, points, safety

THEMES: tuple[tuple[Callable[[Comparison], Iterator[Finding]], ...], ...] = (
    (attack.hits,),
    (attack.builders, points.started_point),
    (points.made_point, points.better_point, points.closed_board),
    (points.prime,),
    (points.stacks, points.buried_checkers),
    (safety.shots, safety.blots),
    (safety.cleared_point, safety.next_turn),
    (back_checkers.anchor,),
    (
        back_checkers.escape,
        back_checkers.split,
        back_checkers.edge_of_prime,
        back_checkers.race_plan,
        ending.backgammon,
    ),
    (ending.gammon, ending.bearing_off, ending.bearing_in),
    (ending.gaps,),
)
