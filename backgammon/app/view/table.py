"""The view of a table, from which each screen makes its own."""

from ...rules.board import pips
from ...rules.game import Double, Side, Take
from ...rules.position import Play, Position
from ..context import App
from ..model.table import Phase, Table
from ..protocol import Advice, Automatic, OwnGame, Player, ScreenView, View, Where
from ..texts import cube as cube_texts
from ..texts import refusals, results
from ..texts import turn as texts
from ..texts.catalogue import _, ngettext
from ..texts.names import level_name, player_at
from ..turn import quick
from ..turn.doubling import told
from ..turn.moment import (
    automatic_turn,
    can_decide,
    can_hint,
    can_move,
    can_throw,
    can_unroll,
    hides_steps,
    hinted_play,
)
from . import board, cube, offers


def table_view(app: App, screen: ScreenView, shown: Play | None, advice: Advice | None) -> View:
    """`shown` is a play to draw as arrows."""
    table, permits, check = app.table, app.screen.permits, app.check
    automatic, picture = automatic_turn(app), board.Picture.of(app, shown)
    is_over = table.phase is Phase.OVER or not permits.moving
    is_waiting = automatic or (check and not check.found)
    is_live = can_move(app) and not check and not hides_steps(app)
    spots = board.spots(app, picture, is_live=is_live)
    is_deciding = can_decide(app) and not check
    if is_deciding:
        for spot in spots.values():
            spot["stuck"] = refusals.decide_first(is_doubled=table.game.is_doubled)
    return {
        "stamp": app.stamp,
        "screen": screen,
        "where": where(app),
        "phase": "over" if is_over else "waiting" if is_waiting else "moving",
        "automatic": automatic,
        "commitsItself": quick.commits_itself(app),
        "movesByTap": quick.moves_by_tap(app),
        "tapped": board.tapped(app) if is_live else None,
        "position": _name_of(table.game.position),
        "hasIds": table.game.rules.has_ids,
        "roll": f"{max(table.dice)}{min(table.dice)}" if table.dice else None,
        "side": table.game.side,
        "person": app.viewpoint,
        "board": board.scene(app, picture),
        "spots": spots,
        "dice": board.die_buttons(table, table.part if check else picture.part),
        "players": {side: _player(table, picture, side) for side in Side},
        "stakes": cube.stakes_line(table),
        "decision": cube.decision(table) if is_deciding or can_throw(app) else None,
        "status": advice["title"] if check and advice else _status(app, automatic),
        "detail": _detail(app) if permits.playing_on else "",
        "tip": None,
        "can": {
            "undo": (is_live and bool(table.gestures)) or can_unroll(app),
            "done": is_live and table.finished_play is not None,
            "hint": can_hint(app) and not check,
            "resign": False,
        },
        "log": cube.logged(table.game),
        "game": own_game(app),
        "advice": advice,
        "settings": app.settings,
    }


def _name_of(position: Position) -> str:
    return position.id if position.rules.has_ids else position.key


def where(app: App) -> Where:
    is_restorable = not any(screen.has_more_than_address for screen in app.places)
    return {"addresses": app.addresses, "isRestorable": is_restorable}


def own_game(app: App) -> OwnGame:
    return {
        "mode": app.session.table.seats.mode,
        "name": app.session.table.name,
        "variant": app.session.table.game.rules.name,
        "total": app.session.total,
        "hasResult": offers.has_had_result(app),
    }


def coached_view(app: App, screen: ScreenView) -> View:
    """The view of a table at which the player may get a hint, or the tutor's warning."""
    if not app.help:
        return table_view(app, screen, None, None)
    from .advice import hint_or_warning  # The coach is loaded when it is first needed.

    return table_view(app, screen, hinted_play(app), hint_or_warning(app, app.help))


def _player(table: Table, picture: board.Picture, side: Side) -> Player:
    level, count = table.seats.of(side).level, pips(table.game.rules.own(picture.board_of(side)))
    match = table.match_after
    is_due = table.phase is Phase.MOVING or table.awaits_cube_decision or table.awaits_throw
    return {
        "name": player_at(table.seats, side).name,
        "level": level_name(level) if level else None,
        "emblem": level,
        "pips": count,
        "count": ngettext("{count} pip", "{count} pips", count),
        "score": match.points_of(side) if match and match.length else None,
        "isOnRoll": is_due and side is table.game.to_act,
    }


def _status(app: App, automatic: Automatic | None) -> str:
    table = app.table
    player, dice = player_at(table.seats, table.game.side), table.dice
    if app.check and table.dice:
        return _("The coach is looking at your play…")
    if result := table.game.result:
        return results.result_line(table.seats, result)
    if table.phase is Phase.DOUBLED:
        return cube_texts.done(player, Double(player.side), table.game.stakes.value)
    if table.phase is Phase.BEFORE_ROLL:
        return cube_texts.about_to_roll(player) if automatic else cube_texts.roll_or_double(player)
    if not dice:
        return _before_roll(table, automatic)
    if table.has_no_move:
        return texts.no_move(player, dice, is_shut_out=automatic == "shut_out")
    if hides_steps(app):
        return _(refusals.HINT_IS_SHOWN)
    if table.is_opening and not table.gestures:
        return texts.starts(player, dice)
    if automatic:
        return texts.automatic_turn(player, dice, automatic)
    if quick.commits_itself(app):
        return texts.ending(player)
    return texts.task(player, table.part, dice)


def _before_roll(table: Table, automatic: Automatic | None) -> str:
    player = player_at(table.seats, table.game.side)
    if automatic == "start":
        return texts.is_first(player)
    if table.awaits_throw:
        return _("Tap to roll for who starts") if table.is_opening else texts.throw_prompt(player)
    return _("Enter the opening throw") if table.is_opening else texts.roll_prompt(player)


def _detail(app: App) -> str:
    """The line under the status: how the turn came about."""
    table = app.table
    if not table.game.actions and (throw := table.dice if table.is_opening else table.game.throw):
        white, black = (player_at(table.seats, side) for side in Side)
        return texts.opening_throw(white, black, throw)
    if table.game.is_first_given and not table.game.actions:
        return texts.won_last_game(player_at(table.seats, table.game.side))
    if table.phase is Phase.DOUBLED:
        return cube_texts.take_or_pass(player_at(table.seats, table.game.to_act))
    if isinstance(next(reversed(table.game.actions), None), Take):
        return told(table.game, table.seats, table.index - 1) or ""
    if table.game.turns and table.phase is not Phase.OVER:
        last = table.game.turns[-1]
        return texts.rolled(player_at(table.seats, last.side), last)
    return ""
