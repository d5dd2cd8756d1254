"""All records in one file. A backup is restored whole or not at all."""

import binascii
import json

from ..fields import Field, Json, RefusalError
from ..session import Session
from ..state import State
from ..texts import saves
from .envelope import FORMAT, GAME, PAST, SET_ASIDE, SETTINGS, NewerFormatError, set_aside, unseal
from .game import write_session
from .ledger import write_settings
from .loading import read_session, read_settings
from .past import checked_game, numbers_in, read_past, shelved

KIND = "backgammon backup"
LARGEST_BYTES = 10_000_000


def write_backup(state: State) -> str:
    texts = {GAME: write_session(state.session), SETTINGS: write_settings(state.settings)}
    records: Json = {}
    unreadable = {name: text for name, text in state.shelf.items() if name.startswith(SET_ASIDE)}
    for name, text in (texts | dict(state.shelf)).items():
        if name not in unreadable:
            try:
                records[name] = unseal(text, name).value
            except RefusalError:
                unreadable |= set_aside(name, text)
    backup = {"kind": KIND, "format": FORMAT, "records": records, "set_aside": unreadable}
    return json.dumps(backup, indent=0) + "\n"  # short lines of ASCII survive the mail


def read_backup(encoded: str, blank: Session) -> State:
    """The state in a backup file, given as Base64 because its encoding is not yet known."""
    backup = _parse(encoded)
    try:
        if backup["format"].whole(1) > FORMAT:
            raise NewerFormatError
        return _read_state(backup, blank)
    except NewerFormatError:
        raise RefusalError(saves.BACKUP_IS_NEWER) from None
    except RefusalError as fault:
        raise RefusalError(saves.backup_is_damaged(fault)) from None


def _parse(encoded: str) -> Field:
    if len(encoded) * 3 // 4 > LARGEST_BYTES + 2:
        raise RefusalError(saves.BACKUP_TOO_LARGE)
    data = b""
    try:
        data = binascii.a2b_base64(encoded)
        value = json.loads(data)  # finds UTF-8, UTF-16 and UTF-32, with or without a BOM
    except (ValueError, RecursionError):
        if KIND.encode() in data[:400].replace(b"\0", b""):
            raise RefusalError(saves.BACKUP_CUT_SHORT) from None
        raise RefusalError(saves.NOT_A_BACKUP if data else saves.BACKUP_IS_EMPTY) from None
    if not isinstance(value, dict) or value.get("kind") != KIND:
        raise RefusalError(saves.NOT_A_BACKUP)
    return Field(value, "backup")


def _read_state(backup: Field, blank: Session) -> State:
    records = backup["records"]
    session, game_fault = read_session(json.dumps(records[GAME].value), blank)
    settings, settings_fault = read_settings(json.dumps(records[SETTINGS].value))
    if fault := game_fault or settings_fault:
        raise fault
    unreadable = backup["set_aside"].entries()
    shelf = {name: text.text() for name, text in unreadable.items() if name.startswith(SET_ASIDE)}
    for number in numbers_in(records.entries()):
        text = json.dumps(records[f"{PAST}{number}"].value)
        try:
            past = read_past(text, number)
            checked_game(past)
        except RefusalError:  # it may have been damaged before the backup was made
            shelf |= set_aside(f"{PAST}{number}", text)
        else:
            shelf = shelved(shelf, past)
    return State(session, settings, shelf)
