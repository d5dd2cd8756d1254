"""The state as the page draws it. web/src/view.d.ts gives the same shapes as types."""

from .whole import view_of

__all__ = ["view_of"]
