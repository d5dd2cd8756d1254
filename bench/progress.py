"""Signs of life from a long benchmark."""

import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

SECONDS_PER_LINE = 30

T = TypeVar("T")


def counted(items: Sequence[T], name: str) -> Iterator[T]:
    """The items, with a line on standard error now and then to say how many are done."""
    said = monotonic()
    for done, item in enumerate(items):
        if monotonic() - said > SECONDS_PER_LINE:
            print(f"{done:,} of {len(items):,} {name}", file=sys.stderr, flush=True)
            said = monotonic()
        yield item
