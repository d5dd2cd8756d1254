"""Puts the built site into the installable wheel, for the `backgammon` command to serve."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout is served by `python build.py serve`.
            return
        sys.path.insert(0, self.root)
        from tooling.project import BuildError
        from tooling.site import build_site

        try:
            build_data["force_include"][str(build_site())] = "backgammon/site"
        except BuildError as error:
            sys.exit(str(error))
