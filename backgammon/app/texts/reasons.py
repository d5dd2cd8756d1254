"""The coach's reasons in words, addressed to the player who moves."""

from ...coach import Kind, Reason

# {better} and {worse} are the reason's two figures, and {s} is the plural that `better` needs.
_WORDS = {
    Kind.CLOSE: "The two plays are very close",
    Kind.WINS_MORE: "Wins {better} of games instead of {worse}",
    Kind.WINS_MORE_GAMMONS: "Wins a gammon in {better} of games instead of {worse}",
    Kind.LOSES_FEWER_GAMMONS: "Loses a gammon in {better} of games instead of {worse}",
    Kind.WINS_MORE_BACKGAMMONS: "Wins a backgammon in {better} of games instead of {worse}",
    Kind.LOSES_FEWER_BACKGAMMONS: "Loses a backgammon in {better} of games instead of {worse}",
    Kind.HITS: "Hits the blot on {point}",
    Kind.HITS_MORE: "Hits {better} checkers instead of {worse}",
    Kind.HITS_FURTHER_BACK: "Hits on {point}, which gains {better} pips instead of {worse}",
    Kind.BRINGS_BUILDERS: "Aims checkers at {point} from {better} point{s} instead of {worse}",
    Kind.MAKES_POINT: "Makes {point}",
    Kind.MAKES_BETTER_POINT: "Makes {point}, which is worth more than your {worse}-point",
    Kind.KEEPS_POINT: "Keeps {point}",
    Kind.STARTS_POINT: "Starts {point}, to make it later",
    Kind.BUILDS_PRIME: "Builds a wall of {better} points in a row",
    Kind.KEEPS_PRIME: "Keeps a wall of {better} points in a row",
    Kind.CLOSES_BOARD: "Closes your board, so your opponent cannot enter",
    Kind.KEEPS_BOARD_CLOSED: "Keeps your board closed, so your opponent cannot enter",
    Kind.UNSTACKS: "Stacks fewer checkers on {point}: {better} instead of {worse}",
    Kind.KEEPS_IN_PLAY: "Avoids burying a checker on {point}",
    Kind.FEWER_SHOTS: "Leaves {better} shot{s} instead of {worse}",
    Kind.AVOIDS_BLOT: "Leaves no blot on {point}, where {worse} of 36 rolls would hit it",
    Kind.FEWER_BLOTS: "Leaves {better} blot{s} in range instead of {worse}",
    Kind.CLEARS_POINT: "Clears {point} while it is safe",
    Kind.SAFER_NEXT_TURN: "Is safer next turn: {better} bad roll{s} instead of {worse}",
    Kind.MAKES_ANCHOR: "Makes an anchor on {point}",
    Kind.KEEPS_ANCHOR: "Keeps your anchor on {point}",
    Kind.ESCAPES: "Gets a back checker out of your opponent’s home",
    Kind.SPLITS: "Starts your back checkers moving, with one to {point}",
    Kind.STEPS_UP: "Steps up to {point}, ready to jump your opponent’s wall",
    Kind.RUNS: "You lead by {better} pips after this roll: run",
    Kind.STAYS_BACK: "You trail by {better} pips after this roll: stay back for a shot",
    Kind.WINS_NOW: "Wins the game at once",
    Kind.SAVES_GAMMON: "Saves the gammon by taking a checker off",
    Kind.RUNS_FROM_GAMMON: "Hurries home to avoid a gammon",
    Kind.RUNS_FROM_BACKGAMMON: "Runs from your opponent’s home to avoid a backgammon",
    Kind.BEARS_OFF: "Takes {better} checker{s} off instead of {worse}",
    Kind.BRINGS_HOME: "Leaves {better} checker{s} to bring home instead of {worse}",
    Kind.WASTES_LESS: "Heads for home: {better} pip{s} to go instead of {worse}",
    Kind.FILLS_GAP: "Fills the gap on {point}",
}
_OF_THE_COMPUTER = {"your": "its", "You lead": "It leads", "You trail": "It trails"}


def say(reason: Reason, *, of_computer: bool = False) -> str:
    """One short phrase, with no full stop, such as "Leaves 11 shots instead of 20"."""
    phrase = _phrase(reason)
    for yours, its in _OF_THE_COMPUTER.items() if of_computer else ():
        phrase = phrase.replace(yours, its)
    return phrase


def _phrase(reason: Reason) -> str:
    if reason.kind is Kind.WORTH_MORE:
        return f"Is worth {reason.better - reason.worse:.2f} points a game more"
    better, worse = _counts(reason) if reason.is_concrete else _percentages(reason)
    return _WORDS[reason.kind].format(
        point=f"{'your' if reason.point <= 12 else 'the'} {reason.point}-point",
        better=better,
        worse=worse,
        s="" if reason.better == 1 else "s",
    )


def _counts(reason: Reason) -> tuple[str, str]:
    return f"{reason.better or 'no'}", f"{reason.worse or 'none'}"


def _percentages(reason: Reason) -> tuple[str, str]:
    """Whole numbers, unless rounding would hide or double a small difference."""
    digits = 0 if abs(reason.better - reason.worse) >= 0.02 else 1
    return f"{reason.better:.{digits}%}", f"{reason.worse:.{digits}%}"
