"""Runs the scripts of tooling/jobs/ in Pyodide under Node."""

import tempfile
from pathlib import Path

from tooling.cache import cached
from tooling.environment import announce, node
from tooling.files import Files, pack, unpack, write_folder
from tooling.project import NODE_MODULES, ROOT, WEB, run

PUBLISHED = NODE_MODULES / "pyodide"
RUNNER = WEB / "tools" / "python.js"
JOBS = ROOT / "tooling" / "jobs"


def published(name: str) -> bytes:
    """A file of Pyodide's npm package."""
    node()
    return (PUBLISHED / name).read_bytes()


def run_job(script: Path, inputs: Files) -> bytes:
    """Await the script's `main()` in a folder of the inputs, and return its file `output`.

    An input named `stdlib.zip` takes the place of the published standard library.
    """
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_folder(folder, {**inputs, "main.py": script.read_bytes()})
        run(node(), RUNNER, folder)
        return (folder / "output").read_bytes()


def cached_job(title: str, job: str, inputs: Files) -> bytes:
    script = JOBS / f"{job}.py"
    tools = [published("package.json"), RUNNER.read_bytes(), script.read_bytes()]

    def make() -> bytes:
        announce(title)
        return run_job(script, inputs)

    return cached(title.lower().replace(" ", "-"), [*tools, *inputs.values()], make)


def compile_bytecode(what: str, files: Files, stdlib: bytes) -> Files:
    """The files with each `.py` replaced by a `.pyc` for the page's Python."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    inputs = {"sources.zip": pack(sources), "stdlib.zip": stdlib}
    bytecode = unpack(cached_job(f"Compiling {what}", "compile_sources", inputs))
    return {name: files[name] for name in files.keys() - sources.keys()} | bytecode
