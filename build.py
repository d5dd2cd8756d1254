"""Build, serve and test the game. `python build.py --help` lists the commands."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - older versions must get this line, not a traceback
    sys.exit("Python 3.11 or newer is needed: install it from https://www.python.org/downloads/")

from tooling.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
