"""The coach's words, other than its reasons."""

from ...ai import RankedPlay
from ...coach import Grade, Kind, grade, reasons
from ...rules.game import Side
from ...rules.position import Position
from ..history import Note
from .names import Names
from .play import NOTHING, counted
from .reasons import say

CHECKING = "The coach is looking at your play…"
ONLY_PLAY = "This is the only legal play."
TUTOR_TITLE = "There is a much better play"
FIND_THE_BEST = "This roll was misplayed once. Find the best play, then press Done."
SEARCHING = "Looking through your games for blunders…"
NO_GAMES = "Finish a game first. Your blunders will come back here as puzzles."
NO_BLUNDERS = "No blunder is left to practise. Well played!"
FORCED = "Forced"
ASSISTED = ", with help"

GRADES = {
    Grade.BEST: "Best",
    Grade.GOOD: "Good",
    Grade.ERROR: "Error",
    Grade.BLUNDER: "Blunder",
}
_VERDICTS = {
    Grade.BEST: "Right! That is the best play",
    Grade.GOOD: "Good: nearly the best play",
    Grade.ERROR: "Not quite: there is a better play",
    Grade.BLUNDER: "Not this time: that is a blunder",
}
_STANDARDS = ((3, "expert"), (8, "advanced"), (15, "intermediate"), (30, "casual"))
_EVEN_LUCK = 0.15
_EVEN_SKILL = 0.05


def why(
    position: Position,
    better: RankedPlay,
    worse: RankedPlay,
    *,
    of_better: bool,
    of_computer: bool = False,
) -> str:
    """The reasons for one play over another, to stand under the one or the other."""
    found = reasons(position, better, worse)
    if found[0].kind is Kind.CLOSE:
        return f"Very close to {worse.play if of_better else better.play}."
    lead = f"Better than {worse.play}" if of_better else f"{better.play} is better"
    return ". ".join([lead, *(say(reason, of_computer=of_computer) for reason in found)]) + "."


def verdict(loss: float) -> str:
    return _VERDICTS[grade(loss)]


def tutor_cost(loss: float) -> str:
    return f"Yours gives away {loss:.2f} of a point, on average."


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    whole = round(100 * chance)
    if whole == 0 and chance >= 0.0005:
        return "<1%"
    return ">99%" if whole == 100 and chance < 0.9995 else f"{whole}%"


def signed(points: float, digits: int = 2) -> str:
    return f"{round(points, digits) + 0:+.{digits}f}".replace("-", "−")


def turn_facts(names: Names, side: Side, note: Note) -> str:
    facts = [f"{names.possessive(side)} chances {percent(note.win)}", f"luck {signed(note.luck)}"]
    return " · ".join([*facts, f"loses {note.loss:.3f}"] if note.loss else facts)


def rated(error_rate: float | None) -> str:
    if error_rate is None:
        return NOTHING
    standard = next((name for limit, name in _STANDARDS if error_rate <= limit), "beginner")
    return f"{error_rate:.1f} ({standard})"


def luck_and_skill(names: Names, luck: float, skill: float) -> str:
    """Both figures are White's gain over Black, in points."""
    lucky, skilful = (Side.WHITE if figure > 0 else Side.BLACK for figure in (luck, skill))
    dice = f"{names.of(lucky)} had the better dice, by {abs(luck):.2f} points."
    play = f"{names.of(skilful)} played better, by {abs(skill):.2f} points."
    if abs(luck) < _EVEN_LUCK:
        dice = "The dice were about even."
    if abs(skill) < _EVEN_SKILL:
        play = "Both sides played about equally well."
    if abs(luck) < _EVEN_LUCK or abs(skill) < _EVEN_SKILL:
        return f"{dice} {play}"
    more, less = ("Luck", "skill") if abs(luck) > abs(skill) else ("Skill", "luck")
    return f"{dice} {play} {more} counted for more than {less}."


def progress(done: int, turns: int) -> str:
    return f"Analysed {done} of {counted(turns, 'turn')}"
