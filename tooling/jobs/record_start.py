"""Runs in Pyodide: starts as the page does, and saves what had to be compiled on the way."""

import importlib
import marshal
import sys
from pathlib import Path


async def main() -> None:
    import micropip

    await micropip.install(f"emfs:{next(Path.cwd().glob('*.whl'))}")
    importlib.import_module("backgammon.app")
    Path("output").write_bytes(marshal.dumps(sys.modules["sitecustomize"].precompiled))
