"""Opens the stored records. What cannot be read is set aside, and what is intact is kept."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from ..context import Sources
from ..fields import Field, RefusalError
from ..scores import Scores, computer_in, mode_of
from ..session import Session
from ..settings import Settings
from ..state import State
from ..table import Table
from ..texts import saves
from .envelope import GAME, PAST, SET_ASIDE, SETTINGS, NewerFormatError, set_aside, unseal
from .game import SECTIONS, read_section
from .past import numbers_in

_T = TypeVar("_T")


def open_records(
    records: Mapping[str, str], mode: str, sources: Sources
) -> tuple[State, list[str]]:
    """The state that the records hold, and a complaint for each that was set aside."""
    shelf = {name: text for name, text in records.items() if name.startswith((PAST, SET_ASIDE))}
    complaints = []

    settings, fault = read_settings(records.get(SETTINGS))
    if fault:
        shelf |= set_aside(SETTINGS, records[SETTINGS])
        complaints.append(saves.settings_set_aside(fault))

    def new_table(mode: str) -> Table:
        seed = None if settings.real_dice else sources.new_seed()
        return Table.for_new_game(seed, computer_in(mode), settings.level)

    number = max(numbers_in(shelf), default=0) + 1
    blank = Session(new_table(mode), Scores(mode), sources.today(), number, number)
    session, fault = read_session(records.get(GAME), blank)
    if fault:
        shelf |= set_aside(GAME, records[GAME])
        is_lost = session.table is blank.table
        complaints.append(saves.game_set_aside(fault, is_lost=is_lost))
        if is_lost:
            table, number = new_table(session.scores.mode), max(number, session.number + 1)
            session = replace(session, table=table, number=number, date=blank.date)
    session = replace(session, scores=session.scores.in_mode(mode_of(session.table)))
    return State(session, settings, shelf), complaints


def read_settings(text: str | None) -> tuple[Settings, RefusalError | None]:
    def read(settings: Settings, name: str, field: Field) -> Settings:
        return settings.changed(name, field) if field else settings

    return _read_what_is_intact(text, SETTINGS, Settings._fields, read, Settings())


def read_session(text: str | None, blank: Session) -> tuple[Session, RefusalError | None]:
    session, fault = _read_what_is_intact(text, GAME, SECTIONS, read_section, blank)
    if isinstance(fault, NewerFormatError):  # its game may follow rules that are unknown here
        session = replace(session, table=blank.table)
    return session, fault


def _read_what_is_intact(
    text: str | None,
    name: str,
    sections: Iterable[str],
    read: Callable[[_T, str, Field], _T],
    value: _T,
) -> tuple[_T, RefusalError | None]:
    """`value` with every sound section of a record read into it, and the first fault."""
    if text is None:
        return value, None
    fault = None
    try:
        record = unseal(text, name)
    except RefusalError as error:
        fault = error
        record = Field({section: _dig_out(text, section) for section in sections}, name)
    for section in sections:
        try:
            value = read(value, section, record[section])
        except RefusalError as error:
            fault = fault or error
    return value, fault


def _dig_out(text: str, key: str) -> object:
    """The value after a key, in text that need not be JSON as a whole."""
    if found := re.search(rf'"{key}"\s*:\s*', text):
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(text, found.end())
            if text[end:].lstrip()[:1] in (",", "}"):  # else a number may have lost digits
                return value
    return None
