"""Downloading everything, and restoring it on another device."""

from ..context import App
from ..fields import Field, Json
from ..records.backup import read_backup, write_backup
from ..records.envelope import SET_ASIDE
from ..records.past import numbers_in
from ..texts import saves


def make(app: App, _message: Field) -> Json:
    name = f"backgammon-backup-{app.sources.today()}.json"
    return {"name": name, "text": write_backup(app.state)}


def restore(app: App, message: Field) -> Json:
    """Say what a file holds. Only with `confirmed` does it replace what is here."""
    state = read_backup(message["base64"].text(), blank=app.state.session)
    if message["confirmed"] and message["confirmed"].flag():
        kept = {name: text for name, text in app.state.shelf.items() if name.startswith(SET_ASIDE)}
        app.state = state._replace(shelf={**state.shelf, **kept})
        app.emit("notice", text=saves.RESTORED)
    games = len(numbers_in(state.shelf))
    return {"summary": saves.backup_summary(state.session, games, len(state.shelf) - games)}
