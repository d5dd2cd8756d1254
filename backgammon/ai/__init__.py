"""The opponents, and the one ranking of plays that they share with the coach."""

from .chances import Chances
from .levels import LEVELS, RankedPlay, best_play, estimate, rank_plays, ranking
from .work import Work, finish

__all__ = [
    "LEVELS",
    "Chances",
    "RankedPlay",
    "Work",
    "best_play",
    "estimate",
    "finish",
    "rank_plays",
    "ranking",
]
