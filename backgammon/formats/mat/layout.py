"""The layout of a .mat file: a header, then games of numbered rows with a cell for each side.

Programs disagree on where the right column starts, and editors change the spaces. So a cell is
found by its first word, and its place on the line counts only when it stands alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum

from ...rules.game import Side
from .records import Fault, MatchError

_LONGEST_LINE = 300  # the rest of a longer line is prose
_MIDDLE = 20  # the left column starts before this, and the right one after it
_USUAL_START = "-b----E-C---eE---c-e----B-"
# Some sites begin a game of Nackgammon with an "Illegal play" that holds this position.
_NACKGAMMON_START = r";-?2;-?2;0;0;0;-?4;0;-?3;0;0;0;-?4;-?4;0;0;0;-?3;0;-?4;0;0;0;-?2;-?2;"


class Kind(Enum):
    """What a cell holds. The value is the pattern of its first word."""

    ROLL = r"\d\d ?:(?!\d\d(?![/\d]))"  # but not a time of day
    DOUBLE = r"\b(?:re)?doubles?\b"
    TAKE = r"\b(?:takes?|accepts?)\b"
    PASS = r"\b(?:drops?|pass(?:es)?|rejects?|refuses?|declines?)\b"
    BEAVER = r"\b(?:beavers?|raccoons?)\b"
    WIN = r"\bwins?\b"
    LOSS = r"\b(?:loss?es|resign(?:s|ed)?|forfeits?)\b"
    UNKNOWN = r"(?!)"


MOVES = Kind.ROLL, Kind.DOUBLE, Kind.TAKE, Kind.PASS, Kind.BEAVER

# The patterns stay strings, so that none is compiled until somebody opens a match.
_FIRST_WORD = "(?ai)" + "|".join(f"(?P<{kind.name}>{kind.value})" for kind in Kind)
# A byte order mark, a mail's quotation marks, a terminal's colours.
_NOT_THE_MATCH = r"(?m)\ufeff|^(?:> ?)+|\x1b\[[\d;]*m"
_LENGTH = r"(?ai)\s*(\d{1,4})[ -]*points? +match\b"
_MONEY = r"(?i)\s*(?:unlimited|money)\b"
_TAG = r'[\s;#]*\[([^"]+)"(.*)"\]'
_GAME = r"(?ai)\s*game +#?\d+(?: +\(.*\))?\W*$"
# The second name may touch the first score. A slash after a number means a play, not a score.
_SCORE = r"(?a)(?>(.*?): *(\d{1,9})(?![\d:]))(.*): *(\d{1,9})(?![\w/])"
# Most programs put a space before each colon, which tells it from one in a name such as "Ann:3".
_SPACED_SCORE = r"(?a)(?>(.*?) : *(\d{1,9}))(.*) : *(\d{1,9})(?![\w/])"
_ROW_NUMBER = r"(?a)\s*(\d{1,6})[).]"
_POSITION = r"\([^();]*;[^)]*\)?"  # after "Illegal play"; its semicolons begin no comment


@dataclass(frozen=True, slots=True)
class Cell:
    """`is_alone` says that only its distance from the margin gave its side."""

    kind: Kind
    text: str
    side: Side
    is_alone: bool
    move: int
    line: int


@dataclass(slots=True)
class Sheet:
    """One game as it is written. `fault` is what stopped the reading of the file after `cells`."""

    number: int
    line: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] = (0, 0)
    cells: list[Cell] = field(default_factory=list)
    fault: MatchError | None = None

    def swapped(self) -> "Sheet":
        """The same game with the players in each other's columns."""
        cells = [replace(cell, side=cell.side.other) for cell in self.cells]
        names = self.names and self.names[::-1]
        return replace(self, names=names, score=self.score[::-1], cells=cells)


@dataclass(frozen=True, slots=True)
class Layout:
    """The tags' names are in lower case."""

    length: int
    tags: dict[str, str]
    sheets: list[Sheet]
    ends_its_line: bool


def read_layout(text: str) -> Layout | None:
    """None if the text has no game in it."""
    lines = _lines(text)
    length, tags = None, {}
    for number, line in lines:
        if re.match(_GAME, line):
            if length is None:
                raise MatchError(Fault.NO_LENGTH, line=number)
            sheets = _sheets(Sheet(1, number), lines)
            sheets = [_tidied(sheet, sheets[0].names) for sheet in sheets]
            return Layout(length, tags, sheets, text.endswith(("\n", "\r")))
        if found := re.match(_LENGTH, line):
            length = int(found[1])
        elif tag := re.match(_TAG, line):
            tags[tag[1].strip().lower()] = tag[2].strip()
        elif length is None and re.match(_MONEY, line):
            length = 0
    return None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, with their numbers."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    for number, line in enumerate(re.sub(_NOT_THE_MATCH, "", text).split("\n"), 1):
        if plain := line.expandtabs()[:_LONGEST_LINE].rstrip():
            yield number, plain


def _sheets(first: Sheet, lines: Iterator[tuple[int, str]]) -> list[Sheet]:
    sheets = [first]
    for number, line in lines:
        sheet = sheets[-1]
        is_comment = line.lstrip()[:1] in ";#"
        if sheet.names is None:
            if found := re.match(_SPACED_SCORE, line) or re.match(_SCORE, line):
                sheet.names = _name(found[1]), _name(found[3])
                sheet.score = int(found[2]), int(found[4])
            elif not is_comment:
                break
        elif is_comment:
            if "Set Pos=" in line and _USUAL_START not in line:
                sheet.fault = MatchError(Fault.SET_UP, game=sheet.number, line=number)
                break
        elif not sheet.cells and re.search(_NACKGAMMON_START, line):
            sheet.fault = MatchError(Fault.VARIANT, variant="Nackgammon")
            break
        elif cells := _cells(line, number, sheet.cells[-1].move if sheet.cells else 1):
            sheet.cells += cells
        elif re.match(_GAME, line):
            sheets.append(Sheet(sheet.number + 1, number))
        elif re.match(_LENGTH + "$", line):
            sheet.fault = MatchError(Fault.SECOND_MATCH, line=number)
            break
    return sheets


def _tidied(sheet: Sheet, names: tuple[str, str] | None) -> Sheet:
    match sheet.cells[:2]:
        case [first, second] if (
            first.move < second.move and first.kind is Kind.ROLL and second.kind in MOVES
        ):
            # A first row with one roll is the right column's, wherever it stands.
            sheet.cells[0] = replace(first, side=Side.BLACK)
    # A few programs swap the columns from game to game.
    is_swapped = names and sheet.names != names and sheet.names == names[::-1]
    return sheet.swapped() if is_swapped else sheet


def _name(text: str) -> str:
    """Without the rating that some sites add, and without control characters."""
    name = re.sub(r", ?\d{3,4}(?:\.\d+)?(?:/\d+)?$", "", text.strip())
    return " ".join("".join([c if c.isprintable() else " " for c in name]).split())


def _cells(line: str, number: int, move: int) -> list[Cell]:
    """Empty for a line of prose."""
    row = re.match(_ROW_NUMBER, line)
    if row:
        move, line = int(row[1]), " " * row.end() + line[row.end() :]
    line = re.sub(_POSITION, "", line).partition(";")[0]
    starts = [(word.start(), Kind[word.lastgroup or ""]) for word in re.finditer(_FIRST_WORD, line)]
    if line[: starts[0][0] if starts else None].strip():
        if not row and not re.search(r"[1-6]{2}: +\w+/\w", line):
            return []
        starts.insert(0, (len(line) - len(line.lstrip()), Kind.UNKNOWN))
    cells = []
    for index, (start, kind) in enumerate(starts):
        end = starts[index + 1][0] if index + 1 < len(starts) else None
        is_alone = len(starts) != 2
        side = Side.BLACK if (start > _MIDDLE if is_alone else index) else Side.WHITE
        cells.append(Cell(kind, line[start:end].strip(), side, is_alone, move, number))
    return cells
