"""Ranks plays for test_pyodide.py, which runs this file in both Pythons."""

import json
import sys
from pathlib import Path


def rankings(cases):
    import backgammon as bg

    return [
        [
            [ranked.play.result.id, ranked.equity, ranked.plies]
            for ranked in bg.rank_plays(bg.Position.from_id(position), dice, level=level)
        ]
        for level, position, dice in cases
    ]


async def main():
    sys.path.insert(0, str(Path.cwd()))
    cases = json.loads(Path("cases.json").read_text())
    Path("output").write_text(json.dumps(rankings(cases)))
