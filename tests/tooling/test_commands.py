"""build.py, run as a developer runs it."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tooling import cache
from tooling.project import ROOT


def build(*arguments, **environment):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )


def test_a_missing_node_gets_one_line_that_says_what_to_install(tmp_path):
    result = build(PATH=str(tmp_path))
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "install Node.js 20" in line


def test_an_unknown_command_gets_the_list_of_commands():
    result = build("deploy")
    assert result.returncode == 2
    assert "Unknown command: deploy" in result.stderr
    assert "serve" in result.stderr


def test_a_second_build_repeats_no_slow_step():
    assert build().returncode == 0
    second = build()
    assert (second.returncode, second.stderr) == (0, "")
    assert (ROOT / "dist" / "site" / "index.html").is_file()


def test_a_step_runs_once_for_the_same_inputs_even_when_asked_for_together(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    made = []

    def shout(word):
        def make():
            made.append(word)
            return word.upper()

        return cache.cached("shout", [word], make)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shout, [b"hit", b"run"] * 4)) == [b"HIT", b"RUN"] * 4
    assert sorted(made) == [b"hit", b"run"]
