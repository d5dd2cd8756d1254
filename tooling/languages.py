"""The site's files for each language other than English."""

import html
import json
import re
from pathlib import Path
from typing import Any

from tooling.cache import cached
from tooling.environment import install_python_tools, venv_program
from tooling.files import Files, hashed_name
from tooling.project import ROOT, run

MANIFEST_WORDS = ("name", "short_name", "description")
_SOURCES = (
    "locales/*/*.po",
    "backgammon/**/*.py",
    "web/src/**/*.js",
    "web/partials/**/*.html",
    "web/index.html",
    "web/manifest.json",
)
_IN_EVERY_LANGUAGE = re.compile(r"<p data-every-language>([^<]*)</p>")


def catalogue_path(root: Path, tag: str) -> Path:
    return root / "locales" / tag / "messages.po"


def tags_in(root: Path) -> list[str]:
    return sorted(path.parent.name for path in root.glob("locales/*/messages.po"))


def babel(*arguments: str | Path) -> bytes:
    """Run a command of tooling/messages."""
    install_python_tools("messages")
    return run(venv_program("python"), "-m", "tooling.messages", *arguments)


def language_files(source: Path, manifest: bytes, *, pseudo: bool) -> tuple[Files, Files, str]:
    """Each language's script, each one's manifest, and the tag that lists them in the page."""
    scripts: Files = {}
    manifests: Files = {}
    listed = []
    for catalogue in _catalogues(source, ["--pseudo"] if pseudo else []):
        tag = catalogue["tag"]
        data = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))
        # The byte order mark outranks whichever encoding a host declares.
        script = f"document.currentScript.catalogue={data}".encode("utf-8-sig")
        path, manifest_path = (
            hashed_name(f"assets/languages/{tag}.js", script),
            f"manifest-{tag}.json",
        )
        scripts[path] = script
        manifests[manifest_path] = _translated_manifest(json.loads(manifest), catalogue)
        listed.append(
            {"tag": tag, "name": catalogue["name"], "url": path, "manifest": manifest_path}
        )
    return (
        scripts,
        manifests,
        f'<script type="application/json" id="languages">{json.dumps(listed)}</script>',
    )


def with_every_language(page: bytes, source: Path, *, pseudo: bool) -> bytes:
    """Where no script can run to choose a language, a paragraph is followed by each translation."""
    catalogues = _catalogues(source, ["--pseudo"] if pseudo else [])

    def paragraphs(english: re.Match[str]) -> str:
        message = " ".join(english[1].split())
        return english[0] + "".join(
            f'<p lang="{each["tag"]}" dir="{each["direction"]}" translate="no">'
            f"{html.escape(each['page'][message])}</p>"
            for each in catalogues
            if message in each["page"]
        )

    return _IN_EVERY_LANGUAGE.sub(paragraphs, page.decode()).encode()


def _catalogues(source: Path, options: list[str]) -> Any:
    paths = [path for pattern in _SOURCES for path in sorted(source.glob(pattern))]
    paths += sorted((ROOT / "tooling" / "messages").glob("*.py"))
    inputs = [repr([tags_in(source), options]).encode(), *(path.read_bytes() for path in paths)]
    return json.loads(cached("catalogues", inputs, lambda: babel("compile", source, *options)))


def _translated_manifest(manifest: dict[str, Any], catalogue: dict[str, Any]) -> bytes:
    words = {key: catalogue["page"].get(manifest[key], manifest[key]) for key in MANIFEST_WORDS}
    language = {"lang": catalogue["tag"], "dir": catalogue["direction"]}
    return json.dumps(manifest | words | language, indent=2).encode()
