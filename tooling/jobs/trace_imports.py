"""Runs in Pyodide: starts as the page does, and lists the library's files that this takes."""

import sys


async def main() -> None:
    import importlib
    from pathlib import Path

    import micropip

    await micropip.install(f"emfs:{next(Path.cwd().glob('*.whl'))}")
    for name in Path("imports.txt").read_text().split():
        importlib.import_module(name)

    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    # Modules that are built into the interpreter name a source file, or none.
    in_library = {file.partition(".zip/")[2] for file in files if file.endswith(".pyc")}
    Path("output").write_text("\n".join(sorted(in_library)))
