"""How bad a play is, from the equity that it loses."""

from enum import StrEnum

ERROR = 0.02
BLUNDER = 0.08


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    ERROR = "error"
    BLUNDER = "blunder"


def grade(loss: float) -> Grade:
    loss = round(loss, 6)  # 0.3 - 0.22 is a hair under 0.08
    if loss >= BLUNDER:
        return Grade.BLUNDER
    if loss >= ERROR:
        return Grade.ERROR
    return Grade.GOOD if loss > 0 else Grade.BEST
