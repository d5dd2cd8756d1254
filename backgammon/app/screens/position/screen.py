"""The position screen's messages, and its view while it is edited. It is analysed at the desk."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, TypedDict

from ....rules.board import BAR, CHECKERS, OFF, START, borne_off
from ....rules.dice import ROLLS, Dice
from ....rules.game import Side
from ....rules.situation import Situation
from ....rules.variants import BACKGAMMON
from ...context import App, RefusalError, board_message, message
from ...desk.rollouts import Games
from ...desk.screen import DeskScreen, DeskView
from ...model.kinds import Origin, Roll, Target
from ...model.table import Table
from ...protocol import View
from ...texts import position as texts
from ...texts import refusals
from ...texts.catalogue import _
from ...texts.turn import roll
from ...typed_json import whole
from .board import draft_view, label
from .draft import CUBE_VALUES, EMPTY, Draft, Terms

UNDO_STEPS = 100

Count = Annotated[int, whole(0, CHECKERS)]
State = Literal["unfinished", "impossible", "possible", "analysing"]


class Stock(TypedDict):
    """How many checkers a side has on the board."""

    count: int
    label: str
    isTooMany: bool


class PositionView(TypedDict):
    """`desk` is null while the position is edited."""

    kind: Literal["position"]
    draft: Draft
    stock: dict[Side, Stock]
    onRoll: str
    roll: str
    rolls: dict[str, Dice]
    terms: str
    termsProblem: str | None
    cubeValues: tuple[int, ...]
    state: State
    desk: DeskView | None


@dataclass(frozen=True)
class PositionScreen(DeskScreen):
    """Its edits say what the board should become, so they need no stamp and none is dropped."""

    draft: Draft
    earlier: tuple[Draft, ...] = ()
    is_analysing: bool = False
    rolled: Games = field(default_factory=dict)  # They are kept until the draft changes.

    place = "position"

    @cached_property
    def turn(self) -> Table | None:
        return Table.showing(self.draft.situation) if self.is_analysing else None

    @property
    def games(self) -> Games:
        return self.rolled

    def keep_games(self, app: App, longer: Games) -> None:
        app.screen = replace(self, rolled={**self.rolled, **longer})

    def situation(self, app: App) -> Situation:
        if problem := self.draft.problem:
            raise RefusalError(problem)
        return self.subject.situation if self.subject else self.draft.situation

    @property
    def address(self) -> str:
        return f"{self.draft.xgid}/{'analysis' if self.is_analysing else 'edit'}"

    @property
    def has_more_than_address(self) -> bool:
        return bool(self.rolled)

    @property
    def studied(self) -> Situation | None:
        return self.draft.situation if self.is_analysing else None

    def changed(self, draft: Draft) -> "PositionScreen":
        if draft == self.draft:
            return self
        return PositionScreen(draft, (*self.earlier, self.draft)[-UNDO_STEPS:])

    def in_mode(self, *, is_analysing: bool) -> "PositionScreen":
        if is_analysing and (problem := self.draft.problem):
            raise RefusalError(problem)
        return replace(self, is_analysing=is_analysing, desk=self.desk.stopped())

    @message
    def set_stack(self, app: App, *, side: Side, spot: Origin, count: Count) -> None:
        self._change_spot(app, self.draft.with_stack(side, spot, count), side, spot)

    @message
    def add_to_stack(self, app: App, *, side: Side, spot: Origin, is_removal: bool) -> None:
        """One more of a side's checkers, or one fewer of whichever side is there."""
        count = self.draft.board_of(side)[spot]
        if is_removal and count < 0:
            side, spot, count = side.other, BAR - spot, -count
        count = count - 1 if is_removal else max(count, 0) + 1
        self._change_spot(app, self.draft.with_stack(side, spot, count), side, spot)

    @message
    def tap_stack(self, app: App, *, side: Side, spot: Origin, count: Count, is_top: bool) -> None:
        """A tap at a height. A second one empties the spot, or adds to a stack that has no room."""
        before = self.draft.board_of(side)[spot]
        if is_top and before >= count:
            count = before + 1
        draft = self.draft.with_stack(side, spot, 0 if count == before else count)
        self._change_spot(app, draft, side, spot)

    @message
    def carry(self, app: App, *, side: Side, from_: Target, to: Target) -> None:
        """Drag a checker anywhere. Spots are as its side counts them."""
        board = self.draft.board_of(side)
        if (borne_off(board) if from_ == OFF else board[from_]) < 1:
            raise RefusalError(_(refusals.OUT_OF_DATE))
        if to != OFF and board[to] < -1:
            raise RefusalError(_("The other side holds that point. Empty it first"))
        self._change_spot(app, self.draft.carried(side, from_, to), side, to or from_)

    @message
    def lay_out(self, app: App, *, layout: Literal["empty", "opening"]) -> None:
        self._change(app, replace(self.draft, board=START if layout == "opening" else EMPTY))

    @message
    def turn_over(self, app: App) -> None:
        """Put the other side on roll."""
        self._change(app, replace(self.draft, side=self.draft.side.other))

    @message
    def set_dice(self, app: App, *, dice: Roll | None, doubled: bool = False) -> None:
        dice = dice and (max(dice), min(dice))
        self._change(app, replace(self.draft, dice=dice, doubled=doubled and not dice))

    @message
    def set_terms(self, app: App, *, terms: Terms) -> None:
        self._change(app, replace(self.draft, terms=terms.after(self.draft.terms)))

    @board_message
    def undo(self, app: App) -> None:
        if self.is_analysing or not self.earlier:
            raise RefusalError(_("There is nothing to undo"))
        app.open(PositionScreen(self.earlier[-1], self.earlier[:-1]))

    @message
    def analyse(self, app: App, *, running: bool) -> None:
        """Show the analysis, or go back to editing."""
        app.open(self.in_mode(is_analysing=running))

    @board_message
    def hint(self, app: App) -> None:
        self.analyse(app, running=True)

    def part(self, app: App) -> PositionView:
        draft = self.draft
        no_roll = _("Has doubled") if draft.doubled else _("No dice")
        return {
            "kind": "position",
            "draft": draft,
            "stock": {side: _stock(side, draft.count(side)) for side in Side},
            "onRoll": texts.on_roll(draft.side),
            "roll": _("Roll: {roll}", roll=roll(draft.dice)) if draft.dice else no_roll,
            "rolls": {roll(dice): dice for dice, _ways in reversed(ROLLS)},
            "terms": texts.terms(draft.terms.match),
            "termsProblem": draft.terms.problem,
            "cubeValues": CUBE_VALUES,
            "state": self._state,
            "desk": self.desk_part() if self.is_analysing else None,
        }

    def view(self, app: App) -> View:
        if self.is_analysing:
            return self.desk_view(app, self.part(app), texts.task(self.situation(app)))
        draft = self.draft
        view = draft_view(app, self.part(app), draft)
        view["can"]["undo"] = bool(self.earlier)
        view["status"] = draft.problem or _(texts.HOW_TO)
        view["detail"] = _(texts.HOW_ELSE) if draft.is_unfinished or not draft.problem else ""
        return view

    @property
    def _state(self) -> State:
        if self.is_analysing:
            return "analysing"
        if self.draft.is_unfinished:
            return "unfinished"
        return "impossible" if self.draft.problem else "possible"

    def _change(self, app: App, draft: Draft) -> None:
        app.open(self.changed(draft))

    def _change_spot(self, app: App, draft: Draft, side: Side, spot: int) -> None:
        self._change(app, draft)
        number = spot if side is draft.side or spot in (OFF, BAR) else BAR - spot
        app.emit({"kind": "say", "text": label(draft, number)})


def screen_with(app: App, draft: Draft) -> PositionScreen:
    """One that is open keeps its Undo, and for the same position its analysis."""
    for screen in app.places:
        if isinstance(screen, PositionScreen):
            return screen if screen.draft.xgid == draft.xgid else screen.changed(draft)
    return PositionScreen(draft)


def draft_of(app: App, situation: Situation) -> Draft:
    """An ID does not say which game it is from, so every draft is of backgammon."""
    if situation.position.rules.most_points != BACKGAMMON.most_points:
        app.notify(_("Positions are judged here as in backgammon, where a win can be worth 3."))
    return Draft.of(situation)


def _stock(side: Side, count: int) -> Stock:
    return {"count": count, "label": texts.stock(side, count), "isTooMany": count > CHECKERS}
