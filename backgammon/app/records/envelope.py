"""What all records share: their names, their format version and their JSON."""

import hashlib
import json

from ..fields import Field, Json, RefusalError

FORMAT = 1

GAME = "game"
SETTINGS = "settings"
PAST = "past:"
SET_ASIDE = "aside:"


class NewerFormatError(RefusalError):
    """A record from a later release, which may hold more than this one can keep."""


def seal(content: Json) -> str:
    return json.dumps({"format": FORMAT, **content}, separators=(",", ":"))


def unseal(text: str, name: str) -> Field:
    record = Field.parse(text, name)
    if record["format"].whole(1) > FORMAT:
        raise NewerFormatError(f"{name} is from a newer version of the game")
    return record


def set_aside(name: str, text: str) -> dict[str, str]:
    """An unreadable record, under a name that no other can overwrite."""
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
    return {f"{SET_ASIDE}{name}:{digest[:12]}": text}
