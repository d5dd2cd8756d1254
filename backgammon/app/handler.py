"""Routes each message to its feature, and answers with the view, the events and the records."""

import json
import time
from collections.abc import Callable

from ..rules import dice
from .context import App, Job, Sources
from .features import (
    automatic,
    backup,
    games,
    hint,
    practice,
    preferences,
    review,
    sheets,
    side_board,
    turn,
    tutor,
)
from .fields import Field, Json, RefusalError
from .records.envelope import GAME
from .records.ledger import Ledger
from .records.loading import open_records
from .scores import MODES
from .texts import refusals
from .view import view_of

Route = Callable[[App, Field], Json | None]

# These act on the board as the player saw it, so they must carry the stamp of that view.
STAMPED: dict[str, Route] = {
    "move": turn.move,
    "step": turn.step,
    "undo": turn.undo,
    "roll": turn.roll,
    "done": tutor.done,
    "try_again": tutor.try_again,
    "show_me": tutor.show_me,
    "play_anyway": tutor.play_anyway,
    "advance": automatic.advance,
    "hint": hint.open_hint,
    "preview": hint.preview,
    "play": hint.play,
    "new_game": games.new_game,
    "resign": games.resign,
    "next_puzzle": practice.next_puzzle,
}
UNSTAMPED: dict[str, Route] = {
    "every_play": hint.every_play,
    "close_hint": hint.close_hint,
    "leave": games.leave,
    "clear": games.clear,
    "set": preferences.change,
    "dismiss_tip": preferences.dismiss_tip,
    "review": review.open_review,
    "review_turn": review.go_to_turn,
    "review_running": review.set_running,
    "practice": practice.open_practice,
    "open_position": side_board.open_position,
    "set_up": side_board.set_up,
    "position_ids": side_board.position_ids,
    "history": sheets.history,
    "statistics": sheets.statistics,
    "dice_proof": sheets.dice_proof,
    "export": sheets.export,
    "backup": backup.make,
    "restore": backup.restore,
}
JOBS = (automatic.job, tutor.job, hint.job, review.job, practice.job)  # most urgent first

SLICE_SECONDS = 0.012


def _today() -> str:
    return time.strftime("%Y-%m-%d")


class Handler:
    """Call it with a message as JSON, and it returns the reply as JSON. `load` comes first."""

    def __init__(
        self, new_seed: Callable[[], str] = dice.new_seed, today: Callable[[], str] = _today
    ) -> None:
        self._sources = Sources(new_seed, today)
        self._app: App | None = None
        self._ledger = Ledger({})
        self._job: Job | None = None
        self._stamp = 0

    def __call__(self, text: str) -> str:
        try:
            reply = self._answer(Field.parse(text, "message"))
        except RefusalError as refusal:
            reply = {"error": str(refusal)}
        return json.dumps(reply, separators=(",", ":"))

    def _answer(self, message: Field) -> Json:
        kind = message["type"].text()
        if kind == "load":
            return self._reply(self._load(message), changed=True)
        app = self._app
        if app is None:
            raise RefusalError(refusals.NOT_LOADED)
        before = app.state
        try:
            answer = self._route(kind, message)(app, message)
        except BaseException:
            app.state, app.events = before, []
            raise
        if app.table is not before.table:
            self._stamp += 1
        return self._reply(app, changed=app.state is not before) | {"answer": answer}

    def _route(self, kind: str, message: Field) -> Route:
        if kind == "work":
            return self._work
        if kind in UNSTAMPED:
            return UNSTAMPED[kind]
        if kind not in STAMPED:
            raise RefusalError(refusals.unknown_message(kind))
        if message["stamp"].whole() != self._stamp:
            raise RefusalError(refusals.OUT_OF_DATE)
        return STAMPED[kind]

    def _load(self, message: Field) -> App:
        records = {name: field.text() for name, field in message["records"].entries().items()}
        mode = message["mode"].choice(MODES) if message["mode"] else "computer"
        state, complaints = open_records(records, mode, self._sources)
        app = self._app or App(state, self._sources)
        if self._ledger.has(GAME, records.get(GAME)):  # another tab has changed something else
            state = app.state._replace(settings=state.settings, shelf=state.shelf)
        elif app.state.aside:  # it has played on, which must not close a review here
            state = app.state._replace(
                session=state.session, settings=state.settings, shelf=state.shelf
            )
        self._stamp += self._app is None or state.table is not app.table
        app.state = state
        for complaint in complaints:
            app.emit("notice", text=complaint, lasting=True)
        self._app, self._ledger = app, Ledger(records)
        return app

    def _work(self, app: App, _message: Field) -> None:
        """One slice of the job in hand, short enough for taps to get in between."""
        job, self._job = self._job, None
        if job:
            deadline = time.monotonic() + SLICE_SECONDS
            for _ in job.work:
                if time.monotonic() > deadline:
                    self._job = job
                    return

    def _reply(self, app: App, *, changed: bool) -> Json:
        wanted = next(filter(None, (job(app) for job in JOBS)), None)
        if not (wanted and self._job and wanted.key == self._job.key):
            self._job = wanted
        events, app.events = app.events, []
        return {
            "view": view_of(app.state) | {"stamp": self._stamp} if changed else None,
            "events": events,
            "records": self._ledger.changes(app.state) if changed else {},
            "busy": self._job is not None,
        }
