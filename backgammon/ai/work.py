"""Long work is a generator that pauses often, so that its caller can answer a tap or drop it."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """Run work to its end, without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def within(seconds: float, work: Work[T]) -> Work[T | None]:
    """The work's result, or None once it has run for too long. Pauses do not count."""
    while seconds > 0:
        started = monotonic()
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        seconds -= monotonic() - started
        yield
    return None


def once(start: Callable[[], Work[T]]) -> Callable[[], Work[T]]:
    """Keep the result of work that has finished. Work that was dropped starts again."""
    kept: list[T] = []

    def remembered() -> Work[T]:
        if not kept:
            kept.append((yield from start()))
        return kept[0]

    return remembered
