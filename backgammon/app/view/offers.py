"""What the player's own game offers unasked: lessons, quick play, a shortcut or another level."""

from typing import Literal, TypedDict

from ...ai import LEVELS
from ...rules.variants import USUAL
from ..context import App
from ..model.table import Phase
from ..texts.catalogue import _, ngettext
from ..texts.names import level_name, player_at
from ..turn import quick
from ..turn.moment import automatic_turn

WINS_TO_GO_UP = 3
LOSSES_TO_GO_DOWN = 5
# The turns, of both sides, in which a newcomer is offered each.
LESSON_TURNS = range(4)
QUICK_PLAY_TURNS = range(6, 14)


class Shortcut(TypedDict):
    """A button, and the message that it sends."""

    message: Literal["learn", "turn_on_quick", "finish", "play_out", "take_over"]
    label: str


class OtherLevel(TypedDict):
    level: str
    reason: str
    label: str


def shortcut(app: App) -> Shortcut | None:
    if app.help or app.table.phase is Phase.OVER:
        return None
    return _in_a_race(app) if app.settings.quick and quick.is_race(app) else _for_a_newcomer(app)


def _for_a_newcomer(app: App) -> Shortcut | None:
    settings, turns = app.settings, len(app.table.game.turns)
    if turns in LESSON_TURNS and needs_its_lesson(app):
        return {"message": "learn", "label": _("Learn this game")}
    if settings.has_finished_a_game or app.table.phase is Phase.DOUBLED:
        return None
    if turns in LESSON_TURNS and settings.invites_to_learn:
        return {"message": "learn", "label": _("Learn to play")}
    if turns in QUICK_PLAY_TURNS and not (settings.one_tap or "one_tap" in settings.tips_seen):
        return {"message": "turn_on_quick", "label": _("Try quick play, with fewer taps")}
    return None


def needs_its_lesson(app: App) -> bool:
    """Whether the player's game is new to them. On backgammon's board, the basics come first."""
    settings, table = app.settings, app.session.table
    is_known = table.subject in (USUAL, *settings.lessons_done, *settings.games_known)
    return not is_known and (settings.has_finished_a_game or not table.game.rules.has_bar)


def _in_a_race(app: App) -> Shortcut | None:
    table = app.table
    if certain := quick.certain_loss(table.game):
        winner, points = player_at(table.seats, certain[0].other), certain[1]
        if winner.is_you:
            label = _("Finish: you win {count}", count=points)
        else:
            label = _("Finish: {name} wins {count}", name=winner.name, count=points)
        return {"message": "finish", "label": label}
    if table.person in table.played_out:
        return {"message": "take_over", "label": _("Stop playing for me")}
    if automatic_turn(app) == "bear_off":
        return None
    return {"message": "play_out", "label": _("Play out the race")}


def has_had_result(app: App) -> bool:
    """Until then the game is the simple one. Being named in an opened match counts too."""
    settings, session = app.settings, app.session
    has_scored = session.levels or session.score.rows  # as in a save from before the setting
    return settings.has_finished_a_game or bool(has_scored or settings.own_names)


def offers_quick_play(app: App) -> bool:
    is_due = app.settings.quick_offered_after == app.session.number
    return is_due and app.table.phase is Phase.OVER and not app.settings.quick


def other_level(app: App) -> OtherLevel | None:
    """After each run of wins or of losses. Within a match, it waits for the end."""
    table, run = app.table, app.session.run
    if not (table.game.result and run and run.level) or app.session.unfinished_match:
        return None
    has_won = run.winner is table.person
    step, games = (1, WINS_TO_GO_UP) if has_won else (-1, LOSSES_TO_GO_DOWN)
    place = LEVELS.index(run.level) + step
    if run.games % games or place not in range(len(LEVELS)):
        return None
    if has_won:
        reason = ngettext("{count} win in a row!", "{count} wins in a row!", run.games)
    else:
        reason = _("Too hard?")
    label = _("Play {level}", level=level_name(LEVELS[place]))
    return {"level": LEVELS[place], "reason": reason, "label": label}
