"""The game as the page sees it. `handle` is the one crossing between JavaScript and Python."""

from .handler import Handler

handle = Handler()

__all__ = ["handle"]
