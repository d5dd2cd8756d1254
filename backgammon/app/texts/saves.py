"""What the player is told about saves and backups."""

from ..fields import RefusalError
from ..records.envelope import NewerFormatError
from ..session import Session
from .play import counted

CLEARED = "Scores and history are cleared."
RESTORED = "The backup is restored."
SEED_OF_DROPPED_GAME = "The dropped game’s seed is in the menu, under Check the dice."

NOT_A_BACKUP = "This file is not a backup of this game. Look for backgammon-backup-….json."
BACKUP_IS_EMPTY = "This file is empty."
BACKUP_TOO_LARGE = "This file is over 10 MB, so it is not a backup of this game."
BACKUP_CUT_SHORT = "This backup is cut short or damaged: it is not valid JSON."
BACKUP_IS_NEWER = "This backup is from a newer version of the game. Reload to update, then retry."

_KEPT = "It has been set aside, and goes into your backups."


def game_set_aside(fault: RefusalError, *, is_lost: bool) -> str:
    kept = "A new game has begun, with the scores that could be read."
    return f"Your saved game {_what(fault)}. {_KEPT} {kept if is_lost else 'The game goes on.'}"


def settings_set_aside(fault: RefusalError) -> str:
    return f"The record of your settings {_what(fault)}. {_KEPT} What could be read still holds."


def past_game_set_aside(fault: RefusalError) -> str:
    return f"A past game {_what(fault)}. {_KEPT}"


def backup_is_damaged(fault: RefusalError) -> str:
    return f"This backup is damaged: {fault}."


def backup_summary(session: Session, past_games: int, unreadable: int) -> str:
    set_aside = f" {counted(unreadable, 'record')} in it cannot be read." if unreadable else ""
    return (
        f"It holds a game begun on {session.date}, {counted(session.scores.total, 'point')} won "
        f"against the computer and {counted(past_games, 'past game')}.{set_aside}"
    )


def _what(fault: RefusalError) -> str:
    if isinstance(fault, NewerFormatError):
        return "is from a newer version"
    return "is damaged or cut short"
