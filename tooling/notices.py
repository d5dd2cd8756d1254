"""The notices for what the site carries that is not ours."""

from tooling.environment import pyodide_wheel
from tooling.files import read_folder, unpack
from tooling.project import WEB

RULE = b"=" * 80


def notices() -> bytes:
    """The summary, then each licence in web/notices/, then those that micropip brings."""
    texts = read_folder(WEB / "notices")
    summary = texts.pop("summary.txt")
    micropip = {
        name: text for name, text in unpack(pyodide_wheel("micropip")).items() if "/LICENSE" in name
    }
    sections = (
        b"\n".join([RULE, name.removesuffix(".txt").encode(), RULE, b"", text])
        for name, text in [*sorted(texts.items()), *sorted(micropip.items())]
    )
    return b"\n".join([summary, *sections])
