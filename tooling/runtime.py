"""The files that run Python in the page: Pyodide, its library, and the package's wheel."""

import gzip
import json
import re
from dataclasses import dataclass
from pathlib import Path

from tooling.cache import cached
from tooling.files import Files, hashed_name, pack, read_folder, under
from tooling.library import library_archive, trimmed_library, whole_library
from tooling.project import pyproject
from tooling.pyodide import compile_bytecode, published
from tooling.wheel import make_wheel


@dataclass(frozen=True)
class Asset:
    path: str
    content: bytes

    @classmethod
    def hashed(cls, name: str, content: bytes) -> "Asset":
        return cls(hashed_name(name, content), content)


def runtime_assets(source: Path) -> dict[str, Asset]:
    """By the names that web/src/engine/protocol.js gives them."""
    package = page_package(source)
    # Some hosts send .mjs with a type that browsers refuse, so the scripts are named .js.
    loader = re.sub(rb"//# sourceMappingURL=.*", b"", published("pyodide.mjs"))
    return {
        "loader": Asset.hashed("runtime/pyodide.js", loader),
        "glue": Asset.hashed("runtime/pyodide.asm.js", published("pyodide.asm.mjs")),
        "wasm": Asset.hashed("runtime/pyodide.wasm", published("pyodide.asm.wasm")),
        "lock": _lock_file(),
        "library": _library(package),
        "wheel": _wheel(package),
    }


def page_package(source: Path) -> Files:
    """The package's sources and data, less the server, which a page has no use for."""
    files = read_folder(source / "backgammon")
    return under("backgammon", {name: files[name] for name in files.keys() - {"cli.py"}})


def _lock_file() -> Asset:
    """Pyodide's list of packages, emptied: the page never fetches one."""
    lock = json.loads(published("pyodide-lock.json")) | {"packages": {}}
    return Asset.hashed("runtime/pyodide-lock.json", json.dumps(lock).encode())


def _library(package: Files) -> Asset:
    # A plain zip inside gzip is smaller than a deflated zip, and the browser inflates it faster
    # than Python would. It is not named .gz, which some hosts would unpack on the way.
    archive = pack(library_archive(trimmed_library(package)))
    packed = cached("gzip", [archive], lambda: gzip.compress(archive, mtime=0))
    return Asset.hashed("runtime/library.bin", packed)


def _wheel(package: Files) -> Asset:
    project = pyproject()["project"]
    bytecode = compile_bytecode("the package", package, pack(whole_library()))
    name, wheel = make_wheel(project["name"], project["version"], bytecode)
    return Asset(f"assets/{name}", wheel)
