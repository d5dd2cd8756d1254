"""eXtreme Gammon's XGID: a board of 26 characters, then nine fields, all joined by colons.

The board is always as White sees it, whoever is on roll: Black's bar, the points from 1 to 24 and
White's bar, with A, B, C... for White's checkers, a, b, c... for Black's, and a dash for none.
"""

import re

from ..rules.board import BAR, THEIR_BAR, Board, flip
from ..rules.dice import Dice
from ..rules.game import Side
from ..rules.position import Position
from .setup import Setup, read_dice

BOARD_LENGTH = 26

# A tenth field, the cube's limit, is missing from old IDs and means nothing here.
_FIELDS = (
    ("cube", r"\d{1,2}"),
    ("cube's owner", r"-?1|0"),
    ("turn", r"-?1"),
    ("dice", r"\d\d|[DBR]"),  # the letters stand for a double, a beaver and a raccoon
    ("first score", r"\d{1,5}"),
    ("second score", r"\d{1,5}"),
    ("rules", r"\d"),
    ("match length", r"\d{1,5}"),
)


def write_xgid(position: Position, side: Side, dice: Dice | None) -> str:
    """The XGID of a position with `side` on roll, in a money game with the cube in the middle."""
    board = position.board if side is Side.WHITE else flip(position.board)
    letters = "".join(_letter(count) for count in board)
    turn = 1 if side is Side.WHITE else -1
    roll = f"{max(dice)}{min(dice)}" if dice else "00"
    return f"XGID={letters}:0:0:{turn}:{roll}:0:0:0:0:10"


def read_xgid(text: str) -> Setup:
    """Read an XGID that has no prefix and no spaces."""
    letters, *fields = text.split(":")
    board = _read_board(letters)
    if len(fields) < len(_FIELDS):
        raise ValueError(f"This XGID is cut short: it ends before its {_FIELDS[len(fields)][0]}.")
    for field, (name, pattern) in zip(fields, _FIELDS, strict=False):
        if not re.fullmatch(pattern, field, re.ASCII):
            raise ValueError(f"An XGID cannot have {field[:12]!r} for its {name}.")

    cube, owner, turn, roll, _, _, _, match_length = fields[: len(_FIELDS)]
    side = Side.WHITE if turn == "1" else Side.BLACK
    doubled = roll.isalpha()
    return Setup(
        Position(board if side is Side.WHITE else flip(board)),
        None if doubled else read_dice(int(roll[0]), int(roll[1])),
        side,
        has_cube=doubled or int(cube) > 0 or owner != "0",
        has_match_score=int(match_length) > 0,
    )


def _letter(count: int) -> str:
    if not count:
        return "-"
    return chr(ord("A" if count > 0 else "a") + abs(count) - 1)


def _count(letter: str) -> int:
    if letter == "-":
        return 0
    if "A" <= letter <= "Z":
        return ord(letter) - ord("A") + 1
    if "a" <= letter <= "z":
        return ord("a") - ord(letter) - 1
    raise ValueError(f"The board of an XGID cannot contain {letter!r}.")


def _read_board(letters: str) -> Board:
    if len(letters) != BOARD_LENGTH:
        raise ValueError(
            f"The board of an XGID has {BOARD_LENGTH} characters, and this has {len(letters)}."
        )
    board = tuple(_count(letter) for letter in letters)
    if board[THEIR_BAR] > 0 or board[BAR] < 0:
        raise ValueError("This XGID has one side's checkers on the other side's bar.")
    return board
