"""Knows what the page has stored, so that a reply carries only the records that changed."""

from collections.abc import Mapping

from ..session import Session
from ..settings import Settings
from ..state import State
from .envelope import GAME, PAST, SET_ASIDE, SETTINGS, seal
from .game import write_session


def write_settings(settings: Settings) -> str:
    return seal(settings._asdict())


class Ledger:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._stored = dict(stored)
        self._written: tuple[Session, str] | None = None

    def has(self, name: str, text: str | None) -> bool:
        return text is not None and self._stored.get(name) == text

    def changes(self, state: State) -> dict[str, str | None]:
        """New texts by name, None to remove one, in the order in which to write them.

        Set-aside copies come first, so that nothing is overwritten before it is safe. The game
        comes before past games, so that they never take the last of the room.
        """
        if not self._written or self._written[0] is not state.session:
            self._written = (state.session, write_session(state.session))
        wanted = {
            **{name: text for name, text in state.shelf.items() if name.startswith(SET_ASIDE)},
            GAME: self._written[1],
            SETTINGS: write_settings(state.settings),
            **state.shelf,
        }
        changed = {name: text for name, text in wanted.items() if self._stored.get(name) != text}
        removed = [n for n in self._stored if n not in wanted and n.startswith((PAST, SET_ASIDE))]
        self._stored = wanted
        return {**changed, **dict.fromkeys(removed)}
