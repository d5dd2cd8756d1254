"""Runs in Pyodide, for test_runtime.py: installs the page's wheel and runs pytest on it.

pytest needs more of the standard library than is shipped. So the rest is there too, but it is
withheld from the package and from whatever shipped module the package calls.
"""

import builtins
import contextlib
import gc
import importlib
import importlib.util
import json
import sys
import zipfile
from collections import defaultdict
from importlib.machinery import FrozenImporter
from pathlib import Path

CASES_PER_TEST = 3
EXAMPLES_PER_PROPERTY = 5

# A few modules are also built into the interpreter, and need no shipping.
withheld = {
    name for name in Path("withheld.txt").read_text().split() if not FrozenImporter.find_spec(name)
}


def asked_by_package(frame):
    while frame:
        top = frame.f_globals.get("__name__", "").partition(".")[0]
        if top not in sys.stdlib_module_names or top in withheld:
            return top == "backgammon"
        frame = frame.f_back
    return False


def refuse_withheld(*names):
    for name in withheld.intersection(names):
        if asked_by_package(sys._getframe(2)):
            raise ModuleNotFoundError(f"{name} is not in the shipped library", name=name)


def guard_imports():
    plain_import, plain_import_module = builtins.__import__, importlib.import_module

    def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
        full = (
            importlib.util.resolve_name("." * level + name, globals["__package__"])
            if level
            else name
        )
        refuse_withheld(full, *(f"{full}.{part}" for part in fromlist or ()))
        return plain_import(name, globals, locals, fromlist, level)

    def guarded_import_module(name, package=None):
        refuse_withheld(name)
        return plain_import_module(name, package)

    builtins.__import__, importlib.import_module = guarded_import, guarded_import_module


def package_can_import(name):
    try:
        exec(f"import {name}", {"__name__": "backgammon.probe"})
    except ModuleNotFoundError:
        return False
    return True


class Sample:
    """Runs every test, on fewer cases: this Python is several times slower."""

    def __init__(self):
        self.passed = []

    def pytest_collection_modifyitems(self, items):
        cases = defaultdict(list)
        for item in items:
            cases[item.nodeid.partition("[")[0]].append(item)
        items[:] = [item for group in cases.values() for item in self._spread(group)]
        for item in items:
            self._limit_examples(getattr(item.obj, "__func__", item.obj))

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and report.passed:
            self.passed.append(report.nodeid)

    @staticmethod
    def _spread(group):
        places = {(len(group) - 1) * n // (CASES_PER_TEST - 1) for n in range(CASES_PER_TEST)}
        return [group[place] for place in sorted(places)]

    @staticmethod
    def _limit_examples(test):
        from hypothesis import HealthCheck, settings

        # A profile would not do: a test's own settings come before it.
        if own := getattr(test, "_hypothesis_internal_use_settings", None):
            test._hypothesis_internal_use_settings = settings(
                own,
                max_examples=min(own.max_examples, EXAMPLES_PER_PROPERTY),
                deadline=None,
                suppress_health_check=list(HealthCheck),
                derandomize=True,
                database=None,
            )


async def main():
    import micropip

    job = Path.cwd()
    await micropip.install(f"emfs:{next(job.glob('*.whl'))}")
    zipfile.ZipFile("project.zip").extractall("/project")
    sys.path.insert(0, "/project")
    gc.enable()  # As the worker does once it has started.
    guard_imports()

    import pytest

    sample = Sample()
    with contextlib.chdir("/project"), (job / "log").open("w") as log:
        arguments = (job / "arguments.txt").read_text().splitlines()
        with contextlib.redirect_stdout(log):
            status = pytest.main(arguments, plugins=[sample])

    result = {
        "status": int(status),
        "passed": sample.passed,
        "log": Path("log").read_text(),
        "package": sys.modules["backgammon"].__file__,
        "can_import": {name: package_can_import(name) for name in ["json", "unittest"]},
    }
    Path("output").write_text(json.dumps(result))
