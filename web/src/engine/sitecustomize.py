"""Runs as the page's Python starts, and makes importing the standard library quicker.

The build packs the library's modules into one table. Taking them from there is quicker than from a
zip, whose importer reads and unpacks each module twice.
"""

import marshal
import os
import sys
import zipimport
from importlib import machinery

TYPE_CHECKING = False  # Importing `typing` here would be done the slow way.
if TYPE_CHECKING:
    from types import ModuleType

ARCHIVE = os.path.dirname(__file__)  # noqa: PTH120 - pathlib is in the table
BYTECODE_HEADER = 16

# Pyodide and micropip import these and do not use them. Each runs when it is first used, if ever.
DEFERRED = {"_colorize", "bz2", "codeop", "compression.zstd", "ipaddress", "lzma"}


class TableImporter:
    def __init__(self, table: dict[str, tuple[bool, bytes]]) -> None:
        self.table = table  # By module name: whether it is a package, and its bytecode, if any.

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> machinery.ModuleSpec | None:
        if name not in self.table:
            return None
        is_package, _ = self.table[name]
        stem = f"{ARCHIVE}/{name.replace('.', '/')}"
        origin = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        spec = machinery.ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [stem] if is_package else None
        return spec

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        namespace = vars(module)

        def run() -> None:
            if bytecode := self.table[module.__name__][1]:
                exec(marshal.loads(memoryview(bytecode)[BYTECODE_HEADER:]), namespace)

        def run_and_get(attribute: str) -> object:
            del namespace["__getattr__"]
            run()
            return getattr(module, attribute)

        if module.__name__ in DEFERRED:
            namespace["__getattr__"] = run_and_get
        else:
            run()


importer = TableImporter(marshal.loads(zipimport.zipimporter(ARCHIVE).get_data("modules.table")))
sys.meta_path.insert(-1, importer)  # After the built-in modules, before the search of sys.path.
