"""The words of a game in play: the status line, tips, and what a screen reader says."""

from collections.abc import Sequence
from functools import lru_cache

from ...rules.board import BAR, OFF, Board, borne_off, flip
from ...rules.dice import Dice
from ...rules.game import Result, Side, Turn
from ...rules.notation import paths
from ...rules.steps import PartPlay, Route
from ..history import PastGame
from ..table import Table
from .names import Names

TAKEN_BACK = "Taken back."
NO_MOVE = "no move"
NOTHING = "–"
CHANCE = "Chance expects"

_KINDS_OF_WIN = {1: "a single game", 2: "a gammon", 3: "a backgammon"}
_WHY_THAT_WIN = {
    1: "A single game",
    2: "A gammon: the loser took no checker off",
    3: "A backgammon: no checker off, and one still far from home",
}
_TIPS = {
    "move": "{you} Tap a glowing checker.",
    "done": "Done ends your turn. Undo takes a move back.",
    "hit": "A hit checker starts again from the bar.",
    "bear_off": "All home! Now move checkers into the tray.",
}


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def roll(dice: Dice) -> str:
    return f"{max(dice)}-{min(dice)}"


@lru_cache(maxsize=256)  # every view lists every turn so far
def written_play(turn: Turn) -> str:
    return str(turn.play or NO_MOVE)


def tip(name: str, table: Table) -> str:
    you = "You are White." if table.computer else f"{table.game.side.title()} begins."
    return _TIPS[name].format(you=you)


def status(names: Names, table: Table, automatic: str | None) -> str:
    side, dice = table.game.side, table.dice
    if result := table.game.result:
        return result_line(names, result)
    if not dice:
        return roll_prompt(names, table)
    if table.has_no_move:
        why = "the board is closed" if automatic == "shut_out" else NO_MOVE
        return f"{names.of(side)} rolled {roll(dice)}: {why}"
    if table.is_opening and not table.gestures:
        return f"{names.does(side, 'start')} with {roll(dice)}"
    if side is table.computer:
        return f"{names.possessive(side)} turn: {roll(dice)}"
    task = {"forced": f"{roll(dice)} is forced", "bear_off": f"bearing off {roll(dice)}"}
    return f"{names.possessive(side)} turn: {task.get(automatic or '') or _task(table.part, dice)}"


def _task(part: PartPlay, dice: Dice) -> str:
    if part.is_complete:
        if max(part.board) <= 0:
            return "press Done to win"
        return f"no {part.dice_left[0]} to play, press Done" if part.dice_left else "press Done"
    if part.board[BAR]:
        return "enter from the bar"
    die, *more = part.playable_dice()
    if not more:
        return f"play the {die}" if part.steps else f"the {die} must be played"
    if dice[0] != dice[1]:
        return f"play {roll(dice)}"
    return f"play {('two', 'three', 'four')[len(more) - 1]} {'more ' if part.steps else ''}{die}s"


def roll_prompt(names: Names, table: Table) -> str:
    if table.is_opening:
        return "Enter the opening throw"
    return f"{names.possessive(table.game.side)} turn: enter the roll"


def detail(names: Names, table: Table) -> str:
    """The line under the status: how the turn came about."""
    if table.is_opening and table.dice:
        white, black = table.dice
        return f"Opening throw: {names.of(Side.WHITE)} {white}, {names.of(Side.BLACK)} {black}"
    if table.game.turns and not table.game.result:
        last = table.game.turns[-1]
        return f"{names.of(last.side)} rolled {roll(last.dice)}: {_turn_for(last, table.person)}"
    return ""


def _turn_for(turn: Turn, person: Side) -> str:
    """A play in the numbers that are on the board, which may be the other side's."""
    if not turn.play:
        return NO_MOVE
    ways = [[_spot(spot, turn.side, person) for spot in path] for path in paths(turn.play.steps)]
    hits = " (hit)" if any(step.hits for step in turn.play.steps) else ""
    words = [f"{way[0]}→{way[-1]}" for way in ways]
    times = {word: words.count(word) for word in words}
    return ", ".join(word if n == 1 else f"{word} ×{n}" for word, n in times.items()) + hits


def _spot(spot: int, owner: Side, person: Side) -> str:
    return {BAR: "bar", OFF: "off"}.get(spot, str(spot if owner is person else BAR - spot))


def spoken_steps(names: Names, table: Table, steps: Route) -> str:
    return f"{names.of(table.game.side)}: {spoken_route(table, steps)}."


def spoken_route(table: Table, steps: Route) -> str:
    side, person = table.game.side, table.person
    hit = {step.target for step in steps if step.hits}
    ways = []
    for origin, *stops in paths(steps):
        way = _spot(origin, side, person)
        for stop in stops:
            way += " off" if stop == OFF else f" to {_spot(stop, side, person)}"
            way += ", hitting" if stop in hit else ""
            hit.discard(stop)
        ways.append(way)
    return "; ".join(ways)


def route_choice(route: Route) -> str:
    """What sets this route apart from another to the same spot."""
    hits = [str(step.target) for step in route[:-1] if step.hits]
    if hits:
        return f"Hit on {' and '.join(hits)} on the way"
    return f"Go by {route[0].target} without hitting" if route[1:] else "Go straight there"


def spot_label(spot: int, board: Board, person: Side, shots: int | None) -> str:
    """A spot's spoken name. `spot` and `board` are as the person counts."""
    if spot == OFF:
        counts = borne_off(board), borne_off(flip(board))
    elif spot == BAR:
        counts = board[BAR], -board[0]
    else:
        counts = max(board[spot], 0), max(-board[spot], 0)
    sides = zip(counts, (person, person.other), strict=True)
    contents = " and ".join(counted(n, f"{side} checker") for n, side in sides if n) or "empty"
    name = {BAR: "Bar", OFF: "Tray"}.get(spot, f"Point {spot}")
    return f"{name}, {contents}" + ("" if shots is None else f", {counted(shots, 'shot')}")


def die_action(origin: int, target: int, *, hits: bool) -> tuple[str, str]:
    """Where a die takes the selected checker: as its button shows it, and as it is spoken."""
    if target == OFF:
        return "off", f"bear off from {origin}"
    start = "the bar" if origin == BAR else origin
    return f"to {target}", f"move from {start} to {target}{', hitting' if hits else ''}"


def result_line(names: Names, result: Result) -> str:
    kind = "" if result.points == 1 else f" {_KINDS_OF_WIN[result.points]}"
    return f"{names.does(result.winner, 'win')}{kind}: {counted(result.points, 'point')}"


def result_title(names: Names, result: Result) -> str:
    return names.does(result.winner, "win") + ("!" if result.winner is not names.computer else "")


def result_kind(names: Names, result: Result) -> str:
    if result.resigned:
        return f"{names.of(result.winner.other)} resigned {_KINDS_OF_WIN[result.points]}"
    return _WHY_THAT_WIN[result.points]


def resign_cost(names: Names, side: Side, points: int) -> str:
    return (
        f"{names.does(side, 'lose')} {counted(points, 'point')}, for {_KINDS_OF_WIN[points]}. "
        "That is the worst loss that is still possible."
    )


def game_summary(names: Names, level: str | None, turns: int, error_rate: float | None) -> str:
    players = f"{names.of(Side.WHITE)} and {names.of(Side.BLACK)}"
    parts = [f"Against {level.title()}" if level else players, counted(turns, "turn")]
    return " · ".join(parts if error_rate is None else [*parts, f"error rate {error_rate:.1f}"])


def export_names(games: Sequence[PastGame]) -> tuple[str, str]:
    levels = {past.level for past in games}
    if levels == {None}:
        return games[-1].names
    return "Player", f"Computer {games[0].level or ''}".title() if len(levels) == 1 else "Computer"


def ignored(*, cube: bool, match_score: bool) -> str | None:
    things = ["cube"] * cube + ["match score"] * match_score
    if not things:
        return None
    return f"The {' and the '.join(things)} in this ID {'are' if things[1:] else 'is'} ignored."


def die_labels(names: Names, table: Table) -> list[str]:
    if table.is_opening:
        return [f"{names.possessive(side)} die" for side in Side]
    return ["First die", "Second die"]
