"""Settings and tips."""

from ..context import App
from ..fields import Field
from ..tips import having_read_tip


def change(app: App, message: Field) -> None:
    settings = app.state.settings
    for name, field in message["settings"].entries().items():
        settings = settings.changed(name, field)
    app.state = app.state._replace(settings=settings)


def dismiss_tip(app: App, _message: Field) -> None:
    app.state = having_read_tip(app.state)
