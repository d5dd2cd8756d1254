"""A diagram in another site's page: one position, asked as a puzzle is."""

from dataclasses import dataclass

from ....formats import read_position
from ....rules.errors import CodedError
from ....rules.game import Side
from ....rules.position import Position
from ....rules.situation import Situation
from ...context import App, Permits, ScreenWithTable
from ...model.table import Table
from ...protocol import View
from ...texts import position as texts
from ...texts.catalogue import _
from ...view.table import table_view
from .asking import About, Question, TrainView, ask


@dataclass(frozen=True)
class Diagram(Question):
    shown: Situation

    @property
    def situation(self) -> Situation:
        return self.shown

    @property
    def address(self) -> str:
        return ""  # It is the host's, and is never written.

    def about(self, app: App) -> About:
        return {"title": texts.task(self.shown), "detail": texts.stakes(self.shown), "onward": None}


@dataclass(frozen=True)
class Remark(ScreenWithTable):
    """Says why nothing is asked. With no `diagram`, the board is empty."""

    diagram: Diagram | None
    reason: str

    place = "train"
    permits = Permits()

    def part(self, app: App) -> TrainView:
        unread: About = {"title": _("This position cannot be shown"), "detail": "", "onward": None}
        about = self.diagram.about(app) if self.diagram else unread
        return {"kind": "train", "about": about, "prompt": self.reason, "answer": None}

    def view(self, app: App) -> View:
        view = table_view(app, self.part(app), None, None)
        view["status"] = self.reason
        if not self.diagram:
            view["board"]["checkers"] = {side: [0] * 26 for side in Side}
            view["spots"], view["position"] = {}, ""
            for player in view["players"].values():
                player["count"] = ""
        return view


def open_diagram(app: App, text: str) -> None:
    """Whatever the text, it is never the player's own game that is shown."""
    try:
        situation = read_position(text)
    except CodedError as error:
        reason = (
            _(error.code.value, **error.values)
            if text
            else _("Its address must end in an ID, such as {id}", id="#XGID=…")
        )
        app.open(Remark(Table.showing(Situation(Position.start())), None, reason))
        return
    if situation.left_out:
        app.notify(" ".join(_(part.value) for part in situation.left_out), lasting=True)
    if reason := _why_not_asked(situation):
        app.open(Remark(Table.showing(situation), Diagram(situation), reason))
    else:
        ask(app, Diagram(situation))


def _why_not_asked(situation: Situation) -> str:
    if situation.position.is_over:
        return _("This game is over: one side has no checkers left.")
    if dice := situation.dice:
        return "" if situation.position.plays(dice) else _("This roll cannot be played.")
    cause = None if situation.doubled else situation.game.no_double
    return _(cause.value) if cause else ""
