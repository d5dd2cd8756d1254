"""The player's own game: the one that is saved and scored."""

from dataclasses import replace
from typing import Literal, TypedDict

from ...rules.game import Result, Side
from ...rules.variants import GAMES
from ..context import App, Permits, RefusalError, Screen, board_message, confirmation, message
from ..model.kinds import PointsWithCube, Roll
from ..model.session import Session
from ..model.table import Phase, Table
from ..protocol import Ended, EndingName, View
from ..texts import refusals
from ..texts import turn as texts
from ..texts.catalogue import _
from ..texts.names import player_at
from ..turn import quick, resigning
from ..turn.moment import automatic_turn, can_decide
from ..view import offers, tips
from ..view.result import ResultCard, result_card
from ..view.table import coached_view


class DieToEnter(TypedDict):
    side: Side
    label: str


class RollEntry(TypedDict):
    dice: list[DieToEnter]


class PlayView(TypedDict):
    kind: Literal["play"]
    rollEntry: RollEntry | None
    result: ResultCard | None
    shortcut: offers.Shortcut | None
    offersQuickPlay: bool
    otherLevel: offers.OtherLevel | None


class OwnGame(Screen):
    place = "play"
    permits = Permits(moving=True, hints=True, playing_on=True, shortcuts=True, real_dice=True)

    def table_in(self, app: App) -> Table:
        return app.session.table

    def put(self, app: App, table: Table) -> None:
        before, result = app.table, table.game.result
        if app.settings.throw_by_tap and table.index > before.index:
            table = table.held()
        has_moved = len(table.gestures) > len(before.gestures) or table.index > before.index
        if has_moved and not automatic_turn(app) and (tip := tips.due(app)):
            app.settings = app.settings.having_seen(tip)  # It has done its work.
        if before.unsure and len(table.game.turns) > len(before.game.turns):
            app.settings = replace(app.settings, knows_one_tap=True)
        app.session = app.session.with_table(table)
        if bool(result) != bool(before.game.result):
            from ..library import played  # It is loaded when it is first needed.

            played.keep(app)
        if result and not before.game.result:
            if not app.settings.has_finished_a_game:
                app.settings = replace(app.settings, quick_offered_after=app.session.number)
            known = app.settings.games_known | {table.subject}
            app.settings = replace(app.settings, games_known=known)
            if result.winner:
                app.emit({"kind": "ending", "ending": _ending(table, result)})
            _tell_of_end(app, table, result)

    @board_message
    def roll(self, app: App, *, dice: Roll) -> None:
        """Take the roll of the players' own dice."""
        table = _unfinished(app.table)
        if can_decide(app):
            raise RefusalError(refusals.decide_first(is_doubled=table.game.is_doubled))
        if table.awaits_throw:
            raise RefusalError(_(refusals.ROLL_FIRST))
        if table.phase is not Phase.AWAITING_DICE:
            raise RefusalError(_("The dice have already been rolled"))
        if table.is_opening and dice[0] == dice[1]:
            raise RefusalError(_("A tie: throw again"))
        app.table = table.rolled(dice)

    @board_message
    def throw(self, app: App) -> None:
        """Throw the dice that wait for a tap."""
        if not app.table.awaits_throw:
            raise RefusalError(_("That choice is not open now"))
        app.table = app.table.thrown()

    @message
    def resign_question(self, app: App, *, side: Side | None = None) -> resigning.ResignQuestion:
        return resigning.question(_unfinished(app.table), side, app.stamp)

    @confirmation
    def resign(
        self, app: App, asked: Session, *, points: PointsWithCube, side: Side | None = None
    ) -> None:
        """Give up, if the game, the player and the cost are those that the question named."""
        table, side = _unfinished(app.table), resigning.loser(asked.table, side)
        if not app.session.has_same_game(asked) or table.seats != asked.table.seats:
            raise RefusalError(_("The game has moved on since you were asked: please look again"))
        is_same_cube = table.game.stakes.value == asked.table.game.stakes.value
        if not (is_same_cube and points in resigning.accepted_losses(table, side)):
            raise RefusalError(_("Resigning now costs something else: please look again"))
        app.table = table.resigned(side, points)

    @confirmation
    def finish(self, app: App, asked: Session) -> None:
        """End a game whose result is certain. The loser gives it up, as over a real board."""
        table = _same_game(app, asked)
        certain = quick.certain_loss(table.game)
        if not certain or certain != quick.certain_loss(asked.table.game):
            raise RefusalError(_("The dice can still change the result"))
        app.table = table.given_up_by(*certain)

    @confirmation
    def play_out(self, app: App, asked: Session) -> None:
        table = _same_game(app, asked)
        if not quick.is_race(app):
            raise RefusalError(_("Only a race can be played out for you"))
        app.table = replace(table, played_out=table.played_out | {asked.table.person})

    @confirmation
    def take_over(self, app: App, asked: Session) -> None:
        table = _same_game(app, asked)
        app.table = replace(table, played_out=table.played_out - {asked.table.person})

    @message
    def turn_on_quick(self, app: App) -> None:
        app.settings = app.settings.changed({"quick": True})

    def part(self, app: App) -> PlayView:
        return {
            "kind": "play",
            "rollEntry": _roll_entry(app.table),
            "result": result_card(app),
            "shortcut": offers.shortcut(app),
            "offersQuickPlay": offers.offers_quick_play(app),
            "otherLevel": offers.other_level(app),
        }

    def view(self, app: App) -> View:
        view, table = coached_view(app, self.part(app)), app.table
        score = app.session.score.at(table.seats)
        for side, player in view["players"].items():
            player["score"] = score.of(side)
        view["can"]["resign"] = table.phase is not Phase.OVER
        tips.add_tip(app, view)
        return view


def _ending(table: Table, result: Result) -> EndingName:
    if result.winner is table.seats.computer:
        return "loss"
    if "matchover" in table.endings:
        return "match"
    return "gammon" if result.kind > 1 else "win"


def _tell_of_end(app: App, table: Table, result: Result) -> None:
    """A host counts these, so an end that is taken back and played again is not told twice."""
    match, news = table.match_after, table.endings - table.told
    ended: Ended = {"mode": table.seats.mode, "level": table.seats.level, "winner": result.winner}
    if "gameover" in news:
        has_text = GAMES[table.name].has_files and not table.is_set_up
        mat = _as_match_text(app) if has_text else None
        app.emit(
            {"kind": "gameover", **ended, "points": result.kind, "cube": result.cube, "mat": mat}
        )
    if match and "matchover" in news:
        score = {side: match.points_of(side) for side in Side}
        app.emit({"kind": "matchover", **ended, "length": match.length, "score": score})


def _as_match_text(app: App) -> str:
    from ..library import files, played  # They are loaded when they are first needed.

    (file,) = files.exported([played.on_the_table(app.session, app.now())])
    return file["text"]


def _unfinished(table: Table) -> Table:
    if table.phase is Phase.OVER:
        raise RefusalError(_(refusals.GAME_OVER))
    return table


def _same_game(app: App, asked: Session) -> Table:
    if not app.session.has_same_game(asked):
        raise RefusalError(_(refusals.OUT_OF_DATE))
    return _unfinished(app.table)


def _roll_entry(table: Table) -> RollEntry | None:
    if table.phase is not Phase.AWAITING_DICE or table.awaits_throw:
        return None
    if table.is_opening:
        dice = [(side, texts.own_die(player_at(table.seats, side))) for side in Side]
    else:
        dice = [(table.game.side, label) for label in (_("First die"), _("Second die"))]
    return {"dice": [{"side": side, "label": label} for side, label in dice]}
