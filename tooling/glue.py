"""Cuts from Pyodide's script the work that the game's start can do without.

Most of it gets ready to load extension modules, and the game's Python is pure and loads none.
"""

from tooling.project import BuildError

IMPORT = b"API._pyodide._base.pyimport_impl"
REPLACEMENTS = {
    # These publish Python's 8,500 symbols for other modules to link against. Only `main` is used.
    b'mergeLibSymbols(wasmExports,"main");': b"wasmImports.main=wasmExports.__main_argc_argv;",
    b"updateGOT(origExports);": b"",
    # This wraps each of Python's functions, to find those symbols' addresses.
    b"updateTableMap(0,wasmTable.length)": b"",
    # This compiles a small module for each of OpenGL's functions.
    b"Object.entries(GOT)){if(entry.value==-1)": (
        b'Object.entries(GOT)){if(entry.value==-1&&!symName.startsWith("emscripten_gl"))'
    ),
    # These parse Python and rewrite its syntax tree, only to get hold of four objects.
    b'API._pyodide._base.eval_code("{}")': IMPORT + b'("builtins.dict")()',
    b'API.runPythonInternal("import importlib; importlib")': IMPORT + b'("importlib")',
    b'API.runPythonInternal("import __main__; __main__.__dict__")': IMPORT
    + b'("__main__.__dict__")',
    b'API.runPythonInternal("import builtins; builtins.__dict__")': IMPORT
    + b'("builtins.__dict__")',
}


def quickened(script: bytes) -> bytes:
    for old, new in REPLACEMENTS.items():
        if script.count(old) != 1:
            raise BuildError(f"tooling/glue.py does not fit this Pyodide: look for {old.decode()}")
        script = script.replace(old, new)
    return script
