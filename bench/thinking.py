"""Times decisions as the page makes them, slice by slice. This file runs inside Pyodide."""

import json
from time import perf_counter

from backgammon import ai
from backgammon.rules.position import Position


def think(level: str, position_id: str, die: int, other_die: int) -> str:
    """As JSON: the ID of the chosen result, and the seconds of the longest slice."""
    work = ai.ranking(Position.from_id(position_id), (die, other_die), level)
    slices = []
    while True:
        started = perf_counter()
        try:
            next(work)
        except StopIteration as stop:
            slices.append(perf_counter() - started)
            return json.dumps([stop.value[0].play.result.id, max(slices)])
        slices.append(perf_counter() - started)
