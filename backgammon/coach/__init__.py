"""The coach: grades, reasons, luck and shots. It returns facts, and the app has the sentences."""

from .comparison import blot_shots
from .grades import BLUNDER, ERROR, Grade, grade
from .luck import luck
from .reason import Kind, Reason
from .reasons import reasons
from .review import TurnReview, review_turn

__all__ = [
    "BLUNDER",
    "ERROR",
    "Grade",
    "Kind",
    "Reason",
    "TurnReview",
    "blot_shots",
    "grade",
    "luck",
    "reasons",
    "review_turn",
]
