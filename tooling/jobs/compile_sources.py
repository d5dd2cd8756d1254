"""Runs in Pyodide: compiles sources.zip to bytecode without docstrings or assertions."""

import importlib.util
import marshal
from zipfile import ZipFile

# The rest of the header describes the source file, which is not shipped.
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


async def main() -> None:
    with ZipFile("sources.zip") as sources, ZipFile("output", "w") as output:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
            output.writestr(f"{name}c", HEADER + marshal.dumps(code))
