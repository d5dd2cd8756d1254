"""The parts that the game under way and past games are written in."""

import re

from ...rules.game import Result
from ..fields import Field, Json
from ..history import Log


def write_log(log: Log) -> list[Json]:
    return [{"dice": dice, "steps": moves} for dice, moves in log]


def read_log(field: Field) -> Log:
    return tuple((turn["dice"].dice(), turn["steps"].moves()) for turn in field.items())


def write_result(result: Result) -> Json:
    return {"winner": result.winner, "points": result.points, "resigned": result.resigned}


def read_result(field: Field) -> Result:
    return Result(field["winner"].side(), field["points"].whole(1, 3), field["resigned"].flag())


def read_seed(field: Field) -> str:
    return _matching(field, r"[0-9a-f]{64}", "64 hexadecimal digits")


def read_date(field: Field) -> str:
    return _matching(field, r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", "a date")


def read_turns(field: Field) -> frozenset[int]:
    return frozenset(turn.whole() for turn in field.items())


def _matching(field: Field, pattern: str, expected: str) -> str:
    if not re.fullmatch(pattern, field.text()):
        raise field.wrong(expected)
    return field.text()
