"""The exports that the build cuts from Pyodide."""

import json

from tooling.environment import node
from tooling.exports import without_unused_exports
from tooling.project import run
from tooling.pyodide import published

LIST_EXPORTS = """const bytes = require("fs").readFileSync(process.argv[1]);
console.log(JSON.stringify(WebAssembly.Module.exports(new WebAssembly.Module(bytes))));"""


def test_only_the_exports_that_a_script_names_stay(tmp_path):
    script, wasm = without_unused_exports(
        published("pyodide.asm.mjs"), published("pyodide.asm.wasm"), users=b"module._PyList_Sort()"
    )
    (tmp_path / "cut.wasm").write_bytes(wasm)
    listed = json.loads(run(node(), "-e", LIST_EXPORTS, tmp_path / "cut.wasm"))
    names = {export["name"] for export in listed}
    assert {"memory", "malloc", "PyList_Sort"} <= names
    assert len(names) < 400
    assert "PyList_Reverse" not in names
    assert b"PyList_Reverse" not in script
