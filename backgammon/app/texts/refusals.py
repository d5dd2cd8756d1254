"""Why something cannot be done."""

from ...rules.board import BAR, HOME, OFF, rearmost
from ...rules.game import Side
from ...rules.steps import Obstacle, PartPlay

NOT_LOADED = "The records must be loaded first"
OUT_OF_DATE = "That is out of date: the board has changed since"
GAME_OVER = "The game is over"
GAME_UNDER_WAY = "A game is under way, and a new one would drop it"
COMPUTERS_TURN = "It is the computer’s turn"
NOT_AUTOMATIC = "This turn waits for a person"
ROLL_FIRST = "Enter the roll first"
ALREADY_ROLLED = "The dice have already been rolled"
OPENING_TIE = "A tie: throw again"
NOTHING_TO_UNDO = "There is no move to take back"
WHICH_ROUTE = "Two routes lead there, and they differ in what they hit"
ALREADY_DONE = "This play has already been handed in"
NO_WARNING = "The coach has nothing to say about this play"
NO_HINT = "There is no hint for this turn"
NO_SUCH_PLAY = "That is not a legal play of this roll"
NO_SUCH_GAME = "That game is no longer in the history"
NO_REVIEW = "No game is being reviewed"
NO_PRACTICE = "No puzzle is open"
NO_SIDE_BOARD = "No position is open"
ONLY_TO_LOOK_AT = "This board is only to look at"
ONLY_THE_GAME = "Go back to your game to resign it"
OTHER_COST = "Resigning now costs something else: please look again"
FINISHED_POSITION = "This game is over: one side has no checkers left."

_ENTER_FIRST = "Enter from the bar first"
_NOT_ALL_HOME = "Bring all your checkers home before bearing off"
_NO_CHECKER = "You have no checker there"


def unknown_message(kind: str) -> str:
    return f"There is no message {kind!r:.40}"


def not_finished(part: PartPlay) -> str:
    steps = part.legal_steps()
    return f"The {steps[0].die} must still be played" if steps else "There is nothing to play"


def cannot_step(part: PartPlay, origin: int, die: int, obstacle: Obstacle) -> str:
    if part.is_complete and part.steps:
        return "Your move is complete: press Done, or Undo"
    other = max((d for d in part.dice_left if d != die), default=die)
    return {
        Obstacle.NO_SUCH_DIE: f"There is no {die} to play",
        Obstacle.NO_CHECKER: _NO_CHECKER,
        Obstacle.ON_THE_BAR: _ENTER_FIRST,
        Obstacle.CLOSED_POINT: f"The {origin - die}-point is closed",
        Obstacle.NOT_ALL_HOME: _NOT_ALL_HOME,
        Obstacle.HIGHER_CHECKER: f"The {die} must be played from a higher point",
        Obstacle.WASTES_A_DIE: f"The {other} must be played too, and that would block it",
        Obstacle.HIGHER_DIE: f"The {other} must be played: it is the higher die",
    }[obstacle]


def cannot_select(part: PartPlay, spot: int, side: Side) -> str:
    if part.is_complete or part.board[spot] > 0:
        return cannot_move(part, spot)
    if spot != OFF and part.board[spot] < 0:
        return f"That checker is {side.other.title()}’s, and you are {side.title()}"
    return "First choose a checker that can move"


def cannot_move(part: PartPlay, origin: int) -> str:
    """Why no die moves a checker from this spot."""
    obstacles = {die: part.obstacle(origin, die) for die in part.dice_left or (1,)}
    closed = [str(origin - die) for die, why in obstacles.items() if why is Obstacle.CLOSED_POINT]
    if len(closed) == 2 and not part.is_complete:
        return f"That checker is blocked: {' and '.join(closed)} are closed"
    # A closed point can be seen, so any other obstacle is the one that needs explaining.
    die = min(obstacles, key=lambda die: obstacles[die] is Obstacle.CLOSED_POINT)
    return cannot_step(part, origin, die, obstacles[die] or Obstacle.NO_CHECKER)


def cannot_reach(part: PartPlay, origin: int, target: int) -> str:
    """Why the dice do not take a checker from one spot to another."""
    distance, dice = origin - target, part.dice_left
    if part.board[origin] <= 0 or not dice or (part.board[BAR] and origin != BAR):
        return cannot_move(part, origin)
    if distance <= 0:
        return "Checkers move only forwards, to lower numbers"
    for die in sorted(dice):
        fits = die == distance or (target == OFF and die > distance)
        if fits and (obstacle := part.obstacle(origin, die)):
            return cannot_step(part, origin, die, obstacle)
    if target == OFF:
        is_home = rearmost(part.board) <= HOME
        return f"No die takes a checker off the {origin}-point" if is_home else _NOT_ALL_HOME
    if distance not in {sum(dice[:n]) for n in range(2, len(dice) + 1)}:
        return f"The dice cannot take that checker to {target}"
    if part.board[target] < -1:
        return f"The {target}-point is closed"
    return _ENTER_FIRST if part.board[BAR] > 1 else "The way there is blocked"
