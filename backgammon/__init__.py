"""Backgammon: the rules, opponents of five strengths, and the game that runs in a browser."""

from .rules.position import Play, Position
from .rules.shots import shots

__all__ = ["Play", "Position", "shots"]
