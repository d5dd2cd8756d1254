"""What the networks of each game on another board are told, and what its Classic looks for."""

from .plakoto import PlakotoInputs
from .same_way import SameWayInputs
from .sides import Inputs

__all__ = ["INPUTS", "Inputs"]

# With the error rates that docs/games.md gives, weakest level first.
INPUTS: dict[str, Inputs] = {
    "plakoto": PlakotoInputs("plakoto", (33, 21, 15, 6.7, 2.5, 0.6, 0.2)),
    "fevga": SameWayInputs("fevga", (34, 24, 16, 6.7, 3.3, 1.2, 0.5)),
    "long-nardy": SameWayInputs("long-nardy", (33, 21, 14, 7.1, 3.7, 1.3, 0.6)),
}
